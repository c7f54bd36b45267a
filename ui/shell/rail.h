#pragma once

#include <QButtonGroup>
#include <QFrame>

namespace tacit::ui {

class Preferences;

enum class Workspace : std::uint8_t { Home, Play, Library, Annotate, Experiments, Studies, Models };

/// The column of workspaces at the window's left.
class Rail : public QFrame {
    Q_OBJECT
public:
    explicit Rail(Preferences& preferences, QWidget* parent = nullptr);

    void setCurrent(Workspace workspace);

signals:
    void chosen(tacit::ui::Workspace workspace);

private:
    QButtonGroup m_buttons;
};

} // namespace tacit::ui
