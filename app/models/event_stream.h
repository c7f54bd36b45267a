#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tacit {

/// Server-sent events, from bytes that may be cut anywhere.
class EventStream {
public:
    /// The data of each event that these bytes complete.
    std::vector<std::string> feed(std::string_view bytes);
    /// The same for an event that the server did not close with a blank line.
    std::vector<std::string> finish() { return feed("\n\n"); }
    /// Bytes held for an event that is still open.
    std::size_t pendingBytes() const { return m_line.size() + m_data.size(); }

private:
    void endLine(std::vector<std::string>& events);

    std::string m_line;
    std::string m_data;
    bool m_afterReturn = false;
};

} // namespace tacit
