#pragma once

#include "games/speaker/observation.h"
#include "language/grid_reading.h"
#include "language/lexicon.h"

#include <map>

namespace tacit {

enum class AskPolicy : std::uint8_t { Rational, AlwaysAsk, NeverAsk };
constexpr auto namesOf(AskPolicy /*tag*/)
{
    return nameList("rational", "always-ask", "never-ask");
}

/// The speaker game's rule builder. The rational one learns how often each speaker means what context
/// suggests, and asks when a question is worth more than a guess.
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

    void learnFrom(const SharedLog<speaker::PastTrial>& history);
    bool wantsToAsk(const Readings& read, const speaker::Observation& observation);

    AskPolicy m_policy;
    const Lexicon& m_lexicon;
    std::map<std::string, Trust> m_trust;
    std::size_t m_trialsLearned = 0;
};

} // namespace tacit
