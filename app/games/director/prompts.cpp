#include "base/text.h"
#include "games/director/model_talk.h"
#include "games/director/tries.h"
#include "world/board_text.h"

namespace tacit::director {
namespace {

std::string lineFor(const Happening& happening)
{
    return std::visit(
        Overloaded{
            [](const Utterance& said) {
                return fmt::format("[turn {}] {}: {}\n", said.turn, nameOf(said.seat), onOneLine(said.text));
            },
            [](const Passed& passed) {
                return fmt::format("[turn {}] {} passes\n", passed.turn, nameOf(passed.seat));
            },
            [](const SeenMove& seen) {
                if (!seen.move) {
                    return fmt::format("[turn {}] builder makes no move\n", seen.turn);
                }
                return fmt::format("[turn {}] builder plays {}{}\n", seen.turn, moveText(*seen.move),
                                   seen.refusal ? fmt::format(", refused: {}", explain(*seen.refusal)) : "");
            }},
        happening);
}

std::string dialogueText(const Observation& observation)
{
    std::string text;
    // A Builder who hears only this turn still knows how its own last move went.
    if (observation.turnBegins == 0 && observation.lastMove &&
        observation.lastMove->turn < observation.turn) {
        text += lineFor(*observation.lastMove);
    }
    for (const Happening& happening : observation.history) {
        text += lineFor(happening);
    }
    return text.empty() ? "(nothing yet)\n" : text;
}

std::string helpText(const Observation& observation, const PromptBook& book)
{
    std::vector<std::string> lines;
    std::ranges::transform(observation.oracle, std::back_inserter(lines), moveText);
    for (const Tried& tried : observation.tries) {
        lines.push_back(moveText(tried.move) + ": " + feedbackOn(tried, observation.settings));
    }
    const std::string list = fmt::format("{}", fmt::join(lines, "\n"));
    if (!observation.tries.empty()) {
        return book.fill(
            "tries",
            {{"tries", list},
             {"left", std::to_string(triesInATurn - std::min(triesInATurn, observation.tries.size()))}});
    }
    return lines.empty() ? "" : book.fill("oracle", {{"moves", list}});
}

} // namespace

std::vector<ChatMessage> promptFor(const Observation& observation, const PromptBook& book,
                                   const std::string& persona)
{
    const Settings& settings = observation.settings;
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
        values["team"] = book.fill(settings.info == Info::Solo ? "solo" : "team");
        values["stance"] = settings.prompt == Stance::Base
                               ? ""
                               : book.fill(fmt::format("stance-{}", nameOf(settings.prompt)));
        values["exploring"] = settings.assist == Assist::Explore ? book.fill("exploring") : "";
        values["help"] = helpText(observation, book);
        values["hidden_spans"] =
            settings.hiddenSpans == HiddenSpans::Forbid ? book.fill("spans-forbidden") : "";
    } else {
        values["persona"] = persona.empty() ? "" : book.fill("persona-" + persona);
    }
    return {{"system", book.fill("system", values)}, {"user", book.fill("turn", values)}};
}

PromptBook::Outlines promptOutlines()
{
    return {
        {"director.txt",
         {{"system", {"seat", "turns", "frames", "hidden_cells", "persona"}},
          {"hidden-empty", {}},
          {"hidden-unknown", {}},
          {"persona-assertive", {}},
          {"persona-cautious", {}},
          {"persona-observant", {}},
          {"persona-skeptical", {}},
          {"persona-synthesizer", {}},
          {"turn", {"dialogue", "turn", "turns", "seat", "board", "walls"}}}},
        {"director-builder.txt",
         {{"system", {"turns", "frames", "hidden_cells", "hidden_spans", "team", "stance", "exploring"}},
          {"stance-literal", {}},
          {"stance-pragmatic", {}},
          {"exploring", {}},
          {"oracle", {"moves"}},
          {"tries", {"tries", "left"}},
          {"hidden-empty", {}},
          {"hidden-unknown", {}},
          {"spans-forbidden", {}},
          {"team", {}},
          {"solo", {}},
          {"tool-place", {}},
          {"tool-remove", {}},
          {"tool-ask", {}},
          {"tool-done", {}},
          {"turn", {"dialogue", "turn", "turns", "board", "walls", "help"}}}},
    };
}

} // namespace tacit::director
