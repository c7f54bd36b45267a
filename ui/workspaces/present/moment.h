#pragma once

#include "match/dialogue_line.h"
#include "ui/scene/renderer.h"

#include <QPainter>

/// One moment of a game as a picture: its board, walls and dialogue.
namespace tacit::ui {

inline constexpr QSize momentSize(960, 540);

struct Moment {
    const History& history;
    std::size_t position = 0;
    Viewer eyes;
    Pose pose;
    bool letters = false;
};

/// The lines of the turn so far, without its heading.
std::vector<DialogueLine> linesOfTurn(const History& history, std::size_t position, Viewer eyes);

/// At that width, with the board in 3D.
QImage momentImage(const Moment& moment, Renderer& renderer, int width);
/// As SVG or PDF by the name's suffix, with the board as flat shapes; otherwise as a PNG. Throws
/// StorageError.
void saveMoment(const Moment& moment, Renderer& renderer, const QString& path, int pngWidth);

} // namespace tacit::ui
