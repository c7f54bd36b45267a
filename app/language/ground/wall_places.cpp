#include "language/ground/wall_places.h"

#include <functional>

namespace tacit::wall {
namespace {

bool allows(Lanes lanes, int lane)
{
    return lane >= 0 && lane < wallSide && (lanes.none() || lanes[static_cast<std::size_t>(lane)]);
}

/// The positions that a piece takes up along the wall.
Lanes lanesOf(const Piece& piece, Viewpoint view)
{
    Lanes lanes;
    for (const Cell cell : piece.cells()) {
        if (const auto position = view.positionOf(cell.column())) {
            lanes.set(static_cast<std::size_t>(*position));
        }
    }
    return lanes;
}

bool fits(const Thing& thing, const Piece& piece, Viewpoint view)
{
    // Half of a piece that turns the corner looks small.
    const bool looksSmall = lanesOf(piece, view).count() == 1;
    return thing.color.value_or(piece.color()) == piece.color() &&
           (!thing.size || thing.size == piece.size() || (thing.size == PieceSize::Small && looksSmall));
}

bool liesBy(const Piece& piece, const Tie& tie, const Piece& anchor, Viewpoint view)
{
    const Lanes own = lanesOf(piece, view);
    const Lanes other = lanesOf(anchor, view);
    const bool isLevel = piece.layer() == anchor.layer() && (own & other).none();
    const bool isLeft = isLevel && ((own << 1U) & other).any();
    const bool isRight = isLevel && ((own >> 1U) & other).any();
    switch (tie.bearing) {
    case Bearing::Above: {
        const Lanes neighbours = tie.half == Side::Left ? other << 1U : other >> 1U;
        const Lanes support = tie.half && other.count() > 1 ? other & ~neighbours : other;
        return piece.layer() == anchor.layer() + 1 && (own & support).any();
    }
    case Bearing::Below:
        return piece.layer() == anchor.layer() - 1 && (own & other).any();
    case Bearing::Level:
        return isLevel;
    case Bearing::Left:
        return isLeft;
    case Bearing::Right:
        return isRight;
    default:
        return isLeft || isRight;
    }
}

} // namespace

std::vector<Cell> cellsIn(const Spot& spot, Viewpoint view)
{
    std::vector<Cell> cells;
    for (int index = 0; index < wallSide * wallSide; ++index) {
        if (allows(spot.positions, index % wallSide) && allows(spot.layers, index / wallSide)) {
            cells.push_back(view.cell(index % wallSide, index / wallSide));
        }
    }
    return cells;
}

bool touches(const Piece& piece, const Spot& spot, Viewpoint view)
{
    const Lanes lanes = lanesOf(piece, view);
    return allows(spot.layers, piece.layer()) &&
           (spot.positions.none() ? lanes : lanes & spot.positions).any();
}

std::vector<Piece> piecesMatching(const Thing& thing, const Spot& spot, const Scope& scope)
{
    const auto matches = [&](const Piece& piece) {
        return fits(thing, piece, scope.view) && touches(piece, spot, scope.view) &&
               touches(piece, thing.spot, scope.view);
    };
    const auto& meant = thing.age == Age::Recent && scope.lastPlaced ? scope.lastPlaced : scope.focus;
    if ((thing.isPronoun() || thing.age == Age::Recent) && meant &&
        (matches(*meant) || (!thing.color && !spot.namesCells()))) {
        return {*meant};
    }
    if (thing.isPointedAt && !thing.isPlural && meant && matches(*meant) && scope.board.holds(*meant)) {
        return {*meant};
    }
    std::vector<Piece> pieces = scope.board.pieces();
    std::erase_if(pieces, std::not_fn(matches));
    if (thing.age == Age::Other && pieces.size() > 1) {
        std::erase(pieces, scope.focus);
    }
    // "On the left and middle" picks the piece that covers both.
    const auto spans = [&](const Piece& piece) { return lanesOf(piece, scope.view) == spot.positions; };
    if (spot.positions.count() > 1 && !spot.isChoice && !thing.isPlural &&
        std::ranges::any_of(pieces, spans)) {
        std::erase_if(pieces, std::not_fn(spans));
    }
    return pieces;
}

bool Mooring::admits(const Piece& piece, Viewpoint view) const
{
    const auto liesByAny = [&](const std::vector<Piece>& pieces, Bearing bearing) {
        const Tie wanted{.bearing = bearing, .half = tie.half};
        return std::ranges::any_of(pieces,
                                   [&](const Piece& anchor) { return liesBy(piece, wanted, anchor, view); });
    };
    if (tie.bearing == Bearing::Between) {
        const auto& others = tie.secondAnchor ? secondAnchors : anchors;
        return (liesByAny(anchors, Bearing::Left) && liesByAny(others, Bearing::Right)) ||
               (liesByAny(anchors, Bearing::Right) && liesByAny(others, Bearing::Left));
    }
    if (tie.bearing == Bearing::Above && tie.secondAnchor && piece.isLarge()) {
        return liesByAny(anchors, Bearing::Above) && liesByAny(secondAnchors, Bearing::Above);
    }
    if (tie.bearing == Bearing::Above && piece.isLarge() && tie.anchor.isPlural) {
        return std::ranges::count_if(
                   anchors, [&](const Piece& anchor) { return liesBy(piece, tie, anchor, view); }) > 1;
    }
    return liesByAny(anchors, tie.bearing);
}

Mooring moor(const Tie& tie, const Scope& scope)
{
    Mooring mooring{tie};
    Thing anchor = tie.anchor;
    const bool isUnsaid = anchor.isPronoun() && anchor.age != Age::Recent;
    if (isUnsaid &&
        (tie.bearing == Bearing::Between ||
         (anchor.words == TextSpan{} && tie.trailing.isOneCell() && tie.bearing != Bearing::Level))) {
        anchor.determiner = Determiner::Definite;
    }
    const bool trailsAnchor = !anchor.isPronoun() || anchor.words == TextSpan{};
    mooring.anchors = trailsAnchor ? piecesMatching(anchor, tie.trailing, scope) : std::vector<Piece>{};
    if (mooring.anchors.empty() || (anchor.isPronoun() && tie.trailing.namesCells())) {
        mooring.anchors = piecesMatching(anchor, {}, scope);
        mooring.target = tie.trailing;
        mooring.isGuess = trailsAnchor && tie.trailing.namesCells() && !mooring.anchors.empty();
    }
    if (mooring.anchors.empty()) {
        std::ranges::copy_if(scope.planned, std::back_inserter(mooring.anchors),
                             [&](const Piece& piece) { return fits(anchor, piece, scope.view); });
        mooring.isGuess = !mooring.anchors.empty();
    }
    mooring.isGuess = mooring.isGuess || tie.isGuess || tie.trailing.isGuess || anchor.spot.isGuess ||
                      (isUnsaid && !scope.focus);
    mooring.secondAnchors =
        tie.secondAnchor ? piecesMatching(*tie.secondAnchor, {}, scope) : std::vector<Piece>{};
    return mooring;
}

std::vector<Piece> shapesIn(const Spot& spot, std::optional<PieceSize> size, Viewpoint view)
{
    const bool spans = spot.positions.count() == 2 && spot.positions[1] && !spot.isChoice;
    std::vector<Piece> shapes;
    for (int position = 0; position < wallSide; ++position) {
        for (int layer = 0; layer < wallSide; ++layer) {
            const Cell cell = view.cell(position, layer);
            if (size != PieceSize::Large && (!spans || size)) {
                shapes.emplace_back(Color::Red, cell);
            }
            if (size != PieceSize::Small && position + 1 < wallSide &&
                (!spans || allows(spot.positions, position))) {
                shapes.emplace_back(Color::Red, cell, view.cell(position + 1, layer));
            }
        }
    }
    std::erase_if(shapes, [&](const Piece& shape) {
        return !touches(shape, spot, view) ||
               (spans && shape.isLarge() && lanesOf(shape, view) != spot.positions);
    });
    return shapes;
}

} // namespace tacit::wall
