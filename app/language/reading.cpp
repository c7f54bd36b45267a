#include "language/reading.h"

#include <numeric>

namespace tacit {

bool Readings::hasContextualReading() const
{
    const auto leavesPlaceOpen = [](const Doubt& doubt) { return topicOf(doubt.kind) == Topic::Place; };
    constexpr double clearLead = 4;
    return readings.size() > 1 && std::ranges::none_of(doubts, leavesPlaceOpen) &&
           readings[0].probability > clearLead * readings[1].probability;
}

std::vector<Reading> readingsOf(const std::vector<Course>& courses)
{
    const double total =
        std::accumulate(courses.begin(), courses.end(), 0.0,
                        [](double sum, const Course& course) { return sum + course.weight; });
    std::vector<Reading> readings;
    for (const Course& course : courses) {
        if (const auto same = std::ranges::find(readings, course.board, &Reading::board);
            same != readings.end()) {
            same->probability += course.weight / total;
            continue;
        }
        std::vector<std::string> telling = course.steps;
        std::erase_if(telling, [&](const std::string& step) {
            return std::ranges::all_of(
                courses, [&](const Course& other) { return std::ranges::count(other.steps, step) > 0; });
        });
        readings.push_back(
            {course.weight / total, listed(telling.empty() ? course.steps : telling, "and"), course.board});
    }
    std::ranges::stable_sort(readings, std::greater{}, &Reading::probability);
    return readings;
}

} // namespace tacit
