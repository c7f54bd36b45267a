#pragma once

#include "models/chat_client.h"
#include "models/model_run.h"
#include "models/prompt_book.h"

#include <deque>

namespace tacit {

/// One request for a CallQueue to send, with the callbacks that handle its outcome. A callback may throw
/// StorageError, which stops the queue.
struct QueuedCall {
    ChatRequest request;
    /// Called after each attempt that was sent, with the messages and the result, so that it can be logged.
    std::function<void(const std::vector<ChatMessage>&, const ChatResult&)> attempted;
    /// Uses a reply, or returns why it cannot be used.
    std::function<std::optional<std::string>(const ModelReply&)> take;
    /// Called if the reply was cut off, or if `take` still rejects it after one reminder.
    std::function<void(const std::string& problem)> giveUp;
};

/// Sends independent requests to one model, several at a time. After an unusable reply it reminds the model
/// of the required form and asks once more. Deleting the queue drops its unfinished calls.
class CallQueue : public QObject {
    Q_OBJECT
public:
    /// At most `jobs` calls run at once. `book` supplies the text of the reminder. Throws InputError.
    CallQueue(ModelProfile profile, std::shared_ptr<ModelRun> run, int jobs, PromptBook book);

    void add(QueuedCall call);
    /// The number of calls that are waiting or under way.
    std::size_t size() const { return m_waiting.size() + m_busy; }
    /// Why the queue has stopped, or empty if it has not. The call that failed stays in the queue.
    const std::string& failure() const { return m_failure; }
    /// Whether the queue is idle: no call is under way, and none will start without `add` or `retry`.
    bool isStill() const { return m_busy == 0 && (m_waiting.empty() || !m_failure.empty()); }
    /// Goes on after a failure.
    void retry();

protected:
    const PromptBook& book() const { return m_book; }

signals:
    /// A call has ended, or the queue has stopped.
    void progressed();

private:
    /// One of the queue's parallel slots: a client, and the call that it is working on, if any.
    struct Line {
        std::unique_ptr<ChatClient> client;
        std::optional<QueuedCall> call;
        /// The call's messages, with the reminder once it has been given.
        std::vector<ChatMessage> messages;
    };

    Line& addLine();
    void dispatch();
    void noteAttempt(Line& line, const ChatResult& result);
    void receive(Line& line, const ChatResult& result);
    void release(Line& line, const std::string& failure = {});

    ModelProfile m_profile;
    std::shared_ptr<ModelRun> m_run;
    std::size_t m_jobs;
    PromptBook m_book;
    std::deque<Line> m_lines;
    std::deque<QueuedCall> m_waiting;
    std::size_t m_busy = 0;
    std::string m_failure;
};

} // namespace tacit
