#pragma once

#include "games/speaker/bwim_messages.h"
#include "players/player_spec.h"

namespace tacit {

/// Runs one of Tacit's builders in one conversation with BWIM's evaluator, for the `BuilderAgent` that owns
/// it. It remembers the trials so far, since the evaluator sends only what is new.
class HostedBuilder {
public:
    /// Receives the builder's reply, or why it could give none.
    using Respond = std::function<void(const tl::expected<std::string, std::string>&)>;
    static constexpr std::size_t rememberedTrials = 200;

    /// Throws InputError.
    HostedBuilder(PlayerSpec spec, std::shared_ptr<ModelRun> run);
    ~HostedBuilder();

    /// Takes the evaluator's next message, and calls `respond` once there is a reply. An earlier message that
    /// is still waiting gets an error. Throws InputError.
    void hear(const bwim::EvaluatorMessage& message, Respond respond);
    bool isBusy() const { return m_respond != nullptr; }

private:
    void seatPlayer();
    void ask();
    void learn(const bwim::Feedback& feedback);
    void take(const Action& action);
    void answer(const tl::expected<std::string, std::string>& reply);

    PlayerSpec m_spec;
    std::shared_ptr<ModelRun> m_run;
    std::unique_ptr<Player> m_player;
    std::size_t m_repliesUsed = 0;
    speaker::Observation m_seen;
    Submit m_submitted;
    Tag m_tag{};
    Respond m_respond;
};

} // namespace tacit
