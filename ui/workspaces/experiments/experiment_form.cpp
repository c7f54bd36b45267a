#include "ui/workspaces/experiments/experiment_form.h"

#include "base/data_files.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "experiments/experiment_plan.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/forms.h"
#include "ui/kit/multi_choice.h"
#include "ui/kit/player_choices.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

template <class Range>
std::vector<MultiChoice::Choice> plainChoices(const Range& values)
{
    std::vector<MultiChoice::Choice> choices;
    std::ranges::transform(values, std::back_inserter(choices), [](const auto& value) {
        return MultiChoice::Choice{std::string(value), toQString(value)};
    });
    return choices;
}

std::vector<std::string> levelNames(const Factor& factor)
{
    std::vector<std::string> names;
    std::ranges::transform(factor.levels, std::back_inserter(names), &FactorLevel::name);
    return names;
}

bool sets(const Factor& factor, const std::string& key)
{
    return std::ranges::any_of(factor.levels, [&](const FactorLevel& level) {
        return std::ranges::count(level.settings, key, [](const auto& setting) { return setting.first; }) > 0;
    });
}

} // namespace

ExperimentForm::ExperimentForm(Experiment experiment, const Profiles& profiles, QWidget* parent)
    : DesignForm(parent), m_experiment(std::move(experiment))
{
    m_experiment.path.clear();
    QLineEdit* title = makeLineEdit("experimentTitle", tr("A title"));
    title->setText(toQString(m_experiment.title));
    title->setAccessibleName(tr("Title"));
    title->setProperty("role", "title");
    QPushButton* save = makeButton("saveExperiment", tr("Save as a file…"));
    QVBoxLayout* column = columnIn(this, 0, 10);
    column->addLayout(rowOf({title, save}));
    if (!m_experiment.question.empty()) {
        column->addWidget(makeParagraph(toQString(m_experiment.question)));
    }
    QHBoxLayout* cards = rowOf({}, 10);
    cards->addWidget(makePlayersCard(profiles), 1);
    cards->addWidget(makeItemsCard(), 1);
    column->addLayout(cards);
    column->addWidget(makeConditionsCard());
    column->addStretch(1);
    connect(title, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_experiment.title = text.trimmed().toStdString();
        emit changed();
    });
    connect(save, &QPushButton::clicked, this, [this] {
        try {
            if (const QString path = askWhereToSave(this, fileNameFrom(m_experiment.title), "json");
                !path.isEmpty()) {
                m_experiment.save(path);
            }
        } catch (const StorageError& error) {
            emit failed(error.what());
        }
    });
}

QWidget* ExperimentForm::makePlayersCard(const Profiles& profiles)
{
    auto roles = m_experiment.players;
    for (const std::string& role : rolesOf(*m_experiment.game)) {
        roles.try_emplace(role, std::vector<std::string>{"rule"});
    }
    QFormLayout* form = makeForm();
    for (const auto& [role, players] : roles) {
        std::vector<MultiChoice::Choice> choices;
        for (const auto& [player, text] :
             playersFor(*m_experiment.game, seatsOfRole(role).front(), profiles)) {
            if (player != "person") {
                choices.push_back({player, text});
            }
        }
        auto* field = new MultiChoice("players_" + toQString(role), choices, players);
        addField(form, toQString(capitalised(role)), field,
                 tr("Tick several to compare them. Models are added under Models."));
        connect(field, &MultiChoice::changed, this, [this, field, own = role] {
            m_experiment.players[own] = field->chosen();
            emit changed();
        });
    }
    QVBoxLayout* card = titledCard(tr("Players"));
    card->addLayout(form);
    card->addStretch();
    return card->parentWidget();
}

QWidget* ExperimentForm::makeItemsCard()
{
    QLabel* names = makeElidedLabel("");
    QPushButton* choose = makeButton("chooseScenarios", {});
    const auto showScenarios = [this, names, choose] {
        QStringList files;
        for (const QStringList& entry : m_experiment.scenarios) {
            std::ranges::transform(entry, std::back_inserter(files),
                                   [](const QString& path) { return QFileInfo(path).fileName(); });
        }
        names->setText(files.isEmpty() ? tr("Generated") : files.join(", "));
        choose->setText(files.isEmpty() ? tr("From files…") : tr("Generate"));
    };
    showScenarios();
    connect(choose, &QPushButton::clicked, this, [this, showScenarios] {
        const QStringList paths = m_experiment.scenarios.empty()
                                      ? QFileDialog::getOpenFileNames(this, tr("Choose scenarios"),
                                                                      shippedDataFolder() + "/scenarios")
                                      : QStringList();
        m_experiment.scenarios.clear();
        std::ranges::transform(paths, std::back_inserter(m_experiment.scenarios),
                               [](const QString& path) { return QStringList{path}; });
        showScenarios();
        emit changed();
    });
    QSpinBox* seeds = makeSpinBox("seeds", 1, mostGamesInARun, m_experiment.seeds);
    connect(seeds, &QSpinBox::valueChanged, this, [this](int count) {
        m_experiment.seeds = count;
        emit changed();
    });
    QFormLayout* form = makeForm();
    addField(form, tr("Scenarios"), names, choose);
    addField(form, tr("Repeats"), seeds,
             tr("Each scenario is played this many times in every condition, with a new seed each time."));
    QVBoxLayout* card = titledCard(tr("Games in each condition"));
    card->addLayout(form);
    card->addStretch();
    return card->parentWidget();
}

QWidget* ExperimentForm::makeConditionsCard()
{
    QVBoxLayout* card = titledCard(tr("Conditions"));
    card->addWidget(makeParagraph(
        tr("Tick several values, or type several numbers with commas between, to cross them."), "caption"));
    const auto forms = twoFormsIn(card);
    const auto shorter = [&] { return forms.at(forms[0]->rowCount() > forms[1]->rowCount() ? 1 : 0); };
    if (!m_experiment.swaps.empty()) {
        addSwaps(shorter());
    }
    for (const Factor& factor : m_experiment.conditions) {
        if (!factor.isOneSetting()) {
            addNamedFactor(shorter(), factor);
        }
    }
    auto settings = settingsOf({.game = m_experiment.game, .preset = m_experiment.preset});
    // The settings that the experiment has as conditions come first.
    std::ranges::stable_partition(settings, [this](const auto& entry) {
        return std::ranges::count(m_experiment.conditions, entry.first.key, &Factor::name) > 0;
    });
    for (const auto& entry : settings) {
        if (std::ranges::none_of(m_experiment.conditions, [&](const Factor& factor) {
                return !factor.isOneSetting() && sets(factor, entry.first.key);
            })) {
            addSetting(shorter(), entry.first, entry.second);
        }
    }
    return card->parentWidget();
}

void ExperimentForm::addSetting(QFormLayout* form, const SettingInfo& info, const std::string& usual)
{
    const auto factor = std::ranges::find(m_experiment.conditions, info.key, &Factor::name);
    const std::vector<std::string> values =
        factor == m_experiment.conditions.end() ? std::vector{usual} : levelNames(*factor);
    const QString name = "levels_" + toQString(info.key);
    if (!info.choices.empty()) {
        auto choices = plainChoices(info.choices);
        for (MultiChoice::Choice& choice : choices) {
            choice.text = toQString(capitalised(info.wordsFor(choice.value)));
        }
        auto* field = new MultiChoice(name, choices, values);
        connect(field, &MultiChoice::changed, this,
                [this, field, key = info.key] { setFactor(Factor::ofSetting(key, field->chosen())); });
        addField(form, toQString(info.label), field, toQString(info.help));
        return;
    }
    QLineEdit* field = makeLineEdit(name, toQString(usual));
    field->setText(toQString(fmt::format("{}", fmt::join(values, ", "))));
    connect(field, &QLineEdit::textEdited, this, [this, key = info.key, usual](const QString& text) {
        static const QRegularExpression gap("[,;\\s]+");
        std::vector<std::string> typed;
        std::ranges::transform(text.split(gap, Qt::SkipEmptyParts), std::back_inserter(typed),
                               &QString::toStdString);
        setFactor(Factor::ofSetting(key, typed.empty() ? std::vector{usual} : typed));
    });
    addField(form, toQString(info.label), field, toQString(info.help));
}

void ExperimentForm::addNamedFactor(QFormLayout* form, const Factor& whole)
{
    auto* field = new MultiChoice("levels_" + toQString(whole.name), plainChoices(levelNames(whole)),
                                  levelNames(whole));
    connect(field, &MultiChoice::changed, this, [this, field, whole] {
        Factor part = whole;
        std::erase_if(part.levels, [&](const FactorLevel& level) {
            return std::ranges::count(field->chosen(), level.name) == 0;
        });
        setFactor(part);
    });
    addField(form, toQString(capitalised(whole.name)), field);
}

void ExperimentForm::addSwaps(QFormLayout* form)
{
    std::vector<std::string> chosen;
    std::ranges::transform(m_experiment.swaps, std::back_inserter(chosen),
                           [](Flout flout) { return std::string(nameOf(flout)); });
    auto choices = plainChoices(namesOf(Flout{}));
    for (MultiChoice::Choice& choice : choices) {
        choice.text = toQString(capitalised(choice.value)).replace(u'-', u' ');
    }
    auto* field = new MultiChoice("swaps", choices, chosen);
    connect(field, &MultiChoice::changed, this, [this, field] {
        m_experiment.swaps.clear();
        std::ranges::transform(field->chosen(), std::back_inserter(m_experiment.swaps),
                               [](const std::string& name) { return *fromName<Flout>(name); });
        emit changed();
    });
    addField(form, tr("Flouts to swap in"), field,
             tr("Each is set against clean words in the same position."));
}

void ExperimentForm::setFactor(Factor factor)
{
    std::erase_if(m_experiment.conditions, [&](const Factor& held) { return held.name == factor.name; });
    m_experiment.conditions.push_back(std::move(factor));
    // Conditions are sorted by name, as when read from a file, so that the saved copy numbers its games
    // alike.
    std::ranges::sort(m_experiment.conditions, {}, &Factor::name);
    emit changed();
}

DesignForm::Recipe ExperimentForm::recipe(const ModelOptions& options) const
{
    Experiment experiment = m_experiment;
    experiment.typedOptions = options;
    return [experiment] { return runPlanOf(experiment); };
}

void ExperimentForm::leaveCopyIn(const QString& folder) const
{
    m_experiment.save(pathInside(folder, experimentCopyName));
}

} // namespace tacit::ui
