#include "ui/stage/board_panel.h"

#include "base/text_file.h"
#include "ui/kit/banner.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/stage/build_bar.h"
#include "ui/stage/interpretations_panel.h"
#include "ui/stage/knowledge_panel.h"
#include "ui/stage/readings_bar.h"
#include "ui/stage/session.h"
#include "ui/style/theme.h"

namespace tacit::ui {
namespace {

QString feedbackText(const Feedback& feedback)
{
    const QString points = toQString(fmt::format("{:+}", feedback.points));
    if (feedback.outcome == Outcome::Correct) {
        return BoardPanel::tr("Exactly the goal: %1 points.").arg(points);
    }
    if (feedback.outcome != Outcome::Incorrect) {
        return BoardPanel::tr("Nothing was built: %1 points. The goal is outlined.").arg(points);
    }
    QStringList differences;
    if (!feedback.wrong.empty()) {
        differences << BoardPanel::tr("%1 wrong").arg(feedback.wrong.size());
    }
    if (!feedback.missing.empty()) {
        differences << BoardPanel::tr("%1 missing").arg(feedback.missing.size());
    }
    return BoardPanel::tr("Not the goal: %1 points.\n%2.").arg(points, differences.join(", "));
}

Piece pieceNamedBy(const Move& move, const Board& board)
{
    const auto there = board.pieceAt(move.cell);
    return move.kind == MoveKind::Remove && there ? *there : namedPiece(move);
}

/// The Builder's trial moves, and for its own seat the oracle's.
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

BoardPanel::BoardPanel(Renderer& renderer, Preferences& preferences, QWidget* parent)
    : QFrame(parent), m_preferences(preferences), m_title(makeLabel({}, "heading")),
      m_scene(new SceneView(renderer)), m_tools(new BuildBar(m_scene)),
      m_interpretations(new InterpretationsPanel(renderer, m_scene)), m_feedback(new Banner("feedback")),
      m_readings(new ReadingsBar)
{
    setProperty("role", "card");
    m_scene->setObjectName("board");
    m_scene->setAccessibleName(tr("The board in 3D"));
    m_scene->setAccessibleDescription(tr("Drag or use the arrow keys to orbit. Plus and minus zoom."));
    QHBoxLayout* header = rowOf({m_title, nullptr}, 2);
    addViewButtons(header);
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->setContentsMargins(12, 8, 12, 10);
    column->addLayout(header);
    column->addWidget(m_scene, 1);
    column->addWidget(m_interpretations, 1);
    column->addWidget(m_tools);
    column->addWidget(m_feedback);
    // Over the picture, so that the board does not jump when it comes and goes.
    columnIn(m_scene, 0, 0)->addWidget(m_readings, 0, Qt::AlignTop);
    connect(m_readings, &ReadingsBar::changed, this, [this] { redraw(SceneView::Motion::Animated); });
    connect(m_tools, &BuildBar::changed, this, [this] { redraw(SceneView::Motion::Animated); });
    connect(m_interpretations, &InterpretationsPanel::picked, this,
            [this](Pick pick) { m_session->match()->offer(pick); });
    connect(m_tools, &BuildBar::used, this, [this] { m_session->noteInput(); });
    connect(m_tools, &BuildBar::submitted, this,
            [this](const Action& action) { m_session->match()->offer(action); });
}

void BoardPanel::addViewButtons(QLayout* row)
{
    const auto addButton = [&](const QString& name, const QString& icon, const QString& description,
                               QChar key) {
        QToolButton* button = makeToolButton(name, icon, QString("%1 (%2)").arg(description).arg(key));
        // Shortcuts yield to a field that is being typed in.
        button->setShortcut(QKeySequence(key));
        row->addWidget(button);
        return button;
    };
    char key = '1';
    for (const Seat seat : seatsIn(GameKind::Director)) {
        const QString name = toQString(capitalised(nameOf(seat)));
        m_seatButtons[seat] =
            addButton("view" + name, {}, tr("Look from the seat of %1").arg(name), QLatin1Char(key++));
        connect(m_seatButtons[seat], &QToolButton::clicked, this,
                [this, seat] { m_scene->setPose(Pose::fromSeat(seat), SceneView::Motion::Animated); });
    }
    QToolButton* above = addButton("viewAbove", {}, tr("Look from above"), u'5');
    m_seatButtons[Seat::Speaker] = above;
    connect(above, &QToolButton::clicked, this, [this] {
        m_scene->setPose({0, 88, 0.9F}, SceneView::Motion::Animated);
    });
    connect(addButton("viewReset", "aspect-ratio", tr("Reset the view"), u'0'), &QToolButton::clicked, this,
            [this] { m_scene->setPose(homePose(), SceneView::Motion::Animated); });
    QToolButton* letters = addButton("letters", "type", tr("Letters on bricks"), u'C');
    letters->setCheckable(true);
    letters->setChecked(m_preferences.letters());
    connect(&m_preferences, &Preferences::changed, letters,
            [this, letters] { letters->setChecked(m_preferences.letters()); });
    connect(letters, &QToolButton::toggled, &m_preferences, &Preferences::setLetters);
}

void BoardPanel::setSession(Session* session)
{
    m_session = session;
    m_view = session->view();
    m_shownPosition = session->position();
    m_evidence.clear();
    const bool speakerGame = !m_view.isTable();
    for (const auto& [seat, button] : m_seatButtons) {
        // Setting the text would clear the shortcut.
        const QKeySequence shortcut = button->shortcut();
        const QString name =
            seat == Seat::Builder && speakerGame ? tr("Front") : toQString(capitalised(nameOf(seat)));
        button->setText(seat == Seat::Speaker ? tr("Above") : name);
        button->setShortcut(shortcut);
        button->setVisible(!speakerGame || !isDirector(seat));
    }
    connect(session, &Session::viewerChanged, this, &BoardPanel::seatViewer);
    connect(session, &Session::eyesChanged, this,
            [this] { m_scene->setPose(homePose(), SceneView::Motion::Animated); });
    connect(session, &Session::stepAdded, this, [this] {
        if (std::holds_alternative<TurnEnded>(m_session->history().steps().back().event)) {
            m_view = m_session->view();
            m_tools->endTurn();
        }
    });
    m_scene->setBoard(m_view.board);
    seatViewer();
}

Pose BoardPanel::homePose() const
{
    const Viewer viewer = m_session->eyes();
    const bool seated = viewer && m_view.isTable();
    return seated ? Pose::fromSeat(*viewer) : Pose::overview(m_view.board.size());
}

void BoardPanel::seatViewer()
{
    m_tools->prepare(m_view.game);
    m_scene->setPose(homePose(), m_session->match() != nullptr && !m_session->isLive()
                                     ? SceneView::Motion::Animated
                                     : SceneView::Motion::None);
}

void BoardPanel::showView(const StageView& view)
{
    const bool steppedOn = std::exchange(m_shownPosition, m_session->position()) + 1 == m_session->position();
    const bool sameTurn = m_view.turn == view.turn;
    m_view = view;
    const bool built = view.feedback.has_value();
    m_title->setText(view.game != GameKind::Speaker || view.viewer == Seat::Builder
                         ? tr("Board")
                         : (built ? tr("Built") : tr("Start")));
    redraw(steppedOn && sameTurn ? SceneView::Motion::Animated : SceneView::Motion::None);
    m_scene->setVisible(!view.awaitsPick());
    m_interpretations->setVisible(view.awaitsPick());
    if (view.awaitsPick()) {
        m_title->setText(tr("Interpretations"));
        m_interpretations->showList(view.exchange.interpretations, m_session->turnToAct().has_value(),
                                    m_preferences.letters());
    }
    m_tools->setVisible(m_session->viewer() == Seat::Builder && !built && !view.awaitsPick());
    m_tools->setTurn(m_session->turnToAct());
    showFeedback();
    if (steppedOn) {
        showRefusal();
    }
}

void BoardPanel::showEvidence(const DialogueLine* line, std::optional<ReadingView> readings)
{
    // Readings belong on the board that the words were said of.
    m_readings->setReadings(readings && readings->before == m_view.board && !m_view.feedback
                                ? std::move(readings)
                                : std::nullopt);
    m_evidence.clear();
    if (line != nullptr && line->labels && line->turn == m_view.turn) {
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
    if (!m_view.feedback) {
        m_feedback->dismiss();
        return;
    }
    const bool waits = m_session->viewer() && m_session->setsThePace() && m_session->isLive() &&
                       m_view.turn < m_view.turnLimit;
    const bool appears = m_feedback->isHidden();
    std::vector<Banner::Remedy> remedies;
    if (waits) {
        remedies.push_back({"nextTrial", tr("Next trial"), [this] { m_session->setPlaying(true); }});
    }
    m_feedback->post(m_view.feedback->outcome == Outcome::Correct ? Banner::Tone::Good
                                                                  : Banner::Tone::Warning,
                     feedbackText(*m_view.feedback), remedies);
    if (waits && appears) {
        m_feedback->focusRemedy();
    }
}

void BoardPanel::showRefusal()
{
    const auto* ended = std::get_if<TurnEnded>(&m_session->history().steps().at(m_shownPosition - 1).event);
    if (ended == nullptr || !ended->refusal) {
        return;
    }
    if (ended->move) {
        m_scene->shake(pieceNamedBy(*ended->move, m_view.board));
    } else if (const auto built = assemble(ended->submitted, speakerWorld); !built) {
        m_scene->shake(ended->submitted.at(built.error().piece));
    }
}

Overlay BoardPanel::overlay() const
{
    Overlay shown = seatOverlay(m_view, m_preferences.letters());
    shown.marks = m_evidence;
    std::ranges::move(m_readings->marks(), std::back_inserter(shown.marks));
    if (m_view.feedback) {
        for (const Piece& piece : m_view.feedback->wrong) {
            shown.marks.push_back({piece.first(), CellMark::Shape::Cross, themeColor("bad")});
        }
    }
    if (!m_view.isTable()) {
        return shown;
    }
    int number = 0;
    for (const Tried& tried : m_view.tries) {
        shown.marks.push_back({tried.move.cell, CellMark::Shape::Text,
                               themeColor(tried.refusal ? "bad" : "text"), tr("Try %1").arg(++number)});
    }
    const History& history = m_session->history();
    const auto* said = m_shownPosition > 0
                           ? std::get_if<Utterance>(&history.steps().at(m_shownPosition - 1).event)
                           : nullptr;
    const auto busy =
        m_session->isLive() && m_session->isAtEnd() ? m_session->match()->busySeat() : std::nullopt;
    for (SeatMarker& marker : shown.seats) {
        marker.text = marker.seat == m_session->viewer() ? tr("%1 · you").arg(marker.text) : marker.text;
        marker.active = busy ? busy == marker.seat : said != nullptr && said->seat == marker.seat;
    }
    return shown;
}

void BoardPanel::redraw(SceneView::Motion motion)
{
    m_scene->setBoard(m_tools->draftBoard() != nullptr ? *m_tools->draftBoard() : m_view.board, motion);
    std::vector<Ghost> ghosts = m_tools->ghosts();
    std::ranges::move(helpGhosts(m_view), std::back_inserter(ghosts));
    std::ranges::move(m_readings->ghosts(), std::back_inserter(ghosts));
    if (m_view.feedback) {
        for (const Piece& piece : m_view.feedback->missing) {
            ghosts.push_back({piece, {}, m_view.board.isFilled(piece.first()) ? 0.12 : 0.3});
        }
    }
    m_scene->setGhosts(std::move(ghosts));
    m_scene->setCursorSquare(m_tools->cursorSquare());
    m_scene->setOverlay(overlay());
}

} // namespace tacit::ui

#include "moc_board_panel.cpp"
