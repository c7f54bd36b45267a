#include "models/event_stream.h"

#include <utility>

namespace tacit {

std::vector<std::string> EventStream::feed(std::string_view bytes)
{
    std::vector<std::string> events;
    for (const char byte : bytes) {
        if (std::exchange(m_afterReturn, byte == '\r') && byte == '\n') {
            continue;
        }
        if (byte == '\r' || byte == '\n') {
            endLine(events);
        } else {
            m_line += byte;
        }
    }
    return events;
}

void EventStream::endLine(std::vector<std::string>& events)
{
    std::string_view line = m_line;
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    line.remove_prefix(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    if (line.empty() && !m_data.empty()) {
        events.push_back(std::exchange(m_data, {}));
    } else if (line.starts_with("data:")) {
        line.remove_prefix(line.starts_with("data: ") ? 6 : 5);
        m_data.append(m_data.empty() ? "" : "\n").append(line);
    }
    m_line.clear();
}

} // namespace tacit
