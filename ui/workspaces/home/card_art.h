#pragma once

#include "ui/scene/scene_view.h"

namespace tacit::ui {

/// A still picture of a board for a card on Home. It is drawn flat, so that Home does not wait for OpenGL.
class CardArt : public QWidget {
public:
    CardArt(Board board, Pose pose, std::vector<Piece> ghosts, QString icon, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Board m_board;
    Pose m_pose;
    std::vector<Piece> m_ghosts;
    QString m_icon;
    Scene m_drawnScene;
    QImage m_picture;
};

} // namespace tacit::ui
