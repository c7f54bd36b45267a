#include "studies/schedule.h"

namespace tacit {
namespace {

std::string describeStudyGame(const StudyGame& game, const StudyStep& step)
{
    const Header header = game.planned().header;
    auto partners = header.seats;
    partners.erase(game.role);
    std::ranges::for_each(game.handPlayedSeats(), [&](Seat seat) {
        partners[seat] = {PlayerKind::Model, {}, "the experimenter"};
    });
    const Game start(header.setup);
    std::vector<std::string> facts{
        fmt::format("{} as {}", lowercased(header.game().title()), nameOf(game.role)), start.item(),
        counted(start.turnLimit(), header.game().info().turnName)};
    std::ranges::transform(step.levels, std::back_inserter(facts),
                           [](const auto& entry) { return entry.first + ": " + entry.second; });
    return fmt::format("{}. {}", fmt::join(facts, ", "), describeSeating(partners));
}

} // namespace

std::vector<Seat> StudyGame::handPlayedSeats() const
{
    std::vector<Seat> seats;
    for (const auto& [seat, spec] : request.seats) {
        if (seat != role && spec.kind == PlayerKind::Person) {
            seats.push_back(seat);
        }
    }
    return seats;
}

PlannedGame StudyGame::planned(const std::optional<PlayerSpec>& standIn) const
{
    const GamePlan plan(request);
    Seating seating = plan.seating();
    if (standIn) {
        std::ranges::for_each(handPlayedSeats(), [&](Seat seat) { seating[seat] = {}; });
        standIn->requireFitFor(*request.game, role);
        seating[role] = *standIn;
    }
    return {newHeader(plan.headerFor(item, *request.seed).setup, seating), seating};
}

std::string Schedule::text() const
{
    std::string lines = "1. Consent\n";
    int number = 1;
    for (const StudyStep& step : steps) {
        lines += fmt::format(
            "{}. {}: {}\n", ++number, step.title,
            std::visit(Overloaded{[](const StudyStep::Text& own) {
                                      return "\"" + shortened(onOneLine(own.text), 90) + "\"";
                                  },
                                  [](const StudyStep::Tutorial&) { return std::string("the tutorial"); },
                                  [&](const StudyGame& own) { return describeStudyGame(own, step); },
                                  [](const Questionnaire& own) {
                                      return counted(own.questions.size(), "question");
                                  }},
                       step.content));
    }
    return lines + fmt::format("{}. Debrief\n", number + 1);
}

} // namespace tacit
