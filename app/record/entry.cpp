#include "record/entry.h"

#include "base/journal.h"
#include "world/world_json.h"

namespace tacit {
namespace {

Json lineFor(const TurnStarted& started)
{
    Json speakers = Json::array();
    for (const Seat seat : started.speakers) {
        speakers.push_back(nameOf(seat));
    }
    Json json{{"event", "turn"}, {"turn", started.turn}, {"speakers", speakers}};
    for (const Move& move : started.oracle) {
        json["oracle"].push_back(toJson(move));
    }
    return json;
}

Json lineFor(const Tried& tried)
{
    Json json{{"event", "try"},
              {"turn", tried.turn},
              {"move", toJson(tried.move)},
              {"change", orNull(tried.change)}};
    if (tried.refusal) {
        json["refusal"] = nameOf(*tried.refusal);
    }
    return json;
}

Json lineFor(const Listed& listed)
{
    Json json{{"event", "interpretations"}, {"turn", listed.turn}, {"confidence", orNull(listed.confidence)}};
    for (const auto& [words, pieces, impossible] : listed.interpretations) {
        json["list"].push_back({{"words", words},
                                {"pieces", toJson(pieces)},
                                {"refusal", impossible ? Json(nameOf(*impossible)) : Json()}});
    }
    return json;
}

Json lineFor(const Utterance& utterance)
{
    Json json{{"event", "utterance"},           {"turn", utterance.turn},       {"number", utterance.number},
              {"seat", nameOf(utterance.seat)}, {"act", nameOf(utterance.act)}, {"text", utterance.text}};
    if (utterance.move) {
        json["move"] = toJson(*utterance.move);
    }
    if (!utterance.speaker.empty()) {
        json["speaker"] = utterance.speaker;
    }
    if (!utterance.columns.empty()) {
        json["columns"] = utterance.columns;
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
    if (ended.confidence) {
        json["confidence"] = *ended.confidence;
    }
    if (ended.picked) {
        json["picked"] = *ended.picked;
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
    return toJson(call);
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

std::optional<Refusal> refusalIn(const JsonNode& node)
{
    const auto refusal = node.find("refusal");
    return refusal ? std::optional(refusal->as<Refusal>()) : std::nullopt;
}

std::optional<int> countIn(const JsonNode& node, const std::string& key, int highest)
{
    const auto count = node.find(key);
    return count ? std::optional(count->integer(1, highest)) : std::nullopt;
}

std::optional<Timing> timingIn(const JsonNode& line)
{
    constexpr int longest = INT_MAX / 2;
    const auto node = line.find("timing");
    return node ? std::optional(Timing{(*node)["seat"].as<Seat>(), (*node)["thinking_ms"].integer(0, longest),
                                       (*node)["typing_ms"].integer(0, longest), node->flagOr("timed_out"),
                                       node->textOr("unsent")})
                : std::nullopt;
}

Listed listFrom(const JsonNode& node, int turn)
{
    Listed listed{turn, {}, countIn(node, "confidence", highestConfidence)};
    for (const JsonNode& entry : node["list"].items()) {
        listed.interpretations.push_back(
            {entry.textOr("words"), piecesFrom(entry["pieces"]), refusalIn(entry)});
    }
    if (listed.interpretations.empty() || listed.interpretations.size() > mostInterpretations) {
        node["list"].fail(fmt::format("a list has from 1 to {} interpretations", mostInterpretations));
    }
    return listed;
}

TurnEnded outcomeFrom(const JsonNode& node, int turn)
{
    const auto submitted = node.find("submitted");
    return {.turn = turn,
            .outcome = node["outcome"].as<Outcome>(),
            .move = moveIn(node),
            .submitted = submitted ? piecesFrom(*submitted) : std::vector<Piece>{},
            .refusal = refusalIn(node),
            .unknowable = node.flagOr("unknowable"),
            .removed = piecesFrom(node["removed"]),
            .placed = piecesFrom(node["placed"]),
            .confidence = countIn(node, "confidence", highestConfidence),
            .picked = countIn(node, "picked", mostInterpretations)};
}

std::optional<Event> eventFrom(const JsonNode& node, std::string_view name)
{
    const auto turn = [&] { return node["turn"].integer(1, maxTurns); };
    if (name == "turn") {
        TurnStarted started{turn()};
        for (const JsonNode& seat : node["speakers"].items()) {
            started.speakers.push_back(seat.as<Seat>());
        }
        std::ranges::transform(node.itemsOr("oracle"), std::back_inserter(started.oracle), moveFrom);
        return started;
    }
    if (name == "try") {
        const auto change = node.find("change");
        return Tried{turn(), moveFrom(node["move"]), refusalIn(node),
                     change ? std::optional(change->number()) : std::nullopt};
    }
    if (name == "interpretations") {
        return listFrom(node, turn());
    }
    if (name == "utterance") {
        return Utterance{turn(),
                         node["number"].integer(1),
                         node["seat"].as<Seat>(),
                         node["act"].as<SpeechAct>(),
                         node["text"].text(),
                         moveIn(node),
                         node.textOr("speaker"),
                         node.find("columns") ? factorsFrom(node["columns"]) : Factors()};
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

} // namespace

Json toJson(const Entry& entry, const GameId& game)
{
    Json json = std::visit([](const auto& content) { return lineFor(content); }, entry.content);
    json["time"] = timeText(entry.time);
    if (const auto& timing = entry.timing) {
        json["timing"] = {{"seat", nameOf(timing->seat)},
                          {"thinking_ms", timing->thinkingMs},
                          {"typing_ms", timing->typingMs},
                          {"timed_out", timing->timedOut}};
        if (!timing->unsent.empty()) {
            json["timing"]["unsent"] = timing->unsent;
        }
    }
    if (const auto* utterance = entry.utterance()) {
        json["id"] = game.utterance(utterance->number);
    }
    return json;
}

std::optional<Entry> entryFrom(const JsonNode& node)
{
    const std::string name = node.textOr("event");
    const auto entry = [&](auto content) {
        return Entry{timeFrom(node["time"]), std::move(content), timingIn(node)};
    };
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
        Resumption resumption{node["program"].text()};
        if (const auto prompts = node.find("prompts")) {
            for (const auto& [file, hash] : prompts->members()) {
                resumption.prompts[file] = hash.text();
            }
        }
        return entry(std::move(resumption));
    }
    return std::nullopt;
}

} // namespace tacit
