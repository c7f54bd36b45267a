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
    std::vector<Event> events() const;
    /// Calls `visit` with each utterance, its entry, and the game just before it.
    void forEachUtterance(
        const std::function<void(const Utterance&, const Entry&, const Game& before)>& visit) const;
    /// As its file holds it.
    std::string text() const;
};

/// Throws InputError at the first line that is broken or cannot follow those before it.
Transcript readTranscript(const QString& path);
/// The same for text that came inside the file at `path`.
Transcript parseTranscript(const QString& path, std::string_view text);

} // namespace tacit
