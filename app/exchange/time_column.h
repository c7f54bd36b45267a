#pragma once

#include <QDateTime>
#include <optional>
#include <string>
#include <vector>

namespace tacit {

/// One way to read a column of times.
struct TimeReading {
    enum class Kind : std::uint8_t {
        /// Dates with times. One without a zone is taken as UTC.
        Moments,
        Days,
        /// Times of day, or times since the start, which may pass midnight or start again.
        Clock,
        Numbers,
    };

    Kind kind = Kind::Numbers;
    /// Seconds, or the numbers themselves. There is none for an empty cell.
    std::vector<std::optional<double>> values;
};

/// Returns each way in which all the filled cells can be read. There are two if 01/02/2024 could be in
/// January or in February, and none if a cell is no time. `firstBad` then gets that cell's index.
std::vector<TimeReading> readingsOfTimes(const std::vector<std::string>& cells, std::size_t& firstBad);
/// Returns the moment that the text gives beyond doubt, or a null one.
QDateTime momentIn(const std::string& text);
QDateTime momentAt(double seconds);

} // namespace tacit
