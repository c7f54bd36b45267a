#pragma once

#include "match/match.h"

#include <QListWidget>
#include <QPointer>

namespace tacit::ui {

/// A picture of each running game, and of those that ended last.
class GameWall : public QListWidget {
    Q_OBJECT
public:
    explicit GameWall(QWidget* parent = nullptr);

    void watch(const Match& match);
    void reset() override;

signals:
    void openWanted(const QString& path);

private:
    struct Tile {
        QString path;
        QString title;
        Game game;
        QString latest;
        /// Null once the game is over.
        QPointer<const Match> match;
        bool isStale = true;
    };

    void redraw();

    std::vector<Tile> m_tiles;
    std::size_t m_next = 0;
    /// Games can move far faster than they are worth drawing.
    int m_firstToDraw = 0;
    QTimer m_redraw;
};

} // namespace tacit::ui
