#include "match/session.h"

namespace tacit {

namespace {

/// A reply only grows until it is cleared, so only its new end is copied.
void catchUp(std::string& copy, const std::string& soFar)
{
    copy.resize(std::min(copy.size(), soFar.size()));
    copy.append(soFar, copy.size());
}

std::optional<Piece> refusedIn(const Step& step)
{
    const auto* ended = std::get_if<TurnEnded>(&step.event);
    if (ended == nullptr || !ended->refusal) {
        return std::nullopt;
    }
    if (ended->move) {
        return pieceNamedBy(*ended->move, step.after.board());
    }
    const auto built = assemble(ended->submitted, step.after.world() == World::Walls ? wallRules : gridRules);
    return built ? std::nullopt : std::optional(ended->submitted.at(built.error().piece));
}

std::optional<Mistake> mistakeIn(const Step& step, const Board& goal)
{
    const auto* ended = std::get_if<TurnEnded>(&step.event);
    if (ended == nullptr || ended->outcome != Outcome::Incorrect || !ended->move ||
        (ended->placed.empty() && ended->removed.empty())) {
        return std::nullopt;
    }
    if (ended->placed.empty()) {
        return Mistake{ended->removed.front(), "The goal has the piece that was taken away."};
    }
    const Piece& piece = ended->placed.front();
    if (goal.holds(piece)) {
        return Mistake{piece, "It stands on a piece that must go first."};
    }
    const auto meant = goal.pieceAt(piece.first()) ? goal.pieceAt(piece.first()) : goal.pieceAt(piece.last());
    if (!meant) {
        return Mistake{piece, "The goal has nothing here."};
    }
    const bool isAlike = meant->color() == piece.color() && meant->size() == piece.size();
    return Mistake{piece, fmt::format("The goal has a {} {} piece {}.", nameOf(meant->size()),
                                      nameOf(meant->color()), isAlike ? "that lies another way" : "here")};
}

} // namespace

SeatView viewAt(const History& history, std::size_t position, Viewer eyes, const Phrases& phrases)
{
    SeatView view{std::nullopt, stageViewOf(history.gameAt(position), eyes, phrases), position};
    if (position > 0) {
        const Step& last = history.steps()[position - 1];
        const auto* said = std::get_if<Utterance>(&last.event);
        view.activeSeat = said != nullptr ? std::optional(said->seat) : std::nullopt;
        view.refused = refusedIn(last);
        view.mistake = view.stage.goal ? mistakeIn(last, *view.stage.goal) : std::nullopt;
    }
    return view;
}

Session::Session(std::shared_ptr<HistoryFeed> feed, std::shared_ptr<Match> match, Viewer viewer, bool isBlind,
                 QObject* parent, Audience audience)
    : QObject(parent), m_feed(std::move(feed)), m_match(std::move(match)), m_viewer(viewer),
      m_isBlind(isBlind), m_audience(std::move(audience)),
      m_firstStep(firstRememberedStep(history(), m_viewer, stepCount()))
{
    connect(m_feed.get(), &HistoryFeed::stepAdded, this, &Session::takeStep);
    connect(m_feed.get(), &HistoryFeed::labelsChanged, this, &Session::lineChanged);
    connect(m_feed.get(), &HistoryFeed::labelsChanged, this, &Session::changed);
    connect(m_feed.get(), &HistoryFeed::reread, this, &Session::linesChanged);
    connect(m_feed.get(), &HistoryFeed::reread, this, &Session::changed);
    connect(m_feed.get(), &HistoryFeed::usageChanged, this, &Session::changed);
    if (!m_match) {
        return;
    }
    connect(m_match.get(), &Match::phaseChanged, this, [this] {
        if (!m_match->busySeat()) {
            m_streamed = {};
        }
        emit changed();
    });
    connect(m_match.get(), &Match::streamed, this, [this](Seat, const ModelReply& soFar) {
        if (!m_isBlind) {
            catchUp(m_streamed.text, soFar.text);
            catchUp(m_streamed.reasoning, soFar.reasoning);
            emit pendingLineChanged();
        }
    });
}

void Session::takeStep()
{
    m_streamed = {};
    const bool endsTurn = std::holds_alternative<TurnEnded>(history().steps().back().event);
    if (endsTurn) {
        emit turnEnded();
    }
    // Feedback shows the goal, and with it the labels that rested on it.
    const bool reveals = endsTurn && m_viewer && history().latest().type().info().showsFeedback;
    const std::size_t first = firstRememberedStep(history(), m_viewer, stepCount());
    if (std::exchange(m_firstStep, first) != first || reveals) {
        emit linesChanged();
    }
    emit stepAdded();
    emit changed();
}

DialogueLine Session::lineOf(std::size_t step) const
{
    if (step < m_firstStep) {
        return {};
    }
    return m_isBlind ? blindLineOf(history(), step, *m_viewer, m_audience)
                     : dialogueLineOf(history(), step, m_viewer);
}

std::optional<DialogueLine> Session::pendingLine() const
{
    const auto busy = isLive() ? m_match->busySeat() : std::nullopt;
    if (!busy || m_isBlind || !isCalled(history().header().seats.at(*busy).kind)) {
        return std::nullopt;
    }
    return streamingLineOf(history(), *busy, m_streamed, m_viewer);
}

std::optional<ReadingView> Session::readingsOf(std::size_t step) const
{
    const bool isSpeech = step >= m_firstStep && step < stepCount() &&
                          std::holds_alternative<Utterance>(history().steps()[step].event);
    return isSpeech && !m_isBlind ? std::optional(readingViewOf(history(), step)) : std::nullopt;
}

TimelineAxis Session::timelineAxis() const
{
    const Game& latest = history().latest();
    const Summary start = summarise(history().gameAt(0));
    TimelineAxis axis{.turns = std::max(1, isLive() ? latest.turnLimit() : latest.turn()),
                      .start = start.score,
                      .isProgress = start.progress.has_value(),
                      .hasScores = start.score || start.progress};
    if (start.progress && !m_viewer) {
        axis.start = start.progress->overall();
        axis.ceiling = start.viewsCeiling;
    }
    return axis;
}

SeatView Session::viewThrough(Viewer eyes) const
{
    SeatView view = viewAt(history(), position(), eyes, phrases());
    view.seat = m_viewer;
    if (isLive() && position() == stepCount() && m_match->busySeat()) {
        view.activeSeat = m_match->busySeat();
    }
    view.isOver = m_match ? m_match->phase() == Match::Phase::Ended : history().latest().ending().has_value();
    return view;
}

} // namespace tacit
