#include "exchange/export.h"
#include "labels/situation_file.h"

namespace tacit {

std::string utteranceLines(const Transcript& transcript, const GameLabels& labels)
{
    const GameId& game = transcript.header.id;
    std::string lines;
    transcript.forEachUtterance([&](const Utterance& said, const Entry& entry, const Game& before) {
        const bool hasGoal = !before.goal().isEmpty();
        Json line =
            situationJson(situationOf(said, before), hasGoal ? std::optional(before.goal()) : std::nullopt);
        line.update({{"id", game.utterance(said.number)},
                     {"game_id", game.text},
                     {"turn", said.turn},
                     {"act", nameOf(said.act)},
                     {"time", transcript.header.hasTimes() ? Json(timeText(entry.time)) : Json()},
                     {"labels", Json::array()}});
        if (!said.speaker.empty()) {
            line["speaker"] = said.speaker;
        }
        if (!said.columns.empty()) {
            line["columns"] = said.columns;
        }
        labels.forEach({game.utterance(said.number)},
                       [&](const LabelSource& source, const LabelRecord& record) {
                           line["labels"].push_back(toJson(*record.label));
                           line["labels"].back().update({{"source", source.source},
                                                         {"annotator", source.annotator},
                                                         {"maxim", record.dimension.name()},
                                                         {"blind", record.blind}});
                       });
        lines += journalLine("id", std::move(line));
    });
    return lines;
}

} // namespace tacit
