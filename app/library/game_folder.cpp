#include "library/game_folder.h"

#include "formats/text_file.h"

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

std::string resultOf(const Summary& summary, GameKind game)
{
    // The progress of a game that a person may go on with would tell them of the goal.
    if (summary.status == Status::Interrupted) {
        return counted(summary.turns, game == GameKind::Speaker ? "trial" : "turn") + " so far";
    }
    return headlineOf(summary) +
           (summary.solved == false ? fmt::format(", ceiling {:.3f}", *summary.viewsCeiling) : "");
}

} // namespace

GameListing GameListing::of(const Transcript& transcript)
{
    const Header& header = transcript.header;
    const Summary summary = summarise(transcript.game);
    return {transcript.path,
            header.id,
            header.started,
            header.index,
            header.game(),
            summary.status,
            !header.seatsOf(PlayerKind::Person).empty(),
            static_cast<int>(transcript.entries.size()),
            summary.utterances,
            toQString(transcript.game.item()),
            toQString(describePlayers(header)),
            toQString(resultOf(summary, header.game())),
            packed(transcript.game.board())};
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
    std::vector<Participant> all;
    std::map<std::string, std::size_t> places;
    for (const QString& path : participantFiles) {
        try {
            Participant read = Participant::read(path, warnings);
            const auto [place, isNew] = places.try_emplace(read.key, all.size());
            if (isNew) {
                all.push_back(std::move(read));
            } else if (QFileInfo(path).size() > QFileInfo(all[place->second].path).size()) {
                all[place->second] = std::move(read);
            }
        } catch (const InputError& error) {
            (QFileInfo(path).size() == 0 ? warnings : errors).emplace_back(error.what());
        }
    }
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
            visit(readTranscript(game.path));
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
            const Transcript transcript = readTranscript(before[place].path);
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
    std::erase_if(games, [](const GameListing& game) { return game.path.isEmpty(); });
    tidy();
    QHash<QString, std::size_t> placeOf;
    for (std::size_t place = 0; place < before.size(); ++place) {
        placeOf[before[place].path] = place;
    }
    std::vector<std::size_t> places;
    for (const GameListing& game : games) {
        take(ofLabels[places.emplace_back(placeOf[game.path])]);
    }
    return places;
}

void GameFolder::tidy()
{
    // Copying folders together can bring in a game twice, once from before it was finished.
    std::ranges::sort(games, [](const GameListing& a, const GameListing& b) {
        return std::tie(a.id, b.entries, a.path) < std::tie(b.id, a.entries, b.path);
    });
    for (std::size_t kept = 0, index = 1; index < games.size(); ++index) {
        if (games[index].id != games[kept].id) {
            kept = index;
            continue;
        }
        warnings.push_back(fmt::format("{}: the same game as {}, which is counted instead",
                                       games[index].path.toStdString(), games[kept].path.toStdString()));
    }
    const auto copies = std::ranges::unique(games, {}, &GameListing::id);
    games.erase(copies.begin(), copies.end());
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
        if (file.endsWith(labelFileSuffix, Qt::CaseInsensitive)) {
            folder.labelFiles[gameOfLabelFile(file)].push_back(file);
        } else if (file.endsWith(transcriptSuffix, Qt::CaseInsensitive)) {
            transcripts.push_back(file);
        } else if (file.endsWith(participantSuffix, Qt::CaseInsensitive)) {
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
