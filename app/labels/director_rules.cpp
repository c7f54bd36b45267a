#include "labels/maxim_rules.h"
#include "language/parser.h"
#include "language/wall_places.h"
#include "language/wall_reading.h"
#include "world/progress.h"

namespace tacit {
namespace {

const WallView* knownWall(const Situation& situation, Viewpoint viewpoint)
{
    const auto wall = std::ranges::find(situation.walls, viewpoint, &WallView::viewpoint);
    return wall == situation.walls.end() ? nullptr : &*wall;
}

bool shows(const WallView& wall, const Piece& piece)
{
    return std::ranges::any_of(
        piece.cells(), [&](Cell cell) { return wall.viewpoint().positionOf(cell.column()).has_value(); });
}

bool fitsGoal(const WallStatement& statement, const Piece& piece, const std::vector<WallView>& walls)
{
    const auto agrees = [&](const Piece& other) {
        // Half of a large piece that turns the corner looks small from its own wall, and may be called so.
        const auto own = std::ranges::find(walls, statement.viewpoint, &WallView::viewpoint);
        return own != walls.end() && shows(*own, other)
                   ? own->agreesWith(other)
                   : std::ranges::all_of(walls, [&](const WallView& wall) {
                         return wall.agreesWith(other) || !other.isLarge();
                     });
    };
    return statement.intent == Intent::Remove ? isOrCovers(statement.before, piece, std::not_fn(agrees))
                                              : agrees(piece);
}

void judgeEmptiness(const WallStatement& claim, const Situation& situation, Findings& findings)
{
    const WallView* wall = knownWall(situation, claim.viewpoint);
    const auto filled = std::ranges::find_if(
        claim.options, [&](const Piece& cell) { return situation.board.isFilled(cell.first()); });
    const auto emptyInGoal = [&](const Piece& cell) {
        return !wall->at(*claim.viewpoint.positionOf(cell.first().column()), cell.layer());
    };
    if (filled != claim.options.end() &&
        (wall == nullptr || !std::ranges::all_of(claim.options, emptyInGoal))) {
        findings.flout(Flout::FalseBoard, findings.quote(claim.words) + " is not so: a piece is there.",
                       claim.words, filled->cells());
    }
}

void judgeUnseen(const WallStatement& statement, const Situation& situation, Findings& findings)
{
    const Piece& piece = statement.options.front();
    const auto describes = [&](const Utterance& said) {
        return said.seat != situation.seat && isDirector(said.seat) &&
               Viewpoint{said.seat}.positionOf(piece.first().column());
    };
    const bool hidden = isHidden(piece.first().column()) && isHidden(piece.last().column());
    if (statement.intent != Intent::Remove &&
        (hidden || std::ranges::none_of(situation.dialogue, describes))) {
        findings.flout(Flout::Unsupported,
                       findings.quote(statement.words) +
                           " is about a cell that the speaker cannot see, and that nobody has described.",
                       statement.words, piece.cells());
    } else {
        findings.doubt(Maxim::Quality, "It is about a cell outside the speaker's wall.");
    }
}

void judgeTruth(const WallStatement& statement, const Situation& situation, Findings& findings)
{
    const auto& options = statement.options;
    const WallView built(situation.board, statement.viewpoint);
    const auto isBuilt = [&](const Piece& piece) {
        return shows(built, piece) ? built.agreesWith(piece) : situation.board.holds(piece);
    };
    if (options.empty() || statement.intent == Intent::BoardClaim ||
        (statement.intent == Intent::Claim && std::ranges::any_of(options, isBuilt))) {
        return;
    }
    const auto isSeen = [&](const Piece& piece) {
        return std::ranges::any_of(situation.walls, [&](const WallView& wall) { return shows(wall, piece); });
    };
    if (knownWall(situation, {situation.seat, situation.frame}) == nullptr) {
        findings.doubt(Maxim::Quality, goalUnknown);
    } else if (std::ranges::none_of(options, isSeen) ||
               (knownWall(situation, statement.viewpoint) == nullptr &&
                !std::ranges::all_of(options.front().cells(),
                                     [](Cell cell) { return isSharedCorner(cell.column()); }))) {
        judgeUnseen(statement, situation, findings);
    } else if (std::ranges::none_of(options, [&](const Piece& piece) {
                   return fitsGoal(statement, piece, situation.walls);
               })) {
        const auto* const why =
            statement.intent == Intent::Remove ? "takes away a piece that matches" : "does not match";
        findings.flout(statement.intent == Intent::Claim ? Flout::FalseBoard : Flout::FalseGoal,
                       fmt::format("{} {} {}'s wall{}.", findings.quote(statement.words), why,
                                   nameOf(statement.viewpoint.seat),
                                   statement.isRequest() ? "" : " or the board"),
                       statement.words, options.front().cells());
    }
}

void judgeTiming(const WallStatement& request, const Situation& situation, Findings& findings)
{
    const auto possible = [&](const Piece& piece) {
        return checkMove(request.before, request.moveFor(piece), directorWorld).has_value();
    };
    if (request.options.empty() || std::ranges::any_of(request.options, possible)) {
        return;
    }
    const WallView built(situation.board, request.viewpoint);
    const auto done = std::ranges::find_if(
        request.options, [&](const Piece& piece) { return shows(built, piece) && built.agreesWith(piece); });
    if (request.intent == Intent::Place && done != request.options.end()) {
        findings.flout(Flout::AlreadyDone,
                       findings.quote(request.words) + " asks for a piece that is already there.",
                       request.words, done->cells());
        return;
    }
    const Piece& piece = request.options.front();
    findings.flout(
        Flout::NotYet,
        fmt::format("{} cannot be carried out now: {}.", findings.quote(request.words),
                    explain(checkMove(request.before, request.moveFor(piece), directorWorld).error())),
        request.words, piece.cells());
}

void judgeCompleteness(const Situation& situation, Findings& findings)
{
    const Viewpoint viewpoint{situation.seat, situation.frame};
    const WallView* wall = knownWall(situation, viewpoint);
    if (wall == nullptr) {
        findings.doubt(Maxim::Quality, goalUnknown);
    } else if (*wall != WallView(situation.board, viewpoint)) {
        findings.flout(Flout::FalseBoard, "The wall is said to be complete, but it does not match its card.");
    }
}

void judgeAnswering(const Case& judged, const std::vector<WallStatement>& statements)
{
    const Meaning question = parseUtterance(*judged.situation.question, judged.lexicon);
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
        const bool informs = statement.intent != Intent::BoardClaim || question.topics.empty();
        return informs &&
               (statement.options.empty() || std::ranges::any_of(statement.options, [&](const Piece& piece) {
                    return std::ranges::any_of(piece.cells(), inPlace);
                }));
    };
    if (std::ranges::none_of(statements, answers) && !judged.meaning.barePlace) {
        judged.findings.flout(Flout::IgnoresQuestion, "The Builder's question goes unanswered.");
    }
}

} // namespace

bool isAddressed(const Situation& situation, const Lexicon& lexicon)
{
    if (!situation.question || situation.seat == Seat::Builder) {
        return false;
    }
    return isOpenTo(situation.seat, *situation.question, lexicon);
}

void judgeDirector(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    const auto statements = readOnWall(meaning, {situation.seat, situation.frame}, situation.board);
    const bool waiting = isAddressed(situation, lexicon);
    for (const WallStatement& statement : statements) {
        if (statement.intent == Intent::EmptyClaim) {
            judgeEmptiness(statement, situation, findings);
            continue;
        }
        // An unread word may move the piece anywhere, unless the words that were read name its cell.
        const bool pinned =
            statement.certain || (statement.doubts.empty() && statement.viewpoint.seat == situation.seat &&
                                  meaning.skipped.size() <= 1);
        if (pinned) {
            judgeTruth(statement, situation, findings);
        }
        if (pinned && statement.isRequest()) {
            judgeTiming(statement, situation, findings);
        }
        if (statement.repeats >= 2) {
            findings.flout(Flout::Prolix, findings.quote(statement.words) + " is asked for over and over.",
                           statement.words);
        }
        // A short answer leans on its question for the rest.
        const bool leans = waiting && statements.size() == 1 && !meaning.clauses.front().what.hasNoun &&
                           !meaning.clauses.front().namesPlace();
        for (const Doubt& doubt : statement.doubts) {
            if ((statement.isRequest() && !leans) || doubt.kind == DoubtKind::NoReferent) {
                reportDoubt(doubt, findings.quote(doubt.words), findings);
            }
        }
    }
    if (const auto requests = std::ranges::count_if(statements, &WallStatement::isRequest); requests >= 3) {
        findings.flout(Flout::TooMuch,
                       fmt::format("It asks for {} moves, and the Builder has one.", requests));
    }
    if (meaning.saysWallIsComplete) {
        judgeCompleteness(situation, findings);
    } else if (statements.empty()) {
        findings.doubtAll("The rules found no request or claim in it.");
    } else if (waiting) {
        judgeAnswering(judged, statements);
    }
}

} // namespace tacit
