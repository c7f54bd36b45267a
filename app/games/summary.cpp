#include "games/summary.h"

#include "base/text.h"

#include <cmath>

namespace tacit {

Summary summarise(const Game& game)
{
    Summary summary{.utterances = game.utteranceCount()};
    if (game.ending()) {
        summary.status = game.ending() == Ending::Aborted ? Status::Aborted : Status::Finished;
    }
    summary.turns = static_cast<int>(game.results().size());
    summary.questions = game.totals().questions;
    if (const auto* state = game.directorGame()) {
        const director::Setup& setup = state->setup();
        summary.progress = measureProgress(game.board(), game.goal());
        summary.gain = summary.progress->overall() - measureProgress(setup.start, game.goal()).overall();
        summary.viewsCeiling = viewsCeiling(game.goal());
        summary.solved =
            summary.status == Status::Finished ? game.ending() == Ending::Solved : state->isSolved();
        summary.obstacles = director::obstaclesToWinning(setup.goal, setup.start, setup.settings);
    } else if (game.speakerGame() != nullptr) {
        summary.score = game.totals().points;
        if (summary.turns > 0) {
            summary.accuracy = static_cast<double>(game.totals().correct) / summary.turns;
        }
    }
    return summary;
}

std::string titleOf(GameKind game)
{
    return capitalised(nameOf(game)) + (game == GameKind::Dialogue ? "" : " game");
}

std::string headlineOf(const Summary& summary)
{
    if (summary.score) {
        return fmt::format("{} points, {} of {} right", *summary.score,
                           std::lround(summary.accuracy.value_or(0) * summary.turns), summary.turns);
    }
    if (!summary.progress) {
        return counted(summary.utterances, "utterance");
    }
    if (summary.solved == true) {
        return "Solved in " + counted(summary.turns, "turn");
    }
    return fmt::format("Progress {:.3f} after {}", summary.progress->overall(),
                       counted(summary.turns, "turn"));
}

} // namespace tacit
