#pragma once

#include "cli/commands.h"
#include "match/game_plan.h"

namespace tacit::cli {

/// Throws InputError, which names the option.
std::pair<std::string, std::string> keyAndValue(std::string_view option, std::string_view text);

/// `--seat`, `--option`, `--spend-limit` and `--trust`. Every reader throws InputError.
struct PlayerOptions {
    std::vector<std::string> seats;
    std::vector<std::string> options;
    std::string spendLimit;
    /// A command whose players can only be typed has no need to doubt them.
    bool trustsAll = true;

    CLI::Option* addSeatsTo(CLI::App& command);
    void addModelOptionsTo(CLI::App& command);
    /// For a command that takes players from a file.
    void addTrustTo(CLI::App& command);

    ModelOptions modelOptions() const;
    /// With the options set.
    Seating seating() const;
    /// Refuses a script that only the file names, if it lies outside the file's folder and there is no
    /// `--trust`.
    void requireConsentForScripts(const std::vector<PlayerSpec>& players, const QString& file) const;
    /// It refuses at once any of the `expected` players that it would refuse later. A `reader` was typed, as
    /// the seats were, and is trusted.
    std::shared_ptr<ModelRun> makeRun(const std::vector<PlayerSpec>& expected = {},
                                      const std::optional<ModelProfile>& reader = {}) const;
};

} // namespace tacit::cli
