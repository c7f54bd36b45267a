#include "library/game_folder.h"

#include "base/text_file.h"
#include "record/file_names.h"
#include "record/withdrawal_mark.h"

#include <QDirIterator>

namespace tacit {
namespace {

QByteArray packed(const Board& board)
{
    QByteArray bytes;
    const auto add = [&](std::initializer_list<int> numbers) {
        std::ranges::for_each(numbers, [&](int number) { bytes.append(static_cast<char>(number)); });
    };
    add({board.size().width, board.size().height, board.size().depth});
    for (const Piece& piece : board.pieces()) {
        add({static_cast<int>(piece.color()), piece.first().x, piece.layer(), piece.first().z, piece.last().x,
             piece.last().z});
    }
    return bytes;
}

std::string resultOf(const Summary& summary)
{
    // The progress of a game that a person may go on with would tell them of the goal.
    if (summary.status == Status::Interrupted) {
        return counted(summary.turns, summary.turnName) + " so far";
    }
    return headlineOf(summary) + (summary.solved == false && summary.viewsCeiling
                                      ? fmt::format(", ceiling {:.3f}", *summary.viewsCeiling)
                                      : "");
}

/// Takes the copies of one game, longest first, and returns those that no other copy extends.
std::vector<GameListing> distinctCopies(std::span<const GameListing> copies, GameFolder& folder)
{
    std::vector<Transcript> kept;
    std::vector<GameListing> listings;
    for (const GameListing& copy : copies) {
        try {
            Transcript read = copy.read();
            const auto longer =
                std::ranges::find_if(kept, [&](const Transcript& own) { return own.extends(read); });
            if (longer == kept.end()) {
                kept.push_back(std::move(read));
                listings.push_back(copy);
            } else {
                folder.warnings.push_back(fmt::format("{}: the same game as {}, which is counted instead",
                                                      copy.path.toStdString(), longer->path.toStdString()));
            }
        } catch (const InputError& error) {
            folder.errors.emplace_back(error.what());
        }
    }
    for (std::size_t index = 0; index < kept.size() && kept.size() > 1; ++index) {
        listings[index].id = kept[index].idOfOwnCopy();
        if (index > 0) {
            folder.warnings.push_back(fmt::format("{}: this and {} are copies of one game that went on "
                                                  "differently. Both are kept, but a report counts "
                                                  "one, and neither has its labels. Move one out of the "
                                                  "folder, and import it to keep it as a game of its own",
                                                  kept[index].path.toStdString(),
                                                  kept.front().path.toStdString()));
        }
    }
    return listings;
}

} // namespace

GameListing GameListing::of(const Transcript& transcript)
{
    const Header& header = transcript.header;
    const Summary summary = summarise(transcript.game);
    QStringList keys;
    QStringList players;
    for (const SeatedParticipant& own :
         header.study ? header.study->people() : std::vector<SeatedParticipant>()) {
        if (!own.key.empty()) {
            keys << toQString(own.key);
            const auto occupant = header.seats.find(own.seat);
            const bool isDryRun = occupant != header.seats.end() &&
                                  occupant->second.kind == PlayerKind::Rule && !own.replacedAfter;
            players << toQString((isDryRun ? "Dry run " : "") + own.participant);
        }
    }
    players << toQString(describePlayers(header));
    return {transcript.path,
            header.id,
            header.started,
            header.index,
            toQString(header.game().name()),
            toQString(header.game().info().turnName),
            summary.status,
            !header.seatsOf(PlayerKind::Person).empty(),
            static_cast<int>(transcript.entries.size()),
            summary.utterances,
            toQString(transcript.game.item()),
            players.join(" · "),
            toQString(resultOf(summary)),
            packed(transcript.game.board()),
            keys};
}

Transcript GameListing::read() const
{
    Transcript transcript = readTranscript(path);
    transcript.header.id = id.text.empty() ? transcript.header.id : id;
    return transcript;
}

Board boardIn(const QByteArray& packed)
{
    const auto at = [&](qsizetype index) { return index < packed.size() ? packed[index] & 31 : 0; };
    Board board({at(0), at(1), at(2)});
    for (qsizetype index = 3; index < packed.size(); index += 6) {
        const Piece piece(allOf<Color>().at(at(index) % allOf<Color>().size()),
                          {at(index + 1), at(index + 2), at(index + 3)},
                          {at(index + 4), at(index + 2), at(index + 5)});
        if (board.hasRoomFor(piece)) {
            board.add(piece);
        }
    }
    return board;
}

QStringList GameFolder::paths() const
{
    QStringList all;
    std::ranges::transform(games, std::back_inserter(all), &GameListing::path);
    return all;
}

std::vector<Participant> GameFolder::participants()
{
    std::vector<Participant> all = readParticipants(participantFiles, errors, warnings);
    std::set<std::string> known;
    std::ranges::transform(all, std::inserter(known, known.end()), &Participant::key);
    std::set<std::string> played;
    for (const GameListing& game : games) {
        for (const QString& key : game.participants) {
            played.insert(key.toStdString());
            if (!known.contains(key.toStdString())) {
                warnings.push_back(missingParticipantNotice(game.path));
            }
        }
    }
    std::erase_if(all, [&](const Participant& own) {
        return wasWithdrawn(own.path, own.key) || (isSelection && !played.contains(own.key));
    });
    return all;
}

QStringList GameFolder::labelFilesOf(const GameId& game) const
{
    const auto found = labelFiles.find(game);
    return found == labelFiles.end() ? QStringList{} : found->second;
}

GameLabels GameFolder::labelsOf(const GameId& game)
{
    return GameLabels::from(labelFilesOf(game), errors, warnings);
}

bool GameFolder::forEachGame(const std::function<void(const Transcript&)>& visit, const KeepGoing& keepGoing)
{
    int done = 0;
    for (const GameListing& game : games) {
        if (keepGoing && !keepGoing(done++, static_cast<int>(games.size()))) {
            return false;
        }
        try {
            visit(game.read());
        } catch (const InputError& error) {
            errors.emplace_back(error.what());
        }
    }
    return true;
}

std::vector<std::size_t>
GameFolder::studyGames(const std::function<void(std::size_t, const Transcript&, const GameLabels&)>& study,
                       const KeepGoing& keepGoing)
{
    struct Notes {
        std::vector<std::string> errors;
        std::vector<std::string> warnings;
    };
    const std::vector<GameListing> before = std::exchange(games, std::vector<GameListing>(games.size()));
    std::vector<Notes> ofTranscript(games.size());
    std::vector<Notes> ofLabels(games.size());
    const auto read = [&](std::size_t place) {
        try {
            const Transcript transcript = before[place].read();
            if (before[place].id.text.empty()) {
                ofTranscript[place].warnings = transcript.warnings;
            }
            if (study) {
                study(place, transcript,
                      GameLabels::from(labelFilesOf(transcript.header.id), ofLabels[place].errors,
                                       ofLabels[place].warnings));
            }
            games[place] = GameListing::of(transcript);
        } catch (const InputError& error) {
            ofTranscript[place].errors.emplace_back(error.what());
        }
    };
    onEveryCore(games.size(), read, keepGoing);
    const auto take = [this](Notes& notes) {
        std::ranges::move(notes.errors, std::back_inserter(errors));
        std::ranges::move(notes.warnings, std::back_inserter(warnings));
    };
    std::ranges::for_each(ofTranscript, take);
    std::vector<GameId> ids;
    std::ranges::transform(games, std::back_inserter(ids), &GameListing::id);
    std::erase_if(games, [](const GameListing& game) { return game.path.isEmpty(); });
    tidy();
    QHash<QString, std::size_t> placeOf;
    for (std::size_t place = 0; place < before.size(); ++place) {
        placeOf[before[place].path] = place;
    }
    std::vector<std::size_t> places;
    for (const GameListing& game : games) {
        const std::size_t place = places.emplace_back(placeOf[game.path]);
        take(ofLabels[place]);
        // `tidy` gave this copy an id of its own, so it is studied again under that id and with that id's
        // labels.
        if (study && game.id != ids[place]) {
            study(place, game.read(), labelsOf(game.id));
        }
    }
    return places;
}

void GameFolder::tidy()
{
    std::erase_if(games, [this](const GameListing& game) {
        const bool isWithdrawn = std::ranges::any_of(game.participants, [&](const QString& key) {
            return wasWithdrawn(game.path, key.toStdString());
        });
        if (isWithdrawn) {
            warnings.push_back(withdrawnNotice(game.path));
        }
        return isWithdrawn;
    });
    // Copying folders together can bring in a game twice, once from before it was finished.
    std::ranges::sort(games, [](const GameListing& a, const GameListing& b) {
        return std::tie(a.id, b.entries, a.path) < std::tie(b.id, a.entries, b.path);
    });
    std::vector<GameListing> all = std::exchange(games, {});
    for (auto first = all.begin(); first != all.end();) {
        const auto next =
            std::find_if(first, all.end(), [&](const GameListing& own) { return own.id != first->id; });
        if (next - first == 1) {
            games.push_back(std::move(*first));
        } else {
            std::ranges::move(distinctCopies({first, next}, *this), std::back_inserter(games));
        }
        first = next;
    }
    std::ranges::sort(games, {},
                      [](const GameListing& game) { return std::tie(game.started, game.index, game.id); });
}

QStringList findGameFiles(const QString& path, GameFolder& folder)
{
    const QFileInfo info(path);
    if (!info.exists() || !info.isReadable()) {
        throw InputError(path, "", info.exists() ? "the folder cannot be read" : "there is no such folder");
    }
    QStringList all;
    for (QDirIterator files(info.isDir() ? path : info.path(), QDir::Files,
                            info.isDir() ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
         files.hasNext();) {
        all.push_back(files.next());
    }
    all.sort();
    QStringList transcripts;
    for (const QString& file : all) {
        if (const RecordKind kind = recordKindOf(file); kind == RecordKind::Labels) {
            folder.labelFiles[gameOfLabelFile(file)].push_back(file);
        } else if (kind == RecordKind::Transcript) {
            transcripts.push_back(file);
        } else if (kind == RecordKind::Participant) {
            folder.participantFiles.push_back(file);
        }
    }
    return info.isDir() ? transcripts : QStringList{path};
}

GameFolder unreadFolder(const QString& path)
{
    GameFolder found;
    for (const QString& file : findGameFiles(path, found)) {
        // The program was stopped between making the file and writing its first line: no game was played.
        if (QFileInfo(file).size() == 0) {
            found.warnings.push_back(file.toStdString() + ": the file is empty");
        } else {
            found.games.push_back({file});
        }
    }
    return found;
}

GameFolder scanFolder(const QString& path, const KeepGoing& keepGoing)
{
    GameFolder found = unreadFolder(path);
    found.studyGames({}, keepGoing);
    return found;
}

} // namespace tacit
