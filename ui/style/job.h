#pragma once

#include "ui/style/background.h"
#include "ui/style/banner.h"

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
        const std::shared_ptr<Progress> progress = begin(text);
        const std::function<bool(int, int)> keepGoing = [progress](int count, int total) {
            progress->done = count;
            progress->total = total;
            return !progress->stopped;
        };
        inBackground(
            this, [work, keepGoing] { return work(keepGoing); },
            [this, progress, done](auto result) {
                if (end(progress, result ? QString() : result.error())) {
                    done(std::move(*result));
                }
            });
    }

    void stop();
    bool isRunning() const { return m_progress != nullptr; }

private:
    struct Progress {
        std::atomic<int> done = 0;
        std::atomic<int> total = 0;
        std::atomic<bool> stopped = false;
    };

    std::shared_ptr<Progress> begin(const QString& text);
    /// Returns whether there is a result to use.
    bool end(const std::shared_ptr<Progress>& progress, const QString& failure);
    void report();

    Banner* m_banner;
    QString m_text;
    QTimer m_timer;
    std::shared_ptr<Progress> m_progress;
};

/// Says that something was done, and what had to be left out of it.
void postOutcome(Banner& banner, const QString& done, const std::vector<std::string>& errors,
                 const std::vector<std::string>& warnings);

} // namespace tacit::ui
