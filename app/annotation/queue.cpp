#include "annotation/queue.h"

#include "base/text_file.h"

#include "annotation/sample.h"
#include <QFileInfo>

namespace tacit {
namespace {

/// Reads a game's labels without the grammar's files, which are the bulk of a folder and have no bearing on
/// what is left to do.
GameLabels peoplesLabels(GameFolder& folder, const GameId& game)
{
    QStringList files = folder.labelFiles[game];
    files.removeIf([&](const QString& path) {
        return QFileInfo(path).fileName().startsWith(toQString(game.text) + ".rules-");
    });
    return GameLabels::from(files, folder.errors, folder.warnings);
}

void adoptKnownSpelling(LabelSource& own, const GameLabels& labels)
{
    for (const LabelSource& known : labels.sources(own.source)) {
        if (toQString(known.annotator).compare(toQString(own.annotator), Qt::CaseInsensitive) == 0) {
            own = known;
        }
    }
}

} // namespace

LabellingQueue queueFor(GameFolder folder, LabellingMode mode, const std::string& name,
                        const KeepGoing& keepGoing, const QueueLimits& limits, const Codebook& codebook)
{
    if (trimmed(name).empty()) {
        throw InputError("labels are kept under their annotator's name, so give one");
    }
    constexpr std::array sources{LabelSource::human, LabelSource::review, LabelSource::adjudication};
    std::set<std::string> gone;
    for (const Participant& participant : folder.participants()) {
        if (participant.status != Status::Interrupted) {
            gone.insert(participant.key);
        }
    }
    std::erase_if(folder.games, [&](const GameListing& game) {
        return game.hasPerson && game.status == Status::Interrupted &&
               (game.participants.isEmpty() ||
                !std::ranges::all_of(game.participants,
                                     [&](const QString& key) { return gone.contains(key.toStdString()); }));
    });
    LabellingQueue queue{mode,
                         {sources.at(static_cast<std::size_t>(mode)), onOneLine(trimmed(name))},
                         codebook,
                         std::move(folder)};
    UtteranceSet wanted =
        limits.sampleSize
            ? drawSample(queue.folder,
                         {.annotators = {name}, .size = *limits.sampleSize, .filter = limits.filter})
                  .front()
            : limits.filter.apply(queue.folder, keepGoing);
    const std::vector<Dimension> dimensions = codebook.dimensions();
    const auto& games = queue.folder.games;
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (keepGoing && !keepGoing(static_cast<int>(index), static_cast<int>(games.size()))) {
            break;
        }
        const GameLabels labels = peoplesLabels(queue.folder, games[index].id);
        adoptKnownSpelling(queue.source, labels);
        for (const int number : wanted[games[index].id]) {
            const std::string id = games[index].id.utterance(number);
            if (mode != LabellingMode::Adjudicate || labels.whole(queue.source, id) ||
                labels.isDisputed(id)) {
                queue.items.push_back({index, number, labels.isDone(queue.source, id, dimensions)});
            }
        }
    }
    return queue;
}

} // namespace tacit
