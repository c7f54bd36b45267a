#pragma once

#include "models/profiles.h"
#include "report/advice.h"
#include "ui/workspaces/experiments/design_form.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace tacit::ui {

/// The design form for an audit. The user chooses the builder to audit, the probes to give it, and the
/// thresholds that turn its results into advice.
class AuditForm : public DesignForm {
    Q_OBJECT
public:
    AuditForm(const Profiles& profiles, const Thresholds& thresholds, QWidget* parent = nullptr);

    Recipe recipe(const ModelOptions& options) const override;
    DesignForm* remade(const Profiles& profiles) const override;

private:
    QWidget* makeProbesCard();
    void setProbes(const QStringList& paths);
    QWidget* makeThresholdsCard();

    Thresholds m_thresholds;
    QComboBox* m_builder;
    QSpinBox* m_pairs;
    QSpinBox* m_seed;
    QCheckBox* m_speaks;
    QLabel* m_probeNames;
    QPushButton* m_chooseProbes;
    QStringList m_probes;
};

} // namespace tacit::ui
