#pragma once

#include "base/phrases.h"
#include "game/build_draft.h"
#include "ui/scene/scene_view.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace tacit::ui {

/// Gives a person the tools to build on a scene view with the mouse or the keyboard. It keeps their moves as
/// a draft until they submit.
class BuildBar : public QWidget {
    Q_OBJECT
public:
    explicit BuildBar(SceneView* view, Phrases phrases = Phrases::standard(), QWidget* parent = nullptr);

    /// Shows the tools of a game, and forgets any draft.
    void prepare(const BuildRules& rules);
    /// Sets the bar up for an editor, which takes each move as it is made. The bar then has no Submit and no
    /// Undo, and leaves the focus alone.
    void useForEditing();
    /// Enables the bar if the controls allow building, and otherwise disables it. A draft lasts through a
    /// question and its answer, until `endTurn`.
    void setTurn(const Controls& controls);
    void endTurn();

    /// The board with the draft's moves, while there is a draft.
    const Board* draftBoard() const { return m_draft ? &m_draft->board() : nullptr; }
    std::vector<Ghost> ghosts() const;
    std::optional<Column> cursorSquare() const { return isEnabled() ? m_cursor : std::nullopt; }

signals:
    void changed();
    /// The person has used a tool on a square, with the mouse or the keyboard.
    void used();
    void submitted(const tacit::Action& action);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSwatches(QLayout* row);
    bool handleKey(const QKeyEvent& key);
    void moveCursor(int key);
    void use(BuildTool tool);
    QLayout* makeExtras();

    std::optional<Action> submission() const;
    void refresh();

    Phrases m_phrases;
    SceneView* m_view;
    std::optional<BuildDraft> m_draft;
    /// The controls of the latest turn, so that the buttons stay in place between turns.
    BuildControls m_controls;
    bool m_mayTry = false;
    BuildTool m_tool;
    std::optional<Column> m_cursor;

    std::map<Color, QToolButton*> m_swatches;
    QToolButton* m_large;
    QToolButton* m_turn;
    QToolButton* m_remove;
    QToolButton* m_undo;
    QPushButton* m_submit;
    QLabel* m_hint;
    QComboBox* m_confidence;
    QPushButton* m_keep;
    QPushButton* m_try;
};

} // namespace tacit::ui
