#include "ui/stage/dialogue_panel.h"

#include "match/session.h"
#include "ui/kit/widgets.h"
#include "ui/stage/call_inspector.h"
#include "ui/stage/composer.h"
#include "ui/stage/dialogue_delegate.h"

#include "base/text_file.h"
#include <QScopedValueRollback>
#include <QScrollBar>

namespace tacit::ui {

DialoguePanel::DialoguePanel(Preferences& preferences, const Phrases& phrases, QWidget* parent)
    : QFrame(parent), m_list(new QListView),
      m_reasoning(makeToolButton("reasoning", "lightbulb", tr("Show the models' private reasoning"))),
      m_composer(new Composer(preferences, phrases))
{
    setProperty("role", "card");
    setFocusProxy(m_composer);
    m_list->setObjectName("dialogue");
    m_list->setAccessibleName(phrases("dialogue.title"));
    m_list->setModel(&m_model);
    m_delegate = new DialogueDelegate(m_model, m_list);
    m_list->setItemDelegate(m_delegate);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and with it every row's height.
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_reasoning->setText(tr("Reasoning"));
    m_reasoning->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_reasoning->setCheckable(true);

    m_inspect = makeToolButton("inspect", "code-slash", tr("The exact prompt and reply behind this line"));
    m_inspect->setText(tr("Prompt"));
    m_inspect->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_inspect, &QToolButton::clicked, this,
            [this] { inspectCalls(this, m_spectator->history().callsFor(m_session->position() - 1)); });

    QHBoxLayout* header =
        rowOf({makeLabel(phrases("dialogue.title"), "heading"), nullptr, m_inspect, m_reasoning}, 2);
    header->setContentsMargins(8, 0, 6, 0);
    header->addStrut(30);
    m_composer->layout()->setContentsMargins(6, 6, 10, 2);
    QVBoxLayout* column = columnIn(this, 0, 2);
    column->setContentsMargins(6, 8, 2, 8);
    column->addLayout(header);
    column->addWidget(m_list, 1);
    m_newest = makePrimaryButton("newestLine", {}, "arrow-down");
    m_newest->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_newest->hide();
    columnIn(m_list, 6, 0)->addWidget(m_newest, 0, Qt::AlignBottom);
    connect(m_newest, &QPushButton::clicked, this, &DialoguePanel::showNewest);

    column->addWidget(m_composer);

    QScrollBar* bar = m_list->verticalScrollBar();
    bar->setEnabled(false);
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_sticksToEnd = bar->sliderPosition() >= bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int maximum) {
        bar->setSingleStep(20);
        bar->setEnabled(maximum > 0);
        if (m_sticksToEnd) {
            bar->setValue(maximum);
        }
        offerNewest();
    });
    connect(bar, &QScrollBar::valueChanged, this, &DialoguePanel::offerNewest);
    connect(m_reasoning, &QToolButton::toggled, m_delegate, &DialogueDelegate::setShowsReasoning);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_selecting && !selected.isEmpty()) {
                    const int row = selected.first().top();
                    m_sticksToEnd = row == m_model.rowCount() - 1;
                    if (m_spectator != nullptr) {
                        m_spectator->seek(m_model.stepOf(row) + 1);
                    }
                }
                emit selectionChanged();
            });

    connect(m_composer, &Composer::coachedChanged, this, &DialoguePanel::selectionChanged);
    // Tokens can come faster than they are worth laying out. The pause between layouts grows with the time
    // that the last one took.
    constexpr int shortestPauseMs = 40;
    m_streamTimer.setSingleShot(true);
    m_streamTimer.setInterval(shortestPauseMs);
    connect(&m_streamTimer, &QTimer::timeout, this, [this] {
        QElapsedTimer clock;
        clock.start();
        showPending();
        m_streamTimer.setInterval(shortestPauseMs + 10 * static_cast<int>(clock.elapsed()));
    });
}

void DialoguePanel::setSession(Session* session)
{
    m_session = session;
    m_spectator = qobject_cast<SpectatorSession*>(session);
    m_streamTimer.stop();
    m_sticksToEnd = true;
    m_newest->hide();
    m_shownPosition.reset();
    m_list->selectionModel()->reset();
    m_model.setSession(session);
    m_composer->setSession(qobject_cast<SeatSession*>(session));
    m_reasoning->setVisible(m_spectator != nullptr &&
                            std::ranges::any_of(m_spectator->history().header().seats, [](const auto& seat) {
                                return isCalled(seat.second.kind) || seat.second.kind == PlayerKind::Script;
                            }));
    m_inspect->setHidden(m_reasoning->isHidden());
    if (session == nullptr) {
        return;
    }
    connect(session, &Session::changed, this, &DialoguePanel::refresh);
    connect(session, &Session::stepAdded, this, [this] {
        const QScopedValueRollback selecting(m_selecting, true);
        // A person who is playing must see each new line, whatever they had selected.
        m_sticksToEnd = m_sticksToEnd || m_spectator == nullptr;
        m_list->clearSelection();
        m_model.refresh();
        if (m_spectator == nullptr) {
            m_list->scrollToBottom();
        }
        offerNewest();
    });
    connect(session, &Session::pendingLineChanged, this, [this] {
        if (!m_streamTimer.isActive()) {
            m_streamTimer.start();
        }
    });
    connect(session, &Session::lineChanged, &m_model, &DialogueModel::refreshStep);
    connect(session, &Session::linesChanged, this, [this] {
        m_shownPosition.reset();
        m_model.reload();
    });
    refresh();
}

void DialoguePanel::addFooter(QWidget* footer)
{
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_composer), footer);
}

const DialogueLine* DialoguePanel::selectedLine() const
{
    const QModelIndexList selected = m_list->selectionModel()->selectedIndexes();
    return selected.isEmpty() ? nullptr : &m_model.lineAt(selected.first().row());
}

std::optional<ReadingView> DialoguePanel::readings() const
{
    const DialogueLine* line = selectedLine();
    if (m_composer->coached() || line == nullptr || line->kind != DialogueLine::Kind::Speech) {
        return m_composer->coached();
    }
    const int row = m_list->selectionModel()->selectedIndexes().first().row();
    return m_session->readingsOf(m_model.stepOf(row));
}

void DialoguePanel::refresh()
{
    if (m_spectator == nullptr) {
        m_composer->showView(m_session->view());
    } else {
        m_inspect->setEnabled(m_session->position() > 0 &&
                              m_spectator->history().hasCallsFor(m_session->position() - 1));
    }
    showPending();
    if (std::exchange(m_shownPosition, m_session->position()) != m_session->position()) {
        followPosition();
    }
    m_list->viewport()->update();
}

void DialoguePanel::followPosition()
{
    if (m_spectator == nullptr) {
        return;
    }
    const QScopedValueRollback selecting(m_selecting, true);
    const QModelIndex index = m_model.index(static_cast<int>(m_session->position()) - 1);
    m_sticksToEnd = m_spectator->isAtEnd();
    if (m_spectator->isLive() && m_spectator->isAtEnd() && m_spectator->isPlaying()) {
        m_list->clearSelection();
        m_list->scrollToBottom();
    } else if (index.isValid()) {
        m_list->setCurrentIndex(index);
        m_list->scrollTo(index, m_list->viewport()->rect().contains(m_list->visualRect(index))
                                    ? QListView::EnsureVisible
                                    : QListView::PositionAtCenter);
    } else {
        m_list->clearSelection();
        m_list->scrollToTop();
    }
}

void DialoguePanel::showPending()
{
    const QScopedValueRollback selecting(m_selecting, true);
    m_model.setPending(m_session->pendingLine());
}

void DialoguePanel::offerNewest()
{
    int row = m_model.rowCount() - 1;
    while (row >= 0 &&
           (m_model.lineAt(row).text.empty() || m_model.lineAt(row).kind == DialogueLine::Kind::Heading)) {
        --row;
    }
    const QScrollBar* bar = m_list->verticalScrollBar();
    const bool isLive = m_spectator == nullptr || m_spectator->isLive();
    m_newest->setVisible(isLive && row >= 0 && bar->value() < bar->maximum() - 8 && !m_sticksToEnd);
    if (!m_newest->isHidden()) {
        const DialogueLine& line = m_model.lineAt(row);
        const std::string who = line.kind == DialogueLine::Kind::Speech ? line.who + ": " : "";
        m_newest->setText(literally(m_newest->fontMetrics().elidedText(
            toQString(who + shortened(line.text, 200)).simplified(), Qt::ElideRight, m_list->width() - 80)));
    }
}

void DialoguePanel::showNewest()
{
    m_list->clearSelection();
    if (m_spectator != nullptr) {
        m_spectator->seek(m_spectator->stepCount());
    }
    m_sticksToEnd = true;
    m_list->scrollToBottom();
    m_newest->hide();
    setFocus();
}

} // namespace tacit::ui
