#include "ui/stage/marks.h"

#include "base/text_file.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"

namespace tacit::ui {
namespace {

constexpr int chipIcon = 10;
constexpr int chipPadding = 6;

} // namespace

QString maximName(Maxim maxim)
{
    return toQString(capitalised(nameOf(maxim)));
}

QString outcomeName(Outcome outcome, const Phrases& phrases)
{
    return toQString(capitalised(phrases.named("outcome.", nameOf(outcome))));
}

QColor outcomeColor(std::optional<Outcome> outcome)
{
    if (outcome == Outcome::Correct || outcome == Outcome::Incorrect) {
        return themeColor(outcome == Outcome::Correct ? "good" : "warning");
    }
    return themeColor(outcome == Outcome::Failed || outcome == Outcome::Malformed ? "bad" : "muted");
}

int chipWidth(Maxim maxim)
{
    return QFontMetrics(textFont(TextSize::Caption, QFont::Medium)).horizontalAdvance(maximName(maxim)) +
           chipIcon + 2 * chipPadding + 3;
}

void paintChip(QPainter& painter, QPoint topLeft, Maxim maxim, std::optional<Verdict> verdict)
{
    const QRectF rect(topLeft, QSizeF(chipWidth(maxim), chipHeight));
    const bool flouted = verdict == Verdict::Flouted;
    const bool known = flouted || verdict == Verdict::Kept;
    const QColor ink = themeColor(flouted ? "surface" : "muted");
    painter.setPen(known ? QPen(Qt::NoPen) : QPen(themeColor("faint"), 1, Qt::DashLine));
    painter.setBrush(flouted ? maximColor(maxim) : withAlpha(themeColor("faint"), known ? 0.16 : 0));
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    constexpr std::array icons{"check-lg", "flag-fill", "question-lg"};
    paintIcon(painter, verdict ? icons.at(static_cast<std::size_t>(*verdict)) : "lock-fill",
              {rect.left() + chipPadding - 1, rect.center().y() - chipIcon / 2.0, chipIcon, chipIcon},
              verdict == Verdict::Kept ? themeColor("good") : ink);
    painter.setFont(textFont(TextSize::Caption, QFont::Medium));
    painter.setPen(ink);
    painter.drawText(rect.adjusted(chipPadding + chipIcon + 2, 0, 0, 0), Qt::AlignVCenter, maximName(maxim));
}

void paintOutcomeMark(QPainter& painter, QPointF centre, std::optional<Outcome> outcome, double radius)
{
    const QColor color = outcomeColor(outcome);
    const QPointF across(radius, 0);
    const QPointF down(0, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (outcome == Outcome::Incorrect) {
        painter.drawPolygon(QPolygonF(
            {centre - across * 1.2, centre - down * 1.2, centre + across * 1.2, centre + down * 1.2}));
    } else if (outcome == Outcome::Failed || outcome == Outcome::Malformed) {
        painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre - (across + down) * 0.8, centre + (across + down) * 0.8);
        painter.drawLine(centre - (across - down) * 0.8, centre + (across - down) * 0.8);
    } else if (outcome == Outcome::Asked || outcome == Outcome::Declined) {
        painter.setPen(QPen(color, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
    } else {
        painter.drawEllipse(centre, outcome ? radius : radius * 0.6, outcome ? radius : radius * 0.6);
    }
}

void paintFloutMark(QPainter& painter, QPointF centre, Maxim maxim, double radius)
{
    // A triangle that points a different way for each maxim.
    painter.save();
    painter.translate(centre);
    painter.rotate(90 * static_cast<int>(maxim));
    painter.setPen(Qt::NoPen);
    painter.setBrush(maximColor(maxim));
    painter.drawPolygon(QPolygonF({{0, -radius}, {radius, radius * 0.8}, {-radius, radius * 0.8}}));
    painter.restore();
}

} // namespace tacit::ui
