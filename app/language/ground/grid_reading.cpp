#include "language/ground/grid_reading.h"

#include "language/ground/grid_choices.h"
#include "language/ground/grid_forms.h"
#include "language/ground/grid_layouts.h"
#include "world/move.h"

#include <cmath>

namespace tacit {
namespace {

using grid::Group;
using grid::Site;

/// Each option for a place or a layout is this many times as likely as the option before it.
constexpr double optionDecay = 0.9;
/// The number of boards to try for one utterance. After that only first choices are followed, which bounds
/// the time.
constexpr int effort = 1000;
/// Finding a clause's places on one board costs about as much as trying this many boards.
constexpr int searchEffort = 8;

/// One sequence of choices through the clauses so far, with the board that it leads to.
struct Branch {
    grid::PartialBuild soFar;
    double weight = 1;
    std::vector<std::string> steps;
};

/// Does the work of `readOnGrid`. It carries out the clauses in order, branches wherever the words leave a
/// choice, keeps the likeliest branches and records each choice as a doubt.
class GridResolver {
public:
    explicit GridResolver(const Board& start) : m_start(start), m_floats(start.size() != gridRules.size) {}

    Readings resolve(const Meaning& meaning)
    {
        std::vector<Branch> branches{{.soFar = {m_start, m_floats}}};
        for (const Clause& clause : meaning.clauses) {
            m_followsRemoval = m_clause != nullptr && m_clause->intent == Intent::Remove &&
                               m_clause->sentence == clause.sentence;
            m_clause = &clause;
            // In "Green. Two green ones on top", the bare "green" is not a request of its own.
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
        std::vector<PartialReading> partials;
        for (Branch& branch : branches) {
            if (!branch.steps.empty()) {
                partials.push_back({branch.weight, std::move(branch.steps), std::move(branch.soFar.board)});
            }
        }
        m_result.readings = readingsOf(partials);
        m_result.unclear = isUnclear(meaning);
        return std::move(m_result);
    }

private:
    bool isUnclear(const Meaning& meaning) const
    {
        if (!m_floats) {
            return m_result.readings.size() != 1 || m_result.has(DoubtKind::NoPlace);
        }
        // In free building, people seldom ask. They do so when they are given no place to start from, or are
        // sent to a color that is not there.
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

    /// Whether the clause only refers to blocks that are there, as "the red stack" does when no place is
    /// given.
    static bool onlyRefers(const Clause& clause, const Branch& branch)
    {
        return clause.intent == Intent::Place && clause.what.determiner != Determiner::Indefinite &&
               !clause.namesPlace() && !grid::referents(clause.what, {}, clause.facing, branch.soFar).empty();
    }

    /// "There's a red block in the corner", where there is none, tells the listener what to build.
    bool describesGoal(const Clause& clause, const Branch& branch) const
    {
        const Description& what = clause.what;
        if (clause.intent != Intent::Claim || what.determiner != Determiner::Indefinite || what.age ||
            !clause.namesPlace() || !what.color) {
            return false;
        }
        return !m_floats &&
               (clause.relation || grid::referents(what, clause.region, clause.facing, branch.soFar).empty());
    }

    void note(std::vector<Branch>& branches)
    {
        // "Not on the red one" tells what "the other one" is.
        const auto& relation = m_clause->relation;
        for (Branch& branch : m_floats ? std::span<Branch>() : std::span(branches)) {
            const Description& named = relation && relation->anchor ? *relation->anchor : m_clause->what;
            const auto groups = named.namesPieces()
                                    ? grid::referents(named, {}, m_clause->facing, branch.soFar)
                                    : std::vector<Group>{};
            branch.soFar.lastAnchor = groups.empty() ? branch.soFar.lastAnchor : groups.front();
        }
        if (!m_clause->what.namesPieces()) {
            return;
        }
        for (Branch& branch : branches) {
            const auto groups =
                grid::referents(m_clause->what, m_clause->region, m_clause->facing, branch.soFar);
            const Description& what = m_clause->what;
            const bool holds = std::ranges::any_of(groups, [&](const Group& group) {
                return what.count.value_or(0) <= 1 || what.count == std::ssize(group);
            });
            const bool ofWhatIsThere = what.determiner == Determiner::Definite || what.age == Age::Existing;
            branch.soFar.salient = groups.empty() ? branch.soFar.salient : groups.front();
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
                 std::ranges::count(branches.front().soFar.board.pieces(), *named, &Piece::color) +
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
        if (!guess.namesPlace() && m_floats && !branch.soFar.removed.empty()) {
            guess.region = {{{Area::Vacated}}};
        } else if (!guess.namesPlace() && m_floats && !branch.soFar.built.empty()) {
            guess.relation = Relation{.side = Side::Top};
        }
        auto sites = m_floats ? grid::sitesOf(guess, branch.soFar) : grid::formedSites(guess, branch.soFar);
        sites.resize(std::min<std::size_t>(sites.size(), m_floats ? 8 : sites.size()));
        return sites;
    }

    void place(const Branch& branch, std::vector<Branch>& next)
    {
        const Clause& clause = *m_clause;
        const auto sites = sitesFor(branch);
        m_referred = m_referred || !sites.empty();
        if (sites.size() == 1 && isAlreadyThere(clause, sites.front(), branch.soFar)) {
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

    /// Adds a branch for each count, layout and color that fits at the site. Returns the largest number of
    /// layouts that fitted for any one count.
    std::size_t placeAt(const Branch& branch, const Site& site, double weight, std::vector<Branch>& next)
    {
        const auto counts = countsFor(*m_clause, site, branch.soFar);
        const auto colors = colorsFor(m_clause->what, site, branch.soFar);
        if (counts.size() > 1) {
            doubt(DoubtKind::NoCount, m_clause->what.words);
        }
        std::size_t most = 0;
        for (const auto& [count, countWeight] : counts) {
            if (isSpent() && most > 0) {
                break;
            }
            std::size_t fitting = 0;
            for (const Group& layout : grid::layoutsFor(*m_clause, site, count, branch.soFar)) {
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
        const bool exactLevel = std::ranges::any_of(m_clause->region.parts, [](const RegionPart& part) {
            return part.area == Area::Layer && part.ordinal > 0;
        });
        Board board = branch.soFar.board;
        Group cells;
        for (std::size_t index = 0; index < layout.size() * static_cast<std::size_t>(m_clause->form.layers);
             ++index) {
            Cell cell = layout[index % layout.size()];
            if (!m_floats && !exactLevel && board.contains(cell.column())) {
                cell.y = board.heightOf(cell.column());
            }
            while (m_floats && board.isFilled(cell)) {
                ++cell.y;
            }
            const Piece piece(grid::colorInForm(*m_clause, site, index, branch.soFar.board).value_or(color),
                              cell);
            if (!board.hasRoomFor(piece) ||
                (!m_floats && (!gridRules.allows(color) || !board.supports(piece)))) {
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
        built.steps.push_back(grid::stepWords("", cells, board));
        built.soFar.board = std::move(board);
        built.soFar.built.push_back(cells);
        built.soFar.salient = std::move(cells);
        built.soFar.lastAnchor = site.anchor;
    }

    void remove(const Branch& branch, std::vector<Branch>& next)
    {
        const Description& what = m_clause->what;
        const auto groups = grid::removable(*m_clause, branch.soFar);
        m_referred = m_referred || !groups.empty();
        const bool single = what.shape == Shape::Block && !what.plural &&
                            what.determiner < Determiner::Each && what.moreColors.empty() && what.hasNoun;
        Group usable;
        for (Group group : groups) {
            std::ranges::sort(group, std::greater{}, &Cell::y);
            group.resize(single ? 1 : group.size());
            Branch taken = branch;
            taken.soFar.removed = m_followsRemoval ? branch.soFar.removed : std::vector<Piece>{};
            for (const Cell cell : group) {
                taken.soFar.removed.push_back(*taken.soFar.board.pieceAt(cell));
                taken.soFar.board.remove(taken.soFar.removed.back());
            }
            if (m_floats || assemble(taken.soFar.board.pieces(), gridRules)) {
                ++m_tried;
                taken.weight *= std::pow(optionDecay, usable.size());
                taken.steps.push_back(grid::stepWords("remove ", group, branch.soFar.board));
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

} // namespace tacit
