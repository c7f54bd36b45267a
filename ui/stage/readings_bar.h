#pragma once

#include "match/reading_view.h"
#include "ui/scene/scene_view.h"

class QComboBox;

namespace tacit::ui {

/// Lists the readings of an utterance, and gives the ghost bricks for all of them or for one.
class ReadingsBar : public QWidget {
    Q_OBJECT
public:
    explicit ReadingsBar(QWidget* parent = nullptr);

    /// The bar hides itself if there are no readings.
    void setReadings(std::optional<ReadingView> view);
    std::vector<Ghost> ghosts() const;
    /// The probability of each ghost that is not certain.
    std::vector<CellMark> marks() const;

signals:
    void changed();

private:
    std::vector<GhostPiece> pieces() const;

    std::optional<ReadingView> m_view;
    QComboBox* m_choice;
};

} // namespace tacit::ui
