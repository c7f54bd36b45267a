#pragma once

#include "library/game_folder.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace tacit::ui {

class GamesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Newest first.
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
    /// The place in `m_games` of each row.
    std::vector<std::size_t> m_order;
    int m_sortColumn = 0;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

/// A list of games. A plain click or Enter opens one.
class GamesTable : public QTableView {
    Q_OBJECT
public:
    static constexpr int rowHeight = 42;

    explicit GamesTable(const QString& name, QWidget* parent = nullptr);

    /// What was selected and in view stays so.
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
