#include "labels/maxim_rules.h"
#include "language/grid_reading.h"
#include "language/parser.h"

namespace tacit {
namespace {

void judgeAgainstGoal(const GridReadings& read, const Situation& situation, Findings& findings)
{
    if (!situation.goal) {
        findings.doubt(Maxim::Quality, goalUnknown);
    } else if (read.includes(*situation.goal)) {
        if (read.hasContextualReading()) {
            findings.noteContext(read.readings.front().board == *situation.goal ? "upheld" : "cancelled");
        }
    } else if (read.readings.empty() || !read.exhaustive) {
        findings.doubt(Maxim::Quality, "The rules could not list every way to carry it out.");
    } else {
        std::vector<Cell> cells;
        const Board& built = read.readings.front().board;
        for (const auto& pieces :
             {piecesNotIn(built, *situation.goal), piecesNotIn(*situation.goal, built)}) {
            std::ranges::transform(pieces, std::back_inserter(cells), &Piece::first);
        }
        findings.flout(Flout::FalseGoal, "It can be carried out, but no reading of it gives the goal.", {},
                       cells);
    }
}

} // namespace

void reportDoubt(const Doubt& doubt, const std::string& words, Findings& findings)
{
    switch (doubt.kind) {
    case DoubtKind::NoColor:
        return findings.flout(Flout::TooLittle, words + " does not say which color.", doubt.words);
    case DoubtKind::NoCount:
        return findings.flout(Flout::TooLittle, words + " does not say how many.", doubt.words);
    case DoubtKind::NoPlace:
        return findings.flout(Flout::TooLittle, words + " does not say just where.", doubt.words);
    case DoubtKind::Ambiguous:
        return findings.flout(Flout::Ambiguous, words + " fits more than one place or piece.", doubt.words);
    case DoubtKind::NoReferent:
        return findings.flout(Flout::FalseBoard, words + " refers to a piece that is not there.",
                              doubt.words);
    case DoubtKind::Impossible:
        return findings.flout(Flout::NotYet, words + " cannot be carried out on this board.", doubt.words);
    }
}

void judgeSpeaker(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    const bool isAnswer = situation.act == SpeechAct::Answer && !situation.saidThisTurn.empty();
    Meaning whole = meaning;
    if (isAnswer) {
        const Meaning instruction = parseUtterance(situation.saidThisTurn.front().text, lexicon);
        if (!instruction.isFullyRead()) {
            findings.doubtAll("The rules could not read the instruction that this completes.");
            return;
        }
        whole = completedBy(instruction, meaning);
    }
    const GridReadings read = readOnGrid(whole, situation.board);
    if (read.readings.empty() && (read.doubts.empty() || !read.exhaustive)) {
        findings.doubtAll("The rules could not turn it into blocks on the board.");
        return;
    }
    for (Doubt doubt : read.doubts) {
        const std::string words =
            isAnswer ? "With this answer the instruction still" : findings.quote(doubt.words);
        doubt.words = isAnswer ? TextSpan{} : doubt.words;
        reportDoubt(doubt, words, findings);
    }
    judgeAgainstGoal(read, situation, findings);
    if (isAnswer && situation.question) {
        const Meaning question = parseUtterance(*situation.question, lexicon);
        if (!std::ranges::any_of(question.topics,
                                 [&](Topic topic) { return judged.meaning.tellsAbout(topic); })) {
            findings.doubt(Maxim::Relation, "The rules could not tell whether this answers the question.");
        }
    }
    if (!isAnswer && !std::ranges::all_of(meaning.clauses, &Clause::isRequest)) {
        findings.doubt(Maxim::Quality, "The rules do not check descriptions in this game.");
    }
}

} // namespace tacit
