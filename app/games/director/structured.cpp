#include "base/loose_json.h"
#include "games/director/model_talk.h"
#include "games/director/table_text.h"
#include "players/structured_replies.h"

namespace tacit::director {

// A Builder's structured move names its place as a Director does. Its layer, and the other half of a piece
// that it removes, follow from the board.

namespace {

// With these bounds, a game of 20 turns fits a context of 8,192 tokens.
constexpr std::size_t longestRemark = 100;
constexpr std::size_t usualMessage = 240;

/// A name for one stack, or for the two that a large piece lies on.
struct NamedPlace {
    std::string name;
    Column column;
    std::optional<Column> partner;
};

std::vector<NamedPlace> placesFor(PieceSize size, Frame frame)
{
    std::vector<NamedPlace> singles;
    for (const Column column : Board(wallRules.size).columns()) {
        for (const std::string& name : namesOfStack(column, frame)) {
            singles.push_back({name, column});
        }
    }
    if (size == PieceSize::Small) {
        return singles;
    }
    std::vector<NamedPlace> pairs;
    for (const NamedPlace& one : singles) {
        for (const NamedPlace& other : singles) {
            const bool isInOneWall = one.name.substr(0, 2) == other.name.substr(0, 2);
            if (one.name < other.name && areNeighbours(one.column, other.column) &&
                (isInOneWall || isHidden(other.column))) {
                pairs.push_back({one.name + " and " + (isInOneWall ? other.name.substr(3) : other.name),
                                 one.column, other.column});
            }
        }
    }
    return pairs;
}

Json moveFields(PieceSize size, const Observation& seen)
{
    Json place = typed("string");
    for (const NamedPlace& named : placesFor(size, seen.settings.frame)) {
        place["enum"].push_back(named.name);
    }
    Json fields{{"place", place}};
    if (!seen.objectionTo(TryMove{})) {
        fields["trial"] = typed("boolean");
    }
    if (seen.settings.info != Info::Solo) {
        fields["understood"] = wordsUpTo(longestRemark);
    }
    return fields;
}

tl::expected<Move, std::string> moveChosen(const Json& choice, const Observation& seen)
{
    const std::string action = textOf(choice, "action");
    const PieceSize size = action == "place large" ? PieceSize::Large : PieceSize::Small;
    const auto places = placesFor(size, seen.settings.frame);
    const auto place = std::ranges::find(places, textOf(choice, "place"), &NamedPlace::name);
    const auto color = fromName<Color>(textOf(choice, "color"));
    if (place == places.end()) {
        return tl::make_unexpected("the place is not one of those that you were given");
    }
    const int height = seen.board.heightOf(place->column);
    if (action == "remove") {
        const Cell top = cellAt(place->column, std::max(0, height - 1));
        const auto piece = seen.board.pieceAt(top);
        return piece ? removing(*piece) : Move{MoveKind::Remove, top};
    }
    if (!color || (action != "place small" && action != "place large")) {
        return tl::make_unexpected(R"(a move is "place small" or "place large" with a color, or "remove")");
    }
    return Move{MoveKind::Place, cellAt(place->column, std::min(height, wallSide - 1)), place->partner,
                *color, size};
}

} // namespace

std::size_t longestMessage(const Settings& settings)
{
    // A higher word cap must not be undercut. llama.cpp takes no bound of 2,000 or more.
    constexpr std::size_t charactersInAWord = 6;
    return std::clamp<std::size_t>(charactersInAWord * settings.words.value_or(0), usualMessage, 1500);
}

Json replySchemaFor(const Observation& seen)
{
    if (isDirector(seen.seat)) {
        return replySchema({alternative("say", {{"message", wordsUpTo(longestMessage(seen.settings))}}),
                            alternative("pass")});
    }
    std::vector<Json> alternatives;
    for (const PieceSize size : allOf<PieceSize>()) {
        Json fields = moveFields(size, seen);
        fields["color"] = oneOf(wallRules.colors);
        alternatives.push_back(alternative("place " + std::string(nameOf(size)), fields));
    }
    alternatives.push_back(alternative("remove", moveFields(PieceSize::Small, seen)));
    alternatives.push_back(seen.settings.info == Info::Solo
                               ? alternative("done")
                               : alternative("ask", {{"question", wordsUpTo(longestRemark)}}));
    return replySchema(alternatives);
}

tl::expected<Action, std::string> actionChosen(const Json& choice, const Observation& seen)
{
    const std::string action = textOf(choice, "action");
    if (action == "pass" || action == "done") {
        return action == "pass" ? Action(Pass{}) : Done{};
    }
    if (action == "say") {
        return wordsIn(choice, "message", longestMessage(seen.settings)).map([](const std::string& words) {
            return isPass(words) == true ? Action(Pass{}) : Say{words};
        });
    }
    if (action == "ask") {
        return wordsIn(choice, "question", longestRemark).map([](const std::string& words) {
            return Action(Ask{words});
        });
    }
    return moveChosen(choice, seen).map([&](const Move& move) {
        return fieldOf(choice, "trial") == true
                   ? Action(TryMove{move})
                   : MakeMove{move, wordsIn(choice, "understood", longestRemark).value_or("")};
    });
}

} // namespace tacit::director
