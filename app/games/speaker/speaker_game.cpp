#include "games/speaker/speaker_game.h"

#include "base/settings_json.h"
#include "games/speaker/agent_player.h"
#include "games/speaker/rule_grid_builder.h"
#include "games/speaker/rule_speaker.h"
#include "games/speaker/speaker_measures.h"
#include "games/speaker/stimulus_file.h"
#include "report/game_measures.h"

namespace tacit::speaker {

namespace {

Settings settingsFor(const GameRequest& request)
{
    const PlayerKind speaker = request.kindIn(Seat::Speaker);
    return withChanges(Settings{.trials = speaker == PlayerKind::Person ? personTrials : fullGameTrials,
                                .brief = speaker == PlayerKind::Rule ? Brief::Both : Brief::Free},
                       request);
}

Setup plannedSetup(const GameRequest& request, const std::vector<StimulusList>& lists, Seed seed)
{
    Setup setup{.settings = settingsFor(request), .seed = seed};
    for (const StimulusList& list : lists) {
        if (const auto only = std::ranges::find(list.stimuli, request.item, &Stimulus::id);
            !request.item.empty() && only != list.stimuli.end()) {
            setup.item = only->id;
            setup.settings.trials = 1;
            setup.trials = {singleTrial(*only, setup.settings)};
            return setup;
        }
    }
    auto trials = planTrials(setup.settings, lists, seed);
    if (!trials) {
        throw InputError(request.scenarios.join(", "), "", trials.error());
    }
    setup.trials = std::move(*trials);
    setup.item =
        lists.empty() ? fmt::format("generated-{}", static_cast<std::uint64_t>(seed)) : lists.front().name;
    setup.item += lists.size() > 1 ? "+" + lists.back().name : "";
    return setup;
}

/// Ties the parts of this folder to the interfaces that the rest of the program uses.
class SpeakerGame final : public PlayableGame, public GameMeasures {
public:
    SpeakerGame()
        : PlayableGame({.name = "speaker",
                        .noun = "speaker game",
                        .turnName = "trial",
                        .seats = {Seat::Speaker, Seat::Builder},
                        .showsFeedback = true},
                       {.pitch = QT_TRANSLATE_NOOP("QObject", "one instruction, one question"),
                        .askPolicies = {AskPolicy::AlwaysAsk, AskPolicy::NeverAsk, AskPolicy::BlindAsk},
                        .scriptedSeats = {Seat::Speaker},
                        .agentSeat = Seat::Builder,
                        .scenarioFormat = std::string(stimuliFormat)})
    {
    }

    std::unique_ptr<GameState> start(const tacit::Setup& setup) const override
    {
        return std::make_unique<State>(setup.as<Setup>());
    }

    Json scenarioJson(const tacit::Setup& setup) const override
    {
        Json trials = Json::array();
        for (const Trial& trial : setup.as<Setup>().trials) {
            Json& entry = trials.emplace_back(stimulusJson(trial.stimulus));
            entry["speaker_name"] = trial.speakerName;
            entry["speaker_type"] = trial.speakerType ? Json(nameOf(*trial.speakerType)) : Json();
        }
        return {{"item", setup.as<Setup>().item}, {"trials", std::move(trials)}};
    }

    Json settingsJson(const tacit::Setup& setup) const override
    {
        return tacit::settingsJson(setup.as<Setup>().settings);
    }

    tacit::Setup setupFrom(const JsonNode& firstLine, Seed seed,
                           const std::vector<Seat>& /*people*/) const override
    {
        const JsonNode scenario = firstLine["scenario"];
        Setup setup{scenario["item"].text(), {}, settingsFrom<Settings>(firstLine["settings"]), seed};
        for (const JsonNode& trial : scenario["trials"].items()) {
            const auto type = trial.find("speaker_type");
            setup.trials.push_back({trial["speaker_name"].text(),
                                    type ? std::optional(type->as<SpeakerType>()) : std::nullopt,
                                    stimulusFrom(trial)});
        }
        if (setup.trials.empty() || setup.trials.size() > maxTurns) {
            scenario["trials"].fail("a game has from 1 trial to the limit of 10,000");
        }
        return setup;
    }

    tacit::Setup blinded(const tacit::Setup& whole) const override
    {
        Setup setup = whole.as<Setup>();
        for (Trial& trial : setup.trials) {
            trial.speakerType.reset();
            trial.stimulus = {.start = trial.stimulus.start, .goal = trial.stimulus.goal};
        }
        return setup;
    }

    std::string describe(Ending ending, const Phrases& phrases) const override
    {
        return ending == Ending::TurnLimit ? phrases.text("ending.all_trials")
                                           : GameType::describe(ending, phrases);
    }

    SettingValues settingsOf(const GameRequest& request) const override
    {
        return valuesOf(settingsFor(request));
    }

    GameItems itemsOf(const GameRequest& request, const std::vector<ScenarioFile>& files) const override
    {
        if (request.kindIn(Seat::Speaker) == PlayerKind::Rule && settingsFor(request).brief == Brief::Free) {
            throw InputError("the rule speaker follows a script, so it cannot play freely: choose both, "
                             "pragmatic or literal");
        }
        if (files.size() > 2) {
            throw InputError("the speaker game takes one stimulus list, or two: one for each speaker");
        }
        std::vector<StimulusList> lists;
        std::ranges::transform(files, std::back_inserter(lists), stimuliIn);
        return {1, [request, lists](int /*index*/, Seed seed) { return plannedSetup(request, lists, seed); }};
    }

    bool recognises(const ScenarioFile& file) const override { return holdsStimuli(file); }

    ScenarioContents contentsOf(const ScenarioFile& file) const override
    {
        const std::vector<Stimulus> stimuli = stimuliIn(file).stimuli;
        const auto count = [&](TrialKind kind) { return std::ranges::count(stimuli, kind, &Stimulus::kind); };
        ScenarioContents contents{{},
                                  fmt::format("{} for the speaker game: {} full, {} contextual, {} cancelled",
                                              counted(stimuli.size(), "item"), count(TrialKind::Full),
                                              count(TrialKind::Contextual), count(TrialKind::Cancelled))};
        std::ranges::transform(stimuli, std::back_inserter(contents.ids), &Stimulus::id);
        return contents;
    }

    PromptBook::Outlines promptOutlines() const override { return speaker::promptOutlines(); }

    ChatRequest promptFor(const tacit::Observation& seen, const PromptBook& book,
                          const std::string& /*persona*/) const override
    {
        return speaker::promptFor(seen.as<Observation>(), book);
    }

    tl::expected<Action, std::string> actionChosen(const Json& choice,
                                                   const tacit::Observation& seen) const override
    {
        return speaker::actionChosen(choice, seen.as<Observation>());
    }

    tl::expected<Action, std::string> actionIn(const ModelReply& reply, const tacit::Observation& seen,
                                               Attempt attempt) const override
    {
        return speaker::actionIn(reply, seen.as<Observation>(), attempt);
    }

    RuleStrategy rulesFor(const RulePolicy& policy, const Lexicon& lexicon) const override
    {
        return [&lexicon, builder = RuleGridBuilder(policy, lexicon)](const tacit::Observation& any) mutable {
            const auto& seen = any.as<Observation>();
            return seen.seat == Seat::Speaker ? speakByRules(seen, lexicon) : builder.decide(seen);
        };
    }

    std::unique_ptr<Player> makeAgent(std::unique_ptr<ChatClient>&& client, const PromptBook& book,
                                      const EarlierCalls& earlierCalls) const override
    {
        return std::make_unique<AgentPlayer>(std::move(client), book, earlierCalls);
    }

    std::array<double, 2> callsLeft(Seat seat, const Game& game) const override
    {
        const Settings& settings = game.as<State>().setup().settings;
        const bool picks = seat == Seat::Speaker && settings.reply == Reply::Interpretations;
        const double left = PlayableGame::callsLeft(seat, game).front();
        return {left, left * (settings.allowsQuestions() || picks ? 2 : 1)};
    }

    void addFacts(GameFacts& facts, const Transcript& transcript, const GameLabels& labels) const override
    {
        const auto& state = transcript.game.as<State>();
        const bool knowsGoals =
            std::ranges::none_of(state.history(), [](const PastTrial& past) { return past.goal.isEmpty(); });
        facts.own = SpeakerFacts{trialFactsOf(transcript, labels),
                                 knowsGoals ? std::optional(rationalScore(state) - *facts.summary.score)
                                            : std::nullopt,
                                 state.setup().settings.allowsQuestions()};
    }

    ReportPart results(const GameSet& begun) const override { return speakerResults(begun); }
};

} // namespace

const PlayableGame& game()
{
    static const SpeakerGame game;
    return game;
}

const GameType& Setup::gameType()
{
    return game();
}

const GameType& Observation::gameType()
{
    return game();
}

} // namespace tacit::speaker
