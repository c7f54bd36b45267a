#pragma once

#include "games/speaker/observation.h"
#include "language/grammar/lexicon.h"
#include "language/statements/readings.h"
#include "players/rule_policy.h"

#include <map>

namespace tacit {

/// Plays the speaker game's builder by fixed rules. It trusts each speaker by how often they have meant what
/// context suggests, so one object must serve a whole game.
class RuleGridBuilder {
public:
    RuleGridBuilder(const RulePolicy& rules, const Lexicon& lexicon)
        : m_rules(rules), m_policy(rules.asking), m_lexicon(lexicon)
    {
    }

    Action decide(const speaker::Observation& observation);

private:
    /// The ways in which it can slip. Each is drawn on its own in each trial.
    enum class Slip : std::uint8_t { MissesFeedback, ForgetsToAsk, DropsABlock, Misrates };

    /// Counts how often a speaker did and did not mean what context suggests. The counts are the parameters
    /// of a Beta distribution that starts uniform.
    struct Trust {
        int upheld = 1;
        int cancelled = 1;
    };

    /// Holds the readings of an instruction on its own, without any answer.
    struct Heard {
        std::string text;
        Board start;
        Readings read;
        std::vector<TextSpan> unread;
    };

    /// Trials are counted from 0.
    bool slips(Slip slip, std::size_t trial) const
    {
        return m_rules.slips(4 * static_cast<int>(trial) + static_cast<int>(slip));
    }
    Action decideWithCare(const speaker::Observation& observation);
    /// Reads the instruction and keeps the result, since the question, the build and the feedback all need
    /// it.
    const Heard& hear(const speaker::Exchange& exchange);
    /// Reads the instruction together with the answer that completes it.
    Readings hearAnswer(const speaker::Exchange& exchange);
    void learnFrom(const SharedLog<speaker::PastTrial>& history);
    /// The chance that each reading is the goal.
    std::vector<double> chancesOf(const Readings& read, const speaker::Exchange& exchange);
    bool wantsToAsk(const Readings& read, double chance, const speaker::Observation& observation) const;
    Interpret listFor(const Readings& read, const std::vector<double>& chances,
                      const speaker::Settings& points) const;

    RulePolicy m_rules;
    AskPolicy m_policy;
    const Lexicon& m_lexicon;
    std::map<std::string, Trust> m_trust;
    std::size_t m_trialsLearned = 0;
    std::optional<Heard> m_heard;
};

} // namespace tacit
