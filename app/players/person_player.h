#pragma once

#include "players/player.h"

namespace tacit {

/// A seat whose actions come from the window.
class PersonPlayer : public Player {
    Q_OBJECT
public:
    using Player::Player;

    void request(Tag tag, const Observation& observation) override;
    void cancel() override { m_observation.reset(); }

    /// Acts, or says why not.
    std::optional<std::string> offer(const Action& action);

private:
    Tag m_tag{};
    std::optional<Observation> m_observation;
};

} // namespace tacit
