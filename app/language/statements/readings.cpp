#include "language/statements/readings.h"

#include <numeric>

namespace tacit {

bool Readings::hasContextualReading() const
{
    const auto leavesPlaceOpen = [](const Doubt& doubt) { return topicOf(doubt.kind) == Topic::Place; };
    constexpr double clearLead = 4;
    return readings.size() > 1 && std::ranges::none_of(doubts, leavesPlaceOpen) &&
           readings[0].probability > clearLead * readings[1].probability;
}

std::vector<Reading> readingsOf(const std::vector<PartialReading>& partials)
{
    const double total =
        std::accumulate(partials.begin(), partials.end(), 0.0,
                        [](double sum, const PartialReading& partial) { return sum + partial.weight; });
    std::vector<Reading> readings;
    for (const PartialReading& partial : partials) {
        if (const auto same = std::ranges::find(readings, partial.board, &Reading::board);
            same != readings.end()) {
            same->probability += partial.weight / total;
            continue;
        }
        std::vector<std::string> telling = partial.steps;
        std::erase_if(telling, [&](const std::string& step) {
            return std::ranges::all_of(partials, [&](const PartialReading& other) {
                return std::ranges::count(other.steps, step) > 0;
            });
        });
        readings.push_back({partial.weight / total, listed(telling.empty() ? partial.steps : telling, "and"),
                            partial.board});
    }
    std::ranges::stable_sort(readings, std::greater{}, &Reading::probability);
    return readings;
}

Readings readingsOf(const Statements& statements, const Board& board)
{
    Readings read{
        .doubts = statements.doubts, .unclear = statements.unclear, .isCut = statements.buildsAreCut};
    for (const Build& build : statements.builds) {
        // Statements come from files too, and may not fit this board.
        Board after = board;
        for (const Piece& piece : build.removed) {
            if (after.holds(piece)) {
                after.remove(piece);
            }
        }
        for (const Piece& piece : build.added) {
            if (after.hasRoomFor(piece)) {
                after.add(piece);
            }
        }
        read.readings.push_back({build.probability, build.gloss, std::move(after)});
    }
    if (statements.wall.empty() || board.size() != wallRules.size) {
        return read;
    }
    for (const WallStatement& statement : statements.wall) {
        if (statement.isRequest()) {
            read.doubts.insert(read.doubts.end(), statement.doubts.begin(), statement.doubts.end());
        }
    }
    read.readings = readingsOf(partialReadingsOf(statements.wall, board));
    read.unclear = read.readings.size() != 1 &&
                   !std::ranges::all_of(statements.wall, [](const WallStatement& statement) {
                       return statement.act == Act::CallRight;
                   });
    return read;
}

std::vector<Build> buildsOf(const std::vector<Reading>& readings, const Board& board)
{
    std::vector<Build> builds;
    builds.reserve(readings.size());
    for (const Reading& reading : readings) {
        builds.push_back({reading.probability, reading.gloss, piecesNotIn(board, reading.board),
                          piecesNotIn(reading.board, board)});
    }
    return builds;
}

} // namespace tacit
