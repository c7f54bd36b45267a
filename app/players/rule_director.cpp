#include "players/rule_director.h"

#include "language/realiser.h"
#include "world/progress.h"

namespace tacit {

std::pair<int, int> urgencyOf(MoveKind kind, const Piece& piece)
{
    if (kind == MoveKind::Remove) {
        return {0, -piece.layer()};
    }
    if (piece.isLarge()) {
        return {1, piece.layer()};
    }
    return {isSharedCorner(piece.first().column()) ? 3 : 2, piece.layer()};
}

Action directByRules(const director::Observation& observation)
{
    const WallView& wall = *observation.wallOf(observation.seat);
    const Board& board = observation.board;
    const WallView built(board, wall.viewpoint());
    if (built == wall) {
        return Say{"My wall is complete."};
    }
    const BuildRules rules = observation.settings.buildRules();
    const auto isWrong = [&](const Piece& piece) {
        return !std::ranges::all_of(observation.walls,
                                    [&](const WallView& known) { return known.agreesWith(piece); });
    };
    std::vector<std::pair<MoveKind, Piece>> wishes;
    for (const Piece& seen : built.apparentPieces()) {
        const Piece real = *board.pieceAt(seen.first());
        if (checkMove(board, removing(real), rules) && isOrCovers(board, real, isWrong)) {
            wishes.emplace_back(MoveKind::Remove, seen);
        }
    }
    for (const Piece& wanted : wall.apparentPieces()) {
        if (checkMove(board, placing(wanted), rules) && !isOrCovers(board, wanted, isWrong)) {
            wishes.emplace_back(MoveKind::Place, wanted);
        }
    }
    if (wishes.empty()) {
        return Pass{};
    }
    const auto [kind, piece] =
        std::ranges::min(wishes, {}, [](const auto& wish) { return urgencyOf(wish.first, wish.second); });
    Dice dice(Seed{static_cast<std::uint64_t>(observation.seat)}, Purpose::Sentences, observation.turn);
    return Say{realise({clauseFor(kind, piece, wall.viewpoint())}, dice)};
}

} // namespace tacit
