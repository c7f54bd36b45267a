#include "ui/workspaces/experiments/run_page.h"

#include "base/text_file.h"
#include "ui/kit/banner.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/experiments/game_wall.h"

#include <QtWidgets>

namespace tacit::ui {

RunPage::RunPage(QWidget* parent)
    : QWidget(parent), m_title(makeElidedLabel("title")), m_status(makeElidedLabel("muted")),
      m_progress(new QProgressBar), m_cancel(makeButton("cancelRun", tr("Cancel"), "stop-circle")),
      m_back(makeButton("leaveRun", tr("Back"), "arrow-left")),
      m_results(makePrimaryButton("showResults", tr("Results so far"), "bar-chart-line")),
      m_banner(new Banner("runBanner")), m_wall(new GameWall)
{
    m_status->setObjectName("runStatus");
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Finished games"));
    QHBoxLayout* header = rowOf({m_back, m_title, m_cancel, m_results}, 12);
    header->setStretchFactor(m_title, 1);
    QFrame* card = makeFrame("card");
    columnIn(card, 8, 0)->addWidget(m_wall);
    QVBoxLayout* column = columnIn(this, 20, 10);
    column->addLayout(header);
    column->addWidget(m_progress);
    column->addWidget(m_status);
    column->addWidget(m_banner);
    column->addWidget(card, 1);
    connect(m_cancel, &QPushButton::clicked, this, [this] { end(true); });
    connect(m_back, &QPushButton::clicked, this, &RunPage::backWanted);
    connect(m_results, &QPushButton::clicked, this, &RunPage::resultsWanted);
    connect(m_wall, &GameWall::openWanted, this, &RunPage::openWanted);
}

void RunPage::start(std::shared_ptr<PendingGames> pending, int jobs, std::optional<double> spendingLimit)
{
    m_pending = std::move(pending);
    m_models = std::make_shared<ModelRun>(spendingLimit);
    m_usage = {};
    m_finished = m_pending->skipped();
    m_faults.clear();
    m_wall->clear();
    m_banner->dismiss();
    m_title->setText(toQString(m_pending->runPlan().title));
    m_progress->setRange(0, m_pending->runPlan().size);
    m_cancel->show();
    m_back->hide();
    m_results->hide();
    std::ranges::for_each(m_pending->errors(), [this](const std::string& error) {
        noteFault(error + " (its game is played again)");
    });
    m_batch = std::make_unique<Batch>(m_pending->size(),
                                      [this](int index) { return m_pending->open(index, m_models); });
    connect(m_batch.get(), &Batch::opened, this, &RunPage::watch);
    connect(m_batch.get(), &Batch::notOpened, this, &RunPage::noteFault);
    connect(m_batch.get(), &Batch::closed, this, [this](const Match& match) {
        m_finished += static_cast<int>(match.phase() == Match::Phase::Ended);
        if (match.phase() == Match::Phase::Interrupted) {
            noteFault(match.interruption());
        }
        showProgress();
    });
    // Queued, because what follows deletes the batch.
    connect(m_batch.get(), &Batch::finished, this, &RunPage::judge, Qt::QueuedConnection);
    showProgress();
    m_batch->start(jobs);
}

void RunPage::watch(const Match& match)
{
    m_wall->watch(match);
    connect(&match, &Match::saved, this, [this](const SavedEntry& saved) {
        if (const auto* call = std::get_if<ModelCall>(&saved.entry.content)) {
            m_usage.add(*call);
            showProgress();
        }
    });
    connect(&match, &Match::phaseChanged, this, [this, &match, wasDelayed = false]() mutable {
        if (m_faults.empty() && !match.delay().empty()) {
            m_banner->post(Banner::Tone::Info, toQString(match.delay()));
        } else if (m_faults.empty() && wasDelayed) {
            m_banner->dismiss();
        }
        wasDelayed = !match.delay().empty();
    });
}

void RunPage::noteFault(const std::string& cause)
{
    if (std::ranges::count(m_faults, cause) == 0) {
        m_faults.push_back(cause);
        m_banner->post(Banner::Tone::Warning, digestOf(m_faults));
    }
}

void RunPage::showProgress()
{
    QString text = tr("%L1 of %L2 games are finished").arg(m_finished).arg(m_progress->maximum());
    text += m_usage.calls > 0 ? " · " + toQString(m_usage.text()) : "";
    text +=
        m_judge
            ? tr(" · judging probe %L1 of %L2").arg(m_judge->tally().gamesDone + 1).arg(m_judge->gameCount())
            : "";
    m_status->setText(text);
    m_progress->setValue(m_finished);
}

void RunPage::judge()
{
    if (!isRunning()) {
        return;
    }
    try {
        m_judge = m_batch->notStarted() == 0 ? m_pending->makeJudge(m_models) : nullptr;
    } catch (const InputError& error) {
        noteFault(error.what());
    }
    if (!m_judge) {
        end(false);
        return;
    }
    connect(m_judge.get(), &ModelJudge::progressed, this, &RunPage::showProgress);
    connect(
        m_judge.get(), &ModelJudge::finished, this,
        [this](const std::string& failure) {
            if (isRunning()) {
                failure.empty() ? void() : noteFault(failure);
                end(false);
            }
        },
        Qt::QueuedConnection);
    m_judge->start();
}

void RunPage::end(bool cancelled)
{
    const bool canRepeat = !m_pending->runPlan().design.is_null();
    m_paths = m_pending->paths();
    m_judge.reset();
    m_batch.reset();
    m_models.reset();
    m_pending.reset();
    showProgress();
    m_cancel->hide();
    m_back->show();
    m_results->show();
    if (!cancelled && m_faults.empty()) {
        emit resultsWanted();
        return;
    }
    const QString advice =
        canRepeat ? tr("Every turn so far is saved. Go back and press Go on to play what is left.")
                  : tr("Every turn so far is saved. Unfinished games can be resumed from the Library.");
    m_banner->post(m_faults.empty() ? Banner::Tone::Info : Banner::Tone::Error,
                   (digestOf(m_faults) + "\n" + advice).trimmed());
    m_banner->setDetails(m_faults);
}

} // namespace tacit::ui
