#pragma once

#include "library/game_folder.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace tacit::ui {

/// The sortable table model behind a GamesTable, with one row for each game.
class GamesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The games must be given newest first, because sorting by date relies on that order.
    void setGames(std::vector<GameListing> games);
    const GameListing& gameAt(int row) const { return m_games.at(m_order.at(row)); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();

    std::vector<GameListing> m_games;
    /// For each row, the index of its game in `m_games`.
    std::vector<std::size_t> m_order;
    int m_sortColumn = 0;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

/// The table of games on the Home and Library pages. Enter, or a click without a modifier key, emits
/// `chosen`.
class GamesTable : public QTableView {
    Q_OBJECT
public:
    static constexpr int rowHeight = 42;

    explicit GamesTable(const QString& name, QWidget* parent = nullptr);

    /// Replaces the games, which must be newest first. The selection and the scroll position are kept.
    void setGames(std::vector<GameListing> games);
    QStringList selectedPaths() const;

signals:
    void chosen(const tacit::GameListing& game);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    GamesModel m_model;
    bool m_clickSelects = false;
};

} // namespace tacit::ui
