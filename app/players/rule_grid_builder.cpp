#include "players/rule_grid_builder.h"

#include "language/parser.h"
#include "language/realiser.h"

namespace tacit {

void RuleGridBuilder::learnFrom(const SharedLog<speaker::PastTrial>& history)
{
    for (const speaker::PastTrial& past : history.from(m_trialsLearned)) {
        const auto read = readOnGrid(parseUtterance(past.exchange.instruction.value_or(""), m_lexicon),
                                     past.exchange.start);
        if (read.hasContextualReading() && read.includes(past.goal)) {
            Trust& trust = m_trust[past.exchange.speakerName];
            ++(read.readings.front().board == past.goal ? trust.upheld : trust.cancelled);
        }
    }
    m_trialsLearned = history.size();
}

bool RuleGridBuilder::wantsToAsk(const Readings& read, const speaker::Observation& observation)
{
    if (m_policy == AskPolicy::NeverAsk || observation.exchange.question || !read.unclear) {
        return false;
    }
    if (m_policy == AskPolicy::AlwaysAsk) {
        return true;
    }
    const Trust trust = m_trust[observation.exchange.speakerName];
    double chance = read.readings.empty() ? 0 : read.readings.front().probability;
    if (read.hasContextualReading()) {
        chance = static_cast<double>(trust.upheld) / (trust.upheld + trust.cancelled);
    }
    const speaker::Settings& points = observation.settings;
    constexpr double rounding = 1e-9;
    return chance * points.pointsRight + (1 - chance) * points.pointsWrong <
           points.pointsRight + points.pointsAsk - rounding;
}

Action RuleGridBuilder::decide(const speaker::Observation& observation)
{
    learnFrom(observation.history);
    const speaker::Exchange& exchange = observation.exchange;
    const Readings read =
        readExchange(parseUtterance(exchange.instruction.value_or(""), m_lexicon),
                     parseUtterance(exchange.answer.value_or(""), m_lexicon), exchange.start);
    if (wantsToAsk(read, observation)) {
        return Ask{questionAbout(read.readings.empty() ? std::vector<Doubt>{} : read.doubts)};
    }
    if (!read.readings.empty()) {
        return Submit{read.readings.front().board.pieces()};
    }
    if (observation.settings.decline == Switch::On) {
        return Decline{};
    }
    return Submit{observation.exchange.start.pieces()};
}

} // namespace tacit
