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

} // namespace

VideoExport::VideoExport(const Moment& view, Renderer& renderer, QString path)
    : m_history(view.history), m_moment{m_history, 0, view.eyes, view.pose, view.letters},
      m_renderer(renderer), m_path(std::move(path)), m_width(namesGif(m_path) ? 960 : 1920)
{
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        throw InputError(tr("A video needs the program ffmpeg. Install it, for example with \"apt-get "
                            "install ffmpeg\", and try again.")
                             .toStdString());
    }
    if (!m_work.isValid()) {
        throw StorageError(QDir::tempPath(),
                           "cannot hold the video while it is made: " + m_work.errorString());
    }
    const QString size =
        QString("%1x%2").arg(m_width).arg(m_width * momentSize.height() / momentSize.width());
    const QStringList encoding =
        namesGif(m_path)
            ? QStringList{"-filter_complex",
                          "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1", "-f",
                          "gif"}
            : QStringList{"-r",       "10",        "-pix_fmt",   "yuv420p", "-preset",
                          "veryfast", "-movflags", "+faststart", "-f",      "mp4"};
    connect(&m_ffmpeg, &QProcess::finished, this, &VideoExport::end);
    connect(
        &m_ffmpeg, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) { error == QProcess::FailedToStart ? end() : void(); },
        Qt::QueuedConnection);
    connect(&m_timer, &QTimer::timeout, this, &VideoExport::addFrame);
    // A frame rate of 0.5 shows each step for two seconds.
    m_ffmpeg.start(program, QStringList{"-y", "-v", "error", "-f", "rawvideo", "-pix_fmt", "rgb24", "-s",
                                        size, "-framerate", "0.5", "-i", "-"} +
                                encoding + QStringList{"file:" + partPath()});
    m_timer.start(10);
}

VideoExport::~VideoExport()
{
    m_ffmpeg.disconnect(this);
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished();
}

void VideoExport::addFrame()
{
    const std::size_t steps = m_history.steps().size();
    if (m_ffmpeg.state() != QProcess::Running || m_ffmpeg.bytesToWrite() > 0) {
        return;
    }
    if (m_moment.position > steps) {
        m_timer.stop();
        m_ffmpeg.closeWriteChannel();
        return;
    }
    // The start of a turn gets no frame, because it shows nothing new.
    if (m_moment.position == 0 ||
        !std::holds_alternative<TurnStarted>(m_history.steps()[m_moment.position - 1].event)) {
        const QImage frame =
            momentImage(m_moment, m_renderer, m_width).convertToFormat(QImage::Format_RGB888);
        m_ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
    }
    emit progressed(static_cast<int>(m_moment.position++), static_cast<int>(steps));
}

void VideoExport::end()
{
    const bool isWhole =
        !m_timer.isActive() && m_ffmpeg.exitStatus() == QProcess::NormalExit && m_ffmpeg.exitCode() == 0;
    m_timer.stop();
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
