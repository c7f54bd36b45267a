#include "ui/workspaces/play/setup_page.h"

#include "base/data_files.h"
#include "base/text_file.h"
#include "ui/kit/banner.h"
#include "ui/kit/forms.h"
#include "ui/kit/player_choices.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace tacit::ui {
namespace {

QWidget* wrapped(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

} // namespace

SetupPage::SetupPage(Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_banner(new Banner("setupBanner")),
      m_back(makeButton("backToGame", tr("Back to the game"))), m_game(makeComboBox("game")),
      m_playersForm(makeForm()), m_scenarioName(makeParagraph({}, "")),
      m_generate(makeButton("generate", tr("Generate"))), m_item(makeComboBox("item")), m_seed(new QLineEdit),
      m_folder(makeParagraph({}, "")), m_preset(makeComboBox("preset")), m_settingsForm(makeForm())
{
    QPushButton* start = makePrimaryButton("start", tr("Start"), "play-fill");
    QVBoxLayout* column = pageColumnIn(this);
    column->addLayout(rowOf({makeLabel(tr("New game"), "display"), nullptr, m_back, start}));
    column->addWidget(m_banner);
    auto* left = new QVBoxLayout;
    left->setSpacing(14);
    left->addWidget(makePlayersCard());
    left->addWidget(makeScenarioCard(), 1);
    QHBoxLayout* cards = rowOf({}, 14);
    cards->addLayout(left, 1);
    cards->addWidget(makeConditionsCard(), 1);
    column->addLayout(cards);
    column->addStretch(1);
    m_back->hide();
    changeGame();

    connect(m_game, &QComboBox::currentIndexChanged, this, &SetupPage::changeGame);
    connect(m_back, &QPushButton::clicked, this, &SetupPage::backWanted);
    connect(start, &QPushButton::clicked, this, [this] {
        m_banner->dismiss();
        emit playWanted(request());
    });
}

QWidget* SetupPage::makePlayersCard()
{
    for (const PlayableGame* game : playableGames()) {
        m_game->addItem(toQString(game->title()) + ": " + QObject::tr(game->play().pitch));
    }
    chooseGame(defaultGame());
    addField(m_playersForm, tr("Game"), m_game);
    for (const Seat seat : {Seat::Speaker, Seat::D1, Seat::D2, Seat::D3, Seat::Builder}) {
        m_seats[seat] = makeComboBox("seat_" + toQString(nameOf(seat)));
        addField(m_playersForm, toQString(capitalised(nameOf(seat))), m_seats[seat]);
        connect(m_seats[seat], &QComboBox::currentIndexChanged, this, &SetupPage::showSettings);
    }
    QVBoxLayout* card = titledCard(tr("Players"));
    card->addLayout(m_playersForm);
    return card->parentWidget();
}

QWidget* SetupPage::makeScenarioCard()
{
    QPushButton* choose = makeButton("chooseScenario", tr("From a file…"));
    QPushButton* changeFolder = makeButton("changeFolder", tr("Change…"));
    m_seed->setObjectName("seed");
    m_seed->setPlaceholderText(tr("Drawn at random"));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), m_seed));
    QHBoxLayout* source = rowOf({m_scenarioName, m_generate, choose});
    QHBoxLayout* folder = rowOf({m_folder, changeFolder});
    source->setStretch(0, 1);
    folder->setStretch(0, 1);
    QFormLayout* form = makeForm();
    addField(form, tr("Source"), wrapped(source),
             tr("Tacit's own files, CRAFT structures, or one or two BWIM stimulus lists."));
    addField(form, tr("Item"), m_item);
    addField(form, tr("Seed"), m_seed, tr("The same seed gives the same goal, trials and speaking order."));
    addField(form, tr("Save in"), wrapped(folder));
    connect(m_generate, &QPushButton::clicked, this, [this] { showScenarios({}, {}); });
    connect(choose, &QPushButton::clicked, this, [this] {
        const QString start =
            m_scenarios.isEmpty() ? shippedDataFolder() + "/scenarios" : m_scenarios.front();
        const QStringList paths = QFileDialog::getOpenFileNames(
            this, tr("Choose a scenario"), start, tr("Scenarios (*.json *.csv *.tsv *.txt);;All files (*)"));
        if (!paths.isEmpty()) {
            loadScenarios(paths);
        }
    });
    connect(changeFolder, &QPushButton::clicked, this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Save games in"), m_preferences.gamesFolder());
            !path.isEmpty()) {
            m_preferences.setGamesFolder(path);
            m_folder->setText(QDir::toNativeSeparators(path));
        }
    });
    QVBoxLayout* card = titledCard(tr("Scenario"));
    card->addLayout(form);
    card->addStretch();
    return card->parentWidget();
}

QWidget* SetupPage::makeConditionsCard()
{

    m_preset->setAccessibleName(tr("Preset"));
    connect(m_preset, &QComboBox::currentIndexChanged, this, [this] {
        m_settings.setDocument(Json::object());
        showSettings();
    });
    QVBoxLayout* card = titledCard(tr("Conditions"));
    card->addWidget(m_preset);
    card->addLayout(m_settingsForm);
    card->addStretch();
    return card->parentWidget();
}

void SetupPage::setCanGoBack(bool can)
{
    m_back->setVisible(can);
}

const PlayableGame& SetupPage::game() const
{
    return *playableGames().at(m_game->currentIndex());
}

void SetupPage::chooseGame(const PlayableGame& game)
{
    const auto games = playableGames();
    m_game->setCurrentIndex(static_cast<int>(std::ranges::find(games, &game) - games.begin()));
}

GameRequest SetupPage::request() const
{
    GameRequest request{.game = &game(),
                        .preset = m_preset->currentData().toString().toStdString(),

                        .scenarios = m_scenarios,
                        .item = m_item->currentData().toString().toStdString(),
                        .games = 1};
    for (const auto& change : m_settings.document().items()) {
        request.settings.emplace_back(change.key(),
                                      m_settings.textAt(JsonFields::Place() / change.key()).toStdString());
    }
    if (!m_seed->text().isEmpty()) {
        request.seed = Seed{m_seed->text().toULongLong()};
    }
    for (const Seat seat : game().info().seats) {
        const std::string player = m_seats.at(seat)->currentData().toString().toStdString();
        const ModelProfile* profile = m_profiles.find(player);
        request.seats[seat] = profile != nullptr ? PlayerSpec::model(*profile) : PlayerSpec::parse(player);
    }
    return request;
}

void SetupPage::listPlayers()
{
    for (const auto& [seat, box] : m_seats) {
        listPlayersIn(*box, game(), seat, m_profiles);
        m_playersForm->setRowVisible(box, game().hasSeat(seat));
    }
}

void SetupPage::hideEvent(QHideEvent* /*event*/)
{
    m_banner->dismiss();
}

void SetupPage::changeGame()
{
    listPlayers();
    const QSignalBlocker quiet(m_preset);
    m_preset->clear();
    for (const GamePreset& preset : game().play().presets) {
        m_preset->addItem(tr("Start from %1's conditions").arg(toQString(preset.owner)),
                          toQString(preset.name));
    }
    m_preset->setVisible(m_preset->count() > 0);
    m_settings.setDocument(Json::object());
    showScenarios({}, {});
}

void SetupPage::showSettings()
{
    while (m_settingsForm->rowCount() > 0) {
        m_settingsForm->removeRow(0);
    }
    for (const auto& [info, value] : settingsOf(request())) {
        QWidget* field = m_settings.setting(JsonFields::Place() / info.key, info, value);
        field->setEnabled(m_scenarios.isEmpty() || !info.isForGenerating);
        addField(m_settingsForm, toQString(info.label), field, toQString(info.help));
    }
}

void SetupPage::showEvent(QShowEvent* /*event*/)
{
    m_folder->setText(QDir::toNativeSeparators(m_preferences.gamesFolder()));
    m_banner->attempt([&] { m_profiles = Profiles::load(); });
    listPlayers();
}

void SetupPage::showScenarios(const QStringList& paths, const QStringList& items)
{
    m_scenarios = paths;
    QStringList names;
    for (const QString& path : paths) {
        names.push_back(QFileInfo(path).fileName());
    }
    m_scenarioName->setText(paths.isEmpty() ? tr("Generated from the seed") : names.join(", "));
    m_generate->setVisible(!paths.isEmpty());
    m_item->clear();
    if (paths.isEmpty() || !game().play().playsOneItem) {
        m_item->addItem(paths.isEmpty() ? tr("Generated") : tr("A whole game"));
    }
    for (const QString& item : items) {
        m_item->addItem(item, item);
    }
    m_item->setEnabled(!paths.isEmpty());
    showSettings();
}

std::optional<QString> SetupPage::loadScenarios(const QStringList& paths)
{
    QStringList items;
    const PlayableGame* owner = &game();
    try {
        for (const QString& path : paths) {
            const ScenarioFile file = ScenarioFile::read(path);
            owner = &gameOfScenario(file);
            std::ranges::transform(owner->contentsOf(file).ids, std::back_inserter(items), toQString);
        }
    } catch (const InputError& error) {
        m_banner->post(Banner::Tone::Error, tr("%1\nMend the file, then choose it again.").arg(error.what()));
        return error.what();
    }
    m_banner->dismiss();
    chooseGame(*owner);
    items.removeDuplicates();
    showScenarios(paths, items);
    return std::nullopt;
}

} // namespace tacit::ui
