#include "record/withdrawal_mark.h"

#include "base/digest.h"
#include "base/text_file.h"

#include <QDir>
#include <algorithm>

namespace tacit {

QString withdrawalMarkOf(const std::string& key, bool isRehearsal)
{
    return "withdrawn/" + (isRehearsal ? rehearsalMarkPrefix : "") + toQString(digestOf(key, 12));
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
    const QStringList marks =
        QDir(studyFolder + "/withdrawn").entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    return static_cast<int>(std::ranges::count_if(
        marks, [](const QString& mark) { return !mark.startsWith(rehearsalMarkPrefix); }));
}

} // namespace tacit
