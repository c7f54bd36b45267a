#pragma once

#include "world/move.h"
#include "world/seat.h"

#include <map>
#include <string>
#include <variant>

/// The events are everything that happens in a game. They record the random draws and the outcomes, so a game
/// can be replayed from them without drawing or judging again.
namespace tacit {

inline constexpr int maxTurns = 10'000;
inline constexpr std::size_t mostInterpretations = 32;

enum class SpeechAct : std::uint8_t { Instruction, Question, Answer, Message, Confirmation };
constexpr auto namesOf(SpeechAct /*tag*/)
{
    return nameList("instruction", "question", "answer", "message", "confirmation");
}

/// `Moved` is for a dialogue, where no goal says whether a move was right.
enum class Outcome : std::uint8_t { Correct, Incorrect, Failed, Asked, Declined, Malformed, Moved };
constexpr auto namesOf(Outcome /*tag*/)
{
    return nameList("correct", "incorrect", "failed", "asked", "declined", "malformed", "moved");
}

enum class Ending : std::uint8_t { Solved, TurnLimit, BuilderDone, Aborted, TimeLimit };
constexpr auto namesOf(Ending /*tag*/)
{
    return nameList("solved", "turn-limit", "builder-done", "aborted", "time-limit");
}

struct TurnStarted {
    /// Turns are counted from 1.
    int turn = 0;
    /// The Directors who get the floor, in order.
    std::vector<Seat> speakers;
    /// The correct moves that the Builder is shown.
    std::vector<Move> oracle;
    bool operator==(const TurnStarted&) const = default;
};

/// Something that one seat said aloud.
struct Utterance {
    int turn = 0;
    /// Utterances are counted from 1, through the whole game.
    int number = 0;
    Seat seat = Seat::Speaker;
    SpeechAct act = SpeechAct::Message;
    std::string text;
    /// The move that a confirmation goes with.
    std::optional<Move> move;
    /// In a dialogue, the name that its source gives the speaker.
    std::string speaker;
    /// In a dialogue, the other columns or fields that its source has for this utterance.
    std::map<std::string, std::string> columns;
    bool operator==(const Utterance&) const = default;
};

/// A seat had the floor and said nothing.
struct Passed {
    int turn = 0;
    Seat seat = Seat::D1;
    /// The seat meant to speak, but no message could be read from its reply.
    bool malformed = false;
    bool operator==(const Passed&) const = default;
};

/// A move that the Builder tried out. The board stays as it is.
struct Tried {
    int turn = 0;
    Move move;
    std::optional<Refusal> refusal;
    /// How much the move would change the match to the walls, or the progress. It is absent unless the
    /// settings tell the Builder.
    std::optional<double> change;

    bool operator==(const Tried&) const = default;
};

inline constexpr int highestConfidence = 4;

/// One way to take an instruction: in words, and as the whole structure.
struct Interpretation {
    std::string words;
    std::vector<Piece> pieces;
    /// Set where the reply named a block that no piece can stand for.
    std::optional<Refusal> impossible;

    /// Returns the structure as a board, or nothing if it could not stand.
    std::optional<Board> board() const
    {
        const auto built = assemble(pieces, gridRules);
        return built && !impossible ? std::optional(*built) : std::nullopt;
    }

    bool operator==(const Interpretation&) const = default;
};

/// The builder's interpretations, for the speaker to pick from.
struct Listed {
    int turn = 0;
    /// The list is never empty.
    std::vector<Interpretation> interpretations;
    std::optional<int> confidence;

    bool operator==(const Listed&) const = default;
};

/// Records how a turn came out, and how it changed the board.
struct TurnEnded {
    int turn = 0;
    Outcome outcome = Outcome::Correct;
    /// The move as it was named, where a turn is one move.
    std::optional<Move> move;
    /// The structure as it was submitted, where a turn is a whole structure.
    std::vector<Piece> submitted;
    std::optional<Refusal> refusal;
    /// Whether the move was incorrect in a way that no wall shows, so that nobody could have known.
    bool unknowable = false;
    std::vector<Piece> removed;
    std::vector<Piece> placed;
    /// The builder's rating, from 1 to `highestConfidence`.
    std::optional<int> confidence;
    /// The number of the interpretation that was built, counted from 1.
    std::optional<int> picked;

    /// Removes and places this turn's pieces. Throws std::invalid_argument if they do not fit the board.
    void change(Board& board) const
    {
        for (const Piece& piece : removed) {
            board.remove(piece);
        }
        for (const Piece& piece : placed) {
            board.add(piece);
        }
    }
    bool operator==(const TurnEnded&) const = default;
};

struct GameEnded {
    Ending ending = Ending::TurnLimit;
    bool operator==(const GameEnded&) const = default;
};

using Event = std::variant<TurnStarted, Utterance, Passed, TurnEnded, GameEnded, Tried, Listed>;

} // namespace tacit
