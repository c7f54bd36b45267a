#include "base/text.h"
#include "formats/board_text.h"
#include "formats/craft.h"
#include "games/director/tries.h"
#include "players/prompts.h"

namespace tacit {
namespace {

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

std::string helpText(const director::Observation& observation, const PromptBook& book)
{
    std::vector<std::string> lines;
    std::ranges::transform(observation.oracle, std::back_inserter(lines), craft::moveText);
    for (const Tried& tried : observation.tries) {
        lines.push_back(craft::moveText(tried.move) + ": " +
                        director::feedbackOn(tried, observation.settings));
    }
    const std::string list = fmt::format("{}", fmt::join(lines, "\n"));
    if (!observation.tries.empty()) {
        return book.fill(
            "tries", {{"tries", list},
                      {"left", std::to_string(director::triesInATurn -
                                              std::min(director::triesInATurn, observation.tries.size()))}});
    }
    return lines.empty() ? "" : book.fill("oracle", {{"moves", list}});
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
        {"walls", wallsText(observation.walls, observation.board)}};
    if (observation.seat == Seat::Builder) {
        values["team"] = book.fill(settings.info == director::Info::Solo ? "solo" : "team");
        values["stance"] = settings.prompt == director::Stance::Base
                               ? ""
                               : book.fill(fmt::format("stance-{}", nameOf(settings.prompt)));
        values["exploring"] = settings.assist == director::Assist::Explore ? book.fill("exploring") : "";
        values["help"] = helpText(observation, book);
        values["hidden_spans"] =
            settings.hiddenSpans == director::HiddenSpans::Forbid ? book.fill("spans-forbidden") : "";
    } else {
        values["persona"] = persona ? book.fill(fmt::format("persona-{}", nameOf(*persona))) : "";
    }
    return {{"system", book.fill("system", values)}, {"user", book.fill("turn", values)}};
}

} // namespace tacit
