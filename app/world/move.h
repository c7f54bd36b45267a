#pragma once

#include "world/board.h"

#include <tl/expected.hpp>

namespace tacit {

enum class MoveKind : std::uint8_t { Place, Remove };
constexpr auto namesOf(MoveKind /*tag*/)
{
    return nameList("place", "remove");
}

/// A move as it was named, which may be impossible. A removal ignores color and size.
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
    bool hiddenSpans = true;

    bool allows(Color color) const { return std::ranges::find(colors, color) != colors.end(); }
};

inline constexpr BuildRules gridWorld{
    .size = {9, 5, 9}, .colors = {Color::Red, Color::Blue, Color::Green, Color::Yellow, Color::Purple}};
inline constexpr BuildRules wallWorld{
    .size = {3, 3, 3},
    .colors = {Color::Red, Color::Blue, Color::Green, Color::Yellow, Color::Orange},
    .largePieces = true};

/// The kinds of board that talk can be about. Readers and checks are written for a world, and any game may
/// use one. In a free world blocks may float. Files name the first two after the games that they came with.
enum class World : std::uint8_t { Grid, Walls, Free, None };

constexpr auto namesOf(World /*tag*/)
{
    return nameList("speaker", "director", "free", "none");
}

BoardSize sizeOf(World world);

/// The piece that a move is about, whether or not the move is possible.
Piece pieceNamedBy(const Move& move, const Board& board);

/// The piece that the move would add or take away.
tl::expected<Piece, Refusal> checkMove(const Board& board, const Move& move, const BuildRules& rules);
/// Makes the move if it is legal, and otherwise leaves the board as it is.
tl::expected<Piece, Refusal> makeMove(Board& board, const Move& move, const BuildRules& rules);

struct StructureFault {
    std::size_t piece = 0;
    Refusal refusal = Refusal::OffBoard;
};
/// A whole structure, given in any order, as a board that could stand.
tl::expected<Board, StructureFault> assemble(const std::vector<Piece>& pieces, const BuildRules& rules);

} // namespace tacit
