#include "language/wall_places.h"

#include <utility>

namespace tacit::wall {
namespace {

constexpr int middleOfWall = 1;
constexpr int endOfWall = wallSide - 1;

void addPart(Place& place, const RegionPart& part, bool large)
{
    const bool isLayer = part.area == Area::Layer || part.area == Area::Row;
    const auto count = [&](Side side) { return std::ranges::count(part.sides, side); };
    const bool hasLayerWord = count(Side::Top) + count(Side::Bottom) > 0 || place.layer;
    bool middleIsLayer = isLayer ? !part.ordinal && count(Side::Top) + count(Side::Bottom) == 0
                                 : !large && !part.listed && !hasLayerWord && part.sides.size() > 1;
    if (part.ordinal && isLayer) {
        place.layer = part.ordinal;
    } else if (part.ordinal) {
        place.positions.insert(std::min(*part.ordinal, endOfWall));
    }
    for (const Side side : part.sides) {
        if (side == Side::Top || side == Side::Bottom) {
            place.layer = side == Side::Top ? endOfWall : 0;
        } else if (side == Side::Middle && std::exchange(middleIsLayer, false)) {
            place.layer = middleOfWall;
        } else if (side == Side::Middle) {
            place.positions.insert(middleOfWall);
        } else if (side == Side::Left || side == Side::Right) {
            place.positions.insert(side == Side::Left ? 0 : endOfWall);
        }
    }
    place.eitherEnd = place.eitherEnd || part.area == Area::Corner || (part.area == Area::Edge && part.each);
    place.each = place.each || part.each;
}

void addSpotsBeside(const Piece& anchor, const Relation& relation, const Scope& scope, std::set<Spot>& spots)
{
    const bool ofStack = !relation.anchor || relation.anchor->shape == Shape::Stack;
    for (const Cell cell : anchor.cells()) {
        const auto position = scope.view.positionOf(cell.column());
        if (!position) {
            continue;
        }
        if (relation.side == Side::Top || relation.link == Link::Onto) {
            spots.insert({*position, ofStack && relation.hasAnchor() ? scope.board.heightOf(cell.column())
                                                                     : cell.y + 1});
        } else if (relation.side == Side::Bottom) {
            spots.insert({*position, cell.y - 1});
        }
        for (const auto& [side, step] : {std::pair{Side::Left, -1}, std::pair{Side::Right, 1}}) {
            const int beside = *position + step * relation.distance;
            if (relation.link != Link::Onto && relation.side.value_or(side) == side && beside >= 0 &&
                beside < wallSide && scope.view.cell(beside, cell.y) != anchor.otherHalf(cell) &&
                (relation.link != Link::Between || beside == middleOfWall)) {
                spots.insert({beside, ofStack && relation.hasAnchor()
                                          ? scope.board.heightOf(scope.view.column(beside))
                                          : cell.y});
            }
        }
    }
}

} // namespace

Place placeOf(const Region& region, bool large)
{
    Place place;
    for (const RegionPart& part : region.parts) {
        addPart(place, part, large);
    }
    const auto inward = [](const RegionPart& part) {
        return part.sides == std::vector{Side::Middle} && part.area != Area::Layer && part.area != Area::Row;
    };
    place.hidden =
        region.names(Area::Board) && place.positions.size() == 1 && std::ranges::any_of(region.parts, inward);
    return place;
}

std::vector<Piece> piecesMatching(const Description& description, const Place& place, const Scope& scope)
{
    const auto& last = scope.lastMentioned;
    if (last && (!description.namesPieces() ||
                 (description.age == Age::Recent && description.allows(last->color()) && place.isOpen()))) {
        return {*last};
    }
    const Place picked = placeOf({.parts = {{.sides = description.sides}}});
    const auto fits = [&](const Piece& seen, const Piece& real) {
        const bool rightHeight = description.shape != Shape::Stack || description.count.value_or(0) == 0 ||
                                 scope.board.heightOf(seen.first().column()) == description.count;
        return description.allows(real.color()) && rightHeight &&
               (!description.size || description.size == seen.size() || description.size == real.size());
    };
    std::vector<Piece> pieces;
    for (const Piece& seen : WallView(scope.board, scope.view).apparentPieces()) {
        const Piece real = *scope.board.pieceAt(seen.first());
        const auto inPlace = [&](Cell cell) {
            const int position = *scope.view.positionOf(cell.column());
            // The top of a stack is its top piece, in whatever layer.
            const bool onTop = !scope.board.isFilled(cell.above());
            return std::ranges::all_of(std::array{&place, &picked}, [&](const Place* named) {
                return named->allows(position, cell.y) ||
                       (named->allows(position) && named->layer == endOfWall && onTop);
            });
        };
        if (fits(seen, real) && std::ranges::any_of(seen.cells(), inPlace)) {
            pieces.push_back(real);
        }
    }
    if (pieces.empty() && place.isOpen() && picked.isOpen() && description.color && !description.count) {
        std::ranges::copy_if(scope.board.pieces(), std::back_inserter(pieces),
                             [&](const Piece& piece) { return fits(piece, piece); });
    }
    return pieces;
}

std::optional<std::set<Spot>> spotsBeside(const Relation& relation, const Scope& scope)
{
    const Place anchorPlace = placeOf(relation.anchorRegion);
    const Description unsaid{.hasNoun = !anchorPlace.isOpen()};
    auto anchors = piecesMatching(relation.anchor.value_or(unsaid), anchorPlace, scope);
    // In "on the red piece in my middle layer", the place may be the new piece's.
    const bool placeIsTarget = anchors.empty() && relation.anchor && !anchorPlace.isOpen();
    if (placeIsTarget) {
        anchors = piecesMatching(*relation.anchor, {}, scope);
    }
    std::set<Spot> spots;
    for (const Piece& anchor : anchors) {
        addSpotsBeside(anchor, relation, scope, spots);
    }
    if (placeIsTarget) {
        std::erase_if(spots, [&](Spot spot) { return !anchorPlace.allows(spot.position, spot.layer); });
    }
    return anchors.empty() || (placeIsTarget && spots.empty()) ? std::nullopt : std::optional(spots);
}

} // namespace tacit::wall
