#pragma once

#include "match/dialogue_line.h"
#include "ui/scene/renderer.h"

#include <QPainter>

/// The size in which a moment's picture is laid out. Pictures of other widths are scaled from it.
namespace tacit::ui {

inline constexpr QSize momentSize(960, 540);

/// One moment of a game and how it is seen, from which a picture of the board, walls and dialogue is drawn.
/// `position` is the number of steps played so far. The history must outlive the moment.
struct Moment {
    const History& history;
    std::size_t position = 0;
    Viewer eyes;
    Pose pose;
    bool letters = false;
};

/// Returns the latest dialogue lines of the turn that `position` is in, without the turn's heading.
std::vector<DialogueLine> linesOfTurn(const History& history, std::size_t position, Viewer eyes);

/// Draws the moment `width` pixels wide, with the board in 3D.
QImage momentImage(const Moment& moment, Renderer& renderer, int width);
/// Draws the moment as a frame of a video, with its last line as a caption. `share` says how much of the last
/// move's drop or shake has passed.
QImage videoFrame(const Moment& moment, Renderer& renderer, int width, float share);
/// Saves the moment as SVG or PDF if the path has that suffix, with the board as flat shapes, and otherwise
/// as PNG. Throws StorageError.
void saveMoment(const Moment& moment, Renderer& renderer, const QString& path, int pngWidth);

} // namespace tacit::ui
