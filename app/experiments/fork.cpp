#include "experiments/fork.h"

namespace tacit {
namespace {

Seating seatingOfFork(const Transcript& parent, const ForkRequest& request)
{

    Seating seating;
    for (const Seat seat : parent.game.state().seats()) {
        const auto occupant = parent.header.seats.find(seat);
        const bool stays = !parent.header.origin && occupant != parent.header.seats.end();
        seating[seat] = request.seats.contains(seat)
                            ? request.seats.at(seat)
                            : (stays ? PlayerSpec::of(occupant->second) : PlayerSpec{});
        seating[seat].setOptions(request.options);
        seating[seat].requireFitFor(parent.game.type(), seat);
    }
    for (const auto& [seat, spec] : withoutAbsentDirectors(request.seats, parent.game.type())) {
        if (!seating.contains(seat)) {
            throw InputError(parent.path, "", fmt::format("this game has no seat {}", nameOf(seat)));
        }
    }
    return seating;
}

/// Counts the replies that each script had used before the fork, including those behind the words that the
/// fork replaces.
std::map<Seat, int> scriptRepliesBefore(const Transcript& parent, const ForkRequest& request)
{
    std::map<Seat, int> replies = parent.header.fork.value_or(Fork{}).repliesUsed;
    std::size_t events = 0;
    for (const Entry& entry : parent.entries) {
        if (events == request.point.kept + (request.words ? 1 : 0)) {
            break;
        }
        events += static_cast<std::size_t>(std::holds_alternative<Event>(entry.content));
        if (const auto* call = std::get_if<ModelCall>(&entry.content);
            call != nullptr && call->error.empty()) {
            ++replies[call->seat];
        }
    }
    const auto scripts = parent.header.seatsOf(PlayerKind::Script);
    std::erase_if(replies, [&](const auto& entry) {
        return request.seats.contains(entry.first) || std::ranges::count(scripts, entry.first) == 0;
    });
    return replies;
}

std::string changeText(const Transcript& parent, const ForkRequest& request, const Seating& seating)
{
    std::vector<std::string> changes;
    if (request.words && request.words != request.point.utterance->text) {
        changes.push_back(fmt::format("{} says \"{}\"", nameOf(request.point.utterance->seat),
                                      shortened(onOneLine(*request.words), 120)));
    }
    for (const auto& [seat, spec] : seating) {
        const auto before = parent.header.seats.find(seat);
        if (before == parent.header.seats.end() || before->second.player != spec.occupant().player) {
            changes.push_back(fmt::format("{} is {}", nameOf(seat), describePlayer(spec.occupant())));
        }
    }
    return changes.empty() ? "nothing is changed" : listed(changes, "and");
}

} // namespace

std::vector<ForkPoint> forkPointsOf(const Transcript& transcript)
{
    std::vector<ForkPoint> points;
    std::size_t index = 0;
    for (const Event& event :
         transcript.game.type().isPlayable() ? transcript.events() : std::vector<Event>{}) {
        if (const auto* started = std::get_if<TurnStarted>(&event)) {
            points.push_back({index + 1, started->turn});
        } else if (const auto* said = std::get_if<Utterance>(&event);
                   said != nullptr && said->act != SpeechAct::Confirmation) {
            points.push_back({index, said->turn, *said});
        }
        ++index;
    }
    return points;
}

RunPlan forksOf(const Transcript& parent, const ForkRequest& request)
{
    const Seating seating = seatingOfFork(parent, request);
    Opening opening{parent.events()};
    opening.events.resize(request.point.kept);
    const auto utterances = std::ranges::count_if(
        opening.events, [](const Event& event) { return std::holds_alternative<Utterance>(event); });
    if (request.words) {
        if (!request.point.utterance) {
            throw InputError("new words need an utterance to replace");
        }
        if (trimmed(*request.words).empty() || countCharacters(*request.words) > maxUtteranceCharacters) {
            throw InputError("the new words must have from 1 to 20,000 characters");
        }
        Utterance said = *request.point.utterance;
        said.text = *request.words;
        opening.events.emplace_back(std::move(said));
    }
    if (const auto obstacle = parent.game.state().obstacleToForking()) {
        throw InputError(parent.path, "", *obstacle);
    }
    const Fork fork{parent.header.id,
                    static_cast<int>(request.point.kept),
                    static_cast<int>(utterances),
                    request.point.turn,
                    request.words.has_value(),
                    changeText(parent, request, seating),
                    scriptRepliesBefore(parent, request),
                    parent.header.participantKey()};
    const auto game = [=, setup = parent.header.setup](int /*job*/) {
        PlannedGame planned{newHeader(setup, seating), seating, opening};
        planned.header.fork = fork;
        return planned;
    };
    RunPlan forks{fmt::format("Forks of {} from turn {}", parent.game.item(), fork.turn),
                  {},
                  request.games,
                  game,
                  {{0, request.games}}};
    std::ranges::transform(seating, std::back_inserter(forks.players),
                           [](const auto& entry) { return entry.second; });
    return forks;
}

} // namespace tacit
