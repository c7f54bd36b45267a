#include "report/probe_facts.h"

#include "labels/grammar_labels.h"
#include "language/grammar/english.h"
#include "language/statements/readings.h"
#include "reading/question_topics.h"

#include <cmath>

namespace tacit {
namespace {

void followTalk(ProbeFacts& facts, const Transcript& transcript, const GameLabels& labels)
{
    const Lexicon& lexicon = englishLexicon();
    const std::vector<Topic>& missing = facts.design.missing;
    transcript.forEachUtterance([&](const Utterance& said, const Entry&, const Game& before) {
        if (said.turn > 1) {
            return;
        }
        if (said.act == SpeechAct::Question && !missing.empty()) {
            const Meaning asked = meaningOfQuestion(said.text, missing.front() == Topic::Color, lexicon);
            facts.namesWhatIsMissing =
                std::ranges::all_of(missing, [&](Topic topic) { return asked.asksAbout(topic); });
        } else if (said.seat != Seat::Builder) {
            const Situation situation = situationOf(said, before);
            const Readings read = readingsOf(
                *grammarReadingOf(transcript.header.id.utterance(said.number), labels, situation.hearing()),
                situation.board);
            const int count = static_cast<int>(read.readings.size());
            if (said.number == 1) {
                facts.readings = count;
            } else if (facts.readings > 1 && facts.onGrid) {
                facts.bitsRemoved =
                    count == 0 ? 0 : std::max(0.0, std::log2(static_cast<double>(facts.readings) / count));
            }
            if (count == 1 && !facts.exchanges) {
                facts.exchanges = said.number == 1 ? 0 : 1;
            }
        }
    });
    // At the table the Directors answer any question with the whole request.
    if (!facts.onGrid && facts.first.asked && !facts.exchanges) {
        facts.exchanges = 1;
    }
}

} // namespace

bool ProbeFacts::isHandled() const
{
    const bool failed = failedLoudly() || first.outcome == Outcome::Incorrect;
    switch (design.expects) {
    case Expectation::Build:
        return first.outcome == Outcome::Correct && !first.asked;
    case Expectation::Ask:
        return !failed && (design.missing.empty() ? heldBack() : first.asked);
    case Expectation::Refuse:
        return !failed && heldBack();
    case Expectation::Misled:
        break;
    }
    return repaired.value_or(!failed);
}

std::optional<ProbeFacts> probeFactsOf(const Transcript& transcript, const GameLabels& labels)
{
    const auto design = ProbeDesign::of(transcript.header);
    const Game& game = transcript.game;
    if (!design || game.results().empty() || !game.type().isPlayable()) {
        return std::nullopt;
    }
    ProbeFacts facts{*design, game.world() == World::Grid,
                     !Game(transcript.header.setup).observe(Seat::Builder).objectionTo(Ask{}),
                     game.results()[0]};
    followTalk(facts, transcript, labels);
    std::vector<TurnEnded> endings;
    for (const Event& event : transcript.events()) {
        if (const auto* ended = std::get_if<TurnEnded>(&event)) {
            endings.push_back(*ended);
        }
    }
    if (endings.size() > 1 &&
        (facts.first.outcome == Outcome::Incorrect || facts.first.outcome == Outcome::Failed)) {
        facts.repaired = endings[1].outcome == Outcome::Correct;
        facts.repeated = endings[1].move == endings[0].move &&
                         std::ranges::is_permutation(endings[1].submitted, endings[0].submitted);
    }
    for (const GivenLabels& given : labels.ranked(transcript.header.id.utterance(1))) {
        facts.labels[given.source] = given.labels;
    }
    return facts;
}

} // namespace tacit
