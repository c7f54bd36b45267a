#pragma once

#include <algorithm>
#include <chrono>

namespace tacit {

/// Allows a burst of requests, and after that a steady rate.
class RateLimit {
public:
    RateLimit(double perSecond, double burst) : m_perSecond(perSecond), m_burst(burst), m_left(burst) {}

    /// Returns whether there was room for one more.
    bool take()
    {
        const auto now = std::chrono::steady_clock::now();
        m_left =
            std::min(m_burst, m_left + m_perSecond * std::chrono::duration<double>(now - m_last).count());
        m_last = now;
        const bool hasRoom = m_left >= 1;
        m_left -= hasRoom ? 1 : 0;
        return hasRoom;
    }
    void giveBack() { m_left += 1; }

private:
    double m_perSecond;
    double m_burst;
    double m_left;
    std::chrono::steady_clock::time_point m_last = std::chrono::steady_clock::now();
};

} // namespace tacit
