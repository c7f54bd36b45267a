#pragma once

#include "experiments/run_plan.h"
#include "models/profiles.h"

#include <QWidget>

namespace tacit::ui {

/// The base class of the forms from which a run plan is made. The DesignPage shows one at a time, and makes
/// the plan again whenever the form emits `changed`.
class DesignForm : public QWidget {
    Q_OBJECT
public:
    /// A function that makes the run plan, or throws InputError. It holds copies of the form's values, so
    /// that it can run on a worker.
    using Recipe = std::function<RunPlan()>;

    using QWidget::QWidget;

    virtual Recipe recipe(const ModelOptions& options) const = 0;
    /// Returns the same design in a new form, which offers these profiles as players.
    virtual DesignForm* remade(const Profiles& profiles) const = 0;
    /// Saves the design in a run's folder, so that it can be opened again from there. Throws StorageError.
    virtual void leaveCopyIn(const QString& /*folder*/) const {}

signals:
    void changed();
    void failed(const QString& message);
};

} // namespace tacit::ui
