#include "exchange/tables.h"

#include "formats/csv.h"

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

Row headerOf(Table table)
{
    switch (table) {
    case Table::Games:
        return {"game_id",
                "game",
                "item",
                "status",
                "turns",
                "score",
                "accuracy",
                "questions",
                "progress",
                "gain",
                "solved",
                "views_ceiling",
                "pieces_in_place",
                "wall_match",
                "winnable",
                "seed",
                "started",
                "speaker",
                "builder",
                "D1",
                "D2",
                "D3",
                "calls",
                "failed_calls",
                "input_tokens",
                "output_tokens",
                "cost_usd"};
    case Table::Turns:
        return {"game_id",         "turn",       "speaker_type", "outcome",    "asked",
                "points",          "progress",   "iou",          "completion", "position_accuracy",
                "pieces_in_place", "wall_match", "refusal",      "unknowable", "item",
                "trial_kind",      "omits"};
    case Table::Utterances:
        return {"game_id", "turn", "utterance_id", "seat", "text", "act", "time"};
    case Table::Labels:
        return {"game_id", "utterance_id", "source",   "annotator", "maxim",
                "value",   "kinds",        "evidence", "context"};
    case Table::Participants:
        break;
    }
    return {"participant_id", "cell", "status", "rehearsal"};
}

Row gameRow(const Transcript& transcript)
{
    const Header& header = transcript.header;
    const Summary summary = summarise(transcript.game);
    Row row = rowOf(header.id.text, transcript.game.kind(), transcript.game.item(), summary.status,
                    summary.turns, summary.score, summary.accuracy, summary.questions,
                    partOf(summary.progress, &Progress::overall), summary.gain, summary.solved,
                    summary.viewsCeiling, partOf(summary.progress, &Progress::piecesInPlace),
                    partOf(summary.progress, &Progress::wallMatch),
                    summary.progress ? std::optional(summary.obstacles.empty()) : std::nullopt,
                    std::to_string(static_cast<std::uint64_t>(header.seed())), timeText(header.started));
    for (const Seat seat : allOf<Seat>()) {
        row.push_back(header.seats.contains(seat) ? cellOf(header.seats.at(seat).player) : "");
    }
    const Usage usage = transcript.usage();
    const Row totals =
        rowOf(usage.calls, usage.failedCalls, usage.inputTokens, usage.outputTokens, usage.cost);
    std::ranges::transform(totals, std::back_inserter(row),
                           [&](const std::string& cell) { return usage.calls > 0 ? cell : ""; });
    return row;
}

void turnRows(const Transcript& transcript, const RowSink& sink)
{
    const auto* state = transcript.game.speakerGame();
    for (const TurnResult& result : transcript.game.results()) {
        const auto& progress = result.progress;
        const auto* stimulus =
            state != nullptr ? &state->setup().trials.at(result.turn - 1).stimulus : nullptr;
        // A free speaker was not asked to leave anything out.
        const bool briefed = stimulus != nullptr && result.speakerType;
        sink(rowOf(transcript.header.id.text, result.turn, result.speakerType, result.outcome, result.asked,
                   result.points, partOf(progress, &Progress::overall), partOf(progress, &Progress::iou),
                   partOf(progress, &Progress::completion), partOf(progress, &Progress::positionAccuracy),
                   partOf(progress, &Progress::piecesInPlace), partOf(progress, &Progress::wallMatch),
                   result.refusal,
                   progress && result.outcome == Outcome::Incorrect ? std::optional(result.unknowable)
                                                                    : std::nullopt,
                   stimulus != nullptr ? stimulus->id : transcript.game.item(),
                   briefed ? std::optional(stimulus->kind) : std::nullopt,
                   briefed ? std::optional(stimulus->omits) : std::nullopt));
    }
}

void forEachUtterance(const Transcript& transcript,
                      const std::function<void(const Utterance&, const Entry&)>& visit)
{
    for (const Entry& entry : transcript.entries) {
        if (const auto* utterance = std::get_if<Utterance>(std::get_if<Event>(&entry.content))) {
            visit(*utterance, entry);
        }
    }
}

GameLabels labelsOf(const GameId& game, GameFolder& folder)
{
    GameLabels labels;
    const auto [first, last] = folder.labelFiles.equal_range(game);
    for (auto entry = first; entry != last; ++entry) {
        try {
            const LabelFile file = readLabelFile(entry->second);
            folder.warnings.insert(folder.warnings.end(), file.warnings.begin(), file.warnings.end());
            labels.add(file);
        } catch (const InputError& error) {
            folder.errors.emplace_back(error.what());
        }
    }
    return labels;
}

void labelRows(const Transcript& transcript, GameFolder& folder, const RowSink& sink)
{
    const GameId& game = transcript.header.id;
    const GameLabels labels = labelsOf(game, folder);
    std::size_t unlabelled = 0;
    forEachUtterance(transcript, [&](const Utterance& utterance, const Entry&) {
        const std::string id = game.utterance(utterance.number);
        unlabelled += static_cast<std::size_t>(!labels.byRules(id));
        for (const LabelSource& source : labels.sources()) {
            for (const Maxim maxim : allOf<Maxim>()) {
                if (const Label* label = labels.find(source, id, maxim)) {
                    sink(rowOf(game.text, id, source.source, source.annotator, maxim, label->value,
                               fmt::format("{}", fmt::join(label->kinds, ";")), label->evidence,
                               label->context));
                }
            }
        }
    });
    if (unlabelled > 0) {
        folder.warnings.push_back(
            fmt::format("{}: no rule labels were found for {}. Was its label file left behind?",
                        transcript.path.toStdString(), counted(unlabelled, "utterance")));
    }
}

void gameRows(Table table, const Transcript& transcript, GameFolder& folder, const RowSink& sink)
{
    const GameId& game = transcript.header.id;
    if (table == Table::Games) {
        sink(gameRow(transcript));
    } else if (table == Table::Turns) {
        turnRows(transcript, sink);
    } else if (table == Table::Labels) {
        labelRows(transcript, folder, sink);
    } else if (table == Table::Utterances) {
        forEachUtterance(transcript, [&](const Utterance& said, const Entry& entry) {
            sink(rowOf(game.text, said.turn, game.utterance(said.number), said.seat, said.text, said.act,
                       timeText(entry.time)));
        });
    }
}

} // namespace

void writeTable(Table table, GameFolder& folder, const std::function<void(std::string_view)>& write)
{
    const RowSink sink = [&](const Row& row) { write(csvLine(row)); };
    sink(headerOf(table));
    for (const GameListing& game : folder.games) {
        try {
            gameRows(table, readTranscript(game.path), folder, sink);
        } catch (const InputError& error) {
            folder.errors.emplace_back(error.what());
        }
    }
}

} // namespace tacit
