#pragma once

#include "players/player.h"
#include "players/rule_director.h"
#include "players/rule_grid_builder.h"

namespace tacit {

/// Plays any seat by fixed rules. Like any other player it knows only its observation and the words.
class RulePlayer : public Player {
    Q_OBJECT
public:
    RulePlayer(AskPolicy policy, const Lexicon& lexicon, QObject* parent = nullptr);

    /// As a Director. The seed is for its own dice only.
    void setFlouting(FloutPolicy policy, Seed seed) { m_flouting = {policy, seed}; }

    void request(Tag tag, const Observation& observation) override;
    Action decide(const Observation& observation);

private:
    const Lexicon& m_lexicon;
    AskPolicy m_policy;
    RuleGridBuilder m_gridBuilder;
    std::optional<std::pair<FloutPolicy, Seed>> m_flouting;
};

/// Rational rule players take every seat from here to the end. `witness` sees the game before each event.
Game playedOnByRules(Game game, const std::function<void(const Game& before, const Event&)>& witness = {});

} // namespace tacit
