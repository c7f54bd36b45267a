#pragma once

#include "record/transcript.h"

namespace tacit {

/// Gathers from a transcript the conditions that can affect how one seat played, besides who sat in it.
/// Reports and exported tables use it. A field that does not apply is empty.
struct SeatRecord {
    /// The temperature and the effort are "default" if they were left to the service, or the service rejected
    /// them.
    std::string temperature;
    std::string effort;
    /// Only a builder is offered tools.
    std::string tools;
    /// Every name that the service gave for the model that answered.
    std::set<std::string> answeredAs;
    /// The hash of the seat's prompt file, or of a rule player's edited lexicon. There are several if the
    /// file was edited before the game was resumed.
    std::set<std::string> prompts;
    /// How often the seat was asked again because its reply was cut short, as at a token cap or a deadline.
    int repeatedCalls = 0;
    /// Whether the seat's last reply was cut short.
    bool endsCutShort = false;
};

/// The name that an edited lexicon has among the hashes of a transcript's prompts.
inline const std::string lexiconFileName = "english.txt";

/// The name of the file that an occupant's words come from, as a transcript's hashes have it.
std::string promptFileOf(PlayerKind kind, const GameType& game, Seat seat);

std::map<Seat, SeatRecord> seatRecordsOf(const Transcript& transcript);

} // namespace tacit
