#include "language/ground/wall_reading.h"

namespace tacit::wall {
namespace {

constexpr int overAndOver = 3;

/// Splits a clause about several pieces, such as "two reds" or "a red in each corner", into one clause for
/// each piece.
std::vector<Clause> singled(const Clause& clause, const Scope& scope)
{
    const Thing thing = clause.thing.value_or(Thing{});
    const Lanes positions = clause.spot.positions;
    const bool isEach = positions.count() > 1 && !clause.spot.isChoice && thing.size != PieceSize::Large &&
                        (!positions[1] || positions.all() || thing.isPlural || thing.count > 1 || thing.size);
    std::vector<Clause> clauses;
    if (clause.thing && isEach && clause.mood != Mood::Remove) {
        for (std::size_t position = 0; position < positions.size(); ++position) {
            if (positions[position]) {
                clauses.push_back(clause);
                clauses.back().spot.positions = Lanes().set(position);
                clauses.back().isSure = clause.isSure && (thing.count > 1 || thing.isPlural || !positions[1]);
            }
        }
        return clauses;
    }
    std::size_t count =
        clause.mood == Mood::Place ? static_cast<std::size_t>(std::min(thing.count, wallSide * wallSide)) : 1;
    if (clause.mood == Mood::Remove && (thing.isPlural || thing.determiner == Determiner::Each)) {
        count = std::max<std::size_t>(1, piecesMatching(thing, clause.spot, scope).size());
    }
    clauses.assign(count, clause);
    for (Clause& one : clauses) {
        one.isSure = one.isSure && count == 1 && (!thing.isPlural || !clause.isRequest());
    }
    return clauses;
}

/// Does the work of `ground`. It turns the clauses into statements in order, and makes each request's
/// likeliest move on its own copy of the board.
class Grounder {
public:
    explicit Grounder(Scope scope) : m_start(scope), m_scope(std::move(scope)) {}

    Grounded ground(std::span<const Clause> clauses)
    {
        for (const Clause& clause : clauses) {
            m_scope.view.seat = clause.spot.owner.value_or(m_start.view.seat);
            for (const Clause& one : singled(clause, m_scope)) {
                add(one);
            }
        }
        return std::move(m_grounded);
    }

private:
    WallStatement statementFor(const Clause& clause, Act act) const
    {
        return {.act = act,
                .subject = clause.subject,
                .viewpoint = m_scope.view,
                .certain = clause.isSure,
                .words = clause.words};
    }

    /// Claims are about the board as it was before the utterance.
    Scope scopeOfClaims() const
    {
        Scope scope = m_scope;
        scope.board = m_start.board;
        return scope;
    }

    void add(const Clause& clause)
    {
        switch (clause.mood) {
        case Mood::Place:
            return addPlacement(clause);
        case Mood::Remove:
            return addRemoval(clause);
        case Mood::Describe:
        case Mood::Deny:
            return addDescription(clause);
        case Mood::Mention:
            return addMention(clause);
        default:
            return addVerdict(clause);
        }
    }

    void addMention(const Clause& clause)
    {
        if (!clause.thing) {
            return;
        }
        const auto pieces = piecesMatching(*clause.thing, clause.spot, m_scope);
        if (pieces.size() == 1 && clause.thing->isDefinite()) {
            m_scope.focus = pieces.front();
        } else if (pieces.empty() && clause.isBare && clause.thing->color && clause.isSure &&
                   !clause.thing->isPlural) {
            m_grounded.unused.push_back(clause.words);
        }
    }

    /// Whether the clause only repeats an earlier placement, in which case the repetition is counted. Stating
    /// a need and then asking for the piece is one request.
    bool restates(const Clause& clause)
    {
        for (std::size_t index = 0; index < m_asked.size(); ++index) {
            const auto& [at, board] = m_asked[index];
            WallStatement& earlier = m_grounded.statements[at];
            Scope then = m_scope;
            then.board = board;
            WallStatement again = statementFor(clause, Act::Place);
            proposePlacement(clause, then, again);
            const bool isSame = !again.options.empty() && again.options == earlier.options &&
                                again.words != earlier.words && !clause.thing->isAnother &&
                                (clause.ties.empty() || !clause.ties.front().anchor.isPronoun());
            if (isSame) {
                m_times[index] += clause.times;
                if (m_times[index] >= overAndOver && m_times[index] - clause.times < overAndOver) {
                    m_grounded.repetitions.push_back(earlier.words);
                }
                return true;
            }
        }
        return false;
    }

    void addPlacement(Clause clause)
    {
        if (!clause.thing || restates(clause)) {
            return;
        }
        if (m_vacated && !clause.namesPlace() &&
            (clause.replaces || clause.spot.isThere || !clause.topic.namesCells() ||
             touches(*m_vacated, clause.topic, m_scope.view))) {
            clause.spot.layers.set(static_cast<std::size_t>(m_vacated->layer()));
            for (const Cell cell : m_vacated->cells()) {
                if (const auto position = m_scope.view.positionOf(cell.column())) {
                    clause.spot.positions.set(static_cast<std::size_t>(*position));
                }
            }
            clause.spot.isChoice = clause.thing->size == PieceSize::Small;
        }
        WallStatement statement = statementFor(clause, Act::Place);
        statement.certain = statement.certain &&
                            (!clause.thing->isDefinite() || (!clause.isBare && clause.namesPlace())) &&
                            (!clause.spot.isThere || clause.namesPlace() || clause.topic.namesCells());
        proposePlacement(clause, m_scope, statement);
        if (clause.times >= overAndOver) {
            m_grounded.repetitions.push_back(clause.words);
        }
        m_asked.emplace_back(m_grounded.statements.size(), m_scope.board);
        m_times.push_back(clause.times);
        // In "one to the left of it and one on top of it", "it" stays the same.
        const bool keepsFocus = m_grounded.statements.empty() || m_keepsFocus;
        const auto focus = m_scope.focus;
        m_keepsFocus =
            keepsFocus && focus && clause.ties.size() == 1 && clause.ties.front().anchor.isPronoun();
        push(std::move(statement));
        m_scope.focus = m_keepsFocus ? focus : m_scope.focus;
    }

    void addRemoval(const Clause& clause)
    {
        WallStatement statement = statementFor(clause, Act::Remove);
        findStanding(clause, m_scope, statement);
        // One removal that is put in two ways counts once.
        const bool isGone =
            m_vacated && (statement.options.empty() || statement.options.front() == m_vacated) &&
            std::ranges::count(piecesMatching(*clause.thing, clause.spot, scopeOfClaims()), *m_vacated) > 0;
        const bool isJustAsked =
            !statement.options.empty() && !m_start.board.holds(statement.options.front());
        if (!isGone && !isJustAsked) {
            push(std::move(statement));
        }
    }

    void addDescription(const Clause& clause)
    {
        const Thing thing = clause.thing.value_or(Thing{});
        WallStatement statement = statementFor(clause, clause.mood == Mood::Deny ? Act::Deny : Act::Describe);
        const bool standsThere = thing.isDefinite() && !thing.isPronoun() && clause.subject == Subject::Board;
        const bool onlyPoints = thing.isDefinite() && !thing.isPronoun() && !clause.namesPlace() &&
                                clause.subject == Subject::Either;
        if (onlyPoints ||
            (!thing.color && (!thing.size || !clause.namesPlace() || clause.mood == Mood::Deny))) {
            return addMention(clause);
        }
        if (standsThere) {
            findStanding(clause, scopeOfClaims(), statement);
        } else {
            proposeDescribed(clause, scopeOfClaims(), statement);
            const bool isPlaced = clause.spot.layers.any() && clause.ties.empty() && !clause.spot.isThere;
            statement.certain = statement.certain && thing.color &&
                                (isPlaced || clause.spot.isOutside ||
                                 (clause.subject == Subject::Board && !clause.namesPlace()));
        }
        push(std::move(statement));
    }

    /// Adds a claim that cells are empty, right or wrong.
    void addVerdict(const Clause& clause)
    {
        const Act act = clause.mood == Mood::Empty
                            ? Act::CallEmpty
                            : (clause.mood == Mood::Right ? Act::CallRight : Act::CallWrong);
        WallStatement statement = statementFor(clause, act);
        if (clause.thing && act == Act::CallEmpty) {
            return addMention(clause);
        }
        if (!clause.thing) {
            statement.cells = cellsIn(clause.spot, m_scope.view);
            // "My left side is empty" may mean only the cells of that side that are still unfilled.
            statement.certain =
                statement.certain && !clause.spot.isGuess && !clause.spot.isChoice &&
                (clause.spot.layers.any() || (act == Act::CallRight && clause.spot.isWholeWall));
            if (act == Act::CallEmpty && clause.spot.layers.none() && clause.spot.positions.any() &&
                !std::ranges::all_of(statement.cells,
                                     [&](Cell cell) { return m_start.board.isFilled(cell); })) {
                std::erase_if(statement.cells, [&](Cell cell) { return m_start.board.isFilled(cell); });
            }
            return push(std::move(statement));
        }
        if (!clause.thing->color && !clause.namesPlace() && (act == Act::CallRight || !m_scope.focus) &&
            !clause.thing->size) {
            return;
        }
        findStanding(clause, scopeOfClaims(), statement);
        const auto pieces = std::exchange(statement.options, {});
        if (pieces.size() == 1) {
            m_scope.focus = pieces.front();
        } else if (act == Act::CallRight && !pieces.empty()) {
            return;
        }
        for (const Piece& piece : pieces) {
            std::ranges::copy_if(piece.cells(), std::back_inserter(statement.cells), [&](Cell cell) {
                return m_scope.view.positionOf(cell.column()) || !touches(piece, {}, m_scope.view);
            });
        }
        statement.certain = statement.certain && pieces.size() < 2 && clause.thing->color;
        push(std::move(statement));
    }

    void push(WallStatement statement)
    {
        // A misread request leaves a wrong board for those that follow.
        statement.certain = statement.certain && (m_isBoardSure || !statement.isRequest());
        m_isBoardSure = m_isBoardSure && (statement.certain || !statement.isRequest());
        for (Doubt& doubt : statement.doubts) {
            doubt.certain = doubt.certain && statement.certain;
        }
        if (!statement.options.empty() && statement.act != Act::Deny) {
            const Piece piece = statement.options.front();
            // A request that cannot be carried out leaves the board as it is.
            const bool isMade =
                statement.isRequest() && makeMove(m_scope.board, statement.moveFor(piece), wallRules);
            m_vacated = isMade && statement.act == Act::Remove ? piece : m_vacated;
            m_scope.focus = piece;
            if (statement.act != Act::Remove && !m_scope.board.holds(piece)) {
                m_scope.planned.push_back(piece);
            }
        }
        m_grounded.statements.push_back(std::move(statement));
    }

    const Scope m_start;
    Scope m_scope;
    Grounded m_grounded;
    std::optional<Piece> m_vacated;
    bool m_isBoardSure = true;
    bool m_keepsFocus = false;
    /// For each placement, `m_asked` holds its index among the statements and the board before it, and
    /// `m_times` holds how often it was asked for.
    std::vector<std::pair<std::size_t, Board>> m_asked;
    std::vector<int> m_times;
};

} // namespace

Grounded ground(std::span<const Clause> clauses, Scope scope)
{
    return Grounder(std::move(scope)).ground(clauses);
}

} // namespace tacit::wall
