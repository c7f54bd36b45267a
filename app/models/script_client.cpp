#include "models/script_client.h"

#include "base/text.h"
#include "base/text_file.h"

namespace tacit {

ScriptClient::ScriptClient(const QString& path, std::size_t repliesUsed, QObject* parent)
    : ChatClient(parent), m_path(path), m_next(repliesUsed)
{
    const std::string text = readText(path);
    std::size_t lineNumber = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++lineNumber;
        if (line.size() > maxReplyBytes) {
            throw InputError(path, atLine(lineNumber), "the reply is over the limit of 4 MB");
        }
        if (!trimmed(line).empty()) {
            m_replies.emplace_back(line);
        }
    }
    if (m_replies.empty()) {
        throw InputError(path, "", "the script has no replies");
    }
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &ScriptClient::answer);
}

void ScriptClient::send(const ChatRequest& /*request*/)
{
    m_timer.start(0);
}

void ScriptClient::cancel()
{
    m_timer.stop();
}

void ScriptClient::answer()
{
    ChatResult result{.service = "script"};
    if (m_next < m_replies.size()) {
        result.reply.text = m_replies[m_next++];
    } else {
        result.fault = {FaultKind::Local, fmt::format("{}: the script ran out after {}", m_path.toStdString(),
                                                      counted(m_replies.size(), "line"))};
    }
    emit finished(result);
}

} // namespace tacit
