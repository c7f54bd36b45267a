#pragma once

#include "game/stage_view.h"
#include "match/history.h"

namespace tacit {

inline constexpr std::string_view tourFormat = "tacit-tour";

struct TourStep {
    std::string heading;
    std::string caption;
    /// Null for a step that has only words.
    std::shared_ptr<const History> game;
    /// How many of its events have happened.
    std::size_t position = 0;
    /// Whose knowledge is shown, and where the camera stands. Without one, everything is.
    Viewer seat;
    bool showsReadings = false;
    /// The viewer is asked to speak for the seat.
    bool invites = false;
    /// Until the tour goes on by itself. 0 waits for a key.
    int seconds = 0;
};

/// Captions over moments of real transcripts.
struct Tour {
    std::string title;
    std::vector<TourStep> steps;

    /// Its games are found from the file's own folder. Throws InputError.
    static Tour load(const QString& path);
    static QString demoPath();
};

/// A tour's JSON, with the paths of its games made absolute. Throws InputError.
Json readTourJson(const QString& path);
/// With the paths relative again. Throws StorageError.
void saveTourJson(Json tour, const QString& path);
/// Adds a step to a tour, which is made if need be. Returns how many it then has. Throws InputError or
/// StorageError.
std::size_t bookmark(const QString& tourPath, const History& game, std::size_t position, Viewer seat);

/// The step's game as it goes on if its seat says this to a rule builder that never asks. Nothing is saved.
History triedOut(const TourStep& step, const std::string& words);

} // namespace tacit
