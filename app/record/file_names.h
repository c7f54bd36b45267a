#pragma once

#include <QString>

#include <cstdint>

namespace tacit {

enum class RecordKind : std::uint8_t { Other, Transcript, Labels, Participant };

/// Tells from a file's name which kind of record it holds. It also recognises the names that file managers
/// and sync tools give to a second copy, such as "ID.tacit (conflicted copy).jsonl", since such a copy may be
/// the only one that is whole.
RecordKind recordKindOf(const QString& path);

} // namespace tacit
