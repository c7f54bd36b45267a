#pragma once

#include "models/spoken_reply.h"
#include "players/player.h"

#include <QTimer>

#include <deque>

namespace tacit {

/// The action in a reply, if the observing seat may take it. The error says what is wrong, for a reminder.
/// A tool call comes before the text.
tl::expected<Action, std::string> actionInReply(const ModelReply& reply, const Observation& observation,
                                                Attempt attempt = Attempt::First);

/// What a seat's earlier calls leave to a player that takes it over.
struct EarlierCalls {
    /// How far a script has got.
    std::size_t replies = 0;
    /// Replies that have not led to an action yet. They are used again rather than paid for again.
    std::deque<ModelReply> unused;
    std::string contextId;

    void add(const ModelCall& call);
};

/// A player whose actions are read from a client's replies. One that cannot be read gets one reminder.
class CallingPlayer : public Player {
    Q_OBJECT
public:
    CallingPlayer(std::unique_ptr<ChatClient> client, EarlierCalls earlierCalls);

    void request(Tag tag, const Observation& observation) override;
    void cancel() override;

protected:
    /// They are sent in order, and the reply to the last holds the action.
    virtual std::deque<ChatRequest> requestsFor(const Observation& observation) const = 0;
    virtual ChatRequest reminderAfter(ChatRequest request, const ModelReply& reply,
                                      const std::string& problem) const = 0;

private:
    void call();
    void receive(const ChatResult& result);
    void use(const ModelReply& reply);

    std::unique_ptr<ChatClient> m_client;
    EarlierCalls m_earlierCalls;
    QTimer m_recall;
    Tag m_tag{};
    /// The request that has not led to an action yet.
    std::optional<Observation> m_observation;
    std::deque<ChatRequest> m_requests;
    bool m_reminded = false;
};

} // namespace tacit
