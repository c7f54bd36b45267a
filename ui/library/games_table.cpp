#include "ui/library/games_table.h"

#include "formats/text_file.h"
#include "match/dialogue_line.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace tacit::ui {
namespace {

enum class Field : std::uint8_t { Started, Game, Item, Players, Result, Status, Count };

QString textOf(const GameListing& game, Field field)
{
    switch (field) {
    case Field::Started:
        return game.started.toLocalTime().toString("yyyy-MM-dd HH:mm");
    case Field::Game:
        return toQString(capitalised(nameOf(game.game)));
    case Field::Item:
        return toQString(game.item);
    case Field::Players:
        return toQString(describeSeating(game.seats));
    case Field::Result:
        // The progress of a game that a person may go on with would tell them of the goal.
        if (game.summary.status == Status::Interrupted) {
            return GamesModel::tr("%1 so far")
                .arg(toQString(
                    counted(game.summary.turns, game.game == GameKind::Speaker ? "trial" : "turn")));
        }
        return toQString(headlineOf(game.summary)) +
               (game.summary.solved == false
                    ? GamesModel::tr(", ceiling %1").arg(*game.summary.viewsCeiling, 0, 'f', 3)
                    : "");
    default:
        return game.summary.status == Status::Interrupted
                   ? GamesModel::tr("Unfinished")
                   : toQString(capitalised(nameOf(game.summary.status)));
    }
}

} // namespace

void GamesModel::setGames(std::vector<GameListing> games)
{
    beginResetModel();
    m_games = std::move(games);
    endResetModel();
}

int GamesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_games.size());
}

int GamesModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(Field::Count);
}

QVariant GamesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const GameListing& game = gameAt(index.row());
    const auto field = static_cast<Field>(index.column());
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        return role == Qt::DisplayRole ? textOf(game, field)
                                       : plainToolTip(textOf(game, field) + "\n" + game.path);
    }
    if (role == Qt::ForegroundRole && field == Field::Status) {
        return themeColor(game.summary.status == Status::Interrupted ? "accent" : "muted");
    }
    return {};
}

QVariant GamesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const std::array titles{tr("Started"), tr("Game"), tr("Item"), tr("Players"), tr("Result"), tr("Status")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.at(section) : QVariant();
}

GamesTable::GamesTable(const QString& name, QWidget* parent) : QTableView(parent)
{
    setObjectName(name);
    setAccessibleName(tr("Games"));
    setModel(&m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    viewport()->setCursor(Qt::PointingHandCursor);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(rowHeight);
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    int section = 0;
    for (const int width : {152, 88, 160, 0, 312, 104}) {
        header->setSectionResizeMode(section, width == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        header->resizeSection(section++, width);
    }
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit chosen(GameListing(m_model.gameAt(index.row()))); });
}

void GamesTable::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        emit chosen(GameListing(m_model.gameAt(currentIndex().row())));
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace tacit::ui
