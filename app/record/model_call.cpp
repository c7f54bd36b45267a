#include "record/model_call.h"

#include "base/text.h"

namespace tacit {
namespace {

std::optional<int> countIn(const JsonNode& node, const char* key)
{
    const auto value = node.find(key);
    return value ? std::optional(value->integer(0)) : std::nullopt;
}

ModelReply replyFrom(const JsonNode& node)
{
    const auto cost = node.find("cost_usd");
    ModelReply reply{node.textOr("reply"),
                     node.textOr("reasoning"),
                     node.textOr("finish_reason"),
                     node.textOr("model"),
                     countIn(node, "input_tokens"),
                     countIn(node, "output_tokens"),
                     countIn(node, "latency_ms").value_or(0),
                     countIn(node, "cached_tokens"),
                     cost ? std::optional(cost->number()) : std::nullopt,
                     {},
                     node.textOr("context_id"),
                     countIn(node, "cache_write_tokens")};
    for (const JsonNode& call : node.itemsOr("tool_calls")) {
        reply.toolCalls.push_back({call["name"].text(), call["arguments"].text()});
    }
    return reply;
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

void MessageDelta::requireFit(std::vector<std::size_t>& lineCounts) const
{
    if (keptMessages > lineCounts.size() ||
        (keptLines > 0 &&
         (keptMessages == lineCounts.size() || added.empty() || keptLines > lineCounts[keptMessages]))) {
        throw std::invalid_argument("the call keeps more than the seat's call before it held");
    }
    lineCounts.resize(keptMessages);
    for (const ChatMessage& message : added) {
        lineCounts.push_back((&message == added.data() ? keptLines : 0) +
                             std::ranges::count(message.content, '\n'));
    }
}

std::vector<ChatMessage> MessageDelta::appliedTo(std::vector<ChatMessage> before) const
{
    std::string kept = keptLines > 0 ? std::move(before.at(keptMessages).content) : "";
    std::size_t keptBytes = 0;
    for (std::size_t line = 0; line < keptLines; ++line) {
        keptBytes = kept.find('\n', keptBytes) + 1;
    }
    kept.resize(keptBytes);
    before.resize(keptMessages);
    before.insert(before.end(), added.begin(), added.end());
    if (!kept.empty()) {
        before.at(keptMessages).content = std::move(kept.append(added.front().content));
    }
    return before;
}

std::string ModelReply::withToolCalls() const
{
    std::string all = text;
    for (const ToolCall& call : toolCalls) {
        all += fmt::format("\n{}({})", call.name, call.arguments);
    }
    return std::string(trimmed(all));
}

std::optional<double> Price::of(const ModelReply& reply) const
{
    if (!reply.inputTokens || !reply.outputTokens) {
        return std::nullopt;
    }
    const int cached = std::min(reply.cachedTokens.value_or(0), *reply.inputTokens);
    const int written = std::min(reply.cacheWriteTokens.value_or(0), *reply.inputTokens - cached);
    const int plain = *reply.inputTokens - cached - written;
    return (plain * input + cached * cachedInput + written * cacheWrite + *reply.outputTokens * output) / 1e6;
}

Json toJson(const ModelCall& call)
{
    const ModelReply& reply = call.reply;
    Json json{{"event", "call"},
              {"turn", call.turn},
              {"seat", nameOf(call.seat)},
              {"service", call.service},
              {"url", call.url},
              {"parameters", call.parameters},
              {"kept_messages", call.messages.keptMessages},
              {"kept_lines", call.messages.keptLines},
              {"messages", Json::array()},
              {"reply", reply.text},
              {"reasoning", reply.reasoning},
              {"finish_reason", reply.finishReason},
              {"model", reply.model},
              {"input_tokens", orNull(reply.inputTokens)},
              {"cached_tokens", orNull(reply.cachedTokens)},
              {"output_tokens", orNull(reply.outputTokens)},
              {"cost_usd", orNull(reply.cost)},
              {"latency_ms", reply.latencyMs}};
    for (const ChatMessage& message : call.messages.added) {
        json["messages"].push_back({{"role", message.role}, {"content", message.content}});
    }
    for (const ToolCall& used : reply.toolCalls) {
        json["tool_calls"].push_back({{"name", used.name}, {"arguments", used.arguments}});
    }
    if (!call.error.empty()) {
        json["error"] = call.error;
        json["fault"] = call.fault;
    }
    if (reply.cacheWriteTokens) {
        json["cache_write_tokens"] = *reply.cacheWriteTokens;
    }
    if (!reply.contextId.empty()) {
        json["context_id"] = reply.contextId;
    }
    if (!call.dropped.empty()) {
        json["dropped"] = call.dropped;
    }
    if (call.price) {
        json["price"] = {{"in", call.price->input},
                         {"cached", call.price->cachedInput},
                         {"out", call.price->output},
                         {"cache_write", call.price->cacheWrite}};
    }
    return json;
}

ModelCall callFrom(const JsonNode& node)
{
    ModelCall call{.turn = node["turn"].integer(0),
                   .seat = node["seat"].as<Seat>(),
                   .service = node["service"].text(),
                   .url = node.textOr("url"),
                   .parameters = node["parameters"].json(),
                   .messages = {static_cast<std::size_t>(countIn(node, "kept_messages").value_or(0)),
                                static_cast<std::size_t>(countIn(node, "kept_lines").value_or(0))},
                   .reply = replyFrom(node),
                   .error = node.textOr("error"),
                   .fault = node.textOr("fault")};
    for (const JsonNode& message : node["messages"].items()) {
        call.messages.added.push_back({message["role"].text(), message["content"].text()});
    }
    for (const JsonNode& name : node.itemsOr("dropped")) {
        call.dropped.insert(name.text());
    }
    if (const auto price = node.find("price")) {
        call.price = Price{(*price)["in"].number(), (*price)["cached"].number(), (*price)["out"].number(),
                           price->find("cache_write").value_or((*price)["in"]).number()};
    }
    return call;
}

} // namespace tacit
