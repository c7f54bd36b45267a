#pragma once

#include "games/speaker/hosted_builder.h"
#include "models/a2a.h"

#include <list>

namespace tacit {

/// Presents one of Tacit's builders as an A2A agent: it gives the agent's card, and answers JSON-RPC
/// calls. It keeps a `HostedBuilder` for each conversation, and leaves the network to `A2aServer`.
class BuilderAgent : public QObject {
    Q_OBJECT
public:
    using Respond = std::function<void(const Json& response)>;
    /// At most this many conversations are kept. The one that has been idle longest makes room for a new one.
    static constexpr std::size_t storedContexts = 64;

    /// Throws InputError if the builder cannot be seated.
    BuilderAgent(PlayerSpec spec, std::shared_ptr<ModelRun> run);

    /// Returns the agent's card without its url, which depends on how the server is reached.
    Json card() const;
    void answer(const Json& call, const Respond& respond);
    static Json errorResponse(const Json& id, int code, const std::string& message);

signals:
    /// `activity` sums up the trials, calls and cost so far.
    void answered(const std::string& activity);
    void failed(const std::string& cause);

private:
    HostedBuilder* builderFor(const std::string& contextId);
    void deliver(const Json& call, a2a::Version version, const Respond& respond);
    std::string activity() const;

    PlayerSpec m_spec;
    std::shared_ptr<ModelRun> m_run;
    std::size_t m_answers = 0;
    HostedBuilder::Tally m_tally;
    /// Holds each conversation's id and builder, the most recently used first.
    std::list<std::pair<std::string, std::unique_ptr<HostedBuilder>>> m_contexts;
};

} // namespace tacit
