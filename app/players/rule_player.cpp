#include "players/rule_player.h"

#include "language/grammar/english.h"
#include "players/rule_speaker.h"
#include "players/rule_wall_builder.h"

namespace tacit {

RulePlayer::RulePlayer(AskPolicy policy, const Lexicon& lexicon, QObject* parent)
    : Player(parent), m_lexicon(lexicon), m_policy(policy), m_gridBuilder(policy, lexicon)
{
}

void RulePlayer::request(Tag tag, const Observation& observation)
{
    QMetaObject::invokeMethod(
        this, [this, tag, action = decide(observation)] { emit acted(tag, action); }, Qt::QueuedConnection);
}

Action RulePlayer::decide(const Observation& observation)
{
    if (const auto* seen = std::get_if<speaker::Observation>(&observation)) {
        return seen->seat == Seat::Speaker ? speakByRules(*seen, m_lexicon) : m_gridBuilder.decide(*seen);
    }
    const auto& seen = std::get<director::Observation>(observation);
    if (seen.seat == Seat::Builder) {
        return buildByRules(seen, m_policy, m_lexicon);
    }
    return m_flouting ? directWithFlouts(seen, m_flouting->first, m_flouting->second, m_lexicon)
                      : directByRules(seen);
}

Game playedOnByRules(Game game, const std::function<void(const Game& before, const Event&)>& witness)
{
    RulePlayer player(AskPolicy::Rational, englishLexicon());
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

#include "moc_rule_player.cpp"
