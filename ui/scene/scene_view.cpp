#include "ui/scene/scene_view.h"

#include "ui/style/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLoggingCategory>
#include <QMouseEvent>
#include <QPointer>

namespace tacit::ui {
namespace {

Q_LOGGING_CATEGORY(frames, "tacit.frames", QtWarningMsg)

bool isRunning(const QVariantAnimation& animation)
{
    return animation.state() == QAbstractAnimation::Running;
}

} // namespace

Scene sceneOf(const Board& board)
{
    const BoardSize size = board.size();
    Scene scene{.size = size, .background = themeColor("stage"), .plate = themeColor("plate")};
    if (size.width == wallSide) {
        scene.table = themeColor("table");
    } else {
        scene.tints.push_back({{size.width / 2, size.depth / 2}, mixed(scene.plate, Qt::white, 0.8)});
    }
    for (const Piece& piece : board.pieces()) {
        scene.bricks.push_back({piece, brickColor(piece.color())});
    }
    return scene;
}

void addGhosts(Scene& scene, const std::vector<Ghost>& ghosts)
{
    for (const Ghost& ghost : ghosts) {
        scene.bricks.push_back(
            {ghost.piece,
             withAlpha(ghost.tint.isValid() ? ghost.tint : brickColor(ghost.piece.color()), ghost.opacity),
             {},
             ghost.slice});
    }
}

void showDropping(Scene& scene, const std::vector<Piece>& pieces, float share)
{
    // Each piece falls in its own share of the time, the lowest first.
    const float each = pieces.size() > 1 ? 0.45F : 1;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const float start = (1 - each) * static_cast<float>(index) /
                            static_cast<float>(std::max<std::size_t>(pieces.size() - 1, 1));
        const float fallen = std::min((share - start) / each, 1.F);
        const auto brick = std::ranges::find(scene.bricks, pieces[index], &SceneBrick::piece);
        brick->offset = {0, 1.7F * (1 - fallen * fallen), 0};
        if (fallen < 0) {
            scene.bricks.erase(brick);
        }
    }
}

void showShaking(Scene& scene, const Piece& piece, float share)
{
    const float sway = 0.13F * (1 - share) * std::sin(share * 32);
    scene.bricks.push_back({nearBoard(piece, scene.size),
                            withAlpha(QColor(0xFF2233), 0.85 - 0.6 * share * share),
                            {sway, 0.03F, sway}});
}

Piece nearBoard(const Piece& piece, BoardSize size)
{
    const auto near = [&](Cell cell) {
        return Cell{std::clamp(cell.x, -1, size.width), std::clamp(cell.y, 0, size.height),
                    std::clamp(cell.z, -1, size.depth)};
    };
    const Cell first = near(piece.first());
    return {piece.color(), first,
            areNeighbours(first.column(), near(piece.last()).column()) ? near(piece.last()) : first};
}

void linkPoses(SceneView* first, SceneView* second)
{
    for (const auto& [leader, follower] : {std::pair{first, second}, {second, first}}) {
        QObject::connect(leader, &SceneView::poseChanged, follower, [other = follower](Pose pose) {
            if (other->pose() != pose) {
                other->setPose(pose);
            }
        });
    }
}

SceneView::SceneView(Renderer& renderer, QWidget* parent) : QWidget(parent), m_renderer(renderer)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 130);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_drawTimer.setSingleShot(true);
    connect(&m_drawTimer, &QTimer::timeout, this, &SceneView::draw);
    connect(&Theme::instance(), &Theme::changed, this, &SceneView::invalidate);
    for (QVariantAnimation* animation : {&m_drop, &m_shake, &m_flight}) {
        animation->setStartValue(0.F);
        animation->setEndValue(1.F);
        connect(animation, &QVariantAnimation::valueChanged, this, &SceneView::invalidate);
        connect(animation, &QVariantAnimation::finished, this, &SceneView::invalidate);
    }
    m_shake.setDuration(700);
    m_flight.setDuration(380);
    m_flight.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_flight, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const float share = value.toFloat();
        movePose({m_flightStart.yaw + std::remainder(m_flightEnd.yaw - m_flightStart.yaw, 360.F) * share,
                  std::lerp(m_flightStart.pitch, m_flightEnd.pitch, share),
                  std::lerp(m_flightStart.zoom, m_flightEnd.zoom, share)});
    });
}

void SceneView::setBoard(const Board& board, Motion motion)
{
    // A dialogue may have no board, and its view is then hidden.
    if (board.size().width == 0) {
        return;
    }
    if (board == m_board) {
        return;
    }
    m_drop.stop();
    m_shake.stop();
    m_dropping = motion == Motion::Animated ? piecesNotIn(board, m_board) : std::vector<Piece>{};
    m_board = board;
    if (!m_dropping.empty()) {
        m_drop.setDuration(std::min(900, 230 + 70 * static_cast<int>(m_dropping.size())));
        m_drop.start();
    }
    invalidate();
}

void SceneView::setGhosts(std::vector<Ghost> ghosts)
{
    m_ghosts = std::move(ghosts);
    invalidate();
}

void SceneView::setOverlay(Overlay overlay)
{
    m_overlay = std::move(overlay);
    invalidate();
    update();
}

void SceneView::setCursorSquare(std::optional<Column> column)
{
    m_cursor = column;
    invalidate();
}

void SceneView::shake(const Piece& piece)
{
    m_shaken = piece;
    m_shake.stop();
    m_shake.start();
}

void SceneView::setPose(Pose pose, Motion motion)
{
    m_flight.stop();
    if (motion == Motion::None) {
        movePose(pose);
        return;
    }
    m_flightStart = m_pose;
    m_flightEnd = pose;
    m_flight.start();
}

void SceneView::movePose(Pose pose)
{
    if (pose.clamped() != m_pose) {
        m_pose = pose.clamped();
        invalidate();
        emit poseChanged(m_pose);
    }
}

Scene SceneView::scene() const
{
    Scene scene = sceneOf(m_board);
    if (m_cursor) {
        scene.tints.insert(scene.tints.begin(), {*m_cursor, mixed(scene.plate, themeColor("accent"), 0.5)});
    }
    scene.seats = pawnsOf(m_overlay, m_pose);
    if (isRunning(m_drop)) {
        showDropping(scene, m_dropping, m_drop.currentValue().toFloat());
    }
    addGhosts(scene, m_ghosts);
    if (isRunning(m_shake)) {
        showShaking(scene, *m_shaken, m_shake.currentValue().toFloat());
    }
    return scene;
}

bool SceneView::isMoving() const
{
    return m_dragging || isRunning(m_drop) || isRunning(m_shake) || isRunning(m_flight);
}

bool SceneView::isSettled() const
{
    return !isMoving() && !m_drawTimer.isActive();
}

void SceneView::invalidate()
{
    if (isVisible() && !m_drawTimer.isActive()) {
        m_drawTimer.start(0);
    }
}

void SceneView::draw()
{
    if (!isVisible()) {
        return;
    }
    Scene wanted = scene();
    const Pose pose = m_pose;
    const QSize pixels = size() * (devicePixelRatioF() * (isMoving() ? m_movingScale : 1));
    const Finish finish = isMoving() ? Finish::Quick : Finish::Smooth;
    if (wanted == m_drawnScene && pose == m_drawnPose && pixels == m_picture.size() &&
        finish <= m_drawnFinish) {
        return;
    }
    if (m_renderer.hasJustServedAnother(this)) {
        m_drawTimer.start(0);
        return;
    }
    // Rendering delivers posted events, and one of them may delete this view.
    const QPointer<SceneView> self(this);
    QElapsedTimer clock;
    clock.start();
    QImage picture = m_renderer.render(wanted, pose, pixels, finish);
    if (self == nullptr) {
        return;
    }
    if (picture.isNull()) {
        invalidate();
        return;
    }
    // Without a graphics card the time goes on pixels, so a moving picture gets fewer until it keeps up. The
    // first frame at a new size is slow anyway, and does not count.
    constexpr int budgetMs = 9;
    if (finish == Finish::Quick && m_drawnFinish == finish && pixels == m_picture.size()) {
        const double step =
            clock.elapsed() > budgetMs ? -0.125 : (clock.elapsed() < budgetMs / 2 ? 0.125 : 0);
        m_movingScale = std::clamp(m_movingScale + step, 0.625, 1.0);
    }
    m_picture = std::move(picture);
    m_drawnScene = std::move(wanted);
    m_drawnPose = pose;
    m_drawnFinish = finish;
    update();
}

void SceneView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double radius = 10;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QBrush brush = m_picture.isNull() ? QBrush(themeColor("stage")) : QBrush(m_picture);
    if (!m_picture.isNull()) {
        brush.setTransform(
            QTransform::fromScale(1.0 * width() / m_picture.width(), 1.0 * height() / m_picture.height()));
    }
    painter.setBrush(brush);
    // Smooth filling is slow, so only the strips with the corners get it.
    const QRect middle = m_picture.isNull()
                             ? QRect()
                             : rect().adjusted(0, static_cast<int>(radius), 0, -static_cast<int>(radius));
    painter.setClipRegion(QRegion(rect()) - middle);
    painter.drawRoundedRect(rect(), radius, radius);
    painter.setClipRect(middle);
    painter.drawImage(rect(), m_picture);
    painter.setClipping(false);
    if (!m_picture.isNull()) {
        paintOverlay(painter, m_overlay, m_drawnScene, m_drawnPose, size());
        qCDebug(frames) << (m_renderer.whyFlat().isEmpty() ? "3D frame" : "flat frame");
    }
    if (hasFocus() && m_tabbedInto) {
        painter.setPen(QPen(themeColor("accent"), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), radius, radius);
    }
}

void SceneView::resizeEvent(QResizeEvent* /*event*/)
{
    invalidate();
}

void SceneView::showEvent(QShowEvent* /*event*/)
{
    // The old picture is dropped, because it may show another game or another person's seat.
    m_picture = {};
    m_drawTimer.start(0);
}

void SceneView::focusInEvent(QFocusEvent* event)
{
    m_tabbedInto = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    update();
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt) {
        emit hovered(pickColumn(m_drawnScene, camera(), event->position()));
        return;
    }
    const QPointF moved = event->position() - *m_pressedAt;
    m_dragging = m_dragging || moved.manhattanLength() >= QApplication::startDragDistance();
    if (m_dragging) {
        constexpr float degreesPerPixel = 0.4F;
        m_pressedAt = event->position();
        setPose({m_pose.yaw - static_cast<float>(moved.x()) * degreesPerPixel,
                 m_pose.pitch + static_cast<float>(moved.y()) * degreesPerPixel, m_pose.zoom});
    }
}

void SceneView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool wasClick = std::exchange(m_pressedAt, std::nullopt) && !std::exchange(m_dragging, false);
    invalidate();
    if (const auto column =
            wasClick ? pickColumn(sceneOf(m_board), camera(), event->position()) : std::nullopt) {
        emit clicked(*column, event->button());
    }
}

void SceneView::leaveEvent(QEvent* /*event*/)
{
    emit hovered(std::nullopt);
}

void SceneView::wheelEvent(QWheelEvent* event)
{
    setPose(
        {m_pose.yaw, m_pose.pitch,
         m_pose.zoom * std::pow(1.001F, static_cast<float>(std::clamp(event->angleDelta().y(), -600, 600)))});
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    constexpr float turn = 10;
    constexpr float zoomStep = 1.15F;
    Pose pose = m_pose;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        pose.yaw += event->key() == Qt::Key_Left ? -turn : turn;
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        pose.pitch += event->key() == Qt::Key_Down ? -turn : turn;
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        pose.zoom *= event->key() == Qt::Key_Minus ? 1 / zoomStep : zoomStep;
        break;
    default:
        QWidget::keyPressEvent(event);
        return;
    }
    setPose(pose);
}

} // namespace tacit::ui
