#pragma once

#include "record/replies.h"
#include "record/transcript.h"

namespace tacit {

/// Gathers from a transcript the conditions that can affect how one seat played, besides who sat in it.
/// Reports and exported tables use it. A field that does not apply is empty.
struct SeatRecord {
    /// The temperature and the effort are "default" if they were left to the service, or if the transcript
    /// lists them as dropped.
    std::string temperature;
    std::string effort;
    /// Only a builder is offered tools.
    std::string tools;
    /// A model replies in "text" or is "structured".
    std::string replies;
    /// Every name that the service gave for the model that answered.
    std::set<std::string> answeredAs;
    /// The hashes of the seat's prompt files, or of a rule player's edited lexicon. A file has several if it
    /// was edited before the game was resumed.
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
/// The name of the file whose sections replace those of a model's prompt file when its replies are
/// structured.
std::string structuredPromptFileOf(const GameType& game, Seat seat);

std::map<Seat, SeatRecord> seatRecordsOf(const Transcript& transcript);

} // namespace tacit
