#pragma once

#include <QString>

#include <cstdint>
#include <string_view>

namespace tacit {

/// What can be imported. `Json` is a CRAFT log or Minecraft dialogues.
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

/// From its content, and where that says nothing, its name.
FileFormat formatOf(const QString& path, std::string_view text);

enum class FileKind : std::uint8_t { Transcript, Importable, Other };
/// From a look at its content, or if it cannot be read, at its name.
FileKind kindOfFile(const QString& path);

} // namespace tacit
