#pragma once

#include <QButtonGroup>
#include <QFrame>

namespace tacit::ui {

class Preferences;

enum class Workspace : std::uint8_t {
    Home,
    Play,
    Library,
    Annotate,
    Experiments,
    Studies,
    Scenarios,
    Models
};

/// This is the column of buttons at the window's left, with one for each workspace and one for the theme.
class Rail : public QFrame {
    Q_OBJECT
public:
    explicit Rail(Preferences& preferences, QWidget* parent = nullptr);

    void setCurrent(Workspace workspace);
    Workspace current() const { return static_cast<Workspace>(m_buttons.checkedId()); }
    QList<QAbstractButton*> buttons() const { return m_buttons.buttons(); }
    void switchTheme();

signals:
    void chosen(tacit::ui::Workspace workspace);

private:
    Preferences& m_preferences;
    QButtonGroup m_buttons;
};

} // namespace tacit::ui
