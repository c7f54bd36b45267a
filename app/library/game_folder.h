#pragma once

#include "base/parallel.h"
#include "game/summary.h"
#include "labels/game_labels.h"
#include "record/participant.h"
#include "record/transcript.h"

namespace tacit {

/// What a list of games shows of one.
struct GameListing {
    QString path;
    GameId id;
    QDateTime started;
    int index = 0;
    /// The name of its type, and what that calls a turn.
    QString game;
    QString turnName;
    Status status = Status::Interrupted;
    bool hasPerson = false;
    int entries = 0;
    int utterances = 0;
    QString item;
    QString players;
    /// It tells nothing of the goal of a game that may go on.
    QString result;
    /// The last board, as `boardIn` reads it.
    QByteArray board;
    /// The key of the study participant who played it, if one did.
    std::string participant;
    /// What it can be filtered by. Only the index gives these.
    QStringList tags;

    static GameListing of(const Transcript& transcript);
    /// Under the id of the listing. Throws InputError.
    Transcript read() const;
    bool operator==(const GameListing&) const = default;
};

/// For a picture: the pieces of a listing's board.
Board boardIn(const QByteArray& packed);

/// The games under a folder. One damaged file never hides the rest.
struct GameFolder {
    /// In playing order, each once.
    std::vector<GameListing> games;
    /// Every label file under the folder, by the game that its name starts with.
    std::map<GameId, QStringList> labelFiles;
    /// Files that could not be read, each with its place and cause.
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
    QStringList participantFiles;
    /// Set where the games are a selection, which leaves out the participants who played none of them.
    bool isSelection = false;

    /// Each once. What cannot be read joins the errors, and games without their participant the warnings.
    std::vector<Participant> participants();
    QStringList paths() const;
    QStringList labelFilesOf(const GameId& game) const;
    /// What cannot be read joins the errors.
    GameLabels labelsOf(const GameId& game);
    /// Visits the games in order. One that cannot be read any more joins the errors. Returns false if
    /// stopped.
    bool forEachGame(const std::function<void(const Transcript&)>& visit, const KeepGoing& keepGoing = {});
    /// Lists the games afresh on all cores, and tidies them. Any `study` gets each game there, with its place
    /// and its labels. Returns the place that each remaining game had.
    std::vector<std::size_t>
    studyGames(const std::function<void(std::size_t, const Transcript&, const GameLabels&)>& study,
               const KeepGoing& keepGoing = {});
    /// Sorts the games, and drops each copy that another extends. Copies that went on differently all stay,
    /// each under an id of its own, and are named among the warnings. A withdrawn participant's games are
    /// dropped.
    void tidy();
};

/// The transcripts under a folder, or a single one, with the label files. Throws InputError if there is no
/// such folder.
QStringList findGameFiles(const QString& path, GameFolder& folder);
/// With only the path of each game.
GameFolder unreadFolder(const QString& path);
/// Reads every transcript.
GameFolder scanFolder(const QString& path, const KeepGoing& keepGoing = {});

} // namespace tacit
