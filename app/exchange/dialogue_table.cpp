#include "base/text.h"
#include "exchange/column_guess.h"
#include "exchange/line_order.h"
#include <set>

namespace tacit {

namespace {

/// Reads the dialogues of one table.
class TableOfTalk {
public:
    TableOfTalk(const ImportJob& job, const CsvTable& table, ColumnGuess columns)
        : m_job(job), m_table(table), m_columns(std::move(columns)),
          m_annotator(table.firstOf(nameList("annotator", "annotator_id", "rater", "coder"))),
          m_utterance(table.firstOf(nameList("utterance_id", "utt_id", "message_id", "id"))),
          m_isOwn(table.hasColumn("utterance_id") && table.hasColumn("seat") && table.hasColumn("game_id"))
    {
    }

    std::vector<RecordedDialogue> dialogues()
    {
        findOwners();
        for (const CsvRow& row : m_table.rows()) {
            m_job.attempt({}, [&] { addRow(row); });
        }
        takeLabels();
        noteBranches();
        const std::string& time = m_columns[ColumnRole::Time];
        // The order of Tacit's own export is right whatever the clock did.
        if (!m_isOwn && !time.empty()) {
            orderByColumn(m_job, m_dialogues, time, true);
        } else if (!m_isOwn && !m_job.choice.names.contains(ColumnRole::Time) &&
                   !orderColumnOf(m_table).empty()) {
            orderByColumn(m_job, m_dialogues, orderColumnOf(m_table), false);
        }
        noteEarlyReplies();
        return std::move(m_dialogues);
    }

private:
    /// Where a row's utterance is among the dialogues, and the row's other cells.
    struct TakenRow {
        std::size_t dialogue = 0;
        std::size_t line = 0;
        const CsvRow* row = nullptr;
    };

    /// Sessions are often numbered afresh for each participant or pair. That shows where one session has
    /// several of them, each in a conversation of its own.
    void findOwners()
    {
        const std::string& idColumn = m_columns[ColumnRole::Dialogue];
        const std::string column = m_table.firstOf(nameList(
            "participant", "participant_id", "subject", "subject_id", "patient", "patient_id", "client",
            "client_id", "child", "dyad", "dyad_id", "pair", "pair_id", "group", "group_id"));
        if (m_isOwn || idColumn.empty() || column.empty() || column == idColumn) {
            return;
        }
        std::map<std::pair<std::string, std::string>, std::set<std::string>> speakers;
        for (const CsvRow& row : m_table.rows()) {
            speakers[{m_table.cell(row, idColumn), m_table.cell(row, column)}].insert(
                m_table.cell(row, m_columns[ColumnRole::Speaker]));
        }
        std::map<std::string, int> conversations;
        for (const auto& [place, names] : speakers) {
            conversations[place.first] += static_cast<int>(names.size() > 1 && !place.second.empty());
        }
        if (std::ranges::any_of(conversations | std::views::values, [](int count) { return count > 1; })) {
            m_owner = column;
            m_job.warn(
                "", fmt::format(
                        "one {} has the talk of more than one {}, so both columns tell the dialogues apart",
                        idColumn, column));
        }
    }

    void addRow(const CsvRow& row)
    {
        m_table.requireWhole(row);
        const std::string& speakerColumn = m_columns[ColumnRole::Speaker];
        const std::string& textColumn = m_columns[ColumnRole::Text];
        const std::string& idColumn = m_columns[ColumnRole::Dialogue];
        RecordedLine line{
            m_table.text(row, m_table.cell(row, speakerColumn).empty() ? "seat" : speakerColumn),
            m_table.text(row, textColumn, m_isOwn), m_table.placeOf(row)};
        std::string id = idColumn.empty() ? "" : m_table.text(row, idColumn);
        if (line.speaker.empty() || line.text.empty()) {
            m_table.fail(row, line.speaker.empty() ? speakerColumn : textColumn, "the cell is empty");
        }
        if (const auto fault = faultInLength(line.text)) {
            m_table.fail(row, textColumn, *fault);
        }
        if (id.empty() && !idColumn.empty()) {
            m_table.fail(row, idColumn, "the cell is empty, so the row's dialogue is not known");
        }
        id = m_owner.empty() ? id : fmt::format("{}, {} {}", m_table.text(row, m_owner), idColumn, id);
        for (const std::string& name : m_table.names()) {
            if (m_isOwn ? name.starts_with("column_")
                        : name != speakerColumn && name != textColumn && name != idColumn &&
                              name != m_annotator) {
                line.columns[m_isOwn ? name.substr(name.find('_') + 1) : name] = m_table.text(row, name);
            }
        }
        const auto [dialogue, isNew] = m_places.try_emplace(id, m_dialogues.size());
        if (isNew) {
            m_dialogues.push_back({id});
        }
        std::vector<RecordedLine>& lines = m_dialogues[dialogue->second].lines;
        std::size_t index = lines.size();
        if (!m_annotator.empty()) {
            // Each annotator has a row for the same utterance. Without an id, their nth row with these words
            // is the nth such utterance.
            const std::string key = dumpJson({id, m_table.cell(row, m_utterance), line.speaker, line.text});
            const int repeat = m_repeats[{key, m_table.cell(row, m_annotator)}]++;
            index = m_lines.try_emplace({key, repeat}, index).first->second;
        }
        if (index == lines.size()) {
            lines.push_back(std::move(line));
        }
        m_taken.push_back({dialogue->second, index, &row});
    }

    /// With a column of annotators, a column holds labels if it is a dimension or if they filled it
    /// differently.
    void takeLabels()
    {
        for (const std::string& name :
             m_annotator.empty() || m_isOwn ? std::vector<std::string>() : m_table.names()) {
            const auto differs = [&](const TakenRow& taken) {
                const Factors& first = m_dialogues[taken.dialogue].lines[taken.line].columns;
                return first.contains(name) && first.at(name) != m_table.text(*taken.row, name);
            };
            if (name == m_columns[ColumnRole::Time] ||
                (!knownDimension(name) && std::ranges::none_of(m_taken, differs))) {
                continue;
            }
            for (const auto& [dialogue, index, row] : m_taken) {
                RecordedLine& line = m_dialogues[dialogue].lines[index];
                line.columns.erase(name);
                if (const std::string value = m_table.text(*row, name); !isMissingValue(value)) {
                    const std::string annotator = onOneLine(m_table.text(*row, m_annotator));
                    line.labels.push_back(
                        labelRowOf({LabelSource::human, annotator.empty() ? "Unnamed annotator" : annotator},
                                   name, value));
                    line.labels.back().place = m_table.placeOf(*row);
                }
            }
        }
    }

    /// A forum's replies form a tree, which Tacit can only show as a list.
    void noteBranches()
    {
        const std::string parent = m_table.firstOf(nameList("reply_to"));
        const auto branches = [&](const RecordedDialogue& dialogue) {
            std::set<std::string> answered;
            return std::ranges::any_of(dialogue.lines, [&](const RecordedLine& line) {
                return line.columns.contains(parent) && !line.columns.at(parent).empty() &&
                       !answered.insert(line.columns.at(parent)).second;
            });
        };
        if (const auto count = std::ranges::count_if(m_dialogues, branches)) {
            m_job.warn("", fmt::format("the replies branch in {}. Each is shown as one list, in which a line "
                                       "may not answer the one above it",
                                       counted(count, "dialogue")));
        }
    }

    void noteEarlyReplies() const
    {
        const std::string parent = m_table.firstOf(nameList("reply_to"));
        for (const RecordedDialogue& dialogue : m_dialogues) {
            std::map<std::string, std::string> replies;
            for (const RecordedLine& line : dialogue.lines) {
                if (!line.columns.contains(parent) || !line.columns.contains(m_utterance)) {
                    return;
                }
                if (const auto reply = replies.find(line.columns.at(m_utterance));
                    reply != replies.end() && !reply->first.empty()) {
                    m_job.warn(reply->second, "this line replies to a later one. Give the rows times, or put "
                                              "them in the order in which they were said");
                }
                replies.emplace(line.columns.at(parent), line.place);
            }
        }
    }

    const ImportJob& m_job;
    const CsvTable& m_table;
    ColumnGuess m_columns;
    std::string m_annotator;
    std::string m_utterance;
    /// A second column that tells dialogues apart, if one is needed.
    std::string m_owner;
    /// Whether it is the table of utterances that Tacit exports.
    bool m_isOwn;
    std::vector<RecordedDialogue> m_dialogues;
    std::map<std::string, std::size_t> m_places;
    std::map<std::pair<std::string, std::string>, int> m_repeats;
    std::map<std::pair<std::string, int>, std::size_t> m_lines;
    std::vector<TakenRow> m_taken;
};

InputError doubtAbout(const ImportJob& job, const CsvTable& table, const ColumnGuess& guess)
{
    std::string text = "it is not clear how to read this table.";
    std::vector<std::string> options;
    for (const auto& [role, doubt] : guess.doubts) {
        text += " " + doubt;
        options.push_back(fmt::format("--column {}=NAME", nameOf(role)));
    }
    return {job.path, table.sheetName().empty() ? "" : "sheet " + table.sheetName(),
            fmt::format("{} Its columns are {}. Choose in the window's preview, or with {}{}", text,
                        shortened(listed(table.names(), "and"), 400), fmt::join(options, " "),
                        guess.doubts.contains(ColumnRole::Dialogue)
                            ? ". Leave the name out if it is all one dialogue"
                            : "")};
}

} // namespace

void importDialogueTable(const ImportJob& job)
{
    std::vector<std::pair<const CsvTable*, ColumnGuess>> usable;
    std::vector<std::string> others;
    for (const CsvTable& table : job.tables) {
        ColumnGuess guess = ColumnGuess::of(table, job.choice);
        // A workbook often has a sheet of notes beside those with talk.
        if (guess[ColumnRole::Speaker].empty() && guess[ColumnRole::Text].empty()) {
            others.push_back(table.sheetName());
        } else {
            usable.emplace_back(&table, std::move(guess));
        }
    }
    if (usable.empty()) {
        const CsvTable& largest = *std::ranges::max_element(
            job.tables, {}, [](const CsvTable& table) { return table.rows().size(); });
        throw doubtAbout(job, largest, ColumnGuess::of(largest, job.choice));
    }
    if (!others.empty()) {
        job.warn("", fmt::format("no talk was found on the sheet {}", listed(others)));
    }
    for (const auto& sheet : usable) {
        job.attempt({}, [&] {
            const auto& [table, guess] = sheet;
            if (!guess.doubts.empty()) {
                throw doubtAbout(job, *table, guess);
            }
            for (RecordedDialogue& dialogue : TableOfTalk(job, *table, guess).dialogues()) {
                if (usable.size() > 1) {
                    dialogue.id = table->sheetName() + (dialogue.id.empty() ? "" : ": " + dialogue.id);
                    std::ranges::for_each(dialogue.lines, [&](RecordedLine& line) {
                        line.columns.emplace("sheet", sheet.first->sheetName());
                    });
                }
                keepDialogue(job, dialogue);
            }
        });
    }
}

} // namespace tacit
