#include "ui/workspaces/studies/study_forms.h"

#include "base/data_files.h"
#include "base/loose_json.h"
#include "base/text_file.h"
#include "studies/study.h"
#include "ui/kit/forms.h"
#include "ui/kit/player_choices.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

using Place = JsonFields::Place;
using Effect = JsonFields::Effect;

/// Offers the languages that Tacit has phrases in first, and then every other that has a two-letter code.
JsonFields::Choices languageChoices()
{
    std::map<std::pair<bool, QString>, std::string> codes;
    for (int number = QLocale::C + 1; number <= QLocale::LastLanguage; ++number) {
        const auto language = static_cast<QLocale::Language>(number);
        const std::string code = QLocale::languageToCode(language, QLocale::ISO639Part1).toStdString();
        if (!code.empty() && QLocale(language).language() == language) {
            const bool isShipped = Phrases::isShipped(code);
            const QString name = QLocale::languageToString(language);
            codes[{!isShipped, isShipped ? name : QObject::tr("%1, in your own words").arg(name)}] = code;
        }
    }
    JsonFields::Choices choices;
    for (const auto& [key, code] : codes) {
        choices.emplace_back(code == "en" ? Json() : Json(code), key.second);
    }
    return choices;
}

QWidget* makePayCard(JsonFields& fields)
{
    QVBoxLayout* card = titledCard(QObject::tr("Pay"));
    card->addWidget(
        makeParagraph(QObject::tr("The score is the points of a participant's speaker games, and the gain of "
                                  "their Director games in "
                                  "hundredths, without practice. The last page tells them what they get."),
                      "caption"));
    const auto [left, right] = twoFormsIn(card);
    addField(left, QObject::tr("Base"), fields.decimal(Place("/pay/base"), QObject::tr("None")));
    addField(left, QObject::tr("Currency"), fields.line(Place("/pay/currency"), QObject::tr("Such as EUR")));
    addField(right, QObject::tr("Bonus for each point"),
             fields.decimal(Place("/pay/per_point"), QObject::tr("None")));
    addField(right, QObject::tr("Highest bonus"),
             fields.decimal(Place("/pay/max_bonus"), QObject::tr("No limit")));
    addField(left, QObject::tr("For a dropout"), fields.decimal(Place("/pay/dropout"), QObject::tr("None")));
    addField(right, QObject::tr("If screened out"),
             fields.decimal(Place("/pay/screened_out"), QObject::tr("None")));
    addField(left, QObject::tr("If no group comes"),
             fields.decimal(Place("/pay/no_partner"), QObject::tr("The base")));
    return card->parentWidget();
}

/// The first game that has the role, which decides the players that are offered for it.
const PlayableGame& gameWithRole(const std::string& role)
{
    const Seat seat = fromName<Seat>(role).value_or(Seat::D1);
    return *std::ranges::max(playableGames(), {},
                             [seat](const PlayableGame* game) { return game->hasSeat(seat); });
}

const PlayableGame* gameOfBlock(const Json& block)
{
    const PlayableGame* game = playableGameNamed(textOf(block, "game"));
    return game != nullptr ? game : playableGames().front();
}

/// Adds the game's settings to `settings`, skipping any key that is already there.
void addSettingsOf(const PlayableGame* game, SettingValues& settings)
{
    for (const auto& entry : settingsOf({.game = game})) {
        if (std::ranges::count(settings, entry.first.key, [](const auto& held) { return held.first.key; }) ==
            0) {
            settings.push_back(entry);
        }
    }
}

/// Adds a row for each setting that the study changes, and a drop-down list from which to change another.
void addSettings(QFormLayout* form, JsonFields& fields, const Place& place,
                 const std::vector<const PlayableGame*>& games)
{
    SettingValues settings;
    std::ranges::for_each(games, [&](const PlayableGame* game) { addSettingsOf(game, settings); });
    const Json held = fields.at(place).is_object() ? fields.at(place) : Json::object();
    for (const auto& entry : held.items()) {
        const auto known =
            std::ranges::find(settings, entry.key(), [](const auto& own) { return own.first.key; });
        const SettingInfo info =
            known != settings.end() ? known->first : SettingInfo{entry.key(), entry.key()};
        QWidget* field = fields.setting(place / info.key, info);
        QPushButton* reset = makeButton({}, QObject::tr("Reset"));
        QObject::connect(reset, &QPushButton::clicked, &fields,
                         [&fields, own = place / info.key] { fields.set(own, {}, Effect::OnOthers); });
        addField(form, toQString(info.label), field, reset);
        field->setToolTip(toQString(info.help));
    }
    std::erase_if(settings, [&](const auto& entry) { return held.contains(entry.first.key); });
    QComboBox* more = makeComboBox("add" + toQString(place.to_string()));
    more->addItem(QObject::tr("Change a setting…"));
    std::ranges::for_each(settings,
                          [more](const auto& entry) { more->addItem(toQString(entry.first.label)); });
    QObject::connect(more, &QComboBox::activated, &fields, [&fields, place, settings](int index) {
        if (index > 0) {
            fields.set(place / settings.at(index - 1).first.key, settings.at(index - 1).second,
                       Effect::OnOthers);
        }
    });
    addField(form, QObject::tr("Settings"), more);
}

/// Returns the roles in a block's game other than the participant's own.
std::set<std::string> partnerRolesOf(const Json& block)
{
    std::set<std::string> roles = rolesOf(*gameOfBlock(block));
    roles.erase(textOf(block, "role"));
    return roles;
}

/// Adds a choice of player for each role. `unset` is the text for choosing none, which by default says that a
/// rule player is used.
void addPartners(QFormLayout* form, JsonFields& fields, const Place& place, std::set<std::string> roles,
                 const Profiles& profiles, const QString& unset = {})
{
    const Json held = fields.at(place).is_object() ? fields.at(place) : Json::object();
    std::ranges::for_each(held.items(), [&](const auto& entry) { roles.insert(entry.key()); });
    for (const std::string& role : roles) {
        JsonFields::Choices choices{
            {Json(), unset.isEmpty() ? QObject::tr("Not named: a rule player") : unset}};
        for (const auto& [player, text] :
             playersFor(gameWithRole(role), fromName<Seat>(role).value_or(Seat::D1), profiles)) {
            choices.push_back(player == "person" ? std::pair(Json(experimenterPartner),
                                                             QObject::tr("You, from a second window"))
                                                 : std::pair(Json(player), text));
        }
        choices.emplace(choices.begin() + 1, participantPartner, QObject::tr("Another participant"));
        if (fields.at(place / role) == unchosenPartner) {
            choices.emplace_back(unchosenPartner, QObject::tr("Choose a model…"));
        }
        addField(form, toQString(capitalised(role)), fields.choice(place / role, choices, Effect::OnOthers));
    }
}

void addScenarios(QFormLayout* form, JsonFields& fields, const Place& place)
{
    const Json held = fields.at(place);
    QStringList names;
    std::transform(itemsOf(held).begin(), itemsOf(held).end(), std::back_inserter(names),
                   [](const Json& path) { return QFileInfo(toQString(textOf(path))).fileName(); });
    QLabel* shown = makeElidedLabel("");
    shown->setText(names.isEmpty() ? QObject::tr("Generated") : names.join(", "));
    QPushButton* choose = makeButton("choose" + toQString(place.to_string()),
                                     names.isEmpty() ? QObject::tr("From files…") : QObject::tr("Generate"));
    QObject::connect(
        choose, &QPushButton::clicked, &fields, [&fields, place, choose, generates = names.isEmpty()] {
            Json paths;
            for (const QString& path :
                 generates ? QFileDialog::getOpenFileNames(choose, QObject::tr("Choose a file for each list"),
                                                           shippedDataFolder() + "/scenarios")
                           : QStringList()) {
                paths.push_back(path.toStdString());
            }
            fields.set(place, paths, Effect::OnOthers);
        });
    shown->setObjectName(toQString(place.to_string()));
    addField(form, QObject::tr("Items"), shown, choose);
}

void fillBlock(QVBoxLayout* card, JsonFields& fields, const Place& place, const Profiles& profiles)
{
    const Json block = fields.at(place);
    const PlayableGame* game = gameOfBlock(block);
    const auto [left, right] = twoFormsIn(card);
    JsonFields::Choices roles;
    std::ranges::transform(game->info().seats, std::back_inserter(roles), [](Seat seat) {
        return std::pair(Json(nameOf(seat)), toQString(capitalised(nameOf(seat))));
    });
    JsonFields::Choices games;
    for (const PlayableGame* own : playableGames()) {
        games.emplace_back(own->name(), toQString(own->title()));
    }
    QWidget* kind = fields.choice(place / "game", games);
    QObject::connect(
        static_cast<QComboBox*>(kind), &QComboBox::currentIndexChanged, &fields, [&fields, place] {
            // These keys are cleared, because their values were for the game that was chosen before.
            std::ranges::for_each(std::array{"settings", "partners", "scenarios", "preset"},
                                  [&](const char* key) { fields.set(place / key, {}); });
            fields.set(place / "role", nameOf(gameOfBlock(fields.at(place))->info().seats.front()),
                       Effect::OnOthers);
        });
    QWidget* role = fields.choice(place / "role", roles);
    QObject::connect(
        static_cast<QComboBox*>(role), &QComboBox::currentIndexChanged, &fields, [&fields, place] {
            fields.set(place / "partners" / textOf(fields.at(place / "role")), {}, Effect::OnOthers);
        });
    addField(left, QObject::tr("Name"), fields.line(place / "name", QObject::tr("For the tables")));
    addField(left, QObject::tr("Game"), kind);
    addField(left, QObject::tr("Participant is"), role);
    addPartners(left, fields, place / "partners", partnerRolesOf(block), profiles);
    addScenarios(left, fields, place / "scenarios");
    left->addRow(
        "", fields.flag(place / "practice", QObject::tr("Practice: comes first, and does not count"), false));
    addField(right, QObject::tr("Games"), fields.number(place / "games", 1, {1, 50}));
    addField(right, QObject::tr("Seconds a turn"),
             fields.number(place / "turn_seconds", 0, {0, 3600}, QObject::tr("No limit")),
             QObject::tr("When they run out, a Director passes and any other role loses the turn."));
    addField(right, QObject::tr("Minutes a game"),
             fields.number(place / "game_minutes", 0, {0, 600}, QObject::tr("No limit")),
             QObject::tr("Only the participant's own time counts."));
    addSettings(right, fields, place / "settings", {game});
    QFormLayout* texts = formIn(card);
    addField(texts, QObject::tr("Instructions"), fields.paragraphs(place / "instructions", 58));
    const bool hasGroups =
        dumpJson(fields.document()).find(fmt::format(":\"{}\"", participantPartner)) != std::string::npos;
    for (const std::string& own : rolesOf(*game)) {
        if (hasGroups || !fields.at(place / "instructions_for" / own).is_null()) {
            addField(texts, QObject::tr("Only for %1").arg(toQString(own)),
                     fields.paragraphs(place / "instructions_for" / own, 58));
        }
    }
}

} // namespace

QFormLayout* formIn(QVBoxLayout* column)
{
    QFormLayout* form = makeForm();
    column->addLayout(form);
    return form;
}

std::string unusedName(const JsonFields& fields, const std::string& stem)
{
    const std::string all = dumpJson(fields.document());
    int number = 1;
    while (all.find(fmt::format("\"{}{}\"", stem, number)) != std::string::npos) {
        ++number;
    }
    return stem + std::to_string(number);
}

QWidget* makeSetupForm(JsonFields& fields, const Profiles& profiles)
{
    QVBoxLayout* card = titledCard(QObject::tr("The study"));
    QFormLayout* form = formIn(card);
    addField(form, QObject::tr("Title"),
             fields.line(Place("/title"), QObject::tr("Participants do not see it")));
    addField(
        form, QObject::tr("Language"), fields.choice(Place("/language"), languageChoices()),
        QObject::tr("Participants read Tacit's own words in it, and a model partner is told to speak it."));
    JsonFields::Choices readers{{Json(), QObject::tr("Only the grammar, on this computer")}};
    for (const ModelProfile& profile : profiles.all) {
        if (profile.protocol != Protocol::A2a) {
            readers.emplace_back(profile.name, QObject::tr("Model: %1").arg(toQString(profile.name)));
        }
    }
    addField(
        form, QObject::tr("Reader"), fields.choice(Place("/reader"), readers),
        QObject::tr("It reads what is typed, for the maxim labels. The consent page names a hosted one."));
    form->addRow("", fields.flag(Place("/tutorial"),
                                 QObject::tr("Give a short tutorial for the 3D view after the instructions"),
                                 true));
    form->addRow(
        "",
        fields.flag(
            Place("/confirmations"),
            QObject::tr("Show what a Builder says to confirm its move, as well as the report of the move"),
            false));
    auto* whole = new QWidget;
    QVBoxLayout* column = columnIn(whole, 0, 10);
    column->addWidget(card->parentWidget());
    column->addWidget(makePayCard(fields));
    return whole;
}

QWidget* makeBlocksForm(JsonFields& fields, const Profiles& profiles)
{
    return fields.list(
        Place("/blocks"), {QObject::tr("block")},
        [&fields](int) {
            return Json{{"name", unusedName(fields, "block ")},
                        {"game", playableGames().front()->name()},
                        {"role", nameOf(playableGames().front()->info().seats.front())}};
        },
        [&](QVBoxLayout* card, const Place& place) { fillBlock(card, fields, place, profiles); });
}

QWidget* makeConditionsForm(JsonFields& fields, const Profiles& profiles)
{
    QVBoxLayout* design = titledCard(QObject::tr("Assignment"));
    const auto [left, right] = twoFormsIn(design);
    addField(left, QObject::tr("Participants wanted"),
             fields.number(Place("/participants"), Study{}.participants, {1, 100'000}));
    addField(left, QObject::tr("Lists of items"), fields.number(Place("/lists"), 1, {1, 100}),
             QObject::tr("Each list has items of its own, and is crossed with the conditions."));
    addField(left, QObject::tr("Seed"), fields.number(Place("/seed"), 1, {0, 999'999'999}));
    addField(right, QObject::tr("Steady reply delay (s)"),
             fields.number(Place("/reply_delay_seconds"), 0, {0, 600}, QObject::tr("None")),
             QObject::tr("No partner replies sooner. Set it above the slowest partner's time to hide what "
                         "the partner is."));
    addField(right, QObject::tr("Failed checks allowed"),
             fields.number(Place("/allowed_failed_checks"), 0, {0, 1000}));
    right->addRow(fields.flag(Place("/counterbalance_order"),
                              QObject::tr("Counterbalance the order of the parts"), true));

    std::vector<const PlayableGame*> games;
    std::set<std::string> roles;
    const Json blocks = fields.at(Place("/blocks"));
    for (const Json& block : itemsOf(blocks)) {
        games.push_back(gameOfBlock(block));
        roles.merge(partnerRolesOf(block));
    }
    const auto level = [](int number) { return Json{{"name", fmt::format("level {}", number)}}; };
    const auto fillLevel = [&](QVBoxLayout* frame, const Place& place) {
        const auto forms = twoFormsIn(frame);
        addField(forms[0], QObject::tr("Name"), fields.line(place / "name"));
        addPartners(forms[0], fields, place / "partners", roles, profiles, QObject::tr("As in the block"));
        addField(forms[1], QObject::tr("Instructions"), fields.paragraphs(place / "instructions", 58),
                 QObject::tr("They are added to the block's."));
        addSettings(forms[1], fields, place / "settings", games);
    };
    auto* whole = new QWidget;
    QVBoxLayout* column = columnIn(whole, 0, 10);
    column->addWidget(design->parentWidget());
    column->addWidget(fields.list(
        Place("/conditions"), {QObject::tr("condition")},
        [&fields, level](int) {
            return Json{{"name", unusedName(fields, "condition ")},
                        {"levels", Json::array({level(1), level(2)})}};
        },
        [&](QVBoxLayout* card, const Place& place) {
            const auto forms = twoFormsIn(card);
            addField(forms[0], QObject::tr("Name"), fields.line(place / "name"));
            addField(forms[1], QObject::tr("Varies"),
                     fields.choice(place / "within", {{false, QObject::tr("Between participants")},
                                                      {true, QObject::tr("Within each participant")}}));
            card->addWidget(
                fields.list(place / "levels", {QObject::tr("level"), "toolbar"}, level, fillLevel));
        }));
    return whole;
}

} // namespace tacit::ui
