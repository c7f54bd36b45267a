#include "formats/craft.h"
#include "language/text.h"
#include "players/prompts.h"

namespace tacit {
namespace {

constexpr auto layerNames = nameList("bottom", "middle", "top");
constexpr auto positionNames = nameList("left", "middle", "right");

std::string framesText(Frame frame)
{
    std::string text;
    for (const Seat seat : directorSeats) {
        const Viewpoint viewpoint{seat, frame};
        text += fmt::format("{}{}: left = {}, middle = {}, right = {}", text.empty() ? "" : "\n",
                            nameOf(seat), craft::cellName(viewpoint.column(0)),
                            craft::cellName(viewpoint.column(1)), craft::cellName(viewpoint.column(2)));
    }
    return text;
}

std::string boardText(const Board& board)
{
    std::string text;
    for (const Column column : board.columns()) {
        text += (text.empty() ? "" : "\n") + craft::cellName(column) + ":";
        const int height = board.heightOf(column);
        for (int layer = 0; layer < height; ++layer) {
            const Cell cell = cellAt(column, layer);
            const Piece piece = board.pieceAt(cell).value();
            text += fmt::format(
                " layer {} {} {}{};", layer, nameOf(piece.size()), nameOf(piece.color()),
                piece.isLarge() ? " joined to " + craft::cellName(piece.otherHalf(cell).column()) : "");
        }
        text += height < board.size().height ? fmt::format(" next free layer {}", height) : " full";
    }
    return text;
}

std::string wallText(const WallView& wall)
{
    std::string text;
    for (int layer = 0; layer < wallSide; ++layer) {
        text += fmt::format("\n  {} layer:", layerNames.at(layer));
        for (int position = 0; position < wallSide; ++position) {
            const auto& look = wall.at(position, layer);
            if (!look) {
                text += fmt::format(" {} empty;", positionNames.at(position));
            } else if (!look->partner) {
                text += fmt::format(" {} small {};", positionNames.at(position), nameOf(look->color));
            } else if (*look->partner > position) {
                text += fmt::format(" {} and {} one large {};", positionNames.at(position),
                                    positionNames.at(*look->partner), nameOf(look->color));
            }
        }
        text.pop_back();
    }
    return text;
}

std::string wallsText(const director::Observation& observation)
{
    std::string text;
    for (const WallView& wall : observation.walls) {
        text += fmt::format("{0}'s wall in the goal:{1}\n{0}'s wall as built so far:{2}\n",
                            nameOf(wall.viewpoint().seat), wallText(wall),
                            wallText(WallView(observation.board, wall.viewpoint())));
    }
    return text;
}

std::string lineFor(const director::Happening& happening)
{
    return std::visit(
        Overloaded{
            [](const Utterance& said) {
                return fmt::format("[turn {}] {}: {}\n", said.turn, nameOf(said.seat), onOneLine(said.text));
            },
            [](const Passed& passed) {
                return fmt::format("[turn {}] {} passes\n", passed.turn, nameOf(passed.seat));
            },
            [](const director::SeenMove& seen) {
                if (!seen.move) {
                    return fmt::format("[turn {}] builder makes no move\n", seen.turn);
                }
                return fmt::format("[turn {}] builder plays {}{}\n", seen.turn, craft::moveText(*seen.move),
                                   seen.refusal ? fmt::format(", refused: {}", explain(*seen.refusal)) : "");
            }},
        happening);
}

std::string dialogueText(const director::Observation& observation)
{
    std::string text;
    // A Builder who hears only this turn still knows how its own last move went.
    if (observation.turnBegins == 0 && observation.lastMove &&
        observation.lastMove->turn < observation.turn) {
        text += lineFor(*observation.lastMove);
    }
    for (const director::Happening& happening : observation.history) {
        text += lineFor(happening);
    }
    return text.empty() ? "(nothing yet)\n" : text;
}

} // namespace

std::vector<ChatMessage> promptFor(const director::Observation& observation, const PromptBook& book,
                                   std::optional<director::Persona> persona)
{
    const director::Settings& settings = observation.settings;
    PromptBook::Values values{
        {"seat", std::string(nameOf(observation.seat))},
        {"turn", std::to_string(observation.turn)},
        {"turns", std::to_string(settings.turns)},
        {"frames", framesText(settings.frame)},
        {"hidden_cells", book.fill(observation.hiddenCellsEmpty ? "hidden-empty" : "hidden-unknown")},
        {"dialogue", dialogueText(observation)},
        {"board", boardText(observation.board)},
        {"walls", wallsText(observation)}};
    if (observation.seat == Seat::Builder) {
        values["team"] = book.fill(settings.info == director::Info::Solo ? "solo" : "team");
        values["hidden_spans"] =
            settings.hiddenSpans == director::HiddenSpans::Forbid ? book.fill("spans-forbidden") : "";
    } else {
        values["persona"] = persona ? book.fill(fmt::format("persona-{}", nameOf(*persona))) : "";
    }
    return {{"system", book.fill("system", values)}, {"user", book.fill("turn", values)}};
}

} // namespace tacit
