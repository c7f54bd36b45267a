#include "language/parser.h"
#include "language/wall_places.h"
#include "language/wall_reading.h"
#include "reading/grammar_parts.h"

namespace tacit {
namespace {

bool answersTheQuestion(const Parsed& parsed, const std::vector<WallStatement>& statements)
{
    const Meaning question = parseUtterance(*parsed.hearing.question, parsed.lexicon);
    // A question that only reports a trouble and asks how to go on is answered by any request.
    const auto about = std::ranges::find_if(question.clauses, &Clause::namesPlace);
    const auto region =
        question.topics.empty() || question.asksAbout(Topic::NextStep)
            ? std::nullopt
            : (question.barePlace ? question.barePlace
                                  : (about != question.clauses.end() ? std::optional(*about) : std::nullopt));
    const wall::Place asked = region ? wall::placeOf(region->relation && region->region.parts.empty()
                                                         ? region->relation->anchorRegion
                                                         : region->region)
                                     : wall::Place{};
    const bool topOfStack = region && region->relation && region->relation->side == Side::Top;
    const auto answers = [&](const WallStatement& statement) {
        const auto inPlace = [&](Cell cell) {
            const auto position = statement.viewpoint.positionOf(cell.column());
            return position && asked.allows(*position, cell.y) && (!topOfStack || cell.y == wallSide - 1);
        };
        const bool informs = statement.subject != Subject::Board || question.topics.empty();
        return informs &&
               (statement.options.empty() || std::ranges::any_of(statement.options, [&](const Piece& piece) {
                    return std::ranges::any_of(piece.cells(), inPlace);
                }));
    };
    return std::ranges::any_of(statements, answers) || parsed.meaning.barePlace;
}

/// The grammar does not follow what others have described, so it knows only where nobody could have.
Hearsay hearsayOf(const WallStatement& statement, const Hearing& hearing)
{
    const auto mayHaveDescribed = [&](const Utterance& said) {
        return said.seat != hearing.seat && isDirector(said.seat) && !statement.options.empty() &&
               Viewpoint{said.seat}.positionOf(statement.options.front().first().column());
    };
    return std::ranges::any_of(hearing.dialogue, mayHaveDescribed) ? Hearsay::Unknown : Hearsay::No;
}

} // namespace

void readDirector(const Parsed& parsed, Statements& read)
{
    const auto& [hearing, meaning, lexicon] = parsed;
    WallReading found = readOnWall(meaning, hearing.viewpoint(), hearing.board);
    read.wall = std::move(found.statements);
    for (const TextSpan words : found.repetitions) {
        read.remarks.push_back({RemarkKind::Repetitive, words});
    }
    for (WallStatement& statement : read.wall) {
        statement.hearsay = hearsayOf(statement, hearing);
    }
    if (meaning.saysWallIsComplete) {
        WallStatement claim{
            .act = Act::CallRight, .viewpoint = hearing.viewpoint(), .words = {0, hearing.text.size()}};
        for (int index = 0; index < wallSide * wallSide; ++index) {
            claim.cells.push_back(claim.viewpoint.cell(index % wallSide, index / wallSide));
        }
        read.wall.push_back(std::move(claim));
    } else if (read.wall.empty()) {
        read.reservation = "The grammar found no request or claim in it.";
    } else if (parsed.isAddressed() && !answersTheQuestion(parsed, read.wall)) {
        read.remarks.push_back({RemarkKind::IgnoresQuestion});
    }
}

} // namespace tacit
