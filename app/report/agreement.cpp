#include "report/agreement.h"

namespace tacit {
namespace {

constexpr int unsure = -1;
constexpr int unlabelled = -2;

/// What one rater gave one utterance under each maxim: a category's index, `unsure` or `unlabelled`.
using Given = std::array<int, allOf<Maxim>().size()>;

struct Labelled {
    std::string game;
    std::map<LabelSource, Given> raters;
};

/// The key is the game and the utterance, since a table may number the utterances afresh in each game.
using Ratings = std::map<std::pair<std::string, std::string>, Labelled>;
using Raters = std::vector<std::pair<std::string, int>>;

std::vector<std::string> categoriesIn(const std::vector<LabelRow>& rows)
{
    std::set<std::string> own;
    for (const LabelRow& row : rows) {
        if (!row.record.label) {
            own.insert(row.category);
        }
    }
    constexpr std::size_t most = 50;
    if (own.size() > most) {
        throw InputError("the column value has over 50 different values: use kept, flouted and unsure");
    }
    return own.empty() ? std::vector<std::string>{"kept", "flouted"} : std::vector(own.begin(), own.end());
}

Ratings ratingsIn(const std::vector<LabelRow>& rows, AgreementReport& report)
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
        const auto category = std::ranges::find(report.categories, row.category);
        const int value = category == report.categories.end()
                              ? unsure
                              : static_cast<int>(category - report.categories.begin());
        const bool counts = row.record.blind || row.source.isMachine();
        notBlind += static_cast<std::size_t>(!counts);
        if (counts) {
            int& held = utterance.raters
                            .try_emplace(row.source, Given{unlabelled, unlabelled, unlabelled, unlabelled})
                            .first->second.at(static_cast<std::size_t>(row.record.maxim));
            replaced += static_cast<std::size_t>(held != unlabelled && held != value);
            held = value;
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
        if (!source.isMachine() && read(given) >= 0) {
            people.emplace_back(source.annotator, read(given));
        }
    }
    if (!machine) {
        return {people};
    }
    std::vector<Raters> groups;
    if (const auto own = utterance.raters.find(*machine);
        own != utterance.raters.end() && read(own->second) >= 0) {
        for (const auto& person : people) {
            groups.push_back({{machine->annotator, read(own->second)}, person});
        }
    }
    return groups;
}

RatedItem itemOf(const Labelled& utterance, const Raters& group)
{
    RatedItem item{utterance.game};
    std::ranges::transform(group, std::back_inserter(item.ratings), &Raters::value_type::second);
    return item;
}

using PairItems = std::map<std::pair<std::string, std::string>, std::vector<RatedItem>>;

void addPairs(MaximAgreement& agreement, const PairItems& pairs, int categories)
{
    agreement.confusion.assign(categories, std::vector<int>(categories));
    for (const auto& [names, items] : pairs) {
        agreement.pairs.push_back({names.first, names.second, pairAgreement(items, categories)});
        for (const RatedItem& item : items) {
            ++agreement.confusion[item.ratings[0]][item.ratings[1]];
        }
    }
}

MaximAgreement agreementOn(Maxim maxim, const Ratings& ratings, const std::optional<LabelSource>& machine,
                           const std::vector<std::string>& categories)
{
    const auto read = [maxim](const Given& given) { return given.at(static_cast<std::size_t>(maxim)); };
    MaximAgreement agreement;
    std::vector<RatedItem> items;
    PairItems pairs;
    const auto flouted = std::ranges::find(categories, nameOf(Verdict::Flouted));
    int flouts = 0;
    for (const auto& [id, utterance] : ratings) {
        for (const auto& [source, given] : utterance.raters) {
            const bool counts = machine ? source == machine : !source.isMachine();
            agreement.labels += static_cast<int>(counts && read(given) != unlabelled);
            agreement.unsure += static_cast<int>(counts && read(given) == unsure);
            flouts += static_cast<int>(counts && read(given) == flouted - categories.begin());
        }
        for (const Raters& group : groupsIn(utterance, machine, read)) {
            items.push_back(itemOf(utterance, group));
            Disagreement shown{id.second.starts_with(id.first) ? id.second : id.first + ": " + id.second};
            for (auto a = group.begin(); a != group.end(); ++a) {
                shown.values.emplace_back(a->first, categories[a->second]);
                std::for_each(a + 1, group.end(), [&, game = utterance.game](const auto& b) {
                    pairs[{a->first, b.first}].push_back({game, {a->second, b.second}});
                });
            }
            if (std::ranges::adjacent_find(items.back().ratings, std::not_equal_to{}) !=
                items.back().ratings.end()) {
                agreement.disagreements.push_back(std::move(shown));
            }
        }
    }
    agreement.figures = nominalAgreement(items, static_cast<int>(categories.size()));
    addPairs(agreement, pairs, static_cast<int>(categories.size()));
    if (flouted != categories.end() && agreement.labels > 0) {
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
    const auto read = [&](const Given& given) {
        int set = 0;
        for (const Maxim maxim : used) {
            const int value = given.at(static_cast<std::size_t>(maxim));
            set = value < 0 || set < 0 ? unlabelled : set | value << static_cast<int>(maxim);
        }
        return set;
    };
    std::vector<RatedItem> items;
    for (const auto& [id, utterance] : ratings) {
        for (const Raters& group : groupsIn(utterance, machine, read)) {
            items.push_back(itemOf(utterance, group));
        }
    }
    return masiAlpha(items);
}

/// A figure stands under its name as a bare number, with the whole estimate under "estimates".
void putFigure(Json& json, const char* name, const Estimate& estimate)
{
    json[name] = orNull(estimate.value);
    json["estimates"][name] = toJson(estimate);
}

Json jsonOf(const Comparison& comparison)
{
    Json json{{"overall", {{"n", comparison.overall.n}}}};
    putFigure(json["overall"], "alpha_masi", comparison.overall);
    for (const auto& [maxim, agreement] : comparison.maxims) {
        Json& own = json["maxims"][std::string(nameOf(maxim))];
        own = {{"n", agreement.figures.alpha.n},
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

AgreementReport agreementOf(const std::vector<LabelRow>& rows)
{
    AgreementReport report{categoriesIn(rows)};
    const bool ownCategories = report.categories != std::vector<std::string>{"kept", "flouted"};
    const Ratings ratings = ratingsIn(rows, report);
    std::set<std::optional<LabelSource>> machines{std::nullopt};
    std::set<std::string> people;
    std::set<Maxim> used;
    for (const LabelRow& row : rows) {
        if (row.source.isMachine()) {
            machines.insert(row.source);
        } else if (row.source.source == LabelSource::human && row.record.blind) {
            people.insert(row.source.annotator);
            used.insert(row.record.maxim);
        }
    }
    report.annotators.assign(people.begin(), people.end());
    const Estimate notFlouts{.whyUndefined = "the values are not kept and flouted"};
    for (const auto& machine : machines) {
        Comparison& comparison = report.comparisons.emplace_back(Comparison{machine});
        comparison.overall = ownCategories ? notFlouts : agreementOnSets(ratings, machine, used);
        for (const Maxim maxim : allOf<Maxim>()) {
            auto& figures =
                (comparison.maxims[maxim] = agreementOn(maxim, ratings, machine, report.categories)).figures;
            figures.prevalence = ownCategories ? notFlouts : figures.prevalence;
        }
    }
    if (ownCategories) {
        report.notes.push_back(
            fmt::format("The values are taken as categories: {}.", listed(report.categories, "and")));
    }
    return report;
}

AgreementReport agreementOf(const LabelTable& table)
{
    AgreementReport report = agreementOf(table.rows);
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
                rows.push_back({0,
                                game.id.text,
                                source,
                                std::string(nameOf(record.label->value)),
                                {record.utteranceId, record.maxim, Label{record.label->value}}});
                rows.back().record.blind = record.blind;
            });
    }
    return rows;
}

Json toJson(const AgreementReport& report)
{
    Json json = jsonOf(report.comparisons.front());
    json.update({{"categories", report.categories},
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
