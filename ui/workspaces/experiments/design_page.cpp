#include "ui/workspaces/experiments/design_page.h"

#include "base/text_file.h"
#include "experiments/cost_estimate.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/player_choices.h"
#include "ui/kit/preferences.h"
#include "ui/kit/side_list.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/experiments/audit_form.h"
#include "ui/workspaces/experiments/experiment_form.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

const QString auditEntry = "audit";

QString titleOfFile(const QString& path)
{
    try {
        return toQString(Experiment::load(path).title);
    } catch (const InputError&) {
        // The experiment is listed under its file's name, and the error is shown when the user chooses it.
        return QFileInfo(path).fileName();
    }
}

struct Planned {
    std::optional<RunPlan> runPlan;
    /// The estimate, or why there is no plan.
    QString words;
    int ended = 0;
};

QString usualFolderOf(const RunPlan& runPlan, const QString& gamesFolder)
{
    return QString("%1/experiments/%2-%3")
        .arg(gamesFolder, fileNameFrom(runPlan.title), toQString(runPlan.digest()).left(6));
}

/// Names an earlier run by its title and by when it was begun.
QString titleOfRun(const QFileInfo& folder)
{
    const QFileInfo runFile(QDir(folder.filePath()), runFileName);
    try {
        return toQString(titleInRunFile(runFile.filePath())) + "\n" +
               runFile.lastModified().toString("yyyy-MM-dd HH:mm");
    } catch (const InputError&) {
        return folder.fileName();
    }
}

} // namespace

DesignPage::DesignPage(Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_banner(new Banner("designBanner")), m_job(m_banner),
      m_list(new QListWidget), m_scroll(makeScrollArea(new QWidget)), m_estimate(makeParagraph({}, "strong")),
      m_folderName(makeElidedLabel("caption")), m_jobs(makeSpinBox("jobs", 1, 128, 4)),
      m_rate(makeSpinBox("rate", 0, 1'000'000, 0)), m_limit(new QDoubleSpinBox),
      m_results(makeButton("resultsSoFar", tr("Results"), "bar-chart-line")),
      m_run(makePrimaryButton("run", tr("Run"), "play-fill"))
{
    auto* right = new QVBoxLayout;
    right->setSpacing(10);
    right->addWidget(m_banner);
    right->addWidget(m_scroll, 1);
    right->addWidget(makeRunCard());
    QHBoxLayout* row = rowOf({makeList()}, 14);
    row->setContentsMargins(20, 20, 20, 16);
    row->addLayout(right, 1);
    setLayout(row);
    m_planning.setSingleShot(true);
    m_planning.setInterval(250);
    connect(&m_planning, &QTimer::timeout, this, &DesignPage::plan);
}

QWidget* DesignPage::makeList()
{
    QPushButton* open = makeButton("openExperiment", tr("Open a file…"), "folder2-open");
    QPushButton* results = makeButton("folderResults", tr("Results of a folder…"), "bar-chart-line");
    m_list->setObjectName("designs");
    onChosen(*m_list, [this](int row) { choose(m_list->item(row)->data(Qt::UserRole).toString()); });
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open an experiment"), {}, "*.json");
            !path.isEmpty()) {
            openFile(path);
        }
    });
    connect(results, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Choose a folder of games"),
                                                                   m_preferences.gamesFolder());
            !path.isEmpty()) {
            emit resultsWanted(path);
        }
    });
    return makeSideList(tr("Experiments"), m_list, {open, results});
}

QWidget* DesignPage::makeRunCard()
{
    QToolButton* change = makeToolButton("runFolder", "folder2-open", tr("Save the games in another folder"));
    m_estimate->setObjectName("costEstimate");

    m_jobs->setAccessibleName(tr("Games at once"));
    m_rate->setSpecialValueText(tr("No limit"));
    m_rate->setAccessibleName(tr("The most calls a minute to each model"));
    m_limit->setObjectName("spendingLimit");
    m_limit->setRange(0, 1'000'000);
    m_limit->setPrefix("$");
    m_limit->setSpecialValueText(tr("No limit"));
    m_limit->setAccessibleName(tr("Spending limit of this run, in US dollars"));
    for (QWidget* field : std::initializer_list<QWidget*>{m_jobs, m_rate, m_limit}) {
        field->setToolTip(field->accessibleName());
        field->setFixedWidth(field == m_jobs ? 50 : 84);
    }
    QHBoxLayout* top = rowOf({m_estimate, m_results, m_run});
    QHBoxLayout* bottom =
        rowOf({makeLabel(tr("Games at once"), "caption"), m_jobs, makeLabel(tr("Calls a minute"), "caption"),
               m_rate, makeLabel(tr("Spending"), "caption"), m_limit, change, m_folderName});
    top->setStretch(0, 1);
    bottom->setStretchFactor(m_folderName, 1);
    QFrame* card = makeFrame("card");
    QVBoxLayout* column = columnIn(card, 12, 8);
    column->addLayout(top);
    column->addLayout(bottom);
    connect(m_rate, &QSpinBox::valueChanged, this, &DesignPage::replan);
    connect(m_run, &QPushButton::clicked, this, &DesignPage::run);
    connect(m_results, &QPushButton::clicked, this, [this] { emit resultsWanted(folder()); });
    connect(change, &QToolButton::clicked, this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Save the games in"), m_preferences.gamesFolder());
            !path.isEmpty()) {
            m_chosenFolder = path;
            replan();
        }
    });
    return card;
}

void DesignPage::listDesigns()
{
    m_list->clear();
    const auto add = [this](const QString& text, const QString& entry) {
        if (QListWidgetItem* item = addSideEntry(*m_list, text, entry); entry == m_entry) {
            m_list->setCurrentItem(item);
        }
    };
    addSideHeading(*m_list, tr("From the papers"));
    std::ranges::for_each(shippedExperiments(), [&](const QString& path) { add(titleOfFile(path), path); });
    addSideHeading(*m_list, tr("Your own"));
    add(tr("Audit a listener"), auditEntry);
    for (const PlayableGame* game : playableGames()) {
        add(tr("New %1 experiment").arg(toQString(game->info().noun).replace(u' ', u'-')),
            toQString(game->name()));
    }
    const QFileInfoList runs = QDir(m_preferences.gamesFolder() + "/experiments")
                                   .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    if (!runs.isEmpty()) {
        addSideHeading(*m_list, tr("Earlier runs"));
    }
    std::ranges::for_each(runs, [&](const QFileInfo& run) { add(titleOfRun(run), run.absoluteFilePath()); });
}

void DesignPage::showEvent(QShowEvent* /*event*/)
{
    const auto before = m_profiles.all;
    m_banner->attempt([&] { m_profiles = Profiles::load(); });
    if (m_form == nullptr) {
        choose(shippedExperiments().value(0, auditEntry));
    } else if (m_profiles.all != before) {
        // The form is made again, so that it offers new profiles and uses the changes to edited ones.
        setForm([this] { return m_form->remade(m_profiles); }, m_chosenFolder);
    } else {
        // Games may have been played since.
        replan();
    }
    listDesigns();
}

void DesignPage::choose(const QString& entry)
{
    const QString copy = QDir(entry).filePath(experimentCopyName);
    if (entry == auditEntry) {
        setForm([this] { return new AuditForm(m_profiles, Thresholds::current()); });
    } else if (const PlayableGame* game = playableGameNamed(entry.toStdString())) {
        setForm([&] {
            return new ExperimentForm({.title = tr("My experiment").toStdString(), .game = game}, m_profiles);
        });
    } else if (QFileInfo(entry).isDir() && !QFileInfo::exists(copy)) {
        emit resultsWanted(entry);
        return;
    } else if (entry.isEmpty() || openFile(QFileInfo(entry).isDir() ? copy : entry)) {
        // The form that stays is still that of the entry before.
        return;
    }
    m_entry = entry;
}

std::optional<QString> DesignPage::openFile(const QString& path)
{
    const QDir beside = QFileInfo(path).absoluteDir();
    auto fault = setForm([&] { return new ExperimentForm(Experiment::load(path), m_profiles); },
                         beside.exists(runFileName) ? beside.path() : "");
    m_entry = fault ? m_entry : path;
    return fault;
}

std::optional<QString> DesignPage::setForm(const std::function<DesignForm*()>& make, const QString& folder)
{
    try {
        m_form = make();
    } catch (const InputError& error) {
        m_banner->post(Banner::Tone::Error, tr("%1\nMend the file, then open it again.").arg(error.what()));
        return error.what();
    }
    m_banner->dismiss();
    m_chosenFolder = folder;
    m_scroll->setWidget(m_form);
    connect(m_form, &DesignForm::changed, this, &DesignPage::replan);
    connect(m_form, &DesignForm::failed, this,
            [this](const QString& message) { m_banner->post(Banner::Tone::Error, message); });
    replan();
    return std::nullopt;
}

void DesignPage::replan()
{
    m_job.stop();
    m_runPlan.reset();
    m_estimate->setText(tr("Counting the games and calls…"));
    showFolder();
    m_planning.start();
}

void DesignPage::plan()
{
    const ModelOptions options =
        m_rate->value() > 0 ? ModelOptions{{"rate", std::to_string(m_rate->value())}} : ModelOptions{};
    m_job.start(
        {},
        [recipe = m_form->recipe(options), chosen = m_chosenFolder,
         games = m_preferences.gamesFolder()](const KeepGoing& keepGoing) -> Planned {
            try {
                const RunPlan runPlan = recipe();
                const int ended = endedGamesOf(
                    runPlan, chosen.isEmpty() ? usualFolderOf(runPlan, games) : chosen, keepGoing);
                return {runPlan, toQString(estimateCost(runPlan).text()), ended};
            } catch (const InputError& error) {
                return {std::nullopt, tr("This cannot be run: %1.").arg(error.what())};
            }
        },
        [this](const Planned& planned) {
            m_runPlan = planned.runPlan;
            const bool isPlayed = m_runPlan && planned.ended == m_runPlan->size;
            // A judge works after the games, so its run may have more to do.
            m_isDone = isPlayed && !m_runPlan->judge;
            const QString soFar =
                planned.ended > 0 ? u' ' + tr("Played so far: %1.").arg(planned.ended) : QString();
            m_estimate->setText(m_isDone ? tr("All its games are played: %1.").arg(planned.ended)
                                         : planned.words + soFar);
            showFolder();
        });
}

QString DesignPage::folder() const
{
    if (!m_chosenFolder.isEmpty() || !m_runPlan) {
        return m_chosenFolder;
    }
    return usualFolderOf(*m_runPlan, m_preferences.gamesFolder());
}

void DesignPage::showFolder()
{
    const bool isBegun = !folder().isEmpty() && QDir(folder()).exists(runFileName);
    m_folderName->setText(QDir::toNativeSeparators(folder()));
    m_folderName->setToolTip(plainToolTip(m_folderName->text()));
    m_results->setVisible(isBegun);
    m_run->setText(isBegun ? tr("Go on") : tr("Run"));
    m_run->setEnabled(m_runPlan && !m_isDone);
}

void DesignPage::run()
{
    if (!mayCall(this, m_runPlan->players,
                 QFileInfo(m_entry).isDir() ? m_entry : QFileInfo(m_entry).absolutePath())) {
        return;
    }
    m_job.start(
        tr("Looking for games that are already played…"),
        [runPlan = *m_runPlan, place = folder()](const KeepGoing& keepGoing) {
            return std::make_shared<PendingGames>(runPlan, place, Shard{}, keepGoing);
        },
        [this](const std::shared_ptr<PendingGames>& pending) {
            m_banner->attempt([&] {
                m_form->leaveCopyIn(pending->folder());
                emit runWanted(pending, m_jobs->value(),
                               m_limit->value() > 0 ? std::optional(m_limit->value()) : std::nullopt);
            });
        });
}

} // namespace tacit::ui
