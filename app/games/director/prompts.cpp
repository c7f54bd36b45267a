#include "base/text.h"
#include "games/director/model_talk.h"
#include "games/director/table_text.h"
#include "world/board_text.h"

#include <fmt/ranges.h>

namespace tacit::director {

namespace {

/// What the Builder is told of a trial move, as a clause.
std::string feedbackOn(const Tried& tried, const Settings& settings)
{
    if (tried.refusal) {
        return fmt::format("refused, because {}", explain(*tried.refusal));
    }
    if (!tried.change) {
        return "legal";
    }
    return fmt::format("legal, and changes {} by {:+.3f}",
                       settings.exploreFeedback == ExploreFeedback::Views ? "the match to the walls"
                                                                          : "progress",
                       *tried.change);
}

/// Writes one seat's prompt. Only a Builder who replies in text knows the published codes for moves and
/// stacks, so every other seat gets them in words.
class PromptWriter {
public:
    PromptWriter(const Observation& seen, const PromptBook& book, const std::string& persona)
        : m_seen(seen), m_book(book), m_readsCodes(seen.seat == Seat::Builder && !book.isStructured()),
          m_needsLongForms(book.uses("turn", "board") || book.uses("turn", "walls")),
          m_values(lastingValues(persona))
    {
    }

    std::string system() const
    {
        const auto& cap = m_seen.settings.words;
        return m_book.fill("system", m_values) +
               (isDirector(m_seen.seat) && cap
                    ? "\n\n" + m_book.fill("word-cap", {{"words", std::to_string(*cap)}})
                    : "");
    }

    /// One message with the whole game so far. It is the shortest prompt, for a model with little context.
    std::string wholeGame()
    {
        for (const auto& [name, inCodes] : {std::pair{"dialogue", true}, {"talk", false}}) {
            std::string text = lineOfLastMove(inCodes);
            for (const Happening& happening : m_seen.history) {
                text += lineFor(happening, inCodes);
            }
            m_values[name] = text.empty() ? "(nothing yet)\n" : text;
        }
        return turnMessage(m_seen.turn, m_seen.board, helpText());
    }

    /// Adds a message for each time that the seat had the floor, with what it then did. Each prompt thus
    /// starts with the whole of the one before, which is what services cache.
    void addConversation(std::vector<ChatMessage>& messages)
    {
        // A conversation has the game so far in its earlier messages.
        m_values.insert({{"dialogue", ""}, {"talk", ""}});
        std::string news = lineOfLastMove(m_readsCodes);
        const auto addNews = [&](int turn, const Board& board, const std::string& help) {
            m_values["news"] =
                news.empty() ? "Nothing new has been said." : std::string(trimmed(std::exchange(news, {})));
            messages.push_back({"user", turnMessage(turn, board, help)});
        };
        for (std::size_t index = 0; index < m_seen.history.size(); ++index) {
            const Happening& happening = m_seen.history[index];
            if (const auto reply = ownReplyAt(index)) {
                addNews(std::visit([](const auto& own) { return own.turn; }, happening), boardAt(index), {});
                messages.push_back({"assistant", *reply});
            }
            const auto* said = std::get_if<Utterance>(&happening);
            const auto* passed = std::get_if<Passed>(&happening);
            const bool isOwnSpeech = (said != nullptr && said->seat == m_seen.seat) ||
                                     (passed != nullptr && passed->seat == m_seen.seat);
            news += isOwnSpeech ? "" : lineFor(happening, m_readsCodes);
        }
        addNews(m_seen.turn, m_seen.board, helpText());
    }

private:
    PromptBook::Values lastingValues(const std::string& persona) const
    {
        const Settings& settings = m_seen.settings;
        PromptBook::Values values{
            {"seat", std::string(nameOf(m_seen.seat))},
            {"turns", std::to_string(settings.turns)},
            {"frames", framesText(settings.frame)},
            {"corners", cornersText(settings.frame)},
            {"hidden_cells", m_book.fill(m_seen.hiddenCellsEmpty ? "hidden-empty" : "hidden-unknown")},
            {"goal", layersText(m_seen.walls, "in the goal")}};
        if (isDirector(m_seen.seat)) {
            values["persona"] = persona.empty() ? "" : m_book.fill("persona-" + persona);
            values["characters"] = std::to_string(longestMessage(settings));
            return values;
        }
        const std::string wording = settings.wording == 1 ? "" : fmt::format("-{}", settings.wording);
        values["team"] = m_book.fill(settings.info == Info::Solo ? "solo" : "team");
        values["stance"] = settings.prompt == Stance::Base
                               ? ""
                               : m_book.fill(fmt::format("stance-{}{}", nameOf(settings.prompt), wording));
        values["exploring"] = settings.assist == Assist::Explore ? m_book.fill("exploring") : "";
        values["hidden_spans"] =
            settings.hiddenSpans == HiddenSpans::Forbid ? m_book.fill("spans-forbidden") : "";
        return values;
    }

    std::string turnMessage(int turn, const Board& board, const std::string& help)
    {
        std::vector<WallView> built;
        std::ranges::transform(m_seen.walls, std::back_inserter(built),
                               [&](const WallView& wall) { return WallView(board, wall.viewpoint()); });
        m_values["turn"] = std::to_string(turn);
        m_values["stacks"] =
            m_readsCodes ? numberedStacksText(board) : namedStacksText(board, m_seen.settings.frame);
        m_values["built"] = layersText(built, "as built so far");
        m_values["help"] = help;
        if (m_needsLongForms) {
            m_values["board"] = boardText(board);
            m_values["walls"] = wallsText(m_seen.walls, board);
        }
        return m_book.fill("turn", m_values);
    }

    std::string moveFor(const Move& move, const Board& before, bool inCodes) const
    {
        return inCodes ? moveText(move) : moveInWords(move, before, m_seen.settings.frame);
    }

    std::string lineFor(const Happening& happening, bool inCodes) const
    {
        if (const auto* said = std::get_if<Utterance>(&happening)) {
            return fmt::format("[turn {}] {}: {}\n", said->turn, nameOf(said->seat), onOneLine(said->text));
        }
        if (const auto* passed = std::get_if<Passed>(&happening)) {
            return fmt::format("[turn {}] {} passes\n", passed->turn, nameOf(passed->seat));
        }
        const auto& seen = std::get<SeenMove>(happening);
        if (!seen.move) {
            return fmt::format("[turn {}] builder makes no move\n", seen.turn);
        }
        return fmt::format("[turn {}] {} {}{}\n", seen.turn, inCodes ? "builder plays" : "builder's move:",
                           moveFor(*seen.move, seen.before, inCodes),
                           seen.refusal ? fmt::format(", refused: {}", explain(*seen.refusal)) : "");
    }

    /// A Builder who hears only this turn still knows how its own last move went.
    std::string lineOfLastMove(bool inCodes) const
    {
        const bool isForgotten =
            m_seen.turnBegins == 0 && m_seen.lastMove && m_seen.lastMove->turn < m_seen.turn;
        return isForgotten ? lineFor(*m_seen.lastMove, inCodes) : "";
    }

    /// The seat's reply that led to this happening, in the form that it is asked for. Its reasoning is gone.
    std::optional<std::string> ownReplyAt(std::size_t index) const
    {
        const Happening& happening = m_seen.history[index];
        if (const auto* passed = std::get_if<Passed>(&happening)) {
            return passed->seat == m_seen.seat ? std::optional<std::string>("<message>PASS</message>")
                                               : std::nullopt;
        }
        if (const auto* said = std::get_if<Utterance>(&happening)) {
            if (said->seat != m_seen.seat || said->act == SpeechAct::Confirmation) {
                return std::nullopt;
            }
            return isDirector(said->seat) ? "<message>" + said->text + "</message>"
                                          : "CLARIFY:" + onOneLine(said->text);
        }
        const auto& move = std::get<SeenMove>(happening).move;
        if (isDirector(m_seen.seat) || !move) {
            return isDirector(m_seen.seat) ? std::nullopt : std::optional<std::string>("(no move)");
        }
        const auto* before = index > 0 ? std::get_if<Utterance>(&m_seen.history[index - 1]) : nullptr;
        return moveText(*move) + (before != nullptr && before->act == SpeechAct::Confirmation
                                      ? ":CONFIRM:" + onOneLine(before->text)
                                      : "");
    }

    /// The board as it was just before this happening.
    const Board& boardAt(std::size_t index) const
    {
        for (; index < m_seen.history.size(); ++index) {
            if (const auto* next = std::get_if<SeenMove>(&m_seen.history[index])) {
                return next->before;
            }
        }
        return m_seen.board;
    }

    std::string helpText() const
    {
        std::vector<std::string> lines;
        std::ranges::transform(m_seen.oracle, std::back_inserter(lines),
                               [&](const Move& move) { return moveFor(move, m_seen.board, m_readsCodes); });
        for (const Tried& tried : m_seen.tries) {
            lines.push_back(moveFor(tried.move, m_seen.board, m_readsCodes) + ": " +
                            feedbackOn(tried, m_seen.settings));
        }
        const std::string list = fmt::format("{}", fmt::join(lines, "\n"));
        if (!m_seen.tries.empty()) {
            const std::size_t left = triesInATurn - std::min(triesInATurn, m_seen.tries.size());
            return m_book.fill("tries", {{"tries", list}, {"left", std::to_string(left)}});
        }
        return lines.empty() ? "" : m_book.fill("oracle", {{"moves", list}});
    }

    const Observation& m_seen;
    const PromptBook& m_book;
    bool m_readsCodes;
    /// Only a user's or a study's own prompt file asks for the longer descriptions of the board.
    bool m_needsLongForms;
    PromptBook::Values m_values;
};

} // namespace

ChatRequest promptFor(const Observation& observation, const PromptBook& book, const std::string& persona)
{
    PromptWriter writer(observation, book, persona);
    ChatRequest request{{{"system", writer.system()}}};
    if (book.uses("turn", "news")) {
        writer.addConversation(request.messages);
        // The next prompt of a Builder who forgets or is helped will not repeat this turn's message.
        const Settings& settings = observation.settings;
        request.isContinued = isDirector(observation.seat) ||
                              (settings.memory == Memory::All && settings.assist == Assist::None);
    } else {
        request.messages.push_back({"user", writer.wholeGame()});
    }
    if (book.isStructured()) {
        request.schema = replySchemaFor(observation);
    } else {
        request.tools = toolsFor(observation, book);
    }
    return request;
}

std::set<std::string> laterPromptSections()
{
    return {"word-cap", "stance-literal-2", "stance-literal-3", "stance-pragmatic-2", "stance-pragmatic-3"};
}

PromptBook::Outlines promptOutlines()
{
    const std::vector<std::string_view> directors{"seat",         "turns", "frames",  "corners",
                                                  "hidden_cells", "goal",  "persona", "characters"};
    const std::vector<std::string_view> builders{"turns", "frames", "corners", "hidden_cells", "hidden_spans",
                                                 "goal",  "team",   "stance",  "exploring"};
    const std::vector<std::string_view> whole{"talk", "turn", "turns", "seat", "stacks", "built", "help"};
    const std::vector<std::string_view> turn{"news", "turn", "turns",    "seat",  "stacks", "built",
                                             "help", "talk", "dialogue", "board", "walls"};
    return {
        {"director.txt",
         {{"system", directors},
          {"hidden-empty", {}},
          {"hidden-unknown", {}},
          {"word-cap", {"words"}},
          {"persona-assertive", {}},
          {"persona-cautious", {}},
          {"persona-observant", {}},
          {"persona-skeptical", {}},
          {"persona-synthesizer", {}},
          {"turn", turn}}},
        {"director-structured.txt", {{"system", directors}, {"turn", whole}, {"reminder", {"problem"}}}},
        {"director-builder.txt",
         {{"system", builders},
          {"stance-literal", {}},
          {"stance-literal-2", {}},
          {"stance-literal-3", {}},
          {"stance-pragmatic", {}},
          {"stance-pragmatic-2", {}},
          {"stance-pragmatic-3", {}},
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
          {"turn", turn}}},
        {"director-builder-structured.txt",
         {{"system", builders},
          {"exploring", {}},
          {"hidden-empty", {}},
          {"hidden-unknown", {}},
          {"spans-forbidden", {}},
          {"team", {}},
          {"solo", {}},
          {"turn", whole},
          {"reminder", {"problem"}}}},
    };
}

} // namespace tacit::director
