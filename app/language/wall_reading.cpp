#include "language/wall_reading.h"

#include <set>

namespace tacit {
namespace {

constexpr int middleOfWall = 1;
constexpr int endOfWall = wallSide - 1;

/// What a region says about a wall.
struct WallPlace {
    /// Named together: "left and middle".
    std::set<int> positions;
    std::optional<int> layer;
    /// "The corner", with no side.
    bool eitherEnd = false;
    bool each = false;

    bool allows(int position) const
    {
        return positions.empty() ? !eitherEnd || position != middleOfWall : positions.contains(position);
    }
};

WallPlace placeOf(const Region& region)
{
    WallPlace place;
    for (const RegionPart& part : region.parts) {
        const bool isLayer = part.area == Area::Layer || part.area == Area::Row;
        place.eitherEnd = place.eitherEnd || part.area == Area::Corner;
        place.each = place.each || part.each;
        if (part.ordinal && isLayer) {
            place.layer = part.ordinal;
        } else if (part.ordinal) {
            place.positions.insert(std::min(*part.ordinal, endOfWall));
        }
        for (const Side side : part.sides) {
            if (side == Side::Top || side == Side::Bottom) {
                place.layer = side == Side::Top ? endOfWall : 0;
            } else if (side == Side::Middle && isLayer && !place.layer) {
                place.layer = middleOfWall;
            } else if (side == Side::Middle) {
                place.positions.insert(middleOfWall);
            } else if (side == Side::Left || side == Side::Right) {
                place.positions.insert(side == Side::Left ? 0 : endOfWall);
            }
        }
    }
    return place;
}

struct Spot {
    int position = 0;
    int layer = 0;
    auto operator<=>(const Spot&) const = default;
};

class WallResolver {
public:
    WallResolver(Viewpoint speaker, Board board)
        : m_speaker(speaker), m_view(speaker), m_board(std::move(board))
    {
    }

    std::vector<WallStatement> resolve(const Meaning& meaning)
    {
        int sentence = -1;
        for (const Clause& clause : meaning.clauses) {
            if (std::exchange(sentence, clause.sentence) != clause.sentence) {
                m_layerInFocus.reset();
            }
            const auto anchorOwner = clause.relation ? clause.relation->anchorRegion.owner : std::nullopt;
            m_view.seat = clause.region.owner.value_or(anchorOwner.value_or(m_speaker.seat));
            resolveClause(clause);
        }
        return std::move(m_statements);
    }

private:
    /// Splits "two red blocks" and "a red block in each corner" into one statement a piece.
    void resolveClause(const Clause& clause)
    {
        const WallPlace place = placeOf(clause.region);
        m_layerInFocus = place.layer ? place.layer : m_layerInFocus;
        const bool spreads =
            place.each || (place.positions.size() > 1 && clause.what.size != PieceSize::Large &&
                           (clause.what.plural || !place.positions.contains(middleOfWall)));
        if (spreads) {
            for (int position = 0; position < wallSide; ++position) {
                if (place.allows(position)) {
                    addStatement(clause, {.positions = {position}, .layer = place.layer});
                }
            }
            return;
        }
        const int count = std::min(clause.what.count.value_or(1), wallSide * wallSide);
        for (int index = 0; index < count; ++index) {
            addStatement(clause, place);
        }
        if (!clause.what.count && (clause.what.plural || clause.what.shape != Shape::Block)) {
            m_statements.back().doubts.push_back({DoubtKind::NoCount, clause.what.words});
        }
    }

    void addStatement(const Clause& clause, const WallPlace& place)
    {
        WallStatement statement{
            .intent = clause.intent, .viewpoint = m_view, .before = m_board, .words = clause.words};
        const auto spots = spotsFor(clause, place);
        if (!spots) {
            statement.doubts.push_back({DoubtKind::NoReferent, clause.relation->words});
        } else if (clause.intent == Intent::Remove || clause.intent == Intent::BoardClaim) {
            findPieces(statement, clause, place, *spots);
        } else {
            proposePieces(statement, clause, place, *spots);
        }
        if (!statement.options.empty()) {
            m_lastMentioned = statement.options.front();
            if (statement.isRequest()) {
                // A request that cannot be carried out leaves the board as it is.
                makeMove(m_board, statement.moveFor(statement.options.front()), directorWorld);
            }
        }
        m_statements.push_back(std::move(statement));
    }

    std::vector<Piece> piecesMatching(const Description& description, const WallPlace& place) const
    {
        if (description.determiner == Determiner::Pronoun && m_lastMentioned) {
            return {*m_lastMentioned};
        }
        const WallPlace picked = placeOf({.parts = {{.sides = description.sides}}});
        const WallView wall(m_board, m_view);
        std::vector<Piece> pieces;
        for (const Piece& seen : wall.apparentPieces()) {
            const Piece real = *m_board.pieceAt(seen.first());
            const auto inPlace = [&](Cell cell) {
                const int position = *m_view.positionOf(cell.column());
                return place.allows(position) && picked.allows(position);
            };
            const bool onTop = !m_board.isFilled(seen.first().above());
            const bool inLayer =
                place.layer.value_or(seen.layer()) == seen.layer() &&
                (!picked.layer || picked.layer == seen.layer() || (picked.layer == endOfWall && onTop));
            if (description.color.value_or(seen.color()) == seen.color() && inLayer &&
                (!description.size || description.size == seen.size() || description.size == real.size()) &&
                std::ranges::any_of(seen.cells(), inPlace)) {
                pieces.push_back(real);
            }
        }
        return pieces;
    }

    void addSpotsBeside(const Piece& anchor, const Relation& relation, std::set<Spot>& spots) const
    {
        for (const Cell cell : anchor.cells()) {
            const auto position = m_view.positionOf(cell.column());
            if (!position) {
                continue;
            }
            if (relation.side == Side::Top || relation.side == Side::Bottom) {
                spots.insert({*position, cell.y + (relation.side == Side::Top ? 1 : -1)});
                continue;
            }
            for (const auto& [side, step] : {std::pair{Side::Left, -1}, std::pair{Side::Right, 1}}) {
                const int beside = *position + step * relation.distance;
                if (relation.side.value_or(side) == side && beside >= 0 && beside < wallSide &&
                    m_view.cell(beside, cell.y) != anchor.otherHalf(cell)) {
                    spots.insert({beside, cell.y});
                }
            }
        }
    }

    /// The cells that a relation allows; nothing if its anchor is not there.
    std::optional<std::set<Spot>> spotsBeside(const Relation& relation) const
    {
        const WallPlace anchorPlace = placeOf(relation.anchorRegion);
        const Description unsaid{.determiner = anchorPlace.positions.empty() ? Determiner::Pronoun
                                                                             : Determiner::Definite};
        auto anchors = piecesMatching(relation.anchor.value_or(unsaid), anchorPlace);
        // In "on the red piece in my middle layer", the layer may be the new piece's.
        const bool placeIsTarget = anchors.empty() && relation.anchor && !relation.anchorRegion.parts.empty();
        if (placeIsTarget) {
            anchors = piecesMatching(*relation.anchor, {});
        }
        std::set<Spot> spots;
        for (const Piece& anchor : anchors) {
            addSpotsBeside(anchor, relation, spots);
        }
        if (placeIsTarget) {
            std::erase_if(spots, [&](Spot spot) {
                return !anchorPlace.allows(spot.position) ||
                       anchorPlace.layer.value_or(spot.layer) != spot.layer;
            });
        }
        return anchors.empty() || (placeIsTarget && spots.empty()) ? std::nullopt : std::optional(spots);
    }

    std::optional<std::set<Spot>> spotsFor(const Clause& clause, WallPlace place) const
    {
        const auto& relation = clause.relation;
        // With nothing to be beside, "to the left" is the left stack.
        const bool unanchored = relation && !relation->anchor && relation->anchorRegion.parts.empty() &&
                                (!m_lastMentioned || !place.positions.empty());
        if (unanchored && (relation->side == Side::Left || relation->side == Side::Right)) {
            place.positions.insert(relation->side == Side::Left ? 0 : endOfWall);
        }
        std::optional<std::set<Spot>> spots = std::set<Spot>{};
        if (relation && !unanchored) {
            spots = spotsBeside(*relation);
        } else {
            for (int position = 0; position < wallSide; ++position) {
                addSpotsInStack(clause, position, *spots);
            }
        }
        if (spots) {
            std::erase_if(*spots, [&](Spot spot) {
                return !place.allows(spot.position) || place.layer.value_or(spot.layer) != spot.layer;
            });
        }
        return spots;
    }

    void addSpotsInStack(const Clause& clause, int position, std::set<Spot>& spots) const
    {
        if (clause.intent == Intent::Place) {
            spots.insert({position, m_layerInFocus.value_or(m_board.heightOf(m_view.column(position)))});
            return;
        }
        for (int layer = 0; layer < wallSide; ++layer) {
            if (clause.intent != Intent::Claim || m_layerInFocus.value_or(layer) == layer) {
                spots.insert({position, layer});
            }
        }
    }

    void findPieces(WallStatement& statement, const Clause& clause, const WallPlace& place,
                    const std::set<Spot>& spots) const
    {
        statement.options = piecesMatching(clause.what, place);
        std::erase_if(statement.options, [&](const Piece& piece) {
            return std::ranges::none_of(spots, [&](Spot spot) {
                return m_board.pieceAt(m_view.cell(spot.position, spot.layer)) == piece;
            });
        });
        if (statement.options.empty()) {
            statement.doubts.push_back({DoubtKind::NoReferent, clause.words});
        } else if (statement.isRequest()) {
            keepPossible(statement);
            if (statement.options.size() > 1) {
                statement.doubts.push_back({DoubtKind::Ambiguous, clause.words});
            }
        }
    }

    void proposePieces(WallStatement& statement, const Clause& clause, const WallPlace& place,
                       const std::set<Spot>& spots) const
    {
        const bool spans = place.positions.size() > 1;
        const bool large = clause.what.size == PieceSize::Large || spans;
        for (const Spot spot : spots) {
            for (const int other : {spot.position, spot.position - 1, spot.position + 1}) {
                if (other < 0 || other >= wallSide || large == (other == spot.position) ||
                    (spans && !place.allows(other))) {
                    continue;
                }
                const Piece shape(Color::Red, m_view.cell(spot.position, spot.layer),
                                  m_view.cell(other, spot.layer));
                if (std::ranges::find(statement.options, shape) == statement.options.end()) {
                    statement.options.push_back(shape);
                }
            }
        }
        if (statement.isRequest()) {
            keepPossible(statement);
            notePlaceDoubts(statement, clause, place, spots.size());
        }
        paint(statement, clause.what.color);
    }

    static void notePlaceDoubts(WallStatement& statement, const Clause& clause, const WallPlace& place,
                                std::size_t spots)
    {
        if (!clause.what.color) {
            statement.doubts.push_back({DoubtKind::NoColor, clause.what.words});
        }
        if (statement.options.empty()) {
            statement.doubts.push_back({DoubtKind::Impossible, clause.words});
        } else if (statement.options.size() > 1) {
            const bool vague = spots > 1 && (clause.relation || (place.eitherEnd && place.positions.empty()));
            const TextSpan placeWords = clause.relation ? clause.relation->words : clause.region.words;
            statement.doubts.push_back(vague ? Doubt{DoubtKind::Ambiguous, placeWords}
                                             : Doubt{DoubtKind::NoPlace, clause.words});
        }
    }

    static void paint(WallStatement& statement, std::optional<Color> named)
    {
        std::vector<Piece> painted;
        for (const Piece& shape : statement.options) {
            for (const Color color : allOf<Color>()) {
                if (named ? color == *named : directorWorld.allows(color)) {
                    painted.emplace_back(color, shape.first(), shape.last());
                }
            }
        }
        statement.options = std::move(painted);
    }

    /// The board settles a choice: options that cannot be carried out go, unless none can.
    void keepPossible(WallStatement& statement) const
    {
        const auto impossible = [&](const Piece& piece) {
            return !checkMove(m_board, statement.moveFor(piece), directorWorld);
        };
        if (!std::ranges::all_of(statement.options, impossible)) {
            std::erase_if(statement.options, impossible);
        }
    }

    Viewpoint m_speaker;
    Viewpoint m_view;
    Board m_board;
    std::optional<int> m_layerInFocus;
    std::optional<Piece> m_lastMentioned;
    std::vector<WallStatement> m_statements;
};

} // namespace

std::vector<WallStatement> readOnWall(const Meaning& meaning, Viewpoint speaker, const Board& board)
{
    return WallResolver(speaker, board).resolve(meaning);
}

} // namespace tacit
