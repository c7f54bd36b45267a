#include "exchange/tables.h"

#include "base/csv.h"
#include "labels/label_table.h"
#include "record/seat_record.h"

namespace tacit {
namespace {

using Row = std::vector<std::string>;
using RowSink = std::function<void(const Row&)>;

std::string cellOf(std::signed_integral auto value)
{
    return std::to_string(value);
}

std::string cellOf(bool value)
{
    return value ? "1" : "0";
}

/// The shortest digits that read back as the same number.
std::string cellOf(double value)
{
    return fmt::format("{}", value);
}

std::string cellOf(const std::string& text)
{
    return inertText(text);
}

template <NamedEnum Enum>
std::string cellOf(Enum value)
{
    return std::string(nameOf(value));
}

template <class Value>
std::string cellOf(const std::optional<Value>& value)
{
    return value ? cellOf(*value) : "";
}

template <class... Values>
Row rowOf(const Values&... values)
{
    return {cellOf(values)...};
}

template <class Field>
std::optional<double> partOf(const std::optional<Progress>& progress, Field field)
{
    return progress ? std::optional(std::invoke(field, *progress)) : std::nullopt;
}

template <class Value>
std::optional<Value> onlyIf(bool applies, Value value)
{
    return applies ? std::optional(value) : std::nullopt;
}

template <class Pairs>
std::string pairsText(const Pairs& pairs)
{
    std::string text;
    for (const auto& [key, value] : pairs) {
        text += fmt::format("{}{}={}", text.empty() ? "" : ";", key, value);
    }
    return text;
}

std::string originOfUtterance(int number, const std::optional<Fork>& fork)
{
    if (!fork) {
        return "";
    }
    return number <= fork->utterances
               ? "inherited"
               : (fork->rewritten && number == fork->utterances + 1 ? "rewritten" : "played");
}

/// The hashes that the game began with, and any others that it was resumed with.
std::string promptsText(const Transcript& transcript)
{
    std::set<std::pair<std::string, std::string>> hashes(transcript.header.prompts.begin(),
                                                         transcript.header.prompts.end());
    for (const Entry& entry : transcript.entries) {
        if (const auto* resumption = std::get_if<Resumption>(&entry.content)) {
            hashes.insert(resumption->prompts.begin(), resumption->prompts.end());
        }
    }
    return pairsText(hashes);
}

void addPlayConditions(const Transcript& transcript, Row& row)
{
    std::map<Seat, SeatRecord> records = seatRecordsOf(transcript);
    int repeated = 0;
    std::ranges::for_each(records, [&](const auto& entry) { repeated += entry.second.repeatedCalls; });
    std::ranges::move(rowOf(promptsText(transcript), onlyIf(transcript.usage().calls > 0, repeated)),
                      std::back_inserter(row));
    for (const Seat seat : allOf<Seat>()) {
        const SeatRecord& own = records[seat];
        std::ranges::move(rowOf(own.temperature, own.effort, own.tools,
                                fmt::format("{}", fmt::join(own.answeredAs, ";")), own.replies),
                          std::back_inserter(row));
    }
}

Row gameRow(const Transcript& transcript, const StudyPlace& study)
{
    const Header& header = transcript.header;
    const Summary summary = summarise(transcript.game);
    Row row = rowOf(
        header.id.text, header.game().name(), transcript.game.item(), summary.status, summary.turns,
        summary.score, summary.accuracy, onlyIf(header.game().isPlayable(), summary.questions),
        partOf(summary.progress, &Progress::overall), summary.gain, summary.solved, summary.viewsCeiling,
        partOf(summary.progress, &Progress::piecesInPlace), partOf(summary.progress, &Progress::wallMatch),
        summary.obstacles ? std::optional(summary.obstacles->empty()) : std::nullopt,
        onlyIf(!header.origin, static_cast<std::int64_t>(header.seed())),
        onlyIf(header.hasTimes(), timeText(header.started)));
    for (const Seat seat : allOf<Seat>()) {
        row.push_back(header.seats.contains(seat) ? cellOf(header.seats.at(seat).player) : "");
    }
    const Usage usage = transcript.usage();
    const Row totals =
        rowOf(usage.calls, usage.failedCalls, usage.inputTokens, usage.outputTokens, usage.cost);
    std::ranges::transform(totals, std::back_inserter(row),
                           [&](const std::string& cell) { return usage.calls > 0 ? cell : ""; });
    const Assignment place = header.experiment.value_or(Assignment{});
    const Fork fork = header.fork.value_or(Fork{});
    std::ranges::move(rowOf(header.origin ? header.origin->format : "", pairsText(header.conditions()),
                            place.title, pairsText(header.study ? study.levels : place.cell),
                            fork.parent.text, onlyIf(header.fork.has_value(), fork.turn), study.participant,
                            study.key, study.block, onlyIf(header.study.has_value(), study.role),
                            onlyIf(header.study.has_value(), study.isPractice)),
                      std::back_inserter(row));
    addPlayConditions(transcript, row);
    return row;
}

struct TurnTimes {
    std::optional<std::int64_t> thinking;
    std::optional<std::int64_t> typing;
    std::optional<bool> timedOut;
    std::optional<std::int64_t> latency;
    std::string unsent;
};

std::map<int, TurnTimes> timesOfTurns(const Transcript& transcript)
{
    std::map<int, TurnTimes> times;
    const auto& study = transcript.header.study;
    int turn = 0;
    for (const Entry& entry : transcript.entries) {
        if (const auto* started = std::get_if<TurnStarted>(std::get_if<Event>(&entry.content))) {
            turn = started->turn;
        }
        TurnTimes& own = times[turn];
        if (const auto& timing = entry.timing; timing && (!study || study->role == timing->seat)) {
            own = {own.thinking.value_or(0) + timing->thinkingMs, own.typing.value_or(0) + timing->typingMs,
                   own.timedOut == true || timing->timedOut, own.latency, own.unsent + timing->unsent};
        }
        if (const auto* call = std::get_if<ModelCall>(&entry.content);
            call != nullptr && !transcript.header.origin && call->service != "script") {
            own.latency = own.latency.value_or(0) + call->reply.latencyMs;
        }
    }
    return times;
}

void turnRows(const Transcript& transcript, const StudyPlace& study, const RowSink& sink)
{
    std::map<int, TurnTimes> times = timesOfTurns(transcript);

    for (const TurnResult& result : transcript.game.results()) {
        const auto& progress = result.progress;
        const TurnItem item = transcript.game.state().itemOfTurn(result.turn);
        const auto& fork = transcript.header.fork;
        const TurnTimes& taken = times[result.turn];

        sink(rowOf(transcript.header.id.text, result.turn, result.speakerType, result.outcome,
                   onlyIf(result.outcome != Outcome::Moved, result.asked), result.points,
                   partOf(progress, &Progress::overall), partOf(progress, &Progress::iou),
                   partOf(progress, &Progress::completion), partOf(progress, &Progress::positionAccuracy),
                   partOf(progress, &Progress::piecesInPlace), partOf(progress, &Progress::wallMatch),
                   result.refusal,
                   progress && result.outcome == Outcome::Incorrect ? std::optional(result.unknowable)
                                                                    : std::nullopt,
                   item.id, item.kind, item.omits, result.confidence, item.interpretations,
                   fork && result.turn < fork->turn, taken.thinking, taken.typing, taken.timedOut,
                   taken.latency, taken.unsent, study.participant, study.key));
    }
}

void utteranceRows(const Transcript& transcript, const StudyPlace& study, const RowSink& sink)
{
    const Header& header = transcript.header;
    const bool hasSeats = transcript.game.world() != World::None;
    for (const Entry& entry : transcript.entries) {
        if (const auto* said = entry.utterance()) {
            // What a fork took over or was given was not said by whoever sits there now.
            const std::string origin = originOfUtterance(said->number, header.fork);
            const bool isKnown = header.seats.contains(said->seat) && (origin.empty() || origin == "played");
            const Timing timing = entry.timing.value_or(Timing{});
            sink(rowOf(header.id.text, said->turn, header.id.utterance(said->number),
                       hasSeats ? std::string(nameOf(said->seat)) : said->speaker, said->text, said->act,
                       onlyIf(header.hasTimes(), timeText(entry.time)), said->speaker, origin,
                       onlyIf(entry.timing.has_value(), timing.thinkingMs),
                       onlyIf(entry.timing.has_value(), timing.typingMs),
                       isKnown ? cellOf(header.seats.at(said->seat).kind) : "",
                       static_cast<int>(countWords(said->text)), study.participant, study.key));
        }
    }
}

void labelRows(const Transcript& transcript, GameFolder& folder, const RowSink& sink)
{
    const GameId& game = transcript.header.id;
    const GameLabels labels = folder.labelsOf(game);
    const std::vector<std::string> ids = game.utterances(transcript.game.utteranceCount());
    labels.forEach(ids, [&](const LabelSource& source, const LabelRecord& record) {
        const Label& label = *record.label;
        sink(rowOf(game.text, record.utteranceId, source.source, source.annotator, record.maxim, label.value,
                   fmt::format("{}", fmt::join(label.kinds, ";")), label.evidence, label.context,
                   spansText(label.words), label.intent, record.blind,
                   onlyIf(!record.basis.empty(), labels.isStale(record)), record.codebook,
                   timeText(record.time)));
    });
    if (const auto unlabelled =
            std::ranges::count_if(ids, [&](const std::string& id) { return !labels.grammarOf(id); })) {
        folder.warnings.push_back(
            fmt::format("{}: no rule labels were found for {}. Was its label file left behind?",
                        transcript.path.toStdString(), counted(unlabelled, "utterance")));
    }
}

std::string headerLine(Table table, const std::set<std::string>& factors)
{
    Row names;
    std::ranges::transform(columnsOf(table, factors), std::back_inserter(names), &NamedColumn::name);
    return csvLine(names);
}

/// The cells of a row, without its line end.
std::string joinedCells(const Row& row)
{
    std::string line = csvLine(row);
    line.erase(line.find_last_not_of("\r\n") + 1);
    return line;
}

/// The levels of the conditions between participants, which are those that name their cell.
Factors levelsOfParticipant(const Participant& participant)
{
    Factors levels;
    for (const auto& [step, time] : participant.done) {
        for (const auto& [factor, level] : step.levels) {
            if (participant.cell.find(fmt::format("{}: {}", factor, level)) != std::string::npos) {
                levels[factor] = level;
            }
        }
    }
    return levels;
}

} // namespace

TidyTables::TidyTables(GameFolder& folder, std::set<Table> wanted, const KeepGoing& keepGoing)
    : m_wanted(std::move(wanted))
{
    const std::vector<Participant> participants = folder.participants();
    m_names = ParticipantNames(participants);
    std::ranges::for_each(participants, [this](const Participant& own) { addParticipant(own); });
    m_isWhole = folder.forEachGame([&](const Transcript& own) { addGame(own, folder); }, keepGoing);
    std::vector<GameConditions*> games;
    std::ranges::transform(m_games, std::back_inserter(games), [](GameConditions& own) { return &own; });
    arrangeGames(games);
}

std::vector<std::string>& TidyTables::linesFor(Table table, const Factors& levels)
{
    std::ranges::for_each(levels, [this](const auto& entry) { m_factors.insert(entry.first); });
    return m_rows[table].emplace_back(Rows{levels}).lines;
}

void TidyTables::addGame(const Transcript& transcript, GameFolder& folder)
{
    const Header& header = transcript.header;
    const Factors levels =
        header.study ? header.study->levels : (header.experiment ? header.experiment->cell : Factors{});
    StudyPlace study = header.study.value_or(StudyPlace{});
    study.participant = m_names.of(study.participant, study.key);
    for (const Table table : m_wanted) {
        std::vector<std::string>& lines = linesFor(table, levels);
        const RowSink sink = [&](const Row& row) { lines.push_back(joinedCells(row)); };
        if (table == Table::Games) {
            sink(gameRow(transcript, study));
            m_games.emplace_back(transcript);
        } else if (table == Table::Turns) {
            turnRows(transcript, study, sink);
        } else if (table == Table::Labels) {
            labelRows(transcript, folder, sink);
        } else if (table == Table::Utterances) {
            utteranceRows(transcript, study, sink);
        }
    }
}

void TidyTables::addParticipant(const Participant& participant)
{
    linesFor(Table::Participants, levelsOfParticipant(participant))
        .push_back(joinedCells(
            rowOf(m_names.of(participant.id, participant.key), participant.cell, participant.status,
                  participant.isRehearsal, !participant.exclusion().empty(), participant.exclusion(),
                  participant.failedChecks(), participant.breaks, participant.isStandIn, participant.study,
                  participant.version, timeText(participant.consented), participant.key)));
    for (const auto& [step, time] : participant.done) {
        std::vector<std::string>& lines = linesFor(Table::Answers, step.levels);
        for (const Answer& answer : step.answers) {
            lines.push_back(joinedCells(
                rowOf(m_names.of(participant.id, participant.key), step.title, step.block,
                      pairsText(step.levels), answer.id, answer.kind, answer.question, answer.value,
                      answer.kind == QuestionKind::Likert ? parseNumber<int>(answer.value) : std::nullopt,
                      answer.passed, step.milliseconds, timeText(time), participant.key)));
        }
    }
}

std::string TidyTables::text(Table table) const
{
    std::string text = headerLine(table, m_factors);
    if (!m_rows.contains(table)) {
        return text;
    }
    std::size_t game = 0;
    for (const auto& [levels, lines] : m_rows.at(table)) {
        // The "-" is a placeholder for the earlier columns. It is cut off below, which leaves the comma after
        // it.
        Row last{"-"};
        if (table == Table::Games) {
            last.push_back(m_games.at(game++).repeatOf.value_or(GameId{}).text);
        }
        for (const std::string& factor : table == Table::Labels ? std::set<std::string>{} : m_factors) {
            last.push_back(levels.contains(factor) ? cellOf(levels.at(factor)) : "");
        }
        const std::string ending = csvLine(last).substr(1);
        std::ranges::for_each(lines, [&](const std::string& line) { text.append(line).append(ending); });
    }
    return text;
}

std::string TidyTables::dictionary() const
{
    std::string lines = "table,column,type,meaning\n";
    for (const Table table : allOf<Table>()) {
        for (const auto& [name, type, meaning] : columnsOf(table, m_factors)) {
            lines += csvLine(rowOf(table, name, std::string(type), std::string(meaning)));
        }
    }
    return lines;
}

void writeTable(Table table, GameFolder& folder, const std::function<void(const std::string&)>& write)
{
    if (table != Table::Labels) {
        write(TidyTables(folder, {table}).text(table));
        return;
    }
    write(headerLine(table, {}));
    folder.forEachGame([&](const Transcript& transcript) {
        std::string lines;
        labelRows(transcript, folder, [&](const Row& row) { lines += csvLine(row); });
        write(lines);
    });
}

} // namespace tacit
