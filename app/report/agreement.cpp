#include "report/agreement.h"
#include "base/setting.h"

namespace tacit {
namespace {

constexpr int unsure = -1;
constexpr int unlabelled = -2;

/// What one rater gave one utterance under one dimension: a category's index, `unsure` or `unlabelled`.
struct Given {
    int value = unlabelled;
    /// The index of the set of kinds, which is empty for "kept". A flout that names no kind has none.
    int kinds = unlabelled;
};

struct Labelled {
    std::string game;
    /// Each rater has an entry for each scheme.
    std::map<LabelSource, std::vector<Given>> raters;
};

/// The key is the game and the utterance, since a table may number the utterances afresh in each game.
using Ratings = std::map<std::pair<std::string, std::string>, Labelled>;
using Raters = std::vector<std::pair<std::string, Given>>;
using NameSets = std::vector<std::set<std::string>>;

int indexOfSet(NameSets& sets, const std::set<std::string>& set)
{
    const std::size_t index = std::ranges::find(sets, set) - sets.begin();
    sets.insert(sets.end(), index == sets.size() ? 1 : 0, set);
    return static_cast<int>(index);
}

/// The values that were given under one dimension.
struct Scheme {
    Dimension dimension;
    /// Its place among each rater's entries.
    std::size_t place = 0;
    std::vector<std::string> categories;
    NameSets kindSets{{}};

    bool isOfFlouts() const { return categories == std::vector<std::string>{"kept", "flouted"}; }
    bool isOfNumbers() const
    {
        return !categories.empty() && std::ranges::all_of(categories, [](const std::string& own) {
            return parseNumber<double>(own).has_value();
        });
    }
    bool isOfSets() const
    {
        const Codebook::Entry* entry = Codebook::current().findOwn(dimension.name());
        return (entry != nullptr && entry->form == DimensionForm::Several) ||
               std::ranges::any_of(categories,
                                   [](const std::string& own) { return own.find(';') != std::string::npos; });
    }
};

std::map<Dimension, Scheme> schemesIn(const std::vector<LabelRow>& rows)
{
    std::map<Dimension, std::set<std::string>> values;
    std::ranges::for_each(allOf<Maxim>(), [&](Maxim maxim) { values[maxim]; });
    std::ranges::for_each(rows,
                          [&](const LabelRow& row) { values[row.record.dimension].insert(row.category); });
    std::map<Dimension, Scheme> schemes;
    for (auto& [dimension, own] : values) {
        own.erase("unsure");
        Scheme scheme{dimension, schemes.size(), {own.begin(), own.end()}};
        if (std::ranges::all_of(
                own, [](const std::string& value) { return value == "kept" || value == "flouted"; })) {
            scheme.categories = {"kept", "flouted"};
        } else if (scheme.isOfNumbers()) {
            std::ranges::sort(scheme.categories, {}, parseNumber<double>);
        }
        if (const std::size_t most = scheme.isOfSets() ? 300 : 101; own.size() > most) {
            throw InputError(
                fmt::format("{} is over the limit of {} different values. Is it a column of free text?",
                            dimension.title(), most));
        }
        schemes[dimension] = std::move(scheme);
    }
    return schemes;
}

Given givenIn(const LabelRow& row, Scheme& scheme)
{
    constexpr std::size_t mostSets = 300;
    const auto category = std::ranges::find(scheme.categories, row.category);
    Given given{category == scheme.categories.end() ? unsure
                                                    : static_cast<int>(category - scheme.categories.begin())};
    if (const auto& label = row.record.label;
        label && scheme.isOfFlouts() && given.value >= 0 && (given.value == 0 || !label->kinds.empty())) {
        given.kinds =
            given.value == 0 ? 0 : indexOfSet(scheme.kindSets, {label->kinds.begin(), label->kinds.end()});
    }
    if (scheme.kindSets.size() > mostSets) {
        throw InputError(scheme.dimension.title() + " is over the limit of 300 different sets of kinds");
    }
    return given;
}

Ratings ratingsIn(const std::vector<LabelRow>& rows, std::map<Dimension, Scheme>& schemes,
                  AgreementReport& report)
{
    Ratings ratings;
    std::size_t notBlind = 0;
    std::size_t replaced = 0;
    for (const LabelRow& row : rows) {
        if (row.source.source == LabelSource::adjudication) {
            continue;
        }
        Labelled& utterance = ratings[{lowercased(row.game), lowercased(row.record.utteranceId)}];
        utterance.game = lowercased(row.game);
        const bool counts = row.record.blind || row.source.isMachine();
        notBlind += static_cast<std::size_t>(!counts);
        if (counts) {
            Scheme& scheme = schemes.at(row.record.dimension);
            Given& held =
                utterance.raters.try_emplace(row.source, schemes.size()).first->second.at(scheme.place);
            const Given given = givenIn(row, scheme);
            replaced += static_cast<std::size_t>(held.value != unlabelled && held.value != given.value);
            held = given;
        }
    }
    if (notBlind > 0) {
        report.notes.push_back(fmt::format("Left out: {} not given blind.", counted(notBlind, "label")));
    }
    if (const auto alone = std::ranges::count_if(ratings, [](const auto& entry) {
            const auto& raters = entry.second.raters;
            return raters.size() == 1 && !raters.begin()->first.isMachine();
        })) {
        report.notes.push_back(
            fmt::format("Left out: {} that only one annotator labelled.", counted(alone, "utterance")));
    }
    if (replaced > 0) {
        report.notes.push_back(fmt::format("Left out: {} replaced by a later row from the same annotator.",
                                           counted(replaced, "label")));
    }
    return ratings;
}

/// The groups whose ratings of one utterance are compared: all the people, or the machine with each of them.
template <class Read>
std::vector<Raters> groupsIn(const Labelled& utterance, const std::optional<LabelSource>& machine,
                             const Read& read)
{
    Raters people;
    for (const auto& [source, given] : utterance.raters) {
        if (!source.isMachine() && read(given).value >= 0) {
            people.emplace_back(source.annotator, read(given));
        }
    }
    if (!machine) {
        return {people};
    }
    std::vector<Raters> groups;
    if (const auto own = utterance.raters.find(*machine);
        own != utterance.raters.end() && read(own->second).value >= 0) {
        for (const auto& person : people) {
            groups.push_back({{machine->annotator, read(own->second)}, person});
        }
    }
    return groups;
}

/// `read` gives each rater's value of an utterance.
template <class Read>
std::vector<RatedItem> ratedItemsOf(const Ratings& ratings, const std::optional<LabelSource>& machine,
                                    const Read& read)
{
    std::vector<RatedItem> items;
    for (const auto& [id, utterance] : ratings) {
        for (const Raters& group : groupsIn(
                 utterance, machine, [&](const std::vector<Given>& given) { return Given{read(given)}; })) {
            items.push_back({utterance.game});
            std::ranges::for_each(
                group, [&](const auto& rater) { items.back().ratings.push_back(rater.second.value); });
        }
    }
    return items;
}

void addPairs(DimensionAgreement& agreement, const Scheme& scheme, const Ratings& ratings,
              const std::optional<LabelSource>& machine)
{
    std::map<std::pair<std::string, std::string>, std::vector<RatedItem>> pairs;
    for (const auto& [id, utterance] : ratings) {
        for (const Raters& group : groupsIn(
                 utterance, machine, [&](const std::vector<Given>& given) { return given[scheme.place]; })) {
            Disagreement shown{id.second.starts_with(id.first) ? id.second : id.first + ": " + id.second};
            bool differs = false;
            for (auto a = group.begin(); a != group.end(); ++a) {
                const auto [value, kinds] = a->second;
                shown.values.emplace_back(
                    a->first,
                    scheme.categories[value] +
                        (kinds > 0 ? fmt::format(" ({})", fmt::join(scheme.kindSets[kinds], ", ")) : ""));
                for (auto b = a + 1; b != group.end(); ++b) {
                    pairs[{a->first, b->first}].push_back({utterance.game, {value, b->second.value}});
                    differs = differs || value != b->second.value ||
                              (std::min(kinds, b->second.kinds) > 0 && kinds != b->second.kinds);
                }
            }
            agreement.disagreements.insert(agreement.disagreements.end(), differs ? 1 : 0, shown);
        }
    }
    const auto categories = static_cast<int>(scheme.categories.size());
    agreement.confusion.assign(categories, std::vector<int>(categories));
    for (const auto& [names, items] : pairs) {
        agreement.pairs.push_back({names.first, names.second, pairAgreement(items, categories)});
        for (const RatedItem& item : items) {
            ++agreement.confusion[item.ratings[0]][item.ratings[1]];
        }
    }
}

/// Counts the people other than `source` who gave a sure label, and those of them who found a flout. They
/// share one vote on the utterance.
UnitSum votesOfOthers(const Ratings::mapped_type& utterance, const LabelSource& source, std::size_t place)
{
    UnitSum people;
    for (const auto& [other, theirs] : utterance.raters) {
        if (!other.isMachine() && other != source && theirs[place].value >= 0) {
            people = {people.sum + (theirs[place].value == 1 ? 1 : 0), people.count + 1};
        }
    }
    return people;
}

/// A machine that is unsure of a flout has not found it, so that counts against its recall.
void addPrecisionAndRecall(DimensionAgreement& agreement, std::size_t place, const Ratings& ratings,
                           const std::optional<LabelSource>& machine)
{
    std::map<std::string, int> units;
    UnitSums confirmed;
    UnitSums found;
    int peoplesFlouts = 0;

    for (const auto& [id, utterance] : ratings) {
        const int unit = units.try_emplace(utterance.game, units.size()).first->second;
        for (const auto& [source, given] : utterance.raters) {
            const int own = given[place].value;
            if (machine ? source != machine || own == unlabelled : source.isMachine() || own < 0) {
                continue;
            }
            const UnitSum people = votesOfOthers(utterance, source, place);
            const double flouted = people.count > 0 ? people.sum / people.count : 0;
            if (own == 1 && people.count > 0) {
                confirmed[unit] = {confirmed[unit].sum + flouted, confirmed[unit].count + 1};
            }
            if (flouted > 0) {
                ++peoplesFlouts;
                found[unit] = {found[unit].sum + (own == 1 ? flouted : 0), found[unit].count + flouted};
            }
        }
    }
    agreement.precision = shareEstimate(confirmed, machine ? "it found no flout in what people labelled"
                                                           : "nobody found a flout in what two labelled");
    agreement.recall =
        machine ? shareEstimate(found, "people found no flout in what it labelled") : agreement.precision;
    agreement.recall.n = machine ? peoplesFlouts : agreement.precision.n;
}

void addFinerAlpha(DimensionAgreement& agreement, const Scheme& scheme, const std::vector<RatedItem>& items,
                   const Ratings& ratings, const std::optional<LabelSource>& machine)
{
    if (scheme.isOfFlouts() && scheme.kindSets.size() > 1) {
        const auto kinds = ratedItemsOf(
            ratings, machine, [&](const std::vector<Given>& given) { return given[scheme.place].kinds; });
        agreement.finerAlpha = {"kinds", masiAlpha(kinds, scheme.kindSets)};
    } else if (!scheme.isOfFlouts() && scheme.isOfSets()) {
        NameSets sets;
        for (const std::string& category : scheme.categories) {
            const std::vector<std::string_view> names = split(category, ';');
            sets.emplace_back(names.begin(), names.end()).erase("none");
        }
        agreement.finerAlpha = {"masi", masiAlpha(items, sets)};
    } else if (scheme.isOfNumbers()) {
        agreement.finerAlpha = {"ordinal", ordinalAlpha(items, static_cast<int>(scheme.categories.size()))};
    }
}

const Estimate notOfFlouts{.whyUndefined = "the values are not kept and flouted"};

DimensionAgreement agreementOn(const Scheme& scheme, const Ratings& ratings,
                               const std::optional<LabelSource>& machine)
{
    DimensionAgreement agreement{scheme.categories};
    int flouts = 0;
    for (const auto& [id, utterance] : ratings) {
        for (const auto& [source, given] : utterance.raters) {
            const bool counts = machine ? source == machine : !source.isMachine();
            const int value = given[scheme.place].value;
            agreement.labels += static_cast<int>(counts && value != unlabelled);
            agreement.unsure += static_cast<int>(counts && value == unsure);
            flouts += static_cast<int>(counts && value == 1);
        }
    }
    const auto items = ratedItemsOf(
        ratings, machine, [&](const std::vector<Given>& given) { return given[scheme.place].value; });
    agreement.figures = nominalAgreement(items, static_cast<int>(scheme.categories.size()));
    addPairs(agreement, scheme, ratings, machine);
    addFinerAlpha(agreement, scheme, items, ratings, machine);
    if (!scheme.isOfFlouts()) {
        agreement.figures.prevalence = agreement.precision = agreement.recall = notOfFlouts;
        return agreement;
    }
    addPrecisionAndRecall(agreement, scheme.place, ratings, machine);
    if (agreement.labels > 0) {
        agreement.bounds =
            FloutBounds::of({agreement.labels - agreement.unsure - flouts, flouts, agreement.unsure});
    }
    return agreement;
}

/// Returns alpha on the set of flouted maxims. A rater's set counts only if they called each of the `used`
/// maxims kept or flouted.
Estimate agreementOnSets(const Ratings& ratings, const std::optional<LabelSource>& machine,
                         const std::set<Maxim>& used)
{
    NameSets sets;
    const auto items = ratedItemsOf(ratings, machine, [&](const std::vector<Given>& given) {
        std::set<std::string> flouted;
        for (const Maxim maxim : used) {
            const int value = given[static_cast<std::size_t>(maxim)].value;
            if (value < 0) {
                return unlabelled;
            }
            if (value == 1) {
                flouted.emplace(nameOf(maxim));
            }
        }
        return used.empty() ? unlabelled : indexOfSet(sets, flouted);
    });
    return masiAlpha(items, sets);
}

/// A figure stands under its name as a bare number, with the whole estimate under "estimates".
void putFigure(Json& json, const std::string& name, const Estimate& estimate)
{
    json[name] = orNull(estimate.value);
    json["estimates"][name] = toJson(estimate);
}

Json jsonOf(const Comparison& comparison)
{
    Json json{{"overall", {{"n", comparison.overall.n}}}};
    putFigure(json["overall"], "alpha_masi", comparison.overall);
    for (const auto& [dimension, agreement] : comparison.dimensions) {
        Json& own = json["maxims"][std::string(dimension.name())];
        own = {{"categories", agreement.categories},
               {"n", agreement.figures.alpha.n},
               {"labels", agreement.labels},
               {"unsure_rate", orNull(agreement.unsureRate())},
               {"confusion", agreement.confusion},
               {"disagreements", agreement.disagreements.size()},
               {"pairs", Json::array()}};
        own.update(agreement.bounds ? toJson(*agreement.bounds) : Json::object());
        putFigure(own, "prevalence", agreement.figures.prevalence);
        putFigure(own, "raw_agreement", agreement.figures.raw);
        putFigure(own, "alpha", agreement.figures.alpha);
        putFigure(own, "fleiss_kappa", agreement.figures.fleissKappa);
        putFigure(own, "precision", agreement.precision);
        putFigure(own, "recall", agreement.recall);
        if (agreement.finerAlpha) {
            putFigure(own, "alpha_" + agreement.finerAlpha->first, agreement.finerAlpha->second);
        }
        for (const auto& [first, second, pair] : agreement.pairs) {
            own["pairs"].push_back(
                {{"first", first}, {"second", second}, {"n", pair.kappa.n}, {"confusion", pair.confusion}});
            putFigure(own["pairs"].back(), "cohen_kappa", pair.kappa);
        }
    }
    return json;
}

} // namespace

std::string Comparison::title() const
{
    return machine ? fmt::format("{} ({}) against people", machine->annotator, machine->source)
                   : "Among people";
}

std::set<LabelSource> AgreementReport::machines() const
{
    std::set<LabelSource> all;
    std::ranges::for_each(comparisons | std::views::drop(1),
                          [&](const Comparison& own) { all.insert(*own.machine); });
    return all;
}

AgreementReport agreementOf(const std::vector<LabelRow>& rows)
{
    AgreementReport report;
    std::map<Dimension, Scheme> schemes = schemesIn(rows);
    const Ratings ratings = ratingsIn(rows, schemes, report);
    std::set<std::optional<LabelSource>> machines{std::nullopt};
    std::set<std::string> people;
    std::set<Maxim> used;
    for (const LabelRow& row : rows) {
        // A machine that is sure of nothing, as the grammar is without a board, has nothing to compare.
        if (row.source.isMachine() && row.category != "unsure") {
            machines.insert(row.source);
        } else if (row.source.source == LabelSource::human && row.record.blind) {
            people.insert(row.source.annotator);
            if (const auto maxim = row.record.dimension.maxim()) {
                used.insert(*maxim);
            }
        }
    }
    report.annotators.assign(people.begin(), people.end());
    const bool isOfFlouts =
        std::ranges::all_of(used, [&](Maxim maxim) { return schemes.at(maxim).isOfFlouts(); });
    for (const auto& machine : machines) {
        Comparison& comparison = report.comparisons.emplace_back(Comparison{machine});
        comparison.overall = isOfFlouts ? agreementOnSets(ratings, machine, used) : notOfFlouts;
        for (const auto& [dimension, scheme] : schemes) {
            comparison.dimensions[dimension] = agreementOn(scheme, ratings, machine);
        }
        std::erase_if(comparison.dimensions, [&](const auto& own) {
            return machine && !own.first.maxim() && own.second.labels == 0;
        });
    }
    for (const auto& [dimension, scheme] : schemes) {
        if (dimension.maxim() && !scheme.isOfFlouts()) {
            report.notes.push_back(fmt::format("The values of {} are taken as categories: {}.",
                                               dimension.title(), listed(scheme.categories, "and")));
        }
    }
    return report;
}

AgreementReport agreementOf(const LabelTable& table)
{
    AgreementReport report = agreementOf(table.rows);
    report.notes.insert(report.notes.begin(), table.notes.begin(), table.notes.end());
    for (const auto& [text, count] : table.missing) {
        report.notes.push_back(
            fmt::format("Taken as missing: {} {}.", counted(count, "value"),
                        text.empty() ? "left empty" : fmt::format("written as \"{}\"", text)));
    }
    return report;
}

std::vector<LabelRow> labelRowsOf(GameFolder& folder, const KeepGoing& keepGoing)
{
    std::vector<LabelRow> rows;
    int done = 0;
    for (const GameListing& game : folder.games) {
        if (keepGoing && !keepGoing(done++, static_cast<int>(folder.games.size()))) {
            break;
        }
        folder.labelsOf(game.id).forEach(
            game.id.utterances(game.utterances), [&](const LabelSource& source, const LabelRecord& record) {
                const Label& label = *record.label;
                rows.push_back({{},
                                game.id.text,
                                source,
                                label.choices ? categoryOf(label.valueText()) : label.valueText(),
                                {record.utteranceId, record.dimension, Label{label.value, label.kinds}}});
                rows.back().record.blind = record.blind;
            });
    }
    return rows;
}

Json toJson(const AgreementReport& report)
{
    Json json = jsonOf(report.comparisons.front());
    std::vector<std::string> categories{"kept", "flouted"};
    for (const auto& [dimension, own] : report.comparisons.front().dimensions) {
        categories = dimension.maxim() && own.labels > 0 ? own.categories : categories;
    }
    json.update({{"categories", categories},
                 {"annotators", report.annotators},
                 {"notes", report.notes},
                 {"machines", Json::array()}});
    for (const Comparison& comparison : report.comparisons) {
        if (comparison.machine) {
            json["machines"].push_back(jsonOf(comparison));
            json["machines"].back().update(
                {{"source", comparison.machine->source}, {"annotator", comparison.machine->annotator}});
        }
    }
    return json;
}

} // namespace tacit
