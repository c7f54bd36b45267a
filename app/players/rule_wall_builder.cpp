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
    if (!observation.oracle.empty()) {
        return MakeMove{observation.oracle.front()};
    }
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
                                               {said->seat, observation.settings.frame}, observation.board)
                                        .statements;
            all.insert(all.end(), statements.begin(), statements.end());
        }
    }
    return all;
}

MakeMove obeying(const WallStatement& statement, const Piece& piece)
{
    const Move move = statement.moveFor(piece);
    return {move, confirmationOf(move.kind, piece, statement.viewpoint)};
}

/// The moves that one clear statement asks for and that can be made now, the most urgent first.
std::vector<MakeMove> clearMoves(std::vector<WallStatement> statements,
                                 const director::Observation& observation)
{
    std::erase_if(statements, [&](const WallStatement& statement) {
        return (!statement.isRequest() &&
                (statement.act != Act::Describe || statement.subject == Subject::Board)) ||
               statement.options.size() != 1 ||
               !checkMove(observation.board, statement.moveFor(statement.options.front()),
                          observation.settings.buildRules());
    });
    std::ranges::stable_sort(statements, {}, [](const WallStatement& statement) {
        const Piece& piece = statement.options.front();
        return std::pair(!statement.isRequest(), urgencyOf(statement.moveFor(piece).kind, piece));
    });
    std::vector<MakeMove> moves;
    std::ranges::transform(statements, std::back_inserter(moves), [](const WallStatement& statement) {
        return obeying(statement, statement.options.front());
    });
    return moves;
}

/// Tries the candidates until one is seen to help. Nothing if none is.
std::optional<Action> explore(const std::vector<MakeMove>& candidates,
                              const director::Observation& observation)
{
    for (const MakeMove& candidate : candidates) {
        const auto tried = std::ranges::find(observation.tries, candidate.move, &Tried::move);
        if (tried == observation.tries.end()) {
            return observation.tries.size() < director::triesInATurn
                       ? std::optional<Action>(TryMove{candidate.move})
                       : std::nullopt;
        }
        if (!tried->refusal && tried->change.value_or(1) > 0) {
            return candidate;
        }
    }
    return std::nullopt;
}

} // namespace

Action buildByRules(const director::Observation& observation, AskPolicy policy, const Lexicon& lexicon)
{
    const director::Settings& settings = observation.settings;
    if (settings.info == director::Info::Solo) {
        return buildAlone(observation);
    }
    const auto statements = statementsThisTurn(observation, lexicon);
    std::vector<MakeMove> clear = clearMoves(statements, observation);
    if (const auto& oracle = observation.oracle; !oracle.empty()) {
        const auto listed = std::ranges::find_first_of(clear, oracle, {}, &MakeMove::move);
        return listed != clear.end() ? *listed : MakeMove{oracle.front()};
    }
    const auto firstWith = [&](std::size_t options) {
        return std::ranges::find_if(statements, [&](const WallStatement& statement) {
            return statement.isRequest() && statement.options.size() >= options;
        });
    };
    const auto vague = firstWith(2);
    if (settings.assist == director::Assist::Explore) {
        std::vector<MakeMove> candidates = clear;
        if (vague != statements.end() && settings.exploreFeedback != director::ExploreFeedback::Legality) {
            std::ranges::transform(vague->options, std::back_inserter(candidates),
                                   [&](const Piece& piece) { return obeying(*vague, piece); });
        }
        if (auto action = explore(candidates, observation)) {
            return std::move(*action);
        }
    }
    if (const auto first = firstWith(1); policy == AskPolicy::NeverAsk && first != statements.end()) {
        return obeying(*first, first->options.front());
    }
    if (vague != statements.end() && (clear.empty() || policy != AskPolicy::Rational)) {
        return Ask{fmt::format("{}: {}", nameOf(vague->viewpoint.seat), questionAbout(vague->doubts))};
    }
    // The game gives a Builder no way to pass, so with nothing to do even one that never asks must.
    return clear.empty() ? Action(Ask{"What should I do next?"}) : clear.front();
}

} // namespace tacit
