#pragma once

#include "models/chat_client.h"
#include "models/model_run.h"
#include "models/prompt_book.h"

#include <deque>

namespace tacit {

/// One question to a model. Its functions may throw StorageError, which stops the queue.
struct QueuedCall {
    ChatRequest request;
    /// Gets each attempt that was sent, with its messages.
    std::function<void(const std::vector<ChatMessage>&, const ChatResult&)> attempted;
    /// Uses a reply, or returns why it cannot be used.
    std::function<std::optional<std::string>(const ModelReply&)> take;
    /// Called in its place if the reply was cut off, or is still unusable after one reminder.
    std::function<void(const std::string& problem)> giveUp;
};

/// Puts independent questions to one model, several at a time. Deleting it drops those that are open.
class CallQueue : public QObject {
    Q_OBJECT
public:
    /// The book gives the reminder. Throws InputError.
    CallQueue(ModelProfile profile, std::shared_ptr<ModelRun> run, int jobs, PromptBook book);

    void add(QueuedCall call);
    /// How many are waiting or under way.
    std::size_t size() const { return m_waiting.size() + m_busy; }
    /// Why it has stopped. Empty if it has not. The call that failed is still waiting.
    const std::string& failure() const { return m_failure; }
    /// Whether nothing more will happen by itself.
    bool isStill() const { return m_busy == 0 && (m_waiting.empty() || !m_failure.empty()); }
    /// Goes on after a failure.
    void retry();

protected:
    const PromptBook& book() const { return m_book; }

signals:
    /// A call has ended, or the queue has stopped.
    void progressed();

private:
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
