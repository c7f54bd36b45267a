#include "ui/workspaces/studies/dashboard.h"

#include "base/text_file.h"
#include "exchange/export.h"
#include "experiments/cost_estimate.h"
#include "studies/recruiter_ids.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/player_choices.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/studies/participant/consent_copy.h"

#include <QSpinBox>
#include <QtWidgets>

namespace tacit::ui {

Dashboard::Dashboard(const Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_banner(new Banner("dashboardBanner")), m_job(m_banner),
      m_passphrase(makeLineEdit("passphrase", tr("Your passphrase"))), m_summary(makeLabel({}, "heading")),
      m_cells(new RosterTable("cells",
                              {tr("Cell"), tr("Completed"), tr("Unfinished"), tr("Dropped out"),
                               tr("Screened out"), tr("Excluded"), tr("Partner left")},
                              0)),
      m_people(new ParticipantsTable), m_dryRuns(makeSpinBox("dryRunCount", 1, 1000, 1)),
      m_hostBar(new HostBar), m_host(makeButton("hostStudy", tr("Host on the web…"), "people")),
      m_labControls(new QWidget)
{
    connect(m_hostBar, &HostBar::startedOrStopped, this, &Dashboard::refresh);
    connect(m_hostBar, &HostBar::ticked, this, &Dashboard::followHost);
    m_summary->setObjectName("completion");
    m_cells->setSelectionMode(QAbstractItemView::NoSelection);
    m_cells->setFocusPolicy(Qt::NoFocus);
    QVBoxLayout* column = columnIn(this, 0, 10);
    column->addWidget(m_banner);
    column->addWidget(makeStartCard());
    column->addWidget(makeParticipantsCard(), 1);
    column->addLayout(makeDataButtons());
}

QWidget* Dashboard::makeStartCard()
{
    QPushButton* rehearse = makeButton("rehearse", tr("Rehearse"));
    QPushButton* begin = makePrimaryButton("startParticipant", tr("Start a participant"), "play-fill");
    m_passphrase->setEchoMode(QLineEdit::Password);
    m_passphrase->setAccessibleName(tr("The passphrase that leaves the participant's screen"));
    m_passphrase->setToolTip(
        tr("On the participant's screen, press Esc and type this to leave. It is not stored."));
    m_passphrase->setFixedWidth(230);
    connect(rehearse, &QPushButton::clicked, this, [this] { start(ParticipantKind::Rehearsal); });
    connect(begin, &QPushButton::clicked, this, [this] { start(ParticipantKind::Real); });
    connect(m_host, &QPushButton::clicked, this, [this] {
        if (m_banner->attempt([this] { m_checked->requireModelChosen(); }) && mayBeginVersion() &&
            mayCall(this, m_checked->partnersAndReader(), m_folder.path())) {
            m_hostBar->offerToHost(*m_checked);
        }
    });
    m_labControls->setLayout(rowOf({m_passphrase, rehearse, begin}));

    for (QPushButton* button : {rehearse, begin, m_host}) {
        m_actions.emplace_back(button, [this](const Participant*) { return m_checked.has_value(); });
    }
    QVBoxLayout* card = columnIn(makeFrame("card"), 12, 4);
    card->addLayout(rowOf({m_summary, nullptr, m_labControls, m_host}));
    card->addWidget(m_hostBar);
    card->addWidget(m_cells);
    return card->parentWidget();
}

QWidget* Dashboard::makeParticipantsCard()
{
    QHBoxLayout* buttons = rowOf({makeLabel(tr("Participants"), "heading"), nullptr});
    const auto add = [&](const char* name, const QString& text,
                         const std::function<bool(const Participant&)>& applies,
                         const std::function<void(const Participant&)>& act) {
        QPushButton* button = makeButton(name, text);
        m_actions.emplace_back(button,
                               [applies](const Participant* own) { return own != nullptr && applies(*own); });
        connect(button, &QPushButton::clicked, this,
                [this, act] { attempt([act, own = *m_people->selected()] { act(own); }); });
        buttons->addWidget(button);
    };
    QPushButton* consent = makeButton("consentCopy", tr("Consent form…"));
    consent->setToolTip(
        tr("Saves the selected participant's form as a PDF, or a blank one if nobody is selected."));
    m_actions.emplace_back(consent, [this](const Participant* own) { return own != nullptr || m_checked; });
    connect(consent, &QPushButton::clicked, this, &Dashboard::saveConsent);
    buttons->addWidget(consent);
    const auto isOpen = [](const Participant& own) {
        return own.status == Status::Interrupted && !own.isStandIn;
    };
    const auto always = [](const Participant&) { return true; };
    add("lookAtGame", tr("Look"), always, [this](const Participant& own) { lookAt(own); });
    const auto mayResume = [this, isOpen](const Participant& own) {
        return isOpen(own) && !own.cell.empty() && !own.grouping && m_hostBar->host() == nullptr;
    };
    add("resumeParticipant", tr("Resume"), mayResume, [this](const Participant& own) {
        seat([&] { return std::make_unique<ParticipantSession>(m_folder, own); },
             m_folder.studyOf(own).partnersAndReader());
    });
    add("dropParticipant", tr("Dropped out"), isOpen, [this](const Participant& own) { markDropout(own); });
    // The record of someone who is under way is their session's to write.
    const auto isAtRest = [this](const Participant& own) {
        return own.status != Status::Interrupted || m_hostBar->host() == nullptr;
    };
    add("excludeParticipant", tr("Exclude…"), isAtRest, [this](const Participant& own) { ruleOn(own); });
    add("withdrawParticipant", tr("Withdraw…"), isAtRest, [this](const Participant& own) { withdraw(own); });
    connect(m_people, &QTableWidget::itemSelectionChanged, this, &Dashboard::enableActions);
    QVBoxLayout* card = columnIn(makeFrame("card"), 12, 4);
    card->addLayout(buttons);
    card->addWidget(m_people, 1);
    return card->parentWidget();
}

void Dashboard::markDropout(const Participant& participant)
{
    if (confirm(this, tr("Mark %1 as a dropout?").arg(toQString(participant.code())),
                tr("Their data stays, they cannot go on, and their cell is free again.") +
                    (participant.grouping ? tr(" The study's rule for someone who leaves then applies to "
                                               "their group, which may end it for the others too.")
                                          : ""),
                tr("Mark as a dropout")) &&
        (m_hostBar->host() == nullptr || !m_hostBar->host()->dropOut(participant.key))) {
        StudyFolder::markDropout(participant);
    }
}

void Dashboard::withdraw(const Participant& participant)
{
    const QString code = toQString(participant.code());
    QStringList detail{tr("Their games, with any forks, and their labels and answers are deleted for good, "
                          "and only a count stays.")};
    if (participant.grouping) {
        detail << tr("From the games of their group, their words go and the others' stay. Those games then "
                     "leave the figures.");
    }
    if (!participant.browser.empty()) {
        detail << tr("They also leave the payment list, so pay them first.");
    }
    detail << tr("Exports, packets and backups that you have already made are not reached.");
    if (confirm(this, tr("Delete all data of %1?").arg(code), detail.join(u' '), tr("Delete for good"))) {
        // The signal is emitted even on an error, because a withdrawal that fails half way has deleted
        // something.
        const auto announce = qScopeGuard([this] { emit gamesDeleted(); });
        m_folder.withdraw(participant, {m_preferences.gamesFolder()});
        m_banner->post(Banner::Tone::Good, tr("The data of %1 is deleted.").arg(code));
        // The focus would otherwise go to the table, and select the next person for the same button.
        m_dryRuns->setFocus();
    }
}

void Dashboard::lookAt(const Participant& participant)
{
    const QString title = tr("The game of %1").arg(toQString(participant.code()));
    if (const auto match =
            m_hostBar->host() != nullptr ? m_hostBar->host()->matchOf(participant.key) : nullptr) {
        emit lookWanted(match->feed(), title);
    } else if (const std::vector<GameListing> games = gamesOf(participant); !games.empty()) {
        emit lookWanted(
            std::make_shared<HistoryFeed>(History(std::ranges::max(games, {}, &GameListing::started).read())),
            title);
    } else {
        m_banner->post(Banner::Tone::Info, tr("%1 has not begun a game.").arg(toQString(participant.code())));
    }
}

void Dashboard::savePayments()
{
    const QString path = askWhereToSave(this, QDir::home().filePath("payments"), "csv");
    if (path.isEmpty()) {
        return;
    }
    m_job.start(
        tr("Working out the payments…"),
        [path, folder = m_folder, hosting = m_checked->study.hosting](const KeepGoing&) {
            saveText(path, "\uFEFF" + paymentList(folder, hosting));
            return path;
        },
        [this](const QString& saved) {
            m_banner->post(Banner::Tone::Good,
                           tr("Saved %1. It holds the recruiter's ids, so keep it apart from the data.")
                               .arg(QDir::toNativeSeparators(saved)));
        });
}

QLayout* Dashboard::makeDataButtons()
{
    QPushButton* payments = makeButton("payments", tr("Payment list…"));
    connect(payments, &QPushButton::clicked, this, &Dashboard::savePayments);
    QPushButton* dry = makeButton("dryRun", tr("Dry run"));
    QPushButton* model = makeButton("standIn", tr("Let a model play the items"), "cpu");
    QPushButton* tables = makeButton("exportStudy", tr("Export for R…"), "download");
    QPushButton* results = makeButton("studyResults", tr("Results"), "bar-chart-line");
    dry->setToolTip(tr("Rule players go through the study as rehearsals, with made-up answers. A partner "
                       "that is a model is really called."));
    m_dryRuns->setAccessibleName(tr("Participants in a dry run"));
    m_dryRuns->setPrefix(tr("of "));
    m_dryRuns->setFixedWidth(76);
    model->setMenu(new QMenu(model));
    connect(model->menu(), &QMenu::aboutToShow, this, [this, menu = model->menu()] {
        menu->clear();
        menu->addAction(tr("Rule player"), this, [this] { letPlay("rule"); });
        attempt([&] {
            std::ranges::for_each(Profiles::load().all, [&](const ModelProfile& profile) {
                menu->addAction(literally(toQString(profile.name)), this,
                                [this, name = profile.name] { letPlay(name); });
            });
        });
    });
    connect(dry, &QPushButton::clicked, this, [this] {
        if (mayCall(this, m_checked->partners, m_folder.path())) {
            dryRun(m_dryRuns->value());
        }
    });
    connect(tables, &QPushButton::clicked, this, &Dashboard::exportTables);
    connect(results, &QPushButton::clicked, this, &Dashboard::resultsWanted);
    for (QPushButton* button : {dry, model, payments}) {
        m_actions.emplace_back(button, [this](const Participant*) { return m_checked && !m_dryRun; });
    }
    return rowOf({dry, m_dryRuns, model, nullptr, payments, tables, results});
}

void Dashboard::setStudy(const StudyFolder& folder, std::optional<CheckedStudy> checked)
{
    if (std::exchange(m_folder, folder).path() != folder.path()) {
        m_dryRun.reset();
        m_banner->dismiss();
    }
    if (checked && (!m_checked || m_checked->study.participants != checked->study.participants)) {
        m_dryRuns->setValue(checked->study.participants);
    }
    m_checked = std::move(checked);
    m_hostBar->showStudy(m_folder, m_checked ? m_checked->version : "");
    refresh();
}

void Dashboard::refresh()
{
    StudyHost* host = m_hostBar->host();
    m_host->setVisible(host == nullptr);
    m_labControls->setVisible(host == nullptr && !(m_checked && m_checked->study.hasGroups()));
    if (host != nullptr) {
        m_banner->attempt([host] { host->refresh(); });
        followHost(true);
    } else {
        m_people->showRoster(m_folder.rosterAfterTidying());
        showCells();
    }
    if (!roster().errors.empty()) {
        postOutcome(*m_banner, {}, {}, roster().errors);
    }
    enableActions();
}

void Dashboard::followHost(bool hasRosterChanged)
{
    if (hasRosterChanged) {
        m_people->showRoster(m_hostBar->host()->roster());
        showCells();
        emit rosterChanged();
    }
    m_people->showWhereabouts(m_hostBar->host()->whereabouts());
}

void Dashboard::showCells()
{
    constexpr int mostRowsShown = 5;
    const std::vector<Schedule> none;
    const std::vector<Schedule>& schedules = m_checked ? m_checked->schedules : none;
    m_cells->setRowCount(static_cast<int>(schedules.size()));
    m_cells->setFixedHeight(m_cells->horizontalHeader()->sizeHint().height() + 8 +
                            rosterRowHeight * std::min(m_cells->rowCount(), mostRowsShown));
    m_cells->setColumnHidden(m_cells->columnCount() - 1, !m_checked || !m_checked->study.hasGroups());
    std::ptrdiff_t completed = 0;
    for (int row = 0; row < m_cells->rowCount(); ++row) {
        const auto count = [&](const std::function<bool(const Participant&)>& holds) {
            return std::ranges::count_if(roster().participants, [&](const Participant& own) {
                return !own.isRehearsal && own.version == m_checked->version &&
                       own.cell == schedules[row].cell && holds(own);
            });
        };
        completed += count(&Participant::isComplete);
        m_cells->fillRow(
            row, {toQString(schedules[row].cell), QString::number(count(&Participant::isComplete)),
                  QString::number(count([](const Participant& own) {
                      return own.status == Status::Interrupted && own.holdsCell();
                  })),
                  QString::number(count(&Participant::isDropout)),
                  QString::number(count([](const Participant& own) { return !own.screenedOutBy().empty(); })),
                  QString::number(count([](const Participant& own) {
                      return own.status != Status::Aborted && !own.holdsCell();
                  })),
                  QString::number(
                      count([](const Participant& own) { return own.cause == WayOut::PartnerLeft; }))});
    }
    const QString withdrawn = roster().withdrawn > 0 ? tr(" · %1 withdrawn").arg(roster().withdrawn) : "";
    m_summary->setText(
        m_checked ? tr("%1 of %2 completed").arg(completed).arg(m_checked->study.participants) + withdrawn
                  : tr("Not ready"));
}

void Dashboard::saveConsent()
{
    const auto participant =
        m_people->selected() != nullptr ? std::optional(*m_people->selected()) : std::nullopt;
    const QString path = askWhereToSave(
        this, QDir::home().filePath(participant ? "consent-" + toQString(participant->id) : "consent"),
        "pdf");
    if (!path.isEmpty()) {
        m_banner->attempt([&] {
            saveConsentCopy(participant ? m_folder.studyOf(*participant) : *m_checked,
                            participant ? &*participant : nullptr, path);
            m_banner->post(Banner::Tone::Good, tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
        });
    }
}

void Dashboard::enableActions()
{
    for (const auto& [button, applies] : m_actions) {
        button->setEnabled(applies(m_people->selected()));
    }
}

void Dashboard::attempt(const std::function<void()>& work)
{
    m_banner->dismiss();
    m_banner->attempt(work);
    refresh();
}

bool Dashboard::mayBeginVersion()
{
    const auto taken = roster().versions();
    return taken.empty() || std::ranges::count(taken, m_checked->version) > 0 ||
           confirm(this, tr("Begin version %1 of the study?").arg(taken.size() + 1),
                   tr("The study has changed since the last participant. The new version's cells start "
                      "empty, and its results stand apart."),
                   tr("Begin it"));
}

void Dashboard::start(ParticipantKind kind, const std::string& cell)
{
    if (!m_checked || (kind == ParticipantKind::Real && !mayBeginVersion())) {
        return;
    }
    attempt([&] {
        if (m_checked->study.hasGroups()) {
            throw InputError(tr("People play this study together, so it runs in their browsers. To rehearse "
                                "it, choose Host on the web and then Rehearse.")
                                 .toStdString());
        }
        if (kind == ParticipantKind::Real) {
            m_checked->requireModelChosen();
        }
        seat(
            [&] {
                return std::make_unique<ParticipantSession>(m_folder, *m_checked, Entrance{kind, cell});
            },
            m_checked->partnersAndReader());
    });
}

void Dashboard::seat(const std::function<std::unique_ptr<ParticipantSession>()>& make,
                     const std::vector<PlayerSpec>& partners)
{
    constexpr int shortestPassphrase = 4;
    if (m_passphrase->text().size() < shortestPassphrase) {
        m_banner->post(Banner::Tone::Info, tr("First choose a passphrase of at least 4 characters. To leave "
                                              "the participant's screen, you press Esc and type it."));
        m_passphrase->setFocus();
    } else if (mayCall(this, partners, m_folder.path())) {
        m_dryRun.reset();
        emit sessionWanted(make().release(), m_passphrase->text());
    }
}

void Dashboard::ruleOn(const Participant& participant)
{
    bool accepted = false;
    const QString reason = QInputDialog::getText(this, tr("Exclude %1").arg(toQString(participant.code())),
                                                 tr("The reason. Their data stays, and their cell is free "
                                                    "again.\nAn empty reason takes your exclusion back."),
                                                 QLineEdit::Normal, toQString(participant.ruling), &accepted);
    if (accepted) {
        StudyFolder::note(participant, Exclusion{reason.trimmed().toStdString()});
    }
}

void Dashboard::dryRun(int participants)
{
    m_dryRun = participants > 0 ? std::make_unique<DryRun>(m_folder, *m_checked, participants) : nullptr;
    m_banner->dismiss();
    refresh();
    if (!m_dryRun) {
        return;
    }
    const auto showProgress = [this] {
        m_banner->post(Banner::Tone::Info, tr("Dry run: %1 to go.").arg(std::max(0, m_dryRun->left())),
                       {{"stopDryRun", tr("Stop"), [this] { dryRun(0); }}});
        refresh();
    };
    showProgress();
    connect(m_dryRun.get(), &DryRun::completed, this, showProgress);
    // Queued, because it deletes the run.
    connect(
        m_dryRun.get(), &DryRun::ended, this,
        [this](const std::string& failure) {
            dryRun(0);
            if (!failure.empty()) {
                m_banner->post(Banner::Tone::Error, toQString(failure));
            }
        },
        Qt::QueuedConnection);
}

void Dashboard::letPlay(const std::string& player)
{
    const auto plan = [checked = *m_checked, player](const KeepGoing&) {
        const RunPlan runPlan = standInRunPlan(checked, PlayerSpec::parse(player));
        return std::pair(runPlan, toQString(estimateCost(runPlan).text()));
    };
    m_job.start(tr("Counting the games and calls…"), plan, [this, folder = m_folder](const auto& planned) {
        const auto& [runPlan, estimate] = planned;
        if (confirm(this, tr("Play each of the study's games once?"), estimate, tr("Run")) &&
            mayCall(this, runPlan.players, folder.path())) {
            m_banner->attempt([&] { emit standInWanted(planned.first, folder.folderFor(planned.first)); });
        }
    });
}

void Dashboard::exportTables()
{
    const QString out = askWhereToPutTables(this, QFileInfo(m_folder.path()).path());
    if (out.isEmpty()) {
        return;
    }
    m_job.start(
        tr("Exporting…"),
        [out, path = m_folder.path()](const KeepGoing& keepGoing) {
            GameFolder folder = scanFolder(path, keepGoing);
            exportGames(ExportFormat::Csv, folder, out, keepGoing);
            return folder;
        },
        [this, out](const GameFolder& folder) {
            postOutcome(
                *m_banner,
                tr("Saved the tables in %1. Run analysis.R there for the figures and the mixed models.")
                    .arg(QDir::toNativeSeparators(out)),
                folder.errors, folder.warnings);
        });
}

} // namespace tacit::ui
