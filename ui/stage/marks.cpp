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

QString floutName(Maxim maxim, const Label& label)
{
    static const std::map<std::string, QString> plain{{"too-little", QObject::tr("says too little")},
                                                      {"too-much", QObject::tr("says too much")},
                                                      {"false-goal", QObject::tr("untrue of the goal")},
                                                      {"false-board", QObject::tr("untrue of the board")},
                                                      {"not-yet", QObject::tr("not possible yet")},
                                                      {"ignores-question", QObject::tr("ignores a question")},
                                                      {"non-literal", QObject::tr("not literal")},
                                                      {"unsupported", QObject::tr("has no grounds")},
                                                      {"prolix", QObject::tr("wordy")}};
    QStringList kinds;
    for (const std::string& kind : label.kinds) {
        kinds << (plain.contains(kind) ? plain.at(kind) : toQString(kind).replace(u'-', u' '));
    }
    return kinds.isEmpty() ? QObject::tr("%1 flouted").arg(maximName(maxim))
                           : maximName(maxim) + ": " + kinds.join(", ");
}

std::vector<std::pair<QString, QColor>> floutsOf(const std::optional<MaximLabels>& labels)
{
    std::vector<std::pair<QString, QColor>> flouts;
    for (const Maxim maxim : allOf<Maxim>()) {
        if (labels && (*labels)[maxim].value == Verdict::Flouted) {
            flouts.emplace_back(floutName(maxim, (*labels)[maxim]), maximColor(maxim));
        }
    }
    return flouts;
}

int chipWidth(const QString& text)
{
    return QFontMetrics(textFont(TextSize::Caption, QFont::Medium)).horizontalAdvance(text) + chipIcon +
           2 * chipPadding + 3;
}

void paintChip(QPainter& painter, QPoint topLeft, const QString& text, const QColor& color)
{
    const QRectF rect(topLeft, QSizeF(chipWidth(text), chipHeight));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(color, 0.13));
    painter.drawRoundedRect(rect, 6, 6);
    paintIcon(painter, "flag-fill",
              {rect.left() + chipPadding - 1, rect.center().y() - chipIcon / 2.0, chipIcon, chipIcon}, color);
    painter.setFont(textFont(TextSize::Caption, QFont::Medium));
    painter.setPen(color);
    painter.drawText(rect.adjusted(chipPadding + chipIcon + 2, 0, 0, 0), Qt::AlignVCenter, text);
}

void paintCleanMark(QPainter& painter, const QRectF& rect, const MaximLabels& labels, bool qualityIsWithheld)
{
    const auto unsure = labels.count(Verdict::Unsure);
    const char* doubt = qualityIsWithheld && unsure == 1 ? "lock-fill" : "question-lg";
    paintIcon(painter, unsure == 0 ? "check-lg" : doubt, rect, themeColor(unsure == 0 ? "good" : "faint"));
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
