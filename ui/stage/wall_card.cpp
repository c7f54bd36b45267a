#include "ui/stage/wall_card.h"

#include "base/text_file.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace tacit::ui {
namespace {

constexpr int captionHeight = 20;
constexpr int layerNamesWidth = 50;
constexpr int wallGap = 14;

constexpr auto cardLayers = nameList("bottom", "middle", "top");

QString describeWall(const WallView& wall, const Phrases& phrases)
{
    QStringList layers;
    for (int layer = 0; layer < wallSide; ++layer) {
        QStringList cells;
        for (int position = 0; position < wallSide; ++position) {
            const auto& look = wall.at(position, layer);
            cells << (look ? phrases(look->partner ? "card.spoken_half" : "card.spoken_small",
                                     {{"color", phrases.named("move.", nameOf(look->color))}})
                           : phrases("card.spoken_empty"));
        }
        layers << phrases(
            "card.spoken_layer",
            {{"layer", capitalised(phrases.text(fmt::format("move.{}_layer", cardLayers.at(layer))))},
             {"cells", cells.join(", ")}});
    }
    return layers.join(u' ');
}

} // namespace

WallCardWidget::WallCardWidget(Phrases phrases, QWidget* parent)
    : QWidget(parent), m_phrases(std::move(phrases))
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void WallCardWidget::setCard(const WallCard& card, bool large, bool letters)
{
    m_card = card;
    m_large = large;
    m_letters = letters;
    const Viewpoint viewpoint = card.goal.viewpoint();
    const QString name = m_phrases("card.name", {{"seat", m_phrases.named("seat.", nameOf(viewpoint.seat))}});
    setAccessibleName(viewpoint.isMirrored() ? m_phrases("card.mirrored", {{"name", name}}) : name);
    setAccessibleDescription(QString("%1. %2 %3. %4")
                                 .arg(m_phrases("goal.title"), describeWall(card.goal, m_phrases),
                                      m_phrases("card.built"), describeWall(card.built, m_phrases)));
    updateGeometry();
    update();
}

double WallCardWidget::wallSize(int width) const
{
    return m_large ? std::min(width - layerNamesWidth, 200) : std::min(width / 2.0 - wallGap, 132.0) * 0.8;
}

int WallCardWidget::heightForWidth(int width) const
{
    const double wall = wallSize(width);
    return qRound(m_large ? wall * 0.86 * 1.62 + 3 * captionHeight + 8 : wall * 0.86 + captionHeight + 2);
}

QRectF WallCardWidget::wallRect(bool built) const
{
    const double size = wallSize(width());
    const QSizeF shape(size, size * 0.86);
    if (!m_large) {
        return {QPointF(built ? width() / 2.0 + 4 : 0, captionHeight), shape};
    }
    return built ? QRectF({layerNamesWidth, shape.height() + 3 * captionHeight + 6}, shape * 0.62)
                 : QRectF({layerNamesWidth, captionHeight}, shape);
}

QRectF WallCardWidget::cellRect(const QRectF& wall, int position, int layer)
{
    const QSizeF cell = wall.size() / wallSide;
    return {wall.topLeft() + QPointF(position * cell.width(), (wallSide - 1 - layer) * cell.height()), cell};
}

void WallCardWidget::paintWall(QPainter& painter, bool built) const
{
    const WallView& wall = built ? m_card->built : m_card->goal;
    const QRectF area = wallRect(built);
    painter.setFont(textFont(m_large && !built ? TextSize::Heading : TextSize::Caption, QFont::Bold));
    for (int layer = 0; layer < wallSide; ++layer) {
        for (int position = 0; position < wallSide; ++position) {
            const auto& look = wall.at(position, layer);
            const int partner = look ? look->partner.value_or(position) : position;
            if (partner < position) {
                continue;
            }
            const QRectF rect = cellRect(area, position, layer)
                                    .united(cellRect(area, partner, layer))
                                    .adjusted(1.5, 1.5, -1.5, -1.5);
            painter.setPen(look ? QPen(brickColor(look->color).darker(125)) : QPen(Qt::NoPen));
            painter.setBrush(look ? brickColor(look->color) : themeColor("raised"));
            painter.drawRoundedRect(rect, 4, 4);
            if (look && m_letters) {
                painter.setPen(brickInk(look->color));
                painter.drawText(rect, Qt::AlignCenter, brickLetter(look->color, m_phrases));
            }
            if (built && look && look != m_card->goal.at(position, layer)) {
                const QRectF badge(rect.right() - 11, rect.top() - 2, 13, 13);
                painter.setPen(themeColor("bad"));
                painter.setBrush(themeColor("surface"));
                painter.drawEllipse(badge);
                paintIcon(painter, "x-lg", badge.adjusted(2.5, 2.5, -2.5, -2.5), themeColor("bad"));
            }
        }
    }
}

void WallCardWidget::paintNames(QPainter& painter) const
{

    painter.setFont(textFont(TextSize::Caption));
    painter.setPen(themeColor("muted"));
    for (int index = 0; index < wallSide; ++index) {
        const QRectF under = goalCellRect(index, 0);
        painter.drawText(QRectF(under.bottomLeft(), QSizeF(under.width(), captionHeight)), Qt::AlignCenter,
                         toQString(m_phrases.named("board.", positionNames.at(index))));
        const QRectF beside = goalCellRect(0, index);
        painter.drawText(QRectF(0, beside.top(), layerNamesWidth - 6, beside.height()),
                         Qt::AlignRight | Qt::AlignVCenter,
                         toQString(m_phrases.named("card.", cardLayers.at(index))));
    }
}

void WallCardWidget::paintEvent(QPaintEvent* /*event*/)
{
    if (QPainter painter(this); m_card) {
        paint(painter);
    }
}

void WallCardWidget::paint(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const Viewpoint viewpoint = m_card->goal.viewpoint();
    const auto caption = [&](bool built, const QString& text, const char* color, QFont::Weight weight) {
        painter.setFont(textFont(TextSize::Caption, weight));
        painter.setPen(themeColor(color));
        painter.drawText(wallRect(built).topLeft() + QPointF(2, -5), text);
    };
    const QString name =
        m_large ? m_phrases("goal.title") : toQString(m_phrases.named("seat.", nameOf(viewpoint.seat)));
    const bool complete = m_secondCaption.isEmpty() && m_card->goal == m_card->built;
    const QString second = m_secondCaption.isEmpty() ? m_phrases("card.built") : m_secondCaption;
    caption(false, viewpoint.isMirrored() ? m_phrases("card.mirrored", {{"name", name}}) : name,
            viewpoint.isMirrored() ? "warning" : "text", QFont::DemiBold);
    caption(true, complete ? m_phrases("card.complete") : second, complete ? "good" : "muted",
            complete ? QFont::DemiBold : QFont::Normal);
    paintWall(painter, false);
    paintWall(painter, true);
    if (m_large) {
        paintNames(painter);
    }
}

} // namespace tacit::ui
