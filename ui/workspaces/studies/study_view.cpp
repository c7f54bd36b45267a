#include "ui/workspaces/studies/study_view.h"

#include "base/loose_json.h"
#include "base/text_file.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/studies/dashboard.h"
#include "ui/workspaces/studies/problem_marks.h"
#include "ui/workspaces/studies/study_forms.h"
#include "ui/workspaces/studies/texts_editor.h"
#include "ui/workspaces/studies/web_form.h"

#include <QToolButton>
#include <QtWidgets>

namespace tacit::ui {

StudyView::StudyView(const Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_title(makeElidedLabel("title")), m_version(makeLabel({}, "muted")),
      m_problems(new Banner("studyProblems")), m_newVersion(new Banner("newVersion")),
      m_undo(makeToolButton("undoEdit", "arrow-counterclockwise", tr("Undo (Ctrl+Z)"))),
      m_redo(makeToolButton("redoEdit", "arrow-clockwise", tr("Redo (Ctrl+Shift+Z)"))),
      m_pages(new QStackedWidget), m_dashboard(new Dashboard(preferences)),
      m_form(makeScrollArea(new QWidget)), m_cell(makeComboBox("previewCell")),
      m_schedule(makeReadOnlyText("schedule", tr("The schedule")))
{
    m_version->setObjectName("studyVersion");
    m_undo->setShortcut(QKeySequence::Undo);
    m_redo->setShortcut(QKeySequence::Redo);
    m_newVersion->setClosable(false);
    m_pages->addWidget(m_dashboard);
    connect(m_dashboard, &Dashboard::rosterChanged, this, &StudyView::showVersion);
    m_pages->addWidget(m_form);
    m_pages->addWidget(makePreview());
    QHBoxLayout* header = rowOf({m_title, m_version, m_undo, m_redo});
    header->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this, 0, 10);
    column->addLayout(header);
    column->addLayout(makeTabs());
    column->addWidget(m_problems);
    column->addWidget(m_newVersion);
    column->addWidget(m_pages, 1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &StudyView::check);
}

StudyView::~StudyView()
{
    blockSignals(true);
    saveEdits();
}

bool StudyView::isBusy() const
{
    return m_pause.isActive() || m_dashboard->isBusy();
}

QLayout* StudyView::makeTabs()
{
    QHBoxLayout* row = rowOf({}, 6);
    for (const auto& [name, text] : {std::pair{"Dashboard", tr("Dashboard")},
                                     {"Setup", tr("Setup")},
                                     {"Texts", tr("Texts")},
                                     {"Games", tr("Games")},
                                     {"Conditions", tr("Conditions")},
                                     {"Questions", tr("Questions")},
                                     {"Words", tr("Words")},
                                     {"Web", tr("Web")},
                                     {"Preview", tr("Preview")}}) {
        QPushButton* tab = makeButton(QString("tab") + name, text);
        tab->setCheckable(true);
        m_tabs.addButton(tab, row->count());
        row->addWidget(tab);
    }
    row->addStretch();
    connect(&m_tabs, &QButtonGroup::idClicked, this, [this] {
        // Pending edits are checked now, so that no participant is started on an outdated version of the
        // study.
        check();
        showTab();
    });
    return row;
}

QWidget* StudyView::makePreview()
{
    QPushButton* rehearse = makeButton("rehearseCell", tr("Rehearse this one"), "play-fill");
    m_cell->setAccessibleName(tr("Cell"));
    connect(m_cell, &QComboBox::currentIndexChanged, this, [this, rehearse](int index) {
        rehearse->setEnabled(index >= 0);
        m_schedule->setPlainText(
            index < 0 ? "" : toQString(m_checked->schedules.at(index).text()).replace(u'\n', "\n\n"));
    });
    connect(rehearse, &QPushButton::clicked, this, [this] {
        const std::string cell = m_checked->schedules.at(m_cell->currentIndex()).cell;
        m_tabs.button(static_cast<int>(Tab::Dashboard))->click();
        m_dashboard->start(ParticipantKind::Rehearsal, cell);
    });
    QHBoxLayout* top = rowOf({m_cell, rehearse});
    top->setStretch(0, 1);
    auto* page = new QWidget;
    QVBoxLayout* column = columnIn(page, 0, 10);
    column->addLayout(top);
    column->addWidget(m_schedule, 1);
    return page;
}

void StudyView::open(const StudyFolder& folder)
{
    if (!mayDiscard()) {
        return;
    }
    auto fields = std::make_unique<JsonFields>(readStudyJson(folder.studyFile()));
    m_form->setWidget(new QWidget);
    m_fields = std::move(fields);
    m_folder = folder;
    m_isEdited = false;
    connect(m_fields.get(), &JsonFields::changed, this, [this] {
        m_isEdited = true;
        m_pause.start();
    });
    // Queued, because making the form again deletes the field that asked for it.
    connect(m_fields.get(), &JsonFields::reshaped, this, &StudyView::remakeForm, Qt::QueuedConnection);
    connect(m_fields.get(), &JsonFields::replacedAt, this, &StudyView::reveal);
    const QUndoStack* edits = &m_fields->enableUndo();
    for (const auto& [button, act, mayAct] :
         {std::tuple{m_undo, &QUndoStack::undo, &QUndoStack::canUndoChanged},
          {m_redo, &QUndoStack::redo, &QUndoStack::canRedoChanged}}) {
        button->setEnabled(false);
        connect(button, &QToolButton::clicked, edits, act);
        connect(edits, mayAct, button, &QWidget::setEnabled);
    }
    m_tabs.button(static_cast<int>(Tab::Dashboard))->click();
}

void StudyView::showEvent(QShowEvent* /*event*/)
{
    if (m_fields) {
        check();
        showTab();
    }
}

StudyView::Tab StudyView::tabOf(const JsonFields::Place& place)
{
    static const std::map<QString, Tab> tabs{{"consent", Tab::Texts},
                                             {"consent_boxes", Tab::Texts},
                                             {"optional_consent_boxes", Tab::Texts},
                                             {"instructions", Tab::Texts},
                                             {"debrief", Tab::Texts},
                                             {"markdown", Tab::Texts},
                                             {"blocks", Tab::Games},
                                             {"conditions", Tab::Conditions},
                                             {"participants", Tab::Conditions},
                                             {"lists", Tab::Conditions},
                                             {"seed", Tab::Conditions},
                                             {"reply_delay_seconds", Tab::Conditions},
                                             {"allowed_failed_checks", Tab::Conditions},
                                             {"counterbalance_order", Tab::Conditions},
                                             {"questionnaires", Tab::Questions},
                                             {"groups", Tab::Web},
                                             {"hosting", Tab::Web},
                                             {"phrases", Tab::Words}};
    const auto tab = tabs.find(toQString(place.to_string()).section(u'/', 1, 1));
    if (!place.empty() && place.back() == "instructions") {
        return Tab::Texts;
    }
    return tab == tabs.end() ? Tab::Setup : tab->second;
}

QWidget* StudyView::makeForm(Tab tab)
{
    switch (tab) {
    case Tab::Games:
        return makeBlocksForm(*m_fields, m_profiles);
    case Tab::Conditions:
        return makeConditionsForm(*m_fields, m_profiles);
    case Tab::Questions:
        return makeQuestionsForm(*m_fields);
    case Tab::Words:
        return makePhrasesForm(*m_fields);
    case Tab::Web:
        return makeWebForm(*m_fields, m_profiles);
    case Tab::Texts:
        break;
    default:
        return makeSetupForm(*m_fields, m_profiles);
    }
    auto* editor = new TextsEditor(*m_fields, m_folder.path(), m_text);
    connect(editor, &TextsEditor::textChosen, this, [this](const JsonFields::Place& place) {
        m_text = place;
        QTimer::singleShot(0, this, &StudyView::showTab);
    });
    return editor;
}

void StudyView::showTab()
{
    const auto tab = static_cast<Tab>(m_tabs.checkedId());
    if (tab == Tab::Dashboard || tab == Tab::Preview) {
        m_pages->setCurrentIndex(tab == Tab::Dashboard ? 0 : 2);
        return;
    }
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 0, 0);
    column->addWidget(makeForm(tab), tab == Tab::Texts ? 1 : 0);
    column->addStretch(tab == Tab::Texts ? 0 : 1);
    markProblems(*content, m_found.all());
    m_form->setWidget(content);
    m_pages->setCurrentWidget(m_form);
}

void StudyView::remakeForm()
{
    const int scrolled = m_form->verticalScrollBar()->value();
    check();
    showTab();
    QTimer::singleShot(0, this, [this, scrolled] { m_form->verticalScrollBar()->setValue(scrolled); });
}

void StudyView::reveal(const JsonFields::Place& place)
{
    if (!place.empty()) {
        m_tabs.button(static_cast<int>(tabOf(place)))->setChecked(true);
        m_text = tabOf(place) == Tab::Texts && place.back() != "markdown" ? place : m_text;
    }
    remakeForm();
    QTimer::singleShot(0, this, [this, place] {
        // A whole list or card may be taller than the page, and then the page stays where it was.
        if (QWidget* box = boxAt(*m_form->widget(), place);
            box != nullptr && box->height() < m_form->height()) {
            m_form->ensureWidgetVisible(box, 0, 90);
        }
    });
}

void StudyView::saveEdits()
{
    if (!m_isEdited) {
        return;
    }
    try {
        m_folder.saveStudy(m_fields->document());
        m_isEdited = false;
        emit saved();
    } catch (const StorageError& error) {
        m_problems->post(Banner::Tone::Error, tr("Your changes are not saved yet. %1").arg(error.what()));
    }
}

bool StudyView::mayDiscard()
{
    saveEdits();
    return !m_isEdited || confirm(this, tr("The changes to this study are not saved."),
                                  tr("They will be lost if you leave it now."), tr("Leave"));
}

void StudyView::check()
{
    m_pause.stop();
    m_found = {};
    m_found.attempt(JsonFields::Place(), [this] { m_profiles = Profiles::load(); });
    m_cell->clear();
    m_checked = CheckedStudy::check(m_fields->document(), m_folder.studyFile(), m_found);
    if (m_checked) {
        m_found.attempt(JsonFields::Place(), [this] { m_checked = m_folder.recognised(*m_checked); });
        std::ranges::for_each(m_checked->schedules, [this](const Schedule& schedule) {
            m_cell->addItem(toQString(schedule.cell));
        });
    }
    showProblems();
    saveEdits();
    m_dashboard->setStudy(m_folder, m_checked);
    m_title->setText(toQString(textOf(m_fields->document(), "title")));
    showVersion();
}

void StudyView::showProblems()
{
    const std::vector<StudyProblem>& problems = m_found.all();
    markProblems(*m_form->widget(), problems);
    if (!problems.empty()) {
        // One line names the first, so that the form does not jump about while the user types.
        const QString more = problems.size() > 1
                                 ? tr(" And %1.").arg(toQString(counted(problems.size() - 1, "more problem")))
                                 : "";
        m_problems->post(Banner::Tone::Warning,
                         tr("Not ready to run. %1.%2")
                             .arg(toQString(problems.front().describe(m_fields->document())), more),
                         {{"showProblem", tr("Show me"), [this, place = problems.front().place] {
                               QTimer::singleShot(0, this, [this, place] { reveal(place); });
                           }}});
    } else if (const auto cautions = m_checked->cautions();
               !cautions.empty() &&
               (m_tabs.checkedId() <= static_cast<int>(Tab::Setup) ||
                m_tabs.checkedId() == static_cast<int>(Tab::Games) ||
                (m_checked->lacksModel && m_tabs.checkedId() == static_cast<int>(Tab::Conditions)))) {
        m_problems->post(Banner::Tone::Info, digestOf(cautions));
    } else {
        m_problems->dismiss();
    }
}

void StudyView::showVersion()
{
    const std::vector<std::string> frozen = m_dashboard->roster().versions();
    const auto number = m_checked ? std::ranges::find(frozen, m_checked->version) - frozen.begin() + 1
                                  : std::ssize(frozen) + 1;
    if (frozen.empty() || number <= std::ssize(frozen)) {
        m_version->setText(frozen.empty()
                               ? tr("The design is frozen once a real participant begins")
                               : tr("Version %1 is frozen. An edit makes a new version").arg(number));
        m_newVersion->dismiss();
        return;
    }
    m_version->setText(tr("Version %1 has not begun").arg(number));
    const auto goBack = [this, last = frozen.back()] {
        m_problems->attempt([&] { m_fields->replace(m_folder.restored(last, m_fields->document())); });
        if (m_checked && m_checked->version != last) {
            m_problems->post(Banner::Tone::Info,
                             tr("The study is as it was. It is still a new version, because a partner's "
                                "prompt or profile, a picture or Tacit's defaults have changed."));
        }
    };
    m_newVersion->post(Banner::Tone::Info,
                       tr("With these changes, the next participant would begin version %1. Its cells start "
                          "empty, and its results stand apart from those so far.")
                           .arg(number),
                       {{"restoreVersion", tr("Go back to version %1").arg(number - 1),
                         [this, goBack] { QTimer::singleShot(0, this, goBack); }}});
}

} // namespace tacit::ui
