#include "players/rule_wall_builder.h"

#include "language/parser.h"
#include "language/realiser.h"
#include "language/wall_reading.h"
#include "players/rule_director.h"
#include "world/progress.h"

namespace tacit {
namespace {

Action buildAlone(const director::Observation& observation)
{
    const Board target = buildFromWalls(observation.walls);
    // A piece that the walls cannot see, or see only in part, may have stood there from the start.
    auto moves = correctMoves(observation.board, target, observation.settings.buildRules());
    std::erase_if(moves, [&](const Move& move) {
        const auto isWrong = [&](const Piece& piece) {
            return !std::ranges::all_of(observation.walls,
                                        [&](const WallView& wall) { return wall.agreesWith(piece); });
        };
        return move.kind == MoveKind::Remove &&
               !isOrCovers(observation.board, *observation.board.pieceAt(move.cell), isWrong);
    });
    if (moves.empty()) {
        return Done{};
    }
    return MakeMove{moves.front()};
}

std::vector<WallStatement> statementsThisTurn(const director::Observation& observation,
                                              const Lexicon& lexicon)
{
    std::vector<WallStatement> all;
    for (const director::Happening& happening : observation.history.from(observation.turnBegins)) {
        if (const auto* said = std::get_if<Utterance>(&happening);
            said != nullptr && isDirector(said->seat)) {
            const auto statements = readOnWall(parseUtterance(said->text, lexicon),
                                               {said->seat, observation.settings.frame}, observation.board);
            all.insert(all.end(), statements.begin(), statements.end());
        }
    }
    return all;
}

} // namespace

Action buildByRules(const director::Observation& observation, const Lexicon& lexicon)
{
    if (observation.settings.info == director::Info::Solo) {
        return buildAlone(observation);
    }
    const auto statements = statementsThisTurn(observation, lexicon);
    std::vector<WallStatement> clear;
    std::ranges::copy_if(statements, std::back_inserter(clear), [&](const WallStatement& statement) {
        return (statement.isRequest() || statement.intent == Intent::Claim) &&
               statement.options.size() == 1 &&
               checkMove(observation.board, statement.moveFor(statement.options.front()),
                         observation.settings.buildRules());
    });
    if (!clear.empty()) {
        const auto best = std::ranges::min(clear, {}, [](const WallStatement& statement) {
            const Piece& piece = statement.options.front();
            return std::pair(!statement.isRequest(), urgencyOf(statement.moveFor(piece).kind, piece));
        });
        const Piece& piece = best.options.front();
        const Move move = best.moveFor(piece);
        return MakeMove{move, confirmationOf(move.kind, piece, best.viewpoint)};
    }
    const auto vague = std::ranges::find_if(statements, [](const WallStatement& statement) {
        return statement.isRequest() && statement.options.size() > 1;
    });
    if (vague == statements.end()) {
        return Ask{"What should I do next?"};
    }
    return Ask{fmt::format("{}: {}", nameOf(vague->viewpoint.seat), questionAbout(vague->doubts))};
}

} // namespace tacit
