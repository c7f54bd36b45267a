#pragma once

#include "match/game_plan.h"

#include <QWidget>

class QFormLayout;

namespace tacit::ui {

/// A field for each setting of a game, made from the game's own table.
class SettingsForm : public QWidget {
    Q_OBJECT
public:
    explicit SettingsForm(QWidget* parent = nullptr);

    /// Shows the values that the order would be played with.
    void showRequest(const GameRequest& request);
    /// What the user changed, which outlasts a change of players.
    std::vector<std::pair<std::string, std::string>> changes() const
    {
        return {m_changes.begin(), m_changes.end()};
    }
    /// The level of a generated goal means nothing when goals come from a file.
    void setGenerates(bool generates);
    void forgetChanges() { m_changes.clear(); }

private:
    QWidget* makeField(const SettingInfo& info, const std::string& value);

    QFormLayout* m_form;
    bool m_generates = true;
    std::map<std::string, std::string> m_changes;
};

} // namespace tacit::ui
