#pragma once

#include "base/csv.h"
#include "base/json.h"
#include <map>

namespace tacit {

enum class FileFormat : std::uint8_t {
    Unknown,
    Transcript,
    LabelFile,
    Packet,
    LabelTable,
    Craft,
    Minecraft,
    Situations,
    Bwim,
    DialogueTable,
    ChatLog,
    Clem,
    LabelStudio,
    PlainTalk,
    Subtitles,
    Elan
};

/// What a column of a table of dialogue can stand for.
enum class ColumnRole : std::uint8_t { Speaker, Text, Dialogue, Time };
constexpr auto namesOf(ColumnRole /*tag*/)
{
    return nameList("speaker", "text", "dialogue", "time");
}

/// What the user has said about a table. The rest is guessed.
struct ColumnChoice {
    /// An empty name says that no column has the role.
    std::map<ColumnRole, std::string> names;
    bool hasHeader = true;
};

/// A file that has been read, and whose format has been told from its content.
struct SourceFile {
    QString path;
    FileFormat format = FileFormat::Unknown;
    /// It is empty for a workbook.
    std::string text;
    /// Another program's JSON. The lines of JSON Lines make a list.
    Json json;
    /// The sheets of a workbook, or the one table of a text file or of a list of JSON objects.
    std::vector<CsvTable> tables;
    ColumnChoice choice;

    /// Throws InputError.
    static SourceFile read(const QString& path, const ColumnChoice& choice = {});
    /// Throws an InputError that says what the file seems to be, and what Tacit reads.
    [[noreturn]] void refuseAsUnknown() const;
};

enum class FileKind : std::uint8_t { Transcript, Importable, Other };

/// Tells whether a file is a transcript, something to try importing, or one of Tacit's other files.
FileKind kindOfFile(const QString& path);

} // namespace tacit
