#pragma once

#include "experiments/experiment.h"
#include "models/profiles.h"
#include "ui/workspaces/experiments/design_form.h"

class QFormLayout;

namespace tacit::ui {

inline const QString experimentCopyName = "experiment.json";

/// The design form for an experiment's players, conditions, scenarios and seeds. A field for players or
/// conditions can take several values, which the experiment crosses.
class ExperimentForm : public DesignForm {
    Q_OBJECT
public:
    ExperimentForm(Experiment experiment, const Profiles& profiles, QWidget* parent = nullptr);

    Recipe recipe(const ModelOptions& options) const override;
    DesignForm* remade(const Profiles& profiles) const override
    {
        return new ExperimentForm(m_experiment, profiles);
    }
    void leaveCopyIn(const QString& folder) const override;

private:
    QWidget* makePlayersCard(const Profiles& profiles);
    QWidget* makeItemsCard();
    QWidget* makeConditionsCard();
    void addSetting(QFormLayout* form, const SettingInfo& info, const std::string& usual);
    void addNamedFactor(QFormLayout* form, const Factor& whole);
    void addSwaps(QFormLayout* form);
    void setFactor(Factor factor);

    Experiment m_experiment;
};

} // namespace tacit::ui
