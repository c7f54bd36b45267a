#include "games/director/settings.h"

namespace tacit::director {
namespace {

Setting<Settings> solvedAtSetting()
{
    return {{.key = "solved_at",
             .label = "Solved at",
             .help = "The exact goal, or the progress that is near enough.",
             .choices = {"exact", "0.95", "0.9", "0.8"},
             .allowed = "exact, or a number above 0 and up to 1"},
            [](const Settings& settings) {
                return settings.solvedAt ? fmt::format("{}", *settings.solvedAt) : std::string("exact");
            },
            [](Settings& settings, std::string_view text) {
                const auto value = parseNumber<double>(text);
                const bool allowed = text == "exact" || (value && *value > 0 && *value <= 1);
                settings.solvedAt = allowed ? value : settings.solvedAt;
                return allowed;
            }};
}

Setting<Settings> wordsSetting()
{
    static constexpr int mostWords = 1000;
    return {{.key = "words",
             .label = "Word cap",
             .help = "The most words that a Director is asked to use in a message. A model is told, and a "
                     "person sees a counter.",
             .choices = {"none", "5", "10", "15", "20", "25", "30", "35", "40", "50", "75", "100"},
             .allowed = fmt::format("none, or a whole number from 1 to {}", mostWords),
             .valueInFirstRelease = "none"},
            [](const Settings& settings) {
                return settings.words ? std::to_string(*settings.words) : std::string("none");
            },
            [](Settings& settings, std::string_view text) {
                const auto value = parseNumber<int>(text);
                const bool lifts = text == "none" || value == 0;
                const bool caps = value >= 1 && value <= mostWords;
                settings.words = caps ? value : (lifts ? std::nullopt : settings.words);
                return caps || lifts;
            }};
}

} // namespace

Settings Settings::of(Preset preset)
{
    if (preset == Preset::Tacit) {
        return {};
    }
    return {.frame = Frame::Craft,
            .speakers = Speakers::Random,
            .memory = Memory::Turn,
            .hiddenSpans = HiddenSpans::Forbid,
            .solvedAt = 0.95,
            .personas = Switch::On,
            .exploreFeedback = ExploreFeedback::Goal,
            .words = 35};
}

const std::vector<Setting<Settings>>& Settings::table()
{
    static const std::vector<Setting<Settings>> table{
        choiceSetting({.key = "level",
                       .label = "Generated goal",
                       .help = "About 6, 10 or 15 pieces, or a full goal with hidden stacks.",
                       .isForGenerating = true},
                      &Settings::level, {"easy", "medium", "hard", "as published"}),
        choiceSetting({"start", "Start", "The part of the goal that is already built."}, &Settings::start,
                      {"empty board", "one layer", "two layers", "D1's wall", "D2's wall", "D3's wall",
                       "drawn at random"}),
        numberSetting({"turns", "Turn limit", "The game ends after this many turns.", {}, 1, maxTurns},
                      &Settings::turns),
        choiceSetting(
            {"info", "Who sees the walls", "Each Director one wall, each all three, or the Builder alone."},
            &Settings::info, {"one each", "shared", "the Builder alone"}),
        choiceSetting(
            {"frame", "Left and right", "As seen from each seat, or mirrored for D2 and D3 as in CRAFT."},
            &Settings::frame, {"from each seat", "as in CRAFT"}),
        choiceSetting({"speakers", "Who speaks", "All Directors in each turn, or one to three of them."},
                      &Settings::speakers, {"all three", "one to three"}),
        wordsSetting(),
        choiceSetting({"memory", "Builder hears", "All the dialogue, or this turn only."}, &Settings::memory,
                      {"everything", "only this turn"}),
        choiceSetting({"hidden_spans", "Large pieces in hidden cells",
                       "Whether a large piece may touch a cell that no wall shows."},
                      &Settings::hiddenSpans, {"allowed", "forbidden"}),
        solvedAtSetting(),
        choiceSetting({"prompt", "Builder's stance",
                       "What a model Builder is told: nothing, to take words at face value, or to weigh who "
                       "is informative, truthful, relevant and clear."},
                      &Settings::prompt, {"none", "literal", "pragmatic"}),
        numberSetting(
            {.key = "wording",
             .label = "Stance's wording",
             .help = "Which of three wordings of the literal or pragmatic stance a model Builder gets.",
             .lowest = 1,
             .highest = wordingsOfAStance,
             .valueInFirstRelease = "1"},
            &Settings::wording),
        choiceSetting({"assist", "Builder's help",
                       "None, a list of correct moves, or up to three free trial moves in a turn."},
                      &Settings::assist, {"none", "an oracle's moves", "trial moves"}),
        numberSetting(
            {"oracle_n", "Oracle moves", "The most correct moves that the oracle lists.", {}, 1, 50},
            &Settings::oracleMoves),
        choiceSetting(
            {"explore_feedback", "A trial move shows",
             "Whether it is legal; also its match to the walls; or true progress, which leaks the goal."},
            &Settings::exploreFeedback, {"if it is legal", "the match to the walls", "true progress"}),
        choiceSetting({"personas", "Personas", "Whether each model Director draws a manner of speaking."},
                      &Settings::personas),
    };
    return table;
}

BuildRules Settings::buildRules() const
{
    BuildRules rules = wallRules;
    rules.hiddenSpans = hiddenSpans == HiddenSpans::Allow;
    return rules;
}

std::vector<Seat> Settings::seats() const
{
    return info == Info::Solo ? std::vector{Seat::Builder}
                              : std::vector{Seat::D1, Seat::D2, Seat::D3, Seat::Builder};
}

} // namespace tacit::director
