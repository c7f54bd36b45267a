#include "games/speaker/stimulus.h"
#include "language/ground/grid_referents.h"
#include "language/realise/realiser.h"

namespace tacit::speaker {
namespace {

constexpr int middle = gridRules.size.width / 2;
constexpr int farEdge = gridRules.size.width - 1;
constexpr std::array beside{Side::Left, Side::Right, Side::Front, Side::Back};

/// Writes an instruction and builds its goal side by side. Each step has a color of its own, so that
/// "the red stack" always means one thing.
class Composer {
public:
    explicit Composer(Dice& dice) : m_dice(dice), m_colors(gridRules.colors)
    {
        m_dice.shuffle(m_colors);
        m_stimulus.goal = Board(gridRules.size);
        m_stimulus.start = m_stimulus.goal;
    }

    Stimulus compose(TrialKind kind, Omission omits)
    {
        m_stimulus.kind = kind;
        m_stimulus.omits = omits;
        const int pattern = kind == TrialKind::Full ? m_dice.between(0, 5) : 0;
        if (pattern == 4) {
            cornersOrEdge();
        } else if (pattern == 5) {
            rowWithStack();
        } else {
            firstStack();
            if (m_dice.chance(25)) {
                stackBeside(TrialKind::Full, Omission::Nothing);
            }
            stackBeside(kind, omits);
        }
        m_stimulus.text = realise(m_clauses, m_dice);
        return m_stimulus;
    }

private:
    Color newColor() { return m_colors.at(m_colorsUsed++); }

    std::vector<Piece> drop(Color color, Column column, int count)
    {
        std::vector<Piece> pieces;
        for (int index = 0; index < count; ++index) {
            m_stimulus.goal.add(pieces.emplace_back(color, cellAt(column, m_stimulus.goal.heightOf(column))));
        }
        return pieces;
    }

    /// A side of the column whose square is on the board and empty.
    Side freeSide(Column column)
    {
        std::vector sides(beside.begin(), beside.end());
        std::erase_if(sides, [&](Side side) {
            const Column next = grid::stepped(column, side);
            return !m_stimulus.goal.contains(next) || m_stimulus.goal.heightOf(next) > 0;
        });
        return m_dice.pick(sides);
    }

    void addStack(Clause clause, Column column)
    {
        m_last = {newColor(), column, m_dice.between(2, 4)};
        clause.what = {.shape = Shape::Stack, .count = m_last.height, .color = m_last.color};
        drop(m_last.color, column, m_last.height);
        m_clauses.push_back(std::move(clause));
    }

    void firstStack()
    {
        const int opening = m_dice.between(0, 3);
        if (opening == 0) {
            addStack({.region = {{{Area::Spot, {Side::Middle}}, {Area::Board}}}}, {middle, middle});
        } else if (opening == 1) {
            const bool left = m_dice.chance(50);
            const bool back = m_dice.chance(50);
            addStack({.region = {{{Area::Corner,
                                   {back ? Side::Back : Side::Front, left ? Side::Left : Side::Right}}}}},
                     {left ? 0 : farEdge, back ? 0 : farEdge});
        } else {
            const Column column{middle + m_dice.between(-1, 1), middle + m_dice.between(-1, 1)};
            const int height = opening == 2 ? 1 : m_dice.between(2, 3);
            const Description anchor{.determiner = Determiner::Definite,
                                     .shape = height == 1 ? Shape::Block : Shape::Stack,
                                     .color = newColor(),
                                     .age = m_dice.chance(50) ? std::optional(Age::Existing) : std::nullopt};
            drop(*anchor.color, column, height);
            m_stimulus.start = m_stimulus.goal;
            const Side side = freeSide(column);
            addStack({.relation = Relation{.side = side, .anchor = anchor}}, grid::stepped(column, side));
        }
    }

    void stackBeside(TrialKind kind, Omission omits)
    {
        Description anchor{.determiner = Determiner::Definite, .shape = Shape::Stack};
        if (m_dice.chance(50)) {
            anchor.age = Age::Recent;
        } else {
            anchor.color = m_last.color;
        }
        const Side side = freeSide(m_last.column);
        const Column column = grid::stepped(m_last.column, side);
        Clause clause{.relation = Relation{.side = side, .anchor = anchor}};
        if (omits == Omission::Nothing) {
            addStack(clause, column);
            return;
        }
        const bool cancelled = kind == TrialKind::Cancelled;
        const Color color = omits == Omission::Color && !cancelled ? m_last.color : newColor();
        int height = m_dice.between(2, 4);
        clause.what.shape = Shape::Stack;
        if (omits == Omission::Count) {
            // The height is never one, which "a stack" would not truly describe.
            const int oneOff = m_last.height == 2 || m_dice.chance(50) ? 1 : -1;
            height = m_last.height + (cancelled ? oneOff : 0);
            clause.what.color = color;
        } else {
            clause.what.count = height;
        }
        m_stimulus.unsaid = drop(color, column, height);
        m_clauses.push_back(clause);
    }

    void cornersOrEdge()
    {
        const Color base = newColor();
        const Color cap = newColor();
        std::vector<Column> columns;
        if (m_dice.chance(50)) {
            columns = {{0, 0}, {0, farEdge}, {farEdge, 0}, {farEdge, farEdge}};
            m_clauses.push_back(
                {.what = {.color = base}, .region = {{{.area = Area::Corner, .each = true}}}});
        } else {
            const Side side = m_dice.pick(beside);
            columns = m_stimulus.goal.columns();
            std::erase_if(columns, [&](Column column) {
                return m_stimulus.goal.contains(grid::stepped(column, side));
            });
            m_clauses.push_back({.what = {.shape = Shape::Row, .count = farEdge + 1, .color = base},
                                 .region = {{{Area::Edge, {side}}}}});
        }
        const Description each{.determiner = Determiner::Each, .color = base};
        m_clauses.push_back(
            {.what = {.color = cap}, .relation = Relation{.side = Side::Top, .anchor = each}});
        for (const Column column : columns) {
            drop(base, column, 1);
            drop(cap, column, 1);
        }
    }

    void rowWithStack()
    {
        const Color color = newColor();
        const int length = m_dice.between(2, 4);
        const Side heading = m_dice.pick(std::array{Side::Left, Side::Right});
        m_clauses.push_back({.what = {.shape = Shape::Row, .count = length, .color = color},
                             .region = {{{Area::Spot, {Side::Middle}}}},
                             .heading = heading});
        for (int index = 0; index < length; ++index) {
            drop(color, grid::stepped({middle, middle}, heading, index), 1);
        }
        const Column end = grid::stepped({middle, middle}, heading, length - 1);
        const Side side = freeSide(end);
        const Description anchor{.determiner = Determiner::Definite, .color = color, .sides = {heading}};
        addStack({.relation = Relation{.side = side, .anchor = anchor}}, grid::stepped(end, side));
    }

    struct Stack {
        Color color = Color::Red;
        Column column;
        int height = 0;
    };

    Dice& m_dice;
    std::array<Color, 5> m_colors;
    std::size_t m_colorsUsed = 0;
    Stack m_last;
    std::vector<Clause> m_clauses;
    Stimulus m_stimulus;
};

} // namespace

Stimulus generateStimulus(TrialKind kind, Omission omits, Dice& dice)
{
    return Composer(dice).compose(kind, omits);
}

} // namespace tacit::speaker
