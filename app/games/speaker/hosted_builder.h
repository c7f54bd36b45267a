#pragma once

#include "games/speaker/bwim_messages.h"
#include "players/player_spec.h"

namespace tacit {

/// One of our builders in one conversation with BWIM's evaluator. It remembers the trials so far, since the
/// evaluator sends only what is new.
class HostedBuilder {
public:
    /// The reply, or why the builder could give none.
    using Respond = std::function<void(const tl::expected<std::string, std::string>&)>;
    static constexpr std::size_t rememberedTrials = 200;

    /// Throws InputError.
    HostedBuilder(PlayerSpec spec, std::shared_ptr<ModelRun> run);
    ~HostedBuilder();

    /// Fails an earlier message that is still waiting. Throws InputError.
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
