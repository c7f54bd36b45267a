#include "record/setup_json.h"

#include "base/settings_json.h"
#include "formats/world_json.h"
#include "record/header.h"

namespace tacit {
namespace {

Json scenarioFor(const speaker::Setup& setup)
{
    Json trials = Json::array();
    for (const speaker::Trial& trial : setup.trials) {
        Json entry = toJson(trial.stimulus);
        entry["speaker_name"] = trial.speakerName;
        entry["speaker_type"] = trial.speakerType ? Json(nameOf(*trial.speakerType)) : Json();
        trials.push_back(std::move(entry));
    }
    return {{"item", setup.item}, {"trials", std::move(trials)}};
}

Json scenarioFor(const director::Setup& setup)
{
    return {{"item", setup.goal.id},
            {"goal", toJson(setup.goal.board.pieces())},
            {"start", toJson(setup.start.pieces())},
            {"hidden_cells_empty", setup.goal.hiddenCellsEmpty}};
}

Json scenarioFor(const dialogue::Setup& setup)
{
    Json context = Json::array();
    for (const Utterance& said : setup.context) {
        context.push_back({{"seat", nameOf(said.seat)}, {"text", said.text}});
    }
    return {{"item", setup.item},
            {"world", nameOf(setup.world)},
            {"start", toJson(setup.start.pieces())},
            {"goal", setup.goal ? toJson(setup.goal->pieces()) : Json()},
            {"frame", nameOf(setup.frame)},
            {"context", context},
            {"turn_begins", setup.turnBegins},
            {"question", orNull(setup.question)}};
}

dialogue::Setup dialogueSetupFrom(const JsonNode& scenario)
{
    const auto world = scenario["world"].as<dialogue::World>();
    const auto goal = scenario.find("goal");
    const auto question = scenario.find("question");
    dialogue::Setup setup{scenario["item"].text(), world, recordedBoardFrom(scenario["start"], world),
                          goal ? std::optional(recordedBoardFrom(goal, world)) : std::nullopt,
                          scenario["frame"].as<Frame>()};
    for (const JsonNode& said : scenario["context"].items()) {
        setup.context.push_back({.seat = said["seat"].as<Seat>(), .text = said["text"].text()});
    }
    setup.turnBegins = scenario["turn_begins"].integer(0, static_cast<int>(setup.context.size()));
    setup.question = question ? std::optional(question->text()) : std::nullopt;
    return setup;
}

speaker::Setup speakerSetupFrom(const JsonNode& node, Seed seed)
{
    const JsonNode scenario = node["scenario"];
    speaker::Setup setup{
        scenario["item"].text(), {}, settingsFrom<speaker::Settings>(node["settings"]), seed};
    for (const JsonNode& trial : scenario["trials"].items()) {
        const auto type = trial.find("speaker_type");
        setup.trials.push_back({trial["speaker_name"].text(),
                                type ? std::optional(type->as<SpeakerType>()) : std::nullopt,
                                stimulusFrom(trial)});
    }
    if (setup.trials.empty() || setup.trials.size() > director::maxTurns) {
        scenario["trials"].fail("a game has from 1 trial to the limit of 10,000");
    }
    return setup;
}

director::Setup directorSetupFrom(const JsonNode& node, Seed seed, std::vector<Seat> people)
{
    const JsonNode scenario = node["scenario"];
    std::erase(people, Seat::Builder);
    return {{scenario["item"].text(), boardFrom(scenario["goal"], directorWorld),
             scenario.flagOr("hidden_cells_empty")},
            boardFrom(scenario["start"], directorWorld),
            settingsFrom<director::Settings>(node["settings"]),
            seed,
            std::move(people)};
}

} // namespace

Json scenarioJson(const Setup& setup)
{
    return std::visit([](const auto& own) { return scenarioFor(own); }, setup);
}

Setup setupFrom(const JsonNode& firstLine, std::vector<Seat> people)
{
    const Seed seed{static_cast<std::uint64_t>(firstLine["seed"].wholeNumber(0, maxSeed))};
    const auto game = firstLine["game"].as<GameKind>();
    if (game == GameKind::Dialogue) {
        return dialogueSetupFrom(firstLine["scenario"]);
    }
    return game == GameKind::Speaker ? Setup(speakerSetupFrom(firstLine, seed))
                                     : directorSetupFrom(firstLine, seed, std::move(people));
}

} // namespace tacit
