#pragma once

#include <QObject>
#include <QSettings>

namespace tacit::ui {

/// Stores the user's choices between runs, in window.ini in the user's data folder. The pages share one
/// instance.
class Preferences : public QObject {
    Q_OBJECT
public:
    Preferences();

    bool dark() const;
    void setDark(bool dark);
    /// Whether bricks show the initial of their color, so that color is not the only cue.
    bool letters() const;
    void setLetters(bool letters);
    /// Whether a person who is typing is shown how their words could be read.
    bool coach() const;
    void setCoach(bool coach);
    /// The name that labels were last given under.
    QString annotator() const;
    void setAnnotator(const QString& name);
    /// Where new games are saved.
    QString gamesFolder() const;
    /// The tour that the user's bookmarks go into.
    QString ownTourPath() const { return gamesFolder() + "/tours/my-tour.json"; }
    void setGamesFolder(const QString& folder);

    /// Returns the recently opened files that still exist, the latest first.
    QStringList recentFiles() const;
    void noteOpened(const QString& path);
    /// Erases the paths of deleted files from the stored list, because a path can hold a participant's code.
    void forgetMissingFiles();
    /// Notes that Tacit has been started, and returns whether this is the first time.
    bool noteStart();
    /// The window's place and size.
    QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);

signals:
    void changed();

private:
    void set(const QString& key, const QVariant& value);

    QSettings m_settings;
};

} // namespace tacit::ui
