#include "ui/kit/games_table.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/scene/flat_drawing.h"
#include "ui/scene/scene_view.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QCollator>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPixmapCache>
#include <QScrollBar>

#include "players/plain_words.h"
#include <numeric>

namespace tacit::ui {
namespace {

enum class Field : std::uint8_t { Started, Game, Item, Players, Result, Status, Count };

constexpr QSize thumbnailSize{48, 36};

QString fieldText(const GameListing& game, Field field)
{
    switch (field) {
    case Field::Started:
        return game.started.toLocalTime().toString("yyyy-MM-dd HH:mm");
    case Field::Game:
        return toQString(capitalised(game.game.toStdString()));
    case Field::Item:
        return game.item;
    case Field::Players:
        return toQString(plainPlayers(game.players.toStdString()));
    case Field::Result:
        return game.result;
    default:
        return game.status == Status::Interrupted ? GamesModel::tr("Unfinished")
                                                  : toQString(capitalised(nameOf(game.status)));
    }
}

QPixmap thumbnailOf(const GameListing& game)
{
    const QString key = (Theme::instance().isDark() ? "dark" : "light") + game.board.toBase64();
    QPixmap picture;
    if (QPixmapCache::find(key, &picture)) {
        return picture;
    }
    constexpr int scale = 3;
    const Board board = boardIn(game.board);
    if (board.size().width > 0) {
        Pose pose = Pose::overview(board.size());
        pose.zoom = 1.15F;
        picture = QPixmap::fromImage(drawFlat(sceneOf(board), pose, thumbnailSize * scale));
    } else {
        picture = QPixmap(thumbnailSize * scale);
        picture.fill(themeColor("stage"));
        QPainter painter(&picture);
        paintIcon(painter, "chat-left-text", QRectF(15 * scale, 9 * scale, 18 * scale, 18 * scale),
                  themeColor("muted"));
    }
    picture = picture.scaled(thumbnailSize * qApp->devicePixelRatio(), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    picture.setDevicePixelRatio(qApp->devicePixelRatio());
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

void GamesModel::setGames(std::vector<GameListing> games)
{
    beginResetModel();
    m_games = std::move(games);
    arrange();
    endResetModel();
}

void GamesModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    setGames(std::exchange(m_games, {}));
}

void GamesModel::arrange()
{
    m_order.resize(m_games.size());
    std::iota(m_order.rbegin(), m_order.rend(), 0);
    if (const auto field = static_cast<Field>(m_sortColumn); field != Field::Started) {
        QCollator collator{QLocale(QLocale::English)};
        collator.setNumericMode(true);
        std::vector<QCollatorSortKey> keys;
        std::ranges::transform(m_games, std::back_inserter(keys), [&](const GameListing& game) {
            return collator.sortKey(fieldText(game, field));
        });
        std::ranges::stable_sort(m_order, [&](std::size_t a, std::size_t b) { return keys[a] < keys[b]; });
    }
    if (m_sortOrder == Qt::DescendingOrder) {
        std::ranges::reverse(m_order);
    }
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
        return role == Qt::DisplayRole ? fieldText(game, field)
                                       : plainToolTip(fieldText(game, field) + "\n" + game.path);
    }
    if (role == Qt::DecorationRole && field == Field::Started) {
        return thumbnailOf(game);
    }
    if (role == Qt::ForegroundRole && field == Field::Status) {
        return themeColor(game.status == Status::Interrupted ? "accent" : "muted");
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
    styleTable(*this, rowHeight);
    setWordWrap(true);
    viewport()->setCursor(Qt::PointingHandCursor);
    QHeaderView* header = horizontalHeader();
    header->setSortIndicator(0, Qt::DescendingOrder);
    int section = 0;
    for (const int width : {212, 88, 130, 0, 220, 104}) {
        header->setSectionResizeMode(section, width == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        header->resizeSection(section++, width);
    }
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (!m_clickSelects) {
            emit chosen(GameListing(m_model.gameAt(index.row())));
        }
    });
}

void GamesTable::setGames(std::vector<GameListing> games)
{
    const QStringList selected = selectedPaths();
    const QSet<QString> kept(selected.begin(), selected.end());
    const int scrolled = verticalScrollBar()->value();
    m_model.setGames(std::move(games));
    QItemSelection selection;
    for (int row = 0; row < m_model.rowCount() && !kept.isEmpty(); ++row) {
        // Adjacent rows are selected as one range, since Qt compares every range with every other.
        const int first = row;
        while (row < m_model.rowCount() && kept.contains(m_model.gameAt(row).path)) {
            ++row;
        }
        if (row > first) {
            selection.select(m_model.index(first, 0), m_model.index(row - 1, m_model.columnCount() - 1));
        }
    }
    selectionModel()->select(selection, QItemSelectionModel::Select);
    verticalScrollBar()->setValue(scrolled);
}

QStringList GamesTable::selectedPaths() const
{
    QStringList paths;
    for (const QModelIndex& row : selectionModel()->selectedRows()) {
        paths << m_model.gameAt(row.row()).path;
    }
    return paths;
}

void GamesTable::mouseReleaseEvent(QMouseEvent* event)
{
    m_clickSelects = event->modifiers() != Qt::NoModifier;
    QTableView::mouseReleaseEvent(event);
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
