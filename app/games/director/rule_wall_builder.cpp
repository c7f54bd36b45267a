#include "games/director/rule_wall_builder.h"

#include "games/director/rule_director.h"
#include "games/director/rule_wall_listener.h"
#include "language/realise/realiser.h"
#include "language/statements/paraphrase.h"
#include "language/statements/readings.h"
#include "world/progress.h"

#include <map>
#include <ranges>

namespace tacit {
namespace {

/// Puts the words to one Director, as in "D1, which color?".
Ask askOf(Seat seat, const std::string& words)
{
    const std::string said(trimmed(words));
    return {fmt::format("{}, {}", nameOf(seat),
                        said.starts_with("I ") ? said : lowercased(said.substr(0, 1)) + said.substr(1))};
}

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

MakeMove obeying(const Wish& wish, MoveKind kind, const Piece& piece)
{
    const std::string confirmation = confirmationOf(kind, piece, wish.statement.viewpoint);
    return {kind == MoveKind::Remove ? removing(piece) : placing(piece),
            std::string(trimmed(confirmation + " " + wish.unread))};
}

MakeMove obeying(const Wish& wish, const Piece& piece)
{
    return obeying(wish, wish.statement.moveFor(piece).kind, piece);
}

/// The one move that the statement asks for or calls for, if it can be made now.
std::optional<std::pair<MoveKind, Piece>> clearMove(const WallStatement& statement,
                                                    const director::Observation& observation)
{
    const bool isOneRequest = statement.isRequest() && statement.options.size() == 1;
    const auto move = isOneRequest ? std::optional(statement.moveFor(statement.options.front()))
                                   : moveImpliedBy(statement, observation.board);
    const auto piece = move ? checkMove(observation.board, *move, observation.settings.buildRules())
                            : tl::make_unexpected(Refusal::OffBoard);
    // A misread description must not cost a piece that is right.
    if (!piece || (move->kind == MoveKind::Remove && statement.act == Act::Describe && !statement.certain)) {
        return std::nullopt;
    }
    return std::pair(move->kind, *piece);
}

/// The moves that one clear statement asks for or calls for, and that can be made now, the most urgent first.
std::vector<MakeMove> clearMoves(const std::vector<Wish>& wishes, const director::Observation& observation)
{
    std::multimap<std::pair<bool, std::pair<int, int>>, MakeMove> ranked;
    for (const Wish& wish : wishes) {
        if (const auto move = clearMove(wish.statement, observation)) {
            const auto& [kind, piece] = *move;
            ranked.emplace(std::pair(!wish.statement.isRequest(), urgencyOf(kind, piece)),
                           obeying(wish, kind, piece));
        }
    }
    std::vector<MakeMove> moves;
    std::ranges::move(ranked | std::views::values, std::back_inserter(moves));
    return moves;
}

/// Asks the Director who spoke about what their request leaves open.
Ask questionOn(const Wish& wish)
{
    const WallStatement& statement = wish.statement;
    std::vector<std::string> places;
    for (const Piece& piece : statement.options) {
        // The paraphrase of a piece ends with its place.
        const std::string described = describePiece(piece, statement.viewpoint);
        const std::string place =
            statement.act == Act::Remove ? described : described.substr(described.find(" at ") + 1);
        if (std::ranges::count(places, place) == 0) {
            places.push_back(place);
        }
    }
    const std::string question =
        statement.act == Act::Remove && places.size() <= wallSide
            ? fmt::format("Which one should I remove: {}?", listed(places))
            : (statement.act == Act::Remove ? "Which one should I remove?"
                                            : questionAbout(statement.doubts, places));
    return askOf(wish.speaker, wish.unread + " " + question);
}

/// Makes the question for a turn with nothing to do. It says what went wrong, and asks what to do next.
Ask askForMore(const HeardTurn& heard, const director::Observation& observation)
{
    constexpr std::string_view question = "What should I do next?";
    if (heard.unread) {
        return askOf(heard.unread->first, fmt::format("{} {}", heard.unread->second, question));
    }
    for (const auto& [speaker, statement, unread] : heard.wishes) {
        if (statement.isRequest() && statement.options.empty()) {
            return {fmt::format("I cannot find the piece that {} means. {}", nameOf(speaker), question)};
        }
        if (statement.isRequest()) {
            const Piece& piece = statement.options.front();
            const auto made =
                checkMove(observation.board, statement.moveFor(piece), observation.settings.buildRules());
            const bool isDone = statement.act == Act::Place && observation.board.holds(piece);
            return {fmt::format("I heard {} ask {} {}, but {}. {}", nameOf(speaker),
                                statement.act == Act::Place ? "for" : "me to remove",
                                describePiece(piece, statement.viewpoint),
                                isDone || made ? "it is there already" : explain(made.error()), question)};
        }
    }
    return {std::string(question)};
}

/// A slip takes the color of a requested piece for the next of the game's colors.
void mishearColors(HeardTurn& heard, const RulePolicy& rules, int turn)
{
    const auto& colors = wallRules.colors;
    for (Wish& wish : heard.wishes) {
        if (wish.statement.act == Act::Place &&
            rules.slips(turn * static_cast<int>(allOf<Seat>().size()) + static_cast<int>(wish.speaker))) {
            for (Piece& piece : wish.statement.options) {
                piece = Piece(colors.at((std::ranges::find(colors, piece.color()) - colors.begin() + 1) %
                                        colors.size()),
                              piece.first(), piece.last());
            }
        }
    }
}

/// Tries the candidates in order, and makes the first that is seen to help. Returns nothing if none helps or
/// the trial moves are used up.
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

Action buildByRules(const director::Observation& observation, const RulePolicy& rules, const Lexicon& lexicon)
{
    const AskPolicy policy = rules.asking;
    const director::Settings& settings = observation.settings;
    if (settings.info == director::Info::Solo) {
        return buildAlone(observation);
    }
    HeardTurn heard = hearThisTurn(observation, lexicon);
    mishearColors(heard, rules, observation.turn);
    const std::vector<Wish>& wishes = heard.wishes;
    std::vector<MakeMove> clear = clearMoves(wishes, observation);
    if (const auto& oracle = observation.oracle; !oracle.empty()) {
        const auto listed = std::ranges::find_first_of(clear, oracle, {}, &MakeMove::move);
        return listed != clear.end() ? *listed : MakeMove{oracle.front()};
    }
    const auto firstWith = [&](std::size_t options) {
        return std::ranges::find_if(wishes, [&](const Wish& wish) {
            return wish.statement.isRequest() && wish.statement.options.size() >= options;
        });
    };
    const auto vague = firstWith(2);
    if (settings.assist == director::Assist::Explore) {
        std::vector<MakeMove> candidates = clear;
        if (vague != wishes.end() && settings.exploreFeedback != director::ExploreFeedback::Legality) {
            std::ranges::transform(vague->statement.options, std::back_inserter(candidates),
                                   [&](const Piece& piece) { return obeying(*vague, piece); });
        }
        if (auto action = explore(candidates, observation)) {
            return std::move(*action);
        }
    }
    if (const auto first = firstWith(1); policy == AskPolicy::NeverAsk && first != wishes.end()) {
        return obeying(*first, first->statement.options.front());
    }
    if (vague != wishes.end() && (clear.empty() || policy != AskPolicy::Rational)) {
        return questionOn(*vague);
    }
    // A Director who could not be followed gets an answer before older wishes are taken up.
    if (clear.empty() && !heard.unread && firstWith(0) == wishes.end()) {
        clear = clearMoves(rememberedWishes(observation, lexicon), observation);
    }
    // The game gives a Builder no way to pass, so with nothing to do it asks, whatever its policy.
    return clear.empty() ? Action(askForMore(heard, observation)) : clear.front();
}

} // namespace tacit
