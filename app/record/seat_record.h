#pragma once

#include "record/transcript.h"

namespace tacit {

/// What can change how one seat played, besides who sat in it. A part that does not apply is empty.
struct SeatRecord {
    /// "default" where it was left to the service, or the service rejected it.
    std::string temperature;
    std::string effort;
    /// Only a builder is offered tools.
    std::string tools;
    /// Every name that the service gave for the model that answered.
    std::set<std::string> answeredAs;
    /// The hash of its prompt file, or of a rule player's edited lexicon. There are several if the file was
    /// edited before the game was resumed.
    std::set<std::string> prompts;
    /// Calls whose reply was lost for what it held, as at a token cap, so that the seat was asked again.
    int repeatedCalls = 0;
    /// Whether its last reply was lost in that way.
    bool endsCutShort = false;
};

/// The name that an edited lexicon has among the hashes of a transcript's prompts.
inline const std::string lexiconFileName = "english.txt";

/// The name of the file that an occupant's words come from, as a transcript's hashes have it.
std::string promptFileOf(PlayerKind kind, const GameType& game, Seat seat);

std::map<Seat, SeatRecord> seatRecordsOf(const Transcript& transcript);

} // namespace tacit
