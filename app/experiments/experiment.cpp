#include "experiments/experiment.h"

#include "base/data_files.h"
#include "base/settings_json.h"
#include "base/text_file.h"

#include <QDir>

namespace tacit {
namespace {

constexpr std::string_view scriptPrefix = "script:";

/// A single value stands for a list of one.
std::vector<JsonNode> oneOrMore(const JsonNode& node)
{
    std::vector<JsonNode> items = node.json().is_array() ? node.items() : std::vector{node};
    if (items.empty()) {
        node.fail("the list is empty");
    }
    return items;
}

Factor factorFrom(const std::string& name, const JsonNode& node, const PlayableGame* game)
{
    Factor factor{name};
    if (node.json().is_object()) {
        for (const auto& [level, changes] : node.members()) {
            factor.levels.push_back({level});
            for (const auto& [key, value] : changes.members()) {
                factor.levels.back().settings.emplace_back(key, settingText(value));
            }
        }
    } else {
        std::vector<std::string> values;
        std::ranges::transform(oneOrMore(node), std::back_inserter(values), settingText);
        factor = Factor::ofSetting(name, values);
    }
    if (factor.levels.empty()) {
        node.fail("a condition needs at least one level");
    }
    for (const FactorLevel& level : factor.levels) {
        checkAt(node, [&] { settingsOf({.game = game, .settings = level.settings}); });
    }
    return factor;
}

void readPlayers(Experiment& experiment, const JsonNode& root, const QDir& folder)
{
    for (const auto& [role, node] : membersOf(root, "players")) {
        std::string name = role;
        checkAt(node, [&name] { name = roleName(name); });
        for (const JsonNode& entry : oneOrMore(node)) {
            std::string player(trimmed(entry.text()));
            if (player.starts_with(scriptPrefix)) {
                player = std::string(scriptPrefix) +
                         folder.absoluteFilePath(toQString(player.substr(scriptPrefix.size()))).toStdString();
            }
            experiment.players[name].push_back(player);
        }
    }
    for (const auto& [key, node] : membersOf(root, "options")) {
        experiment.options.emplace_back(key, settingText(node));
        checkAt(node, [&] { PlayerSpec{}.setOptions(experiment.options); });
    }
}

Json conditionsJson(const std::vector<Factor>& conditions)
{
    Json json = Json::object();
    for (const Factor& factor : conditions) {
        for (const FactorLevel& level : factor.levels) {
            if (factor.isOneSetting()) {
                json[factor.name].push_back(level.name);
            } else {
                json[factor.name][level.name] = Factors(level.settings.begin(), level.settings.end());
            }
        }
    }
    return json;
}

} // namespace

Factor Factor::ofSetting(const std::string& key, const std::vector<std::string>& values)
{
    Factor factor{key};
    for (const std::string& value : values) {
        factor.levels.push_back({value, {{key, value}}});
    }
    return factor;
}

bool Factor::isOneSetting() const
{
    return std::ranges::all_of(levels, [this](const FactorLevel& level) {
        return level.settings.size() == 1 && level.settings.front() == std::pair(name, level.name);
    });
}

Experiment Experiment::load(const QString& path)
{
    const JsonFile document(path, experimentFormat);
    const JsonNode root = document.root();
    // A misspelt field would silently run, and pay for, another experiment.
    constexpr auto fields = nameList("format", "version", "title", "question", "game", "preset", "players",
                                     "options", "conditions", "scenarios", "seeds", "first_seed", "swaps");
    for (const auto& [key, node] : root.members()) {
        if (std::ranges::count(fields, key) == 0) {
            node.fail("this field is not known: use " + listed(fields));
        }
    }
    Experiment experiment{.title = root.textOr("title", QFileInfo(path).completeBaseName().toStdString()),
                          .question = root.textOr("question"),
                          .game = &playableGameFrom(root["game"]),
                          .seeds = root["seeds"].integer(1, mostGamesInARun),
                          .path = path};

    if (const auto preset = root.find("preset")) {
        experiment.preset = presetFrom(*preset);
    }
    if (const auto first = root.find("first_seed")) {
        experiment.firstSeed = first->wholeNumber(0, maxSeed - mostGamesInARun);
    }
    const QDir folder = QFileInfo(path).absoluteDir();
    readPlayers(experiment, root, folder);
    for (const auto& [name, node] : membersOf(root, "conditions")) {
        experiment.conditions.push_back(factorFrom(name, node, experiment.game));
    }
    for (const JsonNode& entry : root.itemsOr("scenarios")) {
        QStringList& files = experiment.scenarios.emplace_back();
        for (const JsonNode& file : oneOrMore(entry)) {
            files.push_back(QDir::cleanPath(folder.absoluteFilePath(toQString(file.text()))));
        }
    }
    std::ranges::transform(root.itemsOr("swaps"), std::back_inserter(experiment.swaps), &JsonNode::as<Flout>);
    return experiment;
}

void Experiment::save(const QString& file) const
{
    Json json{{"format", experimentFormat},
              {"version", 1},
              {"title", title},
              {"question", question},
              {"game", game->name()},
              {"preset", preset},
              {"players", players},
              {"options", Factors(options.begin(), options.end())},
              {"conditions", conditionsJson(conditions)},
              {"seeds", seeds},
              {"first_seed", firstSeed}};
    for (const QStringList& files : scenarios) {
        Json entry = Json::array();
        for (const QString& scenario : files) {
            entry.push_back(QFileInfo(file).absoluteDir().relativeFilePath(scenario).toStdString());
        }
        json["scenarios"].push_back(entry.size() == 1 ? entry.front() : entry);
    }
    for (const Flout flout : swaps) {
        json["swaps"].push_back(nameOf(flout));
    }
    saveText(file, dumpJson(json, 2) + "\n");
}

std::string roleName(std::string_view role)
{
    const std::vector<Seat> seats = seatsOfRole(role);
    return std::string(seats.size() == 1 ? nameOf(seats.front()) : "directors");
}

QStringList shippedExperiments()
{
    return shippedScenarios("experiments");
}

} // namespace tacit
