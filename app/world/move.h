#pragma once

#include "world/board.h"

#include <tl/expected.hpp>

namespace tacit {

enum class MoveKind : std::uint8_t { Place, Remove };
constexpr auto namesOf(MoveKind /*tag*/)
{
    return nameList("place", "remove");
}

/// A move as a player named it, which may be impossible. `partner` is the second column of a large piece. A
/// removal ignores color and size.
struct Move {
    MoveKind kind = MoveKind::Place;
    Cell cell;
    std::optional<Column> partner;
    Color color = Color::Red;
    PieceSize size = PieceSize::Small;
    bool operator==(const Move&) const = default;
};

Move placing(const Piece& piece);
Move removing(const Piece& piece);
/// The piece that a placement names, whether or not it fits anywhere.
Piece namedPiece(const Move& placement);

/// The reasons why a move or a structure is not allowed.
enum class Refusal : std::uint8_t {
    OffBoard,
    WrongColor,
    StackFull,
    StackEmpty,
    WrongLayer,
    MissingPartner,
    WrongPartner,
    UnevenStacks,
    PartnerCovered,
    HiddenSpan,
    Overlap,
    Floating,
    WrongSize,
};
constexpr auto namesOf(Refusal /*tag*/)
{
    return nameList("off-board", "wrong-color", "stack-full", "stack-empty", "wrong-layer", "missing-partner",
                    "wrong-partner", "uneven-stacks", "partner-covered", "hidden-span", "overlap", "floating",
                    "wrong-size");
}
/// The reason as a clause: "the stack is full".
std::string_view explain(Refusal refusal);

/// What a game allows on its board.
struct BuildRules {
    BoardSize size;
    std::array<Color, 5> colors{};
    bool largePieces = false;
    /// Whether a large piece may be placed on a column that no Director sees.
    bool hiddenSpans = true;

    bool allows(Color color) const { return std::ranges::find(colors, color) != colors.end(); }
};

inline constexpr BuildRules gridRules{
    .size = {9, 5, 9}, .colors = {Color::Red, Color::Blue, Color::Green, Color::Yellow, Color::Purple}};
inline constexpr BuildRules wallRules{
    .size = {3, 3, 3},
    .colors = {Color::Red, Color::Blue, Color::Green, Color::Yellow, Color::Orange},
    .largePieces = true};

/// The kinds of board that talk can be about. Readers and checks are written for a world, and any game may
/// use one. In a free world blocks may float. In files, `Grid` and `Walls` are called "speaker" and
/// "director", after their games.
enum class World : std::uint8_t { Grid, Walls, Free, None };

constexpr auto namesOf(World /*tag*/)
{
    return nameList("speaker", "director", "free", "none");
}

BoardSize sizeOf(World world);

/// The piece that a move is about, whether or not the move is possible.
Piece pieceNamedBy(const Move& move, const Board& board);

/// Returns the piece that the move would add or take away, or the reason why the move is illegal.
tl::expected<Piece, Refusal> checkMove(const Board& board, const Move& move, const BuildRules& rules);
/// Makes the move if it is legal, and otherwise leaves the board as it is.
tl::expected<Piece, Refusal> makeMove(Board& board, const Move& move, const BuildRules& rules);

/// Says why `assemble` refused a structure. `piece` is the index of the piece at fault.
struct StructureFault {
    std::size_t piece = 0;
    Refusal refusal = Refusal::OffBoard;
};
/// Builds a board from pieces given in any order. Fails if a piece breaks the rules or has no support.
tl::expected<Board, StructureFault> assemble(const std::vector<Piece>& pieces, const BuildRules& rules);

} // namespace tacit
