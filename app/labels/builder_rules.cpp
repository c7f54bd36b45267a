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
    for (const Utterance& said : situation.saidThisTurn()) {
        const Meaning meaning = parseUtterance(said.text, lexicon);
        const Readings read = situation.game == GameKind::Speaker
                                  ? readOnGrid(meaning, situation.board)
                                  : wallReadings(meaning, {said.seat, situation.frame}, situation.board);
        if (!meaning.isFullyRead() || (read.readings.empty() && !meaning.saysWallIsComplete)) {
            return std::nullopt;
        }
        doubts.insert(doubts.end(), read.doubts.begin(), read.doubts.end());
    }
    return situation.saidThisTurn().empty() ? std::nullopt : std::optional(doubts);
}

} // namespace

void judgeQuestion(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    const TextSpan all{0, situation.text.size()};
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
    if (meaning.asksAbout(Topic::NextStep) && !needed) {
        if (!doubts->empty()) {
            findings.flout(Flout::Ambiguous, "It does not say what is missing.", all);
        }
    } else if (!needed && (situation.game == GameKind::Speaker ||
                           (doubts->empty() && !meaning.barePlace && meaning.clauses.size() <= 1))) {
        findings.flout(Flout::TooMuch, "It asks for something that was just said.", all);
    } else if (!needed) {
        findings.doubt(Maxim::Quantity, "The rules could not tell whether this had been said.");
    }
}

void judgeConfirmation(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    const auto first = std::ranges::find_if(meaning.clauses, &Clause::isRequest);
    if (first == meaning.clauses.end() || !situation.move) {
        findings.doubtAll("The rules found no move in it.");
        return;
    }
    const Move& move = *situation.move;
    const auto moved = move.kind == MoveKind::Place ? namedPiece(move) : situation.board.pieceAt(move.cell);
    // With no Director named, it is true if it is true from any seat.
    const bool describes = std::ranges::any_of(directorSeats, [&](Seat seat) {
        return std::ranges::any_of(
            readOnWall({.clauses = {*first}}, {seat, judged.situation.frame}, judged.situation.board),
            [&](const WallStatement& statement) {
                return (statement.intent == Intent::Remove) == (move.kind == MoveKind::Remove) &&
                       std::ranges::find(statement.options, moved) != statement.options.end();
            });
    });
    const bool plainlyOther = !moved || !first->what.allows(moved->color()) ||
                              (first->intent == Intent::Remove) != (move.kind == MoveKind::Remove);
    if (!describes && (plainlyOther || (first->region.owner && !first->hasUnreadWords && !first->relation))) {
        findings.flout(Flout::FalseBoard, "It does not describe the move that was made.", first->words,
                       std::array{move.cell});
    } else if (!describes) {
        findings.doubt(Maxim::Quality, "The rules could not tell whose left and right it means.");
    }
}

} // namespace tacit
