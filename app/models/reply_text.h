#pragma once

#include "base/json.h"

#include <QRegularExpression>

#include <optional>
#include <string>

/// What all model replies have in common: thoughts, tags and wrapping round the part that counts.
namespace tacit {

struct SplitReply {
    /// What the others may hear.
    std::string speech;
    /// Private reasoning.
    std::string thoughts;
    /// The speech stood in a <message> tag.
    bool tagged = false;
    /// The tag came while <think> was open, so a late </think> could still show it to be reasoning.
    bool insideThoughts = false;
    /// The message has its closing tag.
    bool closed = false;
    /// Some reasoning was closed by its tag.
    bool hasWholeThoughts = false;
    /// What stood in no tag, before the message and after it. With no <message>, `before` is what preceded
    /// <think>.
    std::string before;
    std::string after;
};

/// Separates <think> from <message> where any of the four tags may be missing, and where the reply may
/// still be arriving. Text that may be reasoning is never speech.
SplitReply splitThoughts(std::string_view reply);

/// The same for a seat that speaks, where small models write "Private reasoning:" and "Message:" for the
/// tags.
SplitReply splitSpokenReply(std::string_view reply);

/// The JSON object in a reply's speech, with any prose or fence round it. The error says what is wrong.
tl::expected<Json, std::string> jsonObjectIn(std::string_view reply);

/// Without white space, emphasis, quotes and unpaired brackets at its ends.
std::string withoutWrapping(const QString& text);

/// The command that a reply settles on: the last that starts a line, or else the last of all.
/// A command quoted inside another one does not count.
std::optional<QRegularExpressionMatch>
finalCommand(const QString& text, std::initializer_list<const QRegularExpression*> patterns);

} // namespace tacit
