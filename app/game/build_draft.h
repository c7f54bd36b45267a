#pragma once

#include "base/phrases.h"
#include "game/actions.h"
#include "game/controls.h"

namespace tacit {

/// What a person's next click would do.
struct BuildTool {
    MoveKind kind = MoveKind::Place;
    Color color = Color::Red;
    PieceSize size = PieceSize::Small;
    /// A large piece points right from the chosen square, and is then rotated by this many quarter turns.
    int turns = 0;
};

/// Collects a person's moves until they are submitted, as a whole structure or as a single move. The build
/// bar keeps one draft for each turn.
class BuildDraft {
public:
    explicit BuildDraft(const BuildControls& controls, Phrases phrases = Phrases::standard())
        : m_controls(controls), m_phrases(std::move(phrases)), m_board(controls.start)
    {
    }

    const Board& board() const { return m_board; }
    const BuildControls& controls() const { return m_controls; }
    bool isEmpty() const { return m_moves.empty(); }
    /// The last move and the piece that it moved.
    std::optional<std::pair<MoveKind, Piece>> lastChange() const;

    /// The piece that the tool would move on that square, and why it cannot if it cannot.
    struct Preview {
        std::optional<Piece> piece;
        std::optional<Refusal> refusal;
    };
    Preview preview(const BuildTool& tool, Column column) const;
    /// Makes the tool's move unless the rules refuse it. If a turn is one move, it replaces the earlier move.
    Preview use(const BuildTool& tool, Column column);
    void undo();
    /// Adds the structure to a list of interpretations, and starts on another.
    void keep();
    std::size_t keptCount() const { return m_kept.size(); }
    /// Returns nothing while a move or a rating that is needed is missing.
    std::optional<Action> action(std::optional<int> confidence = {}) const;
    /// Returns the drafted move as a trial move, or nothing unless the draft is a single move.
    std::optional<Action> trial() const;

private:
    const Board& workingBoard() const { return m_controls.isOneMove ? m_controls.start : m_board; }
    Move moveFor(const BuildTool& tool, Column column) const;
    void rebuild();
    Interpretation interpretation() const;

    BuildControls m_controls;
    Phrases m_phrases;
    Board m_board;
    std::vector<Move> m_moves;
    std::vector<Interpretation> m_kept;
    std::optional<Piece> m_lastPiece;
};

} // namespace tacit
