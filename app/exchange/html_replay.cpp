#include "base/data_files.h"
#include "base/text_file.h"
#include "exchange/export.h"
#include "match/dialogue_line.h"
#include "match/seat_json.h"
#include "world/world_json.h"

namespace tacit {
namespace {

Json labelsJson(const GameLabels& labels, const std::string& utteranceId)
{
    Json all = Json::array();
    labels.forEach({utteranceId}, [&](const LabelSource& source, const LabelRecord& record) {
        if (!record.dimension.maxim()) {
            return;
        }
        all.push_back(
            {{"by", source.isMachine() ? source.annotator : source.source + ": " + source.annotator},
             {"maxim", record.dimension.name()},
             {"value", nameOf(record.label->value)},
             {"kinds", record.label->kinds},
             {"evidence", record.label->evidence}});
    });
    return all;
}

Json wallsJson(const StageView& view)
{
    Json walls = Json::array();
    for (const WallCard& card : view.cards) {
        const Viewpoint from = card.goal.viewpoint();
        walls.push_back(
            {{"name", fmt::format("{}{}", nameOf(from.seat), from.isMirrored() ? ", mirrored" : "")},
             {"pieces", toJson(card)["goal"]}});
    }
    return walls;
}

} // namespace

Json replayData(const Transcript& transcript, const GameLabels& labels)
{
    const History history(transcript, {});
    const StageView first = stageViewOf(history.gameAt(0), {});
    const BoardSize size = first.board.size();
    Json steps = Json::array();
    StageView shown;
    for (std::size_t index = 0; index < history.steps().size(); ++index) {

        const DialogueLine line = unlabelledLineOf(history, index, {});
        const StageView view = stageViewOf(history.steps()[index].after, {});
        Json step{{"kind", nameOf(line.kind)},
                  {"text", line.kind == DialogueLine::Kind::Speech ? line.text : plainTextOf(line)}};
        if (const auto* said = std::get_if<Utterance>(&history.steps()[index].event)) {
            step.update({{"who", line.who},
                         {"player", line.player},
                         {"labels", labelsJson(labels, history.header().id.utterance(said->number))}});
        }
        // A step holds the board and the goal only if they have changed.
        if (index == 0 || view.board != shown.board) {
            step["board"] = toJson(view.board.pieces());
        }
        if (view.goal != shown.goal) {
            step["goal"] = view.goal ? toJson(view.goal->pieces()) : Json::array();
        }
        steps.push_back(std::move(step));
        shown = view;
    }
    return {{"title", fmt::format("{}: {}", transcript.game.type().title(), transcript.game.item())},
            {"players", describePlayers(transcript.header)},
            {"result", headlineOf(summarise(transcript.game))},
            {"size", {size.width, size.height, size.depth}},
            {"walls", wallsJson(first)},
            {"context", transcript.game.state().earlierTalk()},
            {"steps", steps}};
}

std::string replayPage(const Json& games)
{
    constexpr std::string_view mark = "{{games}}";
    const QString path = resourcePath("export/replay.html");
    std::string page = toQString(readText(path))
                           .replace("{{script}}", toQString(readText(clientPath("replay.js"))))
                           .toStdString();
    if (page.find(mark) == std::string::npos) {
        throw InputError(path, "", "the page has no place marked {{games}}");
    }
    // Every "<" is escaped, so that nothing that people typed can end the page's script.
    return page.replace(page.find(mark), mark.size(),
                        QByteArray::fromStdString(dumpJson(games)).replace('<', "\\u003c").toStdString());
}

} // namespace tacit
