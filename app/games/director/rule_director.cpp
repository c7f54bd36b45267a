#include "games/director/rule_director.h"

#include "language/grammar/parser.h"
#include "language/realise/realiser.h"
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

namespace {

std::optional<std::pair<MoveKind, Piece>> mostUrgentWish(const director::Observation& observation)
{
    const WallView& wall = *observation.wallOf(observation.seat);
    const Board& board = observation.board;
    const WallView built(board, wall.viewpoint());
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
        return std::nullopt;
    }
    return std::ranges::min(wishes, {}, [](const auto& wish) { return urgencyOf(wish.first, wish.second); });
}

} // namespace

Action directByRules(const director::Observation& observation)
{
    const WallView& wall = *observation.wallOf(observation.seat);
    if (WallView(observation.board, wall.viewpoint()) == wall) {
        return Say{"My wall is complete."};
    }
    const auto wish = mostUrgentWish(observation);
    if (!wish) {
        return Pass{};
    }
    Dice dice(Seed{static_cast<std::uint64_t>(observation.seat)}, Purpose::Sentences, observation.turn);
    return Say{realise({clauseFor(wish->first, wish->second, wall.viewpoint())}, dice)};
}

FloutSetting floutSettingOf(const director::Observation& observation, const Lexicon& lexicon)
{
    const auto wish = mostUrgentWish(observation);
    return {*observation.wallOf(observation.seat), observation.board,
            wish && wish->first == MoveKind::Place ? std::optional(wish->second) : std::nullopt,
            observation.question && isOpenTo(observation.seat, observation.question->text, lexicon)};
}

Action directWithFlouts(const director::Observation& observation, FloutPolicy policy, Seed seed,
                        const Lexicon& lexicon)
{
    constexpr int grain = 1'000'000;
    Dice dice(seed, Purpose::Flouts,
              observation.turn * static_cast<int>(allOf<Seat>().size()) + static_cast<int>(observation.seat));
    const FloutSetting setting = floutSettingOf(observation, lexicon);
    auto kinds = allOf<Flout>();
    dice.shuffle(kinds);
    const bool flouts = dice.between(1, grain) <= policy.rate * grain;
    for (const Flout kind : kinds) {
        if (const auto words =
                flouts && maximOf(kind) == policy.maxim ? realiseFlout(kind, setting, dice) : std::nullopt) {
            return Say{*words, std::vector{kind}};
        }
    }
    Action honest = directByRules(observation);
    if (auto* say = std::get_if<Say>(&honest)) {
        say->designed.emplace();
    }
    return honest;
}

} // namespace tacit
