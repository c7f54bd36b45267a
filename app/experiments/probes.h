#pragma once

#include "games/director/state.h"
#include "games/speaker/state.h"
#include "match/recorder.h"
#include "report/probe_design.h"

namespace tacit {

/// A tiny game that puts one utterance to a builder.
struct Probe {
    ProbeDesign design;
    Setup setup;
    /// The seat that has the words.
    Seat seat = Seat::Speaker;
    Opening opening;
    /// The same scene as a game of one turn, for a player who is to find the words.
    Setup forSpeaking;
};

/// A clean control, then the same scene with one flout. Even numbers are on the grid, and odd ones at the
/// Directors' table.
std::array<Probe, 2> probePair(Family family, int number, Seed seed);

/// A control's scene, with the words left to the seat's player.
Probe asSpeakingTask(Probe control);

/// A user's own, from situations. Throws InputError.
std::vector<Probe> readProbes(const QString& path);

/// One trial for each stimulus, in which the builder rates its confidence and may decline.
speaker::Setup gridProbeSetup(const std::vector<speaker::Stimulus>& stimuli, Expectation expects);
/// The Director's words, and a second turn for an answer or a correction.
Probe tableProbe(ProbeDesign design, director::Setup setup, Seat seat, const std::string& text);

} // namespace tacit
