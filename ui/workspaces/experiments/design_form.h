#pragma once

#include "experiments/run_plan.h"
#include "models/profiles.h"

#include <QWidget>

namespace tacit::ui {

/// A form from which a run plan is made.
class DesignForm : public QWidget {
    Q_OBJECT
public:
    /// It holds copies of the form's values, so that it can run on a worker. It may throw InputError.
    using Recipe = std::function<RunPlan()>;

    using QWidget::QWidget;

    virtual Recipe recipe(const ModelOptions& options) const = 0;
    /// The same design in a new form, which offers these models.
    virtual DesignForm* remade(const Profiles& profiles) const = 0;
    /// Leaves what is needed to fill the form in again. Throws StorageError.
    virtual void leaveCopyIn(const QString& /*folder*/) const {}

signals:
    void changed();
    void failed(const QString& message);
};

} // namespace tacit::ui
