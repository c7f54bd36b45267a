#include "library/game_folder.h"

#include <QDirIterator>

namespace tacit {
namespace {

QStringList filesUnder(const QString& folder, const QString& suffix, QDirIterator::IteratorFlags flags)
{
    QStringList paths;
    for (QDirIterator files(folder, {"*" + suffix}, QDir::Files, flags); files.hasNext();) {
        paths.push_back(files.next());
    }
    paths.sort();
    return paths;
}

/// Copying folders together can bring in a game twice, once from before it was finished.
void dropCopies(GameFolder& folder)
{
    auto& games = folder.games;
    std::ranges::stable_sort(games, [](const GameListing& a, const GameListing& b) {
        return std::tie(a.id, b.entries) < std::tie(b.id, a.entries);
    });
    for (std::size_t kept = 0, index = 1; index < games.size(); ++index) {
        if (games[index].id != games[kept].id) {
            kept = index;
            continue;
        }
        folder.warnings.push_back(fmt::format("{}: the same game as {}, which is counted instead",
                                              games[index].path.toStdString(),
                                              games[kept].path.toStdString()));
    }
    const auto copies = std::ranges::unique(games, {}, &GameListing::id);
    games.erase(copies.begin(), copies.end());
}

} // namespace

QStringList GameFolder::paths() const
{
    QStringList all;
    std::ranges::transform(games, std::back_inserter(all), &GameListing::path);
    return all;
}

GameFolder scanFolder(const QString& path, const std::function<bool(int, int)>& keepGoing)
{
    const QFileInfo info(path);
    if (!info.exists() || !info.isReadable()) {
        throw InputError(path, "", info.exists() ? "the folder cannot be read" : "there is no such folder");
    }
    GameFolder folder;
    const auto depth = info.isDir() ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags;
    for (const QString& file : filesUnder(info.isDir() ? path : info.path(), labelFileSuffix, depth)) {
        folder.labelFiles.emplace(GameId{QFileInfo(file).baseName().toStdString()}, file);
    }
    const QStringList files = info.isDir() ? filesUnder(path, transcriptSuffix, depth) : QStringList{path};
    int done = 0;
    for (const QString& file : files) {
        if (keepGoing && !keepGoing(done++, static_cast<int>(files.size()))) {
            break;
        }
        // The program was stopped between making the file and writing its first line: no game was played.
        if (QFileInfo(file).size() == 0) {
            folder.warnings.push_back(file.toStdString() + ": the file is empty");
            continue;
        }
        try {
            const Transcript read = readTranscript(file);
            const Header& header = read.header;
            folder.games.push_back({file, header.id, header.started, header.index, read.game.kind(),
                                    read.game.item(), header.seats, summarise(read.game),
                                    read.entries.size()});
            folder.warnings.insert(folder.warnings.end(), read.warnings.begin(), read.warnings.end());
        } catch (const InputError& error) {
            folder.errors.emplace_back(error.what());
        }
    }
    dropCopies(folder);
    std::ranges::sort(folder.games, {},
                      [](const GameListing& game) { return std::tie(game.started, game.index, game.id); });
    return folder;
}

} // namespace tacit
