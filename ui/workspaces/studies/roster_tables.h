#pragma once

#include "studies/study_folder.h"
#include "web/web_participant.h"

#include <QTableWidget>

namespace tacit::ui {

inline constexpr int rosterRowHeight = 30;

/// A table of the Dashboard, which cannot be edited. The column `wide` takes the spare room.
class RosterTable : public QTableWidget {
public:
    RosterTable(const QString& name, const QStringList& columns, int wide);

    void fillRow(int row, const QStringList& cells, int firstColumn = 0);
};

/// Lists a study's participants, the latest first, with how far they have come and what they have earned.
class ParticipantsTable : public RosterTable {
    Q_OBJECT

public:
    ParticipantsTable();

    /// Whoever was selected stays so.
    void showRoster(Roster roster);
    /// Shows where those are who take part in a browser now, and marks who is stuck.
    void showWhereabouts(const std::vector<Whereabouts>& all);
    const Roster& roster() const { return m_roster; }
    /// Null if no row is selected.
    const Participant* selected() const;

private:
    /// Reads in the background the games of those whose earnings are not known yet.
    void workOutEarnings();
    void showEarnings();

    Roster m_roster;
    /// The key is the participant's, with how far they had come. The value is absent until it is worked out.
    std::map<std::tuple<std::string, int, Status>, std::optional<Earnings>> m_earnings;
};

} // namespace tacit::ui
