#pragma once

#include "studies/checked_study.h"

namespace tacit {

// A study's version is a hash of its design. Each participant's record names the version that they took, and
// reports keep the versions apart.

/// The hash of each prompt file that a partner of the study is sent, by its name. Throws InputError.
std::map<std::string, std::string> partnersPrompts(const CheckedStudy& checked);

/// A hash of all that can change a participant's results: what they read and play, and how their partners
/// play. The title, the number of participants, and a model's address or price are no part of it. Throws
/// InputError.
std::string designHashOf(const CheckedStudy& checked);

/// Returns the version name that records from release 0.1.0 hold, which hashes the whole study file. Throws
/// InputError.
std::string firstReleaseHashOf(const CheckedStudy& checked);

} // namespace tacit
