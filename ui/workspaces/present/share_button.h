#pragma once

#include "ui/workspaces/present/video_export.h"

#include <QPushButton>

namespace tacit::ui {

class Banner;
class Preferences;
class Stage;

/// The stage's Share menu, which saves the shown moment as a picture, saves the game as a video, or bookmarks
/// the moment for the user's tour.
class ShareButton : public QPushButton {
    Q_OBJECT
public:
    ShareButton(Stage& stage, Renderer& renderer, Preferences& preferences);

private:
    Moment moment() const;
    QString askForFile(const QString& suffix);
    /// Runs `work`, and shows in the banner the message that it returns or the error that it throws.
    void attempt(const std::function<QString()>& work);
    QString startVideo(const QString& path);

    Stage& m_stage;
    Renderer& m_renderer;
    Preferences& m_preferences;
    Banner* m_banner;
    std::unique_ptr<VideoExport> m_video;
};

} // namespace tacit::ui
