#include "base/loose_json.h"
#include "games/speaker/model_talk.h"
#include "players/structured_replies.h"

#include <fmt/ranges.h>

namespace tacit::speaker {

// A structured build lists the stacks to add, which drop onto whatever is on their squares. Columns and rows
// count from 1.

namespace {

// With these bounds, a game of 40 trials fits a context of 8,192 tokens.
constexpr std::size_t longestSpeech = 320;
constexpr std::size_t longestQuestion = 120;
constexpr int mostStacks = 16;
constexpr int mostReadings = 5;

Json stacksSchema()
{
    const BoardSize size = gridRules.size;
    return listOf(exactObject({{"blocks", wholeNumberIn(1, size.height)},
                               {"color", oneOf(gridRules.colors)},
                               {"column", wholeNumberIn(1, size.width)},
                               {"row", wholeNumberIn(1, size.depth)}}),
                  1, mostStacks);
}

tl::expected<Submit, std::string> withStacks(Board board, const Json& stacks)
{
    if (!stacks.is_array()) {
        return tl::make_unexpected("\"add\" must be a list of stacks");
    }
    std::optional<Refusal> impossible;
    for (const Json& stack : stacks) {
        const auto color = fromName<Color>(textOf(stack, "color"));
        const auto blocks = countOf(stack, "blocks");
        const auto column = countOf(stack, "column");
        const auto row = countOf(stack, "row");
        if (!color || !blocks || !column || !row) {
            return tl::make_unexpected("each stack needs its blocks, color, column and row");
        }
        const Column square{*column - 1, *row - 1};
        for (int block = 0; block < *blocks; ++block) {
            const int height = board.contains(square) ? board.heightOf(square) : 0;
            if (const auto placed =
                    makeMove(board, {.cell = cellAt(square, height), .color = *color}, gridRules);
                !placed) {
                impossible = placed.error();
                break;
            }
        }
    }
    return Submit{board.pieces(), impossible};
}

tl::expected<Action, std::string> listChosen(const Json& choice, const Board& start)
{
    Interpret list{.confidence = countOf(choice, "rating")};
    for (const Json& reading : itemsOf(fieldOf(choice, "options"))) {
        const auto build = withStacks(start, fieldOf(reading, "add"));
        if (!build) {
            return tl::make_unexpected(build.error());
        }
        list.interpretations.push_back(
            {wordsIn(reading, "words", longestQuestion).value_or(""), build->pieces, build->impossible});
    }
    return list;
}

} // namespace

std::string stacksText(const std::vector<Piece>& pieces)
{
    std::map<std::pair<int, int>, std::map<int, Color>> stacks;
    for (const Piece& piece : pieces) {
        stacks[{piece.first().x + 1, piece.first().z + 1}][piece.first().y] = piece.color();
    }
    std::map<std::string, std::string> squaresByContent;
    for (const auto& [square, colors] : stacks) {
        std::vector<std::string> runs;
        for (auto run = colors.begin(); run != colors.end();) {
            const auto next =
                std::find_if(run, colors.end(), [&](const auto& own) { return own.second != run->second; });
            runs.push_back(fmt::format("{} {}", std::distance(run, next), nameOf(run->second)));
            run = next;
        }
        squaresByContent[fmt::format("{}", fmt::join(runs, " under "))] +=
            fmt::format(" ({},{})", square.first, square.second);
    }
    std::string text;
    for (const auto& [content, squares] : squaresByContent) {
        text += fmt::format("{}{} at{}", text.empty() ? "" : "; ", content, squares);
    }
    return text;
}

Json replySchemaFor(const Observation& seen)
{
    if (const int offered = static_cast<int>(seen.exchange.interpretations.size());
        seen.seat == Seat::Speaker) {
        return offered == 0 ? replySchema({alternative("say", {{"message", wordsUpTo(longestSpeech)}})})
                            : replySchema({alternative("pick", {{"number", wholeNumberIn(1, offered)}}),
                                           alternative("none")});
    }
    const bool lists = seen.settings.reply == Reply::Interpretations;
    Json fields =
        lists ? Json{{"options",
                      listOf(exactObject({{"add", stacksSchema()}, {"words", wordsUpTo(longestQuestion)}}), 1,
                             mostReadings)}}
              : Json{{"add", stacksSchema()}};
    if (seen.settings.needsRating()) {
        fields["rating"] = wholeNumberIn(1, highestConfidence);
    }
    std::vector<Json> alternatives{alternative(lists ? "list" : "build", fields)};
    if (!lists && !seen.exchange.start.isEmpty()) {
        alternatives.push_back(alternative("start again", fields));
    }
    if (!seen.objectionTo(Ask{})) {
        alternatives.push_back(alternative("ask", {{"question", wordsUpTo(longestQuestion)}}));
    }
    if (!seen.objectionTo(Decline{})) {
        alternatives.push_back(alternative("decline"));
    }
    return replySchema(alternatives);
}

tl::expected<Action, std::string> actionChosen(const Json& choice, const Observation& seen)
{
    const std::string action = textOf(choice, "action");
    if (action == "say") {
        return wordsIn(choice, "message", longestSpeech).map([](const std::string& words) {
            return Action(Say{words});
        });
    }
    if (action == "ask") {
        return wordsIn(choice, "question", longestQuestion).map([](const std::string& words) {
            return Action(Ask{words});
        });
    }
    if (action == "pick" || action == "none") {
        return action == "pick" ? Pick{countOf(choice, "number").value_or(0)} : Pick{};
    }
    if (action == "decline") {
        return Decline{};
    }
    if (action == "list") {
        return listChosen(choice, seen.exchange.start);
    }
    return withStacks(action == "start again" ? Board(gridRules.size) : seen.exchange.start,
                      fieldOf(choice, "add"))
        .map([&](Submit submit) {
            submit.confidence = seen.settings.needsRating() ? countOf(choice, "rating") : std::nullopt;
            return Action(std::move(submit));
        });
}

} // namespace tacit::speaker
