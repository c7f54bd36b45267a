#include "ui/stage/timeline.h"

#include "ui/stage/dialogue_model.h"
#include "ui/stage/marks.h"
#include "ui/style/theme.h"

#include <QMouseEvent>

namespace tacit::ui {
namespace {

constexpr double legendHeight = 19;
constexpr double marksHeight = 24;

} // namespace

Timeline::Timeline(const DialogueModel& model, QWidget* parent) : QAbstractSlider(parent), m_model(model)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Timeline::setAxis(const TimelineAxis& axis)
{
    m_axis = axis;
    update();
}

QRectF Timeline::plot() const
{
    return QRectF(rect()).adjusted(8, legendHeight + 2, -8, -marksHeight);
}

std::vector<double> Timeline::places() const
{
    const auto& lines = m_model.lines();
    std::vector<double> xs;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto last = std::find_if(first, lines.end(),
                                       [&](const DialogueLine& line) { return line.turn != first->turn; });
        const auto outcome = std::find_if(
            first, last, [](const DialogueLine& line) { return line.kind == DialogueLine::Kind::Result; });
        // An open turn is given room for the lines that are still to come.
        const auto parts = static_cast<double>(
            outcome == last ? std::max<std::ptrdiff_t>(m_axis.hasScores ? 6 : 1, last - first + 1)
                            : outcome - first + 1);
        for (auto line = first; line != last; ++line) {
            const double turns =
                std::max(0, first->turn - 1) + std::min(1.0, static_cast<double>(line - first + 1) / parts);
            xs.push_back(plot().left() + plot().width() * turns / m_axis.turns);
        }
        first = last;
    }
    return xs;
}

void Timeline::paintLegend(QPainter& painter) const
{
    painter.setFont(textFont(TextSize::Caption));
    double right = plot().right();
    const auto entry = [&](const QString& name, const auto& paintMark) {
        right -= painter.fontMetrics().horizontalAdvance(name);
        painter.setPen(themeColor("muted"));
        painter.drawText(QPointF(right, 12), name);
        paintMark(QPointF(right - 8, 7.5));
        right -= 26;
    };
    for (const Maxim maxim : {Maxim::Manner, Maxim::Relation, Maxim::Quality, Maxim::Quantity}) {
        entry(maximName(maxim), [&](QPointF at) { paintFloutMark(painter, at, maxim, 4); });
    }
    if (!m_axis.hasScores) {
        return;
    }
    right -= 10;
    for (const Outcome outcome : {Outcome::Asked, Outcome::Failed, Outcome::Incorrect, Outcome::Correct}) {
        if (m_axis.start || outcome == Outcome::Asked || outcome == Outcome::Failed) {
            entry(outcomeName(outcome), [&](QPointF at) { paintOutcomeMark(painter, at, outcome, 3.5); });
        }
    }
    QString title = m_axis.ceiling ? tr("Progress (dashed: best possible)")
                                   : (m_axis.isProgress ? tr("Progress") : tr("Score"));
    title = m_axis.start ? title : tr("Progress is shown when the game ends");
    painter.setPen(themeColor("muted"));
    painter.drawText(QPointF(plot().left(), 12),
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, qRound(right)));
}

void Timeline::paintCurve(QPainter& painter, const std::vector<double>& xs) const
{
    const auto& lines = m_model.lines();
    double lowest = 0;
    double highest = m_axis.isProgress ? 1 : 10;
    for (const DialogueLine& line : lines) {
        lowest = std::min(lowest, line.curve.value_or(0));
        highest = std::max(highest, line.curve.value_or(0));
    }
    const auto yOf = [&](double value) {
        return plot().bottom() - plot().height() * (value - lowest) / (highest - lowest);
    };
    QPolygonF curve{{plot().left(), yOf(*m_axis.start)}};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].curve) {
            curve << QPointF(xs[index], yOf(*lines[index].curve));
        }
    }
    if (m_axis.ceiling) {
        painter.setPen(QPen(themeColor("faint"), 1, Qt::DashLine));
        painter.drawLine(QLineF(plot().left(), yOf(*m_axis.ceiling), plot().right(), yOf(*m_axis.ceiling)));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(themeColor("accent"), 0.13));
    painter.drawPolygon(QPolygonF(curve)
                        << QPointF(curve.back().x(), yOf(0)) << QPointF(plot().left(), yOf(0)));
    painter.setPen(QPen(themeColor("accent"), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
}

void Timeline::paintMarks(QPainter& painter, const std::vector<double>& xs) const
{
    const auto& lines = m_model.lines();
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const DialogueLine& line = lines[index];
        if (line.kind == DialogueLine::Kind::Result) {
            paintOutcomeMark(painter, {xs[index], plot().bottom() + 8}, line.outcome, 3.5);
        }
        double y = plot().bottom() + 18;
        for (const Maxim maxim : allOf<Maxim>()) {
            if (line.labels && (*line.labels)[maxim].value == Verdict::Flouted) {
                paintFloutMark(painter, {xs[index], y}, maxim, 4);
                y -= 9;
            }
        }
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<double> xs = places();
    paintLegend(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(themeColor("raised"), 0.7));
    painter.drawRoundedRect(plot(), 3, 3);
    if (m_axis.start) {
        paintCurve(painter, xs);
    }
    paintMarks(painter, xs);
    const auto shown = static_cast<std::ptrdiff_t>(value()) - static_cast<std::ptrdiff_t>(m_model.stepOf(0));
    const double x = shown > 0 && shown <= std::ssize(xs) ? xs[shown - 1] : plot().left();
    const QColor ink = themeColor(hasFocus() ? "accent" : "text");
    painter.setPen(QPen(ink, 1.5));
    painter.drawLine(QLineF(x, plot().top(), x, plot().bottom()));
    painter.setBrush(ink);
    painter.drawEllipse(QPointF(x, plot().top()), 3, 3);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    std::vector<double> xs = places();
    xs.insert(xs.begin(), plot().left());
    const auto nearest =
        std::ranges::min_element(xs, {}, [&](double x) { return std::abs(x - event->position().x()); });
    setSliderPosition(static_cast<int>(nearest - xs.begin()));
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace tacit::ui
