#pragma once

#include "players/player.h"

namespace tacit {

/// Stands for a person in a match. It waits until the match passes on an action from the person's screen.
class PersonPlayer : public Player {
    Q_OBJECT
public:
    using Player::Player;

    void request(Tag tag, const Observation& observation) override;
    void cancel() override { m_observation.reset(); }

    /// Emits `acted` with the action, or returns why the action is not allowed now.
    std::optional<std::string> offer(const Action& action);

private:
    Tag m_tag{};
    std::optional<Observation> m_observation;
};

} // namespace tacit
