#pragma once

#include "language/statements/doubt.h"
#include "world/move.h"
#include "world/wall.h"

/// The types in which a reader reports one utterance. They hold candidate pieces and no syntax, so that any
/// wording in any language fits. The grammar and a model both produce `Statements`, and the checker takes
/// nothing else from either.
namespace tacit {

/// What a statement does: it asks for a move, or makes a claim.
enum class Act : std::uint8_t {
    Place,
    Remove,
    /// The speaker agrees with a placement that someone else asked for, and makes no new request.
    Endorse,
    /// One of the options is there, or will be needed later.
    Describe,
    /// None of the options is there.
    Deny,
    /// The last three are claims that cells are empty, are built as the goal has them, or are built wrongly.
    CallEmpty,
    CallRight,
    CallWrong,
};
constexpr auto namesOf(Act /*tag*/)
{
    return nameList("place", "remove", "endorse", "describe", "deny", "empty", "right", "wrong");
}

/// Says whether a description is of the goal or of the board. "I see a red piece" may be of either.
enum class Subject : std::uint8_t { Either, Goal, Board };
constexpr auto namesOf(Subject /*tag*/)
{
    return nameList("either", "goal", "board");
}

/// Whether someone else has already said the same thing about a statement's cells.
enum class Hearsay : std::uint8_t { No, Yes, Unknown };
constexpr auto namesOf(Hearsay /*tag*/)
{
    return nameList("no", "yes", "unknown");
}

/// A request for one piece, or one claim, in the Director game.
struct WallStatement {
    Act act = Act::Place;
    Subject subject = Subject::Either;
    /// The wall that the statement is about.
    Viewpoint viewpoint;
    /// Every piece that the words could mean, the likeliest first.
    std::vector<Piece> options;
    /// The cells that a `CallEmpty`, `CallRight` or `CallWrong` claim is about.
    std::vector<Cell> cells;
    std::vector<Doubt> doubts;
    Hearsay hearsay = Hearsay::No;
    /// False for a best guess. The checker labels a guess that fits `kept`, and one that does not `unsure`.
    bool certain = true;
    TextSpan words;

    bool isRequest() const { return act == Act::Place || act == Act::Remove; }
    bool isAboutCells() const { return act >= Act::CallEmpty; }
    bool has(DoubtKind kind) const { return std::ranges::count(doubts, kind, &Doubt::kind) > 0; }
    Move moveFor(const Piece& piece) const { return act == Act::Remove ? removing(piece) : placing(piece); }
    bool operator==(const WallStatement&) const = default;
};

/// One way to carry out an instruction on a grid of single blocks.
struct Build {
    double probability = 1;
    /// Says in a few words what the build does or, if there are several, what sets it apart.
    std::string gloss;
    std::vector<Piece> removed;
    std::vector<Piece> added;
    bool operator==(const Build&) const = default;
};

/// What a reader notices about an utterance as a whole.
enum class RemarkKind : std::uint8_t {
    OffTask,
    IgnoresQuestion,
    HalfAnswer,
    Obscure,
    Repetitive,
    SelfCorrection,
    /// The last two apply only to a Builder's question.
    AsksWhatWasSaid,
    VagueQuestion,
};
constexpr auto namesOf(RemarkKind /*tag*/)
{
    return nameList("off-task", "ignores-question", "half-answer", "obscure", "repetitive", "self-correction",
                    "asks-what-was-said", "vague-question");
}

/// One thing that a reader noticed about an utterance, with the words that show it.
struct Remark {
    RemarkKind kind = RemarkKind::OffTask;
    TextSpan words;
    /// False if the reader only suspects that the remark applies.
    bool certain = true;
    bool operator==(const Remark&) const = default;
};

/// Everything that a reader made of one utterance. The Director game fills `wall`; games on a grid fill
/// `builds` and `doubts`.
struct Statements {
    /// The statements of the Director game, in the order in which they are to be done, with corrections
    /// applied.
    std::vector<WallStatement> wall;

    /// The ways to carry out the utterance on a grid, the likeliest first. `doubts` says why there are
    /// several or none.
    std::vector<Build> builds;
    std::vector<Doubt> doubts;
    /// True if there were more builds than are listed.
    bool buildsAreCut = false;
    /// False if the builds are a best guess.
    bool buildsAreCertain = true;
    /// True if a listener on a grid should ask before building.
    bool unclear = true;

    std::vector<Remark> remarks;
    std::size_t wordCount = 0;
    /// The words that the reader could not understand.
    std::vector<TextSpan> unread;
    /// Why the reader cannot vouch for having found all that was said, as a sentence. Usually empty.
    std::string reservation;

    bool isWhole() const { return unread.empty() && reservation.empty(); }
    /// Whether the reader understood nothing of the utterance.
    bool isBlank() const
    {
        return !isWhole() && wall.empty() && builds.empty() && doubts.empty() && remarks.empty();
    }
    bool operator==(const Statements&) const = default;
};

} // namespace tacit
