#include "ui/scene/seat_tags.h"

#include "base/text_file.h"
#include "ui/scene/seats.h"
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>
#include <QtMath>
#include <set>

namespace tacit::ui {

namespace {

constexpr double tagPadding = 9;

double lineHeightOf(TextSize size)
{
    return std::round(static_cast<int>(size) * 1.32);
}

QRectF boundsOf(const Camera& camera, const std::vector<QVector3D>& points)
{
    QPolygonF outline;
    std::ranges::for_each(points, [&](QVector3D point) { outline << camera.project(point); });
    return outline.boundingRect();
}

QRectF boundsOfBox(const Camera& camera, QVector3D corner, QVector3D extent)
{
    std::vector<QVector3D> corners;
    for (const float x : {0.F, 1.F}) {
        for (const float y : {0.F, 1.F}) {
            corners.insert(corners.end(),
                           {corner + extent * QVector3D(x, y, 0), corner + extent * QVector3D(x, y, 1)});
        }
    }
    return boundsOf(camera, corners);
}

/// A part of the picture that a tag should leave free.
struct Obstacle {
    QRectF rect;
    /// How many of its pixels a bubble would cover to stand one pixel nearer to its seat.
    double give = 1;
};

std::vector<Obstacle> obstaclesIn(const Scene& scene, const Camera& camera)
{
    // The rectangle of a stack is larger than the stack, so a bubble may cut its corner.
    constexpr double giveOfBricks = 30;
    constexpr double giveOfGround = 250;
    std::set<Column> haunted;
    std::map<Column, int> heights;
    std::ranges::for_each(Board(scene.size).columns(), [&](Column column) { heights[column] = 0; });
    for (const SceneBrick& brick : scene.bricks) {
        for (const Cell cell : brick.piece.cells()) {
            heights[cell.column()] = std::max(heights[cell.column()], cell.y + 1);
            if (brick.isGhost()) {
                haunted.insert(cell.column());
            }
        }
    }
    std::vector<Obstacle> obstacles;
    obstacles.reserve(heights.size());
    for (const auto& [column, height] : heights) {
        obstacles.push_back({boundsOfBox(camera, scene.cornerOf(cellAt(column, 0)),
                                         {1, static_cast<float>(height) * layerHeight + studHeight, 1}),
                             height == 0 ? giveOfGround : (haunted.contains(column) ? 2 : giveOfBricks)});
    }
    for (const SceneSeat& seat : scene.seats) {
        const Pawn pawn = Pawn::of(seat, scene);
        obstacles.push_back({boundsOfBox(camera, pawn.foot - QVector3D(pawn.radius, 0, pawn.radius),
                                         {2 * pawn.radius, pawn.height, 2 * pawn.radius}),
                             6});
        std::vector<QVector3D> card;
        for (const Panel& panel : cardPanelsOf(seat, scene)) {
            card.insert(card.end(), panel.corners.begin(), panel.corners.end());
        }
        obstacles.push_back({boundsOf(camera, card), giveOfGround});
    }
    return obstacles;
}

/// Breaks the text into lines, and ends the last with an ellipsis if there is more.
QStringList linesOf(const QString& text, const QFont& font, double width, int most)
{
    const QString plain = text.left(2000).simplified();
    QTextLayout layout(plain, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < most;
         line = layout.createLine()) {
        line.setLineWidth(width);
        lines << (lines.size() + 1 < most
                      ? plain.mid(line.textStart(), line.textLength()).trimmed()
                      : QFontMetricsF(font).elidedText(plain.mid(line.textStart()), Qt::ElideRight, width));
    }
    layout.endLayout();
    return lines;
}

/// Gives the tag a size, with its words broken into at most so many lines.
Tag shaped(Tag tag, double width, int mostLines)
{
    const QFontMetricsF bold(textFont(tag.size, QFont::DemiBold));
    const QStringList lines =
        tag.words.isEmpty() ? QStringList() : linesOf(tag.words, textFont(tag.size), width, mostLines);
    double widest = bold.horizontalAdvance(tag.name);
    for (const QString& line : lines) {
        widest = std::max(widest, QFontMetricsF(textFont(tag.size)).horizontalAdvance(line));
    }
    for (auto& [words, color] : tag.flouts) {
        words = bold.elidedText(words, Qt::ElideRight, std::max(width, 18.0 * static_cast<int>(tag.size)));
        widest = std::max(widest, bold.horizontalAdvance(words));
    }
    tag.words = lines.join(u'\n');
    const auto rows = static_cast<double>(1 + lines.size() + std::ssize(tag.flouts));
    tag.rect.setSize({widest + 2 * tagPadding, rows * lineHeightOf(tag.size) + (lines.isEmpty() ? 7 : 12)});
    return tag;
}

/// Moves the tag to its best place, and returns the cost of that place in pixels of distance.
double settle(Tag& tag, const std::vector<Obstacle>& obstacles, QSize viewport)
{
    constexpr int directions = 16;
    const QRectF frame = QRectF({0, 0}, viewport).adjusted(6, 6, -6, -6);
    double cheapest = std::numeric_limits<double>::max();
    const int farthest = std::max(viewport.width(), viewport.height());
    for (int reach = 0; reach < farthest && reach < cheapest + tag.rect.width(); reach += 5 + reach / 12) {
        for (int direction = 0; direction < directions; ++direction) {
            QRectF rect = tag.rect;
            rect.moveCenter(tag.target + QLineF::fromPolar(reach, 90 + 360.0 * direction / directions).p2());
            rect.moveTo(std::max(frame.left(), std::min(rect.left(), frame.right() - rect.width())),
                        std::max(frame.top(), std::min(rect.top(), frame.bottom() - rect.height())));
            const QPointF nearest(std::clamp(tag.target.x(), rect.left(), rect.right()),
                                  std::clamp(tag.target.y(), rect.top(), rect.bottom()));
            double cost =
                QLineF(nearest, tag.target).length() + QLineF(rect.center(), tag.target).length() / 8;
            for (auto obstacle = obstacles.begin(); obstacle != obstacles.end() && cost < cheapest;
                 ++obstacle) {
                const QRectF covered = obstacle->rect & rect;
                const double area = covered.width() * covered.height();
                cost += tag.words.isEmpty() && area > 0 ? 100 + area / 2 : area / obstacle->give;
            }
            if (cost < cheapest) {
                cheapest = cost;
                tag.rect = rect;
            }
        }
    }
    return cheapest;
}

/// Tries a bubble in several shapes, since the free room is a corner in one view and a strip in another.
Tag placed(const Tag& tag, const std::vector<Obstacle>& obstacles, QSize viewport)
{
    const double letter = static_cast<int>(tag.size);
    std::optional<std::pair<double, Tag>> best;
    for (const auto& [letters, lines] :
         {std::pair{17.0, 5}, {21.0, 7}, {26.0, 3}, {42.0, 2}, {12.5, 5}, {42.0, 1}}) {
        Tag shape = shaped(tag, std::min(letters * letter, viewport.width() - 4 * tagPadding), lines);
        const auto lost = static_cast<double>(std::clamp<qsizetype>(tag.words.size(), 0, 200) -
                                              std::min<qsizetype>(shape.words.size(), 200));
        if (const double cost = settle(shape, obstacles, viewport) + 1.5 * lost;
            !best || cost < best->first) {
            best = {cost, shape};
        }
        if (tag.words.isEmpty()) {
            break;
        }
    }
    return best->second;
}

QPointF targetOfSeat(const SeatMarker& marker, const Scene& scene, const Camera& camera)
{
    const SceneSeat seat{marker.seat, marker.active};
    const Pawn pawn = Pawn::of(seat, scene);
    const bool stands = std::ranges::count(scene.seats, marker.seat, &SceneSeat::seat) > 0;
    QVector3D point = stands ? pawn.head() : pawn.foot;
    // A seat behind the structure is pointed at over the bricks.
    while (point.y() < 4 && isOccluded(scene, camera, point)) {
        point += QVector3D(0, 0.1F, 0);
    }
    return camera.project(point);
}

/// Returns the tag's outline, with a tail toward its target if it has words.
QPainterPath outlineOf(const Tag& tag)
{
    QPainterPath outline;
    outline.addRoundedRect(tag.rect, 11, 11);
    const QRectF inner = tag.rect.adjusted(11, 11, -11, -11).normalized();
    QLineF way({std::clamp(tag.target.x(), inner.left(), inner.right()),
                std::clamp(tag.target.y(), inner.top(), inner.bottom())},
               tag.target);
    // A long tail would cross the board, and the bubble has its seat's name and color anyway.
    if (tag.words.isEmpty() || way.length() < 26 || way.length() > 130) {
        return outline;
    }
    way.setLength(way.length() - 12);
    const QLineF side = way.normalVector().unitVector();
    const QPointF half = (side.p2() - side.p1()) * (way.length() < 70 ? 6 : 2.5);
    QPainterPath tail;
    tail.addPolygon(QPolygonF({way.p1() + half, way.p2(), way.p1() - half}));
    tail.closeSubpath();
    return outline.united(tail);
}

} // namespace

std::vector<Tag> tagsOf(const Overlay& overlay, const Scene& scene, const Camera& camera, QSize viewport,
                        std::vector<QRectF> taken)
{
    std::vector<Tag> tags;
    tags.reserve(overlay.seats.size());
    for (const SeatMarker& marker : overlay.seats) {
        tags.push_back({{},
                        targetOfSeat(marker, scene, camera),
                        seatColor(marker.seat),
                        marker.text,
                        marker.speech,
                        marker.flouts,
                        marker.active && marker.speech.isEmpty(),
                        overlay.textSize});
    }
    if (overlay.marksFront) {
        tags.push_back({{},
                        camera.project({0, -0.2F, static_cast<float>(scene.size.depth) / 2 + 0.7F}),
                        themeColor("muted"),
                        overlay.phrases("board.front")});
    }
    for (const CellMark& mark : overlay.marks) {
        if (mark.shape == CellMark::Shape::Fault) {
            tags.push_back({.target = camera.project(scene.centreOf(mark.cell)),
                            .color = mark.color,
                            .name = mark.text.section(u'\n', 0, 0),
                            .words = mark.text.section(u'\n', 1),
                            .size = overlay.textSize});
        }
    }
    if (tags.empty()) {
        return tags;
    }
    // Names are placed first, so that they keep their places while bubbles come and go.
    std::ranges::stable_partition(tags, [](const Tag& tag) { return tag.words.isEmpty(); });
    std::vector<Obstacle> obstacles = obstaclesIn(scene, camera);
    taken.push_back(overlay.keptFree);
    std::ranges::transform(taken, std::back_inserter(obstacles),
                           [](const QRectF& rect) { return Obstacle{rect}; });
    for (Tag& tag : tags) {
        tag = placed(tag, obstacles, viewport);
        obstacles.push_back({tag.rect.adjusted(-2, -2, 2, 2)});
    }
    return tags;
}

void paintTags(QPainter& painter, const std::vector<Tag>& tags)
{
    for (const Tag& tag : tags) {
        painter.setPen(
            QPen(withAlpha(tag.color, tag.words.isEmpty() ? 0.45 : 1), tag.words.isEmpty() ? 1 : 1.5));
        painter.setBrush(tag.isFilled ? tag.color : themeColor("surface"));
        painter.drawPath(outlineOf(tag));
        QRectF row(tag.rect.topLeft() + QPointF(tagPadding, tag.words.isEmpty() ? 3.5 : 6),
                   QSizeF(tag.rect.width(), lineHeightOf(tag.size)));
        const auto write = [&](const QString& text, const QColor& color, QFont::Weight weight) {
            painter.setFont(textFont(tag.size, weight));
            painter.setPen(color);
            painter.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine, text);
            row.translate(0, row.height());
        };
        write(tag.name, tag.isFilled ? themeColor("surface") : tag.color, QFont::DemiBold);
        for (const QString& line : tag.words.split(u'\n', Qt::SkipEmptyParts)) {
            write(line, themeColor("text"), QFont::Normal);
        }
        for (const auto& [words, color] : tag.flouts) {
            write(words, color, QFont::DemiBold);
        }
    }
}

} // namespace tacit::ui
