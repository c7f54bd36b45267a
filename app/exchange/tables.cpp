#include "exchange/tables.h"

#include "exchange/game_rows.h"

#include <cmath>

namespace tacit {

namespace {

using tables::Row;
using tables::rowOf;

/// The cells of a row, without its line end.
std::string joinedCells(const Row& row)
{
    std::string line = csvLine(row);
    line.erase(line.find_last_not_of("\r\n") + 1);
    return line;
}

/// Returns cells that go on from earlier ones, so each has a comma before it.
std::string furtherCells(Row row)
{
    // The "-" stands for the earlier cells, and is cut off again.
    row.insert(row.begin(), "-");
    return joinedCells(row).substr(1);
}

Factors levelsOfGame(const GameConditions& game)
{
    return game.study ? game.study->levels : (game.experiment ? game.experiment->cell : Factors{});
}

/// Returns the column and the cell of each optional consent box, and of each answer that follows no block.
std::vector<std::pair<NamedColumn, std::string>> ownCellsOf(const Participant& participant)
{
    std::vector<std::pair<NamedColumn, std::string>> cells;
    for (const ConsentBox& box : participant.boxes) {
        if (box.isOptional) {
            cells.push_back({{fmt::format("optional_consent_{}", cells.size() + 1), "logical", box.text},
                             tables::cellOf(box.isTicked)});
        }
    }
    for (const auto& [step, time] : participant.done) {
        for (const Answer& answer :
             step.block.empty() ? std::span(step.answers) : std::span<const Answer>()) {
            const bool isWords = answer.kind == QuestionKind::Text || answer.kind == QuestionKind::Choice;
            cells.push_back({{"answer_" + answer.id, isWords ? "text" : "number",
                              answer.question + (answer.part.empty() ? "" : " " + answer.part)},
                             isWords ? tables::cellOf(answer.value) : tables::cellOf(answer.number)});
        }
    }
    return cells;
}

} // namespace

TidyTables::TidyTables(GameFolder& folder, std::set<Table> wanted, const KeepGoing& keepGoing)
    : m_wanted(std::move(wanted)), m_participants(folder.participants()), m_names(m_participants)
{
    std::ranges::copy(countedAmong(m_participants), std::inserter(m_counted, m_counted.end()));
    addColumnsOfParticipants();
    m_isWhole = folder.forEachGame([&](const Transcript& own) { addGame(own, folder); }, keepGoing);
    std::vector<GameConditions*> games;
    std::vector<std::pair<const GameConditions*, Conversation*>> conversations;
    for (ReadGame& game : m_games) {
        games.push_back(&game.conditions);
        conversations.emplace_back(&game.conditions, &game.conversation);
    }
    arrangeGames(games, m_participants);
    measureAlignment(conversations);
}

void TidyTables::addColumnsOfParticipants()
{
    const auto addFactors = [this](const Factors& levels) {
        std::ranges::for_each(levels, [this](const auto& entry) { m_design.factors.insert(entry.first); });
    };
    for (const Participant& participant : m_participants) {
        addFactors(participant.levels);
        std::ranges::for_each(participant.done, [&](const auto& step) { addFactors(step.first.levels); });
        for (const auto& [column, cell] : ownCellsOf(participant)) {
            // A later version of the study may have given the name to another question.
            const auto known = std::ranges::find(m_design.ofParticipant, column.name, &NamedColumn::name);
            if (known == m_design.ofParticipant.end()) {
                m_design.ofParticipant.push_back(column);
            } else if (known->meaning.find(column.meaning) == std::string::npos ||
                       known->type != column.type) {
                known->type = known->type == column.type ? known->type : "text";
                known->meaning += known->meaning.find(column.meaning) == std::string::npos
                                      ? " In another version: " + column.meaning
                                      : "";
            }
        }
    }
}

StudyPlace TidyTables::placeOf(const Header& header) const
{
    StudyPlace study = header.study.value_or(StudyPlace{});
    study.participant = m_names.of(study.participant, study.key);
    for (SeatedParticipant& member : study.members) {
        member.participant = m_names.of(member.participant, member.key);
    }
    return study;
}

void TidyTables::addGame(const Transcript& transcript, GameFolder& folder)
{
    ReadGame& game = m_games.emplace_back(ReadGame{GameConditions(transcript)});
    std::ranges::for_each(levelsOfGame(game.conditions),
                          [this](const auto& entry) { m_design.factors.insert(entry.first); });
    const StudyPlace study = placeOf(transcript.header);
    if (transcript.header.isPlayedByParticipants()) {
        game.played = PlayedGame::of(transcript);
    }
    for (const Table table : m_wanted) {
        const tables::RowSink sink = [&](const Row& row) { game.lines[table].push_back(joinedCells(row)); };
        if (table == Table::Games) {
            sink(tables::gameRow(transcript, study));
        } else if (table == Table::Turns) {
            tables::turnRows(transcript, study, sink);
        } else if (table == Table::Labels) {
            tables::labelRows(transcript, study, folder, sink);
        } else if (table == Table::Utterances) {
            tables::utteranceRows(transcript, study, sink);
            game.conversation = Conversation::of(transcript);
            for (const Entry& entry : transcript.entries) {
                if (const Utterance* said = entry.utterance()) {
                    game.imported.push_back(said->columns);
                    std::ranges::for_each(said->columns,
                                          [this](const auto& cell) { m_design.imported.insert(cell.first); });
                }
            }
        }
    }
}

std::string TidyTables::headerLine(Table table) const
{
    Row names;
    std::ranges::transform(columnsOf(table, m_design), std::back_inserter(names), &NamedColumn::name);
    return csvLine(names);
}

std::string TidyTables::factorCells(const Factors& levels) const
{
    Row cells{"-"};
    for (const std::string& factor : m_design.factors) {
        cells.push_back(levels.contains(factor) ? tables::cellOf(levels.at(factor)) : "");
    }
    return csvLine(cells).substr(1);
}

std::string TidyTables::importedCells(const Factors& columns) const
{
    Row cells;
    for (const std::string& name : m_design.imported) {
        cells.push_back(columns.contains(name) ? tables::cellOf(columns.at(name)) : "");
    }
    return furtherCells(cells);
}

std::string TidyTables::endingOf(const GameConditions& game, const std::string& beforeFactors) const
{
    return furtherCells(rowOf(game.study ? game.study->version : "", game.study ? game.study->group : "",
                              game.isCounted())) +
           beforeFactors + factorCells(levelsOfGame(game));
}

std::string TidyTables::participantsText() const
{
    std::map<std::string, std::vector<PlayedGame>> played;
    for (const ReadGame& game : m_games) {
        if (game.played && !game.conditions.repeatOf) {
            played[game.conditions.study->unit()].push_back(*game.played);
        }
    }
    std::string text;
    for (const Participant& own : m_participants) {
        const Earnings earnings = Earnings::of(own, played[own.grouping ? own.group() : own.key]);
        Row row = rowOf(m_names.of(own.id, own.key), own.cell, own.status, own.isRehearsal,
                        !own.exclusion().empty(), own.exclusion(), own.failedChecks(), std::ssize(own.breaks),
                        own.isStandIn, own.study, own.version, timeText(own.consented), own.key,
                        own.screenedOutBy(), std::round(earnings.minutes * 100) / 100, earnings.score,
                        earnings.bonus, earnings.payment, own.pay ? own.pay->currency : "", own.wayOut(),
                        !own.browser.empty(), own.grouping ? std::optional(own.grouping->role) : std::nullopt,
                        own.group(), m_counted.contains(&own));
        const auto cells = ownCellsOf(own);
        for (const NamedColumn& column : m_design.ofParticipant) {
            const auto cell =
                std::ranges::find(cells, column.name, [](const auto& entry) { return entry.first.name; });
            row.push_back(cell == cells.end() ? "" : cell->second);
        }
        text += joinedCells(row) + factorCells(own.levels);
    }
    return text;
}

std::string TidyTables::answersText() const
{
    std::string text;
    for (const Participant& own : m_participants) {
        for (const auto& [step, time] : own.done) {
            for (const Answer& answer : step.answers) {
                const bool isRating =
                    answer.kind == QuestionKind::Likert || answer.kind == QuestionKind::Matrix;
                const auto [low, high] = answer.scale.value_or(std::pair(0, 0));
                text +=
                    joinedCells(rowOf(
                        m_names.of(own.id, own.key), step.title, step.block, tables::pairsText(step.levels),
                        answer.id, answer.kind, answer.question, answer.value,
                        isRating ? answer.number : std::nullopt, answer.passed, step.milliseconds,
                        timeText(time), own.key, answer.part, answer.number,
                        tables::onlyIf(answer.scale.has_value(), low),
                        tables::onlyIf(answer.scale.has_value(), high), answer.position, answer.partPosition,
                        own.groupAt(step).empty() ? std::nullopt : std::optional(own.grouping->role),
                        own.version, own.groupAt(step),
                        m_counted.contains(&own) && !own.hadStandInBefore(step))) +
                    factorCells(step.levels);
            }
        }
    }
    return text;
}

std::string TidyTables::text(Table table) const
{
    std::string text = headerLine(table);
    if (table == Table::Participants || table == Table::Answers) {
        return text + (table == Table::Answers ? answersText() : participantsText());
    }
    for (const ReadGame& game : m_games) {
        const std::string ending = endingOf(game.conditions);
        const auto lines = game.lines.find(table);
        for (std::size_t index = 0; lines != game.lines.end() && index < lines->second.size(); ++index) {
            text += lines->second[index];
            if (table == Table::Games) {
                text += furtherCells({game.conditions.repeatOf.value_or(GameId{}).text});
            } else if (table == Table::Utterances) {
                const Spoken& spoken = game.conversation.utterances.at(index);
                text += furtherCells(rowOf(spoken.isQuestion, spoken.isRepair, spoken.alignment));
            }
            text += table == Table::Utterances && !m_design.imported.empty()
                        ? endingOf(game.conditions, importedCells(game.imported.at(index)))
                        : ending;
        }
    }
    return text;
}

std::string TidyTables::dictionary() const
{
    std::string lines = "table,column,type,meaning\n";
    for (const Table table : allOf<Table>()) {
        for (const auto& [name, type, meaning] : columnsOf(table, m_design)) {
            lines += csvLine(rowOf(table, name, std::string(type), meaning));
        }
    }
    return lines;
}

void TidyTables::writeLabels(GameFolder& folder, const std::function<void(const std::string&)>& write) const
{
    std::map<GameId, std::string> endings;
    std::ranges::for_each(
        m_games, [&](const ReadGame& game) { endings[game.conditions.id] = endingOf(game.conditions); });
    // A game that could not be read is among the errors already.
    std::erase_if(folder.games, [&](const GameListing& game) { return !endings.contains(game.id); });
    write(headerLine(Table::Labels));
    folder.forEachGame([&](const Transcript& transcript) {
        std::string lines;
        tables::labelRows(transcript, placeOf(transcript.header), folder, [&](const Row& row) {
            lines += joinedCells(row) + endings.at(transcript.header.id);
        });
        write(lines);
    });
}

void writeTable(Table table, GameFolder& folder, const std::function<void(const std::string&)>& write)
{
    if (table == Table::Labels) {
        TidyTables(folder, {}).writeLabels(folder, write);
    } else {
        write(TidyTables(folder, {table}).text(table));
    }
}

} // namespace tacit
