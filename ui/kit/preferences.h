#pragma once

#include <QObject>
#include <QSettings>

namespace tacit::ui {

/// The choices that the window remembers.
class Preferences : public QObject {
    Q_OBJECT
public:
    Preferences();

    bool dark() const;
    void setDark(bool dark);
    /// Letters on bricks, so that color is not the only cue.
    bool letters() const;
    void setLetters(bool letters);
    /// Shows a typing person how their words could be read.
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

    /// The latest first.
    QStringList recentFiles() const;
    void noteOpened(const QString& path);
    /// A path can hold a participant's code, so those of deleted files are not even kept out of sight.
    void forgetMissingFiles();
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
