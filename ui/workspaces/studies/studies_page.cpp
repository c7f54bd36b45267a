#include "ui/workspaces/studies/studies_page.h"

#include "base/loose_json.h"
#include "base/text_file.h"
#include "match/spectator_session.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/preferences.h"
#include "ui/kit/side_list.h"
#include "ui/kit/widgets.h"
#include "ui/stage/stage_panels.h"
#include "ui/workspaces/studies/dashboard.h"
#include "ui/workspaces/studies/participant/participant_window.h"
#include "ui/workspaces/studies/study_view.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

QString titleOfStudy(const QString& path)
{
    try {
        return toQString(textOf(readStudyJson(path), "title"));
    } catch (const InputError&) {
        // The study is listed under its folder's name, and the error is shown when the user chooses it.
        return QFileInfo(path).dir().dirName();
    }
}

} // namespace

StudiesPage::StudiesPage(Renderer& renderer, Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_renderer(renderer), m_preferences(preferences), m_list(new QListWidget),
      m_banner(new Banner("studiesBanner")), m_welcome(makeWelcome()), m_view(new StudyView(preferences))
{
    QPushButton* open = makeButton("openStudy", tr("Open a file…"), "folder2-open");
    m_list->setObjectName("studies");
    m_view->hide();
    auto* right = new QVBoxLayout;
    right->setSpacing(10);
    right->addWidget(m_banner);
    right->addWidget(m_welcome, 1);
    right->addWidget(m_view, 1);
    QHBoxLayout* row = rowOf({makeSideList(tr("Studies"), m_list, {open})}, 14);
    row->itemAt(0)->widget()->setFixedWidth(210);
    row->setContentsMargins(20, 20, 20, 16);
    row->addLayout(right, 1);
    setLayout(row);
    onChosen(*m_list, [this](int index) {
        if (const QString path = m_list->item(index)->data(Qt::UserRole).toString(); !path.isEmpty()) {
            QTimer::singleShot(0, this, [this, path] { openFile(path); });
        }
    });
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a study"), {}, "*.json");
            !path.isEmpty()) {
            openFile(path);
        }
    });
    Dashboard* dashboard = &m_view->dashboard();
    connect(m_view, &StudyView::saved, this, &StudiesPage::listStudies);
    connect(dashboard, &Dashboard::sessionWanted, this,
            [this](ParticipantSession* session, const QString& passphrase) {
                seat(std::unique_ptr<ParticipantSession>(session), passphrase);
            });
    connect(dashboard, &Dashboard::lookWanted, this, &StudiesPage::look);
    connect(dashboard, &Dashboard::gamesDeleted, this, &StudiesPage::gamesDeleted);
    connect(dashboard, &Dashboard::resultsWanted, this,
            [this] { emit resultsWanted(m_view->folder().path()); });
    connect(dashboard, &Dashboard::standInWanted, this,
            [this](const RunPlan& runPlan, const QString& folder) {
                emit standInWanted(runPlan, folder, m_view->folder().path());
            });
}

StudiesPage::~StudiesPage() = default;

bool StudiesPage::isBusy() const
{
    return m_view->isBusy();
}

bool StudiesPage::mayClose()
{
    return m_view->mayDiscard() && m_view->dashboard().mayClose();
}

QWidget* StudiesPage::makeWelcome()
{
    QVBoxLayout* card = columnIn(makeFrame("card"), 24, 8);
    card->addStretch();
    for (QLabel* label : {makeLabel(tr("Run a study with people"), "title"),
                          makeLabel(tr("Choose one on the left to get a copy of your own.\nChange its texts, "
                                       "games and questions, rehearse it, and start your first participant."),
                                    "muted")}) {
        label->setAlignment(Qt::AlignCenter);
        card->addWidget(label);
    }
    card->addStretch();
    return card->parentWidget();
}

QString StudiesPage::studiesFolder() const
{
    return m_preferences.gamesFolder() + "/studies";
}

void StudiesPage::listStudies()
{
    m_list->clear();
    const QFileInfoList own =
        QDir(studiesFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    if (!own.isEmpty()) {
        addSideHeading(*m_list, tr("Yours"));
    }
    for (const QFileInfo& folder : own) {
        const QString file = StudyFolder(folder.absoluteFilePath()).studyFile();
        QListWidgetItem* item = addSideEntry(*m_list, titleOfStudy(file), file);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(folder.absoluteFilePath())));
        if (folder == QFileInfo(m_view->folder().path())) {
            m_list->setCurrentItem(item);
        }
    }
    addSideHeading(*m_list, tr("Start from a copy of"));
    std::ranges::for_each(shippedStudies(),
                          [this](const QString& path) { addSideEntry(*m_list, titleOfStudy(path), path); });
}

void StudiesPage::showEvent(QShowEvent* /*event*/)
{
    listStudies();
    if (const QString first = m_list->model()->index(1, 0).data(Qt::UserRole).toString();
        m_view->isHidden() && first.endsWith("/" + studyFileName)) {
        openFile(first);
    }
}

std::optional<QString> StudiesPage::openFile(const QString& path)
{
    try {
        QString folder = QFileInfo(path).absolutePath();
        if (QFileInfo(path).fileName() != studyFileName) {
            const Json json = readStudyJson(path);
            const QString stem = studiesFolder() + "/" + fileNameFrom(textOf(json, "title"));
            folder = stem;
            for (int number = 2; QFileInfo::exists(folder); ++number) {
                folder = QString("%1-%2").arg(stem).arg(number);
            }
            StudyFolder(folder).copyStudyFrom(path);
        }
        m_view->open(StudyFolder(folder));
    } catch (const std::runtime_error& error) {
        m_banner->post(Banner::Tone::Error, error.what());
        return error.what();
    }
    m_banner->dismiss();
    m_welcome->hide();
    m_view->show();
    listStudies();
    return std::nullopt;
}

void StudiesPage::seat(std::unique_ptr<ParticipantSession> session, const QString& passphrase)
{
    m_participant =
        std::make_unique<ParticipantWindow>(std::move(session), passphrase, m_renderer, m_preferences);
    connect(
        m_participant.get(), &ParticipantWindow::left, this,
        [this] {
            // The participant session must release its files before the dashboard reads them.
            m_participant.reset();
            window()->show();
            window()->activateWindow();
        },
        Qt::QueuedConnection);
    m_participant->begin();
    // The main window is hidden, so that the participant cannot switch to the study's design or other
    // people's data.
    window()->hide();
}

void StudiesPage::look(const std::shared_ptr<HistoryFeed>& game, const QString& title)
{
    QVBoxLayout* column = makeDialog(this, title, window()->size() - QSize(60, 80));
    auto* panels = new StagePanels(m_renderer, m_preferences);
    panels->setObjectName("lookedAt");
    // The session gets no match, so looking can neither pause the game nor keep it open.
    panels->setSession(new SpectatorSession(game, nullptr, panels));
    column->addWidget(panels);
    static_cast<QDialog*>(column->parentWidget())->open();
}

} // namespace tacit::ui
