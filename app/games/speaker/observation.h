#pragma once

#include "base/phrases.h"
#include "base/shared_log.h"
#include "game/actions.h"
#include "game/events.h"
#include "game/observation.h"
#include "games/speaker/settings.h"
#include "games/speaker/stimulus.h"

namespace tacit::speaker {

/// The part of a trial that both seats see.
struct Exchange {
    std::string speakerName;
    Board start;
    std::optional<std::string> instruction;
    std::optional<std::string> question;
    /// The answer is an empty string if the speaker had the floor but gave none.
    std::optional<std::string> answer;
    /// The builder's list, once it is given.
    std::vector<Interpretation> interpretations;
    std::optional<int> confidence;
    bool operator==(const Exchange&) const = default;
};

/// A finished trial. Its feedback showed the goal to both seats.
struct PastTrial {
    Exchange exchange;
    std::vector<Piece> submitted;
    Board goal;
    Outcome outcome = Outcome::Correct;
    std::optional<Refusal> refusal;
    int points = 0;

    bool noneWasPicked() const { return exchange.interpretations.size() > 1 && submitted.empty(); }

    bool operator==(const PastTrial&) const = default;
};

/// Holds all that one seat of the speaker game may know. Its screen and its prompts are made from this alone.
struct Observation {
    Seat seat = Seat::Builder;
    int turn = 0;
    int trials = 0;
    /// `brief` is always `Free` here, so that the builder is not told what kinds of speaker to expect.
    Settings settings;
    int score = 0;
    Exchange exchange;
    SharedLog<PastTrial> history;
    /// Only the speaker gets the goal.
    std::optional<Board> goal;
    /// Only the speaker gets the script, which is the trial's sentence and what it leaves out.
    std::optional<Stimulus> script;
    /// Whether the speaker is to follow that script, and not to choose their own words.
    bool isBriefed = false;

    /// Whether this trial is over, so that it is the last of `history`.
    bool hasFeedback() const { return turn > 0 && std::cmp_equal(history.size(), turn); }
    static const GameType& gameType();
    /// Why the seat may not do this, or nothing if it may.
    std::optional<std::string> objectionTo(const Action& action) const;
    StageView view(const Phrases& phrases) const;
    Controls controls(const Phrases& phrases) const;
    Situation situation() const;
    bool operator==(const Observation&) const = default;
};

} // namespace tacit::speaker
