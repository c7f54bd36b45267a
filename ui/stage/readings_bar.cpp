#include "ui/stage/readings_bar.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/style/theme.h"

namespace tacit::ui {
namespace {

QString percent(double probability)
{
    return probability < 0.005 ? "<1%" : QString("%1%").arg(qRound(probability * 100));
}

} // namespace

ReadingsBar::ReadingsBar(QWidget* parent) : QWidget(parent), m_choice(makeComboBox("readings"))
{
    m_choice->setAccessibleName(tr("Readings of the words"));
    QHBoxLayout* row = rowOf({m_choice});
    row->setContentsMargins(8, 8, 8, 0);
    setLayout(row);
    hide();
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ReadingsBar::changed);
}

void ReadingsBar::setReadings(std::optional<ReadingView> view)
{
    if (view && m_view && view->readings == m_view->readings) {
        return;
    }
    m_view = view && !view->readings.empty() ? std::move(view) : std::nullopt;
    const QSignalBlocker quiet(m_choice);
    m_choice->clear();
    if (m_view && m_view->readings.size() > 1) {
        m_choice->addItem(tr("All %1 readings").arg(m_view->readings.size()));
    }
    for (std::size_t index = 0; m_view && index < m_view->readings.size(); ++index) {
        const Reading& reading = m_view->readings[index];
        const QString gloss = toQString(reading.gloss);
        m_choice->addItem(m_view->readings.size() == 1 ? tr("One reading: %1").arg(gloss)
                                                       : percent(reading.probability) + "  " + gloss,
                          static_cast<int>(index));
        m_choice->setItemData(m_choice->count() - 1, plainToolTip(gloss), Qt::ToolTipRole);
    }
    setVisible(m_view.has_value());
    emit changed();
}

std::vector<GhostPiece> ReadingsBar::pieces() const
{
    const QVariant chosen = m_choice->currentData();
    return m_view
               ? m_view->ghosts(chosen.isValid() ? std::optional<std::size_t>(chosen.toInt()) : std::nullopt)
               : std::vector<GhostPiece>{};
}

std::vector<Ghost> ReadingsBar::ghosts() const
{
    std::vector<Ghost> shown;
    for (const GhostPiece& ghost : pieces()) {
        const double strength = m_choice->currentData().isValid() ? 1 : ghost.probability;
        // A thin layer needs more color than a whole brick.
        shown.push_back({ghost.piece,
                         ghost.removed ? QColor(Qt::white) : QColor(),
                         ghost.layers > 1 ? 0.85 : 0.28 + 0.32 * strength,
                         {ghost.layer, ghost.layers}});
    }
    return shown;
}

std::vector<CellMark> ReadingsBar::marks() const
{
    constexpr std::size_t mostMarks = 8;
    std::vector<CellMark> shown;
    for (const GhostPiece& ghost : m_choice->currentData().isValid() ? std::vector<GhostPiece>{} : pieces()) {
        if (ghost.layers == 1 && ghost.probability < 0.995 && shown.size() < mostMarks) {
            shown.push_back(
                {ghost.piece.first(), CellMark::Shape::Text, themeColor("text"), percent(ghost.probability)});
        }
    }
    return shown;
}

} // namespace tacit::ui
