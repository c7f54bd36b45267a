#include "models/a2a_client.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "base/text_file.h"

namespace tacit {

std::chrono::seconds A2aClient::timeLeft() const
{
    return std::chrono::ceil<std::chrono::seconds>(std::chrono::seconds(profile().timeoutSeconds) -
                                                   elapsed());
}

void A2aClient::attempt()
{
    if (m_endpoint.isEmpty()) {
        fetchCard(a2a::cardPath);
    } else {
        sendMessage();
    }
}

void A2aClient::fetchCard(const char* path)
{
    const QUrl base = withoutPath(withoutPath(profile().address(), a2a::cardPath), a2a::oldCardPath);
    hold(HttpCall::forJson(
        network(), {.url = withPath(base, path), .deadline = timeLeft()},
        [this, base, path](const auto& card) {
            if (!card && card.error().kind == FaultKind::NotFound &&
                path == std::string_view(a2a::cardPath)) {
                fetchCard(a2a::oldCardPath);
                return;
            }
            m_offered = a2a::endpointIn(card.value_or(Json()));
            QUrl url(toQString(m_offered.url));
            if (!url.scheme().startsWith("http") || url.host().isEmpty()) {
                const Fault noCard{FaultKind::NotAService,
                                   "there is no agent card with a JSON-RPC url at this address"};
                conclude({.fault = card || card.error().kind == FaultKind::NotFound ? noCard : card.error()});
                return;
            }
            // Agents often give the address that they listen on, which nobody can call.
            if (url.host() == "0.0.0.0" || url.host() == "::") {
                url.setHost(base.host());
            }
            if (url.host() != base.host() && !(isLoopback(url) && isLoopback(base))) {
                conclude({.fault = Fault{
                              FaultKind::Redirect,
                              fmt::format("its card points to another host, {}. Name that address to use it",
                                          url.host().toStdString())}});
                return;
            }
            m_endpoint = url.adjusted(QUrl::RemoveUserInfo);
            m_agentName = textOf(*card, "name");
            sendMessage();
        }));
}

void A2aClient::sendMessage()
{
    call(sendMethod(), {{"message", a2a::message(m_offered.version, "user", request().messages.back().content,
                                                 request().contextId)},
                        {"configuration", isNewer() ? Json::object() : Json{{"blocking", true}}}});
}

void A2aClient::call(const std::string& method, Json params)
{
    if (!m_offered.tenant.empty()) {
        params["tenant"] = m_offered.tenant;
    }
    const HttpHeaders headers = isNewer() ? HttpHeaders{{"A2A-Version", "1.0"}} : HttpHeaders{};
    const Json body{{"jsonrpc", "2.0"}, {"id", a2a::newId()}, {"method", method}, {"params", params}};
    hold(HttpCall::forJson(network(), {m_endpoint, body, headers, timeLeft()}, [this](const auto& answer) {
        if (!answer) {
            end({}, answer.error());
        } else if (const Json& error = fieldOf(*answer, "error"); !error.is_null()) {
            end({}, Fault{FaultKind::Rejected, "it reported an error: " + onOneLine(dumpJson(error))});
        } else {
            // Version 1.0 wraps the answer to a message in a field that names its kind.
            const Json& result = fieldOf(*answer, "result");
            const char* wrapper = result.contains("task") ? "task" : "message";
            read(result.contains(wrapper) ? fieldOf(result, wrapper) : result);
        }
    }));
}

void A2aClient::read(const Json& result)
{
    const std::string state = a2a::stateOf(result);
    const std::string context = textOf(result, "contextId");
    const ModelReply reply{.text = a2a::textIn(result),
                           .finishReason = state,
                           .model = m_agentName,
                           .contextId = context.empty() ? request().contextId : context};
    if (state == "submitted" || state == "working") {
        constexpr std::chrono::milliseconds pollInterval{250};
        QTimer::singleShot(pollInterval, scope(), [this, id = textOf(result, "id")] {
            if (timeLeft().count() > 0) {
                call(isNewer() ? "GetTask" : "tasks/get", {{"id", id}});
            } else {
                end({}, Fault{FaultKind::Deadline, "its task was not done within the deadline"});
            }
        });
    } else if (state == "completed" || fieldOf(result, "parts").is_array()) {
        end(reply, std::nullopt);
    } else if (state.empty()) {
        end({}, Fault{FaultKind::NotAService, "its answer is neither a message nor a task of A2A"});
    } else {
        end(reply, Fault{FaultKind::Rejected,
                         fmt::format("its task ended as \"{}\": {}", state, onOneLine(reply.text))});
    }
}

void A2aClient::end(ModelReply reply, std::optional<Fault> fault)
{
    conclude({"a2a",
              m_endpoint.toString().toStdString(),
              {{"method", sendMethod()}, {"contextId", request().contextId}},
              std::move(reply),
              std::move(fault)});
}

} // namespace tacit
