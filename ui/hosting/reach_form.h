#pragma once

#include "web/reach.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace tacit::ui {

/// Lets the user choose who can reach a host, and says what the choice means. It starts at this computer
/// only.
class ReachForm : public QWidget {
    Q_OBJECT
public:
    explicit ReachForm(int usualPort, QWidget* parent = nullptr);

    /// Throws InputError.
    Reach reach() const;

private:
    enum class Choice : std::uint8_t { ThisComputer, LocalNetwork, Public };

    Choice choice() const;
    void explain();

    QFormLayout* m_form;
    QComboBox* m_choice;
    QLineEdit* m_publicUrl;
    QSpinBox* m_port;
    QLabel* m_meaning;
};

} // namespace tacit::ui
