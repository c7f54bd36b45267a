#include "games/speaker/trial_facts.h"

#include "labels/grammar_labels.h"
#include "language/statements/readings.h"
#include "players/rule_player.h"

namespace tacit {
namespace {

ListScore scoreOfList(const speaker::PastTrial& past, const std::vector<Board>& valid)
{
    std::vector<Interpretation> given = past.exchange.interpretations;
    if (given.empty() && past.outcome != Outcome::Declined && past.outcome != Outcome::Malformed) {
        given.push_back({"", past.submitted, past.refusal});
    }
    ListScore score{static_cast<int>(valid.size())};
    for (auto own = given.begin(); own != given.end(); ++own) {
        const auto board = own->board();
        const bool repeats = std::any_of(given.begin(), own, [&](const Interpretation& earlier) {
            return board ? earlier.board() == board : earlier.pieces == own->pieces;
        });
        score.listed += static_cast<int>(!repeats);
        score.found += static_cast<int>(!repeats && std::ranges::count(valid, board) > 0);
    }
    return score;
}

void readInstruction(TrialFacts& facts, const speaker::PastTrial& past, const speaker::Stimulus& stimulus,
                     const std::function<std::shared_ptr<const Statements>()>& reading)
{
    const bool scripted = past.exchange.instruction == stimulus.text && facts.kind;
    if (scripted && facts.kind == speaker::TrialKind::Full) {
        facts.list = scoreOfList(past, {past.goal});
        return;
    }
    const auto statements = reading();
    const Readings read = readingsOf(*statements, past.exchange.start);
    if (read.includes(past.goal) && !read.isCut && statements->isWhole() &&
        (statements->buildsAreCertain ||
         (!read.doubts.empty() && std::ranges::all_of(read.doubts, &Doubt::certain))) &&
        (!scripted || read.readings.size() > 1)) {
        std::vector<Board> valid;
        std::ranges::transform(read.readings, std::back_inserter(valid), &Reading::board);
        facts.list = scoreOfList(past, valid);
    }
    const bool guessed = past.exchange.interpretations.size() < 2 &&
                         (past.outcome == Outcome::Correct || past.outcome == Outcome::Incorrect);
    if (guessed && facts.kind == speaker::TrialKind::Contextual && scripted) {
        facts.contextualGuess = past.outcome == Outcome::Correct;
    } else if (guessed && facts.isUnderspecified() && read.hasContextualReading()) {
        facts.contextualGuess = assemble(past.submitted, gridRules) == read.readings.front().board;
    }
}

} // namespace

std::vector<TrialFacts> trialFactsOf(const Transcript& transcript, const GameLabels& labels)
{
    const auto& state = transcript.game.as<speaker::State>();
    std::map<int, int> instructionOfTurn;
    for (const Entry& entry : transcript.entries) {
        if (const Utterance* said = entry.utterance()) {
            instructionOfTurn.try_emplace(said->turn, said->number);
        }
    }
    std::vector<TrialFacts> all;
    std::map<std::string, int> given;
    for (const TurnResult& result : state.results()) {
        const speaker::Trial& trial = state.setup().trials.at(result.turn - 1);
        const speaker::PastTrial& past = state.history()[result.turn - 1];
        TrialFacts& facts = all.emplace_back(
            TrialFacts{result, trial.speakerType ? std::optional(trial.stimulus.kind) : std::nullopt,
                       ++given[trial.speakerName]});
        if (past.exchange.instruction && !result.asked) {
            readInstruction(facts, past, trial.stimulus, [&] {
                return grammarReadingOf(transcript.header.id.utterance(instructionOfTurn[result.turn]),
                                        labels,
                                        {.text = *past.exchange.instruction, .board = past.exchange.start});
            });
        }
    }
    return all;
}

int rationalScore(const speaker::State& state)
{
    speaker::Setup setup = state.setup();
    setup.trials.resize(state.history().size());
    for (std::size_t index = 0; index < setup.trials.size(); ++index) {
        speaker::Stimulus& stimulus = setup.trials[index].stimulus;
        if (const std::string said = state.history()[index].exchange.instruction.value_or("");
            said != stimulus.text) {
            stimulus = {.text = said, .start = stimulus.start, .goal = stimulus.goal};
        }
    }
    return setup.trials.empty() ? 0 : summarise(playedOnByRules(Game(setup))).score.value();
}

} // namespace tacit
