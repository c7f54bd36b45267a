#pragma once

#include "game/game_type.h"
#include "record/model_call.h"

#include <QString>

#include <map>

namespace tacit {

/// The prompt file of a seat, the reader or the judge: named sections of text with {{placeholders}}.
class PromptBook {
public:
    using Values = std::map<std::string, std::string>;

    /// Each section of a file, with the placeholders that it may use.
    using Outline = std::map<std::string, std::vector<std::string_view>>;
    /// The outlines of some files, by their names.
    using Outlines = std::map<std::string, Outline>;

    /// Makes a game's prompt files known. Call it before any other thread runs.
    static void addOutlines(Outlines more);
    /// The names of the files under prompts/.
    static std::vector<std::string> fileNames();
    /// Throws InputError if a section is missing or a placeholder is not known, so that no game starts
    /// on a broken prompt. The file's name says which seat it is for.
    explicit PromptBook(const QString& path);
    /// The user's own copy if there is one, or else the one that comes with Tacit.
    static PromptBook named(const std::string& fileName);
    static PromptBook forSeat(const GameType& game, Seat seat);

    /// Values go in as they are: a placeholder inside one stays text.
    std::string fill(const std::string& section, const Values& values = {}) const;
    /// The messages, then a reply that could not be used, and the reminder.
    std::vector<ChatMessage> withReminder(std::vector<ChatMessage> messages, const ModelReply& reply,
                                          const std::string& problem) const;
    /// SHA-256 of the text.
    const std::string& hash() const { return m_hash; }

private:
    std::map<std::string, std::string> m_sections;
    std::string m_hash;
};

} // namespace tacit
