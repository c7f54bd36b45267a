#pragma once

#include "cli/commands.h"
#include "match/game_plan.h"

namespace tacit::cli {

/// Splits "KEY=VALUE". Without an equals sign it throws an InputError that names `option`.
std::pair<std::string, std::string> keyAndValue(std::string_view option, std::string_view text);

/// Holds `--seat`, `--option`, `--spend-limit` and `--trust`, which several commands share. The members that
/// interpret them throw InputError.
struct PlayerOptions {
    std::vector<std::string> seats;
    std::vector<std::string> options;
    std::string spendLimit;
    /// Players that the user types are trusted, so this stays true unless `addTrustTo` is called. Then
    /// `--trust` sets it.
    bool trustsAll = true;

    CLI::Option* addSeatsTo(CLI::App& command);
    void addModelOptionsTo(CLI::App& command);
    /// Adds `--trust`, for a command that takes players from a file.
    void addTrustTo(CLI::App& command);

    ModelOptions modelOptions() const;
    /// Returns the players that `--seat` names, with every `--option` applied.
    Seating seating() const;
    /// Refuses a script that only the file names, if it lies outside the file's folder and there is no
    /// `--trust`.
    void requireConsentForScripts(const std::vector<PlayerSpec>& players, const QString& file) const;
    /// Makes the run through which models are called. Any of the `expected` players that the run would refuse
    /// later is refused at once. The `reader` and the `--seat` players were typed by the user, and are
    /// trusted.
    std::shared_ptr<ModelRun> makeRun(const std::vector<PlayerSpec>& expected = {},
                                      const std::optional<ModelProfile>& reader = {}) const;
};

} // namespace tacit::cli
