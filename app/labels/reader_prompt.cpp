#include "labels/reader_prompt.h"

#include "labels/reader_reply.h"
#include "world/board_text.h"

namespace tacit {
namespace {

constexpr auto readersLayerNames = nameList("bottom", "second", "top", "above");

struct NamedStack {
    std::string name;
    Column column;
    std::optional<Seat> wall;
};

/// Lists the stacks by name, with those of the `first` wall in front. A corner that two walls share is listed
/// under both its names.
std::vector<NamedStack> stacksOf(Frame frame, Seat first = Seat::D1)
{
    std::vector<NamedStack> stacks;
    for (const Seat seat : directorSeats) {
        for (int position = 0; position < wallSide; ++position) {
            stacks.push_back({fmt::format("{} {}", nameOf(seat), positionNames.at(position)),
                              Viewpoint{seat, frame}.column(position), seat});
        }
    }
    stacks.insert(stacks.end(), {{"center", {1, 1}}, {"front", {1, 2}}});
    std::ranges::stable_partition(stacks, [first](const NamedStack& stack) { return stack.wall == first; });
    return stacks;
}

std::string nameOfColumn(Column column, const std::vector<NamedStack>& stacks)
{
    const auto stack = std::ranges::find(stacks, column, &NamedStack::column);
    return stack == stacks.end() ? "off the board" : stack->name;
}

std::string stackText(Column column, const Board& board, const std::vector<NamedStack>& stacks)
{
    std::string text;
    const int height = board.heightOf(column);
    for (int layer = 0; layer < height; ++layer) {
        const Cell cell = cellAt(column, layer);
        const auto piece = board.pieceAt(cell);
        text += fmt::format(" {}: ", readersLayerNames.at(layer));
        text += piece ? fmt::format("{} {}", nameOf(piece->size()), nameOf(piece->color())) : "nothing";
        text += piece && piece->isLarge()
                    ? fmt::format(" (joined to {});", nameOfColumn(piece->otherHalf(cell).column(), stacks))
                    : ";";
    }
    return text + (height < wallSide ? fmt::format(" next free: {}", readersLayerNames.at(height)) : " full");
}

std::string wallBoardText(const Hearing& hearing)
{
    const std::vector<NamedStack> stacks = stacksOf(hearing.frame, hearing.seat);
    std::string text =
        "The board now. In brackets: each stack as the Builder sees it, and in the Builder's code.";
    for (const NamedStack& stack : stacks) {
        const Column column = stack.column;
        const std::string first = nameOfColumn(column, stacks);
        text += first != stack.name ? fmt::format("\n{} is the same stack as {}", stack.name, first)
                                    : fmt::format("\n{} [{} {}, {}]:{}", stack.name,
                                                  nameList("back", "middle", "front").at(column.z),
                                                  positionNames.at(column.x), cellName(column),
                                                  stackText(column, hearing.board, stacks));
    }
    if (const auto& move = hearing.lastMove; move && hearing.board.contains(move->cell)) {
        text += fmt::format("\nThe Builder's last move {} {} {}.",
                            move->kind == MoveKind::Place ? "placed the piece at" : "took a piece off",
                            nameOfColumn(move->cell.column(), stacks), readersLayerNames.at(move->cell.y));
    }
    return text;
}

std::string gridBoardText(const Board& board)
{
    std::string text;
    for (const Column square : board.columns()) {
        std::vector<std::string_view> colors;
        for (int layer = 0; layer < board.heightOf(square); ++layer) {
            const auto piece = board.pieceAt(cellAt(square, layer));
            colors.push_back(piece ? nameOf(piece->color()) : "air");
        }
        text += colors.empty()
                    ? ""
                    : fmt::format("\n[{}, {}]: {}", square.x + 1, square.z + 1, fmt::join(colors, ", "));
    }
    return text.empty() ? "The board is empty." : "The board now, with each stack from the ground up:" + text;
}

std::string worldText(const Hearing& hearing, const PromptBook& book)
{
    if (hearing.world == World::Walls) {
        return book.fill("director-world");
    }
    const BoardSize size = hearing.board.size();
    const bool floats = size != gridRules.size;
    return !hearing.hasBoard()
               ? book.fill("no-board")
               : book.fill("grid-world", {{"side", std::to_string(size.width)},
                                          {"middle", std::to_string(size.width / 2 + 1)},
                                          {"physics", book.fill(floats ? "floating" : "gravity")},
                                          {"level", floats ? R"("level": 1, )" : ""}});
}

/// Words stand in quotation marks, so that none can pass for a part of the prompt.
std::string dialogueText(const Hearing& hearing)
{
    constexpr std::size_t mostLines = 30;
    constexpr std::size_t longestLine = 2000;
    std::string text;
    for (const Utterance& said : hearing.dialogue.last(std::min(hearing.dialogue.size(), mostLines))) {
        text += fmt::format("{}: {}\n", nameOf(said.seat), dumpJson(shortened(said.text, longestLine)));
    }
    return text.empty() ? "(nothing yet)\n" : text;
}

} // namespace

ChatRequest readerRequestFor(const Hearing& hearing, const PromptBook& book)
{
    const std::string board = hearing.world == World::Walls
                                  ? wallBoardText(hearing)
                                  : (hearing.hasBoard() ? gridBoardText(hearing.board) : "");
    return {.messages = {{"system", book.fill("system", {{"world", worldText(hearing, book)}})},
                         {"user",
                          book.fill("utterance",
                                    {{"board", board},
                                     {"dialogue", dialogueText(hearing)},
                                     {"question", hearing.question ? dumpJson(*hearing.question) : "(none)"},
                                     {"act", std::string(nameOf(hearing.act))},
                                     {"seat", std::string(nameOf(hearing.seat))},
                                     {"text", dumpJson(hearing.text)}})}},
            .schema = readerSchemaFor(hearing)};
}

std::vector<std::string> cellNames()
{
    std::vector<std::string> names;
    for (const NamedStack& stack : stacksOf(Frame::Physical)) {
        for (const std::string_view layer : readersLayerNames) {
            names.push_back(fmt::format("{} {}", stack.name, layer));
        }
    }
    return names;
}

std::optional<NamedCell> cellNamed(std::string_view name, Frame frame)
{
    const std::string wanted = lowercased(onOneLine(trimmed(name)));
    for (const NamedStack& stack : stacksOf(frame)) {
        for (int layer = 0; layer < std::ssize(readersLayerNames); ++layer) {
            if (fmt::format("{} {}", lowercased(stack.name), readersLayerNames.at(layer)) == wanted) {
                return NamedCell{cellAt(stack.column, layer), stack.wall};
            }
        }
    }
    return std::nullopt;
}

} // namespace tacit
