#include "games/speaker/builder_agent.h"

#include "base/loose_json.h"
#include "games/speaker/speaker_game.h"

namespace tacit {
namespace {

constexpr int invalidRequest = -32600;
constexpr int unknownMethod = -32601;
constexpr int invalidParams = -32602;
constexpr int internalError = -32603;
constexpr int unknownTask = -32001;

} // namespace

BuilderAgent::BuilderAgent(PlayerSpec spec, std::shared_ptr<ModelRun> run)
    : m_spec(std::move(spec)), m_run(std::move(run))
{
    m_spec.requireFitFor(speaker::game(), Seat::Builder);
    // A broken script or prompt should be reported now, not to the first caller.
    m_spec.makePlayer({speaker::game()}, m_run);
}

Json BuilderAgent::card() const
{
    const Json text = Json::array({"text/plain"});
    return {{"name", "Tacit builder: " + describePlayer(m_spec.occupant())},
            {"description", "Builds block structures from instructions, for Build What I Mean."},
            {"version", programVersion()},

            {"capabilities", {{"streaming", false}}},
            {"defaultInputModes", text},
            {"defaultOutputModes", text},
            {"skills", Json::array({{{"id", "build"},
                                     {"name", "Build"},
                                     {"description", "Replies to an instruction with [BUILD] or [ASK]."},
                                     {"tags", Json::array({"blocks"})}}})}};
}

Json BuilderAgent::errorResponse(const Json& id, int code, const std::string& message)
{
    return {{"jsonrpc", "2.0"}, {"id", id}, {"error", {{"code", code}, {"message", message}}}};
}

void BuilderAgent::answer(const Json& call, const Respond& respond)
{
    const Json& id = fieldOf(call, "id");
    const std::string method = textOf(call, "method");
    if (fieldOf(call, "jsonrpc") != "2.0" || method.empty()) {
        respond(errorResponse(id, invalidRequest, "expected a JSON-RPC 2.0 call"));
    } else if (method == "message/send" || method == "message/stream") {
        deliver(call, a2a::Version::V03, respond);
    } else if (method == "SendMessage" || method == "SendStreamingMessage") {
        deliver(call, a2a::Version::V10, respond);
    } else if (method == "tasks/get" || method == "tasks/cancel" || method == "GetTask" ||
               method == "CancelTask") {
        respond(errorResponse(id, unknownTask, "this agent answers with messages, and keeps no tasks"));
    } else {
        respond(errorResponse(id, unknownMethod, "use SendMessage or message/send"));
    }
}

void BuilderAgent::deliver(const Json& call, a2a::Version version, const Respond& respond)
{
    const Json id = fieldOf(call, "id");
    const Json& message = fieldOf(fieldOf(call, "params"), "message");
    constexpr std::size_t longestContextId = 256;
    const std::string given = textOf(message, "contextId");
    const std::string contextId = given.empty() ? a2a::newId() : given;
    const auto heard = bwim::parseEvaluatorMessage(a2a::textIn(message));
    if (!heard || contextId.size() > longestContextId) {
        respond(errorResponse(id, invalidParams, heard ? "the contextId is over 256 bytes" : heard.error()));
        return;
    }
    const auto reply = [=, this](const tl::expected<std::string, std::string>& text) {
        if (text) {
            const Json own = a2a::message(version, "agent", *text, contextId);
            respond({{"jsonrpc", "2.0"},
                     {"id", id},
                     {"result", version == a2a::Version::V03 ? own : Json{{"message", own}}}});
            ++m_answers;
            emit answered(activity());
        } else {
            // An error ends the evaluator's run, where a made-up move would be scored.
            respond(errorResponse(id, internalError, text.error()));
            emit failed(text.error());
        }
    };
    try {
        if (HostedBuilder* builder = builderFor(contextId)) {
            builder->hear(*heard, reply);
        } else {
            reply(tl::make_unexpected("every conversation that can be stored is busy"));
        }
    } catch (const InputError& error) {
        reply(tl::make_unexpected(error.what()));
    }
}

HostedBuilder* BuilderAgent::builderFor(const std::string& contextId)
{
    const auto known = std::ranges::find(m_contexts, contextId, [](const auto& held) { return held.first; });
    if (known != m_contexts.end()) {
        m_contexts.splice(m_contexts.begin(), m_contexts, known);
        return known->second.get();
    }
    if (m_contexts.size() == storedContexts) {
        const auto idle = std::find_if(m_contexts.rbegin(), m_contexts.rend(),
                                       [](const auto& held) { return !held.second->isBusy(); });
        if (idle == m_contexts.rend()) {
            return nullptr;
        }
        m_contexts.erase(std::next(idle).base());
    }
    return m_contexts.emplace_front(contextId, std::make_unique<HostedBuilder>(m_spec, m_run, m_tally))
        .second.get();
}

std::string BuilderAgent::activity() const
{
    std::string text =
        fmt::format("Answered {} in {}", counted(m_answers, "message"), counted(m_tally.trials, "trial"));
    text += m_tally.forfeits > 0 ? fmt::format(", {} given up as unreadable", m_tally.forfeits) : "";
    return m_tally.usage.calls > 0 ? text + " · " + m_tally.usage.text() : text;
}

} // namespace tacit
