#include "base/loose_json.h"
#include "base/setting.h"
#include "exchange/column_guess.h"
#include "exchange/json_records.h"
#include "exchange/recorded_dialogue.h"

namespace tacit {

namespace {

/// Label Studio gives a user's number, or in some exports the user.
std::string annotatorOfTask(const Json& annotation)
{
    const Json& user = fieldOf(annotation, "completed_by");
    const std::string address = textOf(user, "email");
    return address.empty() ? std::string(trimmed("Annotator " + cellOfJson(user))) : address;
}

/// Returns what a result chooses as a cell would hold it, or nothing if it is not a choice or a number.
std::optional<std::string> chosenIn(const Json& value)
{
    for (const char* key : {"choices", "paragraphlabels", "rating", "number"}) {
        if (const Json& chosen = fieldOf(value, key); !chosen.is_null()) {
            std::vector<std::string> parts;
            std::ranges::transform(chosen.is_array() ? chosen : Json::array({chosen}),
                                   std::back_inserter(parts), cellOfJson);
            return fmt::format("{}", fmt::join(parts, ";"));
        }
    }
    return std::nullopt;
}

/// Adds the labels of one annotation to the task's lines, and counts the results that fit no whole utterance.
void addAnnotation(const Json& annotation, std::span<RecordedLine> lines, bool isDialogue,
                   std::map<std::string, int>& leftOut)
{
    const LabelSource source{LabelSource::human, annotatorOfTask(annotation)};
    std::map<std::pair<std::size_t, std::string>, std::string> values;
    for (const Json& result : itemsOf(fieldOf(annotation, "result"))) {
        const Json& value = fieldOf(result, "value");
        const std::string name = textOf(result, "from_name");
        const auto chosen = chosenIn(value);
        const auto first = isDialogue ? parseNumber<std::size_t>(cellOfJson(fieldOf(value, "start"))) : 0;
        const auto last = isDialogue ? parseNumber<std::size_t>(cellOfJson(fieldOf(value, "end"))) : 0;
        if (!chosen || name.empty() || (!isDialogue && value.contains("start"))) {
            ++leftOut[name];
        } else if (first && last) {
            for (std::size_t index = *first; index <= *last && index < lines.size(); ++index) {
                values[{index, name}] += ";" + *chosen;
            }
        } else {
            // A choice about the whole dialogue is kept as a column.
            std::ranges::for_each(lines, [&](RecordedLine& line) {
                line.columns[fmt::format("{} by {}", name, source.annotator)] = *chosen;
            });
        }
    }
    for (const auto& [place, value] : values) {
        lines[place.first].labels.push_back(labelRowOf(source, place.second, value));
    }
}

std::vector<RecordedLine> linesOfTask(const JsonNode& data, const std::string& place,
                                      const ColumnChoice& choice)
{
    const auto keyFor = [&](const Json& object, ColumnRole role) {
        const auto chosen = choice.names.find(role);
        return chosen != choice.names.end() ? keyAmong(object, std::array{std::string_view(chosen->second)})
                                            : keyAmong(object, usualNamesOf(role));
    };
    const Json* messages = messageListOf(data.json());
    std::vector<RecordedLine> lines;
    for (const Json& said : messages != nullptr ? *messages : Json::array({data.json()})) {
        const auto speaker = keyFor(said, ColumnRole::Speaker);
        const auto text = keyFor(said, ColumnRole::Text);
        if (!text || trimmed(cellOfJson(said[*text])).empty()) {
            data.fail("no words were found in a field such as text. Name the field with --column text=NAME");
        }
        RecordedLine& line = lines.emplace_back(RecordedLine{speaker ? cellOfJson(said[*speaker]) : "",
                                                             std::string(trimmed(cellOfJson(said[*text]))),
                                                             place,
                                                             {},
                                                             cellsOfRecord(data.json())});
        line.speaker = line.speaker.empty() ? unnamedSpeaker : line.speaker;
        std::erase_if(line.columns, [&](const auto& cell) {
            return cell.first == speaker || cell.first == text ||
                   fieldOf(data.json(), cell.first.c_str()).is_array();
        });
    }
    return lines;
}

std::optional<std::string> dialogueOfTask(const Json& data)
{
    const auto key = keyAmong(data, usualNamesOf(ColumnRole::Dialogue));
    return key && data[*key].is_primitive() && !data[*key].is_null() ? std::optional(cellOfJson(data[*key]))
                                                                     : std::nullopt;
}

} // namespace

void importLabelStudio(const ImportJob& job)
{
    const JsonNode root(job.json, job.path);
    std::vector<RecordedDialogue> dialogues;
    std::map<std::string, std::size_t> places;
    std::map<std::string, int> leftOut;
    std::vector<JsonNode> tasks = job.json.is_array() ? root.items() : std::vector{root};
    // Tasks are numbered as they were added, but may be exported in any order.
    std::ranges::stable_sort(tasks, {}, [](const JsonNode& task) { return countOf(task.json(), "id"); });
    for (const JsonNode& task : tasks) {
        job.attempt({}, [&] {
            const Json& data = task["data"].json();
            const std::string name = "Task " + (task.find("id") ? cellOfJson(task["id"].json())
                                                                : std::to_string(&task - tasks.data() + 1));
            std::vector<RecordedLine> lines = linesOfTask(task["data"], name, job.choice);
            for (const JsonNode& annotation : task.itemsOr("annotations")) {
                if (!annotation.flagOr("was_cancelled")) {
                    addAnnotation(annotation.json(), lines, messageListOf(data) != nullptr, leftOut);
                }
            }
            // Tasks that were made from Tacit's own export bring only their labels back.
            const std::string stored =
                data.contains("utterance_id") ? textOf(data, "utterance_id") : textOf(data, "id");
            if (data.contains("game_id") && stored.find(":u") != std::string::npos) {
                for (LabelRow& row : lines.back().labels) {
                    row.place = name;
                    row.record.utteranceId = stored;
                    job.labels.push_back(std::move(row));
                }
                return;
            }
            const std::string id = dialogueOfTask(data).value_or(name);
            const auto [place, isNew] = places.try_emplace(id, dialogues.size());
            if (isNew) {
                dialogues.push_back({id});
            }
            std::ranges::move(lines, std::back_inserter(dialogues[place->second].lines));
        });
    }
    std::ranges::for_each(dialogues, [&](const RecordedDialogue& dialogue) { keepDialogue(job, dialogue); });
    for (const auto& [name, count] : leftOut) {
        job.warn("", fmt::format(
                         "Tacit takes choices and ratings of whole utterances, so it left out {} of \"{}\"",
                         counted(count, "result"), name));
    }
}

} // namespace tacit
