#include "ui/kit/job.h"

namespace tacit::ui {

Job::Job(Banner* banner) : m_banner(banner)
{
    // Progress is first shown after one interval, so quick work shows no banner.
    m_timer.setInterval(200);
    connect(&m_timer, &QTimer::timeout, this, &Job::report);
}

Job::~Job()
{
    stop();
}

void Job::stop()
{
    m_timer.stop();
    if (const auto state = std::exchange(m_state, nullptr)) {
        state->stopped = true;
    }
}

std::shared_ptr<Job::State> Job::begin(const QString& text)
{
    stop();
    m_text = text;
    m_timer.start();
    return m_state = std::make_shared<State>();
}

void Job::report()
{
    if (m_text.isEmpty()) {
        return;
    }
    const int done = m_state->done;
    const int total = m_state->total;
    const QString count = total > 0 ? tr(" %L1 of %L2").arg(done).arg(total) : QString(" %L1").arg(done);
    m_banner->post(Banner::Tone::Info, m_text + (done > 0 ? count : ""),
                   {{"stopJob", tr("Stop"), [this] {
                         stop();
                         m_banner->post(Banner::Tone::Info, tr("Stopped before the end."));
                     }}});
}

bool Job::end(const std::shared_ptr<State>& state, const QString& failure)
{
    if (state != m_state) {
        return false;
    }
    stop();
    m_banner->dismiss();
    if (!failure.isEmpty()) {
        m_banner->post(Banner::Tone::Error, failure.left(1).toUpper() + failure.mid(1));
    }
    return failure.isEmpty();
}

void postOutcome(Banner& banner, const QString& done, const std::vector<std::string>& errors,
                 const std::vector<std::string>& warnings)
{
    std::vector<std::string> all = errors;
    all.insert(all.end(), warnings.begin(), warnings.end());
    QStringList lines{done, errors.empty() ? "" : Job::tr("This could not be read, and is left out:"),
                      digestOf(all)};
    lines.removeAll("");
    const Banner::Tone milder = warnings.empty() ? Banner::Tone::Good : Banner::Tone::Warning;
    banner.dismiss();
    if (!lines.isEmpty()) {
        banner.post(errors.empty() ? milder : Banner::Tone::Error, lines.join(u'\n'));
        banner.setDetails(all);
    }
}

} // namespace tacit::ui
