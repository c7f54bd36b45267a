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
    /// The seat that says the probe's words.
    Seat seat = Seat::Speaker;
    Opening opening;
    /// The same scene as a game of one turn, for a player who is to find the words.
    Setup forSpeaking;
};

/// Returns a clean control, and then the same scene with one flout. Pairs with even numbers are on the grid,
/// and those with odd numbers are at the Directors' table.
std::array<Probe, 2> probePair(Family family, int number, Seed seed);

/// Turns a control into a probe of the speaker: the scene stays, and the seat's player must find the words.
Probe asSpeakingTask(Probe control);

/// Reads the user's own probes from a file of situations. Throws InputError.
std::vector<Probe> readProbes(const QString& path);

/// Sets up a speaker game with one trial for each stimulus, in which the builder rates its confidence and may
/// decline.
speaker::Setup gridProbeSetup(const std::vector<speaker::Stimulus>& stimuli, Expectation expects);
/// Makes a probe in which a Director says `text`. The game has a second turn for an answer or a correction.
Probe tableProbe(ProbeDesign design, director::Setup setup, Seat seat, const std::string& text);

} // namespace tacit
