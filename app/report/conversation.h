#pragma once

#include "report/game_conditions.h"

namespace tacit {

/// What the measures of talk need of one utterance.
struct Spoken {
    int turn = 0;
    Seat seat = Seat::Speaker;
    int words = 0;
    /// A Builder's confirmation only repeats its move, so it counts for neither length nor alignment.
    bool isConfirmation = false;
    bool isQuestion = false;
    /// Whether it answers the Builder's question, or is a Director's message after a question or a refused
    /// move.
    bool isRepair = false;
    /// The hash of each of its content words, each once.
    std::vector<std::size_t> content;
    /// It is set by `measureAlignment`, if the partners had spoken and there is another game to compare with.
    std::optional<double> alignment;
};

/// The seconds that one seat took in one finished turn. A person has thinking and typing time, and a model
/// the time of its calls.
struct TimeTaken {
    std::optional<double> thinking;
    std::optional<double> typing;
    std::optional<double> replying;
};

/// The talk of one game, without its words.
struct Conversation {
    std::vector<Spoken> utterances;
    /// The key is the turn and the seat.
    std::map<std::pair<int, Seat>, TimeTaken> times;
    std::map<Seat, PlayerKind> kinds;

    static Conversation of(const Transcript& transcript);
};

/// Gives the utterances of each counted game their lexical alignment: the share of their content words that
/// the partners had used, less the same share against the partners of other games under the same conditions.
/// The games must have been arranged.
void measureAlignment(std::vector<std::pair<const GameConditions*, Conversation*>> games);

} // namespace tacit
