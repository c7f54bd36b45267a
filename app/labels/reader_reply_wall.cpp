#include "labels/reader_prompt.h"
#include "labels/reader_reply_parts.h"

namespace tacit::reply {
namespace {

enum class WallProblem : std::uint8_t { None, PlaceUnsaid, CountUnsaid, Ambiguous, ColorAmbiguous, NotThere };
constexpr auto namesOf(WallProblem /*tag*/)
{
    return nameList("none", "place-unsaid", "count-unsaid", "ambiguous", "color-ambiguous", "not-there");
}

constexpr std::size_t mostStatements = 60;

/// Turns one statement of a reply into candidate pieces.
class StatementGrounder {
public:
    /// `board` is what the utterance's earlier requests would leave.
    StatementGrounder(const JsonNode& node, const Hearing& hearing, const Board& board)
        : m_node(node), m_board(board), m_color(colorIn(node, "color")),
          m_size(fromName<PieceSize>(lowercased(node.textOr("size")))),
          m_problem(node.find("problem") ? node["problem"].as<WallProblem>() : WallProblem::None),
          m_statement{.act = node["act"].as<Act>(),
                      .subject = node.find("about") ? node["about"].as<Subject>() : Subject::Either,
                      .viewpoint = {isDirector(hearing.seat) ? hearing.seat : Seat::D1, hearing.frame},
                      .hearsay = node.flagOr("hearsay") ? Hearsay::Yes : Hearsay::No,
                      .words = quotationIn(node["words"], hearing.text)}
    {
    }

    WallStatement ground()
    {
        const auto options = m_node["options"].items();
        if (options.size() > mostStatements) {
            m_node["options"].fail("there are more options than the board has places");
        }
        for (const JsonNode& option : options) {
            addOption(option);
        }
        const bool isMissing = m_statement.act == Act::Remove && !options.empty() && m_shapes.empty();
        if (m_problem == WallProblem::NotThere || isMissing) {
            doubt(DoubtKind::NoReferent);
        } else if (options.empty() && m_problem == WallProblem::None) {
            m_node["options"].fail("a statement needs a place, or else a problem");
        } else if (m_statement.isRequest()) {
            settlePlace();
        }
        paint();
        return std::move(m_statement);
    }

private:
    void doubt(DoubtKind kind, std::vector<Cell> cells = {})
    {
        m_statement.doubts.push_back({kind, m_statement.words, true, std::move(cells)});
    }

    std::vector<Cell> cellsIn(const JsonNode& option)
    {
        std::vector<Cell> cells;
        for (const JsonNode& name : option.items()) {
            const auto named = cellNamed(name.text(), m_statement.viewpoint.frame);
            if (!named || (m_statement.isAboutCells() && !m_board.contains(named->cell))) {
                name.fail(R"(this is no cell of the board. A cell is named like "D1 left bottom")");
            }
            if (m_shapes.empty() && m_statement.cells.empty() && cells.empty()) {
                m_statement.viewpoint.seat = named->wall.value_or(m_statement.viewpoint.seat);
            }
            cells.push_back(named->cell);
        }
        return cells;
    }

    void addShape(const Piece& piece)
    {
        if (std::ranges::count(m_shapes, piece) == 0) {
            m_shapes.push_back(piece);
        }
    }

    void addOption(const JsonNode& option)
    {
        const std::vector<Cell> cells = cellsIn(option);
        if (m_statement.isAboutCells()) {
            m_statement.cells.insert(m_statement.cells.end(), cells.begin(), cells.end());
            return;
        }
        if (m_statement.act == Act::Deny && m_size != PieceSize::Large) {
            std::ranges::for_each(cells, [&](Cell cell) { addPiece(option, {cell}); });
        } else {
            addPiece(option, cells);
        }
    }

    void addPiece(const JsonNode& option, const std::vector<Cell>& cells)
    {
        const bool isPair = cells.size() == 2 && cells[0].y == cells[1].y &&
                            areNeighbours(cells[0].column(), cells[1].column());
        if (cells.size() != 1 && !isPair) {
            option.fail("a piece fills one cell, or two neighbouring cells of one layer");
        }
        if (m_statement.act == Act::Remove) {
            const auto there = m_board.pieceAt(cells.front());
            if (there && m_color.value_or(there->color()) == there->color()) {
                addShape(*there);
            }
            return;
        }
        const bool describes = m_statement.act == Act::Describe || m_statement.act == Act::Deny;
        if (isPair || m_size != PieceSize::Large) {
            addShape({Color::Red, cells.front(), cells.back()});
        }
        // A description that names no size fits both a small piece and a large one.
        if (!isPair && (m_size == PieceSize::Large || (!m_size && describes))) {
            addLargeShapesAt(cells.front());
        }
    }

    void addLargeShapesAt(Cell cell)
    {
        const Viewpoint wall = m_statement.viewpoint;
        for (const Column other : m_board.columns()) {
            if (areNeighbours(other, cell.column()) &&
                (wall.positionOf(other) || !wall.positionOf(cell.column()))) {
                addShape({Color::Red, cell, cellAt(other, cell.y)});
            }
        }
    }

    /// Narrows the options by the board: those that cannot be carried out are dropped, unless none can be.
    void settlePlace()
    {
        const auto impossible = [this](const Piece& piece) {
            return !checkMove(m_board, m_statement.moveFor(piece), wallRules);
        };
        const std::size_t named = m_shapes.size();
        const bool noneCan = named > 0 && std::ranges::all_of(m_shapes, impossible);
        std::vector<Cell> cells;
        std::ranges::transform(m_shapes, std::back_inserter(cells), &Piece::first);
        if (!noneCan) {
            std::erase_if(m_shapes, impossible);
        }
        // "The red one" fits two reds even if one of them is covered.
        const bool isSettled =
            noneCan || (named > 1 && m_shapes.size() == 1 &&
                        (m_statement.act == Act::Place || m_problem != WallProblem::Ambiguous));
        if (m_problem == WallProblem::CountUnsaid) {
            doubt(DoubtKind::NoCount);
        } else if (!isSettled && (m_problem == WallProblem::PlaceUnsaid ||
                                  m_problem == WallProblem::Ambiguous || m_shapes.size() > 1)) {
            doubt(m_problem == WallProblem::Ambiguous ? DoubtKind::Ambiguous : DoubtKind::NoPlace, cells);
        }
    }

    void paint()
    {
        if (m_statement.act == Act::Remove) {
            m_statement.options = m_shapes;
            return;
        }
        if (!m_color && !m_statement.isAboutCells()) {
            doubt(m_problem == WallProblem::ColorAmbiguous ? DoubtKind::Ambiguous : DoubtKind::NoColor);
        }
        for (const Color color :
             m_color ? std::span(&*m_color, 1) : std::span<const Color>(wallRules.colors)) {
            for (const Piece& shape : m_shapes) {
                m_statement.options.emplace_back(color, shape.first(), shape.last());
            }
        }
    }

    const JsonNode& m_node;
    const Board& m_board;
    const std::optional<Color> m_color;
    std::optional<PieceSize> m_size;
    WallProblem m_problem;
    WallStatement m_statement;
    /// The candidate pieces. Except for a removal, only their cells count, and `paint` gives them their
    /// colors.
    std::vector<Piece> m_shapes;
};

} // namespace

Json wallFields()
{
    return Json::object(
        {{"statements", listOf(objectOf({{"words", typed("string")},
                                         {"act", oneOf(namesOf(Act{}))},
                                         {"about", oneOf(namesOf(Subject{}))},
                                         {"color", colorOr("unsaid")},
                                         {"size", oneOf(nameList("small", "large", "unsaid"))},
                                         {"options", listOf(listOf(oneOf(cellNames())))},
                                         {"problem", oneOf(namesOf(WallProblem{}))},
                                         {"hearsay", typed("boolean")}}))}});
}

void readWall(const JsonNode& reply, const Hearing& hearing, Statements& read)
{
    const auto nodes = reply["statements"].items();
    if (nodes.size() > mostStatements) {
        reply["statements"].fail(fmt::format("at most {} statements are taken", mostStatements));
    }
    Board board = hearing.board;
    for (const JsonNode& node : nodes) {
        const WallStatement& statement =
            read.wall.emplace_back(StatementGrounder(node, hearing, board).ground());
        if ((statement.isRequest() || statement.act == Act::Endorse) && !statement.options.empty()) {
            // A request that cannot be carried out leaves the board as it is.
            std::ignore = makeMove(board, statement.moveFor(statement.options.front()), wallRules);
        }
    }
}

} // namespace tacit::reply
