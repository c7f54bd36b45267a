#pragma once

#include "language/statements/doubt.h"
#include "world/move.h"
#include "world/wall.h"

/// What a reader makes of one utterance. It holds candidate pieces and no syntax, so that any wording in any
/// language fits. The grammar and a model both give this value, and the checker takes nothing else from them.
namespace tacit {

enum class Act : std::uint8_t {
    Place,
    Remove,
    /// It agrees with a placement that someone else asked for, and is no request of its own.
    Endorse,
    /// One of the options is there, or will be needed later.
    Describe,
    /// None of the options is there.
    Deny,
    /// These three are about cells: they are empty, are built as the goal has them, or are not.
    CallEmpty,
    CallRight,
    CallWrong,
};
constexpr auto namesOf(Act /*tag*/)
{
    return nameList("place", "remove", "endorse", "describe", "deny", "empty", "right", "wrong");
}

/// What a description is of. "I see a red piece" may be of either.
enum class Subject : std::uint8_t { Either, Goal, Board };
constexpr auto namesOf(Subject /*tag*/)
{
    return nameList("either", "goal", "board");
}

/// Whether someone else has already said the same of those cells.
enum class Hearsay : std::uint8_t { No, Yes, Unknown };
constexpr auto namesOf(Hearsay /*tag*/)
{
    return nameList("no", "yes", "unknown");
}

/// A request for one piece, or one claim, in the Director game.
struct WallStatement {
    Act act = Act::Place;
    Subject subject = Subject::Either;
    /// Whose wall it is about.
    Viewpoint viewpoint;
    /// Every piece that the words could mean, the likeliest first.
    std::vector<Piece> options;
    /// What a claim about cells is about.
    std::vector<Cell> cells;
    std::vector<Doubt> doubts;
    Hearsay hearsay = Hearsay::No;
    /// False for a best guess. A guess that fits is `kept`, but one that misses is `unsure`.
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
    /// What it does, or where there are several, what sets it apart.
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
    /// These two are about a Builder's question.
    AsksWhatWasSaid,
    VagueQuestion,
};
constexpr auto namesOf(RemarkKind /*tag*/)
{
    return nameList("off-task", "ignores-question", "half-answer", "obscure", "repetitive", "self-correction",
                    "asks-what-was-said", "vague-question");
}

struct Remark {
    RemarkKind kind = RemarkKind::OffTask;
    TextSpan words;
    /// False where the reader cannot tell whether this is so.
    bool certain = true;
    bool operator==(const Remark&) const = default;
};

struct Statements {
    /// Director game: in the order in which they are to be done, with corrections applied.
    std::vector<WallStatement> wall;

    /// On a grid: the ways to carry it out, the likeliest first, and what leaves more than one or none.
    std::vector<Build> builds;
    std::vector<Doubt> doubts;
    /// There were more ways than are listed.
    bool buildsAreCut = false;
    /// False if the builds are a best guess.
    bool buildsAreCertain = true;
    /// On a grid: a listener should ask before building.
    bool unclear = true;

    std::vector<Remark> remarks;
    std::size_t wordCount = 0;
    /// The words that the reader could not understand.
    std::vector<TextSpan> unread;
    /// Why the reader cannot vouch for having found all that was said, as a sentence. Usually empty.
    std::string reservation;

    bool isWhole() const { return unread.empty() && reservation.empty(); }
    /// Whether the reader made nothing of it.
    bool isBlank() const
    {
        return !isWhole() && wall.empty() && builds.empty() && doubts.empty() && remarks.empty();
    }
    bool operator==(const Statements&) const = default;
};

} // namespace tacit
