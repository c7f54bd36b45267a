#include "exchange/recorded_dialogue.h"

#include "games/dialogue/state.h"

namespace tacit {

void keepDialogue(const ImportJob& job, const RecordedDialogue& dialogue)
{
    const std::vector<RecordedLine>& lines = dialogue.lines;
    job.attempt(dialogue.id, [&] {
        if (lines.empty()) {
            throw std::invalid_argument("nobody says anything in this dialogue");
        }
        Json content{dialogue.id};
        for (const RecordedLine& line : lines) {
            if (const auto fault = faultInLength(line.text)) {
                throw InputError(job.path, line.place, *fault);
            }
            content.push_back(Json::array({line.speaker, line.text}));
        }
        std::ranges::for_each(dialogue.context, [&](const Utterance& said) { content.push_back(said.text); });
        const bool hasTimes =
            std::ranges::all_of(lines, [](const RecordedLine& line) { return line.time.isValid(); });
        ImportedGame imported(
            "dialogue", dumpJson(content),
            dialogue::Setup{.item = dialogue.id.empty() ? QFileInfo(job.path).completeBaseName().toStdString()
                                                        : dialogue.id,
                            .context = dialogue.context},
            hasTimes ? lines.front().time : QDateTime());
        std::ranges::for_each(dialogue.notes, [&](const std::string& note) { imported.note(note); });
        imported.startTurn();
        for (const RecordedLine& line : lines) {
            Utterance said{.text = line.text, .speaker = line.speaker, .columns = line.columns};
            std::erase_if(said.columns, [](const auto& cell) { return cell.second.empty(); });
            imported.setTime(line.time);
            imported.say(std::move(said));
        }
        imported.add(GameEnded{Ending::TurnLimit});
        job.keep(imported);
        keepLabels(job, lines, imported.header().id);
    });
}

void keepLabels(const ImportJob& job, const std::vector<RecordedLine>& lines, const GameId& game)
{
    int number = 0;
    for (const RecordedLine& line : lines) {
        ++number;
        for (LabelRow row : line.labels) {
            row.place = row.place.empty() ? line.place : row.place;
            row.record.utteranceId = game.utterance(number);
            job.labels.push_back(std::move(row));
        }
    }
}

} // namespace tacit
