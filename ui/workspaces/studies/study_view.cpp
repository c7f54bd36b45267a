#include "ui/workspaces/studies/study_view.h"

#include "base/loose_json.h"
#include "base/text_file.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/studies/dashboard.h"
#include "ui/workspaces/studies/study_forms.h"

#include <QtWidgets>

namespace tacit::ui {

StudyView::StudyView(const Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_title(makeElidedLabel("title")), m_version(makeLabel({}, "muted")),
      m_problems(new Banner("studyProblems")), m_pages(new QStackedWidget),
      m_dashboard(new Dashboard(preferences)), m_form(makeScrollArea(new QWidget)),
      m_cell(makeComboBox("previewCell")), m_schedule(makeReadOnlyText("schedule", tr("The schedule")))
{
    m_version->setObjectName("studyVersion");
    m_pages->addWidget(m_dashboard);
    m_pages->addWidget(m_form);
    m_pages->addWidget(makePreview());
    QHBoxLayout* header = rowOf({m_title, m_version});
    header->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this, 0, 10);
    column->addLayout(header);
    column->addLayout(makeTabs());
    column->addWidget(m_problems);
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
                                     {"Texts", tr("Texts")},
                                     {"Games", tr("Games")},
                                     {"Conditions", tr("Conditions")},
                                     {"Questions", tr("Questions")},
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
    connect(
        m_fields.get(), &JsonFields::reshaped, this,
        [this] {
            const int scrolled = m_form->verticalScrollBar()->value();
            showTab();
            QTimer::singleShot(0, this,
                               [this, scrolled] { m_form->verticalScrollBar()->setValue(scrolled); });
        },
        Qt::QueuedConnection);
    m_tabs.button(static_cast<int>(Tab::Dashboard))->click();
}

void StudyView::showEvent(QShowEvent* /*event*/)
{
    if (m_fields) {
        check();
        showTab();
    }
}

void StudyView::showTab()
{
    const auto tab = static_cast<Tab>(m_tabs.checkedId());
    if (tab == Tab::Dashboard || tab == Tab::Preview) {
        m_pages->setCurrentIndex(tab == Tab::Dashboard ? 0 : 2);
        return;
    }
    const std::map<Tab, std::function<QWidget*()>> forms{
        {Tab::Texts, [this] { return makeTextsForm(*m_fields, m_profiles); }},
        {Tab::Games, [this] { return makeBlocksForm(*m_fields, m_profiles); }},
        {Tab::Conditions, [this] { return makeConditionsForm(*m_fields, m_profiles); }},
        {Tab::Questions, [this] { return makeQuestionsForm(*m_fields); }}};
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 0, 0);
    column->addWidget(forms.at(tab)());
    column->addStretch(1);
    m_form->setWidget(content);
    m_pages->setCurrentWidget(m_form);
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
    std::vector<std::string> problems;
    try {
        m_profiles = Profiles::load();
    } catch (const InputError& error) {
        problems.emplace_back(error.what());
    }
    m_cell->clear();
    m_checked = CheckedStudy::check(m_fields->document(), studyFileName, problems);
    m_problems->dismiss();
    if (!m_checked) {
        m_problems->post(Banner::Tone::Warning,
                         tr("Nobody can take part until this is mended:") + "\n" + digestOf(problems));
        m_problems->setDetails(problems);
    } else {
        m_checked = m_folder.recognised(std::move(*m_checked));
        std::ranges::for_each(m_checked->schedules, [this](const Schedule& schedule) {
            m_cell->addItem(toQString(schedule.cell));
        });
    }
    saveEdits();
    m_dashboard->setStudy(m_folder, m_checked);
    m_title->setText(toQString(textOf(m_fields->document(), "title")));
    showVersion();
}

void StudyView::showVersion()
{
    const std::vector<std::string> frozen = m_dashboard->roster().versions();
    const auto number = m_checked ? std::ranges::find(frozen, m_checked->version) - frozen.begin() + 1
                                  : std::ssize(frozen) + 1;
    if (frozen.empty()) {
        m_version->setText(tr("The first real participant freezes it"));
    } else {
        m_version->setText((number <= std::ssize(frozen)
                                ? tr("Version %1 is frozen. An edit makes a new version")
                                : tr("Edited: the next participant begins version %1, with empty cells"))
                               .arg(number));
    }
}

} // namespace tacit::ui
