#include "world/move.h"

#include "world/wall.h"

namespace tacit {
namespace {

using Checked = tl::expected<Piece, Refusal>;

Checked refuse(Refusal refusal)
{
    return tl::make_unexpected(refusal);
}

std::optional<Column> partnerOf(const Piece& piece)
{
    return piece.isLarge() ? std::optional(piece.last().column()) : std::nullopt;
}

Checked checkPlacement(const Board& board, const Move& move, const BuildRules& rules)
{
    const int height = board.heightOf(move.cell.column());
    if (!rules.allows(move.color)) {
        return refuse(Refusal::WrongColor);
    }
    if (height == board.size().height) {
        return refuse(Refusal::StackFull);
    }
    if (move.cell.y != height) {
        return refuse(Refusal::WrongLayer);
    }
    if (move.size == PieceSize::Small) {
        return namedPiece(move);
    }
    if (!rules.largePieces) {
        return refuse(Refusal::WrongSize);
    }
    if (!move.partner) {
        return refuse(Refusal::MissingPartner);
    }
    if (!board.contains(*move.partner)) {
        return refuse(Refusal::OffBoard);
    }
    if (!areNeighbours(move.cell.column(), *move.partner)) {
        return refuse(Refusal::WrongPartner);
    }
    if (!rules.hiddenSpans && touchesHiddenCell(namedPiece(move))) {
        return refuse(Refusal::HiddenSpan);
    }
    if (board.heightOf(*move.partner) != height) {
        return refuse(Refusal::UnevenStacks);
    }
    return namedPiece(move);
}

Checked checkRemoval(const Board& board, const Move& move)
{
    const int height = board.heightOf(move.cell.column());
    if (height == 0) {
        return refuse(Refusal::StackEmpty);
    }
    if (move.cell.y != height - 1) {
        return refuse(Refusal::WrongLayer);
    }
    const Piece piece = *board.pieceAt(move.cell);
    if (!piece.isLarge()) {
        return piece;
    }
    if (!move.partner) {
        return refuse(Refusal::MissingPartner);
    }
    if (*move.partner != piece.otherHalf(move.cell).column()) {
        return refuse(Refusal::WrongPartner);
    }
    if (board.heightOf(*move.partner) != height) {
        return refuse(Refusal::PartnerCovered);
    }
    return piece;
}

std::optional<Refusal> whyNoRoom(const Board& board, const Piece& piece, const BuildRules& rules)
{
    if (!rules.allows(piece.color())) {
        return Refusal::WrongColor;
    }
    if (piece.size() == PieceSize::Large && !rules.largePieces) {
        return Refusal::WrongSize;
    }
    if (!board.contains(piece.first()) || !board.contains(piece.last())) {
        return Refusal::OffBoard;
    }
    if (board.isFilled(piece.first()) || board.isFilled(piece.last())) {
        return Refusal::Overlap;
    }
    return board.hasRoomFor(piece) ? std::nullopt : std::optional(Refusal::WrongPartner);
}

} // namespace

Move placing(const Piece& piece)
{
    return {MoveKind::Place, piece.first(), partnerOf(piece), piece.color(), piece.size()};
}

Move removing(const Piece& piece)
{
    return {MoveKind::Remove, piece.first(), partnerOf(piece)};
}

Piece namedPiece(const Move& placement)
{
    if (placement.size == PieceSize::Large && placement.partner) {
        return {placement.color, placement.cell, cellAt(*placement.partner, placement.cell.y)};
    }
    return {placement.color, placement.cell};
}

std::string_view explain(Refusal refusal)
{
    switch (refusal) {
    case Refusal::OffBoard:
        return "a piece would lie off the board's squares";
    case Refusal::WrongColor:
        return "this game has no pieces of that color";
    case Refusal::StackFull:
        return "the stack is full";
    case Refusal::StackEmpty:
        return "the stack is empty";
    case Refusal::WrongLayer:
        return "the layer is not at the top of its stack";
    case Refusal::MissingPartner:
        return "a large piece needs its second cell named";
    case Refusal::WrongPartner:
        return "the two cells are not the halves of one large piece";
    case Refusal::UnevenStacks:
        return "a large piece needs two stacks of equal height";
    case Refusal::PartnerCovered:
        return "the other half of the piece is covered";
    case Refusal::HiddenSpan:
        return "a large piece may not touch a hidden cell";
    case Refusal::Overlap:
        return "two pieces share a cell";
    case Refusal::Floating:
        return "a piece has nothing under it";
    case Refusal::WrongSize:
        return "this game has no large pieces";
    }
    return {};
}

tl::expected<Piece, Refusal> checkMove(const Board& board, const Move& move, const BuildRules& rules)
{
    if (!board.contains(move.cell.column())) {
        return refuse(Refusal::OffBoard);
    }
    return move.kind == MoveKind::Place ? checkPlacement(board, move, rules) : checkRemoval(board, move);
}

tl::expected<Piece, Refusal> makeMove(Board& board, const Move& move, const BuildRules& rules)
{
    auto piece = checkMove(board, move, rules);
    if (piece && move.kind == MoveKind::Place) {
        board.add(*piece);
    } else if (piece) {
        board.remove(*piece);
    }
    return piece;
}

tl::expected<Board, StructureFault> assemble(const std::vector<Piece>& pieces, const BuildRules& rules)
{
    Board board(rules.size);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        // Structures are sets: naming a piece twice is naming it once.
        if (board.holds(pieces[index])) {
            continue;
        }
        if (const auto refusal = whyNoRoom(board, pieces[index], rules)) {
            return tl::make_unexpected(StructureFault{index, *refusal});
        }
        board.add(pieces[index]);
    }
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (!board.supports(pieces[index])) {
            return tl::make_unexpected(StructureFault{index, Refusal::Floating});
        }
    }
    return board;
}

BoardSize sizeOf(World world)
{
    constexpr std::array<BoardSize, 4> sizes{gridRules.size, wallRules.size, {11, 9, 11}, {}};
    return sizes.at(static_cast<std::size_t>(world));
}

Piece pieceNamedBy(const Move& move, const Board& board)
{
    const auto there = board.pieceAt(move.cell);
    return move.kind == MoveKind::Remove && there ? *there : namedPiece(move);
}

} // namespace tacit
