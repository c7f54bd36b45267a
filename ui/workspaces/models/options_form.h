#pragma once

#include "models/profile.h"

#include <QWidget>

class QFormLayout;

namespace tacit::ui {

/// A profile's options, in two columns.
class OptionsForm : public QWidget {
    Q_OBJECT
public:
    explicit OptionsForm(QWidget* parent = nullptr);

    void showValuesOf(const ModelProfile& profile);
    /// Hides the options that would have no effect.
    void fitTo(Protocol protocol);
    /// Returns what is wrong with the first value that is not allowed.
    std::optional<std::string> writeTo(ModelProfile& profile) const;

private:
    struct Field {
        const Setting<ModelProfile>* option;
        QFormLayout* form;
        QWidget* widget;
    };

    std::vector<Field> m_fields;
};

} // namespace tacit::ui
