#include "annotation/sample.h"

#include "base/text_file.h"

#include <QSet>

namespace tacit {

std::vector<Workload> drawSample(const GameFolder& folder, const SampleRequest& request)
{
    QSet<QString> names;
    for (const std::string& name : request.annotators) {
        names.insert(toQString(name).trimmed().toCaseFolded());
    }
    if (names.isEmpty() || names.contains(QString()) || names.size() != std::ssize(request.annotators)) {
        throw InputError("each annotator needs a name of their own");
    }
    std::vector<std::pair<const GameId*, int>> all;
    for (const GameListing& game : folder.games) {
        for (int number = 1; number <= game.utterances; ++number) {
            all.emplace_back(&game.id, number);
        }
    }
    if (request.size > std::ssize(all)) {
        throw InputError(fmt::format("a sample of {} cannot be drawn from {}", request.size,
                                     counted(all.size(), "utterance")));
    }
    // The utterances are sorted by game id, because the order of imported games depends on when they were
    // imported.
    std::ranges::sort(all, {}, [](const auto& entry) { return std::tie(*entry.first, entry.second); });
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
    return assignments;
}

} // namespace tacit
