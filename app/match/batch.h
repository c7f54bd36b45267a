#pragma once

#include "match/match.h"

namespace tacit {

/// Keeps several games going. After a failure that the next game would meet too, it starts no more, and
/// leaves those under way to finish.
class Batch : public QObject {
    Q_OBJECT
public:
    /// May throw InputError or StorageError.
    using Opener = std::function<std::unique_ptr<Match>(int index)>;

    /// What becomes of the later games when one cannot be opened.
    enum class AfterBadGame : std::uint8_t { Stop, GoOn };

    Batch(int size, Opener open, AfterBadGame afterBadGame = AfterBadGame::Stop);

    void start(int jobs);
    int notStarted() const { return m_size - m_started; }

signals:
    void opened(tacit::Match& match);
    /// It has ended, or was interrupted.
    void closed(const tacit::Match& match);
    /// `badInput` is set where the fault is in what was given, and not in the disk.
    void notOpened(const std::string& cause, bool badInput);
    void finished();

private:
    void advance();
    void openNext();

    int m_size;
    Opener m_open;
    AfterBadGame m_afterBadGame;
    int m_jobs = 1;
    int m_started = 0;
    bool m_stopped = false;
    std::vector<std::unique_ptr<Match>> m_running;
    QTimer m_timer;
};

} // namespace tacit
