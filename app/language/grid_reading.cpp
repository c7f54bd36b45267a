#include "language/grid_reading.h"

#include "language/grid_places.h"
#include "world/move.h"

#include <fmt/format.h>

#include <numeric>

namespace tacit {
namespace {

using grid::Group;
using grid::Site;

/// How much likelier a value that context suggests is than each other value.
constexpr double contextWeight = 8;

struct Branch {
    grid::Progress progress;
    double weight = 1;
    std::vector<std::string> suppositions;
};

template <class Value>
struct Weighted {
    Value value;
    double weight = 1;
};

/// The blocks that a missing value is taken from: those just built, or else those referred to.
const Group& contextOf(const Branch& branch, const Site& site)
{
    return branch.progress.built.empty() ? site.anchor : branch.progress.built.back();
}

std::vector<Weighted<Color>> colorsFor(const Description& what, const Group& context, const Board& board)
{
    if (what.color) {
        return {{*what.color}};
    }
    const auto used = context.empty() ? std::nullopt : board.pieceAt(context.back());
    std::vector<Weighted<Color>> colors;
    colors.reserve(speakerWorld.colors.size());
    for (const Color color : speakerWorld.colors) {
        colors.push_back({color, used && used->color() == color ? contextWeight : 1});
    }
    return colors;
}

std::vector<Weighted<int>> countsFor(const Description& what, const Site& site, const Group& context)
{
    if (what.count) {
        return {{*what.count}};
    }
    if (what.shape == Shape::Block && !what.plural) {
        return {{1}};
    }
    if (site.isLine && what.shape != Shape::Stack) {
        return {{static_cast<int>(site.columns.size())}};
    }
    const bool isRow = what.shape == Shape::Row;
    const auto columns = static_cast<int>(grid::columnsOf(context).size());
    const int suggested = isRow || columns == 0 ? columns : static_cast<int>(context.size()) / columns;
    std::vector<Weighted<int>> counts;
    for (int count = 1; count <= (isRow ? speakerWorld.size.width : speakerWorld.size.height); ++count) {
        counts.push_back(
            {count, count == suggested ? contextWeight : 1.0 / (1 + std::abs(count - suggested))});
    }
    return counts;
}

/// Each way to lay `count` blocks at the site, as the column that each block drops on.
std::vector<std::vector<Column>> layoutsFor(const Clause& clause, const Site& site, int count)
{
    std::vector<std::vector<Column>> layouts;
    const Shape shape = clause.what.shape;
    if (site.isLine) {
        const bool stacks = shape == Shape::Stack;
        for (int first = 0; first + (stacks ? 1 : count) <= std::ssize(site.columns); ++first) {
            const auto begin = site.columns.begin() + first;
            layouts.push_back(stacks ? std::vector<Column>(count, *begin)
                                     : std::vector(begin, begin + count));
        }
        return layouts;
    }
    const auto lay = [&](std::optional<Side> heading) {
        auto& layout = layouts.emplace_back();
        for (const Column column : site.columns) {
            for (int index = 0; index < count; ++index) {
                layout.push_back(heading ? grid::stepped(column, *heading, index) : column);
            }
        }
    };
    const bool leadsAway = site.outward && site.outward != Side::Top;
    if (clause.heading && shape != Shape::Stack) {
        lay(clause.heading);
    } else if (shape == Shape::Row && leadsAway) {
        lay(site.outward);
    } else if (shape == Shape::Row) {
        std::ranges::for_each(std::array{Side::Right, Side::Left, Side::Front, Side::Back}, lay);
    } else {
        lay(std::nullopt);
        if (shape == Shape::Block && count > 1 && leadsAway) {
            lay(site.outward);
        }
    }
    return layouts;
}

std::optional<Branch> withBlocks(Branch branch, const std::vector<Column>& layout, Color color)
{
    Board& board = branch.progress.board;
    Group& group = branch.progress.built.emplace_back();
    for (const Column column : layout) {
        const Cell cell = cellAt(column, board.heightOf(column));
        if (!makeMove(board, placing({color, cell}), speakerWorld)) {
            return std::nullopt;
        }
        group.push_back(cell);
    }
    return group.empty() ? std::nullopt : std::optional(std::move(branch));
}

class GridResolver {
public:
    GridReadings resolve(const Meaning& meaning, const Board& start)
    {
        std::vector<Branch> branches{{.progress = {start}}};
        bool requested = false;
        for (const Clause& clause : meaning.clauses) {
            if (!clause.isRequest()) {
                checkClaim(clause, start);
            } else if (!branches.empty()) {
                requested = true;
                branches = advanced(branches, clause);
            }
        }
        if (requested) {
            collect(branches);
        }
        return std::move(m_result);
    }

private:
    void doubt(DoubtKind kind, TextSpan words)
    {
        if (std::ranges::find(m_result.doubts, Doubt{kind, words}) == m_result.doubts.end()) {
            m_result.doubts.push_back({kind, words});
        }
    }

    void checkClaim(const Clause& clause, const Board& start)
    {
        // A claim may describe the goal, which the listener cannot check.
        if (clause.intent == Intent::BoardClaim &&
            grid::referents(clause.what, clause.region, {start}).empty()) {
            doubt(DoubtKind::NoReferent, clause.words);
        }
    }

    std::vector<Branch> advanced(const std::vector<Branch>& branches, const Clause& clause)
    {
        std::vector<Branch> next;
        m_referred = false;
        for (const Branch& branch : branches) {
            if (clause.intent == Intent::Place) {
                place(branch, clause, next);
            } else {
                remove(branch, clause, next);
            }
            prune(next);
        }
        if (next.empty()) {
            doubt(m_referred ? DoubtKind::Impossible : DoubtKind::NoReferent, clause.words);
        }
        return next;
    }

    void prune(std::vector<Branch>& branches)
    {
        std::ranges::stable_sort(branches, std::greater{}, &Branch::weight);
        if (branches.size() > maxReadings) {
            branches.resize(maxReadings);
            m_result.exhaustive = false;
        }
    }

    void place(const Branch& branch, const Clause& clause, std::vector<Branch>& next)
    {
        const auto sites = grid::sitesOf(clause, branch.progress);
        m_referred = m_referred || !sites.empty();
        const bool unsupported = (clause.relation && clause.relation->side == Side::Bottom) ||
                                 (clause.what.plural && clause.what.shape != Shape::Block);
        if (unsupported) {
            m_result.exhaustive = false;
            return;
        }
        std::size_t usable = 0;
        for (const Site& site : sites) {
            usable += placeAt(branch, clause, site, next);
        }
        if (!clause.what.color) {
            doubt(DoubtKind::NoColor, clause.what.words);
        }
        if (!clause.namesPlace()) {
            doubt(DoubtKind::NoPlace, clause.words);
        } else if (usable > 1) {
            doubt(DoubtKind::Ambiguous, clause.relation ? clause.relation->words : clause.region.words);
        }
    }

    /// Returns the most layouts that any one count had room for.
    std::size_t placeAt(const Branch& branch, const Clause& clause, const Site& site,
                        std::vector<Branch>& next)
    {
        const Group& context = contextOf(branch, site);
        const auto counts = countsFor(clause.what, site, site.anchor.size() > 1 ? site.anchor : context);
        const auto colors = colorsFor(clause.what, context, branch.progress.board);
        if (counts.size() > 1) {
            doubt(DoubtKind::NoCount, clause.what.words);
        }
        std::size_t most = 0;
        for (const auto& count : counts) {
            const std::size_t before = next.size();
            for (const auto& layout : layoutsFor(clause, site, count.value)) {
                for (const auto& color : colors) {
                    auto built = withBlocks(branch, layout, color.value);
                    if (!built) {
                        continue;
                    }
                    built->weight *= count.weight * color.weight;
                    if (counts.size() > 1 || colors.size() > 1) {
                        built->suppositions.push_back(fmt::format("{} {}", count.value, nameOf(color.value)));
                    }
                    next.push_back(std::move(*built));
                }
            }
            most = std::max(most, (next.size() - before) / colors.size());
        }
        return most;
    }

    void remove(const Branch& branch, const Clause& clause, std::vector<Branch>& next)
    {
        const auto groups = grid::referents(clause.what, clause.region, branch.progress);
        m_referred = m_referred || !groups.empty();
        m_result.exhaustive = m_result.exhaustive && !clause.relation;
        const std::size_t before = next.size();
        for (Group group : groups) {
            std::ranges::sort(group, std::greater{}, &Cell::y);
            const bool single = clause.what.shape == Shape::Block && !clause.what.plural &&
                                clause.what.determiner < Determiner::Each;
            const auto count =
                static_cast<std::size_t>(clause.what.count.value_or(single ? 1 : std::ssize(group)));
            Branch taken = branch;
            const auto takes = [&](Cell cell) {
                return makeMove(taken.progress.board, {MoveKind::Remove, cell}, speakerWorld).has_value();
            };
            if (count <= group.size() && std::ranges::all_of(std::span(group).first(count), takes)) {
                next.push_back(std::move(taken));
            }
        }
        if (next.size() > before + 1) {
            doubt(DoubtKind::Ambiguous, clause.what.words);
        }
    }

    void collect(const std::vector<Branch>& branches)
    {
        const double total =
            std::accumulate(branches.begin(), branches.end(), 0.0,
                            [](double sum, const Branch& branch) { return sum + branch.weight; });
        auto& readings = m_result.readings;
        for (const Branch& branch : branches) {
            const auto same = std::ranges::find(readings, branch.progress.board, &Reading::board);
            if (same != readings.end()) {
                same->probability += branch.weight / total;
            } else {
                readings.push_back(
                    {branch.weight / total, listed(branch.suppositions, "and"), branch.progress.board});
            }
        }
        std::ranges::stable_sort(readings, std::greater{}, &Reading::probability);
    }

    GridReadings m_result;
    /// Whether the current clause found what it refers to on any branch.
    bool m_referred = false;
};

} // namespace

bool GridReadings::hasContextualReading() const
{
    const auto leavesPlaceOpen = [](const Doubt& doubt) { return topicOf(doubt.kind) == Topic::Place; };
    constexpr double clearLead = 4;
    return readings.size() > 1 && std::ranges::none_of(doubts, leavesPlaceOpen) &&
           readings[0].probability > clearLead * readings[1].probability;
}

GridReadings readOnGrid(const Meaning& meaning, const Board& start)
{
    return GridResolver().resolve(meaning, start);
}

} // namespace tacit
