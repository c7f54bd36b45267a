#pragma once

#include "cli/commands.h"
#include "match/game_plan.h"

namespace tacit::cli {

/// Throws InputError, which names the option.
std::pair<std::string, std::string> keyAndValue(std::string_view option, std::string_view text);

/// `--seat`, `--option` and `--spend-limit`. Every reader throws InputError.
struct PlayerOptions {
    std::vector<std::string> seats;
    std::vector<std::string> options;
    std::string spendLimit;

    CLI::Option* addSeatsTo(CLI::App& command);
    void addModelOptionsTo(CLI::App& command);

    ModelOptions modelOptions() const;
    /// With the options set.
    Seating seating() const;
    std::shared_ptr<ModelRun> makeRun() const;
};

} // namespace tacit::cli
