#pragma once

#include "game/events.h"
#include "games/director/settings.h"

#include <fmt/format.h>

namespace tacit::director {

/// What the Builder is told of a trial move, as a clause.
inline std::string feedbackOn(const Tried& tried, const Settings& settings)
{
    if (tried.refusal) {
        return fmt::format("refused, because {}", explain(*tried.refusal));
    }
    if (!tried.change) {
        return "legal";
    }
    return fmt::format("legal, and changes {} by {:+.3f}",
                       settings.exploreFeedback == ExploreFeedback::Views ? "the match to the walls"
                                                                          : "progress",
                       *tried.change);
}

} // namespace tacit::director
