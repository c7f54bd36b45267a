#pragma once

#include "models/spoken_reply.h"
#include "players/player.h"
#include "record/replies.h"

#include <QTimer>

#include <deque>

namespace tacit {

/// Reads the action in a reply, and checks that the observing seat may take it. The error says what is wrong,
/// for a reminder. A valid tool call takes precedence over the text.
tl::expected<Action, std::string> actionInReply(const ModelReply& reply, const Observation& observation,
                                                Attempt attempt = Attempt::First,
                                                Replies form = Replies::Text);

/// Holds what a new player needs from its seat's earlier calls, when a game is resumed or forked.
struct EarlierCalls {
    /// Counts the replies so far, so that a script goes on at the right one.
    std::size_t replies = 0;
    /// Replies that have not led to an action yet. They are used again rather than paid for again.
    std::deque<ModelReply> unused;
    /// Names the conversation with an A2A agent, so that the next call continues it.
    std::string contextId;

    void add(const ModelCall& call);
};

/// This is the base of the players that call a model, a script or an agent, and read an action from the
/// reply. A reply that cannot be read gets one reminder, and after that the action is `Unreadable`.
class CallingPlayer : public Player {
    Q_OBJECT
public:
    CallingPlayer(std::unique_ptr<ChatClient> client, EarlierCalls earlierCalls);

    void request(Tag tag, const Observation& observation) override;
    void cancel() override;

protected:
    /// Returns the requests to send, in order. The reply to the last one holds the action.
    virtual std::deque<ChatRequest> requestsFor(const Observation& observation) const = 0;
    virtual ChatRequest reminderAfter(ChatRequest request, const ModelReply& reply,
                                      const std::string& problem) const = 0;
    virtual Replies replyForm() const { return Replies::Text; }

private:
    void call();
    void receive(const ChatResult& result);
    void use(const ModelReply& reply);

    std::unique_ptr<ChatClient> m_client;
    EarlierCalls m_earlierCalls;
    /// A reply is used in a later turn of the event loop than it is logged in, since either can take a while.
    ModelReply m_reply;
    QTimer m_useReply;
    Tag m_tag{};
    /// The observation that the player was asked to act on, until it has acted.
    std::optional<Observation> m_observation;
    std::deque<ChatRequest> m_requests;
    bool m_reminded = false;
};

} // namespace tacit
