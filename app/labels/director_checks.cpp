#include "labels/checks.h"
#include "language/statements/paraphrase.h"
#include "world/progress.h"

namespace tacit {
namespace {

bool shows(const WallView& wall, Cell cell)
{
    return wall.viewpoint().positionOf(cell.column()).has_value();
}

bool shows(const WallView& wall, const Piece& piece)
{
    return shows(wall, piece.first()) || shows(wall, piece.last());
}

/// The cell must be in the wall.
const std::optional<WallCell>& lookAt(const WallView& wall, Cell cell)
{
    return wall.at(*wall.viewpoint().positionOf(cell.column()), cell.y);
}

/// Holds one statement against the board and the walls that its speaker could see.
class StatementCheck {
public:
    /// `before` is the board that the utterance's earlier requests would leave.
    StatementCheck(const WallStatement& statement, const Board& before, const Situation& situation,
                   Findings& findings)
        : m_statement(statement), m_options(statement.options), m_before(before), m_situation(situation),
          m_findings(findings), m_built(situation.board, statement.viewpoint)
    {
    }

    void run()
    {
        for (const Doubt& doubt : m_statement.doubts) {
            if (m_statement.isRequest() || doubt.kind == DoubtKind::NoReferent) {
                reportDoubt(doubt, readAs(m_statement), m_findings);
            }
        }
        if (m_statement.act == Act::CallEmpty) {
            checkEmptiness();
        } else if (m_statement.isAboutCells()) {
            checkMatch();
        } else if (m_options.empty()) {
            return;
        } else if (m_statement.act == Act::Deny) {
            checkDenial();
        } else if (m_statement.act == Act::Describe) {
            checkDescription();
        } else {
            checkAgainstGoal();
            checkTiming();
        }
    }

private:
    void miss(Flout flout, const std::string& complaint, std::span<const Cell> cells)
    {
        m_findings.miss({flout, complaint, readAs(m_statement), m_statement.words, cells},
                        m_statement.certain);
    }

    /// Returns the wall that the statement is about if that shows the thing, or else any wall that does, or
    /// null.
    template <class Thing>
    const WallView* wallShowing(const Thing& thing) const
    {
        const WallView* found = nullptr;
        for (const WallView& wall : m_situation.walls) {
            found = shows(wall, thing) && (found == nullptr || wall.viewpoint() == m_statement.viewpoint)
                        ? &wall
                        : found;
        }
        return found;
    }

    /// Whether the situation includes the speaker's wall. If it does not, Quality is marked as unsure.
    bool knowsSpeakersWall()
    {
        const bool knows =
            std::ranges::count(m_situation.walls, Viewpoint{m_situation.seat, m_situation.frame},
                               &WallView::viewpoint) > 0;
        if (!knows) {
            m_findings.doubt(Maxim::Quality, goalUnknown);
        }
        return knows;
    }

    bool isBuilt(const Piece& piece) const
    {
        return shows(m_built, piece) ? m_built.agreesWith(piece) : m_situation.board.holds(piece);
    }

    /// Half of a large piece that turns the corner looks small from one wall, and may be called so there.
    bool isInGoal(const Piece& piece) const
    {
        const WallView* wall = wallShowing(piece);
        if (wall == nullptr || wall->agreesWith(piece)) {
            return true;
        }
        const bool isAnothersHalf = wall->viewpoint() != m_statement.viewpoint && !piece.isLarge() &&
                                    m_situation.board.contains(piece.first());
        return isAnothersHalf && lookAt(*wall, piece.first()) &&
               lookAt(*wall, piece.first())->color == piece.color();
    }

    bool isSeen() const
    {
        return std::ranges::any_of(m_options, [this](const Piece& piece) { return wallShowing(piece); });
    }

    void checkUnseen()
    {
        if (m_statement.hearsay == Hearsay::Yes || m_statement.act == Act::Endorse) {
            return;
        }
        if (m_statement.hearsay == Hearsay::Unknown || m_statement.act == Act::Remove) {
            m_findings.doubt(Maxim::Quality, "It is about a cell outside the speaker's wall.");
        } else {
            miss(Flout::Unsupported,
                 "is about a cell that the speaker cannot see, and that nobody has described",
                 m_options.front().cells());
        }
    }

    void checkAgainstGoal()
    {
        const bool removes = m_statement.act == Act::Remove;
        const auto fits = [&](const Piece& piece) {
            const auto isWrong = [this](const Piece& other) { return !isInGoal(other); };
            return wallShowing(piece) != nullptr &&
                   (removes ? isOrCovers(m_before, piece, isWrong) : isInGoal(piece));
        };
        if (!knowsSpeakersWall() || std::ranges::any_of(m_options, fits)) {
            return;
        }
        if (!isSeen()) {
            checkUnseen();
        } else if (removes && m_statement.hearsay == Hearsay::Yes) {
            m_findings.doubt(Maxim::Quality, "It may rest on what another Director sees.");
        } else if (m_statement.act == Act::Describe && m_statement.subject == Subject::Either) {
            miss(Flout::FalseBoard, "matches neither the speaker's wall nor the board",
                 m_options.front().cells());
        } else {
            miss(Flout::FalseGoal,
                 removes ? "takes away a piece that matches the speaker's wall"
                         : "does not match the speaker's wall",
                 m_options.front().cells());
        }
    }

    void checkDescription()
    {
        const auto stands = [this](const Piece& piece) { return isBuilt(piece); };
        if (m_statement.subject != Subject::Goal && std::ranges::any_of(m_options, stands)) {
            return;
        }
        if (m_statement.subject == Subject::Board) {
            miss(Flout::FalseBoard, "is not so on the board", m_options.front().cells());
        } else {
            checkAgainstGoal();
        }
    }

    /// Checks a claim that something is absent. If the claim may be about either the board or the goal, it
    /// need only be true of one.
    void checkAbsence(bool isOnBoard, bool isWanted, std::span<const Cell> cells)
    {
        if (m_statement.subject != Subject::Goal && !isOnBoard) {
            return;
        }
        if (m_statement.subject == Subject::Board || (knowsSpeakersWall() && isWanted)) {
            const bool ofGoal = m_statement.subject == Subject::Goal;
            miss(ofGoal ? Flout::FalseGoal : Flout::FalseBoard,
                 ofGoal ? "is not so in the speaker's wall" : "is not so: a piece is there", cells);
        }
    }

    void checkDenial()
    {
        checkAbsence(std::ranges::any_of(m_options, [this](const Piece& piece) { return isBuilt(piece); }),
                     std::ranges::any_of(m_options,
                                         [this](const Piece& piece) {
                                             return wallShowing(piece) != nullptr && isInGoal(piece);
                                         }),
                     m_options.front().cells());
    }

    void checkEmptiness()
    {
        const auto& cells = m_statement.cells;
        checkAbsence(
            std::ranges::any_of(cells, [this](Cell cell) { return m_situation.board.isFilled(cell); }),
            std::ranges::any_of(cells,
                                [this](Cell cell) {
                                    const WallView* wall = wallShowing(cell);
                                    return wall != nullptr && lookAt(*wall, cell);
                                }),
            cells);
    }

    void checkMatch()
    {
        if (!knowsSpeakersWall()) {
            return;
        }
        std::vector<Cell> differing;
        bool seesAll = true;
        for (const Cell cell : m_statement.cells) {
            const WallView* wall = wallShowing(cell);
            seesAll = seesAll && wall != nullptr;
            if (wall != nullptr &&
                lookAt(*wall, cell) != lookAt(WallView(m_situation.board, wall->viewpoint()), cell)) {
                differing.push_back(cell);
            }
        }
        if (m_statement.act == Act::CallRight && !differing.empty()) {
            miss(Flout::FalseBoard, "is not so: what is built there does not match the speaker's wall",
                 differing);
        } else if (!seesAll && differing.empty() && m_statement.hearsay != Hearsay::Yes) {
            m_findings.doubt(Maxim::Quality, "It is about a cell outside the speaker's wall.");
        } else if (m_statement.act == Act::CallWrong && differing.empty() && seesAll) {
            miss(Flout::FalseBoard, "is not so: what is built there matches the speaker's wall",
                 m_statement.cells);
        }
    }

    void checkTiming()
    {
        const auto attempt = [this](const Piece& piece) {
            return checkMove(m_before, m_statement.moveFor(piece), wallRules);
        };
        if (!m_statement.isRequest() ||
            std::ranges::any_of(m_options, [&](const Piece& piece) { return attempt(piece).has_value(); })) {
            return;
        }
        const auto done =
            std::ranges::find_if(m_options, [this](const Piece& piece) { return isBuilt(piece); });
        if (m_statement.act == Act::Place && done != m_options.end()) {
            miss(Flout::AlreadyDone, "asks for a piece that is already there", done->cells());
        } else {
            miss(Flout::NotYet,
                 fmt::format("cannot be carried out now: {}", explain(attempt(m_options.front()).error())),
                 m_options.front().cells());
        }
    }

    const WallStatement& m_statement;
    const std::vector<Piece>& m_options;
    const Board& m_before;
    const Situation& m_situation;
    Findings& m_findings;
    WallView m_built;
};

} // namespace

void checkDirector(const Statements& statements, const Situation& situation, Findings& findings)
{
    constexpr int tooMany = 3;
    Board board = situation.board;
    int requests = 0;
    int certainRequests = 0;
    for (const WallStatement& statement : statements.wall) {
        StatementCheck(statement, board, situation, findings).run();
        // A piece that someone else has asked for will be there before what is to follow it.
        if (statement.isRequest() || statement.act == Act::Endorse) {
            for (const Piece& piece : statement.options) {
                if (makeMove(board, statement.moveFor(piece), wallRules)) {
                    break;
                }
            }
        }
        requests += static_cast<int>(statement.isRequest());
        certainRequests += static_cast<int>(statement.isRequest() && statement.certain);
    }
    if (requests >= tooMany) {
        findings.miss({Flout::TooMuch, fmt::format("asks for {} moves, and the Builder has one", requests),
                       readAs(statements)},
                      certainRequests >= tooMany);
    }
}

void checkConfirmation(const Statements& statements, const Situation& situation, Findings& findings)
{
    const auto told = std::ranges::find_if(statements.wall, &WallStatement::isRequest);
    if (!situation.move || told == statements.wall.end()) {
        findings.doubt(Maxim::Quality, situation.move ? "No move was found in it."
                                                      : "The move that it goes with is not known.");
        return;
    }
    const Move& move = *situation.move;
    const auto moved = move.kind == MoveKind::Place ? namedPiece(move) : situation.board.pieceAt(move.cell);
    const auto describes = [&](const WallStatement& statement) {
        // The removal of a piece that is not there is described by words that find none either.
        return statement.isRequest() && (statement.act == Act::Remove) == (move.kind == MoveKind::Remove) &&
               (moved ? std::ranges::count(statement.options, *moved) > 0 : statement.options.empty());
    };
    if (std::ranges::none_of(statements.wall, describes)) {
        findings.miss({Flout::FalseBoard, "does not describe the move that was made", readAs(*told),
                       told->words, std::span(&move.cell, 1)},
                      told->certain);
    }
}

} // namespace tacit
