#pragma once

#include "experiments/fork.h"

#include <QCoro/QCoroTask>
#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace tacit::ui {

/// The dialog for forking a saved game. The user chooses the point to play on from, the words or players to
/// change, and the number of forks. The dialog emits the run plan, and does not play it.
class ForkDialog : public QDialog {
    Q_OBJECT
public:
    /// Selects the last fork point that lies within the first `position` events. Throws InputError.
    ForkDialog(Transcript original, std::size_t position, QWidget* parent);

signals:
    void forksWanted(const tacit::RunPlan& forks);

private:
    void addSeats(QFormLayout* form);
    void showPoint();
    /// Throws InputError.
    ForkRequest request() const;
    /// Returns the run plan for the forks. If they cannot be played, it shows why and returns nothing.
    std::optional<RunPlan> checkedPlan();
    QCoro::Task<> showEstimate();

    Transcript m_original;
    std::vector<ForkPoint> m_points;
    QFormLayout* m_form;
    QComboBox* m_point;
    QPlainTextEdit* m_words;
    std::map<Seat, QComboBox*> m_seats;
    QSpinBox* m_games;
    QLabel* m_estimate;
    QPushButton* m_play;
    QTimer m_pause;
    /// Counts the estimates that were begun, so that only the latest is shown.
    int m_estimates = 0;
};

} // namespace tacit::ui
