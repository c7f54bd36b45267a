#include "base/csv.h"
#include "base/text.h"
#include "exchange/imported_game.h"
#include "games/dialogue/state.h"

#include <QFileInfo>

namespace tacit {
namespace {

struct Dialogue {
    std::string id;
    std::vector<Utterance> lines;
};

/// Tacit's own table of utterances calls the speaker a seat.
CsvTable tableIn(const ImportJob& job)
{
    try {
        return CsvTable(job.path, job.text, nameList("seat", "text"));
    } catch (const InputError&) {
        return CsvTable(job.path, job.text, nameList("speaker", "text"));
    }
}

std::vector<Dialogue> dialoguesIn(const ImportJob& job)
{
    const CsvTable table = tableIn(job);
    constexpr auto idColumns =
        nameList("dialogue", "dialogue_id", "conversation", "conversation_id", "game_id");
    const auto* const named =
        std::ranges::find_if(idColumns, [&](auto name) { return table.hasColumn(name); });
    std::vector<Dialogue> dialogues;
    std::map<std::string, std::size_t> places;
    for (const CsvRow& row : table.rows()) {
        job.attempt({}, [&] {
            table.requireWhole(row);
            const std::string speaker =
                table.text(row, table.cell(row, "speaker").empty() ? "seat" : "speaker");
            const std::string text = table.text(row, "text", table.hasColumn("utterance_id"));
            if (speaker.empty() || text.empty()) {
                table.fail(row, speaker.empty() ? "speaker" : "text", "the cell is empty");
            }
            if (const auto fault = faultInLength(text)) {
                table.fail(row, "text", *fault);
            }
            const std::string id = named == idColumns.end() ? "" : table.text(row, *named);
            const auto [place, isNew] = places.try_emplace(id, dialogues.size());
            if (isNew) {
                dialogues.push_back({id});
            }
            dialogues[place->second].lines.push_back({.text = text, .speaker = speaker});
        });
    }
    return dialogues;
}

} // namespace

void importDialogueTable(const ImportJob& job)
{
    for (const auto& [id, lines] : dialoguesIn(job)) {
        Json content{id};
        for (const Utterance& line : lines) {
            content.push_back(Json::array({line.speaker, line.text}));
        }
        ImportedGame imported(
            "dialogue", dumpJson(content),
            dialogue::Setup{id.empty() ? QFileInfo(job.path).completeBaseName().toStdString() : id});
        imported.startTurn();
        for (const Utterance& line : lines) {
            imported.say(line);
        }
        imported.add(GameEnded{Ending::TurnLimit});
        job.keep(imported);
    }
}

} // namespace tacit
