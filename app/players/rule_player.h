#pragma once

#include "players/playable_game.h"

namespace tacit {

/// Plays any seat by its game's fixed rules. Like any other player it knows only its observation.
class RulePlayer : public Player {
    Q_OBJECT

public:
    RulePlayer(RulePolicy policy, const Lexicon& lexicon) : m_policy(policy), m_lexicon(lexicon) {}

    void request(Tag tag, const Observation& observation) override;
    /// All the observations that one player gets must be of the same game.
    Action decide(const Observation& observation);

private:
    RulePolicy m_policy;
    const Lexicon& m_lexicon;
    RuleStrategy m_strategy;
};

/// Plays the game to its end with rational rule players in every seat. `witness` is called with each event
/// and the game just before it.
Game playedOnByRules(Game game, const std::function<void(const Game& before, const Event&)>& witness = {});

} // namespace tacit
