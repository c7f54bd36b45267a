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

/// The fields of one model profile.
class ProfileForm : public QWidget {
    Q_OBJECT
public:
    explicit ProfileForm(QWidget* parent = nullptr);

    void setProfile(const ModelProfile& profile);
    /// Named after its model unless it has been given a name. The error is about an option.
    tl::expected<ModelProfile, std::string> profile() const;
    /// A key that was typed and is not stored yet.
    QString typedKey() const;
    /// Offers these in the model's field.
    void setModels(const QStringList& models);
    LocalModelPanel& localPanel() const { return *m_local; }

signals:
    void modelsWanted();

private:
    const KnownService& service() const;
    void showService(const KnownService& service);
    void followAddress();
    /// Returns the first of their two forms.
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
