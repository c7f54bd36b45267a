#pragma once

#include "library/game_folder.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace tacit::ui {

class GamesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setGames(std::vector<GameListing> games);
    const GameListing& gameAt(int row) const { return m_games.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<GameListing> m_games;
};

/// A list of games. A click or Enter opens one.
class GamesTable : public QTableView {
    Q_OBJECT
public:
    static constexpr int rowHeight = 38;

    explicit GamesTable(const QString& name, QWidget* parent = nullptr);

    void setGames(std::vector<GameListing> games) { m_model.setGames(std::move(games)); }

signals:
    void chosen(const tacit::GameListing& game);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    GamesModel m_model;
};

} // namespace tacit::ui
