#include "base/data_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace tacit {

QString shippedDataFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/tacit");
}

QString userDataFolder()
{
    const QString chosen = qEnvironmentVariable("TACIT_CONFIG_DIR");
    return chosen.isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/tacit"
               : chosen;
}

QString packetsFolder()
{
    return userDataFolder() + "/packets";
}

QString resourcePath(const QString& relativePath)
{
    const QString own = userDataFolder() + "/" + relativePath;
    return QFileInfo::exists(own) ? own : shippedDataFolder() + "/resources/" + relativePath;
}

QStringList shippedScenarios(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(shippedDataFolder() + "/scenarios/" + folder)
                                     .entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        paths.push_back(file.filePath());
    }
    return paths;
}

QString clientPath(const QString& name)
{
    return shippedDataFolder() + "/web/" + name;
}

} // namespace tacit
