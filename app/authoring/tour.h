#pragma once

#include "charts/chart.h"
#include "game/stage_view.h"
#include "match/history.h"

namespace tacit {

inline constexpr std::string_view tourFormat = "tacit-tour";

/// Something that a step offers the viewer to do, with a button.
enum class Offer : std::uint8_t { InviteOne, Invite, Play, Connect, Study, Tutorial };
constexpr auto namesOf(Offer /*tag*/)
{
    return nameList("invite-one", "invite", "play", "connect", "study", "tutorial");
}

/// One step of a tour: a caption, usually over one moment of a game.
struct TourStep {
    std::string heading;
    std::string caption;
    /// The game is null for a step that has only words.
    std::shared_ptr<const History> game;
    /// How many of the game's events have happened at this moment.
    std::size_t position = 0;
    /// The seat whose knowledge is shown, and where the camera stands. Without a seat, everything is shown.
    Viewer seat;
    bool showsReadings = false;
    /// Whether the viewer is invited to speak for the seat.
    bool invites = false;
    /// The time until the tour goes on by itself. With zero, it waits for a key.
    int seconds = 0;
    /// The step plays the game from here to `position`.
    std::size_t from = 0;
    /// A chart from the game's results, which is shown in place of its board.
    std::optional<Chart> chart;
    std::vector<Offer> offers;
};

/// A guided tour, which shows captions over moments of real transcripts.
struct Tour {
    std::string title;
    std::vector<TourStep> steps;

    /// Reads a tour. The paths of its games are relative to the file's folder. Throws InputError.
    static Tour load(const QString& path);
    static QString demoPath();
};

/// A tour's JSON, with the paths of its games made absolute. Throws InputError.
Json readTourJson(const QString& path);
/// Saves a tour's JSON, with the paths of its games made relative to the file. Throws StorageError.
void saveTourJson(Json tour, const QString& path);
/// Adds a step to a tour file, which is created if need be. Returns the new number of steps. Throws
/// InputError or StorageError.
std::size_t bookmark(const QString& tourPath, const History& game, std::size_t position, Viewer seat);

/// The step's game as it goes on if its seat says this to a rule builder that never asks. Nothing is saved.
History triedOut(const TourStep& step, const std::string& words);

} // namespace tacit
