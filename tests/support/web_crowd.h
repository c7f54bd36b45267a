#pragma once

#include "support/web_client.h"

#include <QThread>

#include <atomic>
#include <mutex>

namespace tacit::test {

/// Many participants who take a hosted study at once, each on a thread of their own.
class WebCrowd {
public:
    /// Each of them thinks for up to `thinking` before every deed. They arrive spread over the same time.
    WebCrowd(const QUrl& address, int size, std::chrono::milliseconds thinking);
    ~WebCrowd() { wait(); }

    /// From now on they do not think.
    void hurry() { m_isHurried = true; }
    /// Waits until all are at their last page, or have failed.
    void wait();
    /// Returns what is wrong in the study's folder: a participant too many or too few, or words that were
    /// confirmed and are not there exactly once.
    std::vector<std::string> faultsIn(const QString& folder) const;
    /// For each utterance and move, the milliseconds from its sending until a partner had it.
    std::vector<double> delays() const;
    std::size_t confirmed() const { return m_confirmed.size(); }
    int mostAtPlay() const { return m_mostAtPlay; }

private:
    using Clock = std::chrono::steady_clock;

    void takePart(const QUrl& address, int number);
    /// Notes the partners' actions on a page that has just come.
    void noteArrivals(const Json& page, std::string& lastWords);

    int m_size;
    std::chrono::milliseconds m_thinking;
    std::atomic<bool> m_isHurried = false;
    std::vector<std::unique_ptr<QThread>> m_threads;
    std::mutex m_mutex;
    std::vector<std::string> m_confirmed;
    std::vector<std::string> m_failures;
    /// An utterance is known by its words, and a move by the words that it follows.
    std::map<std::string, Clock::time_point> m_sent;
    std::vector<std::pair<std::string, Clock::time_point>> m_seen;
    int m_atPlay = 0;
    int m_mostAtPlay = 0;
};

} // namespace tacit::test
