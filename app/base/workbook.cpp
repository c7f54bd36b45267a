#include "base/workbook.h"

#include "base/text.h"
#include "base/text_file.h"
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <zip.h>

namespace tacit {

namespace {

/// The parts of a zip file.
class Archive {
public:
    explicit Archive(const QString& path)
        : m_path(path), m_zip(zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr), zip_discard)
    {
    }

    bool has(const QString& name) const
    {
        return m_zip && zip_name_locate(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
    }

    /// Calls `visit` at the start of each element of an XML part. A part that is absent has no elements.
    void forEachElement(const QString& name, const std::function<void(QXmlStreamReader&)>& visit)
    {
        if (!has(name)) {
            return;
        }
        QXmlStreamReader xml(read(name));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                visit(xml);
            }
        }
        if (xml.hasError()) {
            throw InputError(m_path, name.toStdString(),
                             "the workbook is damaged: " + xml.errorString().toStdString());
        }
    }

    /// Counts what unpacking has made, since a small file can hold a huge one.
    void spend(std::size_t bytes)
    {
        m_unpacked += bytes;
        if (std::cmp_greater(m_unpacked, maxFileBytes)) {
            throw InputError(m_path, "", "unpacked, the workbook is over the limit of 512 MB");
        }
    }

private:
    QByteArray read(const QString& name)
    {
        zip_stat_t stat{};
        zip_stat(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &stat);
        spend(std::min<zip_uint64_t>(stat.size, maxFileBytes + 1));
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(m_zip.get(), stat.index, 0), zip_fclose);
        // Asking for a byte more makes libzip reach the end, where it checks the sum.
        QByteArray bytes(static_cast<qsizetype>(stat.size) + 1, Qt::Uninitialized);
        if (!file || std::cmp_not_equal(zip_fread(file.get(), bytes.data(), stat.size + 1), stat.size)) {
            throw InputError(m_path, name.toStdString(), "the workbook is damaged");
        }
        bytes.chop(1);
        return bytes;
    }

    QString m_path;
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip;
    std::size_t m_unpacked = 0;
};

/// Returns the attribute, whatever its namespace.
QString attributeOf(const QXmlStreamReader& xml, const char* name)
{
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == QLatin1String(name)) {
            return attribute.value().toString();
        }
    }
    return {};
}

/// Reads the text of a cell or a shared string up to its end, without any formula or reading aid.
QString cellContentOf(QXmlStreamReader& xml)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        depth -= static_cast<int>(xml.readNext() == QXmlStreamReader::EndElement);
        if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v")) {
            text += xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else {
            depth += static_cast<int>(xml.isStartElement());
        }
    }
    for (auto match = escape.match(text); match.hasMatch();
         match = escape.match(text, match.capturedStart() + 1)) {
        text.replace(match.capturedStart(), match.capturedLength(),
                     QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text.replace(u"\r\n"_qs, u"\n"_qs).replace(u'\r', u'\n').remove(QChar());
}

/// Returns the column and the row of a reference such as "B7". The column is counted from 0, and is -1 if
/// there is none.
std::pair<int, std::size_t> placeOfReference(const QString& reference)
{
    int column = 0;
    qsizetype at = 0;
    for (; at < std::min<qsizetype>(3, reference.size()) && reference[at] >= u'A' && reference[at] <= u'Z';
         ++at) {
        column = column * 26 + reference[at].unicode() - u'A' + 1;
    }
    return {column - 1, reference.mid(at).toULong()};
}

class WorkbookReader {
public:
    explicit WorkbookReader(const QString& path) : m_path(path), m_archive(path) {}

    std::vector<Sheet> sheets()
    {
        std::map<QString, QString> parts;
        m_archive.forEachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = attributeOf(xml, "Target");
            parts[attributeOf(xml, "Id")] = target.startsWith(u'/') ? target.mid(1) : "xl/" + target;
        });
        m_archive.forEachElement("xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                m_strings.push_back(cellContentOf(xml).toStdString());
            }
        });
        readStyles();
        std::vector<Sheet> all;
        m_archive.forEachElement("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (QStringList{"1", "true"}.contains(attributeOf(xml, "date1904"))) {
                m_dayZero = QDate(1904, 1, 1);
            } else if (xml.name() == u"sheet") {
                all.push_back(
                    readSheet(attributeOf(xml, "name").toStdString(), parts[attributeOf(xml, "id")]));
            }
        });
        std::erase_if(all, [](const Sheet& sheet) { return sheet.rows.empty(); });
        if (all.empty()) {
            throw InputError(m_path, "", "the workbook has no cells");
        }
        return all;
    }

private:
    void readStyles()
    {
        static const QRegularExpression literal(R"("[^"]*"|\\.|\[(?![hms]+\])[^\]]*\])");
        static const QRegularExpression ofTime("[ydhs]", QRegularExpression::CaseInsensitiveOption);
        std::set<int> times{14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47};
        bool isOfCells = false;
        m_archive.forEachElement("xl/styles.xml", [&](QXmlStreamReader& xml) {
            const int format = attributeOf(xml, "numFmtId").toInt();
            if (xml.name() == u"numFmt" && attributeOf(xml, "formatCode").remove(literal).contains(ofTime)) {
                times.insert(format);
            } else if (xml.name() == u"xf" && isOfCells) {
                m_isTime.push_back(times.contains(format));
            }
            isOfCells = xml.name() == u"cellXfs" || (isOfCells && xml.name() != u"cellStyleXfs");
        });
    }

    std::string timeText(double days) const
    {
        constexpr double day = 86'400'000;
        const QDateTime time = m_dayZero.startOfDay(Qt::UTC).addMSecs(std::llround(days * day));
        const QString clock = time.time().toString(time.time().msec() == 0 ? "HH:mm:ss" : "HH:mm:ss.zzz");
        const QString date = time.date().toString(Qt::ISODate);
        return (days < 1 ? clock : (days == std::floor(days) ? date : date + " " + clock)).toStdString();
    }

    std::string valueOf(QXmlStreamReader& xml) const
    {
        constexpr double lastDay = 2'958'466;
        const QString type = attributeOf(xml, "t");
        const std::size_t style = attributeOf(xml, "s").toULong();
        const QString text = cellContentOf(xml);
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (type == u"s" && isNumber && text.toULong() < m_strings.size()) {
            return m_strings[text.toULong()];
        }
        if (type == u"b" && isNumber) {
            return number == 0 ? "FALSE" : "TRUE";
        }
        if (!isNumber || (!type.isEmpty() && type != u"n")) {
            return text.toStdString();
        }
        if (style < m_isTime.size() && m_isTime[style] && number >= 0 && number < lastDay) {
            return timeText(number);
        }
        return std::ranges::all_of(text, [](QChar sign) { return sign.isDigit(); })
                   ? text.toStdString()
                   : fmt::format("{:.15g}", number);
    }

    void put(CsvRow& row, std::size_t column, const std::string& value)
    {
        if (!trimmed(value).empty()) {
            m_archive.spend(value.size() +
                            sizeof(std::string) * (column + 1 - std::min(column + 1, row.cells.size())));
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = value;
        }
    }

    /// A cell that is merged down over several rows holds for each of them.
    void spreadDown(std::vector<CsvRow>& rows, const QString& range)
    {
        const auto [column, top] = placeOfReference(range.section(u':', 0, 0));
        const std::size_t bottom = placeOfReference(range.section(u':', 1)).second;
        const auto first = std::ranges::lower_bound(rows, top, {}, &CsvRow::line);
        if (first == rows.end() || first->line != top || column < 0 || column >= std::ssize(first->cells)) {
            return;
        }
        for (auto row = first + 1; row != rows.end() && row->line <= bottom; ++row) {
            if (!row->cells.empty()) {
                put(*row, column, first->cells[column]);
            }
        }
    }

    Sheet readSheet(const std::string& name, const QString& part)
    {
        Sheet sheet{.path = m_path, .name = name, .rowName = "row"};
        std::vector<CsvRow>& rows = sheet.rows;
        int column = -1;
        m_archive.forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                rows.push_back({std::max<std::size_t>(attributeOf(xml, "r").toULong(),
                                                      rows.empty() ? 1 : rows.back().line + 1)});
                column = -1;
            } else if (xml.name() == u"c" && !rows.empty()) {
                column = std::max(column + 1, placeOfReference(attributeOf(xml, "r")).first);
                put(rows.back(), column, valueOf(xml));
            } else if (xml.name() == u"mergeCell") {
                spreadDown(rows, attributeOf(xml, "ref"));
            }
        });
        std::erase_if(rows, [](const CsvRow& row) { return row.cells.empty(); });
        std::size_t width = 0;
        std::ranges::for_each(rows, [&](const CsvRow& row) { width = std::max(width, row.cells.size()); });
        m_archive.spend(sizeof(std::string) * width * rows.size() / 2);
        std::ranges::for_each(rows, [&](CsvRow& row) { row.cells.resize(width); });
        return sheet;
    }

    QString m_path;
    Archive m_archive;
    std::vector<std::string> m_strings;
    /// Whether each style of cell shows its number as a date or a time.
    std::vector<bool> m_isTime;
    QDate m_dayZero{1899, 12, 30};
};

} // namespace

bool isWorkbook(const QString& path)
{
    return QFileInfo(path).isFile() && Archive(path).has("xl/workbook.xml");
}

std::vector<Sheet> readWorkbook(const QString& path)
{
    return WorkbookReader(path).sheets();
}

} // namespace tacit
