#include "language/grid_reading.h"

#include "language/grid_layouts.h"
#include "language/parser.h"
#include "language/realiser.h"
#include "world/move.h"

#include <fmt/format.h>

namespace tacit {
namespace {

using grid::Group;
using grid::Site;

/// How much likelier a value that context suggests is than each other value.
constexpr double contextWeight = 8;
/// Each later option for a place or a layout is this much as likely as the one before.
constexpr double optionDecay = 0.9;
/// Boards tried for one utterance. After that only first choices are followed, which bounds the time.
constexpr int effort = 1000;
/// Finding a clause's places on one board costs about as much as trying this many boards.
constexpr int searchEffort = 8;

struct Branch {
    grid::Progress progress;
    double weight = 1;
    std::vector<std::string> steps;
};

template <class Value>
using Weighted = std::vector<std::pair<Value, double>>;

Weighted<Color> colorsFor(const Description& what, const Site& site, const grid::Progress& progress)
{
    if (what.color) {
        return {{*what.color, 1}};
    }
    // The color just used, or else that of what is referred to.
    const Group& context = progress.built.empty() || (what.sameColor && !site.anchor.empty())
                               ? site.anchor
                               : progress.built.back();
    auto used = context.empty() ? std::nullopt : progress.board.pieceAt(context.back());
    used = !progress.removed.empty() && (!used || (what.sameColor && what.sameCount))
               ? progress.removed.back()
               : used;
    if (what.sameColor && used) {
        return {{used->color(), 1}};
    }
    Weighted<Color> colors;
    for (const Color color : allOf<Color>()) {
        if (progress.floats || speakerWorld.allows(color)) {
            colors.emplace_back(color, used && used->color() == color ? contextWeight : 1);
        }
    }
    std::ranges::stable_sort(colors, std::greater{}, &std::pair<Color, double>::second);
    return colors;
}

Weighted<int> countsFor(const Clause& clause, const Site& site, const grid::Progress& progress)
{
    if (const auto settled = grid::settledCount(clause, site, progress)) {
        return {{*settled, 1}};
    }
    const bool isRow = clause.what.shape == Shape::Row;
    const bool anchorTells = grid::measureOf(site.anchor, clause.what.shape) > 1 || progress.built.empty();
    const int suggested =
        grid::measureOf(anchorTells ? site.anchor : progress.built.back(), clause.what.shape);
    const BoardSize size = progress.board.size();
    Weighted<int> counts;
    for (int count = 1; count <= (isRow ? size.width : size.height); ++count) {
        counts.emplace_back(count, count == suggested
                                       ? contextWeight
                                       : 1.0 / (1 + std::abs(count - (suggested > 0 ? suggested : 3))));
    }
    std::ranges::stable_sort(counts, std::greater{}, &std::pair<int, double>::second);
    return counts;
}

std::string stepWords(std::string_view verb, std::size_t count, std::optional<Color> color,
                      const Group& cells, const grid::Progress& progress)
{
    const Cell first = cells.front();
    const std::string where = progress.floats ? fmt::format("at [{},{},{}]", first.x, first.y, first.z)
                                              : describeSquare(first.column());
    const bool spread = grid::columnsOf(cells).size() > 1;
    return fmt::format("{}{}{}{} {}{}", verb, numberWord(static_cast<int>(count)), color ? " " : "",
                       color ? nameOf(*color) : "", spread ? "side by side, from " : "", where);
}

/// A stack that the words describe stands there already.
bool isAlreadyThere(const Clause& clause, const Site& site, const grid::Progress& progress)
{
    const Description& what = clause.what;
    const Column column = site.footholds.front().cell.column();
    const int height = progress.board.contains(column) ? progress.board.heightOf(column) : 0;
    const bool stacksOn =
        clause.relation && (clause.relation->side == Side::Top || clause.relation->link == Link::Onto);
    if (progress.floats || stacksOn || site.footholds.size() > 1 || !what.color || what.needsCount() ||
        height != what.count.value_or(1) || clause.region.names(Area::Layer)) {
        return false;
    }
    const auto justBuilt = [&](const Group& group) {
        return std::ranges::count(group, cellAt(column, 0)) > 0;
    };
    for (int layer = 0; layer < height; ++layer) {
        if (!progress.board.holds({*what.color, cellAt(column, layer)})) {
            return false;
        }
    }
    return std::ranges::none_of(progress.built, justBuilt);
}

class GridResolver {
public:
    explicit GridResolver(const Board& start) : m_start(start), m_floats(start.size() != speakerWorld.size) {}

    Readings resolve(const Meaning& meaning)
    {
        std::vector<Branch> branches{{.progress = {m_start, m_floats}}};
        for (const Clause& clause : meaning.clauses) {
            m_followsRemoval = m_clause != nullptr && m_clause->intent == Intent::Remove &&
                               m_clause->sentence == clause.sentence;
            m_clause = &clause;
            // "Green. Two green ones on top" asks once.
            const auto sayingMore = [&](const Clause& other) {
                return other.namesPlace() && (!clause.what.color || clause.what.color == other.what.color);
            };
            const bool isBare = !clause.what.hasNoun && !(clause.what.count && clause.what.color) &&
                                !clause.namesPlace() && clause.intent == Intent::Place &&
                                std::ranges::any_of(meaning.clauses, sayingMore);
            if (branches.empty() || isBare) {
                continue;
            }
            if ((clause.isRequest() && !onlyRefers(clause, branches.front())) ||
                describesGoal(clause, branches.front())) {
                advance(branches);
            } else {
                note(branches);
            }
        }
        std::vector<Course> courses;
        for (Branch& branch : branches) {
            if (!branch.steps.empty()) {
                courses.push_back({branch.weight, std::move(branch.steps), std::move(branch.progress.board)});
            }
        }
        m_result.readings = readingsOf(courses);
        m_result.unclear = isUnclear(meaning);
        return std::move(m_result);
    }

private:
    bool isUnclear(const Meaning& meaning) const
    {
        if (!m_floats) {
            return m_result.readings.size() != 1 || m_result.has(DoubtKind::NoPlace);
        }
        // In free building people let much pass. They stop where they are given no place to start from, or
        // are sent to a color that is not there.
        const auto first = std::ranges::find(meaning.clauses, Intent::Place, &Clause::intent);
        const auto stops = [&](const Doubt& doubt) {
            return doubt.kind == DoubtKind::NoPlace && first != meaning.clauses.end() &&
                   doubt.words == first->words && !meaning.clauses.back().namesPlace();
        };
        return std::ranges::any_of(m_result.doubts, stops) || m_namesAbsentColor ||
               std::ranges::none_of(meaning.clauses, &Clause::isRequest);
    }

    void doubt(DoubtKind kind, TextSpan words, Group cells = {})
    {
        if (std::ranges::none_of(m_result.doubts, [&](const Doubt& held) {
                return held.kind == kind && held.words == words;
            })) {
            m_result.doubts.push_back({kind, words, !m_clause->hasUnreadWords, std::move(cells)});
        }
    }

    /// "The red stack", with nowhere to put it, is a stack that is there.
    static bool onlyRefers(const Clause& clause, const Branch& branch)
    {
        return clause.intent == Intent::Place && clause.what.determiner != Determiner::Indefinite &&
               !clause.namesPlace() &&
               !grid::referents(clause.what, {}, clause.facing, branch.progress).empty();
    }

    /// "There's a red block in the corner", where there is none, tells the listener what to build.
    bool describesGoal(const Clause& clause, const Branch& branch) const
    {
        const Description& what = clause.what;
        if (clause.intent != Intent::Claim || what.determiner != Determiner::Indefinite || what.age ||
            !clause.namesPlace() || !what.color) {
            return false;
        }
        return !m_floats && (clause.relation ||
                             grid::referents(what, clause.region, clause.facing, branch.progress).empty());
    }

    void note(std::vector<Branch>& branches)
    {
        if (!m_clause->what.namesPieces()) {
            return;
        }
        for (Branch& branch : branches) {
            const auto groups =
                grid::referents(m_clause->what, m_clause->region, m_clause->facing, branch.progress);
            const Description& what = m_clause->what;
            const bool holds = std::ranges::any_of(groups, [&](const Group& group) {
                return what.count.value_or(0) <= 1 || what.count == std::ssize(group);
            });
            const bool ofWhatIsThere = what.determiner == Determiner::Definite || what.age == Age::Existing;
            branch.progress.salient = groups.empty() ? branch.progress.salient : groups.front();
            if (!holds && (m_clause->intent == Intent::BoardClaim ||
                           (m_clause->intent == Intent::Claim && ofWhatIsThere && what.color))) {
                doubt(DoubtKind::NoReferent, m_clause->words);
            }
        }
    }

    void advance(std::vector<Branch>& branches)
    {
        std::vector<Branch> next;
        m_referred = false;
        for (const Branch& branch : branches) {
            if (isSpent() && &branch != &branches.front()) {
                break;
            }
            m_tried += searchEffort;
            if (m_clause->intent == Intent::Remove) {
                remove(branch, next);
            } else {
                place(branch, next);
            }
        }
        std::ranges::stable_sort(next, std::greater{}, &Branch::weight);
        m_result.isCut = m_result.isCut || isSpent() || next.size() > maxReadings;
        next.resize(std::min(next.size(), maxReadings));
        if (next.empty()) {
            const auto& named = m_clause->relation && m_clause->relation->anchor
                                    ? m_clause->relation->anchor->color
                                    : m_clause->what.color;
            const bool refers =
                m_clause->intent == Intent::Remove || (m_clause->relation && m_clause->relation->anchor);
            m_namesAbsentColor =
                m_namesAbsentColor ||
                (refers && named &&
                 std::ranges::count(branches.front().progress.board.pieces(), *named, &Piece::color) +
                         std::ranges::count(m_start.pieces(), *named, &Piece::color) ==
                     0);
            doubt(m_referred ? DoubtKind::Impossible : DoubtKind::NoReferent,
                  m_referred || !m_clause->relation ? m_clause->words : m_clause->relation->words);
        }
        // In free building one step that cannot be followed does not void the rest.
        if (!next.empty() || !m_floats) {
            branches = std::move(next);
        }
    }

    bool isSpent() const { return m_tried > effort; }

    std::vector<Site> sitesFor(const Branch& branch) const
    {
        Clause guess = *m_clause;
        if (!guess.namesPlace() && m_floats && !branch.progress.removed.empty()) {
            guess.region = {{{Area::Vacated}}};
        } else if (!guess.namesPlace() && m_floats && !branch.progress.built.empty()) {
            guess.relation = Relation{.side = Side::Top};
        }
        auto sites = grid::sitesOf(guess, branch.progress);
        sites.resize(std::min<std::size_t>(sites.size(), m_floats ? 8 : sites.size()));
        return sites;
    }

    void place(const Branch& branch, std::vector<Branch>& next)
    {
        const Clause& clause = *m_clause;
        const auto sites = sitesFor(branch);
        m_referred = m_referred || !sites.empty();
        if (sites.size() == 1 && isAlreadyThere(clause, sites.front(), branch.progress)) {
            doubt(DoubtKind::AlreadyDone, clause.words,
                  {cellAt(sites.front().footholds.front().cell.column(), 0)});
            next.push_back(branch);
            next.back().steps.emplace_back("leave what is there");
            return;
        }
        std::size_t ways = 0;
        Group usable;
        double weight = 1;
        for (const Site& site : sites) {
            // Later sites are less likely, so once there are plenty of readings they would all be cut.
            const bool enough = isSpent() || (usable.size() > 4 && next.size() > maxReadings);
            const std::size_t found = enough && ways > 0 ? 0 : placeAt(branch, site, weight, next);
            if (found > 0) {
                ways += found;
                weight *= optionDecay;
                usable.push_back(site.footholds.front().cell);
            }
        }
        const bool whole = clause.region.parts.size() == 1 && clause.region.parts.front().sides.empty() &&
                           !clause.relation && usable.size() > 4;
        if (!clause.what.color && !clause.what.sameColor) {
            doubt(DoubtKind::NoColor, clause.what.words);
        }
        if (!clause.namesPlace() || whole) {
            doubt(DoubtKind::NoPlace, clause.words);
        } else if (ways > 1) {
            doubt(DoubtKind::Ambiguous, clause.relation ? clause.relation->words : clause.region.words,
                  usable);
        }
    }

    /// Returns the most layouts that any one count had room for.
    std::size_t placeAt(const Branch& branch, const Site& site, double weight, std::vector<Branch>& next)
    {
        const auto counts = countsFor(*m_clause, site, branch.progress);
        const auto colors = colorsFor(m_clause->what, site, branch.progress);
        if (counts.size() > 1) {
            doubt(DoubtKind::NoCount, m_clause->what.words);
        }
        std::size_t most = 0;
        for (const auto& [count, countWeight] : counts) {
            if (isSpent() && most > 0) {
                break;
            }
            std::size_t fitting = 0;
            for (const Group& layout : grid::layoutsFor(*m_clause, site, count, branch.progress)) {
                const double layoutWeight = weight * countWeight * std::pow(optionDecay, fitting);
                const std::size_t before = next.size();
                for (const auto& [color, colorWeight] : colors) {
                    if (!isSpent() || next.empty()) {
                        lay(branch, site, layout, color, layoutWeight * colorWeight, next);
                    }
                }
                fitting += static_cast<std::size_t>(next.size() > before);
            }
            most = std::max(most, fitting);
        }
        return most;
    }

    void lay(const Branch& branch, const Site& site, const Group& layout, Color color, double weight,
             std::vector<Branch>& next)
    {
        const bool exactLevel = m_clause->region.names(Area::Layer);
        Board board = branch.progress.board;
        Group cells;
        for (Cell cell : layout) {
            if (!m_floats && !exactLevel && board.contains(cell.column())) {
                cell.y = board.heightOf(cell.column());
            }
            while (m_floats && board.isFilled(cell)) {
                ++cell.y;
            }
            const Piece piece(color, cell);
            if (!board.hasRoomFor(piece) ||
                (!m_floats && (!speakerWorld.allows(color) || !board.supports(piece)))) {
                return;
            }
            board.add(piece);
            cells.push_back(cell);
        }
        if (cells.empty()) {
            return;
        }
        ++m_tried;
        Branch& built = next.emplace_back(branch);
        built.weight *= weight;
        built.steps.push_back(stepWords("", cells.size(), color, cells, branch.progress));
        built.progress.board = std::move(board);
        built.progress.built.push_back(cells);
        built.progress.salient = std::move(cells);
        built.progress.lastAnchor = site.anchor;
    }

    /// The blocks meant, narrowed by a relation: "the red blocks under the blue one".
    std::vector<Group> removable(const Branch& branch) const
    {
        const Clause& clause = *m_clause;
        const auto& relation = clause.relation;
        grid::Progress among = branch.progress;
        among.built.clear();
        if (!relation || relation->link != Link::Toward || !relation->side) {
            return grid::referents(clause.what, clause.region, clause.facing,
                                   clause.what.age || !clause.what.namesPieces() ? branch.progress : among);
        }
        Description what = clause.what;
        const auto anchors = relation->anchor ? grid::referents(*relation->anchor, relation->anchorRegion,
                                                                clause.facing, branch.progress)
                                              : std::vector<Group>{};
        const Cell step = grid::stepToward(*relation->side, clause.facing);
        among.board = Board(among.board.size());
        for (const Cell from : anchors.empty() ? Group{} : anchors.front()) {
            for (Cell cell = grid::moved(from, step); branch.progress.board.isFilled(cell) && step != Cell{};
                 cell = grid::moved(cell, step)) {
                if (!among.board.isFilled(cell) && std::ranges::count(anchors.front(), cell) == 0) {
                    among.board.add(*branch.progress.board.pieceAt(cell));
                }
            }
        }
        if (auto beyond = grid::referents(what, clause.region, clause.facing, among); !beyond.empty()) {
            return beyond;
        }
        // "The block on top of the stack" is part of it.
        what.sides.push_back(*relation->side);
        what.whole = relation->anchor ? std::vector{*relation->anchor} : what.whole;
        return grid::referents(what, clause.region, clause.facing, branch.progress);
    }

    void remove(const Branch& branch, std::vector<Branch>& next)
    {
        const Description& what = m_clause->what;
        const auto groups = removable(branch);
        m_referred = m_referred || !groups.empty();
        const bool single = what.shape == Shape::Block && !what.plural &&
                            what.determiner < Determiner::Each && what.moreColors.empty() && what.hasNoun;
        Group usable;
        for (Group group : groups) {
            std::ranges::sort(group, std::greater{}, &Cell::y);
            group.resize(single ? 1 : group.size());
            Branch taken = branch;
            taken.progress.removed = m_followsRemoval ? branch.progress.removed : std::vector<Piece>{};
            for (const Cell cell : group) {
                taken.progress.removed.push_back(*taken.progress.board.pieceAt(cell));
                taken.progress.board.remove(taken.progress.removed.back());
            }
            if (m_floats || assemble(taken.progress.board.pieces(), speakerWorld)) {
                ++m_tried;
                taken.weight *= std::pow(optionDecay, usable.size());
                taken.steps.push_back(stepWords("remove ", group.size(), what.color, group, branch.progress));
                usable.push_back(group.front());
                next.push_back(std::move(taken));
            }
            if (isSpent() && !usable.empty()) {
                break;
            }
        }
        if (usable.size() > 1) {
            doubt(DoubtKind::Ambiguous, what.words, usable);
        }
    }

    const Board& m_start;
    bool m_floats;
    const Clause* m_clause = nullptr;
    Readings m_result;
    int m_tried = 0;
    bool m_followsRemoval = false;
    bool m_namesAbsentColor = false;
    /// Whether the current clause found what it refers to on any branch.
    bool m_referred = false;
};

} // namespace

Readings readOnGrid(const Meaning& meaning, const Board& start)
{
    return GridResolver(start).resolve(meaning);
}

Readings readExchange(const Meaning& instruction, const Meaning& answer, const Board& start)
{
    Readings read = readOnGrid(completedBy(instruction, answer), start);
    if (const auto torn = std::ranges::find(read.doubts, DoubtKind::Ambiguous, &Doubt::kind);
        torn != read.doubts.end() && answer.tellsAbout(Topic::Place)) {
        // The answer may name the place afresh, and so choose among the readings.
        Meaning placeless = instruction;
        for (Clause& clause : placeless.clauses) {
            if (clause.words.begin <= torn->words.begin && torn->words.end <= clause.words.end) {
                clause.region = {};
                clause.relation.reset();
            }
        }
        Readings anew = readOnGrid(completedBy(placeless, answer), start);
        if (anew.readings.size() == 1 && read.includes(anew.readings.front().board)) {
            return anew;
        }
    }
    return read.readings.empty() && !answer.clauses.empty() ? readOnGrid(answer, start) : read;
}

} // namespace tacit
