#pragma once

#include "experiments/run_plan.h"

namespace tacit {

inline constexpr std::string_view experimentFormat = "tacit-experiment";

/// One value of a factor, as the settings that it makes.
struct FactorLevel {
    std::string name;
    std::vector<std::pair<std::string, std::string>> settings;
};

/// A setting with its values, or a name for levels that each change several settings.
struct Factor {
    std::string name;
    std::vector<FactorLevel> levels;

    static Factor ofSetting(const std::string& key, const std::vector<std::string>& values);
    bool isOneSetting() const;
};

/// A design that crosses players, conditions, scenarios and seeds.
struct Experiment {
    std::string title;
    std::string question;
    const PlayableGame* game = playableGames().front();
    std::string preset{defaultPreset};
    /// For each role, the players to try, as the command line names them.
    std::map<std::string, std::vector<std::string>> players;
    /// The file's own, which cannot lift a spending limit.
    ModelOptions options;
    std::vector<Factor> conditions;
    /// Each entry is one file, or the two lists of a speaker game. With none, items are generated.
    std::vector<QStringList> scenarios;
    int seeds = 10;
    std::int64_t firstSeed = 1;
    /// With these, a game is one turn from a set position: once with the flout, and once without.
    std::vector<Flout> swaps;
    /// For messages. Empty if it comes from no file.
    QString path;
    /// What the user has given for this run, and which is not saved with it.
    ModelOptions typedOptions;
    std::set<std::string> typedPlayers;

    /// Scenarios and scripts are found from the file's own folder. Throws InputError.
    static Experiment load(const QString& path);
    /// Throws StorageError.
    void save(const QString& file) const;
};

/// A role as an experiment spells it. Throws InputError.
std::string roleName(std::string_view role);

/// The files of the experiments that come with Tacit.
QStringList shippedExperiments();

} // namespace tacit
