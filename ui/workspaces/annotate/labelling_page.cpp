#include "ui/workspaces/annotate/labelling_page.h"

#include "base/text_file.h"
#include "ui/kit/banner.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/scene/scene_view.h"
#include "ui/stage/knowledge_panel.h"
#include "ui/style/theme.h"
#include "ui/workspaces/annotate/codebook_panel.h"
#include "ui/workspaces/annotate/label_panel.h"
#include "ui/workspaces/annotate/utterance_text.h"

#include "ui/stage/table_look.h"
#include <QProgressBar>

namespace tacit::ui {
namespace {

constexpr int labelCardWidth = 350;

} // namespace

LabellingPage::LabellingPage(Renderer& renderer, Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_title(makeElidedLabel("title")),
      m_count(makeLabel({}, "muted")), m_progress(new QProgressBar),
      m_undo(makeToolButton("undoLabel", "arrow-counterclockwise", tr("Undo (Ctrl+Z)"))),
      m_redo(makeToolButton("redoLabel", "arrow-clockwise", tr("Redo (Ctrl+Shift+Z)"))),
      m_return(makeButton("returnPacket", tr("Save to send back…"), "download")),
      m_banner(new Banner("labellingBanner")), m_knowledge(new KnowledgePanel(renderer)),
      m_boardCard(makeFrame("card")), m_board(new SceneView(renderer)),
      m_dialogue(makeReadOnlyText("dialogueSoFar", tr("The dialogue so far"))),
      m_heading(makeParagraph({}, "strong")), m_utterance(new UtteranceText), m_labels(new LabelPanel),
      m_others(makeParagraph({}, "advice")), m_reveal(makeButton("reveal", tr("What followed (V)"), "eye")),
      m_commit(makePrimaryButton("commit", {})), m_codebook(new CodebookPanel)
{
    setFocusPolicy(Qt::StrongFocus);
    m_codebook->setFixedWidth(250);
    QHBoxLayout* panels = rowOf({}, 10);
    panels->addLayout(makeScene(), 1);
    panels->addWidget(makeLabelCard());
    panels->addWidget(m_codebook);
    QVBoxLayout* column = columnIn(this, 12, 10);
    column->addLayout(makeHeader());
    column->addWidget(m_banner);
    column->addLayout(panels, 1);

    connect(m_labels, &LabelPanel::changed, this, [this](const Dimension& dimension, const Label& label) {
        act([&] { m_session->set(dimension, label); });
    });
    connect(m_labels, &LabelPanel::selected, this, [this] {
        m_codebook->scrollTo(m_labels->dimension());
        refresh();
    });
    connect(m_labels, &LabelPanel::wordsWanted, this, &LabellingPage::chooseWords);
    connect(m_utterance, &UtteranceText::chosen, m_labels, &LabelPanel::setWords);
    connect(m_utterance, &UtteranceText::choosingEnded, this, [this] {
        setFocus();
        refresh();
    });
}

QLayout* LabellingPage::makeHeader()
{
    QPushButton* leave = makeButton("leaveLabelling", tr("Annotate"), "arrow-left");
    QToolButton* back =
        makeToolButton("previousUtterance", "chevron-left", tr("The utterance before (Left)"));
    QToolButton* forward = makeToolButton("nextUtterance", "chevron-right", tr("The next utterance (Right)"));
    m_count->setObjectName("labellingProgress");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(120);
    m_progress->setAccessibleName(tr("Utterances done"));
    connect(leave, &QPushButton::clicked, this, &LabellingPage::leaveWanted);
    connect(m_return, &QPushButton::clicked, m_labels, &LabelPanel::flushNote);
    connect(m_return, &QPushButton::clicked, this, &LabellingPage::returnWanted);
    connect(back, &QToolButton::clicked, this, [this] { step(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { step(1); });
    connect(m_undo, &QToolButton::clicked, this, [this] {
        m_labels->flushNote();
        act([this] { m_session->undo(); });
    });
    connect(m_redo, &QToolButton::clicked, this, [this] {
        m_labels->flushNote();
        act([this] { m_session->redo(); });
    });
    QHBoxLayout* header =
        rowOf({leave, m_title, m_count, m_progress, back, forward, m_undo, m_redo, m_return}, 10);
    header->setStretchFactor(m_title, 1);
    return header;
}

QLayout* LabellingPage::makeScene()
{
    m_board->setObjectName("boardBefore");
    m_board->setAccessibleName(tr("The board before the utterance"));
    QLabel* title = makeLabel(tr("The board before"), "heading");
    title->setFixedHeight(30);
    QVBoxLayout* inside = columnIn(m_boardCard, 0, 8);
    inside->setContentsMargins(12, 8, 12, 10);
    inside->addWidget(title);
    inside->addWidget(m_board, 1);
    for (SceneView* view : {m_board, m_knowledge->goalView()}) {
        // The arrow keys belong to the page, unless a view is reached with Tab.
        view->setFocusPolicy(Qt::TabFocus);
    }
    linkPoses(m_board, m_knowledge->goalView());
    m_dialogue->setFocusPolicy(Qt::TabFocus);
    m_dialogue->setPlaceholderText(tr("Nothing has been said yet."));
    m_utterance->setFixedHeight(104);
    QFrame* talk = makeFrame("card");
    QVBoxLayout* words = columnIn(talk, 12, 6);
    words->addWidget(m_dialogue, 1);
    words->addWidget(m_heading);
    words->addWidget(m_utterance);
    words->addStretch();
    QHBoxLayout* pictures = rowOf({}, 10);
    pictures->addWidget(m_knowledge, 1);
    pictures->addWidget(m_boardCard, 1);
    m_pictures = new QWidget;
    m_pictures->setLayout(pictures);
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(m_pictures, 1);
    column->addWidget(talk, 1);
    return column;
}

QWidget* LabellingPage::makeLabelCard()
{
    auto* content = new QWidget;
    m_others->setObjectName("otherLabels");
    QVBoxLayout* inside = columnIn(content, 0, 10);
    inside->addWidget(m_labels);

    inside->addWidget(makeParagraph(
        tr("1 to 4 flout a maxim, and higher numbers go to your own dimensions. Letters choose kinds and "
           "choices. Up and Down move; K keeps and U marks unsure. Every change is saved at once."),
        "caption"));
    inside->addStretch();
    QFrame* card = makeFrame("card");
    card->setFixedWidth(labelCardWidth);
    QVBoxLayout* column = columnIn(card, 12, 8);
    column->addWidget(makeScrollArea(content), 1);
    // The others' labels scroll apart, so that they stay in sight whichever dimension is open.
    m_othersArea = makeScrollArea(m_others);

    column->addWidget(m_othersArea);
    column->addWidget(m_reveal);
    column->addWidget(m_commit);
    m_reveal->setToolTip(
        tr("Once the utterance is labelled. A label that you change afterwards no longer counts as blind."));
    connect(m_commit, &QPushButton::clicked, this, &LabellingPage::commit);
    connect(m_reveal, &QPushButton::clicked, this, [this] {
        m_labels->flushNote();
        act([this] { m_session->reveal(); });
    });
    return card;
}

void LabellingPage::setSession(std::unique_ptr<AnnotationSession> session, bool ofPacket)
{
    m_session = std::move(session);
    m_shownPosition.reset();
    const LabellingQueue& queue = m_session->queue();
    const std::array titles{tr("Labelling blind as %1"), tr("Reviewing as %1, not blind"),
                            tr("Adjudicating as %1")};
    m_title->setText(titles.at(static_cast<std::size_t>(queue.mode)).arg(toQString(queue.source.annotator)));
    m_return->setVisible(ofPacket);
    m_reveal->setVisible(!ofPacket);
    m_showsGuideOfGames.reset();
    act([] {});
}

void LabellingPage::act(const std::function<void()>& action)
{
    m_banner->dismiss();
    try {
        action();
    } catch (const StorageError& error) {
        m_banner->post(Banner::Tone::Error, tr("That change was not saved. %1").arg(error.what()));
    } catch (const InputError& error) {
        m_banner->post(Banner::Tone::Error, error.what());
    }
    refresh();
    if (m_banner->isHidden() && m_session->doneCount() == m_session->queue().items.size()) {
        m_banner->post(Banner::Tone::Good,
                       m_return->isHidden()
                           ? tr("Everything is labelled, and saved.")
                           : tr("Everything is labelled. Save the packet, and send that file back."));
    }
}

void LabellingPage::step(int by)
{
    m_labels->flushNote();
    if (const std::size_t wanted = m_session->position() + by; wanted < m_session->queue().items.size()) {
        act([&] { m_session->goTo(wanted); });
    }
}

void LabellingPage::commit()
{
    m_labels->flushNote();
    act([this] {
        if (const auto obstacle = m_session->commit()) {
            m_banner->post(Banner::Tone::Warning, toQString(*obstacle));
            const AnnotationView view = m_session->view();
            const Dimension open = view.firstInDoubt(m_session->queue().codebook.dimensions());
            if (view.isOpen(open)) {
                m_labels->select(open);
            }
        }
    });
}

void LabellingPage::chooseWords()
{
    if (const auto span = m_utterance->selectedSpan()) {
        m_utterance->moveCursor(QTextCursor::Start);
        m_labels->setWords(span);
    } else {
        m_utterance->startChoosing();
        m_heading->setText(tr("Select words with Shift and the arrow keys, then press Enter."));
    }
}

void LabellingPage::refresh()
{
    const AnnotationView view = m_session->view();
    const LabellingQueue& queue = m_session->queue();
    if (const bool hasBoard = view.seen.hasBoard();
        std::exchange(m_showsGuideOfGames, hasBoard) != hasBoard) {
        m_labels->setEntries(queue.codebook.entriesFor(hasBoard));
        m_codebook->setCodebook(queue.codebook, hasBoard);
    }
    m_labels->showView(view);
    if (std::exchange(m_shownPosition, m_session->position()) != m_session->position()) {
        showScene(view);
        m_labels->select(view.firstInDoubt(queue.codebook.dimensions()));
    }
    m_heading->setText(toQString(view.heading) +
                       (view.move.empty() ? ":" : tr(", with the move to %1:").arg(toQString(view.move))));
    const auto maxim = m_labels->dimension().maxim();
    m_utterance->showText(view.text, m_labels->label().words,
                          maxim ? maximColor(*maxim) : themeColor("accent"));
    m_count->setText(tr("Utterance %L1 of %L2 · %L3 done")
                         .arg(m_session->position() + 1)
                         .arg(queue.items.size())
                         .arg(m_session->doneCount()));
    m_progress->setRange(0, static_cast<int>(queue.items.size()));
    m_progress->setValue(static_cast<int>(m_session->doneCount()));
    m_undo->setEnabled(m_session->canUndo());
    m_redo->setEnabled(m_session->canRedo());
    m_reveal->setEnabled(view.isDone && view.sequel.empty());
    const QString blind = view.own.empty() ? tr("All kept, next (Enter)") : tr("The rest kept, next (Enter)");
    const QString open = queue.mode == LabellingMode::Blind ? blind : tr("Accept, next (Enter)");
    const Dimension first = view.firstInDoubt(queue.codebook.dimensions());
    m_commit->setText(
        view.isDone ? tr("Next (Enter)")
                    : (view.isOpen(first)
                           ? literally(tr("Label %1 first").arg(toQString(shortened(first.title(), 30))))
                           : open));
    showOthers(view);
}

void LabellingPage::showScene(const AnnotationView& view)
{
    const StageView& seen = view.seen;
    m_knowledge->setVisible(seen.goal || !seen.cards.empty());
    m_knowledge->showView(seen, m_preferences.letters(), KnowledgePanel::Reader::Onlooker);
    m_pictures->setVisible(seen.hasBoard());
    m_board->setBoard(seen.board);
    m_board->setPose(seen.isTable() ? Pose::fromSeat(*seen.viewer) : Pose::overview(seen.board.size()));
    m_board->setOverlay(seatOverlay(seen, m_preferences.letters()));
    m_dialogue->setPlainText(
        toQString(fmt::format("{}", fmt::join(view.dialogue, seen.hasBoard() ? "\n" : "\n\n"))));
    // With no board above it, a short dialogue would leave a gap before the utterance.
    const int width = std::max(300, m_dialogue->viewport()->width() - 20);
    const QRect needed = m_dialogue->fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap,
                                                                m_dialogue->toPlainText() + "\n");
    m_dialogue->setMaximumHeight(seen.hasBoard() ? QWIDGETSIZE_MAX : needed.height() * 11 / 10 + 16);
    m_dialogue->moveCursor(QTextCursor::End);
    m_utterance->moveCursor(QTextCursor::Start);
}

void LabellingPage::showOthers(const AnnotationView& view)
{
    QStringList lines;
    if (view.isStale) {
        lines << tr("A label under this ruling has changed. Look again, and press Enter to confirm it.");
    }
    for (const auto& [name, labels] : view.others) {
        if (const auto own = labels.find(m_labels->dimension()); own != labels.end()) {
            const std::string& note = own->second.evidence;
            lines << tr("%1 on %2: ").arg(toQString(name), toQString(own->first.title())) +
                         labelText(own->second) + toQString(note.empty() ? "" : ". " + shortened(note, 300));
        }
    }
    for (const std::string& line : view.sequel) {
        lines << toQString(shortened(line, 200));
    }
    if (!view.whyNotBlind.empty()) {
        lines << toQString(view.whyNotBlind) + " " + tr("A label that you give now is saved as not blind.");
    }
    m_others->setText(lines.join(u'\n'));
    m_others->ensurePolished();
    m_othersArea->setFixedHeight(std::clamp(m_others->heightForWidth(labelCardWidth - 24), 0, 120));
    m_othersArea->setVisible(!lines.isEmpty());
}

void LabellingPage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (qobject_cast<QLineEdit*>(focusWidget()) != nullptr) {
        // While the note has the focus, keys that it passes on must not act as labelling shortcuts.
        if (enter || key == Qt::Key_Escape) {
            setFocus();
        }
    } else if (event->matches(QKeySequence::Undo) || event->matches(QKeySequence::Redo)) {
        (event->matches(QKeySequence::Undo) ? m_undo : m_redo)->click();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        step(key == Qt::Key_Left ? -1 : 1);
    } else if (event->isAutoRepeat() ||
               event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        // A key that is held down must not label what nobody has read.
        event->ignore();
    } else if (enter || key == Qt::Key_Space) {
        commit();
    } else if (key == Qt::Key_V && m_reveal->isVisible()) {
        m_reveal->click();
    } else {
        event->setAccepted(m_labels->takeKey(key));
    }
}

void LabellingPage::hideEvent(QHideEvent* /*event*/)
{
    m_labels->flushNote();
}

} // namespace tacit::ui
