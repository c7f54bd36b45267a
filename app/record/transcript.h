#pragma once

#include "record/entry.h"
#include "record/usage.h"

namespace tacit {

inline const QString transcriptSuffix = ".tacit.jsonl";

/// The contents of one game's file. Reading a transcript replays its events, to check that they are
/// consistent.
struct Transcript {
    QString path;
    Header header;
    std::vector<Entry> entries;
    /// The state of the game after the last entry.
    Game game;
    std::vector<std::string> warnings;
    /// The size of the text that was read, or 0 if its last line was torn. A transcript only grows, so
    /// comparing sizes tells whether this object is up to date.
    std::size_t bytes = 0;

    /// The exact messages of a seat's latest call.
    std::vector<ChatMessage> lastMessagesOf(Seat seat) const;
    Usage usage() const;
    std::vector<Event> events() const;
    /// Calls `visit` with each utterance, its entry, and the game just before it.
    void forEachUtterance(
        const std::function<void(const Utterance&, const Entry&, const Game& before)>& visit) const;
    /// Returns the transcript as the text of its file.
    std::string text() const;
    /// Whether this transcript has the same scenario as `other` and starts with all of its entries, ignoring
    /// their times. Two equal transcripts extend each other.
    bool extends(const Transcript& other) const;
    /// Returns the id that this copy gets if another copy of the game has gone on differently.
    GameId idOfOwnCopy() const;
};

/// Throws InputError at the first line that is broken or cannot follow those before it.
Transcript readTranscript(const QString& path);
/// Reads a transcript's header, normally from the first line alone. Returns nothing if there is no valid
/// header.
std::optional<Header> peekAtHeader(const QString& path);
/// `readTranscript` for text that came inside the file at `path`.
Transcript parseTranscript(const QString& path, std::string_view text);

} // namespace tacit
