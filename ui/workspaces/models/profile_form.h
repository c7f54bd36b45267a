#pragma once

#include "models/profile.h"
#include "ui/kit/json_fields.h"

#include <QBoxLayout>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace tacit::ui {

class LocalModelPanel;

/// The form on the Models page that edits one model profile. It shows only the fields that the chosen service
/// takes, and leaves saving to the page.
class ProfileForm : public QWidget {
    Q_OBJECT
public:
    explicit ProfileForm(QWidget* parent = nullptr);

    void setProfile(const ModelProfile& profile);
    /// Returns the profile as it is filled in, named after its model if the name is empty. Returns an error
    /// message instead if an option has an invalid value.
    tl::expected<ModelProfile, std::string> profile() const;
    /// A key that was typed and is not stored yet.
    QString typedKey() const;
    /// Offers these names in the Model field's drop-down list.
    void setModels(const QStringList& models);
    LocalModelPanel& localPanel() const { return *m_local; }

signals:
    void modelsWanted();

private:
    const KnownService& service() const;
    void showService(const KnownService& service);
    void followAddress();
    /// Adds the fields for the model's options in two forms side by side, and returns the left form.
    QFormLayout* addOptions(QVBoxLayout* column);

    ModelProfile m_shown;
    QFormLayout* m_form;
    QComboBox* m_service;
    QLineEdit* m_address;
    QComboBox* m_model;
    QLineEdit* m_key;
    QLineEdit* m_keyVariable;
    QLineEdit* m_name;
    LocalModelPanel* m_local;
    JsonFields m_options{Json::object(), "option_"};
    /// The form and the field of each option, by its key.
    std::map<std::string, std::pair<QFormLayout*, QWidget*>> m_optionRows;
};

} // namespace tacit::ui
