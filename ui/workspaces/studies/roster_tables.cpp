#include "ui/workspaces/studies/roster_tables.h"

#include "base/text.h"
#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/style/theme.h"

#include <QFutureWatcher>
#include <QHeaderView>
#include <QtConcurrent>

namespace tacit::ui {

namespace {

constexpr int statusColumn = 3;
constexpr int excludedColumn = 5;
constexpr int groupColumn = 6;

auto standingOf(const Participant& participant)
{
    return std::tuple(participant.key, participant.nextStep(), participant.status);
}

QString statusOf(const Participant& participant)
{
    if (const std::string question = participant.screenedOutBy(); !question.empty()) {
        return ParticipantsTable::tr("Screened out by %1").arg(toQString(shortened(question, 16)));
    }
    if (participant.cause) {
        return participant.cause == WayOut::NoPartner ? ParticipantsTable::tr("Waited in vain")
                                                      : ParticipantsTable::tr("Partner left");
    }
    const std::array names{ParticipantsTable::tr("Completed"),
                           ParticipantsTable::tr("Unfinished, at step %1").arg(participant.nextStep() + 1),
                           ParticipantsTable::tr("Dropped out")};
    return names.at(static_cast<std::size_t>(participant.status));
}

} // namespace

RosterTable::RosterTable(const QString& name, const QStringList& columns, int wide)
    : QTableWidget(0, static_cast<int>(columns.size()))
{
    setObjectName(name);
    setAccessibleName(columns.front());
    setHorizontalHeaderLabels(columns);
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    styleTable(*this, rosterRowHeight);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(wide, QHeaderView::Stretch);
}

void RosterTable::fillRow(int row, const QStringList& cells, int firstColumn)
{
    for (int column = 0; column < cells.size(); ++column) {
        setItem(row, firstColumn + column, new QTableWidgetItem(cells[column]));
    }
}

ParticipantsTable::ParticipantsTable()
    : RosterTable("participants",
                  {tr("Participant"), tr("Cell"), tr("Version"), tr("Status"), tr("Breaks"), tr("Excluded"),
                   tr("Group"), tr("Minutes"), tr("Score"), tr("Bonus")},
                  statusColumn)
{
    horizontalHeader()->moveSection(groupColumn, 1);
}

void ParticipantsTable::showRoster(Roster roster)
{
    const std::string chosen = selected() != nullptr ? selected()->key : "";
    clearSelection();
    m_roster = std::move(roster);
    const std::vector<std::string> versions = m_roster.versions();
    setRowCount(static_cast<int>(m_roster.participants.size()));
    int row = rowCount();
    for (const Participant& own : m_roster.participants) {
        const QString kind = own.isStandIn ? tr("Dry run") : tr("Rehearsal");
        fillRow(--row,
                {toQString(own.code()), toQString(shortened(own.cell, 34)),
                 own.isRehearsal
                     ? kind
                     : QString::number(std::ranges::find(versions, own.version) - versions.begin() + 1),
                 statusOf(own), QString::number(own.breaks.size()), toQString(shortened(own.exclusion(), 40)),
                 toQString(own.group()).section(u'-', 0, 0)});
        item(row, 1)->setToolTip(plainToolTip(toQString(own.cell)));
        if (own.key == chosen) {
            selectRow(row);
        }
    }
    setColumnHidden(groupColumn, std::ranges::none_of(m_roster.participants, [](const Participant& own) {
                        return own.grouping.has_value();
                    }));
    setColumnHidden(excludedColumn, std::ranges::all_of(m_roster.participants, [](const Participant& own) {
                        return own.exclusion().empty();
                    }));
    workOutEarnings();
}

void ParticipantsTable::showWhereabouts(const std::vector<Whereabouts>& all)
{
    int row = rowCount();
    for (const Participant& own : m_roster.participants) {
        QTableWidgetItem* status = item(--row, statusColumn);
        if (const auto found = std::ranges::find(all, own.key, &Whereabouts::key); found != all.end()) {
            const QString where =
                tr("%1 (%2 min)").arg(toQString(found->where)).arg(found->onStep.count() / 60);
            status->setText(found->trouble.empty() ? where : tr("Stuck: %1").arg(toQString(found->trouble)));
            status->setToolTip(plainToolTip((where + "\n" + toQString(found->trouble)).trimmed()));
            status->setForeground(themeColor(found->trouble.empty() ? "accent" : "bad"));
        }
    }
}

void ParticipantsTable::workOutEarnings()
{
    std::vector<Participant> unknown;
    std::ranges::copy_if(m_roster.participants, std::back_inserter(unknown), [this](const Participant& own) {
        return m_earnings.try_emplace(standingOf(own)).second;
    });
    showEarnings();
    if (unknown.empty()) {
        return;
    }
    const auto read = [unknown] {
        decltype(m_earnings) found;
        for (const Participant& own : unknown) {
            try {
                found[standingOf(own)] = earningsOf(own);
            } catch (const InputError&) {
                // The cells stay empty. The results and the export name the file that cannot be read.
            }
        }
        return found;
    };
    auto* watcher = new QFutureWatcher<decltype(m_earnings)>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        std::ranges::for_each(watcher->result(),
                              [this](const auto& entry) { m_earnings[entry.first] = entry.second; });
        showEarnings();
        watcher->deleteLater();
    });
    watcher->setFuture(QtConcurrent::run(read));
}

void ParticipantsTable::showEarnings()
{
    int row = rowCount();
    for (const Participant& own : m_roster.participants) {
        // The figures of someone in a browser would be those from the start of their game.
        const auto earnings = own.status == Status::Interrupted && !own.browser.empty()
                                  ? std::nullopt
                                  : m_earnings[standingOf(own)];
        const QStringList cells{earnings ? QString::number(earnings->minutes, 'f', 1) : "",
                                earnings && earnings->score ? QString::number(*earnings->score) : "",
                                earnings && earnings->bonus ? QString::number(*earnings->bonus, 'f', 2) : ""};
        fillRow(--row, cells, columnCount() - static_cast<int>(cells.size()));
    }
}

const Participant* ParticipantsTable::selected() const
{
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() || rows.front().row() >= std::ssize(m_roster.participants)
               ? nullptr
               : &m_roster.participants.rbegin()[rows.front().row()];
}

} // namespace tacit::ui
