#pragma once

#include "studies/schedule.h"

namespace tacit {

/// The schedules of a study, and every partner who plays in them.
struct Timetable {
    /// There is one schedule for each cell. The cells cross the levels that vary between participants with
    /// the orders and the lists.
    std::vector<Schedule> schedules;
    std::vector<PlayerSpec> partners;
    bool lacksModel = false;
};

/// Works out the study's schedules. Any fault that would stop a participant is added to `problems`.
Timetable timetableOf(const Study& study, const QString& path, StudyProblems& problems);

/// Returns orders of n things, in which each thing stands at each place, and follows each other thing,
/// equally often.
std::vector<std::vector<int>> balancedOrders(int n);

} // namespace tacit
