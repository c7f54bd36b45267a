#include "games/speaker/stimulus_file.h"

#include "games/speaker/bwim.h"
#include "world/world_json.h"

#include <QFileInfo>

namespace tacit::speaker {

bool holdsStimuli(const ScenarioFile& file)
{
    return !file.json || (file.json->is_object() && !file.root().find("structure") &&
                          file.root().textOr("format") == stimuliFormat);
}

StimulusList stimuliIn(const ScenarioFile& file)
{
    const std::string name = QFileInfo(file.path).completeBaseName().toStdString();
    if (!file.json) {
        return bwim::readStimuli(file.path, file.text, name);
    }
    file.root().requireFormat(stimuliFormat, 1);
    const JsonNode list = file.root()["items"];
    const auto nodes = list.items();
    StimulusList result{name, itemsFrom(list, nodes, stimulusFrom)};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (const auto fault = faultInInstruction(result.stimuli[index].text)) {
            nodes[index]["text"].fail(*fault);
        }
    }
    findUnsaidBlocks(result);
    return result;
}

Json stimulusJson(const Stimulus& stimulus)
{
    return {{"id", stimulus.id},
            {"kind", nameOf(stimulus.kind)},
            {"omits", nameOf(stimulus.omits)},
            {"text", stimulus.text},
            {"start", toJson(stimulus.start.pieces())},
            {"goal", toJson(stimulus.goal.pieces())},
            {"unsaid", toJson(stimulus.unsaid)}};
}

Stimulus stimulusFrom(const JsonNode& node)
{
    const auto start = node.find("start");
    const auto omits = node.find("omits");
    const auto unsaid = node.find("unsaid");
    Stimulus stimulus{.id = node["id"].text(),
                      .kind = node["kind"].as<TrialKind>(),
                      .omits = omits ? omits->as<Omission>() : Omission::Nothing,
                      .text = node["text"].text(),
                      .start = start ? boardFrom(*start, gridRules) : Board(gridRules.size),
                      .goal = boardFrom(node["goal"], gridRules),
                      .unsaid = unsaid ? piecesFrom(*unsaid) : std::vector<Piece>{}};
    if ((stimulus.kind == TrialKind::Full) != (stimulus.omits == Omission::Nothing)) {
        node.fail(R"(a full item omits nothing, and any other needs "omits": "color" or "count")");
    }
    if (!std::ranges::all_of(stimulus.unsaid,
                             [&](const Piece& piece) { return stimulus.goal.holds(piece); })) {
        unsaid->fail("every unsaid block must be a block of the goal");
    }
    return stimulus;
}

} // namespace tacit::speaker
