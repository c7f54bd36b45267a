#include "ui/scene/overlay.h"

#include "base/text_file.h"
#include "ui/scene/faces.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"

#include <QCoreApplication>

#include "ui/scene/seat_tags.h"
#include "ui/scene/seats.h"
#include <map>

namespace tacit::ui {
namespace {

/// Within this angle of a Director's seat, the camera counts as sitting there.
constexpr float facingDegrees = 30;

QRectF centredOn(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

/// Returns, for each visible cell, its color and the middle of the face that is turned most toward the eye.
std::map<Cell, std::pair<QVector3D, Color>> bestFaces(const Scene& scene, const Camera& camera)
{
    std::map<Cell, std::pair<QVector3D, Color>> best;
    std::map<Cell, float> bestFacing;
    for (const Face& face : visibleFaces(scene)) {
        const float facing = QVector3D::dotProduct(face.normal, (camera.eye() - face.centre()).normalized());
        if (!face.brick->isGhost() && facing > std::max(0.2F, bestFacing[face.cell]) &&
            !isOccluded(scene, camera, face.centre())) {
            bestFacing[face.cell] = facing;
            best[face.cell] = {face.centre() + QVector3D(0, face.isTop() ? studHeight : 0, 0),
                               face.brick->piece.color()};
        }
    }
    return best;
}

void paintCells(QPainter& painter, const Overlay& overlay, const Scene& scene, const Camera& camera)
{
    const auto faces = bestFaces(scene, camera);
    const QVector3D right = QVector3D::crossProduct(camera.eye(), {0, 1, 0}).normalized();
    const double cellPixels = QLineF(camera.project({}), camera.project(right)).length();
    if (overlay.letters) {
        QFont font = textFont(TextSize::Body, QFont::Bold);
        font.setPixelSize(std::clamp(qRound(cellPixels * 0.4), 10, 40));
        painter.setFont(font);
        for (const auto& [cell, face] : faces) {
            painter.setPen(brickInk(face.second));
            painter.drawText(centredOn(camera.project(face.first), {60, 60}), Qt::AlignCenter,
                             brickLetter(face.second, overlay.phrases));
        }
    }
    const double side = std::clamp(cellPixels * 0.5, 14.0, 28.0);
    QRegion tagged;
    for (const CellMark& mark : overlay.marks) {
        const auto face = faces.find(mark.cell);
        const QRectF rect =
            centredOn(camera.project(face != faces.end() ? face->second.first : scene.centreOf(mark.cell)),
                      {side, side});
        if (mark.shape == CellMark::Shape::Text) {
            painter.setFont(textFont(TextSize::Caption, QFont::DemiBold));
            const QRectF tag =
                centredOn(rect.center(), {painter.fontMetrics().horizontalAdvance(mark.text) + 8.0, 16});
            if (tagged.intersects(tag.toRect())) {
                continue;
            }
            tagged += tag.toRect();
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(themeColor("surface"), 0.88));
            painter.drawRoundedRect(tag, 5, 5);
            painter.setPen(mark.color);
            painter.drawText(tag, Qt::AlignCenter, mark.text);
            continue;
        }
        painter.setPen(QPen(mark.color, mark.shape == CellMark::Shape::Ring ? 3 : 1.5));
        painter.setBrush(withAlpha(themeColor("surface"), mark.shape == CellMark::Shape::Ring ? 0.7 : 1));
        painter.drawEllipse(rect);
        if (mark.shape != CellMark::Shape::Ring) {
            paintIcon(painter, "x-lg", rect.adjusted(side / 5, side / 5, -side / 5, -side / 5), mark.color);
        }
    }
}

/// Returns where the words are.
std::vector<QRectF> paintWallWords(QPainter& painter, Viewpoint viewpoint, const Scene& scene,
                                   const Camera& camera, const Phrases& phrases)
{
    painter.setFont(textFont(TextSize::Caption, QFont::Medium));
    painter.setPen(themeColor("muted"));
    std::vector<QRectF> words;
    for (int position = 0; position < wallSide; ++position) {
        QVector3D point = scene.centreOf(viewpoint.cell(position, 0)) + towardSeat(viewpoint.seat) * 0.56F;
        point.setY(-0.2F);
        painter.drawText(words.emplace_back(centredOn(camera.project(point) + QPointF(0, 10), {80, 20})),
                         Qt::AlignCenter, toQString(phrases.named("board.", positionNames.at(position))));
    }
    return words;
}

} // namespace

std::vector<SceneSeat> pawnsOf(const Overlay& overlay, Pose pose)
{
    std::vector<SceneSeat> pawns;
    for (const SeatMarker& marker : overlay.seats) {
        const float apart = std::abs(std::remainder(pose.yaw - Pose::fromSeat(marker.seat).yaw, 360.F));
        if (overlay.hasPawns &&
            (overlay.marksFront || apart > (isDirector(marker.seat) ? facingDegrees : 3.F))) {
            pawns.push_back({marker.seat, marker.active, marker.card});
        }
    }
    return pawns;
}

void paintOverlay(QPainter& painter, const Overlay& overlay, const Scene& scene, Pose pose, QSize viewport)
{
    const Camera camera(pose, scene, viewport);
    std::vector<QRectF> words;
    if (overlay.letters || !overlay.marks.empty()) {
        paintCells(painter, overlay, scene, camera);
    }
    for (const Seat seat : directorSeats) {

        if (overlay.wallWords &&
            std::abs(std::remainder(pose.yaw - Pose::fromSeat(seat).yaw, 360.F)) < facingDegrees) {
            words = paintWallWords(painter, {seat, *overlay.wallWords}, scene, camera, overlay.phrases);
        }
    }
    paintTags(painter, tagsOf(overlay, scene, camera, viewport, std::move(words)));
}

} // namespace tacit::ui
