#pragma once

#include <QPushButton>

class QCheckBox;

namespace tacit::ui {

/// A form field that opens a list of check boxes. The user cannot untick the last ticked one.
class MultiChoice : public QPushButton {
    Q_OBJECT
public:
    struct Choice {
        std::string value;
        QString text;
    };

    /// A value that is in `chosen` but not among the choices is added to them.
    MultiChoice(const QString& name, std::vector<Choice> choices, const std::vector<std::string>& chosen);

    std::vector<std::string> chosen() const;

signals:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChosen();

    std::vector<std::pair<Choice, QCheckBox*>> m_boxes;
};

} // namespace tacit::ui
