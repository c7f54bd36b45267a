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
    /// The size of the text that it was read from. A transcript only grows, so this tells whether it is
    /// current.
    std::size_t bytes = 0;

    /// The exact messages of a seat's latest call.
    std::vector<ChatMessage> lastMessagesOf(Seat seat) const;
    Usage usage() const;
    std::vector<Event> events() const;
    /// Calls `visit` with each utterance, its entry, and the game just before it.
    void forEachUtterance(
        const std::function<void(const Utterance&, const Entry&, const Game& before)>& visit) const;
    /// As its file holds it.
    std::string text() const;
    /// Whether it is the same game as the other, and holds all of its lines. It may hold no more.
    bool extends(const Transcript& other) const;
    /// Its id where another copy has gone on differently.
    GameId idOfOwnCopy() const;
};

/// Throws InputError at the first line that is broken or cannot follow those before it.
Transcript readTranscript(const QString& path);
/// Reads no more than the first line. Nothing if that is no header.
std::optional<Header> peekAtHeader(const QString& path);
/// `readTranscript` for text that came inside the file at `path`.
Transcript parseTranscript(const QString& path, std::string_view text);

} // namespace tacit
