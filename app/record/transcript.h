#pragma once

#include "record/entry.h"
#include "record/usage.h"

namespace tacit {

inline const QString transcriptSuffix = ".tacit.jsonl";

/// One game's file, read and checked.
struct Transcript {
    QString path;
    Header header;
    std::vector<Entry> entries;
    /// After the last entry.
    Game game;
    std::vector<std::string> warnings;

    /// The exact messages of a seat's latest call.
    std::vector<ChatMessage> lastMessagesOf(Seat seat) const;
    Usage usage() const;
};

/// Throws InputError at the first line that is broken or cannot follow those before it.
Transcript readTranscript(const QString& path);

} // namespace tacit
