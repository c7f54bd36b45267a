#pragma once

#include "ui/workspaces/present/moment.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace tacit::ui {

/// Saves a whole game as an MP4 or a GIF, according to the path's suffix, with bricks that drop and a caption
/// for each line. It draws only the frames that differ, and ffmpeg then joins them. It starts when it is
/// constructed. Deleting it cancels the export and leaves no file.
class VideoExport : public QObject {
    Q_OBJECT
public:
    /// The moment gives the game and how it is seen. Throws InputError if ffmpeg is missing.
    VideoExport(const Moment& view, Renderer& renderer, QString path);
    ~VideoExport() override;

    /// Returns how long the video will last, leaving out the moments in which bricks drop.
    double seconds() const;

signals:
    void progressed(int done, int total);
    /// `failure` is empty if the video was saved.
    void finished(const QString& failure);

private:
    void addFrame();
    void encode();
    void end();
    QString partPath() const { return m_work.filePath("video"); }

    History m_history;
    Moment m_moment;
    Renderer& m_renderer;
    QString m_path;
    int m_width;
    QString m_program;
    /// The number of the next frame within the present step, and within the video.
    int m_frameOfStep = 0;
    int m_frames = 0;
    /// Each frame's file and duration, as ffmpeg's concat format lists them.
    QString m_list;
    QTemporaryDir m_work;
    QProcess m_ffmpeg;
    QTimer m_timer;
};

} // namespace tacit::ui
