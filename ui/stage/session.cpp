#include "ui/stage/session.h"

#include "labels/grammar_labels.h"

namespace tacit::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto watchingPace = 1100ms;
/// A person who is waiting for their turn needs only to see that the others spoke in order.
constexpr auto seatedPace = 300ms;

} // namespace

Session::Session(History history) : m_history(std::move(history)), m_position(m_history.steps().size())
{
    m_replayTimer.setSingleShot(true);
    connect(&m_replayTimer, &QTimer::timeout, this, &Session::replayNextStep);
    setSpeed(1);
}

Session::Session(std::shared_ptr<Match> match, std::optional<Places> places)
    : Session(History(match->opened()))
{
    m_match = std::move(match);
    m_places = std::move(places);
    const auto people = m_places ? m_places->seats : m_history.header().seatsOf(PlayerKind::Person);
    if (!people.empty()) {
        m_viewer = people.front();
        m_isUnclaimed = people.size() > 1 && !m_places;
        m_match->setPausesAfterTurns(m_match->game().kind() == GameKind::Speaker);
    }
    setSpeed(1);
    connect(m_match.get(), &Match::saved, this, &Session::addEntry);
    connect(m_match.get(), &Match::phaseChanged, this, [this] {
        // One person plays all of these seats, so nothing needs to be covered between them.
        if (m_places && handoverTo()) {
            acceptHandover();
        }
        emit changed();
    });
    connect(m_match.get(), &Match::streamed, this, &Session::streamed);
    m_match->proceed();
}

void Session::addEntry(const SavedEntry& saved)
{
    const bool follows = isAtEnd();
    if (!m_history.add(saved)) {
        return;
    }
    m_position += static_cast<std::size_t>(follows);
    emit stepAdded();
    if (m_viewer && !m_places && m_history.latest().ending()) {
        m_viewer.reset();
        setSpeed(1);
        emit viewerChanged();
    }
    emit changed();
}

void Session::follow(const GameReader& reader)
{
    connect(&reader, &GameReader::called, this, [this](const GameId&, const ModelCall& call) {
        m_history.addReaderCall(call);
        emit changed();
    });
    connect(&reader, &GameReader::labelled, this,
            [this](const GameId&, int utterance, const GivenLabels& labels) {
                // The file of a replayed game may have grown since it was opened.
                if (utterance <= m_history.latest().utteranceCount()) {
                    m_history.addLabels(utterance, labels);
                    emit labelsChanged(m_history.stepOfUtterance(utterance));
                    emit changed();
                }
            });
}

void Session::relabelByGrammar()
{
    Transcript transcript = readTranscript(m_history.path());
    addGrammarLabels(transcript,
                     GameLabels::beside(transcript.path, transcript.header.id, transcript.warnings));
    m_history = History(transcript);
    // Every line is made anew, as for another viewer.
    emit viewerChanged();
    emit changed();
}

DialogueLine Session::lineOf(std::size_t step) const
{
    return isBlind() ? blindLineOf(m_history, step, *m_viewer) : dialogueLineOf(m_history, step, m_viewer);
}

void Session::noteInput() const
{
    if (m_match && m_viewer && m_match->busySeat() == m_viewer) {
        m_match->noteInput();
    }
}

void Session::noteDraft(const std::string& text) const
{
    if (!text.empty()) {
        noteInput();
    }
    if (m_match && m_viewer && m_match->busySeat() == m_viewer) {
        m_match->noteDraft(text);
    }
}

std::optional<Observation> Session::turnToAct() const
{
    const bool viewersTurn = m_match && m_match->phase() == Match::Phase::AwaitingPerson && m_viewer &&
                             !m_isUnclaimed && m_match->busySeat() == m_viewer;
    return viewersTurn ? std::optional(m_match->game().observe(*m_viewer)) : std::nullopt;
}

std::optional<Seat> Session::handoverTo() const
{
    const bool waits = m_match && m_match->phase() == Match::Phase::AwaitingPerson &&
                       (!m_places || std::ranges::count(m_places->seats, m_match->busySeat()) > 0);
    return waits && (m_isUnclaimed || m_match->busySeat() != m_viewer) ? m_match->busySeat() : std::nullopt;
}

void Session::acceptHandover()
{
    if (const auto seat = handoverTo()) {
        m_viewer = seat;
        m_isUnclaimed = false;
        emit viewerChanged();
        emit changed();
    }
}

void Session::lookFrom(Viewer seat)
{
    m_borrowedEyes = seat;
    emit eyesChanged();
    emit changed();
}

bool Session::isPlaying() const
{
    return m_replayTimer.isActive() ||
           (isLive() && !m_match->pauseIsWanted() && m_match->phase() != Match::Phase::Interrupted);
}

void Session::setPlaying(bool playing)
{
    m_replayTimer.stop();
    if (!playing && isLive()) {
        m_match->pause();
    } else if (playing && isLive() && isAtEnd()) {
        m_match->proceed();
    } else if (playing) {
        m_position = isAtEnd() ? 0 : m_position;
        m_replayTimer.start(0);
    }
    emit changed();
}

void Session::setSpeed(double speed)
{
    m_pace =
        m_viewer ? seatedPace : std::chrono::duration_cast<std::chrono::milliseconds>(watchingPace / speed);
    if (m_match) {
        m_match->setPace(m_pace);
    }
}

void Session::replayNextStep()
{
    if (isAtEnd()) {
        if (isLive()) {
            m_match->proceed();
        }
        emit changed();
        return;
    }
    const Event& event = m_history.steps()[m_position].event;
    m_replayTimer.start(std::holds_alternative<TurnStarted>(event)
                            ? m_pace / 3
                            : m_pace * (std::holds_alternative<TurnEnded>(event) ? 2 : 1));
    moveTo(m_position + 1);
}

void Session::stepForward()
{
    if (isAtEnd() && isLive()) {
        m_replayTimer.stop();
        m_match->step();
    } else {
        seek(m_position + 1);
    }
}

void Session::seek(std::size_t position)
{
    if (!m_viewer) {
        setPlaying(false);
        moveTo(std::min(position, m_history.steps().size()));
    }
}

void Session::moveTo(std::size_t position)
{
    m_position = position;
    emit changed();
}

} // namespace tacit::ui

#include "moc_session.cpp"
