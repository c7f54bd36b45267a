#pragma once

#include "game/game_type.h"
#include "record/model_call.h"

#include <QString>

#include <map>
#include <set>

namespace tacit {

/// Holds the prompt file of a seat, the reader or the judge, and fills in its text. The file consists of
/// named sections with {{placeholders}}.
class PromptBook {
public:
    using Values = std::map<std::string, std::string>;

    /// Each section of a file, with the placeholders that it may use.
    using Outline = std::map<std::string, std::vector<std::string_view>>;
    /// Maps the name of each prompt file to its outline.
    using Outlines = std::map<std::string, Outline>;

    /// Makes a game's prompt files known. Call it before any other thread runs.
    /// A user's or a study's copy of a file may lack the `laterSections`, and then gets Tacit's own.
    static void addOutlines(Outlines more, std::set<std::string> laterSections = {});
    static bool isKnown(const std::string& fileName);
    /// The names of the files under prompts/.
    static std::vector<std::string> fileNames();
    /// Throws InputError if a section is missing or a placeholder is not known, so that no game starts
    /// on a broken prompt. The file's name says which seat it is for.
    explicit PromptBook(const QString& path);
    /// Loads a prompt file by name: the user's own copy if there is one, or else the one that comes with
    /// Tacit.
    static PromptBook named(const std::string& fileName);
    static PromptBook forSeat(const GameType& game, Seat seat);
    /// Returns this book with the sections of a file for structured replies in place of its own.
    PromptBook structuredBy(const PromptBook& structured) const;
    bool isStructured() const { return m_isStructured; }
    bool uses(const std::string& section, const QString& placeholder) const;

    /// Returns a section with its placeholders filled in. A placeholder inside a value is not expanded.
    std::string fill(const std::string& section, const Values& values = {}) const;
    /// Returns the messages for asking again: the original ones, then the unusable reply, then the "reminder"
    /// section, which tells the model the problem.
    std::vector<ChatMessage> withReminder(std::vector<ChatMessage> messages, const ModelReply& reply,
                                          const std::string& problem) const;
    /// The SHA-256 of the file's text.
    const std::string& hash() const { return m_hash; }

private:
    std::map<std::string, std::string> m_sections;
    std::string m_hash;
    bool m_isStructured = false;
};

} // namespace tacit
