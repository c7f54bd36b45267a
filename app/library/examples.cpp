#include "library/examples.h"

#include "base/data_files.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "record/transcript.h"

#include <QDir>

namespace tacit {

namespace {

QDir shippedExamples()
{
    return {shippedDataFolder() + "/scenarios/games"};
}

QString examplesCopy()
{
    return userDataFolder() + "/examples";
}

} // namespace

QString unpackExamples()
{
    for (const QFileInfo& file : shippedExamples().entryInfoList({"*.jsonl"}, QDir::Files)) {
        if (const QString copy = pathInside(examplesCopy(), file.fileName()); !QFileInfo::exists(copy)) {
            saveText(copy, readText(file.filePath()));
        }
    }
    return examplesCopy();
}

QStringList examplesOf(const std::string& game)
{
    return shippedExamples().entryList({toQString(game) + "-*" + transcriptSuffix}, QDir::Files, QDir::Name);
}

bool isExample(const QString& transcriptPath)
{
    const QFileInfo file(transcriptPath);
    return (file.dir() == QDir(examplesCopy()) || file.dir() == shippedExamples()) &&
           shippedExamples().exists(file.fileName());
}

} // namespace tacit
