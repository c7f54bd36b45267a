#pragma once

#include "games/speaker/observation.h"
#include "language/grammar/lexicon.h"
#include "language/statements/readings.h"
#include "players/rule_policy.h"

#include <map>

namespace tacit {

/// The speaker game's rule builder. Its trust in a speaker is how often they have meant what context
/// suggests.
class RuleGridBuilder {
public:
    RuleGridBuilder(AskPolicy policy, const Lexicon& lexicon) : m_policy(policy), m_lexicon(lexicon) {}

    Action decide(const speaker::Observation& observation);

private:
    /// A Beta distribution that starts uniform.
    struct Trust {
        int upheld = 1;
        int cancelled = 1;
    };

    /// An instruction on its own, without any answer.
    struct Heard {
        std::string text;
        Board start;
        Readings read;
        std::vector<TextSpan> unread;
    };

    /// One instruction is needed for the question, the build and the feedback, and is read once.
    const Heard& hear(const speaker::Exchange& exchange);
    /// The instruction as its answer completes it.
    Readings hearAnswer(const speaker::Exchange& exchange);
    void learnFrom(const SharedLog<speaker::PastTrial>& history);
    /// The chance that each reading is the goal.
    std::vector<double> chancesOf(const Readings& read, const speaker::Exchange& exchange);
    bool wantsToAsk(const Readings& read, double chance, const speaker::Observation& observation) const;
    Interpret listFor(const Readings& read, const std::vector<double>& chances,
                      const speaker::Settings& points) const;

    AskPolicy m_policy;
    const Lexicon& m_lexicon;
    std::map<std::string, Trust> m_trust;
    std::size_t m_trialsLearned = 0;
    std::optional<Heard> m_heard;
};

} // namespace tacit
