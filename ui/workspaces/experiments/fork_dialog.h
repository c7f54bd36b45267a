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

/// Where to leave a game, what to change, and how many times to play on.
class ForkDialog : public QDialog {
    Q_OBJECT
public:
    /// It starts at the point nearest to this many events. Throws InputError.
    ForkDialog(Transcript original, std::size_t position, QWidget* parent);

signals:
    void forksWanted(const tacit::RunPlan& forks);

private:
    void addSeats(QFormLayout* form);
    void showPoint();
    /// Throws InputError.
    ForkRequest request() const;
    /// Shows why, and returns nothing, if the form cannot be played.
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
