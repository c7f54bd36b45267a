#include "base/text.h"
#include "games/speaker/bwim.h"
#include "games/speaker/model_talk.h"

namespace tacit::speaker {
namespace {

std::string structureText(const std::vector<Piece>& pieces, const PromptBook& book)
{
    return pieces.empty() ? "(empty)" : (book.isStructured() ? stacksText(pieces) : blocksText(pieces));
}

std::string replyText(const char* action, const char* field, const std::string& words)
{
    return dumpJson({{"reply", {{"action", action}, {field, words}}}});
}

/// Joins messages of one role, because some chat templates demand that roles take turns.
void addMessage(std::vector<ChatMessage>& messages, const std::string& role, const std::string& content)
{
    if (messages.back().role == role) {
        messages.back().content += "\n\n" + content;
    } else {
        messages.push_back({role, content});
    }
}

void addExchange(std::vector<ChatMessage>& messages, const Exchange& exchange, int trial,
                 const PromptBook& book)
{
    addMessage(messages, "user",
               book.fill("trial", {{"trial", std::to_string(trial)},
                                   {"speaker", exchange.speakerName},
                                   {"start", structureText(exchange.start.pieces(), book)},
                                   {"instruction", onOneLine(exchange.instruction.value_or("(none)"))}}));
    if (exchange.question) {
        const std::string question = onOneLine(*exchange.question);
        addMessage(messages, "assistant",
                   book.isStructured() ? replyText("ask", "question", question) : "[ASK];" + question);
        const std::string answer = onOneLine(exchange.answer.value_or(""));
        addMessage(messages, "user",
                   book.fill(answer.empty() ? "no-answer" : "answer",
                             {{"speaker", exchange.speakerName}, {"answer", answer}}));
    }
}

/// The builder's last reply in a trial, in the form that it is asked for.
std::string replyIn(const PastTrial& past)
{
    if (past.outcome == Outcome::Declined) {
        return "[DECLINE]";
    }
    std::string reply = past.exchange.interpretations.empty() ? "[BUILD];" + blocksText(past.submitted) : "";
    for (const Interpretation& listed : past.exchange.interpretations) {
        reply += fmt::format("{}[READING] {} [BUILD];{}", reply.empty() ? "" : "\n", listed.words,
                             blocksText(listed.pieces));
    }
    return past.exchange.confidence ? fmt::format("{};Rating:{}", reply, *past.exchange.confidence) : reply;
}

std::string formsFor(const Settings& settings, const PromptBook& book)
{
    const PromptBook::Values points = pointsOf(settings);
    return book.fill(settings.reply == Reply::Single ? "building" : "listing", points) +
           (settings.needsRating() ? "\n" + book.fill("rating") : "") +
           (settings.allowsQuestions() ? "\n" + book.fill("asking", points) : "");
}

void addBuilderHistory(std::vector<ChatMessage>& messages, const Observation& observation,
                       const PromptBook& book)
{
    int trial = 0;
    int score = 0;
    for (const PastTrial& past : observation.history) {
        addExchange(messages, past.exchange, ++trial, book);
        if (past.outcome != Outcome::Malformed || !past.exchange.interpretations.empty()) {
            addMessage(messages, "assistant", replyIn(past));
        }
        score += past.points;
        const std::string why = past.refusal ? fmt::format(" ({})", explain(*past.refusal)) : "";
        addMessage(messages, "user",
                   book.fill("feedback", {{"outcome", std::string(nameOf(past.outcome)) + why},
                                          {"points", fmt::format("{:+}", past.points)},
                                          {"goal", structureText(past.goal.pieces(), book)},
                                          {"score", std::to_string(score)}}));
    }
    addExchange(messages, observation.exchange, observation.turn, book);
}

/// Gives each earlier trial one short line, so that a whole game fits the context of a small model.
void addBriefHistory(std::vector<ChatMessage>& messages, const Observation& observation,
                     const PromptBook& book)
{
    constexpr std::size_t longestInstruction = 320;
    constexpr std::size_t longestAnswer = 60;
    std::string lines;
    int trial = 0;
    for (const PastTrial& past : observation.history) {
        const Exchange& exchange = past.exchange;
        const std::string answer = shortened(onOneLine(exchange.answer.value_or("")), longestAnswer);
        lines +=
            book.fill(
                "earlier-trial",
                {{"trial", std::to_string(++trial)},
                 {"speaker", exchange.speakerName},
                 {"instruction",
                  shortened(onOneLine(exchange.instruction.value_or("(none)")), longestInstruction)},
                 {"asked", exchange.question ? book.fill("earlier-answer", {{"answer", answer}}) + " " : ""},
                 {"outcome", std::string(nameOf(past.outcome))},
                 {"points", fmt::format("{:+}", past.points)},
                 {"added", structureText(piecesNotIn(past.goal, exchange.start), book)}}) +
            "\n";
    }
    if (!lines.empty()) {
        addMessage(messages, "user", book.fill("earlier", {{"trials", lines}}));
    }
    addExchange(messages, observation.exchange, observation.turn, book);
}

std::string briefFor(const Observation& observation, const PromptBook& book)
{
    const auto& script = observation.script;
    if (!observation.isBriefed || script->omits == Omission::Nothing) {
        return book.fill(observation.isBriefed ? "brief-full" : "brief-free");
    }
    return book.fill(
        fmt::format("brief-{}", nameOf(script->omits)),
        {{"blocks", script->unsaid.empty() ? "the last step" : structureText(script->unsaid, book)}});
}

std::vector<ChatMessage> messagesFor(const Observation& observation, const PromptBook& book)
{
    const bool builds = observation.seat == Seat::Builder;
    PromptBook::Values values = pointsOf(observation.settings);
    const Settings& settings = observation.settings;
    if (builds) {
        values["forms"] = formsFor(settings, book);
        values["declining"] = settings.decline == Switch::On ? book.fill("declining") : "";
    } else if (settings.reply == Reply::Interpretations) {
        values["builder"] = book.fill("builder-lists", values);
    } else {
        values["builder"] = settings.allowsQuestions() ? book.fill("builder-asks", values) : "";
    }
    std::vector<ChatMessage> messages{{"system", book.fill("system", values)}};
    if (builds) {
        (book.isStructured() ? addBriefHistory : addBuilderHistory)(messages, observation, book);
        return messages;
    }
    const Exchange& exchange = observation.exchange;
    messages.push_back({"user", book.fill("trial", {{"start", structureText(exchange.start.pieces(), book)},
                                                    {"goal", structureText(observation.goal->pieces(), book)},
                                                    {"brief", briefFor(observation, book)}})});
    if (!exchange.instruction) {
        return messages;
    }
    std::string list;
    int number = 0;
    for (const Interpretation& listed : exchange.interpretations) {
        list += fmt::format("{}. {}: {}\n", ++number, listed.words, structureText(listed.pieces, book));
    }
    messages.push_back({"assistant", book.isStructured()
                                         ? replyText("say", "message", *exchange.instruction)
                                         : "<message>" + *exchange.instruction + "</message>"});
    messages.push_back(
        {"user", list.empty()
                     ? book.fill("question", {{"question", onOneLine(exchange.question.value_or(""))}})
                     : book.fill("pick", {{"list", list}})});
    return messages;
}

} // namespace

PromptBook::Values pointsOf(const Settings& settings)
{
    return {{"points_right", fmt::format("{:+}", settings.pointsRight)},
            {"points_wrong", fmt::format("{:+}", settings.pointsWrong)},
            {"points_ask", fmt::format("{:+}", settings.pointsAsk)},
            {"points_list", fmt::format("{:+}", settings.pointsList)}};
}

ChatRequest promptFor(const Observation& observation, const PromptBook& book)
{
    if (book.isStructured()) {
        return {.messages = messagesFor(observation, book), .schema = replySchemaFor(observation)};
    }
    return {.messages = messagesFor(observation, book),
            .tools = toolsFor(observation, book),
            .isContinued = observation.seat == Seat::Builder};
}

PromptBook::Outlines promptOutlines()
{
    return {
        {"agent-builder.txt",
         {{"rules", {"points_right", "points_wrong", "points_ask"}},
          {"no-asking", {}},
          {"listing", {"points_list"}},
          {"rating", {}},
          {"declining", {}}}},
        {"speaker.txt",
         {{"system", {"points_right", "points_wrong", "points_ask", "builder"}},
          {"builder-asks", {"points_ask"}},
          {"builder-lists", {"points_list"}},
          {"trial", {"start", "goal", "brief"}},
          {"brief-free", {}},
          {"brief-full", {}},
          {"brief-color", {"blocks"}},
          {"brief-count", {"blocks"}},
          {"question", {"question"}},
          {"pick", {"list"}}}},
        {"speaker-structured.txt",
         {{"system", {"points_right", "points_wrong", "points_ask", "builder"}},
          {"pick", {"list"}},
          {"reminder", {"problem"}}}},
        {"speaker-builder-structured.txt",
         {{"system", {"points_right", "points_wrong", "points_ask", "forms", "declining"}},
          {"building", {}},
          {"asking", {"points_ask"}},
          {"listing", {"points_list"}},
          {"rating", {}},
          {"declining", {}},
          {"earlier", {"trials"}},
          {"earlier-trial", {"trial", "speaker", "instruction", "asked", "outcome", "points", "added"}},
          {"earlier-answer", {"answer"}},
          {"reminder", {"problem"}}}},
        {"speaker-builder.txt",
         {{"system", {"points_right", "points_wrong", "points_ask", "forms", "declining"}},
          {"building", {}},
          {"asking", {"points_ask"}},
          {"listing", {"points_list"}},
          {"rating", {}},
          {"tool-interpret", {}},
          {"declining", {}},
          {"tool-build", {}},
          {"tool-ask", {}},
          {"tool-decline", {}},
          {"trial", {"trial", "speaker", "start", "instruction"}},
          {"answer", {"speaker", "answer"}},
          {"no-answer", {"speaker"}},
          {"feedback", {"outcome", "points", "goal", "score"}}}},
    };
}

} // namespace tacit::speaker
