#pragma once

#include "models/chat_client.h"
#include "models/profile.h"

namespace tacit {

/// Returns a fault if a reply that came to its end was nevertheless cut short. Services invent reasons of
/// their own for cutting a reply off, so only a reason that is known to be good passes.
std::optional<Fault> faultInEnding(const ModelReply& reply, const Json& parameters,
                                   const ModelProfile& profile);
/// Whether the fault is a server's report that it could not read the model's own tool call. That is an
/// unreadable reply, and no outage.
bool isUnreadableToolCall(const Fault& fault);

/// Returns the options that double whichever limit cut a reply of `replyTokens` short. There are none if the
/// limit is not Tacit's to raise.
std::vector<std::pair<std::string, std::string>>
optionsForMoreRoom(const ModelProfile& profile, FaultKind fault, std::optional<int> replyTokens);

} // namespace tacit
