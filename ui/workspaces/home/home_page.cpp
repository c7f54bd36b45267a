#include "ui/workspaces/home/home_page.h"

#include "base/text_file.h"
#include "games/director/director_game.h"
#include "games/director/goals.h"
#include "games/speaker/speaker_game.h"
#include "models/profiles.h"
#include "ui/kit/banner.h"
#include "ui/kit/games_table.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/home/card_art.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace tacit::ui {
namespace {

/// One of Home's cards, with a text, buttons and perhaps a picture. A click anywhere on the card presses its
/// first button.
class Card : public QFrame {
public:
    Card(CardArt* art, const QString& title, const QString& text, std::initializer_list<QWidget*> buttons)
        : m_default(qobject_cast<QPushButton*>(*buttons.begin()))
    {
        setProperty("role", "card");
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QVBoxLayout* column = columnIn(this, 10, 6);
        if (art != nullptr) {
            column->addWidget(art);
            column->addSpacing(2);
        }
        column->addWidget(makeLabel(title, "heading"));
        column->addWidget(makeParagraph(text, "caption"));
        column->addStretch();
        for (QWidget* button : buttons) {
            button->setAccessibleName(title + ": " + button->property("text").toString());
            column->addWidget(button);
        }
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton && rect().contains(event->pos())) {
            m_default->click();
        }
    }

private:
    QPushButton* m_default;
};

Board showpiece(std::uint64_t seed, director::Level level)
{
    return director::generateGoal(level, Seed{seed}).board;
}

std::vector<Piece> stackOf(Color color, Column column, int height)
{
    std::vector<Piece> pieces;
    pieces.reserve(height);
    for (int layer = 0; layer < height; ++layer) {
        pieces.emplace_back(color, cellAt(column, layer));
    }
    return pieces;
}

} // namespace

HomePage::HomePage(Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_scanning(new Banner("homeScanBanner")),
      m_gameList(m_scanning), m_partners(new Banner("partners")), m_recent(new GamesTable("recent")),
      m_noGames(makeLabel(tr("Every game is saved as you play, and appears here."), "muted"))
{
    QPushButton* custom = makeButton("customGame", tr("Set up a game…"), "sliders");
    connect(custom, &QPushButton::clicked, this, &HomePage::newGameWanted);
    m_noGames->setAlignment(Qt::AlignCenter);
    m_noGames->setMinimumHeight(32);
    m_recent->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->horizontalHeader()->hide();
    m_recent->hide();
    QFrame* recentCard = makeFrame("card");
    QVBoxLayout* inside = columnIn(recentCard, 6, 0);
    inside->addWidget(m_recent);
    inside->addWidget(m_noGames);

    QVBoxLayout* column = pageColumnIn(this);
    column->addLayout(
        rowOf({makeLabel(tr("Did the listener get what the speaker meant?"), "display"), nullptr, custom}));
    column->addWidget(m_partners);
    column->addLayout(makeCards());
    column->addWidget(makeLabel(tr("Do your own research"), "heading"));
    column->addLayout(makeResearchCards());
    column->addWidget(makeLabel(tr("Unfinished and recent games"), "heading"));
    column->addWidget(m_scanning);
    column->addWidget(recentCard);
    column->addStretch(1);

    connect(&m_gameList, &GameList::shownChanged, this, &HomePage::showRecent);
    connect(m_recent, &GamesTable::chosen, this, [this](const GameListing& game) {
        // Replaying would show a person the goal of a game that they can still go on with.
        if (game.status == Status::Interrupted && game.hasPerson) {
            emit resumeWanted(game.path);
        } else {
            emit openWanted(game.path);
        }
    });
}

QWidget* HomePage::playButton(const QString& name, const QString& text, const PlayableGame& game,
                              std::optional<Seat> person)
{
    QPushButton* button = makeButton(name, text);
    connect(button, &QPushButton::clicked, this, [this, &game, person] {
        if (!person && m_partner.kind == PlayerKind::Rule) {
            emit exampleWanted(game.name());
        } else {
            emit playWanted(quickRequest(game, person, m_partner));
        }
    });
    return button;
}

QHBoxLayout* HomePage::makeCards()
{
    using director::Level;
    const QString speakerGame = tr("Speaker game");
    const QString directorGame = tr("Director game");
    QPushButton* browse = makeButton("openTranscripts", tr("Browse"));
    connect(browse, &QPushButton::clicked, this, &HomePage::libraryWanted);
    QPushButton* tour = makePrimaryButton("takeTour", tr("Start here"), "play-fill");
    connect(tour, &QPushButton::clicked, this, &HomePage::tourWanted);
    Board grid({5, 3, 5}, stackOf(Color::Purple, {2, 2}, 3));
    grid.add({Color::Green, {1, 0, 3}});
    const Board part = director::startingBoard(showpiece(3, Level::Medium), director::Start::Layer1, {});
    return rowOf(
        {new Card(new CardArt(showpiece(11, Level::Medium), {-24, 26, 0.9F}, {}, "easel"),
                  tr("Take the tour"),
                  tr("Three minutes on what can go wrong between a speaker and a listener."), {tour}),
         new Card(new CardArt(grid, {22, 28, 1.12F}, stackOf(Color::Yellow, {3, 2}, 3), "chat-left-text"),
                  tr("Be the speaker"),
                  tr("You see a goal. Give one instruction, and watch what the builder makes of it."),
                  {playButton("beSpeaker", tr("Play"), speaker::game(), Seat::Speaker)}),
         new Card(new CardArt(showpiece(8, Level::Hard), {-72, 18, 1.0F}, {}, "people"), tr("Be a Director"),
                  tr("You see one wall of the goal. Guide the Builder together with two other Directors."),
                  {playButton("beDirector", tr("Play"), director::game(), Seat::D1)}),
         new Card(new CardArt(part, {28, 32, 1.05F}, {{Color::Orange, {0, 1, 0}, {1, 1, 0}}}, "bricks"),
                  tr("Be the builder"), tr("Build what you are told, or ask."),
                  {playButton("beDirectorBuilder", directorGame, director::game(), Seat::Builder),
                   playButton("beSpeakerBuilder", speakerGame, speaker::game(), Seat::Builder)}),
         new Card(new CardArt(showpiece(5, Level::Hard), {30, 30, 0.98F}, {}, "eye"), tr("Watch a game"),
                  tr("See every card while others play."),
                  {playButton("watchDirectors", directorGame, director::game(), std::nullopt),
                   playButton("watchSpeaker", speakerGame, speaker::game(), std::nullopt)}),
         new Card(new CardArt(showpiece(2, Level::Published), {-30, 30, 0.98F}, {}, "collection"),
                  tr("Open transcripts"),
                  tr("Step through a saved game with its maxim labels, or export tables."), {browse})},
        12);
}

QHBoxLayout* HomePage::makeResearchCards()
{
    const auto card = [this](const QString& name, const QString& title, const QString& text,
                             const QString& action, const QString& icon, void (HomePage::*wanted)()) {
        QPushButton* button = makeButton(name, action, icon);
        connect(button, &QPushButton::clicked, this, wanted);
        return new Card(nullptr, title, text, {button});
    };
    return rowOf(
        {card("homeTutorial", tr("Learn Tacit"), tr("Your first hour, with a picture of each step."),
              tr("Tutorial"), "lightbulb", &HomePage::tutorialWanted),
         card("homeExperiments", tr("Compare models"), tr("Let them play many games, and read the findings."),
              tr("Experiments"), "bar-chart-line", &HomePage::experimentsWanted),
         card("homeStudies", tr("Study people"), tr("From consent to payment, in the lab or online."),
              tr("Studies"), "clipboard-data", &HomePage::studiesWanted),
         card("homeAnnotate", tr("Label conversations"), tr("Blind, in a team, and with your own scheme."),
              tr("Annotate"), "tags", &HomePage::annotateWanted)},
        12);
}

void HomePage::showEvent(QShowEvent* /*event*/)
{
    showPartners();
    m_gameList.setFolder(m_preferences.gamesFolder());
    m_gameList.refresh();
}

void HomePage::hideEvent(QHideEvent* /*event*/)
{
    m_gameList.stop();
}

void HomePage::showPartners()
{
    m_partner = {};
    const auto toModels = [this] { emit modelsWanted(); };
    try {
        const Profiles profiles = Profiles::load();
        if (const ModelProfile* profile = profiles.find(profiles.preferred)) {
            m_partner = PlayerSpec::model(*profile);
            m_partners->post(Banner::Tone::Info,
                             tr("These games are played with %1.").arg(toQString(profile->description())),
                             {{"changeModel", tr("Change"), toModels}});
            return;
        }
        m_partners->post(Banner::Tone::Info,
                         tr("No language model is connected. Until one is, you play with small programs that "
                            "know only simple English, and watch recorded games of a model."),
                         {{"setUpModel", tr("Connect a model"), [this] { emit connectWanted(); }}});
    } catch (const InputError& error) {
        m_partners->post(
            Banner::Tone::Error,
            tr("%1\nUntil this is mended, these games are played with rule players.").arg(error.what()));
    }
}

void HomePage::showRecent()
{
    constexpr std::size_t shown = 8;
    constexpr std::size_t unfinishedShown = 3;
    std::vector<GameListing> games;
    std::vector<GameListing> others;
    for (const GameListing& game : m_gameList.shown()) {
        (game.status == Status::Interrupted && games.size() < unfinishedShown ? games : others)
            .push_back(game);
    }
    others.resize(std::min(others.size(), shown - games.size()));
    games.insert(games.end(), others.begin(), others.end());
    m_recent->setFixedHeight(static_cast<int>(games.size()) * GamesTable::rowHeight -
                             (games.empty() ? 0 : 1));
    m_recent->setVisible(!games.empty());
    m_noGames->setVisible(games.empty());
    m_recent->setGames(std::move(games));
}

} // namespace tacit::ui
