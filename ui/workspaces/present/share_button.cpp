#include "ui/workspaces/present/share_button.h"

#include "authoring/tour.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/stage/stage.h"
#include "ui/style/icons.h"

#include <QtWidgets>

namespace tacit::ui {

ShareButton::ShareButton(Stage& stage, Renderer& renderer, Preferences& preferences)
    : QPushButton(themedIcon("share"), tr("Share")), m_stage(stage), m_renderer(renderer),
      m_preferences(preferences), m_banner(new Banner("shareBanner"))
{
    setObjectName("share");
    setIconSize({19, 15});
    setMenu(new QMenu(this));
    // The moment that is saved must be the one that was on the stage when the menu opened.
    connect(menu(), &QMenu::aboutToShow, this, [this] {
        if (m_stage.game() != nullptr && m_stage.game()->spectator() != nullptr) {
            m_stage.game()->spectator()->setPlaying(false);
        }
    });
    for (const auto& [text, suffix, width] : {std::tuple{tr("This moment as a PNG…"), "png", 1920},
                                              {tr("This moment as a PNG in 4K…"), "png", 3840},
                                              {tr("This moment as an SVG…"), "svg", 0},
                                              {tr("This moment as a PDF…"), "pdf", 0}}) {
        menu()->addAction(text, this, [this, kind = suffix, pixels = width] {
            attempt([&] {
                const QString path = askForFile(kind);
                if (path.isEmpty()) {
                    return QString();
                }
                // The history is copied, because rendering delivers events and one of them may replace the
                // session.
                const Moment now = moment();
                const History history = now.history;
                saveMoment({history, now.position, now.eyes, now.pose, now.letters}, m_renderer, path,
                           pixels);
                return tr("Saved %1.").arg(QDir::toNativeSeparators(path));
            });
        });
    }
    menu()->addSeparator();
    menu()->addAction(tr("The whole game as an MP4…"), this,
                      [this] { attempt([this] { return startVideo(askForFile("mp4")); }); });
    menu()->addAction(tr("The whole game as a GIF…"), this,
                      [this] { attempt([this] { return startVideo(askForFile("gif")); }); });
    menu()->addSeparator();
    menu()->addAction(tr("Bookmark this moment for my tour"), this, [this] {
        attempt([this] {
            return tr("This is step %1 of your tour. Give it a caption under Scenarios.")
                .arg(bookmark(m_preferences.ownTourPath(), moment().history, moment().position,
                              moment().eyes));
        });
    });
    stage.addSpectatorTool(this, m_banner);
    connect(&stage, &Stage::gameChanged, this, [this] {
        if (!m_video) {
            m_banner->dismiss();
        }
    });
}

Moment ShareButton::moment() const
{
    const SpectatorSession& session = *m_stage.game()->spectator();
    return {session.history(), session.position(), session.eyes(), m_stage.pose(), m_preferences.letters()};
}

QString ShareButton::askForFile(const QString& suffix)
{
    m_stage.game()->spectator()->setPlaying(false);
    return askWhereToSave(
        this, QDir(m_preferences.gamesFolder()).filePath(fileNameFrom(moment().history.latest().item())),
        suffix);
}

void ShareButton::attempt(const std::function<QString()>& work)
{
    m_banner->attempt([&] {
        if (const QString done = work(); !done.isEmpty()) {
            m_banner->post(Banner::Tone::Good, done);
        }
    });
}

QString ShareButton::startVideo(const QString& path)
{
    if (path.isEmpty()) {
        return {};
    }
    m_video.reset();
    m_video = std::make_unique<VideoExport>(moment(), m_renderer, path);
    const int seconds = qRound(m_video->seconds());
    const QString length = tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
    connect(m_video.get(), &VideoExport::progressed, this, [this, length](int done, int total) {
        const auto cancel = [this] {
            m_video.reset();
            m_banner->dismiss();
        };
        m_banner->post(
            Banner::Tone::Info,
            tr("Making a video that lasts about %1: step %2 of %3.").arg(length).arg(done).arg(total),
            {{"cancelVideo", tr("Cancel"), cancel}});
    });
    connect(m_video.get(), &VideoExport::finished, this, [this, path](const QString& failure) {
        m_video.release()->deleteLater();
        m_banner->post(failure.isEmpty() ? Banner::Tone::Good : Banner::Tone::Error,
                       failure.isEmpty() ? tr("Saved %1.").arg(QDir::toNativeSeparators(path)) : failure);
    });
    return {};
}

} // namespace tacit::ui
