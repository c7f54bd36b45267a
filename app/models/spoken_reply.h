#pragma once

#include "models/reply_text.h"

/// These functions decide what a model's reply says aloud. A Director's reasoning reveals their wall, and a
/// speaker's reveals the goal, so words are passed on only if they are surely the message. A returned error
/// is the problem to name in the reminder to the model.
namespace tacit {

/// Whether the text has tags, special tokens, JSON or a code fence, of whatever kind.
bool holdsMarkup(std::string_view text);

enum class Attempt : std::uint8_t { First, AfterReminder };

/// Returns the reply's public message. After a reminder, a reply that ends with a whole <message> is accepted
/// whatever came before it, since some models cannot help opening with markers of their own.
tl::expected<std::string, std::string> messageIn(const SplitReply& reply, Attempt attempt = Attempt::First);

/// Whether a Director's message is a pass. A message that passes and also says more is an error.
tl::expected<bool, std::string> isPass(std::string_view message);

/// The number of the interpretation that a speaker's message picks, or nothing for NONE.
tl::expected<std::optional<int>, std::string> pickIn(std::string_view message);

} // namespace tacit
