#pragma once

#include "ui/scene/overlay.h"
#include "ui/scene/renderer.h"

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace tacit::ui {

/// A translucent piece that is shown on a board without being part of it, such as the preview of a move.
struct Ghost {
    Piece piece;
    /// If this color is invalid, the ghost has the color of its piece.
    QColor tint;
    double opacity = 0.42;
    Slice slice;
    bool operator==(const Ghost&) const = default;
};

/// Returns a scene that shows the board in the theme's colors.
Scene sceneOf(const Board& board);
void addGhosts(Scene& scene, const std::vector<Ghost>& ghosts);
/// Lifts these pieces of the scene to where they are when `share` of their drop has passed.
void showDropping(Scene& scene, const std::vector<Piece>& pieces, float share);
/// Adds a red piece that shakes, as it is when `share` of that has passed.
void showShaking(Scene& scene, const Piece& piece, float share);
/// Returns the piece, or if it lies far off the board, one at the board's edge.
Piece nearBoard(const Piece& piece, BoardSize size);

/// A widget that shows a board in 3D, which the user can orbit, zoom and point at. It gets its pictures from
/// a shared Renderer, which must outlive it.
class SceneView : public QWidget {
    Q_OBJECT
public:
    enum class Motion : std::uint8_t { None, Animated };

    explicit SceneView(Renderer& renderer, QWidget* parent = nullptr);

    /// When animated, new pieces drop into place.
    void setBoard(const Board& board, Motion motion = Motion::None);
    void setGhosts(std::vector<Ghost> ghosts);
    void setOverlay(Overlay overlay);
    /// Lights a square of the baseplate.
    void setCursorSquare(std::optional<Column> column);
    /// Shakes a red piece where a move was refused.
    void shake(const Piece& piece);

    Pose pose() const { return m_pose; }
    void setPose(Pose pose, Motion motion = Motion::None);
    const Board& board() const { return m_board; }
    const std::vector<Ghost>& ghosts() const { return m_ghosts; }
    const Overlay& overlay() const { return m_overlay; }
    /// The scene and the camera of the picture as it is now.
    Scene scene() const;
    Camera camera() const { return {m_pose, scene(), size()}; }
    /// Whether the picture shows the present state, with nothing moving.
    bool isSettled() const;

signals:
    void hovered(std::optional<tacit::Column> column);
    void clicked(tacit::Column column, Qt::MouseButton button);
    void poseChanged(tacit::ui::Pose pose);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void invalidate();
    void draw();
    void movePose(Pose pose);
    bool isMoving() const;

    Renderer& m_renderer;
    Board m_board{{3, 3, 3}};
    std::vector<Ghost> m_ghosts;
    Overlay m_overlay;
    std::optional<Column> m_cursor;
    Pose m_pose;

    std::vector<Piece> m_dropping;
    std::optional<Piece> m_shaken;
    Pose m_flightStart;
    Pose m_flightEnd;
    QVariantAnimation m_drop;
    QVariantAnimation m_shake;
    QVariantAnimation m_flight;

    std::optional<QPointF> m_pressedAt;
    bool m_dragging = false;
    bool m_tabbedInto = false;

    QTimer m_drawTimer;
    QImage m_picture;
    /// The scene and pose that `m_picture` shows. The overlay is painted for these, so that it matches the
    /// picture.
    Scene m_drawnScene;
    Pose m_drawnPose;
    Finish m_drawnFinish = Finish::Quick;
    /// The share of the full resolution at which a moving picture is drawn.
    double m_movingScale = 1;
};

/// Makes each of the two views turn and zoom with the other, so that their boards can be compared.
void linkPoses(SceneView* first, SceneView* second);

} // namespace tacit::ui
