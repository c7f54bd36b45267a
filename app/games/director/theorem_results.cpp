#include "games/director/action_facts.h"

namespace tacit {
namespace {

using BlameFilter = std::function<bool(const Blame&)>;

constexpr std::array tabulatedOutcomes{Outcome::Correct, Outcome::Incorrect, Outcome::Failed, Outcome::Asked,
                                       Outcome::Malformed};

/// Collects the Builder's actions that followed words which one source has labelled. Errors that nobody could
/// have known are only counted.
class BlamedActions {
public:
    BlamedActions(const GameSet& games, const LabelSource& source)
    {
        for (const GameFacts* game : games) {
            for (const ActionFacts& action : game->as<DirectorFacts>().actions) {
                const auto blame = action.blame.find(source);
                m_unknowable += static_cast<int>(blame != action.blame.end() && action.result.unknowable);
                if (blame != action.blame.end() && !action.result.unknowable) {
                    m_all.emplace_back(game, &action.result, &blame->second);
                    m_kinds.insert(blame->second.kinds.begin(), blame->second.kinds.end());
                }
            }
        }
    }

    Cases cases(const BlameFilter& counts, Outcome outcome) const
    {
        Cases found;
        for (const auto& [game, result, blame] : m_all) {
            if (counts(*blame)) {
                found.push_back(caseOf(*game, result->turn, result->outcome == outcome));
            }
        }
        return found;
    }

    Figure againstClean(const BlameFilter& counts, Outcome outcome) const
    {
        return differenceOfShares(
            cases(counts, outcome), cases(&Blame::clean, outcome),
            "it needs actions that followed such a flout, and others that followed clean words");
    }

    const std::set<std::string>& kinds() const { return m_kinds; }
    int unknowable() const { return m_unknowable; }

private:
    std::vector<std::tuple<const GameFacts*, const TurnResult*, const Blame*>> m_all;
    std::set<std::string> m_kinds;
    int m_unknowable = 0;
};

BlameFilter flouting(Maxim one, Maxim other)
{
    return [=](const Blame& blame) { return blame.flouted.contains(one) || blame.flouted.contains(other); };
}

TextTable outcomeTable(const BlamedActions& actions, Json& json)
{
    TextTable table{
        "Outcome by maxim",
        {"The words", "Actions"},
        {},
        fmt::format("An action counts under each maxim that its words flout. Words with an unsure label and "
                    "no flout are in the last row, and in no comparison. Left out, since nobody could have "
                    "known: {}.",
                    counted(actions.unknowable(), "error"))};
    std::ranges::transform(tabulatedOutcomes, std::back_inserter(table.header),
                           [](Outcome outcome) { return wordsOf(nameOf(outcome)); });
    std::vector<std::pair<std::string, BlameFilter>> rows{{"clean", &Blame::clean}};
    std::ranges::transform(allOf<Maxim>(), std::back_inserter(rows), [](Maxim maxim) {
        return std::pair(std::string(nameOf(maxim)), flouting(maxim, maxim));
    });
    rows.emplace_back("unsure", [](const Blame& blame) { return !blame.clean && blame.flouted.empty(); });
    for (const auto& [name, counts] : rows) {
        auto& row = table.rows.emplace_back(
            std::vector{capitalised(name), std::to_string(actions.cases(counts, Outcome::Correct).size())});
        for (const Outcome outcome : tabulatedOutcomes) {
            const Figure share = shareOf(actions.cases(counts, outcome), "no action followed such words");
            row.push_back(figureText(share, Scale::Share));
            json[name][jsonKey(nameOf(outcome))] = toJson(share);
        }
        if (row[1] == "0") {
            table.rows.pop_back();
        }
    }
    return table;
}

/// Whether both sides of a difference have enough actions, from enough games, to say anything.
bool isMoreThanAHandful(const Figure& excess)
{
    constexpr std::size_t fewestActions = 10;
    constexpr std::size_t fewestGames = 3;
    const std::span cases(excess.cases);
    const auto flouted = static_cast<std::size_t>(excess.estimate.sides->first);
    return std::ranges::all_of(
        std::array{cases.first(flouted), cases.subspan(flouted)}, [](const auto& side) {
            std::set<int> games;
            std::ranges::transform(side, std::inserter(games, games.end()), &Observed::unit);
            return side.size() >= fewestActions && games.size() >= fewestGames;
        });
}

Json excessJson(const Figure& excess)
{
    Json json = toJson(excess);
    json.update({{"n_flouted", excess.estimate.sides->first}, {"n_clean", excess.estimate.sides->second}});
    return json;
}

std::string excessFinding(const Figure& excess, std::string_view flouts, std::string_view moves)
{
    const auto [flouted, clean] = *excess.estimate.sides;
    if (!isMoreThanAHandful(excess)) {
        return fmt::format(
            "For {} there is too little to tell: {} after such a flout, and {} after clean words.", flouts,
            counted(flouted, "action"), clean);
    }
    const bool isSure = excess.isSurelyPositive() || excess.isSurelyNegative();
    return fmt::format(
        "After a flout of {}, {}moves are {} {} often than after clean words: by {}, from {} against {}.",
        flouts, isSure ? "" : "it is not shown that ", moves, excess.isSurelyNegative() ? "less" : "more",
        quotedDifference(excess.estimate, Scale::Share), counted(flouted, "action"), clean);
}

ReportSection sourceSection(const GameSet& begun, const LabelSource& source, const std::string& name,
                            Json& json)
{
    const BlamedActions actions(finishedAmong(begun), source);
    const Figure loud = actions.againstClean(flouting(Maxim::Quality, Maxim::Relation), Outcome::Failed);
    const Figure silent = actions.againstClean(flouting(Maxim::Quantity, Maxim::Manner), Outcome::Incorrect);
    json = {{"source", source.source},
            {"annotator", source.annotator},
            {"failed_difference", excessJson(loud)},
            {"incorrect_difference", excessJson(silent)},
            {"unknowable", actions.unknowable()},
            {"kinds", Json::object()}};
    Chart chart{
        .title = "Failures after flouts, against clean words",
        .finding = excessFinding(loud, "Quality or Relation", "refused") + " " +
                   excessFinding(silent, "Quantity or Manner", "silently wrong"),
        .data = {{"Quality or Relation", "Failed", loud}, {"Quantity or Manner", "Incorrect", silent}},
        .note = "Differences in percentage points. n is the actions after such a flout, and those after "
                "clean words. A "
                "finding needs 10 actions from 3 games on each side. Each action is attributed to the "
                "utterance that it fits "
                "best, which is Tacit's own method. Read the kinds too: not-yet leads to a refusal almost by "
                "definition, and an obeyed false-goal to an incorrect move. All this is correlation; the "
                "causal test is an experiment.",
        .across = "Flout",
        .measure = "Excess over clean words"};
    if (const Losses losses = Losses::of(begun); losses.any()) {
        chart.finding +=
            fmt::format(" With {}, these actions may not be like the missing ones.", losses.text());
    }
    for (const std::string& kind : actions.kinds()) {
        for (const Outcome outcome : {Outcome::Failed, Outcome::Incorrect}) {
            chart.data.push_back(
                {kind, wordsOf(nameOf(outcome)),
                 actions.againstClean([&](const Blame& blame) { return blame.kinds.contains(kind); },
                                      outcome)});
            json["kinds"][kind][fmt::format("{}_difference", nameOf(outcome))] =
                excessJson(chart.data.back().figure);
        }
    }
    for (Datum& datum : chart.data) {
        if (Estimate& shown = datum.figure.estimate; !isMoreThanAHandful(datum.figure)) {
            shown = {.n = shown.n, .sides = shown.sides};
        }
    }

    return {"Theorem 1, by " + name,
            {describeSharedPlayers(begun), std::move(chart), outcomeTable(actions, json["outcomes"])}};
}

} // namespace

ReportPart theoremResults(const GameSet& begun)
{
    const GameSet games = finishedAmong(begun);
    std::set<LabelSource> sources;
    for (const GameFacts* game : games) {
        for (const ActionFacts& action : game->as<DirectorFacts>().actions) {
            std::ranges::for_each(action.blame, [&](const auto& entry) { sources.insert(entry.first); });
        }
    }
    ReportPart part{{{"sources", Json::array()}, {"missing_sources", Json::array()}}};
    for (const auto& [source, name] : plainNamesOf(sources)) {
        Json json;
        part.sections.push_back(sourceSection(begun, source, name, json));
        part.json["sources"].push_back(std::move(json));
    }
    for (const auto& [kind, whose] :
         {std::pair{"rules", "the rules"}, {"judge", "a model judge"}, {LabelSource::human, "people"}}) {
        if (std::ranges::count(sources, kind, &LabelSource::source) == 0) {
            part.json["missing_sources"].push_back(kind);
            if (!games.empty()) {
                part.lacking.push_back(fmt::format("Theorem 1 by the labels of {}: they have labelled no "
                                                   "request that the Builder then acted on.",
                                                   whose));
            }
        }
    }
    return part;
}

} // namespace tacit
