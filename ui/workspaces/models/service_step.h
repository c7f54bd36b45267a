#pragma once

#include "models/model_list.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace tacit::ui {

class Banner;

/// The step of ConnectPage in which the user names a service, by its key or its address, and picks one of its
/// models.
class ServiceStep : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Hosted, OwnServer };

    explicit ServiceStep(QWidget* parent = nullptr);

    /// Empties the step. For a server of the user's own, it at once looks at the usual ports of this
    /// computer.
    void begin(Kind kind);
    /// Returns nothing until a model is picked or typed.
    std::optional<ModelProfile> profile() const;
    QString key() const;

signals:
    void changed();

private:
    const KnownService& service() const;
    std::vector<ModelProfile> servicesToAsk() const;
    void forgetModels();
    void findModels();
    void showModels(const std::vector<ServiceModels>& lists);

    Kind m_kind = Kind::Hosted;
    QFormLayout* m_form;
    QLineEdit* m_key;
    QComboBox* m_service;
    QLineEdit* m_address;
    QComboBox* m_model;
    QLabel* m_notice;
    Banner* m_banner;
    std::unique_ptr<ModelListing> m_listing;
    /// The profile behind each item of the list of models.
    std::vector<ModelProfile> m_found;
};

} // namespace tacit::ui
