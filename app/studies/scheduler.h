#pragma once

#include "studies/schedule.h"

namespace tacit {

struct Timetable {
    /// One for each cell: the levels between participants, crossed with orders and lists.
    std::vector<Schedule> schedules;
    std::vector<PlayerSpec> partners;
};

/// Whatever would stop a participant joins the problems.
Timetable timetableOf(const Study& study, const QString& path, std::vector<std::string>& problems);

/// Orders in which each of n things stands at each place, and follows each other one, equally often.
std::vector<std::vector<int>> balancedOrders(int n);

} // namespace tacit
