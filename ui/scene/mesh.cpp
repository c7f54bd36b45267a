#include "ui/scene/mesh.h"

#include "ui/scene/faces.h"
#include "ui/style/theme.h"

#include <QVarLengthArray>

#include "ui/scene/seats.h"
#include <numbers>

namespace tacit::ui {
namespace {

constexpr float plateThickness = 0.2F;
constexpr QVector3D upward(0, 1, 0);

std::array<float, 4> shaded(const QColor& color, float brightness = 1)
{
    return {color.redF() * brightness, color.greenF() * brightness, color.blueF() * brightness,
            color.alphaF()};
}

void addQuad(std::vector<Vertex>& triangles, const std::array<Vertex, 4>& corners)
{
    for (const std::size_t index : {0, 1, 2, 0, 2, 3}) {
        triangles.push_back(corners.at(index));
    }
}

/// Returns one of `count` evenly spaced horizontal directions, which run counter-clockwise as seen from
/// above.
QVector3D spoke(int index, int count)
{
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(index) / static_cast<float>(count);
    return {std::cos(angle), 0, -std::sin(angle)};
}

/// One ring of a shape that is turned about the upright axis.
struct Ring {
    float radius = 0;
    float height = 0;
    /// At 0 the normal points up, and at 1 outward. A negative value turns the lighting off.
    float lean = 0;
    std::array<float, 4> color{};
};

void addTurned(std::vector<Vertex>& triangles, QVector3D centre, const std::vector<Ring>& outsideIn,
               int segments)
{
    const auto verticesAt = [&](int index) {
        const QVector3D out = spoke(index, segments);
        QVarLengthArray<Vertex, 4> vertices;
        for (const Ring& ring : outsideIn) {
            const QVector3D normal = ring.lean < 0 ? QVector3D() : out * ring.lean + upward * (1 - ring.lean);
            vertices.push_back({centre + out * ring.radius + upward * ring.height, normal, ring.color});
        }
        return vertices;
    };
    auto from = verticesAt(0);
    for (int index = 1; index <= segments; ++index) {
        const auto to = verticesAt(index);
        for (qsizetype ring = 0; ring + 1 < to.size(); ++ring) {
            triangles.insert(triangles.end(), {from[ring], to[ring], to[ring + 1]});
            if (from[ring + 1].position != to[ring + 1].position) {
                triangles.insert(triangles.end(), {from[ring], to[ring + 1], from[ring + 1]});
            }
        }
        from = to;
    }
}

struct StudDetail {
    int segments = 0;
    bool isRounded = false;
};

/// Studs are most of the triangles, so a picture that moves gets plainer ones.
StudDetail studDetailOf(const Scene& scene, Finish finish)
{
    const int segments = finish == Finish::Smooth ? 14 : 10;
    return {scene.size.width > 3 ? segments : 2 * segments, finish == Finish::Smooth};
}

void addStud(std::vector<Vertex>& triangles, QVector3D base, const QColor& color, float brightness,
             float height, StudDetail detail)
{
    const float rounding = detail.isRounded ? std::min(0.03F, height / 3) : 0;
    const Ring foot{studRadius, 0, 1, shaded(color, brightness * 0.8F)};
    const Ring shoulder{studRadius, height - rounding, 1, shaded(color, brightness)};
    const Ring rim{studRadius - rounding, height, 0, shaded(color, brightness * 1.07F)};
    const Ring centre{0, height, 0, shaded(color, brightness * 1.03F)};
    if (detail.isRounded) {
        addTurned(triangles, base, {foot, shoulder, rim, centre}, detail.segments);
    } else {
        addTurned(triangles, base, {foot, shoulder}, detail.segments);
        addTurned(triangles, base, {rim, centre}, detail.segments);
    }
}

/// Returns the plate's brightness at a point given in cells. Bricks that stand nearby darken it.
float plateBrightness(const Board& resting, float x, float z)
{
    float open = 1;
    for (int cellZ = static_cast<int>(z) - 1; cellZ <= static_cast<int>(z) + 1; ++cellZ) {
        for (int cellX = static_cast<int>(x) - 1; cellX <= static_cast<int>(x) + 1; ++cellX) {
            if (resting.isFilled({cellX, 0, cellZ})) {
                const float distance =
                    std::hypot(std::max(0.F, std::abs(x - static_cast<float>(cellX) - 0.5F) - 0.5F),
                               std::max(0.F, std::abs(z - static_cast<float>(cellZ) - 0.5F) - 0.5F));
                const float nearness = std::max(0.F, 1 - distance / 0.75F);
                open *= 1 - 0.3F * nearness * nearness;
            }
        }
    }
    return std::max(open, 0.6F);
}

void addPlateSquare(std::vector<Vertex>& triangles, const Scene& scene, const Board& resting, Column column,
                    StudDetail studs)
{
    constexpr int parts = 4;
    const QColor color = scene.plateColorAt(column);
    const auto vertex = [&](int across, int down) {
        const float u = static_cast<float>(across) / parts;
        const float v = static_cast<float>(down) / parts;
        const float x = static_cast<float>(column.x) + u;
        const float z = static_cast<float>(column.z) + v;
        // The inset makes the grid's lines fainter than the seams between bricks.
        constexpr float inset = 0.004F;
        return Vertex{scene.point(x, 0, z),
                      upward,
                      shaded(color, plateBrightness(resting, x, z)),
                      {u + inset, 1 - u + inset, v + inset, 1 - v + inset}};
    };
    for (int down = 0; down < parts; ++down) {
        for (int across = 0; across < parts; ++across) {
            addQuad(triangles, {vertex(across, down + 1), vertex(across + 1, down + 1),
                                vertex(across + 1, down), vertex(across, down)});
        }
    }
    const float x = static_cast<float>(column.x) + 0.5F;
    const float z = static_cast<float>(column.z) + 0.5F;
    addStud(triangles, scene.point(x, 0, z), color, plateBrightness(resting, x, z), studHeight / 2, studs);
}

/// Adds the plate's sides, and the soft shadow that the plate casts on the table.
void addPlateRim(std::vector<Vertex>& triangles, const Scene& scene)
{
    const auto width = static_cast<float>(scene.size.width);
    const auto depth = static_cast<float>(scene.size.depth);
    const std::array corners{scene.point(0, 0, depth), scene.point(width, 0, depth), scene.point(width, 0, 0),
                             scene.point(0, 0, 0)};
    const QColor ground = scene.table.isValid() ? scene.table : scene.background;
    const QVector3D down(0, -plateThickness, 0);
    constexpr std::array<std::pair<float, float>, 4> fade{
        {{0, 0.7F}, {0.08F, 0.86F}, {0.2F, 0.96F}, {0.42F, 1}}};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const QVector3D from = corners.at(side);
        const QVector3D to = corners.at((side + 1) % corners.size());
        const QVector3D along = (to - from).normalized();
        const QVector3D out = QVector3D::crossProduct(along, upward);
        const auto color = shaded(scene.plate, 0.9F);
        addQuad(triangles,
                {{{from + down, out, color}, {to + down, out, color}, {to, out, color}, {from, out, color}}});
        const std::array<std::pair<QVector3D, QVector3D>, 4> rays{
            {{from, out}, {to, out}, {to, (out + along).normalized()}, {to, along}}};
        for (std::size_t ray = 0; ray + 1 < rays.size(); ++ray) {
            for (std::size_t band = 0; band + 1 < fade.size(); ++band) {
                const auto vertex = [&](std::size_t atRay, std::size_t atBand) {
                    return Vertex{rays.at(atRay).first + down + rays.at(atRay).second * fade.at(atBand).first,
                                  {},
                                  shaded(ground, fade.at(atBand).second)};
                };
                addQuad(triangles, {vertex(ray, band + 1), vertex(ray + 1, band + 1), vertex(ray + 1, band),
                                    vertex(ray, band)});
            }
        }
    }
}

void addTable(std::vector<Vertex>& triangles, const Scene& scene)
{
    const float radius = scene.tableRadius();
    const auto edge = shaded(mixed(scene.table, scene.plate, 0.55));
    addTurned(triangles, {0, -plateThickness - 0.02F, 0},
              {{radius, -0.09F, -1, edge},
               {radius, 0, -1, edge},
               {radius - 0.02F, 0, -1, shaded(scene.table)},
               {0, 0, -1, shaded(scene.table)}},
              96);
}

void addSeat(std::vector<Vertex>& triangles, const SceneSeat& seat, const Scene& scene)
{
    constexpr int segments = 24;
    const Pawn pawn = Pawn::of(seat, scene);
    const QColor ground = scene.table.isValid() ? scene.table : scene.background;
    const QColor color = seatColor(seat.seat);
    // The seat that has the floor stands in a pool of its color, and the others in their shadow.
    const auto pool = seat.active ? shaded(mixed(ground, color, 0.6)) : shaded(ground, 0.75F);
    addTurned(triangles, pawn.foot,
              {{pawn.radius * (seat.active ? 1.75F : 1.4F), 0.025F, -1, shaded(ground)},
               {pawn.radius * (seat.active ? 1.3F : 0.9F), 0.025F, -1, pool},
               {0, 0.025F, -1, pool}},
              segments);
    const auto body = shaded(color);
    addTurned(triangles, pawn.foot,
              {{pawn.radius, 0, 1, body},
               {pawn.radius, pawn.height * 0.1F, 0.8F, body},
               {pawn.radius * 0.4F, pawn.height * 0.66F, 0.7F, body}},
              segments);
    std::vector<Ring> head;
    for (int degrees = -54; degrees <= 90; degrees += 18) {
        const float angle = qDegreesToRadians(static_cast<float>(degrees));
        head.push_back({pawn.headRadius() * std::max(0.F, std::cos(angle)),
                        pawn.headRadius() * std::sin(angle), 1 - static_cast<float>(degrees) / 90, body});
    }
    addTurned(triangles, pawn.head(), head, segments);
    for (const Panel& panel : cardPanelsOf(seat, scene)) {
        std::array<Vertex, 4> corners;
        std::ranges::transform(panel.corners, corners.begin(), [&](QVector3D corner) {
            return Vertex{corner, {}, shaded(panel.color)};
        });
        addQuad(triangles, corners);
    }
}

} // namespace

Mesh meshOf(const Scene& scene, Finish finish)
{
    Mesh mesh;
    constexpr std::size_t verticesOfASquare = 360;
    mesh.solid.reserve(verticesOfASquare * scene.size.width * scene.size.depth);
    const Board resting = restingBricks(scene);
    const StudDetail studs = studDetailOf(scene, finish);
    for (const Face& face : visibleFaces(scene)) {
        const QColor& color = face.brick->color;
        auto& triangles = face.brick->isGhost() ? mesh.ghosts : mesh.solid;
        std::array<Vertex, 4> corners;
        float brightness = 0;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const float open = 1 - 0.24F * face.shade.at(index);
            // A ghost's faces are pushed out a little, so that it shows over a brick in the same cell.
            const QVector3D proud = face.brick->isGhost() ? face.normal * 0.012F : QVector3D();
            corners.at(index) = {face.corners.at(index) + proud, face.normal, shaded(color, open),
                                 face.borders.at(index)};
            brightness += open / 4;
        }
        addQuad(triangles, corners);
        if (face.isTop()) {
            addStud(triangles, face.centre(), color, brightness, studHeight, studs);
        }
    }
    for (const Column column : resting.columns()) {
        if (!resting.isFilled(cellAt(column, 0))) {
            addPlateSquare(mesh.solid, scene, resting, column, studs);
        }
    }
    addPlateRim(mesh.solid, scene);
    std::ranges::for_each(scene.seats, [&](const SceneSeat& seat) { addSeat(mesh.solid, seat, scene); });
    if (scene.table.isValid()) {
        addTable(mesh.solid, scene);
    }
    return mesh;
}

} // namespace tacit::ui
