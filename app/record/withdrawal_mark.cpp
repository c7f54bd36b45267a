#include "record/withdrawal_mark.h"

#include "base/text_file.h"
#include "record/participant.h"

#include <QDir>
#include <algorithm>

namespace tacit {

namespace {

QFileInfoList marksOfRealParticipants(const QString& studyFolder)
{
    QFileInfoList marks =
        QDir(studyFolder + "/withdrawn").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    marks.removeIf([](const QFileInfo& mark) { return mark.fileName().startsWith(rehearsalMarkPrefix); });
    return marks;
}

} // namespace

QString withdrawalMarkOf(const std::string& key, bool isRehearsal)
{
    return "withdrawn/" + (isRehearsal ? rehearsalMarkPrefix : "") + toQString(markOf(key));
}

bool wasWithdrawn(const QString& path, const std::string& key)
{
    return !key.empty() && QFileInfo(path).dir().exists("../../" + withdrawalMarkOf(key, false));
}

std::string withdrawnNotice(const QString& path)
{
    return path.toStdString() +
           ": this participant was withdrawn, but their data is here again. It is left out. "
           "Withdraw them once more to delete it";
}

int countWithdrawn(const QString& studyFolder)
{
    return static_cast<int>(marksOfRealParticipants(studyFolder).size());
}

int countScreenedOutAndDeleted(const QString& studyFolder)
{
    return static_cast<int>(
        std::ranges::count_if(marksOfRealParticipants(studyFolder), [](const QFileInfo& mark) {
            const QString file = mark.filePath() + "/counted";
            return QFileInfo::exists(file) && readText(file) == screenedOutMark;
        }));
}

} // namespace tacit
