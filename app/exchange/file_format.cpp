#include "exchange/file_format.h"

#include "base/csv.h"
#include "base/text.h"
#include "base/text_file.h"
#include "exchange/imported_game.h"

namespace tacit {
namespace {

bool hasColumns(const QString& path, std::string_view text, std::span<const std::string_view> columns)
{
    // Only the start is parsed, since the header is there. Quotes are dropped, because the cut may fall
    // inside them.
    constexpr std::size_t start = 1 << 14;
    std::string head(text.substr(0, start));
    std::erase(head, '"');
    try {
        const CsvTable table(path, head, columns);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

FileFormat jsonFormatOf(std::string_view text)
{
    const std::string_view own = declaredFormat(text);
    for (const auto& [name, format] : {std::pair{"tacit-transcript", FileFormat::Transcript},
                                       {"tacit-labels", FileFormat::LabelFile},
                                       {"tacit-packet", FileFormat::Packet}}) {
        if (own == name) {
            return format;
        }
    }
    if (mentionsField(text, "edus") || mentionsField(text, "target_structure")) {
        return FileFormat::Json;
    }
    const auto first = parseJson(text.substr(0, text.find('\n')));
    return first && first->contains("text") ? FileFormat::Situations : FileFormat::Unknown;
}

} // namespace

FileFormat formatOf(const QString& path, std::string_view text)
{
    const std::string_view start = trimmed(text);
    if (!start.starts_with('{') && looksLikeBwimTranscript(text)) {
        return FileFormat::Bwim;
    }
    if (start.starts_with('{') || start.starts_with('[')) {
        const FileFormat format = jsonFormatOf(start);
        return format == FileFormat::Unknown && path.endsWith(".jsonl") ? FileFormat::Situations : format;
    }
    if (hasColumns(path, text, nameList("utterance_id", "annotator"))) {
        return FileFormat::LabelTable;
    }
    return hasColumns(path, text, nameList("text")) || hasColumns(path, text, nameList("speaker"))
               ? FileFormat::DialogueTable
               : FileFormat::Unknown;
}

FileKind kindOfFile(const QString& path)
{
    FileFormat format =
        path.endsWith(".jsonl", Qt::CaseInsensitive) ? FileFormat::Transcript : FileFormat::Unknown;
    try {
        format =
            path.endsWith(transcriptSuffix, Qt::CaseInsensitive) ? format : formatOf(path, readText(path));
    } catch (const InputError&) {
        // The error is reported later, when the file is opened.
    }
    return format == FileFormat::Transcript
               ? FileKind::Transcript
               : (format == FileFormat::Unknown ? FileKind::Other : FileKind::Importable);
}

} // namespace tacit
