#pragma once

#include "models/reply_text.h"

/// What a model's reply says aloud. A Director's reasoning holds their wall, and a speaker's the goal, so
/// words are passed on only where they are surely the message. An error is the problem that the reminder
/// names.
namespace tacit {

/// Whether the text has tags, special tokens, JSON or a code fence, of whatever kind.
bool holdsMarkup(std::string_view text);

enum class Attempt : std::uint8_t { First, AfterReminder };

/// After a reminder, a reply that ends with a whole <message> is taken whatever came before it, since some
/// models cannot help opening with markers of their own.
tl::expected<std::string, std::string> messageIn(const SplitReply& reply, Attempt attempt = Attempt::First);

/// Whether a Director's message is a pass. It is an error if it passes and says more.
tl::expected<bool, std::string> isPass(std::string_view message);

/// The number of the interpretation that a speaker's message picks, or nothing for NONE.
tl::expected<std::optional<int>, std::string> pickIn(std::string_view message);

} // namespace tacit
