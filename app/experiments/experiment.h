#pragma once

#include "experiments/run_plan.h"

namespace tacit {

inline constexpr std::string_view experimentFormat = "tacit-experiment";

/// One value of a factor, as the settings that it makes.
struct FactorLevel {
    std::string name;
    std::vector<std::pair<std::string, std::string>> settings;
};

/// A condition that an experiment varies. It is either one setting with its values, or a name for levels that
/// each change several settings.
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
    /// The model options that the file sets. They cannot lift a spending limit.
    ModelOptions options;
    std::vector<Factor> conditions;
    /// Each entry is one file, or the two lists of a speaker game. With none, items are generated.
    std::vector<QStringList> scenarios;
    int seeds = 10;
    std::int64_t firstSeed = 1;
    /// The flouts to run causal trials for. If there are any, each game is one turn from a set position,
    /// played once with the flout and once without.
    std::vector<Flout> swaps;
    /// The file's path, for error messages. It is empty if the experiment comes from no file.
    QString path;
    /// The options and players that the user typed for this run. Unlike the file's own, they are not held to
    /// the user's saved limits, and `save` does not write these two members.
    ModelOptions typedOptions;
    std::set<std::string> typedPlayers;

    /// Reads an experiment. Paths of scenarios and scripts are relative to the file's folder. Throws
    /// InputError.
    static Experiment load(const QString& path);
    /// Throws StorageError.
    void save(const QString& file) const;
};

/// Returns the role's name as experiment files spell it: a seat's name, or "directors". Throws InputError.
std::string roleName(std::string_view role);

/// The files of the experiments that come with Tacit.
QStringList shippedExperiments();

} // namespace tacit
