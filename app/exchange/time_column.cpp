#include "exchange/time_column.h"

#include "base/text_file.h"
#include "labels/label_table.h"

#include <QRegularExpression>

namespace tacit {

namespace {

using TimeKind = TimeReading::Kind;
using ReadTime = std::optional<std::pair<TimeKind, double>>;

const QString clockPattern =
    R"((?<h>\d{1,3}):(?<m>\d\d)(?::(?<s>\d\d))?(?<f>[.,]\d+)?\s*(?<half>[ap])?(?:\.?m\.?)?)";

double secondsOfClock(const QRegularExpressionMatch& match)
{
    const QString half = match.captured("half").toLower();
    const int hour = match.captured("h").toInt();
    return ((half.isEmpty() ? hour : hour % 12 + (half == "p" ? 12 : 0)) * 60 + match.captured("m").toInt()) *
               60 +
           match.captured("s").toInt() + ("0" + match.captured("f").replace(u',', u'.')).toDouble();
}

QDate dateOf(const QRegularExpressionMatch& match, bool dayIsFirst)
{
    const int a = match.captured("a").toInt();
    const int b = match.captured("b").toInt();
    const int c = match.captured("c").toInt();
    if (match.capturedLength("a") == 4) {
        return {a, b, c};
    }
    const int year = match.capturedLength("c") == 4 ? c : c + (c < 70 ? 2000 : 1900);
    return dayIsFirst || match.captured("sign") == "." ? QDate(year, b, a) : QDate(year, a, b);
}

ReadTime readTime(const QString& text, bool dayIsFirst)
{
    constexpr auto options = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression clock("^" + clockPattern + "$", options);
    static const QRegularExpression dated(
        R"(^(?<a>\d{4}|\d\d?)(?<sign>[-/.])(?<b>\d\d?)[-/.](?<c>\d{4}|\d\d?)(?:[T, ]+)" + clockPattern +
            R"(\s*(?:Z|UTC|GMT)?(?:(?<zh>[+-]\d\d):?(?<zm>\d\d)?)?)?$)",
        options);
    if (const auto match = clock.match(text); match.hasMatch()) {
        return std::pair(TimeKind::Clock, secondsOfClock(match));
    }
    if (const auto match = dated.match(text); match.hasMatch()) {
        const QDate date = dateOf(match, dayIsFirst);
        const int zone = match.captured("zh").toInt() * 60 +
                         (match.captured("zh").startsWith(u'-') ? -1 : 1) * match.captured("zm").toInt();
        return date.isValid() ? ReadTime({match.hasCaptured("h") ? TimeKind::Moments : TimeKind::Days,
                                          static_cast<double>(date.startOfDay(Qt::UTC).toSecsSinceEpoch()) +
                                              secondsOfClock(match) - zone * 60})
                              : std::nullopt;
    }
    bool isNumber = false;
    const double number = QString(text).replace(u',', u'.').toDouble(&isNumber);
    if (isNumber && std::isfinite(number)) {
        // Unix times from 2001 to 2096, in seconds or in milliseconds.
        const double seconds = number >= 1e12 ? number / 1000 : number;
        return seconds >= 1e9 && seconds < 4e9 ? std::pair(TimeKind::Moments, seconds)
                                               : std::pair(TimeKind::Numbers, number);
    }
    const QDateTime worded = QDateTime::fromString(text, Qt::RFC2822Date);
    return worded.isValid() ? ReadTime({TimeKind::Moments, worded.toSecsSinceEpoch()}) : std::nullopt;
}

} // namespace

std::vector<TimeReading> readingsOfTimes(const std::vector<std::string>& cells, std::size_t& firstBad)
{
    std::vector<TimeReading> readings;
    firstBad = 0;
    for (const bool dayIsFirst : {true, false}) {
        std::vector<std::optional<double>> values;
        std::optional<TimeKind> kind;
        for (const std::string& cell : cells) {
            if (isMissingValue(cell)) {
                values.emplace_back();
                continue;
            }
            const ReadTime time = readTime(toQString(cell).simplified(), dayIsFirst);
            // A spreadsheet leaves out the time of midnight.
            const auto isDated = [](TimeKind own) {
                return own == TimeKind::Moments || own == TimeKind::Days;
            };
            if (!time || (kind && kind != time->first && !(isDated(*kind) && isDated(time->first)))) {
                break;
            }
            kind = std::min(kind.value_or(time->first), time->first);
            values.emplace_back(time->second);
        }
        firstBad = std::max(firstBad, values.size());
        if (values.size() == cells.size() && (readings.empty() || readings.front().values != values)) {
            readings.push_back({kind.value_or(TimeKind::Numbers), std::move(values)});
        }
    }
    return readings;
}

QDateTime momentAt(double seconds)
{
    return QDateTime::fromMSecsSinceEpoch(std::llround(seconds * 1000), Qt::UTC);
}

QDateTime momentIn(const std::string& text)
{
    std::size_t bad = 0;
    const auto readings = readingsOfTimes({text}, bad);
    return readings.size() == 1 && readings.front().kind == TimeKind::Moments
               ? momentAt(*readings.front().values.front())
               : QDateTime();
}

} // namespace tacit
