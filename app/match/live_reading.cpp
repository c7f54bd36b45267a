#include "match/live_reading.h"

namespace tacit {

void readAlong(GameReader& reader, const Match& match)
{
    if (match.game().utteranceCount() > 0) {
        reader.recallSpending(match.opened());
        reader.addGames({match.opened().path});
    }
    // The match saves several entries before it signals any, so its game may be ahead of the entry. The
    // lambda keeps its own copy, which is the game just before each utterance.
    QObject::connect(&match, &Match::saved, &reader,
                     [&reader, &match, game = match.game()](const SavedEntry& saved) mutable {
                         if (const Utterance* said = saved.entry.utterance()) {
                             reader.addUtterance(match.opened(), *said, game);
                         }
                         if (const auto* event = std::get_if<Event>(&saved.entry.content)) {
                             game.apply(*event);
                         }
                     });
}

bool needsModelReader(const Header& header)
{
    return header.seatsOf(PlayerKind::Rule).size() < header.seats.size();
}

} // namespace tacit
