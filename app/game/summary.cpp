#include "game/summary.h"

#include "base/text.h"

#include <cmath>

namespace tacit {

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
        return "Solved in " + counted(summary.turns, summary.turnName);
    }
    return fmt::format("Progress {:.3f} after {}", summary.progress->overall(),
                       counted(summary.turns, summary.turnName));
}

} // namespace tacit
