#pragma once

#include <QString>

#include <cstdint>
#include <string_view>

namespace tacit {

/// The formats that can be imported. `Json` is a CRAFT log or Minecraft dialogues.
enum class FileFormat : std::uint8_t {
    Unknown,
    Transcript,
    LabelFile,
    Packet,
    LabelTable,
    Json,
    Situations,
    Bwim,
    DialogueTable
};

/// Tells a file's format from its content, or from its name if the content does not decide it.
FileFormat formatOf(const QString& path, std::string_view text);

enum class FileKind : std::uint8_t { Transcript, Importable, Other };
/// Tells whether a file is a transcript, can be imported, or neither. The name decides if it has a
/// transcript's suffix, or if the file cannot be read.
FileKind kindOfFile(const QString& path);

} // namespace tacit
