#include "library/copies.h"

#include "base/data_files.h"
#include "base/text_file.h"

#include <QFileInfo>

namespace tacit {
namespace {

QString listOfFolders()
{
    return userDataFolder() + "/folders-with-participants.txt";
}

} // namespace

void noteCopyOf(const Header& game, const QString& folder)
{
    if (game.participantKey().empty()) {
        return;
    }
    if (QStringList folders = foldersWithCopies(); !folders.contains(QFileInfo(folder).absoluteFilePath())) {
        folders << QFileInfo(folder).absoluteFilePath();
        saveText(listOfFolders(), folders.join(u'\n').toStdString() + "\n");
    }
}

QStringList foldersWithCopies()
{
    return QFileInfo::exists(listOfFolders())
               ? toQString(readText(listOfFolders())).split(u'\n', Qt::SkipEmptyParts)
               : QStringList();
}

} // namespace tacit
