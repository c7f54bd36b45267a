#pragma once

#include "models/profiles.h"

/// An experiment, a study or a transcript may come from anyone. Whatever it says, it may only lower what its
/// models can spend.
namespace tacit {

/// A model that a file names by its address gets the lowest limit that the user has saved for that server,
/// and any prices that they have saved for that model.
void holdToSavedLimits(ModelProfile& named, const Profiles& saved);

/// The profile as a file's options would have it, but with no higher limit, and with the file's prices only
/// where the user has neither prices nor a limit, and they reach a cent for a million tokens.
ModelProfile withinLimitsOf(const ModelProfile& own, ModelProfile changed);

} // namespace tacit
