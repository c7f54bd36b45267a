#pragma once

#include "models/profile.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace tacit::ui {

/// The fields of one model profile.
class ProfileForm : public QWidget {
    Q_OBJECT
public:
    explicit ProfileForm(QWidget* parent = nullptr);

    void setProfile(const ModelProfile& profile);
    /// Named after its model unless it has been given a name.
    ModelProfile profile() const;
    /// A key that was typed and is not stored yet.
    QString typedKey() const;

private:
    void matchServiceToAddress();

    ModelProfile m_shown;
    QComboBox* m_service;
    QLineEdit* m_address;
    QLineEdit* m_model;
    QLineEdit* m_key;
    QLineEdit* m_keyVariable;
    QLineEdit* m_name;
    QLineEdit* m_temperature;
    QLineEdit* m_maxTokens;
};

} // namespace tacit::ui
