#include "labels/checks.h"
#include "language/statements/paraphrase.h"
#include "language/statements/readings.h"

namespace tacit {
namespace {

/// Whether an instruction that gives no place adds the same colors as the goal. Such an instruction has too
/// many readings to list, and any place would do.
bool hasTheRightBlocks(const Readings& read, const Situation& situation)
{
    const auto colorsAdded = [&](const Board& after) {
        std::vector<Color> colors;
        std::ranges::transform(piecesNotIn(after, situation.board), std::back_inserter(colors),
                               &Piece::color);
        std::ranges::sort(colors);
        return colors;
    };
    return read.has(DoubtKind::NoPlace) && std::ranges::any_of(read.readings, [&](const Reading& reading) {
               return colorsAdded(reading.board) == colorsAdded(*situation.goal);
           });
}

void checkAgainstGoal(const Statements& statements, const Situation& situation, Findings& findings)
{
    const Readings read = readingsOf(statements, situation.board);
    const Board& goal = *situation.goal;
    if (read.includes(goal)) {
        if (read.hasContextualReading()) {
            findings.noteContext(read.readings.front().board == goal ? "upheld" : "cancelled");
        }
        return;
    }
    if (read.readings.empty() || read.readings.front().board == situation.board) {
        // Words that cannot be carried out are already faulted through their doubts. An answer may also build
        // nothing because the instruction that it completes is not known.
        if (read.doubts.empty() && situation.question && statements.remarks.empty()) {
            findings.doubt(Maxim::Quality, "The instruction that this completes is not known.");
        }
        return;
    }
    if (hasTheRightBlocks(read, situation)) {
        return;
    }
    if (statements.buildsAreCut || read.has(DoubtKind::NoPlace)) {
        findings.doubt(Maxim::Quality, "It has too many readings to hold each against the goal.");
        return;
    }
    const Board& built = read.readings.front().board;
    std::vector<Cell> cells;
    for (const auto& pieces : {piecesNotIn(built, goal), piecesNotIn(goal, built)}) {
        std::ranges::transform(pieces, std::back_inserter(cells), &Piece::first);
    }
    const std::string complaint =
        fmt::format("does not give the goal: it would leave {} that the goal lacks, and miss {} that it has",
                    counted(piecesNotIn(built, goal).size(), "block"), piecesNotIn(goal, built).size());
    findings.miss({Flout::FalseGoal, complaint, readAs(statements), {}, cells}, statements.buildsAreCertain);
}

} // namespace

void checkSpeaker(const Statements& statements, const Situation& situation, Findings& findings)
{
    for (const Doubt& doubt : statements.doubts) {
        reportDoubt(doubt, {}, findings);
    }
    if (situation.goal) {
        checkAgainstGoal(statements, situation, findings);
    } else {
        findings.doubt(Maxim::Quality, goalUnknown);
    }
}

} // namespace tacit
