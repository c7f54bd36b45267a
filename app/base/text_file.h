#pragma once

#include "base/errors.h"

#include <QByteArray>

namespace tacit {

inline constexpr qint64 maxFileBytes = qint64{512} * 1024 * 1024;

/// Throws InputError if the file cannot be read or is over the limit.
QByteArray readBytes(const QString& path);
/// Reads a file as UTF-8 text with "\n" line ends. The file must be UTF-8, or another Unicode encoding with a
/// byte order mark; otherwise this throws InputError.
std::string readText(const QString& path);
/// Replaces the file whole or not at all. Throws StorageError.
void saveText(const QString& path, std::string_view text);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace tacit
