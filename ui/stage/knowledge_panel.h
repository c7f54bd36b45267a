#pragma once

#include "base/phrases.h"
#include "game/stage_view.h"
#include "ui/scene/overlay.h"

#include <QFrame>

class QLabel;
class QVBoxLayout;

namespace tacit::ui {

class Renderer;
class SceneView;
class WallCardWidget;

/// This is the left of the stage. It shows what the viewer's seat knows of the goal.
class KnowledgePanel : public QFrame {
    Q_OBJECT
public:
    /// Says whether the person at the screen plays the viewer's seat, or is a spectator who looks from there.
    enum class Reader : std::uint8_t { Seated, Onlooker };

    explicit KnowledgePanel(Renderer& renderer, Phrases phrases = Phrases::standard(),
                            QWidget* parent = nullptr);

    /// The marks go on the goal.
    void showView(const StageView& view, bool letters, Reader reader,
                  const std::vector<CellMark>& marks = {});
    SceneView* goalView() const { return m_goal; }

private:
    Phrases m_phrases;
    QLabel* m_title;
    QLabel* m_callout;
    SceneView* m_goal;
    std::array<WallCardWidget*, 3> m_cards{};
    QLabel* m_notes;
    QVBoxLayout* m_column = nullptr;
};

} // namespace tacit::ui
