#pragma once

#include "base/phrases.h"
#include "game/actions.h"
#include "game/controls.h"
#include "game/situation.h"
#include "game/stage_view.h"

#include <memory>

namespace tacit {

class GameType;

/// Lists what a game's own observation must offer. Everything that a seat is shown or told is made from its
/// observation alone, which is why nothing secret can reach a screen or a prompt.
template <class Own>
concept GameObservation = requires(const Own own, Action action, Phrases phrases) {
    {
        Own::gameType()
    } -> std::same_as<const GameType&>;
    {
        own.seat
    } -> std::convertible_to<Seat>;
    {
        own.objectionTo(action)
    } -> std::same_as<std::optional<std::string>>;
    {
        own.view(phrases)
    } -> std::same_as<StageView>;
    {
        own.controls(phrases)
    } -> std::same_as<Controls>;
    {
        own.situation()
    } -> std::same_as<Situation>;
    {
        own == own
    } -> std::same_as<bool>;
};

/// All that one seat may know, in any game. It holds the game's own observation, which only that game's code
/// takes out again.
class Observation {
public:
    template <GameObservation Own>
    Observation(Own own) : m_held(std::make_shared<const Holder<Own>>(std::move(own)))
    {
    }

    const GameType& type() const { return m_held->type(); }
    Seat seat() const { return m_held->seat(); }
    /// Why the seat may not do this, or nothing if it may.
    std::optional<std::string> objectionTo(const Action& action) const { return m_held->objectionTo(action); }
    StageView view(const Phrases& phrases = Phrases::standard()) const { return m_held->view(phrases); }
    Controls controls(const Phrases& phrases = Phrases::standard()) const;
    /// Returns the next utterance with what this seat knows, so that it can be labelled from this seat's
    /// view.
    Situation situationOf(const Utterance& utterance) const;

    /// Returns the game's own observation. Throws std::bad_cast if it belongs to another type of game.
    template <GameObservation Own>
    const Own& as() const
    {
        return dynamic_cast<const Holder<Own>&>(*m_held).own;
    }

    bool operator==(const Observation& other) const
    {
        return &type() == &other.type() && m_held->equals(other);
    }

private:
    /// Hides the type of the game's own observation. `Holder` implements it for each game.
    struct Held {
        virtual ~Held() = default;
        virtual const GameType& type() const = 0;
        virtual Seat seat() const = 0;
        virtual std::optional<std::string> objectionTo(const Action& action) const = 0;
        virtual StageView view(const Phrases& phrases) const = 0;
        virtual Controls controls(const Phrases& phrases) const = 0;
        virtual Situation situation() const = 0;
        virtual bool equals(const Observation& other) const = 0;
    };

    template <class Own>
    struct Holder final : Held {
        explicit Holder(Own given) : own(std::move(given)) {}
        const GameType& type() const override { return Own::gameType(); }
        Seat seat() const override { return own.seat; }
        std::optional<std::string> objectionTo(const Action& action) const override
        {
            return own.objectionTo(action);
        }
        StageView view(const Phrases& phrases) const override { return own.view(phrases); }
        Controls controls(const Phrases& phrases) const override { return own.controls(phrases); }
        Situation situation() const override { return own.situation(); }
        bool equals(const Observation& other) const override { return own == other.as<Own>(); }

        Own own;
    };

    std::shared_ptr<const Held> m_held;
};

} // namespace tacit
