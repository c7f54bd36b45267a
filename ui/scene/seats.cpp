#include "ui/scene/seats.h"

#include "ui/style/theme.h"

namespace tacit::ui {

namespace {

constexpr float tableTop = -0.22F;

/// Adds the side of a card that looks toward the front of the board if `facing` is 1, or the back if -1.
void addCardSide(std::vector<Panel>& panels, const SceneSeat& seat, QVector3D foot, float facing)
{
    constexpr float cell = 0.24F;
    constexpr float border = 0.2F;
    const QVector3D across(facing * cell, 0, 0);
    const QVector3D up = QVector3D(0, 0.88F, -0.42F * facing) * cell * layerHeight;
    const QVector3D origin = foot - across * 1.5F + up * border - QVector3D(0, 0, up.z() * (3 + 2 * border));
    const auto add = [&](const QRectF& rect, float proud, const QColor& color) {
        const auto at = [&](QPointF point) {
            return origin + across * static_cast<float>(point.x()) + up * static_cast<float>(point.y()) +
                   QVector3D::normal(across, up) * proud;
        };
        panels.push_back(
            {{at(rect.topLeft()), at(rect.topRight()), at(rect.bottomRight()), at(rect.bottomLeft())},
             color});
    };
    const QRectF wall(0, 0, wallSide, wallSide);
    add(wall.adjusted(-border, -border, border, border), 0, seatColor(seat.seat));
    add(wall.adjusted(-0.08, -0.08, 0.08, 0.08), 0.006F, Qt::white);
    for (int layer = 0; layer < wallSide; ++layer) {
        for (int position = 0; position < wallSide; ++position) {
            const auto& look = seat.card->at(position, layer);
            if (const int last = look ? look->partner.value_or(position) : -1; last >= position) {
                add(QRectF(position, layer, last - position + 1, 1).adjusted(0.05, 0.05, -0.05, -0.05),
                    0.012F, brickColor(look->color));
            }
        }
    }
}

} // namespace

QVector3D towardSeat(Seat seat)
{
    switch (seat) {
    case Seat::D1:
        return {-1, 0, 0};
    case Seat::D2:
        return {0, 0, -1};
    case Seat::D3:
        return {1, 0, 0};
    default:
        return {0, 0, 1};
    }
}

Pawn Pawn::of(const SceneSeat& seat, const Scene& scene)
{
    const float scale = (scene.isGrid() ? 1.6F : 1) * (seat.active ? 1.15F : 1);
    const QVector3D place = scene.isGrid() ? QVector3D(seat.seat == Seat::Speaker ? -3.F : 3.F, 0,
                                                       static_cast<float>(scene.size.depth) / 2 + 1.5F)
                                           : towardSeat(seat.seat) * (scene.tableRadius() - 0.36F);
    return {place + QVector3D(0, tableTop, 0), 0.22F * scale, 0.78F * scale};
}

std::vector<Panel> cardPanelsOf(const SceneSeat& seat, const Scene& scene)
{
    std::vector<Panel> panels;
    if (seat.card) {
        const QVector3D beside = seat.seat == Seat::D2 ? QVector3D(0.8F, 0, 0) : QVector3D(0, 0, 0.95F);
        const QVector3D foot = towardSeat(seat.seat) * (scene.tableRadius() - 0.68F) + beside +
                               QVector3D(0, tableTop + 0.04F, 0);
        addCardSide(panels, seat, foot, 1);
        addCardSide(panels, seat, foot, -1);
    }
    return panels;
}

} // namespace tacit::ui
