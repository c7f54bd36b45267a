#include "exchange/game_rows.h"

#include "base/csv.h"
#include "base/text.h"
#include "labels/label_table.h"
#include "record/seat_record.h"

#include <fmt/ranges.h>

namespace tacit::tables {

namespace {

template <class Field>
std::optional<double> partOf(const std::optional<Progress>& progress, Field field)
{
    return progress ? std::optional(std::invoke(field, *progress)) : std::nullopt;
}

std::string itemKeyOf(const Transcript& transcript, int turn)
{
    return fmt::format("{}/{}", static_cast<std::uint64_t>(transcript.header.seed()),
                       transcript.game.state().itemOfTurn(turn).id);
}

std::string seatOfUtterance(const Utterance& said, const Transcript& transcript)
{
    return transcript.game.world() != World::None ? std::string(nameOf(said.seat)) : said.speaker;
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

struct TurnTimes {
    std::optional<std::int64_t> thinking;
    std::optional<std::int64_t> typing;
    std::optional<bool> timedOut;
    std::optional<std::int64_t> latency;
    std::string unsent;

    void add(const Timing& timing)
    {
        *this = {thinking.value_or(0) + timing.thinkingMs, typing.value_or(0) + timing.typingMs,
                 timedOut == true || timing.timedOut, latency, unsent + timing.unsent};
    }
};

/// The key is the turn, with a seat for that seat's times alone.
using TimesOfTurns = std::map<std::pair<int, std::optional<Seat>>, TurnTimes>;

TimesOfTurns timesOfTurns(const Transcript& transcript)
{
    TimesOfTurns times;
    const auto& study = transcript.header.study;
    int turn = 0;
    for (const Entry& entry : transcript.entries) {
        if (const auto* started = std::get_if<TurnStarted>(std::get_if<Event>(&entry.content))) {
            turn = started->turn;
        }
        TurnTimes& own = times[{turn, std::nullopt}];
        if (const auto& timing = entry.timing) {
            times[{turn, timing->seat}].add(*timing);
            if (!study || study->role == timing->seat) {
                own.add(*timing);
            }
        }
        if (const auto* call = std::get_if<ModelCall>(&entry.content);
            call != nullptr && !transcript.header.origin && call->service != "script") {
            own.latency = own.latency.value_or(0) + call->reply.latencyMs;
        }
    }
    return times;
}

/// What a fork took over or was given was not said by whoever sits there now.
std::optional<PlayerKind> kindOfSpeaker(const Utterance& said, const Header& header)
{
    const std::string origin = originOfUtterance(said.number, header.fork);
    return header.seats.contains(said.seat) && (origin.empty() || origin == "played")
               ? std::optional(header.seats.at(said.seat).kind)
               : std::nullopt;
}

/// The participant whom an utterance's row names: its speaker, or else the one whom the game's row names.
struct RowParticipant {
    std::string id;
    std::string key;
    std::optional<bool> isSpeaker;

    RowParticipant(const Utterance& said, const StudyPlace& study) : id(study.participant), key(study.key)
    {
        const auto speaker = study.speakerOf(said);
        isSpeaker = onlyIf(!study.key.empty(), speaker.has_value());
        if (speaker) {
            id = speaker->participant;
            key = speaker->key;
        }
    }

    bool hasWithdrawn() const { return isSpeaker == true && key.empty(); }
};

} // namespace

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
    std::vector<std::pair<std::string, std::string>> members;
    std::vector<std::string_view> replaced;
    for (const SeatedParticipant& own : study.members) {
        members.emplace_back(nameOf(own.seat), own.key.empty() ? "withdrawn" : own.participant);
        replaced.insert(replaced.end(), own.replacedAfter ? 1 : 0, nameOf(own.seat));
    }
    std::ranges::move(rowOf(header.origin ? header.origin->format : "", pairsText(header.conditions()),
                            place.title, pairsText(header.study ? study.levels : place.cell),
                            fork.parent.text, onlyIf(header.fork.has_value(), fork.turn), study.participant,
                            study.key, study.block, onlyIf(header.study.has_value(), study.role),
                            pairsText(members), fmt::format("{}", fmt::join(replaced, ";")),
                            onlyIf(header.study.has_value(), study.isPractice)),
                      std::back_inserter(row));
    addPlayConditions(transcript, row);
    return row;
}

void turnRows(const Transcript& transcript, const StudyPlace& study, const RowSink& sink)
{
    TimesOfTurns times = timesOfTurns(transcript);

    for (const TurnResult& result : transcript.game.results()) {
        const auto& progress = result.progress;
        const TurnItem item = transcript.game.state().itemOfTurn(result.turn);
        const auto& fork = transcript.header.fork;
        const TurnTimes& taken = times[{result.turn, std::nullopt}];
        Row row = rowOf(
            transcript.header.id.text, result.turn, result.speakerType, result.outcome,
            onlyIf(result.outcome != Outcome::Moved, result.asked), result.points,
            partOf(progress, &Progress::overall), partOf(progress, &Progress::iou),
            partOf(progress, &Progress::completion), partOf(progress, &Progress::positionAccuracy),
            partOf(progress, &Progress::piecesInPlace), partOf(progress, &Progress::wallMatch),
            result.refusal,
            progress && result.outcome == Outcome::Incorrect ? std::optional(result.unknowable)
                                                             : std::nullopt,
            item.id, item.kind, item.omits, result.confidence, item.interpretations,
            fork && result.turn < fork->turn, taken.thinking, taken.typing, taken.timedOut, taken.latency,
            taken.unsent, study.participant, study.key, study.block, itemKeyOf(transcript, result.turn),
            onlyIf(transcript.header.study.has_value(), study.role));
        for (const Seat seat : allOf<Seat>()) {
            const TurnTimes& own = times[{result.turn, seat}];
            std::ranges::move(rowOf(own.thinking, own.typing, own.timedOut, own.unsent),
                              std::back_inserter(row));
        }
        sink(row);
    }
}

void utteranceRows(const Transcript& transcript, const StudyPlace& study, const RowSink& sink)
{
    const Header& header = transcript.header;

    for (const Entry& entry : transcript.entries) {
        if (const auto* said = entry.utterance()) {

            const Timing timing = entry.timing.value_or(Timing{});
            const RowParticipant named(*said, study);
            sink(rowOf(header.id.text, said->turn, header.id.utterance(said->number),
                       seatOfUtterance(*said, transcript), said->text, said->act,
                       onlyIf(header.hasTimes(), timeText(entry.time)), said->speaker,
                       originOfUtterance(said->number, header.fork),
                       onlyIf(entry.timing.has_value(), timing.thinkingMs),
                       onlyIf(entry.timing.has_value(), timing.typingMs), kindOfSpeaker(*said, header),
                       onlyIf(!named.hasWithdrawn(), static_cast<int>(countWords(said->text))), named.id,
                       named.key, study.block, itemKeyOf(transcript, said->turn), named.isSpeaker));
        }
    }
}

void labelRows(const Transcript& transcript, const StudyPlace& study, GameFolder& folder, const RowSink& sink)
{
    const GameId& game = transcript.header.id;
    const GameLabels labels = folder.labelsOf(game);
    std::vector<std::string> ids;
    std::map<std::string, const Utterance*> utterances;
    for (const Entry& entry : transcript.entries) {
        if (const Utterance* said = entry.utterance();
            said != nullptr && !RowParticipant(*said, study).hasWithdrawn()) {
            utterances[ids.emplace_back(game.utterance(said->number))] = said;
        }
    }
    labels.forEach(ids, [&](const LabelSource& source, const LabelRecord& record) {
        const Utterance& said = *utterances.at(record.utteranceId);
        const Label& label = *record.label;
        const RowParticipant named(said, study);
        sink(rowOf(game.text, record.utteranceId, source.source, source.annotator,
                   std::string(record.dimension.name()), label.valueText(),
                   fmt::format("{}", fmt::join(label.kinds, ";")), label.evidence, label.context,
                   spansText(label.words), label.intent, record.blind,
                   onlyIf(!record.basis.empty(), labels.isStale(record)), record.codebook,
                   timeText(record.time), named.id, named.key, study.block, said.turn,
                   seatOfUtterance(said, transcript), kindOfSpeaker(said, transcript.header),
                   named.isSpeaker));
    });
    if (const auto unlabelled =
            std::ranges::count_if(ids, [&](const std::string& id) { return !labels.grammarOf(id); })) {
        folder.warnings.push_back(
            fmt::format("{}: no rule labels were found for {}. Was its label file left behind?",
                        transcript.path.toStdString(), counted(unlabelled, "utterance")));
    }
}

} // namespace tacit::tables
