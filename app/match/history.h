#pragma once

#include "match/recorder.h"

namespace tacit {

/// One event of a game, with all that a screen may need to show it.
struct Step {
    Event event;
    Game after;
    /// For an utterance, from each source that has labelled it, the best first.
    std::vector<GivenLabels> labels;
    /// What the model thought but did not say.
    std::string reasoning;
    /// The reply from which no action could be read.
    std::string unreadableReply;
    QDateTime time;
    /// How many calls had been made by then.
    std::size_t calls = 0;
    bool timedOut = false;

    /// By the best source.
    bool isFlout() const;
    /// A move that was wrong, refused or unreadable.
    bool isFailure() const;
    /// Whether it is an utterance with all of these words.
    bool mentions(const QString& words) const;
};

/// A call with the whole of its messages.
struct WholeCall {
    ModelCall call;
    std::vector<ChatMessage> messages;
};

/// A game as the state after each of its events, for play and replay alike.
class History {
public:
    /// Reads the labels beside the transcript.
    explicit History(const Transcript& transcript);
    History(const Transcript& transcript, const GameLabels& labels, std::vector<std::string> warnings = {});

    /// Returns whether the entry is a step; a model call only leaves its reasoning for the next one.
    bool add(const SavedEntry& saved);

    /// Labels that a reader has just given, and a call that it made.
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
    /// The position just after the nearest such step, before or after this position.
    std::optional<std::size_t> positionOf(const std::function<bool(const Step&)>& fits, std::size_t from,
                                          bool forward) const;
    const Game& latest() const { return gameAt(m_steps.size()); }
    const std::vector<std::string>& warnings() const { return m_warnings; }
    /// Of the players and of any reader.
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
    std::optional<ModelReply> m_lastReply;
    Usage m_usage;
    std::set<std::string> m_dropped;
    std::vector<std::string> m_warnings;
};

} // namespace tacit
