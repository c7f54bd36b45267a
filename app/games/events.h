#pragma once

#include "world/move.h"
#include "world/seat.h"

#include <string>
#include <variant>

/// Everything that happens in a game. Events hold draws and outcomes, so folding them needs no rules.
namespace tacit {

enum class GameKind : std::uint8_t { Speaker, Director, Dialogue };
constexpr auto namesOf(GameKind /*tag*/)
{
    return nameList("speaker", "director", "dialogue");
}

inline constexpr std::array playableGames{GameKind::Speaker, GameKind::Director};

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

enum class Ending : std::uint8_t { Solved, TurnLimit, BuilderDone, Aborted };
constexpr auto namesOf(Ending /*tag*/)
{
    return nameList("solved", "turn-limit", "builder-done", "aborted");
}

struct TurnStarted {
    /// From 1.
    int turn = 0;
    /// The Directors who get the floor, in order.
    std::vector<Seat> speakers;
    bool operator==(const TurnStarted&) const = default;
};

struct Utterance {
    int turn = 0;
    /// From 1, through the whole game.
    int number = 0;
    Seat seat = Seat::Speaker;
    SpeechAct act = SpeechAct::Message;
    std::string text;
    /// The move that a confirmation goes with.
    std::optional<Move> move;
    /// In a dialogue, the name that its source gives the speaker.
    std::string speaker;
    bool operator==(const Utterance&) const = default;
};

struct Passed {
    int turn = 0;
    Seat seat = Seat::D1;
    /// The seat meant to speak, but no message could be read from its reply.
    bool malformed = false;
    bool operator==(const Passed&) const = default;
};

struct TurnEnded {
    int turn = 0;
    Outcome outcome = Outcome::Correct;
    /// Director game: the move as it was named.
    std::optional<Move> move;
    /// Speaker game: the structure as it was submitted.
    std::vector<Piece> submitted;
    std::optional<Refusal> refusal;
    /// An incorrect move that agreed with every wall, so that nobody could have known.
    bool unknowable = false;
    std::vector<Piece> removed;
    std::vector<Piece> placed;

    /// Throws std::invalid_argument if the pieces do not fit.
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

using Event = std::variant<TurnStarted, Utterance, Passed, TurnEnded, GameEnded>;

} // namespace tacit
