#include "ui/workspaces/experiments/game_wall.h"

#include "base/text_file.h"
#include "game/summary.h"
#include "ui/kit/widgets.h"
#include "ui/scene/flat_drawing.h"
#include "ui/scene/scene_view.h"
#include "ui/style/theme.h"

#include "players/plain_words.h"
#include <QtWidgets>

namespace tacit::ui {
namespace {

constexpr QSize pictureSize(256, 140);
constexpr std::size_t fewestTiles = 8;

QString tileTitle(const Header& header)
{
    QStringList levels;
    for (const auto& [factor, level] : header.experiment ? header.experiment->cell : Factors{}) {
        if (!level.empty() && !fromName<Seat>(factor) && factor != "directors") {
            levels << toQString(level);
        }
    }
    levels.prepend(toQString(plainPlayers(describePlayer(header.seats.at(Seat::Builder)))));
    return levels.join(", ");
}

} // namespace

GameWall::GameWall(QWidget* parent) : QListWidget(parent)
{
    setObjectName("wall");
    setAccessibleName(tr("Running games"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize(pictureSize);
    setFont(textFont(TextSize::Caption));
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(150);
    connect(&m_redraw, &QTimer::timeout, this, &GameWall::redraw);
    onChosen(*this, [this](int row) { emit openWanted(m_tiles.at(row).path); });
}

void GameWall::reset()
{
    QListWidget::reset();
    if (count() == 0) {
        m_tiles.clear();
    }
}

void GameWall::watch(const Match& match)
{
    const Tile fresh{match.opened().path, tileTitle(match.opened().header), match.game(), {}, &match};
    std::size_t place = m_tiles.size();
    for (std::size_t tried = 0;
         tried < m_tiles.size() && m_tiles.size() >= fewestTiles && place == m_tiles.size(); ++tried) {
        m_next = (m_next + 1) % m_tiles.size();
        place = m_tiles[m_next].match == nullptr ? m_next : place;
    }
    if (place == m_tiles.size()) {
        m_tiles.push_back(fresh);
        (new QListWidgetItem(this))->setSizeHint(pictureSize + QSize(24, 76));
    }
    m_tiles[place] = fresh;
    const auto note = [this, place] {
        m_tiles[place].game = m_tiles[place].match->game();
        m_tiles[place].isStale = true;
        if (!m_redraw.isActive()) {
            m_redraw.start();
        }
    };
    connect(&match, &Match::saved, this, [this, place](const SavedEntry& saved) {
        if (const auto* said = saved.entry.utterance()) {
            m_tiles[place].latest = toQString(fmt::format("{}: {}", capitalised(nameOf(said->seat)),
                                                          shortened(onOneLine(said->text), 120)));
        }
    });
    connect(&match, &Match::phaseChanged, this, note);
    connect(&match, &QObject::destroyed, &m_redraw, qOverload<>(&QTimer::start), Qt::UniqueConnection);
    note();
}

void GameWall::redraw()
{
    // With many games at once, each pass draws only some pictures, and the next begins where it stopped.
    const QDeadlineTimer budget(10);
    const int first = m_firstToDraw;
    for (int tried = 0; tried < count(); ++tried) {
        const int row = (first + tried) % count();
        if (budget.hasExpired()) {
            m_firstToDraw = row;
            m_redraw.start();
            return;
        }
        Tile& tile = m_tiles[row];
        const Game& game = tile.game;
        const QString status =
            game.ending() ? toQString(headlineOf(summarise(game)))
                          : (tile.match != nullptr ? tr("Turn %1 of %2") : tr("Stopped in turn %1 of %2"))
                                .arg(game.turn())
                                .arg(game.turnLimit());
        QStringList lines{tile.title, status, tile.latest};
        item(row)->setToolTip(plainToolTip(lines.join(u'\n')));
        std::ranges::for_each(lines, [this](QString& line) {
            line = fontMetrics().elidedText(line, Qt::ElideRight, pictureSize.width() - 8);
        });
        item(row)->setText(lines.join(u'\n'));
        if (std::exchange(tile.isStale, false)) {
            QPixmap picture =
                QPixmap::fromImage(drawFlat(sceneOf(game.board()), Pose::overview(game.board().size()),
                                            pictureSize * devicePixelRatioF()));
            picture.setDevicePixelRatio(devicePixelRatioF());
            item(row)->setIcon(picture);
        }
    }
}

} // namespace tacit::ui
