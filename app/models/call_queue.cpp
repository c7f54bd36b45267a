#include "models/call_queue.h"

#include "models/service_client.h"

namespace tacit {

CallQueue::CallQueue(ModelProfile profile, std::shared_ptr<ModelRun> run, int jobs, PromptBook book)
    : m_profile(std::move(profile)), m_run(std::move(run)), m_jobs(jobs), m_book(std::move(book))
{
    // Making the first client now means that a forbidden model is refused here, and not at its first call.
    addLine();
}

CallQueue::Line& CallQueue::addLine()
{
    Line& line = m_lines.emplace_back(Line{makeClient(m_profile, m_run)});
    connect(line.client.get(), &ChatClient::attemptFailed, this,
            [this, &line](const ChatResult& result) { noteAttempt(line, result); });
    connect(line.client.get(), &ChatClient::finished, this,
            [this, &line](const ChatResult& result) { receive(line, result); });
    return line;
}

void CallQueue::add(QueuedCall call)
{
    m_waiting.push_back(std::move(call));
    dispatch();
}

void CallQueue::retry()
{
    m_failure.clear();
    dispatch();
}

void CallQueue::dispatch()
{
    while (m_failure.empty() && !m_waiting.empty() && m_busy < m_jobs) {
        const auto idle = std::ranges::find_if(m_lines, [](const Line& line) { return !line.call; });
        Line& line = idle != m_lines.end() ? *idle : addLine();
        line.call = std::move(m_waiting.front());
        m_waiting.pop_front();
        ++m_busy;
        line.messages = line.call->request.messages;
        line.client->send(line.call->request);
    }
}

void CallQueue::noteAttempt(Line& line, const ChatResult& result)
{
    try {
        if (result.wasSent() && line.call->attempted) {
            line.call->attempted(line.messages, result);
        }
    } catch (const StorageError& error) {
        line.client->cancel();
        release(line, error.what());
    }
}

void CallQueue::receive(Line& line, const ChatResult& result)
{
    noteAttempt(line, result);
    if (!line.call) {
        return;
    }
    std::string failure;
    try {
        const bool wasReminded = line.messages.size() > line.call->request.messages.size();
        if (result.fault && !result.fault->concernsOneReply()) {
            failure = result.fault->message;
        } else if (result.fault) {
            line.call->giveUp("it was cut off");
        } else if (const auto problem = line.call->take(result.reply); problem && wasReminded) {
            line.call->giveUp(*problem);
        } else if (problem) {
            ChatRequest again = line.call->request;
            again.messages = line.messages = m_book.withReminder(line.messages, result.reply, *problem);
            line.client->send(again);
            return;
        }
    } catch (const StorageError& error) {
        failure = error.what();
    }
    release(line, failure);
}

void CallQueue::release(Line& line, const std::string& failure)
{
    if (!failure.empty()) {
        m_failure = failure;
        m_waiting.push_front(std::move(*line.call));
    }
    line.call.reset();
    --m_busy;
    dispatch();
    emit progressed();
}

} // namespace tacit
