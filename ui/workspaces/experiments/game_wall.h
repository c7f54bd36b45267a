#pragma once

#include "match/match.h"

#include <QListWidget>
#include <QPointer>

namespace tacit::ui {

/// The grid on the RunPage that shows a picture of each running game. A finished game stays until a new one
/// takes its tile.
class GameWall : public QListWidget {
    Q_OBJECT
public:
    explicit GameWall(QWidget* parent = nullptr);

    void watch(const Match& match);
    void reset() override;

signals:
    void openWanted(const QString& path);

private:
    /// What one tile shows. It keeps a copy of the game, so that it can still be drawn once the match is
    /// gone.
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
    /// The tile at which the next redraw begins, since a redraw may run out of time before it reaches them
    /// all.
    int m_firstToDraw = 0;
    /// Limits how often the tiles are redrawn, because games can move far faster than they are worth drawing.
    QTimer m_redraw;
};

} // namespace tacit::ui
