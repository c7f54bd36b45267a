#include "games/director/observation.h"

namespace tacit::director {

const WallView* Observation::wallOf(Seat director) const
{
    const auto wall =
        std::ranges::find(walls, director, [](const WallView& view) { return view.viewpoint().seat; });
    return wall == walls.end() ? nullptr : &*wall;
}

std::optional<std::string> Observation::objectionTo(const Action& action) const
{
    if (std::holds_alternative<Unreadable>(action)) {
        return std::nullopt;
    }
    if (isDirector(seat)) {
        const bool talks = std::holds_alternative<Say>(action) || std::holds_alternative<Pass>(action);
        return talks ? std::nullopt : std::optional<std::string>("a Director can only speak or pass");
    }
    if (std::holds_alternative<TryMove>(action)) {
        if (settings.assist != Assist::Explore) {
            return "this game has no trial moves";
        }
        return tries.size() < triesInATurn
                   ? std::nullopt
                   : std::optional<std::string>("this turn's trial moves are used up");
    }
    const bool solo = settings.info == Info::Solo;
    if (std::holds_alternative<MakeMove>(action) || std::holds_alternative<Ask>(action) ||
        (solo && std::holds_alternative<Done>(action))) {
        return std::nullopt;
    }
    return "the Builder must place a piece, remove one or ask";
}

Situation Observation::situation() const
{
    Situation situation{.world = World::Walls, .board = board, .walls = walls, .frame = settings.frame};
    if (lastMove && !lastMove->refusal) {
        situation.lastMove = lastMove->move;
    }
    if (question) {
        situation.question = question->text;
    }
    for (std::size_t index = history.size() - std::min(history.size(), Situation::remembered);
         index < history.size(); ++index) {
        if (const auto* said = std::get_if<Utterance>(&history[index])) {
            situation.dialogue.push_back(*said);
            situation.turnBegins += static_cast<std::size_t>(index < turnBegins);
        }
    }
    return situation;
}

} // namespace tacit::director
