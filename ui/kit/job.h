#pragma once

#include "ui/kit/background.h"
#include "ui/kit/banner.h"

#include <QTimer>

#include <atomic>

namespace tacit::ui {

/// Long work on a worker, one piece at a time, with its progress and a way to stop it in a banner.
class Job : public QObject {
    Q_OBJECT
public:
    explicit Job(Banner* banner);
    ~Job() override;

    /// Stops any earlier work. `work` gets a function to report progress to, which returns false once it is
    /// to stop. `done` gets the result, unless the work was stopped or threw; the banner then says so.
    /// Without a text, no progress is shown.
    template <class Work, class Done>
    void start(const QString& text, Work work, Done done)
    {
        const std::shared_ptr<State> state = begin(text);
        const std::function<bool(int, int)> keepGoing = [state](int count, int total) {
            state->done = count;
            state->total = total;
            return !state->stopped;
        };
        inBackground(
            this, [work, keepGoing] { return work(keepGoing); },
            [this, state, done](auto result) {
                if (end(state, failureOf(result))) {
                    done(std::move(*result));
                }
            });
    }

    void stop();
    bool isRunning() const { return m_state != nullptr; }

private:
    struct State {
        std::atomic<int> done = 0;
        std::atomic<int> total = 0;
        std::atomic<bool> stopped = false;
    };

    std::shared_ptr<State> begin(const QString& text);
    /// Returns whether there is a result to use.
    bool end(const std::shared_ptr<State>& state, const QString& failure);
    void report();

    Banner* m_banner;
    QString m_text;
    QTimer m_timer;
    std::shared_ptr<State> m_state;
};

/// Says that something was done, and what had to be left out of it.
void postOutcome(Banner& banner, const QString& done, const std::vector<std::string>& errors,
                 const std::vector<std::string>& warnings);

} // namespace tacit::ui
