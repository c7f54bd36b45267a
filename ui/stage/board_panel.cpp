#include "ui/stage/board_panel.h"

#include "base/text_file.h"
#include "match/session.h"
#include "match/spectator_session.h"
#include "ui/kit/banner.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/stage/build_bar.h"
#include "ui/stage/interpretations_panel.h"
#include "ui/stage/readings_bar.h"
#include "ui/stage/table_look.h"
#include "ui/style/theme.h"

namespace tacit::ui {
namespace {

QString feedbackText(const Feedback& feedback, const Phrases& phrases)
{
    const std::string points = fmt::format("{:+}", feedback.points);
    if (feedback.outcome != Outcome::Incorrect) {
        return phrases(feedback.outcome == Outcome::Correct ? "speaker.feedback_correct"
                                                            : "speaker.feedback_nothing",
                       {{"points", points}});
    }
    QStringList differences;
    if (!feedback.wrong.empty()) {
        differences << phrases("speaker.feedback_wrong", {{"count", feedback.wrong.size()}});
    }
    if (!feedback.missing.empty()) {
        differences << phrases("speaker.feedback_missing", {{"count", feedback.missing.size()}});
    }
    return phrases("speaker.feedback_incorrect", {{"points", points}}) + "\n" + differences.join(", ") + ".";
}

/// Returns ghosts for the Builder's trial moves. From the Builder's seat, the oracle's moves get ghosts too.
std::vector<Ghost> helpGhosts(const StageView& view)
{
    std::vector<Ghost> ghosts;
    const auto add = [&](const Move& move, const QColor& tint, double opacity) {
        const Piece piece = pieceNamedBy(move, view.board);
        if (view.board.contains(piece.first()) && view.board.contains(piece.last())) {
            ghosts.push_back({piece,
                              move.kind == MoveKind::Remove && !tint.isValid() ? QColor(Qt::white) : tint,
                              opacity});
        }
    };
    for (const Tried& tried : view.tries) {
        add(tried.move, tried.refusal ? themeColor("faint") : QColor(), 0.42);
    }
    if (view.viewer == Seat::Builder) {
        std::ranges::for_each(view.oracle, [&](const Move& move) { add(move, {}, 0.22); });
    }
    return ghosts;
}

} // namespace

BoardPanel::BoardPanel(Renderer& renderer, Preferences& preferences, Phrases phrases, QWidget* parent)
    : QFrame(parent), m_phrases(std::move(phrases)), m_preferences(preferences),
      m_title(makeLabel({}, "heading")), m_scene(new SceneView(renderer)),
      m_tools(new BuildBar(m_scene, m_phrases)),
      m_interpretations(new InterpretationsPanel(renderer, m_scene, m_phrases)),
      m_feedback(new Banner("feedback")), m_readings(new ReadingsBar)
{
    setProperty("role", "card");
    m_feedback->setClosable(false);
    m_scene->setObjectName("board");
    m_scene->setAccessibleName(m_phrases("board.name"));
    m_scene->setAccessibleDescription(m_phrases("board.help"));
    QHBoxLayout* header = rowOf({m_title, nullptr}, 2);
    addViewButtons(header);
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->setContentsMargins(12, 8, 12, 10);
    column->addLayout(header);
    column->addWidget(m_scene, 1);
    column->addWidget(m_interpretations, 1);
    column->addWidget(m_tools);
    column->addWidget(m_feedback);
    // The readings bar lies over the scene, so that the board does not jump when the bar comes and goes.
    columnIn(m_scene, 0, 0)->addWidget(m_readings, 0, Qt::AlignTop);
    connect(m_readings, &ReadingsBar::changed, this, [this] { redraw(SceneView::Motion::Animated); });
    connect(m_tools, &BuildBar::changed, this, [this] { redraw(SceneView::Motion::Animated); });
    connect(m_interpretations, &InterpretationsPanel::picked, this, &BoardPanel::act);
    connect(m_tools, &BuildBar::used, this, [this] { m_seat->noteInput(); });
    connect(m_tools, &BuildBar::submitted, this, &BoardPanel::act);
    // A reply's words come faster than a bubble can be read.
    m_streamTimer.setSingleShot(true);
    m_streamTimer.setInterval(300);
    connect(&m_streamTimer, &QTimer::timeout, this, [this] {
        m_line = latestLine();
        m_scene->setOverlay(overlay());
    });
}

void BoardPanel::addViewButtons(QLayout* row)
{
    const auto addButton = [&](const QString& name, const QString& icon, const QString& description,
                               QChar key) {
        QToolButton* button = makeToolButton(
            name, icon, m_phrases("board.with_key", {{"action", description}, {"key", QString(key)}}));
        // Shortcuts yield to a field that is being typed in.
        button->setShortcut(QKeySequence(key));
        row->addWidget(button);
        return button;
    };
    char key = '1';
    for (const Seat seat : {Seat::D1, Seat::D2, Seat::D3, Seat::Builder}) {
        const QString name = toQString(capitalised(nameOf(seat)));
        m_seatButtons[seat] =
            addButton("view" + name, {},
                      m_phrases("board.look_from", {{"seat", m_phrases.named("seat.", nameOf(seat))}}),
                      QLatin1Char(key++));
        connect(m_seatButtons[seat], &QToolButton::clicked, this,
                [this, seat] { m_scene->setPose(Pose::fromSeat(seat), SceneView::Motion::Animated); });
    }
    QToolButton* above = addButton("viewAbove", {}, m_phrases("board.look_from_above"), u'5');
    m_seatButtons[Seat::Speaker] = above;
    connect(above, &QToolButton::clicked, this, [this] {
        m_scene->setPose({0, 88, 0.9F}, SceneView::Motion::Animated);
    });
    connect(addButton("viewReset", "aspect-ratio", m_phrases("board.reset"), u'0'), &QToolButton::clicked,
            this, [this] { m_scene->setPose(m_opening, SceneView::Motion::Animated); });
    m_cards = addButton("cards", "easel", m_phrases("board.cards"), u'6');
    m_cards->setCheckable(true);
    m_cards->setChecked(true);
    connect(m_cards, &QToolButton::toggled, this, [this] { m_scene->setOverlay(overlay()); });
    QToolButton* letters = addButton("letters", "type", m_phrases("board.letters"), u'C');
    letters->setCheckable(true);
    letters->setChecked(m_preferences.letters());
    connect(&m_preferences, &Preferences::changed, letters,
            [this, letters] { letters->setChecked(m_preferences.letters()); });
    connect(letters, &QToolButton::toggled, &m_preferences, &Preferences::setLetters);
}

void BoardPanel::setSession(Session* session, SceneView::Motion motion)
{
    m_session = session;
    m_seat = qobject_cast<SeatSession*>(session);
    m_view = session != nullptr ? session->view() : SeatView{};
    m_evidence.clear();
    m_line.reset();
    const bool isGrid = !m_view.stage.isTable();
    for (const auto& [seat, button] : m_seatButtons) {
        // Setting the text would clear the shortcut.
        const QKeySequence shortcut = button->shortcut();
        const QString name = seat == Seat::Builder && isGrid
                                 ? m_phrases("board.front")
                                 : toQString(m_phrases.named("seat.", nameOf(seat)));
        button->setText(seat == Seat::Speaker ? m_phrases("board.above") : name);
        button->setShortcut(shortcut);
        button->setVisible(!isDirector(seat) || std::ranges::count(m_view.stage.seats, seat) > 0);
    }
    if (const auto* spectator = qobject_cast<SpectatorSession*>(session)) {
        connect(spectator, &SpectatorSession::eyesChanged, this, [this, spectator] {
            m_opening = openingPose(spectator->view().stage);
            m_scene->setPose(m_opening, SceneView::Motion::Animated);
        });
    } else if (m_seat != nullptr) {
        connect(m_seat, &Session::turnEnded, this, [this] {
            m_view.stage = m_seat->view().stage;
            m_tools->endTurn();
        });
    }
    if (session != nullptr) {
        connect(session, &Session::pendingLineChanged, this, [this] {
            if (!m_streamTimer.isActive()) {
                m_streamTimer.start();
            }
        });
    }
    m_scene->setBoard(m_view.stage.board);
    m_tools->prepare(m_view.controls.building.value_or(BuildControls{}).rules);
    m_opening = poseFor(m_view.stage);
    m_scene->setPose(m_opening, motion);
}

Pose BoardPanel::poseFor(const StageView& stage) const
{
    return showsTable() ? openingPose(stage) : fixedPose(stage);
}

std::optional<DialogueLine> BoardPanel::latestLine() const
{
    if (!showsTable()) {
        return std::nullopt;
    }
    const bool isAtEnd = m_view.position == m_session->stepCount();
    if (auto pending = isAtEnd ? m_session->pendingLine() : std::nullopt) {
        return pending;
    }
    return m_view.position > 0 && m_view.position <= m_session->stepCount()
               ? std::optional(m_session->lineOf(m_view.position - 1))
               : std::nullopt;
}

void BoardPanel::showView(const SeatView& view)
{
    const StageView& stage = view.stage;
    const bool steppedOn = m_view.position + 1 == view.position;
    const bool sameTurn = m_view.stage.turn == stage.turn;
    if (stage.goal != m_view.stage.goal && stage.viewer == m_view.stage.viewer) {
        const bool wasLeft = m_scene->pose() == m_opening.clamped();
        m_opening = poseFor(stage);
        wasLeft ? m_scene->setPose(m_opening) : void();
    }
    m_view = view;
    m_line = latestLine();
    m_cards->setVisible(showsTable() && !stage.cards.empty());
    m_title->setText(stage.awaitsPick() ? m_phrases("pick.title") : stage.boardTitle);
    redraw(steppedOn && sameTurn ? SceneView::Motion::Animated : SceneView::Motion::None);
    m_scene->setVisible(!stage.awaitsPick());
    m_interpretations->setVisible(stage.awaitsPick());
    if (stage.awaitsPick()) {
        m_interpretations->showList(stage.choices, view.request && view.controls.mayPick,
                                    m_preferences.letters());
    }
    m_tools->setVisible(view.controls.building && !stage.feedback && !stage.awaitsPick());
    m_tools->setTurn(view.request ? view.controls : Controls{});
    showFeedback();
    if (steppedOn && view.refused) {
        m_scene->shake(*view.refused);
    }
}

void BoardPanel::showEvidence(const DialogueLine* line, std::optional<ReadingView> readings)
{
    // A reader may have changed the labels since the view was shown.
    m_line = latestLine();
    // Readings belong on the board that the words were said of.
    m_readings->setReadings(readings && readings->before == m_view.stage.board && !m_view.stage.feedback
                                ? std::move(readings)
                                : std::nullopt);
    m_evidence.clear();
    if (line != nullptr && line->labels && line->turn == m_view.stage.turn) {
        for (const Maxim maxim : allOf<Maxim>()) {
            for (const Cell cell : (*line->labels)[maxim].cells) {
                m_evidence.push_back({cell, CellMark::Shape::Ring, maximColor(maxim)});
            }
        }
    }
    m_scene->setOverlay(overlay());
}

void BoardPanel::showFeedback()
{
    if (!m_view.stage.feedback) {
        m_feedback->dismiss();
        return;
    }
    const bool waits = m_view.mayGoOn;
    const bool appears = m_feedback->isHidden();
    std::vector<Banner::Remedy> remedies;
    if (waits) {
        remedies.push_back({"nextTrial", m_phrases("game.next_turn", {{"turn", m_view.stage.turnName}}),
                            [this] { m_seat->goOn(); }});
    }
    m_feedback->post(m_view.stage.feedback->outcome == Outcome::Correct ? Banner::Tone::Good
                                                                        : Banner::Tone::Warning,
                     feedbackText(*m_view.stage.feedback, m_phrases), remedies);
    if (waits && appears) {
        m_feedback->focusRemedy();
    }
}

void BoardPanel::act(const Action& action)
{
    if (m_view.request) {
        m_seat->act(*m_view.request, action);
    }
}

Overlay BoardPanel::overlay() const
{
    // A bubble may lie over empty squares, which someone who builds needs to see.
    const bool wouldCover = m_view.controls.building && m_line && m_line->kind == DialogueLine::Kind::Speech;
    Overlay shown = showsTable()
                        ? tableOverlay(m_view, wouldCover ? std::nullopt : m_line, m_preferences.letters())
                        : seatOverlay(m_view.stage, m_preferences.letters(), m_phrases);
    shown.keptFree =
        m_readings->isHidden() ? QRectF() : QRectF(0, 0, QWIDGETSIZE_MAX, m_readings->sizeHint().height());
    for (SeatMarker& marker : shown.seats) {
        marker.text =
            marker.seat == m_view.seat ? m_phrases("seat.yours", {{"seat", marker.text}}) : marker.text;
        marker.active = marker.seat == m_view.activeSeat;
        marker.card = m_cards->isChecked() ? marker.card : std::nullopt;
    }
    std::ranges::copy(m_evidence, std::back_inserter(shown.marks));
    std::ranges::move(m_readings->marks(), std::back_inserter(shown.marks));
    if (m_view.stage.feedback) {
        for (const Piece& piece : m_view.stage.feedback->wrong) {
            shown.marks.push_back({piece.first(), CellMark::Shape::Cross, themeColor("bad")});
        }
    }
    if (!m_view.stage.isTable()) {
        return shown;
    }
    int number = 0;
    for (const Tried& tried : m_view.stage.tries) {
        shown.marks.push_back({tried.move.cell, CellMark::Shape::Text,
                               themeColor(tried.refusal ? "bad" : "text"),
                               m_phrases("board.try", {{"number", ++number}})});
    }
    return shown;
}

void BoardPanel::redraw(SceneView::Motion motion)
{
    m_scene->setBoard(m_tools->draftBoard() != nullptr ? *m_tools->draftBoard() : m_view.stage.board, motion);
    std::vector<Ghost> ghosts = m_tools->ghosts();
    std::ranges::move(helpGhosts(m_view.stage), std::back_inserter(ghosts));
    std::ranges::move(m_readings->ghosts(), std::back_inserter(ghosts));
    if (showsTable()) {
        std::ranges::move(refusedGhosts(m_view), std::back_inserter(ghosts));
    }
    if (m_view.stage.feedback) {
        for (const Piece& piece : m_view.stage.feedback->missing) {
            ghosts.push_back({piece, {}, m_view.stage.board.isFilled(piece.first()) ? 0.12 : 0.3});
        }
    }
    m_scene->setGhosts(std::move(ghosts));
    m_scene->setCursorSquare(m_tools->cursorSquare());
    m_scene->setOverlay(overlay());
}

} // namespace tacit::ui
