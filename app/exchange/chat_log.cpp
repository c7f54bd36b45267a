#include "base/loose_json.h"
#include "exchange/column_guess.h"
#include "exchange/json_records.h"
#include "exchange/line_order.h"
#include "exchange/time_column.h"

namespace tacit {

namespace {

void addMessage(const Json& message, const ImportJob& job, const std::string& place, const Factors& shared,
                RecordedDialogue& dialogue, std::map<std::string, int>& leftOut)
{
    const auto keyFor = [&](ColumnRole role) {
        const auto chosen = job.choice.names.find(role);
        return chosen != job.choice.names.end()
                   ? keyAmong(message, std::array{std::string_view(chosen->second)})
                   : keyAmong(message, usualNamesOf(role));
    };
    const auto speaker = keyFor(ColumnRole::Speaker);
    const auto text = keyFor(ColumnRole::Text)
                          ? keyFor(ColumnRole::Text)
                          : keyAmong(message, nameList("value", "parts", "tool_calls", "function_call"));
    if (!speaker || !text) {
        throw InputError(job.path, place,
                         fmt::format("this message has no field for {}. Name it with --column {}=NAME",
                                     speaker ? "its words" : "its speaker", speaker ? "text" : "speaker"));
    }
    RecordedLine line{cellOfJson(message[*speaker]),
                      std::string(trimmed(cellOfJson(message[*text]))),
                      place,
                      {},
                      cellsOfRecord(message)};
    line.columns.erase(*speaker);
    line.columns.erase(*text);
    line.columns.insert(shared.begin(), shared.end());
    // In a corpus whose field is called "speaker", the system is one of the two who talk.
    const std::string role = columnKey(*speaker) == "speaker" ? "" : lowercased(line.speaker);
    if ((role == "system" || role == "developer") && dialogue.lines.empty()) {
        dialogue.context.push_back(
            {.text = shortened(line.text, maxUtteranceCharacters), .speaker = line.speaker});
    } else if (role == "system" || role == "developer" || role == "tool" || role == "function") {
        ++leftOut[role + " message"];
    } else if (line.text.empty()) {
        ++leftOut["wordless message"];
    } else {
        // Several people may share the role of user.
        if (*speaker == "role" && !line.columns["name"].empty()) {
            line.columns["role"] = std::exchange(line.speaker, line.columns.extract("name").mapped());
        }
        line.speaker = line.speaker.empty() ? unnamedSpeaker : line.speaker;
        if (const auto time = keyFor(ColumnRole::Time); time && !line.columns[*time].empty()) {
            line.columns["time"] = line.columns.extract(*time).mapped();
        }
        dialogue.lines.push_back(std::move(line));
    }
}

void noteLeftOut(RecordedDialogue& dialogue, const std::map<std::string, int>& leftOut)
{
    std::vector<std::string> parts;
    std::ranges::transform(leftOut, std::back_inserter(parts),
                           [](const auto& entry) { return counted(entry.second, entry.first); });
    if (!parts.empty()) {
        dialogue.notes.push_back(fmt::format("Not taken as utterances: {}.", listed(parts, "and")));
    }
}

void importChat(const ImportJob& job, const Json& chat, const std::string& fallbackId)
{
    const Json* messages = messageListOf(chat);
    if (messages == nullptr) {
        throw std::invalid_argument("it has no list of messages");
    }
    Factors shared = cellsOfRecord(chat);
    std::erase_if(shared, [&](const auto& cell) { return fieldOf(chat, cell.first.c_str()).is_array(); });
    auto idKey = keyAmong(chat, usualNamesOf(ColumnRole::Dialogue));
    idKey = idKey && shared.contains(*idKey) ? idKey : keyAmong(chat, nameList("id", "uuid", "title"));
    RecordedDialogue dialogue{idKey && !shared[*idKey].empty() ? shared.extract(*idKey).mapped()
                                                               : fallbackId};
    if (const std::string system = textOf(chat, "system"); !system.empty()) {
        dialogue.context.push_back({.text = shortened(system, maxUtteranceCharacters), .speaker = "system"});
        shared.erase("system");
    }
    std::map<std::string, int> leftOut;
    int number = 0;
    for (const Json& message : *messages) {
        addMessage(message, job,
                   fmt::format("{}{}message {}", dialogue.id, dialogue.id.empty() ? "" : ", ", ++number),
                   shared, dialogue, leftOut);
    }
    noteLeftOut(dialogue, leftOut);
    std::vector<RecordedDialogue> one{std::move(dialogue)};
    orderByColumn(job, one, "time", true);
    std::ranges::for_each(one, [&](const RecordedDialogue& ordered) { keepDialogue(job, ordered); });
}

void importEpisode(const ImportJob& job, const JsonNode& episode)
{
    const Factors meta = cellsOfRecord(fieldOf(episode.json(), "meta"));
    RecordedDialogue dialogue;
    std::map<std::string, int> leftOut;
    int round = 0;
    for (const JsonNode& turn : episode["turns"].items()) {
        ++round;
        for (const JsonNode& event : turn.items()) {
            const std::string speaker = event["from"].text();
            const std::string text(trimmed(cellOfJson(fieldOf(event["action"].json(), "content"))));
            if (speaker == "GM" || text.empty()) {
                ++leftOut[speaker == "GM" ? "game master's message" : "wordless message"];
                continue;
            }
            RecordedLine line{speaker, text, fmt::format("round {}", round),
                              momentIn(event.textOr("timestamp")), meta};
            const Json& player = fieldOf(episode["players"].json(), speaker.c_str());
            line.columns.insert({{"round", std::to_string(round)},
                                 {"role", player.is_object() ? textOf(player, "game_role") : textOf(player)},
                                 {"model", textOf(player, "model_name")}});
            // Every episode's file has the same name, and two may have the same words.
            dialogue.id = dialogue.id.empty() ? "Episode " + event.textOr("timestamp") : dialogue.id;
            dialogue.lines.push_back(std::move(line));
        }
    }
    noteLeftOut(dialogue, leftOut);
    keepDialogue(job, dialogue);
}

} // namespace

void importChatLog(const ImportJob& job)
{
    if (!job.json.is_array()) {
        job.attempt({}, [&] { importChat(job, job.json, ""); });
    }
    for (std::size_t index = 0; job.json.is_array() && index < job.json.size(); ++index) {
        const std::string name = fmt::format("Chat {}", index + 1);
        job.attempt(name, [&] { importChat(job, job.json[index], name); });
    }
}

void importClemEpisode(const ImportJob& job)
{
    const JsonNode root(job.json, job.path);
    for (const JsonNode& episode : job.json.is_array() ? root.items() : std::vector{root}) {
        job.attempt({}, [&] { importEpisode(job, episode); });
    }
}

} // namespace tacit
