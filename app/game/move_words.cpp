#include "game/move_words.h"

#include "language/realise/realiser.h"

namespace tacit {

namespace {

/// A stack as one seat sees it. `side` counts from the seat's left, and `row` away from the seat.
struct SeenStack {
    int side = 0;
    int row = 0;

    SeenStack(Column column, Viewpoint viewpoint)
    {
        constexpr int last = wallSide - 1;
        if (!isDirector(viewpoint.seat)) {
            side = column.x;
            row = last - column.z;
            return;
        }
        const Column wall = viewpoint.column(0);
        const bool wallRunsAlongX = wall.z == viewpoint.column(1).z;
        side = std::abs(wallRunsAlongX ? column.x - wall.x : column.z - wall.z);
        row = std::abs(wallRunsAlongX ? column.z - wall.z : column.x - wall.x);
    }

    auto operator<=>(const SeenStack&) const = default;
};

std::string placeWords(std::vector<SeenStack> stacks, Seat seat, const Phrases& phrases)
{
    std::ranges::sort(stacks);
    const auto sideOf = [&](SeenStack stack) { return phrases.named("move.", positionNames.at(stack.side)); };
    const auto at = [&](const std::string& side, SeenStack stack) {
        const auto rows = nameList(isDirector(seat) ? "own_wall" : "near_row", "middle_row", "far_row");
        return phrases.text("move.at", {{"side", side}, {"row", phrases.named("move.", rows.at(stack.row))}});
    };
    const auto both = [&](const std::string& first, const std::string& second) {
        return phrases.text("move.both", {{"first", first}, {"second", second}});
    };
    const SeenStack first = stacks.front();
    const SeenStack second = stacks.back();
    if (first == second) {
        return at(sideOf(first), first);
    }
    return first.row == second.row ? at(both(sideOf(first), sideOf(second)), first)
                                   : both(at(sideOf(first), first), at(sideOf(second), second));
}

} // namespace

std::string moveWords(const Move& move, const Board& before, Viewer viewer, Frame frame,
                      const Phrases& phrases)
{
    if (!viewer) {
        return describeMove(move, before);
    }
    const bool places = move.kind == MoveKind::Place;
    const Piece piece = pieceNamedBy(move, before);
    const std::string what = places || before.pieceAt(move.cell)
                                 ? phrases.text(fmt::format("move.{}_{}", places ? "new" : "old",
                                                            nameOf(places ? move.size : piece.size())),
                                                {{"color", phrases.named("move.", nameOf(piece.color()))}})
                                 : phrases.text("move.some_piece");
    const Column first = piece.first().column();
    const Column last = piece.last().column();
    const Viewpoint viewpoint{*viewer, frame};
    const std::string place = before.contains(first) && before.contains(last)
                                  ? placeWords({{first, viewpoint}, {last, viewpoint}}, *viewer, phrases)
                                  : phrases.text("move.off_board");
    constexpr auto layers = nameList("bottom_layer", "middle_layer", "top_layer");
    const bool hasLayer = move.cell.y >= 0 && move.cell.y < wallSide;
    return phrases.text("move.described",
                        {{"piece", what},
                         {"place", place},
                         {"layer", phrases.named("move.", hasLayer ? layers.at(move.cell.y) : "no_layer")}});
}

std::string requestWords(const Move& move, const Board& before, Viewer viewer, Frame frame,
                         const Phrases& phrases)
{
    return phrases.text(fmt::format("move.{}", nameOf(move.kind)),
                        {{"move", moveWords(move, before, viewer, frame, phrases)}});
}

} // namespace tacit
