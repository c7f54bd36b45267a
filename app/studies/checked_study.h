#pragma once

#include "studies/schedule.h"

namespace tacit {

/// A study that can be run.
struct CheckedStudy {
    Study study;
    /// One for each cell.
    std::vector<Schedule> schedules;
    /// The hash of its design, unless a folder knows the same design under another name.
    std::string version;
    std::vector<PlayerSpec> partners;
    std::optional<ModelProfile> reader;

    /// Nothing if there is any problem. All are listed.
    static std::optional<CheckedStudy> check(const Json& json, const QString& path,
                                             std::vector<std::string>& problems);
    /// Throws InputError, with a line for each problem.
    static CheckedStudy load(const QString& path);

    /// The partners, and the reader if there is one.
    std::vector<PlayerSpec> partnersAndReader() const;
    /// What the consent page must add if typed text leaves this computer. Otherwise empty.
    std::string notice() const;
    /// Whether agreeing to the other's models is agreeing to this one's.
    bool callsTheSameAs(const CheckedStudy& other) const;
};

/// Every game of the study once, with a model in the participant's seat. Throws InputError.
RunPlan standInRunPlan(const CheckedStudy& checked, const PlayerSpec& standIn);

} // namespace tacit
