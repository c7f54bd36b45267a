#pragma once

#include "match/stage_view.h"

#include <QFrame>

class QLabel;
class QVBoxLayout;

namespace tacit::ui {

class Renderer;
class SceneView;
class WallCardWidget;

/// The left of the stage: what the viewer's seat knows of the goal.
class KnowledgePanel : public QFrame {
    Q_OBJECT
public:
    explicit KnowledgePanel(Renderer& renderer, QWidget* parent = nullptr);

    void showView(const StageView& view, bool letters);
    SceneView* goalView() const { return m_goal; }

private:
    QLabel* m_title;
    QLabel* m_callout;
    SceneView* m_goal;
    std::array<WallCardWidget*, 3> m_cards{};
    QLabel* m_notes;
    QVBoxLayout* m_column = nullptr;
};

} // namespace tacit::ui
