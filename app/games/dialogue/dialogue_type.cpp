#include "games/dialogue/state.h"
#include "world/world_json.h"

namespace tacit::dialogue {

namespace {

/// How a dialogue is stored. It has no rules, so it is a plain `GameType`.
class DialogueType final : public GameType {
public:
    DialogueType() : GameType({.name = "dialogue", .noun = "dialogue"}) {}

    std::unique_ptr<GameState> start(const tacit::Setup& setup) const override
    {
        return std::make_unique<State>(setup.as<Setup>());
    }

    Json scenarioJson(const tacit::Setup& any) const override
    {
        const auto& setup = any.as<Setup>();
        Json context = Json::array();
        for (const Utterance& said : setup.context) {
            context.push_back({{"seat", nameOf(said.seat)}, {"text", said.text}});
            if (!said.speaker.empty()) {
                context.back()["speaker"] = said.speaker;
            }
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

    Json settingsJson(const tacit::Setup& /*setup*/) const override { return Json::object(); }

    Json conditionsJson(const tacit::Setup& setup) const override
    {
        return {{"world", nameOf(setup.as<Setup>().world)}};
    }

    tacit::Setup setupFrom(const JsonNode& firstLine, Seed /*seed*/,
                           const std::vector<Seat>& /*people*/) const override
    {
        const JsonNode scenario = firstLine["scenario"];
        const auto world = scenario["world"].as<World>();
        const auto goal = scenario.find("goal");
        const auto question = scenario.find("question");
        Setup setup{scenario["item"].text(), world, recordedBoardFrom(scenario["start"], world),
                    goal ? std::optional(recordedBoardFrom(goal, world)) : std::nullopt,
                    scenario["frame"].as<Frame>()};
        for (const JsonNode& said : scenario["context"].items()) {
            setup.context.push_back({.seat = said["seat"].as<Seat>(),
                                     .text = said["text"].text(),
                                     .speaker = said.textOr("speaker")});
        }
        setup.turnBegins = scenario["turn_begins"].integer(0, static_cast<int>(setup.context.size()));
        setup.question = question ? std::optional(question->text()) : std::nullopt;
        return setup;
    }

    std::string describe(Ending /*ending*/, const Phrases& /*phrases*/) const override { return "The end"; }
};

} // namespace

const GameType& Setup::gameType()
{
    static const DialogueType type;
    return type;
}

} // namespace tacit::dialogue
