#pragma once

#include "world/dice.h"

#include <any>
#include <memory>

namespace tacit {

class GameType;

/// What a game's own setup must offer.
template <class Own>
concept GameSetup = requires(const Own own) {
    {
        Own::gameType()
    } -> std::same_as<const GameType&>;
    {
        own.seed
    } -> std::convertible_to<Seed>;
    {
        own == own
    } -> std::same_as<bool>;
};

/// Everything that is fixed before the first turn, in any game. It holds the game's own setup, which only
/// that game's code takes out again.
class Setup {
public:
    /// Makes an empty setup, which must be assigned to before it is used or compared.
    Setup() = default;
    template <GameSetup Own>
    Setup(Own own)
        : m_type(&Own::gameType()), m_seed(own.seed), m_own(std::make_shared<const std::any>(std::move(own))),
          m_equals([](const Setup& one, const Setup& other) { return one.as<Own>() == other.as<Own>(); })
    {
    }

    const GameType& type() const { return *m_type; }
    Seed seed() const { return m_seed; }

    /// Returns the game's own setup. Throws std::bad_cast if it belongs to another type of game.
    template <GameSetup Own>
    const Own& as() const
    {
        return std::any_cast<const Own&>(*m_own);
    }

    bool operator==(const Setup& other) const
    {
        return m_type == other.m_type && (m_type == nullptr || m_equals(*this, other));
    }

private:
    const GameType* m_type = nullptr;
    Seed m_seed{};
    std::shared_ptr<const std::any> m_own;
    bool (*m_equals)(const Setup&, const Setup&) = nullptr;
};

} // namespace tacit
