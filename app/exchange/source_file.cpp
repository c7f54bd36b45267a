#include "exchange/source_file.h"

#include "base/loose_json.h"
#include "base/text_file.h"
#include "base/workbook.h"
#include "exchange/column_guess.h"
#include "exchange/imported_game.h"
#include "exchange/json_records.h"
#include <QMimeDatabase>
#include <QRegularExpression>

namespace tacit {

namespace {

std::vector<std::string_view> knownColumnNames(const ColumnChoice& choice)
{
    std::vector<std::string_view> names = labelColumnNames();
    std::ranges::for_each(allOf<ColumnRole>(), [&](ColumnRole role) {
        std::ranges::copy(usualNamesOf(role), std::back_inserter(names));
    });
    for (const auto& [role, name] : choice.names) {
        names.insert(names.end(), name.empty() ? 0 : 1, name);
    }
    return names;
}

bool hasColumnFor(const CsvTable& table, ColumnRole role)
{
    return !table.firstOf(usualNamesOf(role)).empty();
}

/// A table with words is a dialogue, even if it has labels too, unless its ids are those of stored
/// utterances.
bool holdsOnlyLabels(const CsvTable& table)
{
    const std::string id = utteranceColumnOf(table);
    if (id.empty() || table.rows().empty()) {
        return !id.empty() && !annotatorColumnOf(table).empty();
    }
    static const QRegularExpression stored(R"(:u\d+$)", QRegularExpression::CaseInsensitiveOption);
    if (toQString(table.cell(table.rows().front(), id)).contains(stored)) {
        return !annotatorColumnOf(table).empty() || !hasColumnFor(table, ColumnRole::Text);
    }
    return table.hasColumn("utterance_id") && !hasColumnFor(table, ColumnRole::Text) &&
           !hasColumnFor(table, ColumnRole::Speaker);
}

void takeTables(SourceFile& file, std::vector<Sheet> sheets)
{
    const std::vector<std::string_view> known = knownColumnNames(file.choice);
    for (Sheet& sheet : sheets) {
        file.tables.push_back(file.choice.hasHeader ? CsvTable(std::move(sheet), known)
                                                    : CsvTable::withoutHeader(std::move(sheet)));
    }
    file.format = file.choice.names.empty() && holdsOnlyLabels(file.tables.front())
                      ? FileFormat::LabelTable
                      : FileFormat::DialogueTable;
}

/// Whether the object is an utterance of another program, and not one of Tacit's situations.
bool isSpokenRecord(const Json& record)
{
    return keyAmong(record, usualNamesOf(ColumnRole::Speaker)) &&
           keyAmong(record, usualNamesOf(ColumnRole::Text)) &&
           !keyAmong(record, nameList("seat", "world", "board"));
}

bool isClemEpisode(const Json& record)
{
    return record.contains("players") && !itemsOf(fieldOf(record, "turns")).empty() &&
           record["turns"].front().is_array();
}

bool isLabelStudioTask(const Json& record)
{
    return fieldOf(record, "data").is_object() &&
           (record.contains("annotations") || record.contains("predictions") || record.contains("id"));
}

void takeJson(SourceFile& file)
{
    const std::string_view own = declaredFormat(file.text);
    for (const auto& [name, format] : {std::pair{"tacit-transcript", FileFormat::Transcript},
                                       {"tacit-labels", FileFormat::LabelFile},
                                       {"tacit-packet", FileFormat::Packet}}) {
        file.format = own == name ? format : file.format;
    }
    if (own.starts_with("tacit-")) {
        return;
    }
    const std::string_view text = trimmed(file.text);
    const auto firstLine = parseJson(withoutPythonNumbers(text.substr(0, text.find('\n'))));
    const bool isOfLines =
        firstLine ? firstLine->is_object() : file.path.endsWith(".jsonl") && !text.starts_with('[');
    if (isOfLines && file.choice.names.empty() &&
        (!firstLine || (firstLine->contains("text") && !isSpokenRecord(*firstLine) &&
                        messageListOf(*firstLine) == nullptr))) {
        file.format = FileFormat::Situations;
        return;
    }
    std::vector<std::size_t> lines;
    file.json = firstLine && text.find('\n') != std::string_view::npos
                    ? parseJsonLines(file.path, file.text, lines)
                    : parseJsonFile(file.path, withoutPythonNumbers(file.text));
    const Json& first = file.json.is_array() && !file.json.empty() ? file.json.front() : file.json;
    if (first.contains("edus")) {
        file.format = FileFormat::Minecraft;
    } else if (mentionsField(text, "target_structure") || fieldOf(first, "target").contains("stacks")) {
        file.format = FileFormat::Craft;
    } else if (isClemEpisode(first)) {
        file.format = FileFormat::Clem;
    } else if (isLabelStudioTask(first)) {
        file.format = FileFormat::LabelStudio;
    } else if (messageListOf(first) != nullptr && (!file.json.is_array() || !isSpokenRecord(first))) {
        file.format = FileFormat::ChatLog;
    } else if (isSpokenRecord(first) ||
               (first.is_object() && file.json.is_array() &&
                (!file.choice.names.empty() || keyAmong(first, usualNamesOf(ColumnRole::Text))))) {
        file.tables.emplace_back(
            sheetOfRecords(file.path, file.json.is_array() ? file.json : Json::array({file.json}), lines),
            std::span<const std::string_view>());
        file.format = FileFormat::DialogueTable;
    }
}

void takeText(SourceFile& file)
{
    static const QRegularExpression jsonStart(R"(^(\{|\[\s*([{\["\]]|$)))");
    const std::string_view start = trimmed(file.text);
    if (!start.starts_with('{') && looksLikeBwimTranscript(file.text)) {
        file.format = FileFormat::Bwim;
    } else if (toQString(start.substr(0, 1000)).contains(jsonStart)) {
        takeJson(file);
    } else if (start.starts_with('<') && start.find("</") != std::string_view::npos) {
        file.format = start.find("<ANNOTATION_DOCUMENT") != std::string_view::npos ? FileFormat::Elan
                                                                                   : FileFormat::Unknown;
    } else if (looksLikeSubtitles(start)) {
        file.format = FileFormat::Subtitles;
    } else {
        Sheet sheet = Sheet::of(file.path, file.text, knownColumnNames(file.choice));
        const auto [width, share] = sheet.usualWidth();
        const bool isChosen = !file.choice.names.empty() || !file.choice.hasHeader;
        Sheet top{.rows = {sheet.rows.begin(),
                           sheet.rows.begin() + std::min<std::ptrdiff_t>(std::ssize(sheet.rows), 50)}};
        const CsvTable head(std::move(top), knownColumnNames(file.choice));
        const bool isNamed = head.names().size() > 1 && (hasColumnFor(head, ColumnRole::Text) ||
                                                         head.hasColumn("speaker") || holdsOnlyLabels(head));
        if (!isChosen && !isNamed && looksLikePlainTalk(file.text)) {
            file.format = FileFormat::PlainTalk;
        } else if (isChosen || isNamed || (width > 1 && share >= 0.8 && sheet.rows.size() > 1)) {
            takeTables(file, {std::move(sheet)});
        }
    }
}

} // namespace

SourceFile SourceFile::read(const QString& path, const ColumnChoice& choice)
{
    SourceFile file{.path = path, .choice = choice};
    if (isWorkbook(path)) {
        takeTables(file, readWorkbook(path));
        return file;
    }
    try {
        file.text = readText(path);
    } catch (const InputError&) {
        // Text in a wrong encoding keeps its own message, which has the cure.
        const QMimeType type = QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchContent);
        const bool isNamedAsText = QMimeDatabase().mimeTypeForFile(path).inherits("text/plain");
        if (!QFileInfo(path).isFile() || QFileInfo(path).size() > maxFileBytes ||
            type.inherits("text/plain") ||
            (isNamedAsText && (type.isDefault() || !type.name().startsWith("application/")))) {
            throw;
        }
        return file;
    }
    takeText(file);
    return file;
}

void SourceFile::refuseAsUnknown() const
{
    if (QFileInfo(path).size() == 0 || (!text.empty() && trimmed(text).empty())) {
        throw InputError(path, "", "the file is empty");
    }
    const QMimeDatabase types;
    const QMimeType byContent = types.mimeTypeForFile(path, QMimeDatabase::MatchContent);
    const QMimeType byName = types.mimeTypeForFile(path);
    std::string kind = "a file of the type \"" +
                       (byName.inherits(byContent.name()) ? byName : byContent).comment().toStdString() +
                       "\"";
    const Json& first = json.is_array() && !json.empty() ? json.front() : json;
    if (first.is_object() && !first.empty()) {
        std::vector<std::string> keys;
        std::ranges::for_each(first.items(), [&](const auto& field) { keys.push_back(field.key()); });
        kind = "JSON with the fields " + shortened(listed(keys, "and"), 200);
    } else if (const std::string_view own = declaredFormat(text); own.starts_with("tacit-")) {
        kind = fmt::format("Tacit's own {} file, which is opened and not imported",
                           own.substr(own.find('-') + 1));
    } else if (path.endsWith(".xlsx", Qt::CaseInsensitive)) {
        kind = "a workbook that is damaged or has a password";
    } else if (byContent.name() == "text/plain" && json.is_null()) {
        kind = "text in which too few lines start with a speaker's name and a colon";
    }
    throw InputError(
        path, "",
        fmt::format(
            "this seems to be {}. Tacit reads tables (CSV, TSV, .xlsx), text with lines like \"Name: "
            "words\", WebVTT and SRT, ELAN, chat logs of messages, ConvoKit's utterances.jsonl, clemcore, "
            "Label Studio, CRAFT, BWIM and Minecraft logs, and its own transcripts, situations and packets",
            kind));
}

FileKind kindOfFile(const QString& path)
{
    if (path.endsWith(transcriptSuffix, Qt::CaseInsensitive)) {
        return FileKind::Transcript;
    }
    try {
        const SourceFile file = SourceFile::read(path);
        const bool isScenario = file.format == FileFormat::Unknown
                                    ? !file.json.is_null() || declaredFormat(file.text).starts_with("tacit-")
                                    : !file.tables.empty() && file.tables.front().hasColumn("trialType");
        return file.format == FileFormat::Transcript ? FileKind::Transcript
                                                     : (isScenario ? FileKind::Other : FileKind::Importable);
    } catch (const InputError&) {
        // The error is reported later, when the file is opened.
        return path.endsWith(".jsonl", Qt::CaseInsensitive)
                   ? FileKind::Transcript
                   : (path.endsWith(".json", Qt::CaseInsensitive) || !QFileInfo::exists(path)
                          ? FileKind::Other
                          : FileKind::Importable);
    }
}

} // namespace tacit
