#pragma once

#include "game/events.h"

#include <QString>

namespace tacit {

/// How a seat builds in its turn.
struct BuildControls {
    Board start;
    BuildRules rules = gridRules;
    /// Whether a turn is one move, and not a whole structure.
    bool isOneMove = false;
    bool needsRating = false;
    /// Whether several structures can be sent as a list of interpretations.
    bool takesLists = false;
    /// Whether the game has trial moves at all.
    bool hasTries = false;
};

/// What a screen offers a seat in its turn.
struct Controls {
    /// Tells the person what to do.
    QString prompt;
    /// What typed words count as. This is absent where the seat has nobody to talk to.
    std::optional<SpeechAct> speech;
    /// Shown in the empty text box.
    QString hint;
    std::optional<BuildControls> building;
    /// The most words that the person is asked to use. Longer messages are still taken.
    std::optional<int> wordCap;

    /// A game does not set the flags below. `Observation::controls` works them out from `objectionTo`, so
    /// that a screen never offers what the rules refuse.
    bool maySpeak = false;
    bool mayPass = false;
    bool mayDecline = false;
    bool mayFinish = false;
    bool mayPick = false;
    bool mayTry = false;
};

} // namespace tacit
