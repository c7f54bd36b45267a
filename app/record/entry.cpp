#include "record/entry.h"

#include "formats/world_json.h"
#include "record/journal.h"

namespace tacit {
namespace {

template <class Value>
Json orNull(const std::optional<Value>& value)
{
    return value ? Json(*value) : Json();
}

Json lineFor(const TurnStarted& started)
{
    Json speakers = Json::array();
    for (const Seat seat : started.speakers) {
        speakers.push_back(nameOf(seat));
    }
    return {{"event", "turn"}, {"turn", started.turn}, {"speakers", speakers}};
}

Json lineFor(const Utterance& utterance)
{
    Json json{{"event", "utterance"},           {"turn", utterance.turn},       {"number", utterance.number},
              {"seat", nameOf(utterance.seat)}, {"act", nameOf(utterance.act)}, {"text", utterance.text}};
    if (utterance.move) {
        json["move"] = toJson(*utterance.move);
    }
    return json;
}

Json lineFor(const Passed& passed)
{
    return {{"event", "pass"},
            {"turn", passed.turn},
            {"seat", nameOf(passed.seat)},
            {"malformed", passed.malformed}};
}

Json lineFor(const TurnEnded& ended)
{
    Json json{{"event", "outcome"},
              {"turn", ended.turn},
              {"outcome", nameOf(ended.outcome)},
              {"removed", toJson(ended.removed)},
              {"placed", toJson(ended.placed)}};
    if (ended.move) {
        json["move"] = toJson(*ended.move);
    }
    if (!ended.submitted.empty()) {
        json["submitted"] = toJson(ended.submitted);
    }
    if (ended.refusal) {
        json["refusal"] = nameOf(*ended.refusal);
    }
    if (ended.unknowable) {
        json["unknowable"] = true;
    }
    return json;
}

Json lineFor(const GameEnded& ended)
{
    return {{"event", "end"}, {"reason", nameOf(ended.ending)}};
}

Json lineFor(const Event& event)
{
    return std::visit([](const auto& own) { return lineFor(own); }, event);
}

Json lineFor(const ModelCall& call)
{
    Json messages = Json::array();
    for (const ChatMessage& message : call.messages.added) {
        messages.push_back({{"role", message.role}, {"content", message.content}});
    }
    Json json{{"event", "call"},
              {"turn", call.turn},
              {"seat", nameOf(call.seat)},
              {"service", call.service},
              {"url", call.url},
              {"parameters", call.parameters},
              {"kept_messages", call.messages.keptMessages},
              {"kept_lines", call.messages.keptLines},
              {"messages", std::move(messages)},
              {"reply", call.reply.text},
              {"reasoning", call.reply.reasoning},
              {"finish_reason", call.reply.finishReason},
              {"model", call.reply.model},
              {"input_tokens", orNull(call.reply.inputTokens)},
              {"output_tokens", orNull(call.reply.outputTokens)},
              {"latency_ms", call.reply.latencyMs}};
    if (!call.error.empty()) {
        json["error"] = call.error;
    }
    return json;
}

Json lineFor(const Interruption& interruption)
{
    return {{"event", "interruption"}, {"cause", interruption.cause}};
}

Json lineFor(const Resumption& resumption)
{
    return {{"event", "resumption"}, {"program", resumption.program}, {"prompts", resumption.prompts}};
}

std::optional<Move> moveIn(const JsonNode& node)
{
    const auto move = node.find("move");
    return move ? std::optional(moveFrom(*move)) : std::nullopt;
}

TurnEnded outcomeFrom(const JsonNode& node, int turn)
{
    const auto submitted = node.find("submitted");
    const auto refusal = node.find("refusal");
    return {.turn = turn,
            .outcome = node["outcome"].as<Outcome>(),
            .move = moveIn(node),
            .submitted = submitted ? piecesFrom(*submitted) : std::vector<Piece>{},
            .refusal = refusal ? std::optional(refusal->as<Refusal>()) : std::nullopt,
            .unknowable = node.flagOr("unknowable"),
            .removed = piecesFrom(node["removed"]),
            .placed = piecesFrom(node["placed"])};
}

std::optional<Event> eventFrom(const JsonNode& node, std::string_view name)
{
    const auto turn = [&] { return node["turn"].integer(1, director::maxTurns); };
    if (name == "turn") {
        TurnStarted started{turn()};
        for (const JsonNode& seat : node["speakers"].items()) {
            started.speakers.push_back(seat.as<Seat>());
        }
        return started;
    }
    if (name == "utterance") {
        return Utterance{turn(),
                         node["number"].integer(1),
                         node["seat"].as<Seat>(),
                         node["act"].as<SpeechAct>(),
                         node["text"].text(),
                         moveIn(node)};
    }
    if (name == "pass") {
        return Passed{turn(), node["seat"].as<Seat>(), node.flagOr("malformed")};
    }
    if (name == "outcome") {
        return outcomeFrom(node, turn());
    }
    if (name == "end") {
        return GameEnded{node["reason"].as<Ending>()};
    }
    return std::nullopt;
}

ModelCall callFrom(const JsonNode& node)
{
    const auto count = [&](const char* key) {
        const auto value = node.find(key);
        return value ? std::optional(value->integer(0)) : std::nullopt;
    };
    ModelCall call{.turn = node["turn"].integer(0),
                   .seat = node["seat"].as<Seat>(),
                   .service = node["service"].text(),
                   .url = node.textOr("url"),
                   .parameters = node["parameters"].json(),
                   .messages = {static_cast<std::size_t>(count("kept_messages").value_or(0)),
                                static_cast<std::size_t>(count("kept_lines").value_or(0))},
                   .reply = {node.textOr("reply"), node.textOr("reasoning"), node.textOr("finish_reason"),
                             node.textOr("model"), count("input_tokens"), count("output_tokens"),
                             count("latency_ms").value_or(0)},
                   .error = node.textOr("error")};
    for (const JsonNode& message : node["messages"].items()) {
        call.messages.added.push_back({message["role"].text(), message["content"].text()});
    }
    return call;
}

} // namespace

MessageDelta MessageDelta::between(const std::vector<ChatMessage>& before,
                                   const std::vector<ChatMessage>& after)
{
    const auto [old, fresh] = std::ranges::mismatch(before, after);
    MessageDelta delta{static_cast<std::size_t>(fresh - after.begin()), 0, {fresh, after.end()}};
    if (old != before.end() && fresh != after.end()) {
        const std::string_view same(old->content.begin(),
                                    std::ranges::mismatch(old->content, fresh->content).in1);
        delta.keptLines = static_cast<std::size_t>(std::ranges::count(same, '\n'));
        delta.added.front().content.erase(0, same.rfind('\n') + 1);
    }
    return delta;
}

std::vector<ChatMessage> MessageDelta::appliedTo(std::vector<ChatMessage> before) const
{
    const auto refuse = [] {
        throw std::invalid_argument("the call keeps more than the seat's call before it held");
    };
    if (keptMessages > before.size() || (keptLines > 0 && (keptMessages == before.size() || added.empty()))) {
        refuse();
    }
    std::size_t keptBytes = 0;
    for (std::size_t line = 0; line < keptLines; ++line) {
        keptBytes = before[keptMessages].content.find('\n', keptBytes) + 1;
        if (keptBytes == 0) {
            refuse();
        }
    }
    const std::string kept = keptLines > 0 ? before[keptMessages].content.substr(0, keptBytes) : "";
    before.resize(keptMessages);
    before.insert(before.end(), added.begin(), added.end());
    if (!kept.empty()) {
        before[keptMessages].content.insert(0, kept);
    }
    return before;
}

Json toJson(const Entry& entry, const GameId& game)
{
    Json json = std::visit([](const auto& content) { return lineFor(content); }, entry.content);
    json["time"] = timeText(entry.time);
    if (const auto* utterance = std::get_if<Utterance>(std::get_if<Event>(&entry.content))) {
        json["id"] = game.utterance(utterance->number);
    }
    return json;
}

std::optional<Entry> entryFrom(const JsonNode& node)
{
    const std::string name = node.textOr("event");
    const auto entry = [&](auto content) { return Entry{timeFrom(node["time"]), std::move(content)}; };
    if (auto event = eventFrom(node, name)) {
        return entry(std::move(*event));
    }
    if (name == "call") {
        return entry(callFrom(node));
    }
    if (name == "interruption") {
        return entry(Interruption{node["cause"].text()});
    }
    if (name == "resumption") {
        return entry(Resumption{node["program"].text()});
    }
    return std::nullopt;
}

} // namespace tacit
