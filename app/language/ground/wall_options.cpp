// Finds the pieces that one clause of a Director could mean.
#include "language/ground/wall_reading.h"

#include <functional>

namespace tacit::wall {
namespace {

constexpr Column centreOfBoard{1, 1};

/// Keeps the pieces that pass, unless none does. Returns whether any did.
template <class Test>
bool prefer(std::vector<Piece>& pieces, const Test& passes)
{
    const bool any = std::ranges::any_of(pieces, passes);
    if (any) {
        std::erase_if(pieces, std::not_fn(passes));
    }
    return any;
}

/// A clause's place with its anchors found.
struct Place {
    Spot spot;
    std::vector<Mooring> moorings;
    bool lacksAnchor = false;
};

Place placeOf(const Clause& clause, const Scope& scope, WallStatement& statement)
{
    Place place{clause.spot};
    for (const Tie& tie : clause.ties) {
        // In "on the long red, on its left half", "its" is the long red's.
        const bool followsAnchor =
            tie.anchor.isPronoun() && !place.moorings.empty() && place.moorings.back().anchors.size() == 1;
        Mooring mooring = followsAnchor
                              ? moor(tie, {scope.view, scope.board, place.moorings.back().anchors.front()})
                              : moor(tie, scope);
        const bool isUnsaid = tie.anchor.words == TextSpan{};
        if (place.spot.agreesWith(mooring.target)) {
            place.spot.narrow(mooring.target);
        }
        // In "on the left, on top", and with nothing yet spoken of, "on top" is on the stack.
        if (isUnsaid && tie.bearing == Bearing::Above && !tie.trailing.isOneCell() &&
            (!scope.focus || place.spot.positions.any() || !scope.board.holds(*scope.focus))) {
            place.spot.isOnStack = true;
            statement.certain = statement.certain && place.spot.isOneCell() && !place.spot.layers[0];
            continue;
        }
        statement.certain = statement.certain && !mooring.isGuess;
        place.spot.isOutside = place.spot.isOutside || tie.bearing == Bearing::Behind;
        if (mooring.anchors.empty() && tie.bearing != Bearing::Behind) {
            const auto pieces = scope.board.pieces();
            const bool isElsewhere = std::ranges::count(pieces, tie.anchor.color, &Piece::color) > 0;
            statement.doubts.push_back({DoubtKind::NoReferent, tie.words, tie.anchor.color && !isElsewhere});
            place.lacksAnchor = true;
        } else if (tie.bearing != Bearing::Behind) {
            place.moorings.push_back(std::move(mooring));
        }
    }
    if (place.spot.isOpposite && place.spot.isChoice && scope.focus) {
        place.spot.positions =
            Lanes().set(touches(*scope.focus, {.positions = 1}, scope.view) ? wallSide - 1 : 0);
        place.spot.isChoice = false;
    }
    statement.certain = statement.certain && !place.spot.isGuess && !place.spot.isOpposite;
    return place;
}

/// Keeps the pieces that lie as each tie says. Returns false if some tie fits none of the pieces.
bool applyMoorings(std::vector<Piece>& pieces, const Place& place, Viewpoint view)
{
    bool agrees = true;
    for (const Mooring& mooring : place.moorings) {
        agrees = prefer(pieces, [&](const Piece& piece) { return mooring.admits(piece, view); }) && agrees;
    }
    return agrees;
}

std::vector<Color> colorsFor(const Clause& clause, const Scope& scope)
{
    if (clause.thing->color) {
        return {*clause.thing->color};
    }
    std::vector colors(wallRules.colors.begin(), wallRules.colors.end());
    if (scope.focus) {
        std::ranges::stable_partition(colors, [&](Color color) { return color == scope.focus->color(); });
        colors.resize(
            clause.repeats || clause.thing->hasSameColor || clause.thing->isAnother ? 1 : colors.size());
    }
    return colors;
}

std::vector<Piece> painted(const std::vector<Piece>& shapes, const std::vector<Color>& colors)
{
    std::vector<Piece> pieces;
    pieces.reserve(shapes.size() * colors.size());
    for (const Color color : colors) {
        for (const Piece& shape : shapes) {
            pieces.emplace_back(color, shape.first(), shape.last());
        }
    }
    return pieces;
}

/// A Director who names one cell and no size means a small piece.
std::optional<PieceSize> sizeFor(const Clause& clause, const Spot& spot, const Scope& scope)
{
    const Thing& thing = *clause.thing;
    const bool spans = spot.positions.count() == 2 && spot.positions[1] && !spot.isChoice;
    const bool bridges = std::ranges::any_of(clause.ties, [](const Tie& tie) {
        return tie.bearing == Bearing::Above && (tie.anchor.count == 2 || tie.secondAnchor);
    });
    if (thing.size || spans || bridges) {
        return thing.size.value_or(PieceSize::Large);
    }
    return scope.focus && (clause.repeats || (thing.isAnother && !thing.color)) ? scope.focus->size()
                                                                                : PieceSize::Small;
}

/// Narrows the shapes to what the talk so far suggests, as far as the board allows.
void applyTopic(std::vector<Piece>& shapes, const Clause& clause, const Place& place, const Scope& scope,
                WallStatement& statement)
{
    const auto isLegal = [&](const Piece& shape) {
        return checkMove(scope.board, placing(shape), wallRules).has_value();
    };
    const auto isIn = [&](const Spot& spot) {
        return [&scope, spot](const Piece& shape) { return touches(shape, spot, scope.view); };
    };
    const bool isOpen = place.spot.positions.none() && place.moorings.empty();
    const Spot& topic = clause.topic;
    if (isOpen && topic.positions.any() && (place.spot.isThere || topic.agreesWith(place.spot))) {
        std::vector<Piece> near = shapes;
        prefer(near, isIn({.positions = topic.positions}));
        if (place.spot.isThere || std::ranges::any_of(near, isLegal)) {
            shapes = near;
            prefer(shapes, isIn(topic));
            statement.certain = statement.certain && place.spot.isThere && !topic.isGuess;
            if (place.spot.isThere && topic.isOneCell()) {
                return;
            }
        }
    }
    if (place.spot.layers.any() || !place.moorings.empty()) {
        return;
    }
    if (topic.layers.any() && !place.spot.isOnStack) {
        const bool isThere = prefer(shapes, [&](const Piece& shape) {
            return isIn({.layers = topic.layers})(shape) && isLegal(shape);
        });
        statement.certain = statement.certain && isThere;
    }
    // With no layer named, a piece goes on the next free one.
    const bool hasRoom = prefer(shapes, isLegal) || prefer(shapes, [&](const Piece& shape) {
                             return shape.layer() == std::max(scope.board.heightOf(shape.first().column()),
                                                              scope.board.heightOf(shape.last().column()));
                         });
    statement.certain = statement.certain && hasRoom;
}

void notePlaceDoubt(const std::vector<Piece>& shapes, const Clause& clause, const Place& place,
                    WallStatement& statement)
{
    const bool overlap = shapes.size() == 2 && shapes[0].isLarge() && shapes[0].layer() == shapes[1].layer();
    const bool isVague =
        place.spot.isChoice || (!place.moorings.empty() && place.spot.positions.none() && !overlap);
    const TextSpan words =
        place.spot.isChoice || place.moorings.empty() ? place.spot.words : place.moorings.front().tie.words;
    Doubt doubt{isVague ? DoubtKind::Ambiguous : DoubtKind::NoPlace, isVague ? words : clause.words,
                (!clause.topic.namesCells() || clause.topic.words == clause.spot.words) &&
                    (isVague || !clause.thing->isDefinite())};
    for (const Piece& shape : shapes) {
        doubt.cells.push_back(shape.first());
    }
    statement.doubts.push_back(std::move(doubt));
}

/// "Beside the red" with two reds may be a fault even where only one of them has room beside it.
void noteTwinAnchors(const Place& place, const Scope& scope, WallStatement& statement)
{
    for (const Mooring& mooring : place.moorings) {
        const auto isInPlay = [&](const Piece& anchor) {
            return mooring.tie.bearing != Bearing::Above || !scope.board.isFilled(anchor.first().above());
        };
        const bool isOne = !mooring.tie.anchor.isPlural && !mooring.tie.secondAnchor &&
                           mooring.tie.bearing != Bearing::Between;
        if (isOne && place.moorings.size() == 1 && place.spot.layers.none() &&
            std::ranges::count_if(mooring.anchors, isInPlay) > 1) {
            statement.doubts.push_back({DoubtKind::Ambiguous, mooring.tie.words, false});
        }
    }
}

std::vector<Piece> shapesOutside(const Place& place, const Scope& scope)
{
    int layer = std::min(scope.board.heightOf(centreOfBoard), wallSide - 1);
    for (int named = 0; named < wallSide; ++named) {
        layer = place.spot.layers[static_cast<std::size_t>(named)] ? named : layer;
    }
    return {{Color::Red, cellAt(centreOfBoard, layer)}};
}

} // namespace

void proposePlacement(const Clause& clause, const Scope& scope, WallStatement& statement)
{
    const Place place = placeOf(clause, scope, statement);
    if (place.lacksAnchor && place.spot.positions.none()) {
        return;
    }
    const auto isLegal = [&](const Piece& shape) {
        return checkMove(scope.board, placing(shape), wallRules).has_value();
    };
    std::vector<Piece> shapes = place.spot.isOutside
                                    ? shapesOutside(place, scope)
                                    : shapesIn(place.spot, sizeFor(clause, place.spot, scope), scope.view);
    if (!place.spot.isOutside) {
        if (!applyMoorings(shapes, place, scope.view)) {
            statement.certain = false;
            statement.doubts.push_back({DoubtKind::NoReferent, place.moorings.front().tie.words, false});
        }
        applyTopic(shapes, clause, place, scope, statement);
    }
    const bool isPossible = prefer(shapes, isLegal);
    // A long piece "on the long green" lies on all of it.
    prefer(shapes, [&](const Piece& shape) {
        return !place.moorings.empty() && shape.isLarge() && !place.moorings.front().tie.half &&
               std::ranges::any_of(place.moorings.front().anchors, [&](const Piece& anchor) {
                   return anchor.first().above() == shape.first() && anchor.last().above() == shape.last();
               });
    });
    const std::vector<Color> colors = colorsFor(clause, scope);
    if (colors.size() > 1) {
        statement.doubts.push_back({DoubtKind::NoColor, clause.thing->words,
                                    !clause.thing->hasSameColor && !clause.repeats &&
                                        !clause.thing->isDefinite() && !clause.thing->isAnother &&
                                        (clause.thing->size || (!clause.isBare && clause.thing->hasNoun))});
    }
    const bool isLikeTheLast = scope.focus == scope.lastPlaced && clause.ties.empty();
    statement.certain =
        statement.certain && (clause.thing->color || colors.size() > 1 || isLikeTheLast) && !shapes.empty();
    // If none of the named places is possible, the fault is that the request is impossible, not that it is
    // vague.
    if (shapes.size() > 1 && (isPossible || !clause.namesPlace())) {
        notePlaceDoubt(shapes, clause, place, statement);
    }
    if (shapes.size() == 1 && place.spot.positions.none()) {
        noteTwinAnchors(place, scope, statement);
    }
    statement.options = painted(shapes, colors);
}

void proposeDescribed(const Clause& clause, const Scope& scope, WallStatement& statement)
{
    Place place = placeOf(clause, scope, statement);
    if (place.lacksAnchor) {
        // The anchor may be a piece of the goal.
        statement.doubts.clear();
        statement.certain = false;
    }
    if (place.spot.isThere && !place.spot.namesCells()) {
        place.spot.narrow(clause.topic);
        statement.certain = false;
    }
    std::vector<Piece> shapes = place.spot.isOutside ? shapesOutside(place, scope)
                                                     : shapesIn(place.spot, clause.thing->size, scope.view);
    statement.certain = applyMoorings(shapes, place, scope.view) && statement.certain;
    std::ranges::stable_sort(shapes, {}, [&](const Piece& shape) {
        return std::tuple(
            !touches(shape, clause.topic, scope.view),
            !scope.board.holds({clause.thing->color.value_or(Color::Red), shape.first(), shape.last()}),
            shape.isLarge(), !checkMove(scope.board, placing(shape), wallRules));
    });
    const std::vector all(wallRules.colors.begin(), wallRules.colors.end());
    statement.options = painted(shapes, clause.thing->color ? std::vector{*clause.thing->color} : all);
    if (!clause.thing->color) {
        statement.doubts.push_back({DoubtKind::NoColor, clause.thing->words, false});
    }
}

void findStanding(const Clause& clause, const Scope& scope, WallStatement& statement)
{
    const Thing thing = clause.thing.value_or(Thing{});
    Place place = placeOf(clause, scope, statement);
    std::vector<Piece>& pieces = statement.options;
    pieces = piecesMatching(thing, place.spot, scope);
    if (pieces.empty() && place.spot.layers == Lanes().set(wallSide - 1)) {
        // The top of a stack is its top piece, in whatever layer.
        pieces = piecesMatching(thing, {.positions = place.spot.positions}, scope);
        std::erase_if(pieces,
                      [&](const Piece& piece) { return scope.board.isFilled(piece.first().above()); });
        statement.certain = statement.certain && pieces.empty();
    }
    if (pieces.empty() && !place.spot.namesCells() && thing.color) {
        std::ranges::copy_if(scope.board.pieces(), std::back_inserter(pieces), [&](const Piece& piece) {
            return piece.color() == thing.color && thing.size.value_or(piece.size()) == piece.size();
        });
    }
    if (pieces.empty()) {
        statement.doubts.push_back(
            {DoubtKind::NoReferent, clause.words, thing.color || place.spot.isOneCell()});
        return;
    }
    statement.certain = applyMoorings(pieces, place, scope.view) && statement.certain;
    if (!statement.isRequest() && statement.act != Act::CallWrong) {
        return;
    }
    const std::vector<Piece> fitting = pieces;
    if (pieces.size() > 1 && clause.topic.namesCells()) {
        prefer(pieces, [&](const Piece& piece) { return touches(piece, clause.topic, scope.view); });
    }
    prefer(pieces, [&](const Piece& piece) {
        return checkMove(scope.board, removing(piece), wallRules).has_value();
    });
    statement.certain = statement.certain && (pieces.size() == fitting.size() || pieces.size() > 1) &&
                        (!thing.isPronoun() || thing.color);
    if (pieces.size() > 1 && !thing.isPlural) {
        Doubt doubt{thing.color || clause.namesPlace() ? DoubtKind::Ambiguous : DoubtKind::NoPlace,
                    clause.words, !thing.age};
        std::ranges::transform(pieces, std::back_inserter(doubt.cells), &Piece::first);
        statement.doubts.push_back(std::move(doubt));
    }
}

} // namespace tacit::wall
