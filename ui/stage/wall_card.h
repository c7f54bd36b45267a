#pragma once

#include "base/phrases.h"
#include "game/stage_view.h"

#include <QWidget>

namespace tacit::ui {

/// Draws one Director's wall of the goal, beside the same wall as it is built so far.
class WallCardWidget : public QWidget {
    Q_OBJECT
public:
    explicit WallCardWidget(Phrases phrases = Phrases::standard(), QWidget* parent = nullptr);

    /// A large card stands alone, and names its stacks and layers.
    void setCard(const WallCard& card, bool large, bool letters);
    /// Replaces the captions "As built" and "Complete", for a second wall that is not a Builder's work.
    void setSecondCaption(const QString& caption) { m_secondCaption = caption; }
    /// Where a cell of the goal's wall is drawn.
    QRectF goalCellRect(int position, int layer) const { return cellRect(wallRect(false), position, layer); }

    /// Paints the card at its present size, on any paint device. A card must have been set.
    void paint(QPainter& painter) const;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double wallSize(int width) const;
    QRectF wallRect(bool built) const;
    static QRectF cellRect(const QRectF& wall, int position, int layer);
    void paintWall(QPainter& painter, bool built) const;
    void paintNames(QPainter& painter) const;

    Phrases m_phrases;
    std::optional<WallCard> m_card;
    QString m_secondCaption;
    bool m_large = false;
    bool m_letters = false;
};

} // namespace tacit::ui
