#include "ui/workspaces/present/video_export.h"

#include "base/text_file.h"

#include <QPointer>
#include <QStandardPaths>

namespace tacit::ui {
namespace {

bool namesGif(const QString& path)
{
    return path.endsWith(".gif", Qt::CaseInsensitive);
}

/// A line stays for as long as it takes to read.
double secondsFor(const std::vector<DialogueLine>& lines)
{
    const double characters = lines.empty() ? 0 : static_cast<double>(lines.back().text.size());
    return std::clamp(0.8 + characters / 25, 1.6, 8.0);
}

} // namespace

VideoExport::VideoExport(const Moment& view, Renderer& renderer, QString path)
    : m_history(view.history), m_moment{m_history, 0, view.eyes, view.pose, view.letters},
      m_renderer(renderer), m_path(std::move(path)), m_width(namesGif(m_path) ? 960 : 1920),
      m_program(QStandardPaths::findExecutable("ffmpeg"))
{
    if (m_program.isEmpty()) {
        throw InputError(tr("A video needs the program ffmpeg. Install it, for example with \"apt-get "
                            "install ffmpeg\", and try again.")
                             .toStdString());
    }
    if (!m_work.isValid()) {
        throw StorageError(QDir::tempPath(),
                           "cannot hold the video while it is made: " + m_work.errorString());
    }

    connect(&m_ffmpeg, &QProcess::finished, this, &VideoExport::end);
    connect(
        &m_ffmpeg, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) { error == QProcess::FailedToStart ? end() : void(); },
        Qt::QueuedConnection);
    connect(&m_timer, &QTimer::timeout, this, &VideoExport::addFrame);
    m_timer.start(0);
}

VideoExport::~VideoExport()
{
    m_ffmpeg.disconnect(this);
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished();
}

double VideoExport::seconds() const
{
    double sum = 0;
    for (std::size_t position = 1; position <= m_history.steps().size(); ++position) {
        const auto lines = linesOfTurn(m_history, position, m_moment.eyes);
        sum += lines.empty() ? 0 : secondsFor(lines);
    }
    return sum;
}

void VideoExport::addFrame()
{
    constexpr int framesOfAMove = 12;
    constexpr double frameSeconds = 0.04;
    const std::size_t steps = m_history.steps().size();
    const Event* event = m_moment.position > 0 ? &m_history.steps()[m_moment.position - 1].event : nullptr;
    const auto* ended = std::get_if<TurnEnded>(event);
    const bool moves =
        ended != nullptr && (ended->refusal || !ended->placed.empty() || !ended->submitted.empty());
    const bool isStill = !moves || m_frameOfStep == framesOfAMove;
    // The start of a turn gets no frame, because it shows nothing new.
    if (std::get_if<TurnStarted>(event) == nullptr) {
        const QString name = QString("%1.png").arg(m_frames++);
        // Rendering delivers posted events, and one of them may cancel the export.
        const QPointer<VideoExport> self(this);
        const QImage frame = videoFrame(m_moment, m_renderer, m_width,
                                        isStill ? 1 : static_cast<float>(m_frameOfStep) / framesOfAMove);
        if (self == nullptr) {
            return;
        }
        constexpr int lightlyPacked = 85;
        if (!frame.save(m_work.filePath(name), "PNG", lightlyPacked)) {
            m_timer.stop();
            emit finished(tr("%1 has no room for the video's frames.").arg(QDir::tempPath()));
            return;
        }
        m_list += QString("file %1\nduration %2\n")
                      .arg(name)
                      .arg(isStill ? secondsFor(linesOfTurn(m_history, m_moment.position, m_moment.eyes))
                                   : frameSeconds);
    }
    m_frameOfStep = isStill ? 0 : m_frameOfStep + 1;
    if (isStill) {
        emit progressed(static_cast<int>(m_moment.position++), static_cast<int>(steps));
    }
    if (m_moment.position > steps) {
        m_timer.stop();
        encode();
    }
}

void VideoExport::encode()
{
    try {
        // The last frame is named again, since ffmpeg ignores the last duration.
        saveText(m_work.filePath("frames"),
                 (m_list + QString("file %1.png\n").arg(m_frames - 1)).toStdString());
    } catch (const std::runtime_error& error) {
        emit finished(error.what());
        return;
    }
    const QStringList encoding =
        namesGif(m_path)
            ? QStringList{"-filter_complex",
                          "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1", "-f",
                          "gif"}
            : QStringList{"-pix_fmt", "yuv420p",   "-preset",    "veryfast", "-bf",
                          "0",        "-movflags", "+faststart", "-f",       "mp4"};
    m_ffmpeg.setWorkingDirectory(m_work.path());
    m_ffmpeg.start(m_program,
                   QStringList{"-y", "-v", "error", "-f", "concat", "-i", "frames", "-vsync", "vfr"} +
                       encoding + QStringList{"file:" + partPath()});
}

void VideoExport::end()
{
    const bool isWhole = m_ffmpeg.error() == QProcess::UnknownError && m_ffmpeg.exitCode() == 0;
    if (!isWhole) {
        emit finished(
            tr("ffmpeg could not make %1: %2")
                .arg(m_path, QString::fromUtf8(m_ffmpeg.readAllStandardError()).trimmed().right(400)));
        return;
    }
    QString failure;
    try {
        saveText(m_path, readBytes(partPath()).toStdString());
    } catch (const std::runtime_error& error) {
        failure = error.what();
    }
    emit finished(failure);
}

} // namespace tacit::ui
