#include "ui/workspaces/home/card_art.h"

#include "ui/scene/flat_drawing.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"

namespace tacit::ui {

CardArt::CardArt(Board board, Pose pose, std::vector<Piece> ghosts, QString icon, QWidget* parent)
    : QWidget(parent), m_board(std::move(board)), m_pose(pose), m_ghosts(std::move(ghosts)),
      m_icon(std::move(icon))
{
    setFixedHeight(104);
}

void CardArt::paintEvent(QPaintEvent* /*event*/)
{
    Scene scene = sceneOf(m_board);
    for (const Piece& piece : m_ghosts) {
        scene.bricks.push_back({piece, withAlpha(brickColor(piece.color()), 0.35)});
    }
    const double scale = devicePixelRatioF();
    if (scene != m_drawnScene || m_picture.size() != size() * scale) {
        m_picture = drawFlat(scene, m_pose, size() * scale);
        m_drawnScene = scene;
    }
    QBrush picture(m_picture);
    picture.setTransform(QTransform::fromScale(1 / scale, 1 / scale));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture);
    painter.drawRoundedRect(rect(), 8, 8);
    painter.setBrush(themeColor("surface"));
    painter.drawRoundedRect(QRectF(6, 6, 28, 28), 7, 7);
    paintIcon(painter, m_icon, {12, 12, 16, 16}, themeColor("accent"));
}

} // namespace tacit::ui
