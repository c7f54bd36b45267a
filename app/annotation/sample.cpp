#include "annotation/sample.h"

#include "base/text_file.h"

#include "base/digest.h"
#include <QSet>

namespace tacit {

namespace {

std::string digestOfSet(const UtteranceSet& utterances)
{
    std::string text;
    std::ranges::for_each(utterances,
                          [&](const auto& own) { text += own.first.text + dumpJson(own.second); });
    return digestOf(text, 12);
}

void saveSample(const GameFolder& folder, const UtteranceSet& frame, const std::string& words,
                const std::vector<Workload>& shares)
{
    const LabelSource source{"sample", digestOfSet(frame)};
    std::vector<std::string> keys;
    std::ranges::transform(shares, std::back_inserter(keys), digestOfSet);
    for (const GameListing& game : folder.games) {
        if (!frame.contains(game.id)) {
            continue;
        }
        SampledPart part{source.annotator, words, frame.at(game.id)};
        for (std::size_t index = 0; index < shares.size(); ++index) {
            if (shares[index].contains(game.id)) {
                part.shares[keys[index]] = shares[index].at(game.id);
            }
        }
        LabelWriter writer(QFileInfo(game.path).path(), game.id, source);
        if (std::ranges::count(readLabelFile(writer.path()).samples, part) == 0) {
            writer.note(part);
        }
    }
}

} // namespace

std::vector<Workload> drawSample(GameFolder folder, const SampleRequest& request)
{
    QSet<QString> names;
    for (const std::string& name : request.annotators) {
        names.insert(toQString(name).trimmed().toCaseFolded());
    }
    if (names.isEmpty() || names.contains(QString()) || names.size() != std::ssize(request.annotators)) {
        throw InputError("each annotator needs a name of their own");
    }
    std::vector<std::pair<const GameId*, int>> all;
    // They are in the order of their games' ids, which does not depend on when a game was imported.
    const UtteranceSet frame = request.filter.apply(folder);
    for (const auto& [game, numbers] : frame) {
        for (const int number : numbers) {
            all.emplace_back(&game, number);
        }
    }
    if (request.size > std::ssize(all)) {
        throw InputError(fmt::format("a sample of {} cannot be drawn from {}", request.size,
                                     counted(all.size(), "utterance")));
    }

    Dice(request.seed, Purpose::Sample).shuffle(all);
    const std::int64_t shared = (std::int64_t{request.size} * request.overlapPercent + 50) / 100;
    std::vector<Workload> assignments(request.annotators.size());
    for (int index = 0; index < request.size; ++index) {
        for (std::size_t annotator = 0; annotator < assignments.size(); ++annotator) {
            if (index < shared || (index - shared) % assignments.size() == annotator) {
                assignments[annotator][*all[index].first].insert(all[index].second);
            }
        }
    }
    if (std::ranges::any_of(assignments, &Workload::empty)) {
        throw InputError("the sample is too small to give every annotator something");
    }
    saveSample(folder, frame, request.filter.text(), assignments);
    return assignments;
}

} // namespace tacit
