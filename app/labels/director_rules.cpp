#include "labels/maxim_rules.h"
#include "language/wall_reading.h"
#include "world/progress.h"

namespace tacit {
namespace {

const WallView* knownWall(const Situation& situation, Viewpoint viewpoint)
{
    const auto wall = std::ranges::find(situation.walls, viewpoint, &WallView::viewpoint);
    return wall == situation.walls.end() ? nullptr : &*wall;
}

bool fitsGoal(const WallStatement& statement, const Piece& piece, const WallView& wall)
{
    if (statement.intent != Intent::Remove) {
        return wall.agreesWith(piece);
    }
    return isOrCovers(statement.before, piece, [&](const Piece& other) { return !wall.agreesWith(other); });
}

void judgeTruth(const WallStatement& statement, const Situation& situation, Findings& findings)
{
    const auto& options = statement.options;
    const WallView built(situation.board, statement.viewpoint);
    const auto isBuilt = [&](const Piece& piece) { return built.agreesWith(piece); };
    if (options.empty() || statement.intent == Intent::BoardClaim ||
        (statement.intent == Intent::Claim && std::ranges::any_of(options, isBuilt))) {
        return;
    }
    const WallView* wall = knownWall(situation, statement.viewpoint);
    if (wall == nullptr) {
        findings.doubt(Maxim::Quality, goalUnknown);
    } else if (std::ranges::none_of(options,
                                    [&](const Piece& piece) { return fitsGoal(statement, piece, *wall); })) {
        const auto why =
            statement.intent == Intent::Remove ? "takes away a piece that matches" : "does not match";
        findings.flout(Flout::FalseGoal,
                       fmt::format("{} {} {}'s wall.", findings.quote(statement.words), why,
                                   nameOf(statement.viewpoint.seat)),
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
    const auto done =
        std::ranges::find_if(request.options, [&](const Piece& piece) { return built.agreesWith(piece); });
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

} // namespace

void judgeDirector(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    const auto statements = readOnWall(meaning, {situation.seat, situation.frame}, situation.board);
    for (const WallStatement& statement : statements) {
        judgeTruth(statement, situation, findings);
        if (statement.isRequest()) {
            judgeTiming(statement, situation, findings);
        }
        for (const Doubt& doubt : statement.doubts) {
            if (statement.isRequest() || doubt.kind == DoubtKind::NoReferent) {
                reportDoubt(doubt, findings.quote(doubt.words), findings);
            }
        }
    }
    const auto requests = std::ranges::count_if(statements, &WallStatement::isRequest);
    if (requests >= 3) {
        findings.flout(Flout::TooMuch,
                       fmt::format("It asks for {} moves, and the Builder has one.", requests));
    }
    if (meaning.saysWallIsComplete) {
        judgeCompleteness(situation, findings);
    } else if (statements.empty()) {
        findings.doubtAll("The rules found no request or claim in it.");
    } else if (situation.question && requests == 0) {
        findings.doubt(Maxim::Relation,
                       "The rules could not tell whether this answers the Builder's question.");
    }
}

} // namespace tacit
