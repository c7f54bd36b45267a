#include "formats/data_files.h"

#include "formats/text_file.h"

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

const Lexicon& englishLexicon()
{
    static const Lexicon lexicon = [] {
        const QString path = resourcePath("lexicon/english.txt");
        auto parsed = Lexicon::parse(readText(path));
        if (!parsed) {
            throw InputError(path, atLine(parsed.error().line), parsed.error().cause);
        }
        return std::move(*parsed);
    }();
    return lexicon;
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

} // namespace tacit
