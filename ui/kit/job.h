#pragma once

#include "ui/kit/background.h"
#include "ui/kit/banner.h"

#include <QTimer>

#include <atomic>

namespace tacit::ui {

/// Runs a page's long tasks on a worker, one at a time, and shows their progress and a Stop button in a
/// banner. Destroying the job asks its task to stop.
class Job : public QObject {
    Q_OBJECT
public:
    explicit Job(Banner* banner);
    ~Job() override;

    /// Stops any earlier work and starts `work`, passing it a function to report progress to, which returns
    /// false once the work should stop. `done` gets the result, unless the work was stopped or threw; an
    /// error is shown in the banner. If `text` is empty, no progress is shown.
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
    /// The progress and the stop flag of one task, which the worker and the window's thread share.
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

/// Posts the message `done`, followed by any errors and warnings, in the tone of the worst of them. If there
/// is nothing to say, the banner is dismissed.
void postOutcome(Banner& banner, const QString& done, const std::vector<std::string>& errors,
                 const std::vector<std::string>& warnings);

} // namespace tacit::ui
