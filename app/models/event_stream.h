#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tacit {

/// Parses server-sent events from bytes that arrive in pieces, which may be cut anywhere.
class EventStream {
public:
    /// Returns the data of each event that these bytes complete.
    std::vector<std::string> feed(std::string_view bytes);
    /// Ends the stream. Returns the data of a last event that the server did not close with a blank line.
    std::vector<std::string> finish() { return feed("\n\n"); }
    /// The number of bytes that are buffered for an incomplete event.
    std::size_t pendingBytes() const { return m_line.size() + m_data.size(); }

private:
    void endLine(std::vector<std::string>& events);

    std::string m_line;
    std::string m_data;
    bool m_afterReturn = false;
};

} // namespace tacit
