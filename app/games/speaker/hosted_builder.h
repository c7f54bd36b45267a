#pragma once

#include "games/speaker/bwim_messages.h"
#include "players/player_spec.h"
#include "record/usage.h"

namespace tacit {

/// Runs one of Tacit's builders in one conversation with BWIM's evaluator, for the `BuilderAgent` that owns
/// it. It remembers the trials so far, since the evaluator sends only what is new.
class HostedBuilder {
public:
    /// Receives the builder's reply, or why it could give none.
    using Respond = std::function<void(const tl::expected<std::string, std::string>&)>;
    static constexpr std::size_t rememberedTrials = 200;

    /// The evaluator repeats its complaint for ever, so the builder is asked only this often in a trial: for
    /// a question, for a build, and once more. A model gets one reminder each time.
    static constexpr int requestsInATrial = 3;

    /// What the builders of all conversations have done.
    struct Tally {
        std::size_t trials = 0;
        std::size_t forfeits = 0;
        Usage usage;
    };

    /// The tally must outlive the builder. Throws InputError.
    HostedBuilder(PlayerSpec spec, std::shared_ptr<ModelRun> run, Tally& tally);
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
    Tally& m_tally;
    std::unique_ptr<Player> m_player;
    int m_requests = 0;
    std::size_t m_repliesUsed = 0;
    speaker::Observation m_seen;
    Submit m_submitted;
    Tag m_tag{};
    Respond m_respond;
};

} // namespace tacit
