#include "ui/scene/faces.h"

namespace tacit::ui {
namespace {

/// A face's outward direction and its two axes, in cells.
struct Orientation {
    Cell normal;
    Cell across;
    Cell up;
};

constexpr std::array<Orientation, 5> orientations{{{{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
                                                   {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
                                                   {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}},
                                                   {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
                                                   {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}}}};

Cell moved(Cell cell, Cell direction, int steps = 1)
{
    return {cell.x + direction.x * steps, cell.y + direction.y * steps, cell.z + direction.z * steps};
}

QVector3D halfStep(Cell direction)
{
    return QVector3D(static_cast<float>(direction.x), static_cast<float>(direction.y) * layerHeight,
                     static_cast<float>(direction.z)) /
           2;
}

Face faceOf(const Scene& scene, const SceneBrick& brick, Cell cell, const Orientation& way,
            const Board& resting)
{
    Face face{&brick, cell, halfStep(way.normal).normalized()};
    const Cell other = brick.piece.otherHalf(cell);
    const Cell outside = moved(cell, way.normal);
    const auto blocks = [&](Cell at) { return static_cast<float>(at.y < 0 || resting.isFilled(at)); };
    const auto reach = [&](Cell axis, int from, int toward) {
        return (from == toward ? 0.F : 2 * halfStep(axis).length()) +
               static_cast<float>(other == moved(cell, axis, toward));
    };
    constexpr std::array<std::pair<int, int>, 4> signs{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    for (std::size_t corner = 0; corner < signs.size(); ++corner) {
        const auto [u, v] = signs.at(corner);
        face.corners.at(corner) = scene.centreOf(cell) + brick.offset + halfStep(way.normal) +
                                  halfStep(way.across) * static_cast<float>(u) +
                                  halfStep(way.up) * static_cast<float>(v);
        if (brick.slice.count > 1) {
            // A gap between the layers shows that they are separate readings.
            const float floor = scene.cornerOf(cell).y();
            QVector3D& point = face.corners.at(corner);
            point.setY(floor +
                       ((point.y() - floor) * 0.68F + layerHeight * static_cast<float>(brick.slice.index)) /
                           static_cast<float>(brick.slice.count));
        }
        face.borders.at(corner) = {reach(way.across, u, -1), reach(way.across, u, 1), reach(way.up, v, -1),
                                   reach(way.up, v, 1)};
        if (brick.offset.isNull() && !brick.isGhost()) {
            const Cell beside = moved(outside, way.across, u);
            face.shade.at(corner) =
                (blocks(beside) + blocks(moved(outside, way.up, v)) + blocks(moved(beside, way.up, v))) / 3;
        }
    }
    return face;
}

} // namespace

Board restingBricks(const Scene& scene)
{
    Board resting(scene.size);
    for (const SceneBrick& brick : scene.bricks) {
        if (!brick.isGhost() && brick.offset.isNull() && resting.hasRoomFor(brick.piece)) {
            resting.add(brick.piece);
        }
    }
    return resting;
}

std::vector<Face> visibleFaces(const Scene& scene)
{
    const Board resting = restingBricks(scene);
    std::vector<Face> faces;
    for (const SceneBrick& brick : scene.bricks) {
        for (const Cell cell : brick.piece.cells()) {
            for (const Orientation& way : orientations) {
                const Cell outside = moved(cell, way.normal);
                const bool covered = (brick.offset.isNull() && resting.isFilled(outside)) ||
                                     (way.normal.y > 0 && !brick.slice.isTop());
                if (!covered && outside != brick.piece.otherHalf(cell)) {
                    faces.push_back(faceOf(scene, brick, cell, way, resting));
                }
            }
        }
    }
    return faces;
}

} // namespace tacit::ui
