#pragma once

#include "studies/schedule.h"

namespace tacit {

/// A study that has passed every check and can be run, with its schedules and partners worked out.
struct CheckedStudy {
    Study study;
    /// There is one schedule for each cell of the design.
    std::vector<Schedule> schedules;
    /// The version is the hash of the design, unless a study folder already knows that design under another
    /// name.
    std::string version;
    std::vector<PlayerSpec> partners;
    std::optional<ModelProfile> reader;
    /// Whether a partner is still `unchosenPartner`.
    bool lacksModel = false;

    /// Returns nothing if the study has any problem, and lists all of them in `problems`.
    static std::optional<CheckedStudy> check(const Json& json, const QString& path, StudyProblems& problems);
    /// Throws InputError, with a line for each problem.
    static CheckedStudy load(const QString& path);

    /// Throws InputError if the study can only be rehearsed so far.
    void requireModelChosen() const;
    /// The partners, and the reader if there is one.
    std::vector<PlayerSpec> partnersAndReader() const;
    /// Returns what the consent page must add if typed text leaves this computer. Otherwise it is empty.
    std::string notice() const;
    /// Returns sentences on what the researcher may not have meant, which do not keep the study from being
    /// run.
    std::vector<std::string> cautions() const;
    /// Whether `other` calls every model and agent that this study calls, so that consent to `other` covers
    /// this study too.
    bool callsTheSameAs(const CheckedStudy& other) const;
};

/// Plans each game of the study once, except for practice, with `standIn` in the participant's seat. Throws
/// InputError.
RunPlan standInRunPlan(const CheckedStudy& checked, const PlayerSpec& standIn);

} // namespace tacit
