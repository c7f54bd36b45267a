#include "formats/data_files.h"

#include "formats/digest.h"
#include "formats/text_file.h"
#include "language/lexicon.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace tacit {
namespace {

struct LoadedLexicon {
    Lexicon lexicon;
    std::string digest;
    bool isEdited = false;
};

const LoadedLexicon& loadedLexicon()
{
    static const LoadedLexicon loaded = [] {
        const QString path = resourcePath("lexicon/english.txt");
        const std::string text = readText(path);
        auto parsed = Lexicon::parse(text);
        if (!parsed) {
            throw InputError(path, atLine(parsed.error().line), parsed.error().cause);
        }
        std::string entries;
        for (const std::string_view line : split(text, '\n')) {
            const std::string entry = onOneLine(trimmed(line));
            entries += entry.empty() || entry.starts_with('#') ? "" : entry + "\n";
        }
        return LoadedLexicon{std::move(*parsed), digestOf(entries, 6), !path.startsWith(shippedDataFolder())};
    }();
    return loaded;
}

} // namespace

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
    return loadedLexicon().lexicon;
}

const std::string& lexiconDigest()
{
    return loadedLexicon().digest;
}

bool isLexiconEdited()
{
    return loadedLexicon().isEdited;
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
