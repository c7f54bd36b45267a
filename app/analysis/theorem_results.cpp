#include "analysis/topics.h"

namespace tacit {
namespace {

using BlameFilter = std::function<bool(const Blame&)>;

constexpr std::array tabulatedOutcomes{Outcome::Correct, Outcome::Incorrect, Outcome::Failed, Outcome::Asked,
                                       Outcome::Malformed};

/// The actions whose words one source has labelled, without the errors that nobody could have known.
class BlamedActions {
public:
    BlamedActions(const GameSet& games, const LabelSource& source)
    {
        for (const GameFacts* game : games) {
            for (const ActionFacts& action : game->actions) {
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
        return differenceOf(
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
            const Figure share = meanOf(actions.cases(counts, outcome), "no action followed such words");
            row.push_back(figureText(share, Scale::Share));
            json[name][jsonKey(nameOf(outcome))] = toJson(share);
        }
    }
    return table;
}

std::string excessFinding(const Figure& excess, std::string_view flouts, std::string_view moves)
{
    if (!excess.estimate.value) {
        return fmt::format("For {} the difference cannot be computed: {}.", flouts,
                           excess.estimate.whyUndefined);
    }
    const char* verdict = excess.isSurelyPositive()
                              ? "more often"
                              : (excess.isSurelyNegative() ? "less often" : "not clearly more often");
    return fmt::format("After a flout of {}, moves are {} {} than after clean words: {}.", flouts, moves,
                       verdict, figureText(excess, Scale::Share));
}

ReportSection sourceSection(const GameSet& games, const LabelSource& source, Json& json)
{
    const BlamedActions actions(games, source);
    const Figure loud = actions.againstClean(flouting(Maxim::Quality, Maxim::Relation), Outcome::Failed);
    const Figure silent = actions.againstClean(flouting(Maxim::Quantity, Maxim::Manner), Outcome::Incorrect);
    json = {{"source", source.source},
            {"annotator", source.annotator},
            {"failed_difference", toJson(loud)},
            {"incorrect_difference", toJson(silent)},
            {"unknowable", actions.unknowable()},
            {"kinds", Json::object()}};
    Chart chart{
        .title = "Failures after flouts, against clean words",
        .finding = excessFinding(loud, "Quality or Relation", "refused") + " " +
                   excessFinding(silent, "Quantity or Manner", "silently wrong"),
        .data = {{"Quality or Relation", "Failed", loud}, {"Quantity or Manner", "Incorrect", silent}},
        .note = "Differences in percentage points. Each action is attributed to the utterance that it fits "
                "best, which is Tacit's own method. Read the kinds too: not-yet leads to a refusal almost by "
                "definition, and an obeyed false-goal to an incorrect move. All this is correlation; the "
                "causal test is an experiment."};
    for (const std::string& kind : actions.kinds()) {
        for (const Outcome outcome : {Outcome::Failed, Outcome::Incorrect}) {
            chart.data.push_back(
                {kind, wordsOf(nameOf(outcome)),
                 actions.againstClean([&](const Blame& blame) { return blame.kinds.contains(kind); },
                                      outcome)});
            json["kinds"][kind][fmt::format("{}_difference", nameOf(outcome))] =
                toJson(chart.data.back().figure);
        }
    }
    const std::string name = source.annotator.starts_with(source.source)
                                 ? source.annotator
                                 : source.source + " " + source.annotator;
    return {"Theorem 1: " + name,
            {describeSharedPlayers(games), std::move(chart), outcomeTable(actions, json["outcomes"])}};
}

} // namespace

ReportPart theoremResults(const GameSet& games)
{
    std::set<LabelSource> sources;
    for (const GameFacts* game : games) {
        for (const ActionFacts& action : game->actions) {
            std::ranges::for_each(action.blame, [&](const auto& entry) { sources.insert(entry.first); });
        }
    }
    ReportPart part{{{"sources", Json::array()}, {"missing_sources", Json::array()}}};
    for (const LabelSource& source : sources) {
        Json json;
        part.sections.push_back(sourceSection(games, source, json));
        part.json["sources"].push_back(std::move(json));
    }
    for (const auto& [kind, whose] :
         {std::pair{"rules", "the rules"}, {"judge", "a model judge"}, {LabelSource::human, "people"}}) {
        if (std::ranges::count(sources, kind, &LabelSource::source) == 0) {
            part.json["missing_sources"].push_back(kind);
            if (!games.empty()) {
                part.lacking.push_back(fmt::format(
                    "Theorem 1 by the labels of {}: no Director's words that an action followed have any.",
                    whose));
            }
        }
    }
    return part;
}

} // namespace tacit
