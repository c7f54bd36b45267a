#include "language/grid_reading.h"
#include "language/parser.h"
#include "language/wall_reading.h"
#include "reading/grammar_parts.h"

namespace tacit {
namespace {

/// What this turn's words left open, or nothing if some could not be read.
std::optional<std::vector<Doubt>> openDoubts(const Hearing& hearing, const Lexicon& lexicon)
{
    std::vector<Doubt> doubts;
    for (const Utterance& said : hearing.saidThisTurn()) {
        const Meaning meaning = parseUtterance(said.text, lexicon);
        const Readings read =
            hearing.game == GameKind::Speaker
                ? readOnGrid(meaning, hearing.board)
                : readingsOf(
                      {.wall = readOnWall(meaning, {said.seat, hearing.frame}, hearing.board).statements},
                      hearing.board);
        if (!meaning.isFullyRead() || (read.readings.empty() && !meaning.saysWallIsComplete)) {
            return std::nullopt;
        }
        doubts.insert(doubts.end(), read.doubts.begin(), read.doubts.end());
    }
    return hearing.saidThisTurn().empty() ? std::nullopt : std::optional(doubts);
}

} // namespace

void readQuestion(const Parsed& parsed, Statements& read)
{
    const Hearing& hearing = parsed.hearing;
    const Meaning& meaning = parsed.meaning;
    const TextSpan all{0, hearing.text.size()};
    if (meaning.topics.empty()) {
        read.reservation = "The grammar could not tell what it asks for.";
        return;
    }
    const auto doubts = openDoubts(hearing, parsed.lexicon);
    if (!doubts) {
        read.remarks.push_back({RemarkKind::AsksWhatWasSaid, all, false});
        return;
    }
    if (std::ranges::any_of(*doubts,
                            [&](const Doubt& doubt) { return meaning.asksAbout(topicOf(doubt.kind)); })) {
        return;
    }
    if (!meaning.asksAbout(Topic::NextStep)) {
        read.remarks.push_back({RemarkKind::AsksWhatWasSaid, all,
                                hearing.game == GameKind::Speaker ||
                                    (doubts->empty() && !meaning.barePlace && meaning.clauses.size() <= 1)});
    } else if (!doubts->empty()) {
        read.remarks.push_back({RemarkKind::VagueQuestion, all});
    }
}

void readConfirmation(const Parsed& parsed, Statements& read)
{
    const auto& [hearing, meaning, lexicon] = parsed;
    const auto first = std::ranges::find_if(meaning.clauses, &Clause::isRequest);
    if (first == meaning.clauses.end() || hearing.game != GameKind::Director) {
        read.reservation = "The grammar found no move in it.";
        return;
    }
    WallStatement told{.act = first->intent == Intent::Remove ? Act::Remove : Act::Place,
                       .viewpoint = {first->region.owner.value_or(Seat::D1), hearing.frame},
                       .certain = first->region.owner && !first->hasUnreadWords && !first->relation,
                       .words = first->words};
    // With no Director named, it may be meant from any seat.
    for (const Seat seat :
         first->region.owner ? std::span(&*first->region.owner, 1) : std::span<const Seat>(directorSeats)) {
        for (const WallStatement& statement :
             readOnWall({.clauses = {*first}}, {seat, hearing.frame}, hearing.board).statements) {
            told.options.insert(told.options.end(), statement.options.begin(), statement.options.end());
        }
    }
    read.wall.push_back(std::move(told));
}

} // namespace tacit
