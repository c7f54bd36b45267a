// How a Director's statements become the boards that carrying them out could leave.
#include "language/statements/paraphrase.h"
#include "language/statements/readings.h"

namespace tacit {
namespace {

std::optional<PartialReading> continued(PartialReading partial, const WallStatement& statement,
                                        const Move& move)
{
    const auto piece = makeMove(partial.board, move, wallRules);
    if (!piece) {
        return std::nullopt;
    }
    partial.steps.push_back((move.kind == MoveKind::Remove ? "take off " : "") +
                            describePiece(*piece, statement.viewpoint));
    return partial;
}

/// Weighs one option of a request that names no color. The color of the piece spoken of just before is the
/// likeliest.
double weightOf(const Piece& piece, const WallStatement* before)
{
    constexpr double suggested = 8;
    return before != nullptr && !before->options.empty() && before->options.front().color() == piece.color()
               ? suggested
               : 1;
}

std::vector<PartialReading> partialReadingsOfRequests(const std::vector<WallStatement>& statements,
                                                      const Board& board)
{
    std::vector<PartialReading> partials{{.board = board}};
    const WallStatement* before = nullptr;
    for (const WallStatement& statement : statements) {
        std::vector<PartialReading> next;
        for (const PartialReading& partial :
             statement.isRequest() ? std::span(partials) : std::span<PartialReading>()) {
            const std::size_t held = next.size();
            for (const Piece& piece : statement.options) {
                if (auto step = continued(partial, statement, statement.moveFor(piece))) {
                    step->weight *= statement.has(DoubtKind::NoColor) ? weightOf(piece, before) : 1;
                    next.push_back(std::move(*step));
                }
            }
            // A request that cannot be carried out is skipped, which makes this partial reading less likely.
            if (next.size() == held) {
                next.push_back(partial);
                next.back().weight /= 2;
            }
        }
        if (statement.isRequest()) {
            std::ranges::stable_sort(next, std::greater{}, &PartialReading::weight);
            next.resize(std::min(next.size(), maxReadings));
            partials = std::move(next);
        }
        before = &statement;
    }
    std::erase_if(partials, [](const PartialReading& partial) { return partial.steps.empty(); });
    return partials;
}

} // namespace

std::optional<Move> moveImpliedBy(const WallStatement& statement, const Board& board)
{
    const auto possible = [&](const Move& move) {
        return checkMove(board, move, wallRules) ? std::optional(move) : std::nullopt;
    };
    const auto removalAt = [&](Cell cell) {
        return board.isFilled(cell) ? possible(removing(*board.pieceAt(cell))) : std::nullopt;
    };
    if (statement.act == Act::CallWrong && !statement.cells.empty()) {
        return removalAt(statement.cells.front());
    }
    if (statement.isRequest() || statement.subject == Subject::Board || statement.options.empty() ||
        statement.has(DoubtKind::NoColor)) {
        return std::nullopt;
    }
    const WallView built(board, statement.viewpoint);
    const auto standing = std::ranges::find_if(statement.options, [&](const Piece& piece) {
        return board.isFilled(piece.first()) && board.pieceAt(piece.first())->color() == piece.color() &&
               built.agreesWith(piece);
    });
    if (statement.act == Act::Deny) {
        return standing != statement.options.end() ? removalAt(standing->first()) : std::nullopt;
    }
    // A description that fits several places says too little to act on.
    const Piece& wanted = statement.options.front();
    const bool isOnePlace = std::ranges::all_of(statement.options, [&](const Piece& piece) {
        return std::ranges::find_first_of(piece.cells(), wanted.cells()) != piece.cells().end();
    });
    if (standing != statement.options.end() || !isOnePlace) {
        return std::nullopt;
    }
    const auto inTheWay =
        std::ranges::find_if(wanted.cells(), [&](Cell cell) { return board.isFilled(cell); });
    return inTheWay != wanted.cells().end() ? removalAt(*inTheWay) : possible(placing(wanted));
}

std::vector<PartialReading> partialReadingsOf(const std::vector<WallStatement>& statements,
                                              const Board& board)
{
    if (std::ranges::any_of(statements, &WallStatement::isRequest)) {
        return partialReadingsOfRequests(statements, board);
    }
    std::vector<PartialReading> partials;
    for (const WallStatement& statement : statements) {
        if (const auto move = moveImpliedBy(statement, board); move && partials.size() < maxReadings) {
            partials.push_back(*continued({.board = board}, statement, *move));
        }
    }
    return partials;
}

} // namespace tacit
