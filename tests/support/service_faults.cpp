#include "support/service_faults.h"

#include "models/chat_client.h"

namespace tacit::test {

const std::vector<ServiceFault>& serviceFaults()
{
    using enum Protocol;
    using Mock = MockService;
    // Each broken reply starts as a move that could be scored.
    const std::string move = "PLACE:bs:(2,2):0\n[BUILD];Blue,0,50,0";
    const auto start = [&](Protocol protocol) { return Mock::streamOf(move, protocol).parts.front(); };
    const auto ending = [&](Protocol protocol, const char* reason) {
        return Mock::streamOf(move, protocol, reason);
    };
    const auto anthropic = [](const char* type, const char* message) {
        return Json{{"type", "error"}, {"error", {{"type", type}, {"message", message}}}};
    };
    const auto body = [](const Json& json) { return QByteArray::fromStdString(dumpJson(json)); };
    static const std::vector<ServiceFault> faults{
        {"throttled",
         OpenAi,
         {429, {R"([{"error":"Slow down"}])"}, "retry-after-ms: 2\r\n"},
         R"(\[throttled\].*\(HTTP 429\): Slow down \(after 3 attempts\))",
         true},
        {"gateway", OpenAi, {502, {"<html>Bad gateway</html>"}}, "server.*HTTP 502", true},
        {"request timeout", OpenAi, {408}, "server", true},
        {"conflict", OpenAi, {409}, "server", true},
        {"told to retry", OpenAi, {400, {}, "x-should-retry: true\r\n"}, "rejected", true},
        {"error in stream",
         OpenAi,
         {200, {start(OpenAi), Mock::event({{"error", {{"message", "Busy"}, {"code", 502}}}})}},
         "server.*inside its reply.: Busy",
         true},
        {"error with 200", OpenAi, {200, {R"({"error":{"message":null,"code":429}})"}}, "throttled", true},
        {"cut stream",
         OpenAi,
         {200, {start(OpenAi), "data: {\"cho"}},
         "broken.*before the reply was whole",
         true},
        {"cut chunks",
         OpenAi,
         {200, {"ffff\r\n" + start(OpenAi)}, "Transfer-Encoding: chunked\r\n"},
         "broken",
         true},
        {"no answer", OpenAi, {0}, "broken", true},
        {"empty answer", OpenAi, {200}, "broken", true},
        {"overloaded",
         Anthropic,
         {529, {body(anthropic("overloaded_error", "Overloaded"))}},
         "server.*Overloaded",
         true},
        {"overloaded in stream",
         Anthropic,
         {200, {start(Anthropic), Mock::event(anthropic("overloaded_error", "Overloaded"))}},
         "server.*Overloaded",
         true},
        {"cut events", Anthropic, {200, {start(Anthropic)}}, "broken", true},
        {"runner died",
         Ollama,
         {200, {start(Ollama), "{\"error\":\"runner stopped\"}\n"}},
         "server.*runner stopped",
         true},
        {"cut lines", Ollama, {200, {start(Ollama), "{\"mess"}}, "broken", true},

        {"bad key", OpenAi, Mock::error(401, "Bad key sk-test-secret-1234"),
         R"(bad-key.*refused \(HTTP 401\): Bad key \[key\])"},
        {"Gemini's bad key",
         OpenAi,
         {400, {R"([{"error":{"code":400,"message":"API key not valid."}}])"}},
         "bad-key"},
        {"no quota",
         OpenAi,
         {429, {R"({"error":{"code":"insufficient_quota"}})"}},
         "no-credit.*no credit left"},
        {"no credit", OpenAi, Mock::error(402, "Add credits"), "no-credit"},
        {"low balance",
         Anthropic,
         {400, {body(anthropic("invalid_request_error", "Your credit balance is too low"))}},
         "no-credit"},
        {"told not to retry", OpenAi, {500, {}, "x-should-retry: false\r\n"}, "server"},
        {"long wait", OpenAi, {429, {}, "Retry-After: 600\r\n"}, "throttled.*wait of 600 seconds"},
        {"unknown model", Ollama, {404, {R"({"error":"model 'm' not found"})"}}, "not-found.*'m' not found"},
        {"OpenAI's overflow",
         OpenAi,
         {400, {R"({"error":{"code":"context_length_exceeded"}})"}},
         "context-overflow"},
        {"vLLM's overflow", OpenAi,
         Mock::error(400, "The maximum context length is 8. Lower max_completion_tokens"),
         "context-overflow"},
        {"llama.cpp's overflow",
         OpenAi,
         {400, {R"({"error":{"code":400,"type":"exceed_context_size_error"}})"}},
         "context-overflow"},
        {"Anthropic's overflow",
         Anthropic,
         {400, {body(anthropic("invalid_request_error", "prompt is too long"))}},
         "context-overflow"},
        {"overflow while replying", Anthropic, ending(Anthropic, "model_context_window_exceeded"),
         "context-overflow"},
        {"silent overflow",
         Ollama,
         {200, {start(Ollama), "{\"done\":true,\"prompt_eval_count\":16384}\n"}},
         "context-overflow"},
        {"OpenAI's cap", OpenAi, ending(OpenAi, "length"), "token-cap.*token cap of 7"},
        {"Anthropic's cap", Anthropic, ending(Anthropic, "max_tokens"), "token-cap.*token cap of 7"},
        {"Ollama's cap", Ollama, ending(Ollama, "length"), "token-cap.*token cap of 7"},
        {"filter", OpenAi, ending(OpenAi, "content_filter"), "stopped.*content_filter"},
        {"refusal",
         OpenAi,
         {200, {Mock::delta({{"refusal", "No."}}), Mock::delta({}, "stop")}},
         "stopped.*refusal"},
        {"web page", OpenAi, {200, {"<!doctype html>"}}, "not-a-service"},
        {"other JSON", Anthropic, {200, {R"({"hello":1})"}}, "not-a-service"},
        {"huge",
         OpenAi,
         {200, {Mock::delta({{"content", std::string(maxReplyBytes + 1, 'x')}})}},
         "too-large.*4 MB"},
    };
    return faults;
}

} // namespace tacit::test
