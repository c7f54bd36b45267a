#pragma once

#include "game/turn_result.h"

namespace tacit {

enum class Status : std::uint8_t { Finished, Interrupted, Aborted };
constexpr auto namesOf(Status /*tag*/)
{
    return nameList("finished", "interrupted", "aborted");
}

/// A game's figures over its finished turns. A field is absent where it does not apply.
struct Summary {
    Status status = Status::Interrupted;
    int turns = 0;
    int questions = 0;
    int utterances = 0;
    std::optional<int> score;
    std::optional<double> accuracy;
    std::optional<Progress> progress;
    /// The progress now, less the progress at the start.
    std::optional<double> gain;
    /// The progress of a build that matches all three walls.
    std::optional<double> viewsCeiling;
    std::optional<bool> solved;
    /// Why the goal could not have been won by talk alone. It is absent if the game does not work that out.
    std::optional<std::vector<std::string>> obstacles;
    std::string turnName = "turn";
};

/// The result in a few words, such as "Solved in 11 turns" or "330 points, 40 of 40 right".
std::string headlineOf(const Summary& summary);

} // namespace tacit
