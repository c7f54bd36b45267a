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

bool RuleGridBuilder::wantsToAsk(const GridReadings& read, const speaker::Observation& observation)
{
    if (m_policy == AskPolicy::NeverAsk || observation.exchange.question || read.readings.size() == 1) {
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

GridReadings RuleGridBuilder::readExchange(const speaker::Exchange& exchange) const
{
    const Meaning instruction = parseUtterance(exchange.instruction.value_or(""), m_lexicon);
    const Meaning answer = parseUtterance(exchange.answer.value_or(""), m_lexicon);
    GridReadings read = readOnGrid(completedBy(instruction, answer), exchange.start);
    // An instruction that could not be followed may have been given again in other words.
    return read.readings.empty() && exchange.answer ? readOnGrid(answer, exchange.start) : read;
}

Action RuleGridBuilder::decide(const speaker::Observation& observation)
{
    learnFrom(observation.history);
    const GridReadings read = readExchange(observation.exchange);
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
