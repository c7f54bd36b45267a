#include "record/file_names.h"

#include <QRegularExpression>

namespace tacit {

RecordKind recordKindOf(const QString& path)
{
    static const QRegularExpression name(
        R"(^.*\.(tacit|labels|participant)(?:(?:\.sync-conflict|\.conflict|[^.\p{L}]).*)?\.jsonl(?:\W.*conflict.*|\.+path\d| ?\(\d+\))?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString kind = name.match(path.mid(path.lastIndexOf(u'/') + 1)).captured(1).toLower();
    if (kind.isEmpty() || path.endsWith(".torn")) {
        return RecordKind::Other;
    }
    return kind == "tacit" ? RecordKind::Transcript
                           : (kind == "labels" ? RecordKind::Labels : RecordKind::Participant);
}

} // namespace tacit
