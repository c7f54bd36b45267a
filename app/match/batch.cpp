#include "match/batch.h"

namespace tacit {
namespace {

bool isOver(const Match& match)
{
    return match.phase() == Match::Phase::Ended || match.phase() == Match::Phase::Interrupted;
}

} // namespace

Batch::Batch(int size, Opener open, AfterBadGame afterBadGame)
    : m_size(size), m_open(std::move(open)), m_afterBadGame(afterBadGame)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Batch::advance);
}

void Batch::start(int jobs)
{
    m_jobs = jobs;
    m_timer.start(0);
}

void Batch::advance()
{
    std::erase_if(m_running, [this](const std::unique_ptr<Match>& match) {
        if (isOver(*match)) {
            m_stopped =
                m_stopped || (match->phase() == Match::Phase::Interrupted && !match->interruptionIsItsOwn());
            emit closed(*match);
        }
        return isOver(*match);
    });
    const auto hasRoom = [this] {
        return !m_stopped && m_started < m_size && std::ssize(m_running) < m_jobs;
    };
    if (hasRoom()) {
        openNext();
    }
    // Only one game is opened in each pass of the event loop, so that opening many does not freeze a window.
    if (hasRoom()) {
        m_timer.start(0);
    } else if (m_running.empty()) {
        emit finished();
    }
}

void Batch::openNext()
{
    try {
        m_running.push_back(m_open(m_started++));
    } catch (const std::runtime_error& error) {
        m_stopped = m_afterBadGame == AfterBadGame::Stop;
        emit notOpened(error.what(), dynamic_cast<const InputError*>(&error) != nullptr);
        return;
    }
    Match* match = m_running.back().get();
    connect(match, &Match::phaseChanged, this, [this, match] {
        if (isOver(*match)) {
            m_timer.start(0);
        }
    });
    emit opened(*match);
    match->proceed();
}

} // namespace tacit
