#pragma once

#include "base/json.h"

#include <QRegularExpression>

#include <optional>
#include <string>

/// These functions find the part of a model's reply that counts, among its reasoning, tags and decoration.
namespace tacit {

/// A model's reply, split into public speech and private reasoning. The other fields describe how the reply
/// was tagged, so that `messageIn` can decide whether the split is safe to trust.
struct SplitReply {
    /// The words that the other players may hear.
    std::string speech;
    /// Private reasoning.
    std::string thoughts;
    /// The speech stood in a <message> tag.
    bool tagged = false;
    /// The <message> tag came while <think> was open, so a late </think> could still show it to be reasoning.
    bool insideThoughts = false;
    /// The message has its closing tag.
    bool closed = false;
    /// Some reasoning was closed by its tag.
    bool hasWholeThoughts = false;
    /// The untagged text before and after the message. With no <message>, `before` is what preceded <think>.
    std::string before;
    std::string after;
};

/// Separates <think> from <message> where any of the four tags may be missing, and where the reply may
/// still be arriving. Text that may be reasoning is never speech.
SplitReply splitThoughts(std::string_view reply);

/// Like `splitThoughts`, but also accepts headings such as "Private reasoning:" and "Message:", which small
/// models write in place of the tags. It is used for seats that speak.
SplitReply splitSpokenReply(std::string_view reply);

/// Parses the JSON object in a reply's speech, ignoring any prose or code fence around it. The error says
/// what is wrong.
tl::expected<Json, std::string> jsonObjectIn(std::string_view reply);

/// Strips white space, emphasis marks, enclosing quotes or brackets, and stray closing brackets from the
/// ends.
std::string withoutWrapping(const QString& text);

/// Finds the command that a reply settles on: the last match that starts a line, or else the last of all. A
/// command quoted inside another one does not count.
std::optional<QRegularExpressionMatch>
finalCommand(const QString& text, std::initializer_list<const QRegularExpression*> patterns);

} // namespace tacit
