#pragma once

#include "match/recorder.h"

namespace tacit {

/// One event of a game, with all that a screen may need to show it.
struct Step {
    Event event;
    Game after;
    /// An utterance has labels from each source that has labelled it, the best first.
    std::vector<GivenLabels> labels;
    /// What the model thought but did not say.
    std::string reasoning;
    /// The reply from which no action could be read.
    std::string unreadableReply;
    QDateTime time;
    /// How many model calls the players had made when this step happened.
    std::size_t calls = 0;
    bool timedOut = false;

    /// Whether the best source of labels finds a maxim flouted.
    bool isFlout() const;
    /// Whether the step is a wrong or refused move, or a reply that could not be read.
    bool isFailure() const;
    /// Whether the step is an utterance with all of these words, or with the phrase that they put in quotes.
    bool mentions(const QString& words) const;
};

/// Holds a call with all of its messages. A transcript stores only what changed since the seat's last call.
struct WholeCall {
    ModelCall call;
    std::vector<ChatMessage> messages;
};

/// Keeps the state of a game after each of its events, so that a screen can show any moment of it. Live play
/// and replay both use it. A position is a number of steps, so position 0 is the start.
class History {
public:
    /// Also reads the label files that lie beside the transcript.
    explicit History(const Transcript& transcript);
    History(const Transcript& transcript, const GameLabels& labels, std::vector<std::string> warnings = {});

    /// Adds an entry, and returns whether it made a step. Only events do. A model call is kept, and its
    /// reasoning goes to the next step.
    bool add(const SavedEntry& saved);

    /// These two take in the labels that a reader has just given, and the calls that it made.
    void addLabels(int utterance, const GivenLabels& labels);
    void addReaderCall(const ModelCall& call) { m_usage.add(call); }

    const QString& path() const { return m_path; }
    const Header& header() const { return m_header; }
    const std::deque<Step>& steps() const { return m_steps; }
    /// The game after this many steps.
    const Game& gameAt(std::size_t position) const
    {
        return position == 0 ? m_initial : m_steps.at(position - 1).after;
    }
    /// Throws InputError if there is no such utterance.
    std::size_t stepOfUtterance(int number) const;
    /// The calls that led to a step, with any that failed or could not be read.
    std::vector<WholeCall> callsFor(std::size_t step) const;
    bool hasCallsFor(std::size_t step) const { return firstCallFor(step) < m_steps.at(step).calls; }
    /// Searches forward or back from a position for the nearest step that `fits`, and returns the position
    /// just after that step.
    std::optional<std::size_t> positionOf(const std::function<bool(const Step&)>& fits, std::size_t from,
                                          bool forward) const;
    const Game& latest() const { return gameAt(m_steps.size()); }
    const std::vector<std::string>& warnings() const { return m_warnings; }
    /// Adds up the calls of the players and of any reader.
    const Usage& usage() const { return m_usage; }
    /// The parameters that a model of this game has rejected.
    const std::set<std::string>& dropped() const { return m_dropped; }

private:
    std::size_t firstCallFor(std::size_t step) const;

    QString m_path;
    Header m_header;
    Game m_initial;
    std::deque<Step> m_steps;
    std::vector<ModelCall> m_calls;
    /// Whether the last call succeeded, and no step has followed it yet.
    bool m_hasUnusedReply = false;
    Usage m_usage;
    std::set<std::string> m_dropped;
    std::vector<std::string> m_warnings;
};

} // namespace tacit
