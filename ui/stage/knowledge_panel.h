#pragma once

#include "game/stage_view.h"
#include "ui/scene/overlay.h"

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
    /// Whether the one who reads it sits in the viewer's seat, or only looks from there.
    enum class Reader : std::uint8_t { Seated, Onlooker };

    explicit KnowledgePanel(Renderer& renderer, QWidget* parent = nullptr);

    void showView(const StageView& view, bool letters, Reader reader);
    SceneView* goalView() const { return m_goal; }

private:
    QLabel* m_title;
    QLabel* m_callout;
    SceneView* m_goal;
    std::array<WallCardWidget*, 3> m_cards{};
    QLabel* m_notes;
    QVBoxLayout* m_column = nullptr;
};

/// The markers of the seats round a table, or of a grid's front.
Overlay seatOverlay(const StageView& view, bool letters);

} // namespace tacit::ui
