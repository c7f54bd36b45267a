#include "experiments/experiment_plan.h"

#include "base/digest.h"
#include "base/loose_json.h"
#include "base/text_file.h"
#include "games/director/causal_trials.h"
#include "report/causal_test.h"

#include <fmt/ranges.h>

namespace tacit {
namespace {

enum class Defaults : std::uint8_t { Current, FirstRelease };

struct DesignCell {
    Factors levels;
    GameRequest request;
};

struct CrossedJob {
    std::size_t plan = 0;
    int item = 0;
    Seed seed{};
    std::optional<CausalTrial> trial;
};

struct CrossedDesign {
    std::vector<std::pair<Factors, GamePlan>> plans;
    std::vector<CrossedJob> jobs;
};

void requireRoom(double games)
{
    if (games > mostGamesInARun) {
        throw InputError("the design is over the limit of 1,000,000 games");
    }
}

/// Replaces each cell with one copy for each level, and calls `apply` on the copy and its level.
template <class Level, class Apply>
void cross(std::vector<DesignCell>& cells, const std::vector<Level>& levels, const Apply& apply)
{
    constexpr std::size_t mostCells = 2000;
    if (cells.size() * levels.size() > mostCells) {
        throw InputError("the design is over the limit of 2,000 cells");
    }
    std::vector<DesignCell> crossed;
    for (const DesignCell& cell : cells) {
        for (const Level& level : levels) {
            apply(crossed.emplace_back(cell), level);
        }
    }
    cells = std::move(crossed);
}

/// Names the options in which a model differs from another profile of it, as in " (effort high)".
std::string optionsThatSetApart(const Json& own, const Json& identities)
{
    std::vector<std::string> options;
    for (const auto& [key, unset] :
         {std::pair{"temperature", "default"}, {"effort", "default"}, {"tools", "on"}, {"replies", "text"}}) {
        const char* option = key;
        const Json& value = fieldOf(own, option);
        if (own.contains("protocol") && std::ranges::any_of(identities, [&](const Json& other) {
                return other["player"] == own["player"] && fieldOf(other, option) != value;
            })) {
            options.push_back(
                fmt::format("{} {}", option,
                            value.is_null() ? unset : (value.is_string() ? textOf(value) : dumpJson(value))));
        }
    }
    return options.empty() ? "" : fmt::format(" ({})", fmt::join(options, ", "));
}

/// Parses the players and gives each a distinct name. Their identities are added to `identities`, which is
/// part of the design.
std::vector<std::pair<std::string, PlayerSpec>> namedPlayers(const std::vector<std::string>& texts,
                                                             const Experiment& experiment, Defaults defaults,
                                                             Json& identities)
{
    std::vector<std::pair<std::string, PlayerSpec>> players;
    for (const std::string& text : texts) {
        PlayerSpec spec =
            experiment.typedPlayers.contains(text) ? PlayerSpec::parse(text) : PlayerSpec::namedInFile(text);
        spec.setOptionsFromFile(experiment.options);
        spec.setOptions(experiment.typedOptions);
        spec = defaults == Defaults::FirstRelease ? spec.asInFirstRelease() : spec;
        if (spec.kind == PlayerKind::Person) {
            throw InputError("a person cannot sit in an experiment");
        }
        identities.push_back(identityOf(spec));
        players.emplace_back(describePlayer(spec.occupant()), spec);
    }
    std::map<std::string, int> namesakes;
    for (std::size_t index = 0; index < players.size(); ++index) {
        std::string& name = players[index].first;
        name += defaults == Defaults::Current ? optionsThatSetApart(identities[index], identities) : "";
        const int number = ++namesakes[name];
        name += number > 1 ? fmt::format(" #{}", number) : "";
    }
    return players;
}

void crossPlayers(std::vector<DesignCell>& cells, const Experiment& experiment, Defaults defaults,
                  Json& identities)
{
    auto roles = experiment.players;
    for (const std::string& role : rolesOf(*experiment.game)) {
        roles.try_emplace(role, std::vector<std::string>{"rule"});
    }
    for (const auto& entry : roles) {
        const std::string& role = entry.first;
        cross(cells, namedPlayers(entry.second, experiment, defaults, identities[role]),
              [&](DesignCell& cell, const auto& player) {
                  cell.levels[role] = player.first;
                  // The roles are sorted, so a Director named on its own is seated before "directors" fills
                  // the other seats.
                  for (const Seat seat : seatsOfRole(role)) {
                      cell.request.seats.try_emplace(seat, player.second);
                  }
              });
    }
}

std::vector<DesignCell> cellsOf(const Experiment& experiment, Defaults defaults, Json& identities)
{
    std::vector<DesignCell> cells{
        {{}, {.game = experiment.game, .preset = experiment.preset, .seed = Seed{}}}};
    if (defaults == Defaults::FirstRelease) {
        cells.front().request = asInFirstRelease(cells.front().request);
    }
    crossPlayers(cells, experiment, defaults, identities);
    for (const Factor& factor : experiment.conditions) {
        cross(cells, factor.levels, [&](DesignCell& cell, const FactorLevel& level) {
            if (factor.levels.size() > 1) {
                cell.levels[factor.name] = level.name;
            }
            std::ranges::copy(level.settings, std::back_inserter(cell.request.settings));
        });
    }
    return cells;
}

std::vector<std::pair<Factors, GamePlan>> plansOf(const Experiment& experiment, Defaults defaults,
                                                  Json& design)
{
    std::vector<std::pair<Factors, GamePlan>> plans;
    const std::vector<DesignCell> cells = cellsOf(experiment, defaults, design["players"]);
    for (const QStringList& files :
         experiment.scenarios.empty() ? std::vector<QStringList>(1) : experiment.scenarios) {
        std::set<Factors> planned;
        for (DesignCell cell : cells) {
            cell.request.scenarios = files;
            GamePlan plan(cell.request);
            // A Builder who plays alone is the same cell whoever the Directors would have been.
            if (plan.seating().size() == 1) {
                std::ranges::for_each(nameList("directors", "D1", "D2", "D3"),
                                      [&](std::string_view role) { cell.levels.erase(std::string(role)); });
            }
            design["prompts"].update(promptHashes(*experiment.game, plan.seating()));
            if (planned.insert(cell.levels).second) {
                // The design holds the resulting values of all settings, so that spelling out a default does
                // not change it.
                Json& settings = design["conditions"].emplace_back();
                for (const auto& [info, value] : settingsOf(cell.request)) {
                    if (value != info.valueInFirstRelease) {
                        settings[info.key] = value;
                    }
                }
                plans.emplace_back(cell.levels, std::move(plan));
            }
        }
        for (const QString& file : files) {
            design["scenarios"].push_back(digestOf(readText(file)));
        }
    }
    return plans;
}

void addJobs(CrossedDesign& crossed, const CrossedJob& job, const std::vector<Flout>& flouts)
{
    if (flouts.empty()) {
        crossed.jobs.push_back(job);
        return;
    }
    const GamePlan& plan = crossed.plans[job.plan].second;

    for (CausalTrial& trial : causalTrialsIn(plan.headerFor(job.item, job.seed), flouts)) {
        crossed.jobs.push_back({job.plan, job.item, job.seed, std::move(trial)});
    }
}

PlannedGame crossedGame(const CrossedDesign& crossed, const CrossedJob& job)
{
    const auto& [levels, plan] = crossed.plans[job.plan];
    PlannedGame game{plan.headerFor(job.item, job.seed), plan.seating()};
    game.header.experiment = {.cell = levels};
    if (job.trial) {
        job.trial->setOut(game);
        game.header.experiment->cell.merge(causalTrialLevels(job.trial->flout, job.trial->flouts));
    }
    return game;
}

RunPlan crossedRunPlan(const Experiment& experiment, Defaults defaults)
{
    Json design{{"game", experiment.game->name()},
                {"preset", experiment.preset},
                {"seeds", {experiment.firstSeed, experiment.seeds}},
                {"prompts", Json::object()}};
    for (const Flout flout : experiment.swaps) {
        design["swaps"].push_back(nameOf(flout));
    }
    const auto crossed =
        std::make_shared<CrossedDesign>(CrossedDesign{plansOf(experiment, defaults, design)});
    int mostItems = 0;
    double games = 0;
    for (const auto& [levels, plan] : crossed->plans) {
        mostItems = std::max(mostItems, plan.size());
        games += static_cast<double>(plan.size()) * experiment.seeds *
                 std::max<double>(1, 2.0 * experiment.swaps.size());
    }
    requireRoom(games);
    for (int round = 0; round < experiment.seeds; ++round) {
        for (int item = 0; item < mostItems; ++item) {
            for (std::size_t plan = 0; plan < crossed->plans.size(); ++plan) {
                if (item < crossed->plans[plan].second.size()) {
                    addJobs(*crossed,
                            {plan, item, Seed{static_cast<std::uint64_t>(experiment.firstSeed + round)}},
                            experiment.swaps);
                }
            }
        }
    }
    if (crossed->jobs.empty()) {
        throw InputError("no position of these games leaves room for the swaps");
    }
    RunPlan runPlan{experiment.title, design, static_cast<int>(crossed->jobs.size()),
                    [crossed](int job) { return crossedGame(*crossed, crossed->jobs.at(job)); }};
    std::map<std::size_t, std::pair<int, int>> samples;
    for (int job = 0; job < runPlan.size; ++job) {
        ++samples.try_emplace(crossed->jobs[job].plan, job, 0).first->second.second;
    }
    std::ranges::transform(samples, std::back_inserter(runPlan.samples),
                           [](const auto& entry) { return entry.second; });
    for (const auto& [levels, plan] : crossed->plans) {
        std::ranges::transform(plan.seating(), std::back_inserter(runPlan.players),
                               [](const auto& entry) { return entry.second; });
    }
    return runPlan;
}

} // namespace

RunPlan runPlanOf(const Experiment& experiment)
{
    try {
        RunPlan runPlan = crossedRunPlan(experiment, Defaults::Current);
        runPlan.asInFirstRelease = [experiment] {
            return crossedRunPlan(experiment, Defaults::FirstRelease);
        };
        return runPlan;
    } catch (const InputError& error) {
        if (experiment.path.isEmpty()) {
            throw;
        }
        throw InputError(experiment.path, "", error.what());
    }
}

} // namespace tacit
