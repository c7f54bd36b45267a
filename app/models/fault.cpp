#include "models/fault.h"

#include "base/loose_json.h"
#include "base/setting.h"
#include "base/text.h"
#include "base/text_file.h"

#include <QRegularExpression>

namespace tacit {
namespace {

const Json& errorIn(const Json& body)
{
    if (body.is_array() && !body.empty()) {
        return errorIn(body.front());
    }
    for (const char* key : {"error", "detail"}) {
        if (!fieldOf(body, key).is_null()) {
            return errorIn(fieldOf(body, key));
        }
    }
    return body;
}

std::string wordsOf(const Json& error)
{
    const std::string message = error.is_string() ? textOf(error) : textOf(error, "message");
    return message.empty() ? dumpJson(error) : message;
}

/// A filter's refusal may have the status of a bad request or a bad key, but concerns only this prompt.
bool isFromAFilter(std::string_view body)
{
    static const QRegularExpression signs(
        R"(content.?(filter|polic|management|moderation|exists risk)|prohibited.content|blocklist|block_?reason|)"
        R"(invalid_prompt|_policy\b|policy_violation|usage polic|data_inspection|moderation|guardrail|\bflagged\b|)"
        R"(\bblocked\b[^.]{0,40}\b(prompt|content|safety)|\b(prompt|content|input)\b[^.]{0,30}\bblocked\b|)"
        R"(\bsafety (filter|system|polic|reason|check))",
        QRegularExpression::CaseInsensitiveOption);
    return toQString(body).contains(signs);
}

/// Gemini sends no Retry-After header, and puts the wait among its error's details.
std::optional<std::chrono::milliseconds> waitIn(const Json& error)
{
    for (const Json& detail : itemsOf(fieldOf(error, "details"))) {
        const std::string delay = textOf(detail, "retryDelay");
        constexpr double day = 24 * 60 * 60;
        if (const auto seconds = parseNumber<double>(delay.substr(0, delay.find('s'))); seconds > 0.0) {
            return std::chrono::milliseconds(std::llround(std::min(*seconds, day) * 1000));
        }
    }
    return std::nullopt;
}

FaultKind kindOf(int status, std::string_view body)
{
    const std::string lower = lowercased(body);
    const auto mentions = [&](std::initializer_list<std::string_view> signs) {
        return std::ranges::any_of(signs, [&](auto sign) { return lower.find(sign) != std::string::npos; });
    };
    if (status < 400) {
        return FaultKind::Redirect;
    }
    if (status == 402 || mentions({"insufficient_quota", "credit balance is too low", "billing_error",
                                   "key limit exceeded"})) {
        return FaultKind::NoCredit;
    }
    if (status != 401 && status != 404 && status != 429 && status <= 500 && isFromAFilter(body)) {
        return FaultKind::Stopped;
    }
    if (status == 401 || status == 403 ||
        mentions({"authentication_error", "permission_error", "invalid_api_key", "api key not valid",
                  "pass a valid api key"})) {
        return FaultKind::BadKey;
    }
    if (status == 429 || mentions({"rate_limit_"})) {
        return FaultKind::Throttled;
    }
    if (mentions({"context_length_exceeded", "exceed_context_size", "prompt is too long", "prompt too long",
                  "context length", "context window", "context size", "context limit",
                  "exceeds the maximum number of tokens"})) {
        return FaultKind::ContextOverflow;
    }
    if (status == 404) {
        return FaultKind::NotFound;
    }
    // Older llama.cpp refuses tools with a server error.
    if ((status >= 500 || status == 408 || status == 409) && !mentions({"--jinja"})) {
        return FaultKind::Server;
    }
    return FaultKind::Rejected;
}

std::string_view meaningOf(FaultKind kind)
{
    switch (kind) {
    case FaultKind::BadKey:
        return "the key is missing or was refused";
    case FaultKind::NoCredit:
        return "the account has no credit left";
    case FaultKind::NotFound:
        return "the address or the model's name is not known there";
    case FaultKind::Throttled:
        return "the service asks to slow down";
    case FaultKind::Redirect:
        return "the service redirects to another address, which is not followed";
    case FaultKind::ContextOverflow:
        return "the prompt overflows the model's context";
    case FaultKind::Stopped:
        return "the service's filter blocked this prompt";
    case FaultKind::Server:
        return "the service has a problem of its own";
    default:
        return "the service refused the request";
    }
}

Fault faultOf(int status, std::string_view body, const std::string& where)
{
    const auto json = parseJson(body);
    const std::string words = onOneLine(json ? wordsOf(errorIn(*json)) : std::string(body));
    const FaultKind kind = kindOf(status, body);
    return {kind, fmt::format("{} ({}){}", meaningOf(kind), where, words.empty() ? "" : ": " + words),
            words + " " + (json ? textOf(errorIn(*json), "param") : ""), std::nullopt,
            json ? waitIn(errorIn(*json)) : std::nullopt};
}

} // namespace

Fault faultInResponse(int status, std::string_view body)
{
    return faultOf(status, body, fmt::format("HTTP {}", status));
}

Fault faultInStream(std::string_view event)
{
    const Json json = parseJson(event).value_or(Json());
    const Json& error = errorIn(json);
    const int code = countOf(error, "code").value_or(0);
    const int guessed = textOf(error, "type") == "invalid_request_error" ? 400 : 500;
    return faultOf(code >= 400 && code < 600 ? code : guessed, event, "reported inside its reply");
}

} // namespace tacit
