#pragma once

#include "studies/checked_study.h"

namespace tacit {

/// The hash of each prompt file that a partner of the study is sent, by its name. Throws InputError.
std::map<std::string, std::string> partnersPrompts(const CheckedStudy& checked);

/// A hash of all that can change a participant's results: what they read and play, and how their partners
/// play. The title, the number of participants, and a model's address or price are no part of it. Throws
/// InputError.
std::string designHashOf(const CheckedStudy& checked);

/// The name that release 0.1.0 gave to a version, and which its participants' records hold. Throws
/// InputError.
std::string firstReleaseHashOf(const CheckedStudy& checked);

} // namespace tacit
