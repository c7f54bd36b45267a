// How a Director's statements become the boards that carrying them out could leave.
#include "language/paraphrase.h"
#include "language/reading.h"

namespace tacit {
namespace {

std::optional<Course> continued(Course course, const WallStatement& statement, const Move& move)
{
    const auto piece = makeMove(course.board, move, directorWorld);
    if (!piece) {
        return std::nullopt;
    }
    course.steps.push_back((move.kind == MoveKind::Remove ? "take off " : "") +
                           describePiece(*piece, statement.viewpoint));
    return course;
}

/// What a request's missing color is likeliest to be: that of the piece spoken of just before.
double weightOf(const Piece& piece, const WallStatement* before)
{
    constexpr double suggested = 8;
    return before != nullptr && !before->options.empty() && before->options.front().color() == piece.color()
               ? suggested
               : 1;
}

std::vector<Course> coursesOfRequests(const std::vector<WallStatement>& statements, const Board& board)
{
    std::vector<Course> courses{{.board = board}};
    const WallStatement* before = nullptr;
    for (const WallStatement& statement : statements) {
        std::vector<Course> next;
        for (const Course& course : statement.isRequest() ? std::span(courses) : std::span<Course>()) {
            const std::size_t held = next.size();
            for (const Piece& piece : statement.options) {
                if (auto step = continued(course, statement, statement.moveFor(piece))) {
                    step->weight *= statement.has(DoubtKind::NoColor) ? weightOf(piece, before) : 1;
                    next.push_back(std::move(*step));
                }
            }
            // A request that cannot be carried out is left out, which makes this course the less likely.
            if (next.size() == held) {
                next.push_back(course);
                next.back().weight /= 2;
            }
        }
        if (statement.isRequest()) {
            std::ranges::stable_sort(next, std::greater{}, &Course::weight);
            next.resize(std::min(next.size(), maxReadings));
            courses = std::move(next);
        }
        before = &statement;
    }
    std::erase_if(courses, [](const Course& course) { return course.steps.empty(); });
    return courses;
}

} // namespace

std::optional<Move> moveImpliedBy(const WallStatement& statement, const Board& board)
{
    const auto possible = [&](const Move& move) {
        return checkMove(board, move, directorWorld) ? std::optional(move) : std::nullopt;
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

std::vector<Course> coursesOf(const std::vector<WallStatement>& statements, const Board& board)
{
    if (std::ranges::any_of(statements, &WallStatement::isRequest)) {
        return coursesOfRequests(statements, board);
    }
    std::vector<Course> courses;
    for (const WallStatement& statement : statements) {
        if (const auto move = moveImpliedBy(statement, board); move && courses.size() < maxReadings) {
            courses.push_back(*continued({.board = board}, statement, *move));
        }
    }
    return courses;
}

} // namespace tacit
