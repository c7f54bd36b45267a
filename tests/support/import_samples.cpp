#include "support/import_samples.h"

#include "base/csv.h"
#include "base/text_file.h"
#include "exchange/import.h"
#include "exchange/tables.h"

namespace tacit::test {

const QStringList& awkwardTexts()
{
    static const QStringList texts{
        "a, b; \"c\"", "two\nlines", "🧱 naïve",
        "007",         "NA",         "=1+1",
        "-5",          "'quoted",    "</script><img src=x onerror=\"document.title='run'\">",
        "bell\a & <b>"};
    return texts;
}

QString importAwkwardDialogue(const Scratch& scratch, const QString& folder)
{
    std::string table = "speaker,text\n";
    for (const QString& text : awkwardTexts()) {
        table += csvLine(std::array<std::string, 2>{awkwardTexts().indexOf(text) % 2 == 0 ? "007" : "NA",
                                                    inertText(text.toStdString())});
    }
    return importFiles({scratch.write("talk.csv", QByteArray::fromStdString(table))}, folder).added.value(0);
}

QByteArray craftLog(int turns)
{
    const Json start = Json::parse(R"json({"(0,0)":["gl"],"(1,0)":["gl"],"(2,2)":["bl"]})json");
    Json goal = start;
    goal["(1,2)"] = {"bl"};
    goal["(0,2)"] = {"rs"};
    Json last = start;
    last["(0,2)"] = {"rs"};
    Json game{{"structure_id", "s1"},
              {"target_structure", goal},
              {"final_structure", last},
              {"final_progress", 0.5},
              {"target_spans", Json::parse(R"json({"0":[["(0,0)","(1,0)"],["(1,2)","(2,2)"]]})json")},
              {"remaining", "BARE"}};
    std::vector<std::string> conversation;
    for (int turn = 1; turn <= turns; ++turn) {
        Json entry{{"timestamp", fmt::format("2026-01-01 10:{:02}:00", turn)},
                   {"structure_before", start},
                   {"spans_before", Json::object()},
                   {"director_prompt_D1", "Direct."},
                   {"director_responses",
                    {{"D1", {{"public_message", "Third, not NaN."}, {"internal_thinking", "Hm."}}}}}};
        if (turn < turns) {
            conversation.insert(conversation.end(),
                                {"D1: Again.", "D1: Again.", "D1: Third, not NaN.", "Builder: Which?"});
            conversation.erase(conversation.begin(),
                               conversation.size() > 50 ? conversation.end() - 40 : conversation.begin());
            entry.update({{"conversation_snapshot", conversation},
                          {"clarification", " Which?"},
                          {"move_executed", false}});
        } else {
            entry["move_attempted"] = {{"action", "place"},
                                       {"block", "rs"},
                                       {"position", "(0,2)"},
                                       {"layer", 0},
                                       {"span_to", nullptr}};
        }
        game["turns"].push_back(entry);
    }
    const Json log{{"experiment_info", {{"max_turns", turns}, {"use_oracle", true}}},
                   {"games", Json::array({game})}};
    return QByteArray::fromStdString(dumpJson(log, 1)).replace("\"BARE\"", "-Infinity");
}

QByteArray bwimTranscript()
{
    return R"([2026-01-01T10:00:00.123456+00:00] GREEN -> rita: [TASK_DESCRIPTION] Rules.
[SPEAKER] Pat
[START_STRUCTURE] Blue,0,50,0
Put one block on top of the blue one.
[2026-01-01T10:00:02] rita -> GREEN: [ASK];Which color?
[2026-01-01T10:00:03] GREEN -> rita: Answer: Green (-5 points for asking)
[2026-01-01T10:00:04] rita -> GREEN: Here it is.
[BUILD];Blue,0,50,0;Green,0,150,0
[2026-01-01T10:00:05] GREEN -> rita: Feedback: Correct structure built! +10 points. Blue,0,50,0;Green,0,150,0 | Round score: +5
[2026-01-01T10:00:06] rita -> GREEN: [BUILD]
[2026-01-01T10:00:07] GREEN -> rita: [TASK_DESCRIPTION] Rules.
[SPEAKER] Lee
[START_STRUCTURE]
Put a red block in the middle.
[2026-01-01T10:00:08] rita -> GREEN: [BUILD];Red,100,50,0
[2026-01-01T10:00:09] GREEN -> rita: Feedback: Incorrect structure. -10 points. Expected: Red,0,50,0, but got: Red,100,50,0 | Round score: -10
[2026-01-01T10:00:10] GREEN -> rita: [SPEAKER] Lee
Put a red block in each corner.
[2026-01-01T10:00:11] rita -> GREEN: No idea.
[2026-01-01T10:00:12] GREEN -> rita: Invalid response format.
[2026-01-01T10:00:13] GREEN -> rita: A new task is starting.
[2026-01-01T10:00:14] GREEN -> rita: [SPEAKER] Pat
Stack two red blocks in the middle.
)";
}

QList<Record> exportedTable(const QString& folder, const char* table)
{
    const Table named = fromName<Table>(table).value();
    GameFolder games = scanFolder(folder);
    std::string text;
    writeTable(named, games, [&](const std::string& part) { text += part; });
    const auto columns = split(split(text, '\n').front(), ',');
    const CsvTable read(folder, text, std::array{split(text, ',').front()});
    QList<Record> records;
    for (const CsvRow& row : read.rows()) {
        if (row.cells.size() != columns.size()) {
            throw std::runtime_error("a row does not fit the header");
        }
        Record& record = records.emplace_back();
        for (const std::string_view column : columns) {
            record[toQString(column)] = toQString(read.text(row, column, true));
        }
    }
    return records;
}

QStringList columnOf(const QList<Record>& records, const QString& name)
{
    QStringList cells;
    std::ranges::transform(records, std::back_inserter(cells),
                           [&](const Record& record) { return record[name]; });
    return cells;
}

} // namespace tacit::test
