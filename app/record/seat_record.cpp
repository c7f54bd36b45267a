#include "record/seat_record.h"

#include "base/loose_json.h"

namespace tacit {
namespace {

const std::string leftToTheService = "default";

SeatRecord asBegun(Seat seat, const Occupant& occupant)
{
    if (occupant.kind != PlayerKind::Model || occupant.options.is_null()) {
        return {};
    }
    const Json& temperature = fieldOf(occupant.options, "temperature");
    const bool isStructured = textOf(occupant.options, "replies") == nameOf(Replies::Structured);
    const char* tools = isStructured || textOf(occupant.options, "tools") == "off" ? "off" : "on";
    return {temperature.is_number() ? fmt::format("{}", temperature.get<double>()) : leftToTheService,
            textOf(occupant.options, "effort"), seat == Seat::Builder ? tools : "",
            std::string(nameOf(isStructured ? Replies::Structured : Replies::Text))};
}

void noteCall(const ModelCall& call, SeatRecord& record)
{
    // Unlike an outage, these faults hit long replies or certain content, so asking again can bias the
    // results.
    const bool isCutShort =
        std::ranges::count(nameList("token-cap", "stopped", "too-large", "deadline"), call.fault) > 0;
    record.repeatedCalls += static_cast<int>(std::exchange(record.endsCutShort, isCutShort));
    if (!call.reply.model.empty()) {
        record.answeredAs.insert(call.reply.model);
    }
    for (const std::string& parameter : call.dropped) {
        if (parameter == "temperature") {
            record.temperature = leftToTheService;
        } else if (parameter == "tools" && !record.tools.empty()) {
            record.tools = "off";
        } else if (parameter == "reasoning_effort" || parameter == "output_config" ||
                   parameter.starts_with("think")) {
            record.effort = leftToTheService;
        }
    }
}

} // namespace

std::string promptFileOf(PlayerKind kind, const GameType& game, Seat seat)
{
    if (kind == PlayerKind::Model || kind == PlayerKind::Script) {
        return fmt::format("{}{}.txt", game.name(), seat == Seat::Builder ? "-builder" : "");
    }
    return kind == PlayerKind::Agent ? "agent-builder.txt" : "";
}

std::string structuredPromptFileOf(const GameType& game, Seat seat)
{
    return fmt::format("{}{}-structured.txt", game.name(), seat == Seat::Builder ? "-builder" : "");
}

std::map<Seat, SeatRecord> seatRecordsOf(const Transcript& transcript)
{
    const Header& header = transcript.header;
    std::map<Seat, SeatRecord> records;
    for (const auto& [seat, occupant] : header.seats) {
        records[seat] = asBegun(seat, occupant);
    }
    const auto notePrompts = [&](const std::map<std::string, std::string>& hashes) {
        for (const auto& [seat, occupant] : header.seats) {
            const auto hash = hashes.find(occupant.kind == PlayerKind::Rule
                                              ? lexiconFileName
                                              : promptFileOf(occupant.kind, header.game(), seat));
            // A script says the same whatever it is asked.
            if (hash != hashes.end() && occupant.kind != PlayerKind::Script) {
                records[seat].prompts.insert(hash->second);
            }
            if (records[seat].replies == nameOf(Replies::Structured)) {
                if (const auto own = hashes.find(structuredPromptFileOf(header.game(), seat));
                    own != hashes.end()) {
                    records[seat].prompts.insert(own->second);
                }
            }
        }
    };
    notePrompts(header.prompts);
    for (const Entry& entry : transcript.entries) {
        if (const auto* resumption = std::get_if<Resumption>(&entry.content)) {
            notePrompts(resumption->prompts);
        } else if (const auto* call = std::get_if<ModelCall>(&entry.content);
                   call != nullptr && records.contains(call->seat)) {
            noteCall(*call, records[call->seat]);
        } else if (const auto* event = std::get_if<Event>(&entry.content);
                   event != nullptr && !std::holds_alternative<GameEnded>(*event)) {
            // The game went on without asking again, so the next call is no repeat.
            std::ranges::for_each(records, [](auto& own) { own.second.endsCutShort = false; });
        }
    }
    return records;
}

} // namespace tacit
