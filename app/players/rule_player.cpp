#include "players/rule_player.h"

#include "language/grammar/english.h"

namespace tacit {

void RulePlayer::request(Tag tag, const Observation& observation)
{
    QMetaObject::invokeMethod(
        this, [this, tag, action = decide(observation)] { emit acted(tag, action); }, Qt::QueuedConnection);
}

Action RulePlayer::decide(const Observation& observation)
{
    if (!m_strategy) {
        m_strategy = playable(observation.type()).rulesFor(m_policy, m_lexicon);
    }
    return m_strategy(observation);
}

Game playedOnByRules(Game game, const std::function<void(const Game& before, const Event&)>& witness)
{
    RulePlayer player({AskPolicy::Rational}, englishLexicon());
    while (!game.ending()) {
        const auto automatic = game.automaticEvent();
        const std::vector<Event> events =
            automatic ? std::vector{*automatic}
                      : game.eventsFor(player.decide(game.observe(*game.awaitedSeat()))).value();
        for (const Event& event : events) {
            if (witness) {
                witness(game, event);
            }
            game.apply(event);
        }
    }
    return game;
}

} // namespace tacit
