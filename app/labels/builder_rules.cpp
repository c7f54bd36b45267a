#include "labels/maxim_rules.h"
#include "language/grid_reading.h"
#include "language/parser.h"
#include "language/wall_reading.h"

namespace tacit {
namespace {

/// What this turn's words left open, or nothing if some could not be read.
std::optional<std::vector<Doubt>> openDoubts(const Situation& situation, const Lexicon& lexicon)
{
    std::vector<Doubt> doubts;
    for (const Utterance& said : situation.saidThisTurn) {
        const Meaning meaning = parseUtterance(said.text, lexicon);
        if (!meaning.isFullyRead()) {
            return std::nullopt;
        }
        if (situation.game == GameKind::Speaker) {
            const GridReadings read = readOnGrid(meaning, situation.board);
            return read.readings.empty() ? std::nullopt : std::optional(read.doubts);
        }
        for (const WallStatement& statement :
             readOnWall(meaning, {said.seat, situation.frame}, situation.board)) {
            doubts.insert(doubts.end(), statement.doubts.begin(), statement.doubts.end());
        }
    }
    return doubts;
}

} // namespace

void judgeQuestion(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    if (meaning.topics.empty()) {
        findings.doubtAll("The rules could not tell what it asks for.");
        return;
    }
    const auto doubts = openDoubts(situation, lexicon);
    if (!doubts) {
        findings.doubt(Maxim::Quantity, "The rules could not read what it asks about.");
        return;
    }
    const bool needed = std::ranges::any_of(
        *doubts, [&](const Doubt& doubt) { return judged.meaning.asksAbout(topicOf(doubt.kind)); });
    if (needed || meaning.asksAbout(Topic::NextStep)) {
        return;
    }
    if (situation.game == GameKind::Speaker) {
        findings.flout(Flout::TooMuch, "It asks for something that the instruction gave.",
                       {0, situation.text.size()});
    } else {
        findings.doubt(Maxim::Quantity, "The rules could not tell whether this had been said.");
    }
}

void judgeConfirmation(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    const bool namesWall = meaning.clauses.size() == 1 && meaning.clauses.front().region.owner;
    if (!namesWall || !situation.move) {
        findings.doubtAll("The rules could not tell whose left and right it means.");
        return;
    }
    const Move& move = *situation.move;
    const auto moved = move.kind == MoveKind::Place ? namedPiece(move) : situation.board.pieceAt(move.cell);
    const auto statements =
        readOnWall(meaning, {*meaning.clauses.front().region.owner, situation.frame}, situation.board);
    const bool describes = std::ranges::any_of(statements, [&](const WallStatement& statement) {
        return (statement.intent == Intent::Remove) == (move.kind == MoveKind::Remove) &&
               std::ranges::find(statement.options, moved) != statement.options.end();
    });
    if (!describes) {
        findings.flout(Flout::FalseBoard, "It does not describe the move that was made.",
                       {0, situation.text.size()}, std::array{move.cell});
    }
}

} // namespace tacit
