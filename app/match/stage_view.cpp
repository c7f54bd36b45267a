#include "match/stage_view.h"

namespace tacit {
namespace {

void addCards(StageView& view, const std::vector<WallView>& walls)
{
    view.cards.clear();
    for (const WallView& wall : walls) {
        view.cards.push_back({wall, WallView(view.board, wall.viewpoint())});
    }
}

StageView viewOf(const director::Observation& seen)
{
    StageView view{.game = GameKind::Director,
                   .turn = seen.turn,
                   .turnLimit = seen.settings.turns,
                   .board = seen.board,
                   .directorSettings = seen.settings,
                   .hiddenCellsEmpty = seen.hiddenCellsEmpty,
                   .oracle = seen.oracle,
                   .tries = seen.tries};
    addCards(view, seen.walls);
    return view;
}

StageView viewOf(const speaker::Observation& seen)
{
    StageView view{.game = GameKind::Speaker,
                   .turn = seen.turn,
                   .turnLimit = seen.trials,
                   .board = seen.exchange.start,
                   .goal = seen.goal,
                   .speakerSettings = seen.settings,
                   .exchange = seen.exchange,
                   .script = seen.isBriefed ? seen.script : std::nullopt,
                   .score = seen.score};
    if (!seen.hasFeedback()) {
        return view;
    }
    const speaker::PastTrial& past = seen.history.back();
    if ((past.outcome == Outcome::Correct || past.outcome == Outcome::Incorrect) && !past.noneWasPicked()) {
        view.board = assemble(past.submitted, speakerWorld).value_or(view.board);
    }
    view.goal = past.goal;
    view.feedback = {past.outcome, past.refusal, past.points, piecesNotIn(past.goal, view.board),
                     piecesNotIn(view.board, past.goal)};
    return view;
}

StageView viewOf(const dialogue::State& state, Viewer viewer)
{
    const dialogue::Setup& setup = state.setup();
    StageView view{
        .game = GameKind::Dialogue, .viewer = viewer, .turn = state.turn(), .board = state.board()};
    view.goal = !viewer || viewer == Seat::Speaker ? setup.goal : std::nullopt;
    if (setup.world == dialogue::World::Director) {
        view.directorSettings = {.frame = setup.frame};
        if (setup.goal && viewer != Seat::Builder) {
            addCards(view, viewer && isDirector(*viewer)
                               ? std::vector{WallView(*setup.goal, {*viewer, setup.frame})}
                               : allWalls(*setup.goal, setup.frame));
        }
    }
    return view;
}

} // namespace

StageView stageViewOf(const Game& game, Viewer viewer)
{
    if (game.recording() != nullptr) {
        return viewOf(*game.recording(), viewer);
    }
    const Seat eyes = viewer.value_or(game.kind() == GameKind::Speaker ? Seat::Speaker : Seat::Builder);
    StageView view = std::visit([](const auto& seen) { return viewOf(seen); }, game.observe(eyes));
    view.viewer = viewer;
    view.goal = viewer ? view.goal : game.goal();
    if (game.kind() == GameKind::Speaker && game.goal().isEmpty()) {
        // An imported trial whose goal is not known.
        view.goal.reset();
        view.feedback.reset();
    }
    if (viewer) {
        return view;
    }
    view.summary = summarise(game);
    if (const auto* state = game.speakerGame()) {
        view.speakerType = state->trial().speakerType;
    } else {
        addCards(view, allWalls(game.goal(), view.frame()));
    }
    return view;
}

} // namespace tacit
