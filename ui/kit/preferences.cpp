#include "ui/kit/preferences.h"

#include "base/data_files.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace tacit::ui {

Preferences::Preferences() : m_settings(userDataFolder() + "/window.ini", QSettings::IniFormat) {}

void Preferences::set(const QString& key, const QVariant& value)
{
    m_settings.setValue(key, value);
    emit changed();
}

bool Preferences::dark() const
{
    return m_settings.value("dark", false).toBool();
}

void Preferences::setDark(bool dark)
{
    set("dark", dark);
}

bool Preferences::letters() const
{
    return m_settings.value("letters", false).toBool();
}

void Preferences::setLetters(bool letters)
{
    set("letters", letters);
}

bool Preferences::coach() const
{
    return m_settings.value("coach", true).toBool();
}

void Preferences::setCoach(bool coach)
{
    set("coach", coach);
}

QString Preferences::annotator() const
{
    return m_settings.value("annotator").toString();
}

void Preferences::setAnnotator(const QString& name)
{
    set("annotator", name);
}

QString Preferences::gamesFolder() const
{
    return m_settings
        .value("games_folder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Tacit")
        .toString();
}

void Preferences::setGamesFolder(const QString& folder)
{
    set("games_folder", folder);
}

QStringList Preferences::recentFiles() const
{
    QStringList paths = m_settings.value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void Preferences::noteOpened(const QString& path)
{
    constexpr int most = 10;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    set("recent", paths.mid(0, most));
}

void Preferences::forgetMissingFiles()
{
    set("recent", recentFiles());
    m_settings.sync();
}

bool Preferences::noteStart()
{
    const bool isFirst = !m_settings.contains("started") && geometry().isEmpty();
    m_settings.setValue("started", true);
    return isFirst;
}

QByteArray Preferences::geometry() const
{
    return m_settings.value("geometry").toByteArray();
}

void Preferences::setGeometry(const QByteArray& geometry)
{
    m_settings.setValue("geometry", geometry);
}

} // namespace tacit::ui
