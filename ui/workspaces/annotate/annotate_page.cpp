#include "ui/workspaces/annotate/annotate_page.h"

#include "base/text_file.h"
#include "exchange/import.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/annotate/agreement_panel.h"
#include "ui/workspaces/annotate/labelling_page.h"
#include "ui/workspaces/annotate/team_card.h"

#include "ui/workspaces/annotate/codebook_editor.h"
#include "ui/workspaces/annotate/limit_dialog.h"
#include "ui/workspaces/annotate/trust_panel.h"
#include <QButtonGroup>
#include <QCheckBox>
#include <QFileDialog>

namespace tacit::ui {

AnnotatePage::AnnotatePage(GameList& gameList, Renderer& renderer, Preferences& preferences, QWidget* parent)
    : QStackedWidget(parent), m_gameList(gameList), m_preferences(preferences),
      m_banner(new Banner("annotateBanner")), m_job(m_banner), m_scope(makeElidedLabel("muted")),
      m_name(makeLineEdit("annotator", tr("Your name, which your labels are kept under"))),
      m_limits(makeButton("limits", {}, "sliders")), m_isSample(new QCheckBox(tr("Only a random sample of"))),
      m_sampleSize(makeSpinBox("ownSampleSize", 1, 999'999, 100)), m_agreement(new AgreementPanel),
      m_trust(new TrustPanel), m_session(new LabellingPage(renderer, preferences))
{
    addWidget(makeOverview());
    addWidget(m_session);
    connect(m_session, &LabellingPage::leaveWanted, this, &AnnotatePage::showOverview);
    connect(m_session, &LabellingPage::returnWanted, this, &AnnotatePage::returnPacket);
    connect(m_agreement, &AgreementPanel::openWanted, this, &AnnotatePage::openWanted);
    connect(m_agreement, &AgreementPanel::tableWanted, this,
            [this](const QString& table) { m_agreement->measure(m_gameList.selection(), table); });
    connect(&gameList, &GameList::shownChanged, this, &AnnotatePage::measure);
}

QWidget* AnnotatePage::makeOverview()
{
    QPushButton* choose = makeButton("chooseGames", tr("Choose games"), "collection");
    connect(choose, &QPushButton::clicked, this, &AnnotatePage::libraryWanted);
    QPushButton* codebook = makeButton("editCodebook", tr("Codebook…"), "pencil-square");
    connect(codebook, &QPushButton::clicked, this, &AnnotatePage::editCodebook);
    connect(m_limits, &QPushButton::clicked, this, &AnnotatePage::chooseLimits);
    setFilter({});
    QHBoxLayout* header =
        rowOf({makeLabel(tr("Annotate"), "display"), m_scope, choose, m_limits, codebook}, 10);

    header->setStretch(1, 1);
    auto* left = new QWidget;
    left->setFixedWidth(380);
    QVBoxLayout* cards = columnIn(left, 0, 14);
    cards->addWidget(makeStartCard());
    cards->addWidget(makeTeamCard());
    cards->addStretch();
    auto* page = new QWidget;
    QVBoxLayout* column = pageColumnIn(page);
    column->addLayout(header);
    column->addWidget(m_banner);
    column->addLayout(rowOf({left, makeFigures()}, 14), 1);
    return page;
}

QWidget* AnnotatePage::makeFigures()
{
    auto* figures = new QWidget;
    auto* tabs = new QButtonGroup(figures);
    QPushButton* agreement = makeButton("tabAgreement", tr("Agreement"));
    QPushButton* trust = makeButton("tabTrust", tr("Trusting the machine"));
    for (QPushButton* tab : {agreement, trust}) {
        tab->setCheckable(true);
        tabs->addButton(tab);
    }
    agreement->setChecked(true);
    m_trust->hide();
    QVBoxLayout* column = columnIn(figures, 0, 8);
    column->addLayout(rowOf({agreement, trust, nullptr}));
    column->addWidget(m_agreement, 1);
    column->addWidget(m_trust, 1);
    connect(trust, &QPushButton::toggled, this, [this](bool isChosen) {
        m_agreement->setHidden(isChosen);
        m_trust->setVisible(isChosen);
        measure();
    });
    return figures;
}

QWidget* AnnotatePage::makeStartCard()
{
    QFrame* card = makeFrame("card");
    QVBoxLayout* column = columnIn(card, 16, 8);
    m_name->setAccessibleName(tr("Your name"));
    m_name->setText(m_preferences.annotator());
    column->addWidget(makeLabel(tr("Label these games"), "heading"));
    column->addWidget(m_name);
    m_isSample->setObjectName("onlySample");
    m_isSample->setToolTip(tr("Blind labels of a random sample can correct a machine's flout rates. Everyone "
                              "who asks for this size gets the same sample, and a larger one adds to it."));
    m_sampleSize->setAccessibleName(tr("The size of the sample"));
    m_sampleSize->setEnabled(false);
    connect(m_isSample, &QCheckBox::toggled, m_sampleSize, &QWidget::setEnabled);
    column->addLayout(rowOf({m_isSample, m_sampleSize, nullptr}));
    const auto offer = [&](LabellingMode mode, QPushButton* button, const QString& about) {
        button->setFixedWidth(112);
        button->setAccessibleDescription(about);
        column->addLayout(rowOf({button, makeParagraph(about, "caption")}, 10));
        connect(button, &QPushButton::clicked, this, [this, mode] { start(mode); });
    };
    offer(LabellingMode::Blind, makePrimaryButton("labelBlind", tr("Label blind")),
          tr("You see only what the speaker could know. It goes on where you stopped."));
    offer(LabellingMode::Review, makeButton("review", tr("Review")),
          tr("Accept or fix machine labels. These are marked as not blind."));
    offer(LabellingMode::Adjudicate, makeButton("adjudicate", tr("Adjudicate")),
          tr("Rule on disagreements, with names hidden. The originals are kept."));
    connect(m_name, &QLineEdit::returnPressed, this, [this] { start(LabellingMode::Blind); });
    return card;
}

QWidget* AnnotatePage::makeTeamCard()
{
    auto* card = new TeamCard;
    connect(card, &TeamCard::openWanted, this, &AnnotatePage::openPacketAt);
    connect(card, &TeamCard::sampleWanted, this, [this](SampleRequest request, const QString& folder) {
        request.filter = m_filter;
        m_job.start(
            tr("Writing packets…"),
            [games = m_gameList.selection(), request, folder](const KeepGoing&) {
                return writePackets(games, request, folder);
            },
            [this, folder](const QStringList& paths) {
                m_banner->post(
                    Banner::Tone::Good,
                    tr("Saved %1 in %2. Send each annotator the one with their name.")
                        .arg(toQString(counted(paths.size(), "packet")), QDir::toNativeSeparators(folder)));
            });
    });
    connect(card, &TeamCard::mergeWanted, this, [this](const QStringList& paths) {
        m_job.start(
            tr("Merging…"),
            [paths, folder = m_gameList.folder()](const KeepGoing& keepGoing) {
                return importFiles(paths, folder, keepGoing);
            },
            [this](const ImportResult& result) {
                postOutcome(*m_banner, toQString(capitalised(result.headline())) + ".", result.errors,
                            result.warnings);
                showOverview();
            });
    });
    return card;
}

bool AnnotatePage::isBusy() const
{
    return m_job.isRunning() || m_agreement->isBusy() || m_trust->isBusy();
}

void AnnotatePage::showEvent(QShowEvent* /*event*/)
{
    if (currentWidget() == m_session) {
        m_session->setFocus();
    } else {
        showOverview();
    }
}

void AnnotatePage::showOverview()
{
    setCurrentIndex(0);
    m_gameList.refresh();
    measure();
}

void AnnotatePage::closeSession()
{
    m_job.stop();
    m_agreement->measure({});
    m_trust->measure({});
    showOverview();
}

void AnnotatePage::chooseLimits()
{
    m_job.start(
        tr("Reading the games…"),
        [games = m_gameList.selection()](const KeepGoing& keepGoing) {
            return FilterChoices::of(games, keepGoing);
        },
        [this](const FilterChoices& choices) {
            askForLimits(this, choices, m_filter,
                         [this](const UtteranceFilter& filter) { setFilter(filter); });
        });
}

void AnnotatePage::setFilter(const UtteranceFilter& filter)
{
    m_filter = filter;
    m_limits->setText(literally(toQString(shortened(capitalised(filter.text()), 44))));
    m_limits->setToolTip(
        plainToolTip(tr("Queues and packets have %1. Press to change that.").arg(toQString(filter.text()))));
}

void AnnotatePage::editCodebook()
{
    m_banner->attempt([this] {
        auto* editor = new CodebookEditor(this);
        connect(editor, &QDialog::accepted, this, [this] {
            m_banner->post(
                Banner::Tone::Good,
                tr("The codebook is saved. Labelling, new packets and the judge use it from now on."));
        });
        editor->open();
    });
}

void AnnotatePage::measure()
{
    m_scope->setText(m_gameList.description());
    if (m_agreement->isVisible()) {
        m_agreement->measure(m_gameList.selection());
    } else if (m_trust->isVisible()) {
        m_trust->measure(m_gameList.selection());
    }
}

void AnnotatePage::start(LabellingMode mode)
{
    m_preferences.setAnnotator(m_name->text().trimmed());
    const QueueLimits limits{m_filter, m_isSample->isChecked() && mode == LabellingMode::Blind
                                           ? std::optional(m_sampleSize->value())
                                           : std::nullopt};
    m_job.start(
        tr("Finding what is left to do…"),
        [games = m_gameList.selection(), root = m_gameList.folder(), mode, limits,
         name = m_name->text().toStdString()](const KeepGoing& keepGoing) {
            // Label files may have come since the folder was listed.
            GameFolder current{games.games};
            if (!current.games.empty()) {
                findGameFiles(root, current);
            }
            return queueFor(std::move(current), mode, name, keepGoing, limits);
        },
        [this](LabellingQueue queue) {
            m_packet.reset();
            sitDown(std::move(queue));
        });
}

void AnnotatePage::openPacketAt(const QString& path)
{
    setCurrentIndex(0);
    m_job.start(
        tr("Opening the packet…"),
        [path](const KeepGoing&) {
            Packet packet = Packet::read(path);
            LabellingQueue queue = openPacket(packet);
            return std::pair(std::move(packet), std::move(queue));
        },
        [this, path](auto opened) {
            m_packetPath = path;
            m_packet = std::move(opened.first);
            sitDown(std::move(opened.second));
        });
}

void AnnotatePage::sitDown(LabellingQueue queue)
{
    if (queue.items.empty()) {
        m_banner->post(Banner::Tone::Info, queue.mode == LabellingMode::Adjudicate
                                               ? tr("No two annotators disagree about these games.")
                                               : tr("There are no utterances to label here. Choose games in "
                                                    "the Library, or loosen the limits above."));
        return;
    }
    const std::vector<std::string> errors = queue.folder.errors;
    try {
        m_session->setSession(std::make_unique<AnnotationSession>(std::move(queue)), m_packet.has_value());
    } catch (const InputError& error) {
        m_banner->post(Banner::Tone::Error, error.what());
        return;
    }
    if (!errors.empty()) {
        postOutcome(m_session->banner(), {}, errors, {});
    }
    setCurrentWidget(m_session);
    m_session->setFocus();
}

void AnnotatePage::returnPacket()
{
    const QString suggested =
        QString(m_packetPath).remove(packetSuffix).remove("-labelled") + "-labelled" + packetSuffix;
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save the packet with your labels"), suggested);
    if (path.isEmpty()) {
        return;
    }
    try {
        withWorkDone(*m_packet).save(path);
        m_session->banner().post(Banner::Tone::Good,
                                 tr("Saved. Send back %1.").arg(QDir::toNativeSeparators(path)));
    } catch (const std::runtime_error& error) {
        m_session->banner().post(Banner::Tone::Error, error.what());
    }
}

} // namespace tacit::ui
