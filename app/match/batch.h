#pragma once

#include "match/match.h"

namespace tacit {

/// Plays a number of games, several at a time, and owns their matches. After a failure that the next game
/// would meet too, it starts no more, and leaves those under way to finish.
class Batch : public QObject {
    Q_OBJECT
public:
    /// Makes the match with this index. It may throw InputError or StorageError.
    using Opener = std::function<std::unique_ptr<Match>(int index)>;

    /// What becomes of the later games when one cannot be opened.
    enum class AfterBadGame : std::uint8_t { Stop, GoOn };

    Batch(int size, Opener open, AfterBadGame afterBadGame = AfterBadGame::Stop);

    void start(int jobs);
    int notStarted() const { return m_size - m_started; }

signals:
    void opened(tacit::Match& match);
    /// The match has ended or was interrupted. It is deleted right after this signal.
    void closed(const tacit::Match& match);
    /// A game could not be opened. `badInput` is true if the input was at fault, and false if the disk was.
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
