#pragma once

#include "ui/workspaces/present/moment.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace tacit::ui {

/// A whole game as an MP4 or a GIF, by the name's suffix: one picture for each step, through ffmpeg. Deleting
/// it cancels, and leaves no file.
class VideoExport : public QObject {
    Q_OBJECT
public:
    /// The moment gives the game and how it is seen. Throws InputError if ffmpeg is missing.
    VideoExport(const Moment& view, Renderer& renderer, QString path);
    ~VideoExport() override;

signals:
    void progressed(int done, int total);
    /// Empty if it is saved.
    void finished(const QString& failure);

private:
    void addFrame();
    void end();
    QString partPath() const { return m_work.filePath("video"); }

    History m_history;
    Moment m_moment;
    Renderer& m_renderer;
    QString m_path;
    int m_width;
    QTemporaryDir m_work;
    QProcess m_ffmpeg;
    QTimer m_timer;
};

} // namespace tacit::ui
