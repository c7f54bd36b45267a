#pragma once

#include "base/parallel.h"
#include "game/summary.h"
#include "labels/game_labels.h"
#include "record/participant.h"
#include "record/transcript.h"

namespace tacit {

/// The summary of one game that a game list shows. It is small, so a large folder can be listed without
/// keeping its transcripts in memory.
struct GameListing {
    QString path;
    GameId id;
    QDateTime started;
    int index = 0;
    /// The name of the game's type, and that type's word for a turn.
    QString game;
    QString turnName;
    Status status = Status::Interrupted;
    bool hasPerson = false;
    int entries = 0;
    int utterances = 0;
    QString item;
    /// Who played, after the codes of any participants.
    QString players;
    /// The result in words. For a game that may be resumed, it gives away nothing about the goal.
    QString result;
    /// The last board, as `boardIn` reads it.
    QByteArray board;
    /// The keys of the study participants who played it.
    QStringList participants;
    /// The tags by which the game can be filtered. Only LibraryIndex fills them in.
    QStringList tags;

    static GameListing of(const Transcript& transcript);
    /// Reads the transcript and gives it the listing's id, which differs from the file's for a copy that went
    /// on differently. Throws InputError.
    Transcript read() const;
    bool operator==(const GameListing&) const = default;
};

/// Unpacks `GameListing::board`, so that it can be drawn.
Board boardIn(const QByteArray& packed);

/// Lists the games, label files and participant records under a folder. A damaged file is named in `errors`,
/// and never hides the rest.
struct GameFolder {
    /// Once `tidy` has run, each game is listed once, in the order in which the games were started.
    std::vector<GameListing> games;
    /// Every label file under the folder, by the game that its name starts with.
    std::map<GameId, QStringList> labelFiles;
    /// Files that could not be read, each with its place and cause.
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
    QStringList participantFiles;
    /// True if `games` is only a selection. `participants` then leaves out those who played none of these
    /// games.
    bool isSelection = false;

    /// Reads the participants, each once, and leaves out withdrawn ones. Unreadable records are added to
    /// `errors`, and games whose participant has no record to `warnings`.
    std::vector<Participant> participants();
    QStringList paths() const;
    QStringList labelFilesOf(const GameId& game) const;
    /// Tells from the files' names, so that most games of a large folder need not be read.
    bool hasOnlyGrammarLabels(const GameId& game) const
    {
        const QStringList files = labelFilesOf(game);
        return files.filter(".rules-").size() == files.size();
    }
    /// Reads a game's labels. Files that cannot be read are added to `errors`.
    GameLabels labelsOf(const GameId& game);
    /// Reads and visits the games in order. A game that cannot be read is added to `errors`. Returns false if
    /// `keepGoing` stopped the work.
    bool forEachGame(const std::function<void(const Transcript&)>& visit, const KeepGoing& keepGoing = {});
    /// Reads every game again, on all cores, and then calls `tidy`. If `study` is given, those threads call
    /// it with each game's index, transcript and labels. Returns the index that each remaining game had
    /// before.
    std::vector<std::size_t>
    studyGames(const std::function<void(std::size_t, const Transcript&, const GameLabels&)>& study,
               const KeepGoing& keepGoing = {});
    /// Sorts the games, and drops each copy that another extends. Copies that went on differently all stay,
    /// each under an id of its own, and are named among the warnings. A withdrawn participant's games are
    /// dropped.
    void tidy();
};

/// Returns the transcripts under a folder, or just `path` if that is a file. The label files and participant
/// records are added to `folder`. Throws InputError if the path is missing or unreadable.
QStringList findGameFiles(const QString& path, GameFolder& folder);
/// Lists a folder without reading its transcripts, so each listing has only its path.
GameFolder unreadFolder(const QString& path);
/// Lists a folder, and reads every transcript to fill in its listing.
GameFolder scanFolder(const QString& path, const KeepGoing& keepGoing = {});

} // namespace tacit
