#pragma once

#include "games/summary.h"
#include "labels/label_file.h"
#include "record/transcript.h"

namespace tacit {

/// What a list of games shows of one.
struct GameListing {
    QString path;
    GameId id;
    QDateTime started;
    int index = 0;
    GameKind game = GameKind::Director;
    std::string item;
    std::map<Seat, Occupant> seats;
    Summary summary;
    std::size_t entries = 0;

    bool hasPerson() const
    {
        return std::ranges::any_of(seats,
                                   [](const auto& seat) { return seat.second.kind == PlayerKind::Person; });
    }
};

/// The games under a folder. One damaged file never hides the rest.
struct GameFolder {
    /// In playing order, each once.
    std::vector<GameListing> games;
    /// Every label file under the folder, by the game that its name starts with.
    std::multimap<GameId, QString> labelFiles;
    /// Files that could not be read, each with its place and cause.
    std::vector<std::string> errors;
    std::vector<std::string> warnings;

    QStringList paths() const;
};

/// Also takes a single transcript. `keepGoing` is told how many files are read, of how many, and may
/// return false to stop. Throws InputError if there is no such folder.
GameFolder scanFolder(const QString& path, const std::function<bool(int done, int total)>& keepGoing = {});

} // namespace tacit
