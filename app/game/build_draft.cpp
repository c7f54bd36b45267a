#include "game/build_draft.h"
#include <fmt/format.h>

namespace tacit {

std::optional<std::pair<MoveKind, Piece>> BuildDraft::lastChange() const
{
    return m_lastPiece ? std::optional(std::pair(m_moves.back().kind, *m_lastPiece)) : std::nullopt;
}

Move BuildDraft::moveFor(const BuildTool& tool, Column column) const
{
    const Board& board = workingBoard();
    const Cell free = cellAt(column, board.heightOf(column));
    if (tool.kind == MoveKind::Remove) {
        const auto top = board.pieceAt(free.below());
        if (top && top->isLarge()) {
            return {MoveKind::Remove, free.below(), top->otherHalf(free.below()).column()};
        }
        return {MoveKind::Remove, free.below()};
    }
    Move move{MoveKind::Place, free, std::nullopt, tool.color, tool.size};
    if (tool.size == PieceSize::Large) {
        constexpr std::array<Column, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        const Column step = steps.at(tool.turns % steps.size());
        const Column ahead{column.x + step.x, column.z + step.z};
        // At the edge the piece swings back onto the board.
        move.partner = board.contains(ahead) ? ahead : Column{column.x - step.x, column.z - step.z};
    }
    return move;
}

BuildDraft::Preview BuildDraft::preview(const BuildTool& tool, Column column) const
{
    const Move move = moveFor(tool, column);
    const auto piece = checkMove(workingBoard(), move, m_controls.rules);
    if (piece) {
        return {*piece};
    }
    return {move.kind == MoveKind::Place ? namedPiece(move) : workingBoard().pieceAt(move.cell),
            piece.error()};
}

BuildDraft::Preview BuildDraft::use(const BuildTool& tool, Column column)
{
    const Preview result = preview(tool, column);
    if (!result.refusal) {
        const Move move = moveFor(tool, column);
        if (m_controls.isOneMove) {
            m_moves.clear();
        }
        m_moves.push_back(move);
        rebuild();
    }
    return result;
}

void BuildDraft::undo()
{
    if (!m_moves.empty()) {
        m_moves.pop_back();
        rebuild();
    }
}

void BuildDraft::rebuild()
{
    m_board = m_controls.start;
    m_lastPiece.reset();
    for (const Move& move : m_moves) {
        m_lastPiece = makeMove(m_board, move, m_controls.rules).value();
    }
}

Interpretation BuildDraft::interpretation() const
{
    const std::vector<Piece> added = piecesNotIn(m_board, m_controls.start);
    std::vector<std::string> amounts;
    for (const Color color : allOf<Color>()) {
        if (const auto count = std::ranges::count(added, color, &Piece::color); count > 0) {
            amounts.push_back(fmt::format("{} × {}", count, m_phrases.named("color.", nameOf(color))));
        }
    }
    return {m_phrases.text(amounts.empty() ? "build.nothing_added" : "build.added",
                           {{"amounts", fmt::format("{}", fmt::join(amounts, ", "))}}),
            m_board.pieces()};
}

void BuildDraft::keep()
{
    m_kept.push_back(interpretation());
    m_moves.clear();
    rebuild();
}

std::optional<Action> BuildDraft::trial() const
{
    return m_controls.isOneMove && !m_moves.empty() ? std::optional<Action>(TryMove{m_moves.front()})
                                                    : std::nullopt;
}

std::optional<Action> BuildDraft::action(std::optional<int> confidence) const
{
    if (m_controls.needsRating && !confidence) {
        return std::nullopt;
    }
    if (!m_kept.empty()) {
        Interpret list{m_kept, confidence};
        if (!m_moves.empty()) {
            list.interpretations.push_back(interpretation());
        }
        return list;
    }
    if (!m_controls.isOneMove) {
        return Submit{m_board.pieces(), std::nullopt, confidence};
    }
    return m_moves.empty() ? std::nullopt : std::optional<Action>(MakeMove{m_moves.front()});
}

} // namespace tacit
