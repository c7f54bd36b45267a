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
    for (const Seat seat : game.groupSeats) {
        if (seat != game.role) {
            partners[seat] = {PlayerKind::Model, {}, "another participant"};
        }
    }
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
        if (seat != role && spec.kind == PlayerKind::Person && std::ranges::count(groupSeats, seat) == 0) {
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
        for (const Seat seat : groupSeats.empty() ? std::vector{role} : groupSeats) {
            standIn->requireFitFor(*request.game, seat);
            seating[seat] = *standIn;
        }
    }
    return {newHeader(plan.headerFor(item, *request.seed).setup, seating), seating};
}

std::size_t Schedule::groupSize() const
{
    std::size_t size = 1;
    for (const StudyStep& step : steps) {
        const auto* game = std::get_if<StudyGame>(&step.content);
        size = std::max(size, game == nullptr ? 0 : game->groupSeats.size());
    }
    return size;
}

Seat Schedule::roleAt(std::size_t place) const
{
    const auto first = std::ranges::min_element(steps, {}, [](const StudyStep& step) {
        const auto* game = std::get_if<StudyGame>(&step.content);
        return game == nullptr
                   ? 4
                   : 2 * static_cast<int>(game->isPractice) + static_cast<int>(game->groupSeats.empty());
    });
    return std::get<StudyGame>(first->content).seatAt(place);
}

std::string Schedule::text() const
{
    std::string lines = "1. Consent\n";
    int number = 1;
    for (const StudyStep& step : steps) {
        lines += fmt::format(
            "{}. {}: {}\n", ++number, step.title,
            std::visit(Overloaded{[](const StudyStep::Text& own) {
                                      std::vector<std::string> quoted;
                                      std::ranges::transform(
                                          own.texts, std::back_inserter(quoted), [](const std::string& text) {
                                              return "\"" + shortened(onOneLine(text), 90) + "\"";
                                          });
                                      return listed(quoted, "or");
                                  },
                                  [this](const StudyStep::Lobby&) {
                                      return fmt::format("the lobby, for a group of {}", groupSize());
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
