#include "language/wall_reading.h"

#include "language/wall_places.h"

#include <map>

namespace tacit {
namespace {

using wall::Place;
using wall::Spot;

constexpr Column centreOfBoard{1, 1};

bool shareAColumn(const Piece& a, const Piece& b)
{
    return std::ranges::any_of(a.cells(), [&](Cell cell) {
        return cell.column() == b.first().column() || cell.column() == b.last().column();
    });
}

/// "On top of my left stack" and, with nothing to be beside, "to the left", are regions after all.
Clause withRegionsMerged(Clause clause, bool hasAntecedent)
{
    if (!clause.relation) {
        return clause;
    }
    const Relation relation = *clause.relation;
    if (relation.side == Side::Back) {
        // Behind the wall lies the middle of the board.
        clause.region.parts.insert(clause.region.parts.begin(),
                                   {{Area::Spot, {Side::Middle}}, {Area::Board}});
        clause.relation.reset();
    } else if (!relation.anchor && relation.side == Side::Top && !relation.anchorRegion.parts.empty() &&
               !wall::placeOf(relation.anchorRegion).layer) {
        clause.region.parts.insert(clause.region.parts.end(), relation.anchorRegion.parts.begin(),
                                   relation.anchorRegion.parts.end());
        clause.relation.reset();
    } else if (!relation.hasAnchor() && relation.link == Link::Toward &&
               (!hasAntecedent || !wall::placeOf(clause.region).positions.empty())) {
        RegionPart part{.sides = relation.moreSides, .listed = true};
        if (relation.side == Side::Left || relation.side == Side::Right) {
            part.sides.push_back(*relation.side);
        }
        clause.region.parts.push_back(part);
        clause.relation.reset();
    }
    clause.region.owner = clause.region.owner ? clause.region.owner : relation.anchorRegion.owner;
    clause.region.words = joined(clause.region.words, relation.words);
    return clause;
}

/// "Red, green and blue from left to right" gives each its stack.
std::vector<Clause> withListsPlaced(std::vector<Clause> clauses)
{
    const auto lacksStack = [](const Clause& clause) {
        return !clause.relation && wall::placeOf(clause.region).positions.empty() &&
               clause.what.size != PieceSize::Large;
    };
    for (std::size_t first = 0; first + wallSide <= clauses.size(); ++first) {
        const auto list = std::span(clauses).subspan(first, wallSide);
        if (std::ranges::all_of(list, lacksStack) &&
            (list.front().heading == Side::Right || list.back().heading == Side::Right)) {
            for (int position = 0; position < wallSide; ++position) {
                list[position].region.parts.push_back({.ordinal = position});
            }
        }
    }
    return clauses;
}

class WallResolver {
public:
    WallResolver(Viewpoint speaker, const Board& board)
        : m_speaker(speaker), m_start(board), m_scope{speaker, board}
    {
    }

    WallReading resolve(const Meaning& meaning)
    {
        int sentence = -1;
        for (const Clause& said : withListsPlaced(meaning.clauses)) {
            if (std::exchange(sentence, said.sentence) != said.sentence) {
                m_layerInFocus.reset();
                m_sentenceBegins = m_statements.size();
            }
            const Clause clause = withRegionsMerged(said, m_scope.lastMentioned.has_value());
            m_scope.view.seat = clause.region.owner.value_or(m_speaker.seat);
            resolveClause(clause);
        }
        return {std::move(m_statements), std::move(m_repetitions)};
    }

private:
    /// Splits "two red blocks" and "a red block in each corner" into one statement a piece.
    void resolveClause(const Clause& clause)
    {
        const Description& what = clause.what;
        const bool large = what.size == PieceSize::Large;
        const Place place = wall::placeOf(clause.region, large);
        m_layerInFocus = place.layer ? place.layer : m_layerInFocus;
        const bool isBare = !what.namesPieces() && !clause.namesPlace() &&
                            (clause.intent != Intent::Remove || !m_scope.lastMentioned);
        if (clause.intent == Intent::EmptyClaim) {
            addEmptyClaim(clause, place);
            return;
        }
        if (clause.intent == Intent::Mention || isBare || restates(clause, place)) {
            return;
        }
        const bool bothSides = clause.relation && clause.relation->link == Link::BothSides;
        const bool spreads =
            (place.each && !large) || bothSides ||
            (place.positions.size() > 1 && !large && (what.plural || !place.positions.contains(1)));
        const std::size_t before = m_statements.size();
        for (int position = 0; spreads && position < wallSide; ++position) {
            if (place.allows(position) && (!bothSides || position != 1)) {
                addStatement(clause, {.positions = {position}, .layer = place.layer});
            }
        }
        const bool ofBoard = clause.intent == Intent::Remove || clause.intent == Intent::BoardClaim;
        const int present =
            ofBoard && what.plural ? static_cast<int>(wall::piecesMatching(what, place, m_scope).size()) : 0;
        const int count = clause.intent == Intent::Claim || clause.intent == Intent::BoardClaim
                              ? 1
                              : std::clamp(what.count.value_or(std::max(present, 1)), 1, wallSide * wallSide);
        for (int index = 0; !spreads && index < count; ++index) {
            addStatement(clause, place);
        }
        if (m_statements.size() == before || spreads) {
            return;
        }
        if (clause.intent == Intent::BoardClaim && what.count > present && what.plural) {
            m_statements.back().doubts = {{DoubtKind::NoReferent, clause.words}};
        } else if (what.needsCount() && !ofBoard && place.positions.size() < 2 && !large) {
            m_statements.back().doubts.push_back({DoubtKind::NoCount, what.words, !clause.hasUnreadWords});
        }
    }

    /// Saying a need and then asking for it is one request.
    bool restates(const Clause& clause, const Place& place)
    {
        const Description& what = clause.what;
        const bool pointsBack = what.determiner != Determiner::Indefinite;
        for (std::size_t index = 0; clause.intent == Intent::Place && index < m_statements.size(); ++index) {
            WallStatement& earlier = m_statements[index];
            if ((earlier.act != Act::Place &&
                 (earlier.act != Act::Describe || earlier.subject == Subject::Board)) ||
                earlier.options.empty() || !what.color) {
                continue;
            }
            const Piece piece = earlier.options.front();
            const auto named = [&](Cell cell) {
                const auto position = m_scope.view.positionOf(cell.column());
                return position && place.allows(*position, cell.y);
            };
            const auto beside =
                clause.relation && index < m_sentenceBegins ? spotsFor(clause, place) : std::nullopt;
            const bool sameSpot =
                beside && beside->size() == 1 &&
                m_scope.view.cell(beside->begin()->position, beside->begin()->layer) == piece.first();
            const bool samePlace =
                sameSpot ||
                (!clause.relation && (place.isOpen() || std::ranges::any_of(piece.cells(), named)));
            const bool exact = !place.positions.empty() && (place.layer || index < m_sentenceBegins) &&
                               earlier.options.size() == 1;
            const bool same =
                piece.color() == what.color && what.size.value_or(piece.size()) == piece.size() && samePlace;
            if (same && earlier.act == Act::Place &&
                (pointsBack || exact || sameSpot || (!what.hasNoun && place.isOpen()))) {
                if (++m_repeats[index] == 2) {
                    m_repetitions.push_back(earlier.words);
                }
                m_scope.lastMentioned = piece;
                return true;
            }
            if (same && earlier.act == Act::Describe && pointsBack && place.isOpen()) {
                WallStatement request = earlier;
                request.act = Act::Place;
                request.words = clause.words;
                keepPossible(request);
                request.options.erase(request.options.begin() + 1, request.options.end());
                push(std::move(request));
                return true;
            }
        }
        return false;
    }

    WallStatement statementFor(const Clause& clause) const
    {
        constexpr std::array acts{Act::Place, Act::Remove, Act::Describe, Act::Describe, Act::CallEmpty};
        return {.act = acts.at(static_cast<std::size_t>(clause.intent)),
                .subject = clause.intent == Intent::BoardClaim ? Subject::Board : Subject::Either,
                .viewpoint = m_scope.view,
                .certain = !clause.hasUnreadWords,
                .words = clause.words};
    }

    void addEmptyClaim(const Clause& clause, const Place& place)
    {
        WallStatement statement = statementFor(clause);
        for (int index = 0; index < wallSide * wallSide; ++index) {
            if (place.allows(index % wallSide, index / wallSide)) {
                statement.cells.push_back(m_scope.view.cell(index % wallSide, index / wallSide));
            }
        }
        m_statements.push_back(std::move(statement));
    }

    void addStatement(const Clause& clause, const Place& place)
    {
        WallStatement statement = statementFor(clause);
        const auto spots = spotsFor(clause, place);
        if (!spots) {
            statement.doubts.push_back({DoubtKind::NoReferent, clause.relation->words});
        } else if (clause.intent == Intent::Remove || clause.intent == Intent::BoardClaim) {
            findPieces(statement, clause, place, *spots);
        } else {
            proposePieces(statement, clause, place, *spots);
        }
        // "It" after a claim is the piece that the claim is true of.
        if (clause.intent == Intent::Claim) {
            std::ranges::stable_partition(statement.options,
                                          [&](const Piece& piece) { return m_start.holds(piece); });
        }
        for (Doubt& doubt : statement.doubts) {
            doubt.certain = statement.certain;
        }
        push(std::move(statement));
    }

    void push(WallStatement statement)
    {
        if (!statement.options.empty()) {
            const Piece piece = statement.options.front();
            // A request that cannot be carried out leaves the board as it is.
            if (statement.isRequest() && makeMove(m_scope.board, statement.moveFor(piece), directorWorld) &&
                statement.act == Act::Remove) {
                m_vacated = piece;
            }
            m_scope.lastMentioned = piece;
        }
        m_statements.push_back(std::move(statement));
    }

    std::optional<std::set<Spot>> spotsFor(const Clause& clause, const Place& place) const
    {
        std::optional<std::set<Spot>> spots = std::set<Spot>{};
        const auto vacated = clause.region.names(Area::Vacated) ? m_scope.lastMentioned : std::nullopt;
        if (clause.relation) {
            spots = wall::spotsBeside(*clause.relation, m_scope);
        }
        for (int position = 0; !clause.relation && position < wallSide; ++position) {
            const Column column = m_scope.view.column(position);
            if (vacated && m_vacated && shareAColumn({Color::Red, cellAt(column, 0)}, *m_vacated) &&
                !m_scope.board.isFilled(cellAt(column, m_vacated->layer()))) {
                spots->insert({position, m_vacated->layer()});
            } else if (!vacated && clause.intent == Intent::Place) {
                spots->insert({position, m_layerInFocus.value_or(
                                             m_scope.board.heightOf(place.hidden ? centreOfBoard : column))});
            }
            for (int layer = 0; clause.intent != Intent::Place && layer < wallSide; ++layer) {
                if (clause.intent != Intent::Claim || m_layerInFocus.value_or(layer) == layer) {
                    spots->insert({position, layer});
                }
            }
        }
        if (spots && clause.intent != Intent::Remove) {
            std::erase_if(*spots, [&](Spot spot) { return !place.allows(spot.position, spot.layer); });
        }
        // Where the words name the cell outright, a loose "next to it" does not undo that.
        if (spots && spots->empty() && place.layer && !place.positions.empty()) {
            spots = {{{*place.positions.begin(), *place.layer}}};
        }
        return spots;
    }

    void findPieces(WallStatement& statement, const Clause& clause, const Place& place,
                    const std::set<Spot>& spots) const
    {
        const wall::Scope scope{m_scope.view, clause.intent == Intent::Remove ? m_scope.board : m_start,
                                m_scope.lastMentioned};
        statement.options = wall::piecesMatching(clause.what, place, scope);
        std::erase_if(statement.options, [&](const Piece& piece) {
            return clause.relation && std::ranges::none_of(spots, [&](Spot spot) {
                       return spot.layer >= 0 &&
                              (scope.board.pieceAt(scope.view.cell(spot.position, spot.layer)) == piece ||
                               scope.board.pieceAt(scope.view.cell(spot.position, spot.layer - 1)) == piece);
                   });
        });
        if (statement.options.empty()) {
            statement.doubts.push_back({DoubtKind::NoReferent, clause.words});
            return;
        }
        const bool torn = statement.options.size() > 1 && statement.isRequest() && !clause.what.plural;
        const std::vector<Piece> fitting = statement.options;
        if (statement.isRequest()) {
            keepPossible(statement);
        }
        if (torn && (statement.options.size() > 1 ||
                     (clause.what.color && place.isOpen() && !shareAColumn(fitting[0], fitting[1])))) {
            Doubt doubt{clause.what.color || clause.namesPlace() ? DoubtKind::Ambiguous : DoubtKind::NoPlace,
                        clause.words};
            std::ranges::transform(fitting, std::back_inserter(doubt.cells), &Piece::first);
            statement.doubts.push_back(doubt);
        }
    }

    void proposePieces(WallStatement& statement, const Clause& clause, const Place& place,
                       const std::set<Spot>& spots) const
    {
        const bool spans = place.positions.size() > 1;
        const bool large =
            clause.what.size == PieceSize::Large || (spans && clause.what.size != PieceSize::Small);
        // A claim that names no size is true of either.
        const bool anySize = !statement.isRequest() && !clause.what.size && !spans;
        for (const Spot spot : spots) {
            for (const int other : {spot.position, spot.position - 1, spot.position + 1}) {
                const bool fits = other >= 0 && other < wallSide &&
                                  (anySize || large == (other != spot.position)) &&
                                  (!spans || place.allows(other));
                const Piece shape = place.hidden
                                        ? Piece(Color::Red, cellAt(centreOfBoard, spot.layer))
                                        : Piece(Color::Red, m_scope.view.cell(spot.position, spot.layer),
                                                m_scope.view.cell(fits ? other : spot.position, spot.layer));
                if (fits && std::ranges::find(statement.options, shape) == statement.options.end()) {
                    statement.options.push_back(shape);
                }
            }
        }
        if (statement.isRequest()) {
            keepPossible(statement);
            notePlaceDoubts(statement, clause, place);
        }
        paint(statement, clause.what);
    }

    void notePlaceDoubts(WallStatement& statement, const Clause& clause, const Place& place) const
    {
        if (!clause.what.color && !clause.what.sameColor) {
            statement.doubts.push_back({DoubtKind::NoColor, clause.what.words});
        }
        if (statement.options.empty()) {
            statement.doubts.push_back({DoubtKind::Impossible, clause.words});
            return;
        }
        // Where none of the places is possible, that is the fault.
        const bool settled = statement.options.size() == 1 ||
                             (clause.namesPlace() &&
                              !checkMove(m_scope.board, placing(statement.options.front()), directorWorld));
        if (settled) {
            return;
        }
        const bool overlap = statement.options.size() == 2 && statement.options[0].isLarge() &&
                             statement.options[0].layer() == statement.options[1].layer();
        const bool vague = place.positions.empty() && ((clause.relation && !overlap) || place.eitherEnd);
        Doubt doubt{vague ? DoubtKind::Ambiguous : DoubtKind::NoPlace,
                    !vague ? clause.words : (clause.relation ? clause.relation->words : clause.region.words)};
        std::ranges::transform(statement.options, std::back_inserter(doubt.cells), &Piece::first);
        statement.doubts.push_back(doubt);
    }

    void paint(WallStatement& statement, const Description& what) const
    {
        std::vector colors(directorWorld.colors.begin(), directorWorld.colors.end());
        if (const auto& last = m_scope.lastMentioned) {
            std::ranges::stable_partition(colors, [&](Color color) { return color == last->color(); });
            colors.resize(what.sameColor ? 1 : colors.size());
        }
        colors = what.color ? std::vector{*what.color} : colors;
        std::vector<Piece> painted;
        for (const Color color : colors) {
            for (const Piece& shape : statement.options) {
                painted.emplace_back(color, shape.first(), shape.last());
            }
        }
        statement.options = std::move(painted);
    }

    /// The board settles a choice: options that cannot be carried out go, unless none can.
    void keepPossible(WallStatement& statement) const
    {
        const auto impossible = [&](const Piece& piece) {
            return !checkMove(m_scope.board, statement.moveFor(piece), directorWorld);
        };
        if (!std::ranges::all_of(statement.options, impossible)) {
            std::erase_if(statement.options, impossible);
        }
    }

    Viewpoint m_speaker;
    const Board& m_start;
    wall::Scope m_scope;
    /// How many more times each statement has been asked for.
    std::map<std::size_t, int> m_repeats;
    std::vector<TextSpan> m_repetitions;
    std::optional<int> m_layerInFocus;
    std::optional<Piece> m_vacated;
    std::size_t m_sentenceBegins = 0;
    std::vector<WallStatement> m_statements;
};

} // namespace

WallReading readOnWall(const Meaning& meaning, Viewpoint speaker, const Board& board)
{
    return WallResolver(speaker, board).resolve(meaning);
}

} // namespace tacit
