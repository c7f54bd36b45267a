#pragma once

#include "models/profiles.h"

/// An experiment, a study or a transcript may come from anyone. These functions make sure that such a file
/// can only lower the user's spending limits, and never raise them.
namespace tacit {

/// A model that a file names by its address gets the lowest limit that the user has saved for that server,
/// and any prices that they have saved for that model.
void holdToSavedLimits(ModelProfile& named, const Profiles& saved);

/// Returns `changed`, which is the user's profile `own` with a file's options applied, with a spending limit
/// no higher than the user's. The file's prices are kept only if the user has set neither prices nor a limit,
/// and the input price is at least a cent for a million tokens.
ModelProfile withinLimitsOf(const ModelProfile& own, ModelProfile changed);

} // namespace tacit
