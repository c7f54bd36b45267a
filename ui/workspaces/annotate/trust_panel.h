#pragma once

#include "report/agreement.h"
#include "report/corrected_rates.h"
#include "ui/kit/job.h"
#include <QFrame>

class QComboBox;
class QSpinBox;
class QVBoxLayout;

namespace tacit::ui {

/// The card on the Annotate page that says how far a machine's labels can be trusted: its precision and
/// recall, and the flout rates once people's random sample has corrected it.
class TrustPanel : public QFrame {
    Q_OBJECT

public:
    explicit TrustPanel(QWidget* parent = nullptr);

    /// Works in the background.
    void measure(const GameFolder& games);
    bool isBusy() const { return m_job.isRunning(); }

private:
    void showMachine();

    AgreementReport m_agreement;
    Corrections m_corrections;
    Banner* m_banner;
    Job m_job;
    QComboBox* m_machines;
    QSpinBox* m_width;
    QVBoxLayout* m_tables;
};

} // namespace tacit::ui
