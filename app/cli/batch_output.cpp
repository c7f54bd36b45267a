#include "cli/batch_output.h"

#include "base/text.h"
#include "game/summary.h"

#include <QEventLoop>

namespace tacit::cli {
namespace {

std::string resultLine(const Match& match)
{
    const Summary summary = summarise(match.game());
    std::string line =
        fmt::format("{}\t{}\t{}\t{}", match.opened().path.toStdString(), onOneLine(match.game().item()),
                    nameOf(summary.status), headlineOf(summary));
    if (summary.viewsCeiling) {
        line += fmt::format(" (views ceiling {:.3f})", *summary.viewsCeiling);
    }
    for (const std::string& obstacle : summary.obstacles.value_or(std::vector<std::string>{})) {
        line += " " + obstacle;
    }
    return line + "\n";
}

/// Follows a batch, prints its results and notices, and works out the exit status.
class BatchReport : public QObject {
public:
    BatchReport(Batch& batch, Listing listing) : m_listing(listing)
    {
        connect(&batch, &Batch::opened, this, &BatchReport::watch);
        connect(&batch, &Batch::closed, this, &BatchReport::close);
        connect(&batch, &Batch::notOpened, this, [this](const std::string& cause, bool badInput) {
            fail(cause, badInput ? Exit::BadInput : Exit::Failed);
        });
    }

    Exit conclude(int notStarted, std::string_view advice)
    {
        if (m_usage.calls > 0) {
            printNotice("usage", m_usage.text());
        }
        if (notStarted > 0) {
            printNotice("error", counted(notStarted, "game") + " not started");
        }
        if (m_interrupted > 0) {
            printNotice("note", fmt::format("{} interrupted. {}", counted(m_interrupted, "game"), advice));
        }
        return m_status;
    }

private:
    void watch(const Match& match)
    {
        connect(&match, &Match::phaseChanged, this, [this, &match] { sayOnce("note", match.delay()); });
        connect(&match, &Match::saved, this, [this](const SavedEntry& saved) {
            if (const auto* call = std::get_if<ModelCall>(&saved.entry.content)) {
                m_usage.add(*call);
                for (const std::string& name : call->dropped) {
                    sayOnce("warning", fmt::format("{} rejects \"{}\", so it is left out", call->url, name));
                }
            }
        });
    }

    void close(const Match& match)
    {
        if (match.phase() == Match::Phase::Interrupted) {
            ++m_interrupted;
            if (match.metLimit()) {
                fail(InputError(match.opened().path, "", match.interruption()).what(), Exit::BadInput);
            } else {
                fail(match.interruption(), Exit::Failed);
            }
        }
        try {
            printResult(m_listing == Listing::EachGame ? resultLine(match) : "");
        } catch (const StorageError& error) {
            fail(error.what(), Exit::Failed);
        }
    }

    void fail(const std::string& cause, Exit status)
    {
        sayOnce("error", cause);
        m_status = std::max(m_status, status);
    }

    void sayOnce(std::string_view kind, const std::string& text)
    {
        if (!text.empty() && m_said.insert(text).second) {
            printNotice(kind, text);
        }
    }

    Listing m_listing;
    Usage m_usage;
    int m_interrupted = 0;
    Exit m_status = Exit::Done;
    std::set<std::string> m_said;
};

} // namespace

void addJobsOption(CLI::App& command, int& jobs, std::string_view what)
{
    constexpr int mostJobs = 128;
    command.add_option("--jobs", jobs, fmt::format("How many {} at once", what))
        ->check(CLI::Range(1, mostJobs));
}

Exit runBatch(Batch& batch, int jobs, Listing listing, std::string_view advice)
{
    BatchReport report(batch, listing);
    QEventLoop loop;
    QObject::connect(&batch, &Batch::finished, &loop, &QEventLoop::quit);
    batch.start(jobs);
    loop.exec();
    return report.conclude(batch.notStarted(), advice);
}

Exit runJudge(ModelJudge& judge)
{
    std::string failure;
    QEventLoop loop;
    QObject::connect(&judge, &ModelJudge::finished, &loop, [&](const std::string& cause) {
        failure = cause;
        loop.quit();
    });
    judge.start();
    loop.exec();
    if (failure.empty() && judge.tally().unreadable == 0) {
        return Exit::Done;
    }
    printNotice("error", (failure.empty() ? "some of the judge's replies could not be read" : failure) +
                             ". The same command goes on from here");
    return Exit::Failed;
}

} // namespace tacit::cli
