#pragma once

#include "ui/scene/overlay.h"

namespace tacit::ui {

/// A name, a speech bubble or a note, which stands clear of the board and points at what it is about.
struct Tag {
    QRectF rect;
    QPointF target;
    QColor color;
    QString name;
    QString words;
    std::vector<std::pair<QString, QColor>> flouts;
    bool isFilled = false;
    TextSize size = TextSize::Caption;
};

/// Lays out the overlay's tags, each at the nearest place where it covers no brick, square, pawn, card, other
/// tag or any of `taken`. If there is no such place, it goes where it covers least. A bubble may lie over
/// empty squares and cards.
std::vector<Tag> tagsOf(const Overlay& overlay, const Scene& scene, const Camera& camera, QSize viewport,
                        std::vector<QRectF> taken = {});
void paintTags(QPainter& painter, const std::vector<Tag>& tags);

} // namespace tacit::ui
