#pragma once

#include "models/profile.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace tacit::ui {

class LocalModelPanel;
class OptionsForm;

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

    ModelProfile m_shown;
    QFormLayout* m_form;
    QComboBox* m_service;
    QLineEdit* m_address;
    QComboBox* m_model;
    QLineEdit* m_key;
    QLineEdit* m_keyVariable;
    QLineEdit* m_name;
    LocalModelPanel* m_local;
    OptionsForm* m_options;
};

} // namespace tacit::ui
