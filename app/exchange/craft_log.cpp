#include "base/loose_json.h"
#include "base/text.h"
#include "base/text_file.h"
#include "exchange/imported_game.h"
#include "games/director/craft.h"
#include "games/director/state.h"
#include "models/reply_text.h"

#include <cmath>

namespace tacit {
namespace {

using Lines = std::vector<std::string>;
using Message = std::pair<Seat, std::string>;

QDateTime timeIn(const JsonNode& turn)
{
    QDateTime time =
        QDateTime::fromString(toQString(textOf(turn.json(), "timestamp")).replace(u' ', u'T'), Qt::ISODate);
    time.setTimeSpec(Qt::UTC);
    return time;
}

/// Returns the lines of `snapshot` that are new since `before`. A snapshot holds the conversation so far, but
/// loses its first lines once it is long.
Lines linesAfter(const Lines& before, const Lines& snapshot)
{
    for (std::size_t kept = std::min(before.size(), snapshot.size() - 1); kept > 0; --kept) {
        if (std::equal(before.end() - static_cast<std::ptrdiff_t>(kept), before.end(), snapshot.begin())) {
            return {snapshot.begin() + static_cast<std::ptrdiff_t>(kept), snapshot.end()};
        }
    }
    return snapshot;
}

std::optional<Message> directorsMessageIn(std::string_view line)
{
    const auto seat = fromName<Seat>(line.substr(0, line.find(':')));
    return seat && isDirector(*seat) && line.size() > 2
               ? std::optional(Message{*seat, trimmed(line.substr(3))})
               : std::nullopt;
}

/// The last message of each Director, in the order in which they first spoke.
std::vector<Message> responsesIn(const Json& turn)
{
    std::vector<Message> messages;
    for (const Seat seat : directorSeats) {
        const Json& response = fieldOf(fieldOf(turn, "director_responses"), nameOf(seat).data());
        if (!response.is_null()) {
            messages.emplace_back(
                seat, trimmed(response.is_string() ? textOf(response) : textOf(response, "public_message")));
        }
    }
    const std::string discussion = "\n" + textOf(turn, "director_discussion_full");
    std::ranges::stable_sort(messages, {}, [&](const Message& message) {
        return discussion.find(fmt::format("\n{}:", nameOf(message.first)));
    });
    return messages;
}

director::Settings loggedSettings(const Json& info, const Json& game, std::size_t turns, const Board& start)
{
    auto settings = director::Settings::of(director::Preset::Craft);
    settings.turns = std::clamp(
        std::max(countOf(info, "max_turns").value_or(settings.turns), static_cast<int>(turns)), 1, maxTurns);
    settings.level = director::Level::Published;
    const std::string category = lowercased(textOf(game, "partialCompletionCategory"));
    settings.start = start.isEmpty() ? director::Start::Empty : director::Start::Random;
    for (const auto& [word, named] : {std::pair{"firstlayer", director::Start::Layer1},
                                      {"twolayers", director::Start::Layer2},
                                      {"d1", director::Start::D1},
                                      {"d2", director::Start::D2},
                                      {"d3", director::Start::D3}}) {
        settings.start = category.find(word) != std::string::npos ? named : settings.start;
    }
    return settings;
}

void describe(Header& header, const Json& info, const Json& game)
{
    for (const Seat seat : {Seat::D1, Seat::D2, Seat::D3, Seat::Builder}) {
        const std::string model = textOf(fieldOf(info, "models"), isDirector(seat) ? "director" : "builder");
        const std::string name = model.empty() ? "unnamed model" : model;
        const std::string persona = textOf(game, fmt::format("{} Archetype", nameOf(seat)).c_str());
        header.seats[seat] = {PlayerKind::Model,
                              "craft:" + name,
                              name,
                              {},
                              std::ranges::count(header.game().info().personas, persona) > 0 ? persona : ""};
    }
    for (const char* key :
         {"use_oracle", "num_oracle", "builder_tool_use", "use_common_ground", "partial_completion", "run"}) {
        if (!fieldOf(info, key).is_null()) {
            header.origin->conditions[key] = fieldOf(info, key);
        }
    }
}

/// Imports the turns of one game of a CRAFT log. The recorded boards are trusted, and the scores are worked
/// out again.
class CraftGame {
public:
    explicit CraftGame(ImportedGame& imported) : m_imported(imported) {}

    /// `after` and `spans` are the board that the log shows next, where it shows one.
    void addTurn(const JsonNode& turn, const std::optional<JsonNode>& after,
                 const std::optional<JsonNode>& spans)
    {
        m_imported.setTime(timeIn(turn));
        addMessages(turn);
        TurnEnded ended = buildersTurn(turn);
        Board board = m_imported.game().board();
        ended.change(board);
        if (after) {
            std::vector<Piece> likely = board.pieces();
            std::ranges::copy(ended.move ? std::vector{namedPiece(*ended.move)} : std::vector<Piece>{},
                              std::back_inserter(likely));
            std::ranges::copy(m_imported.game().goal().pieces(), std::back_inserter(likely));
            const Board recorded = craft::recordedBoard(*after, spans, likely);
            if (recorded != board) {
                m_imported.note("the recorded board is not the one that Tacit's rules give for this move. "
                                "The recorded one is kept.");
                reconsider(ended, recorded);
                board = recorded;
            }
        }
        m_imported.endTurnAt(board, ended);
        compareScore(fieldOf(fieldOf(fieldOf(turn.json(), "progress_data"), "metrics"), "overall_progress"));
    }

    void compareScore(const Json& recorded)
    {
        const double own = measureProgress(m_imported.game().board(), m_imported.game().goal()).overall();
        if (recorded.is_number() && std::abs(recorded.get<double>() - own) > 1e-6) {
            m_imported.note(fmt::format("the log gives progress {:.4f}, and its board gives {:.4f}.",
                                        recorded.get<double>(), own));
        }
    }

private:
    std::vector<Message> messagesIn(const JsonNode& turn)
    {
        Lines snapshot;
        std::ranges::transform(turn.itemsOr("conversation_snapshot"), std::back_inserter(snapshot),
                               &JsonNode::text);
        if (snapshot.empty()) {
            std::vector<Message> last = responsesIn(turn.json());
            m_unseen += last.size();
            return last;
        }
        Lines fresh = linesAfter(std::exchange(m_snapshot, snapshot), snapshot);
        if (std::exchange(m_unseen, 0) > 0) {
            // The new lines also cover an earlier turn that had no snapshot. That turn ends with the
            // Builder's lines, and is dropped here.
            const auto isDirectors = [](const std::string& line) {
                return directorsMessageIn(line).has_value();
            };
            const auto own = std::find_if(fresh.rbegin(), fresh.rend(), isDirectors);
            fresh.erase(fresh.begin(), std::find_if_not(own, fresh.rend(), isDirectors).base());
        }
        std::vector<Message> messages;
        for (const std::string& line : fresh) {
            if (const auto message = directorsMessageIn(line)) {
                messages.push_back(*message);
            }
        }
        return messages;
    }

    void addMessages(const JsonNode& turn)
    {
        const std::vector<Message> messages = messagesIn(turn);
        std::vector<Seat> speakers;
        std::ranges::transform(messages, std::back_inserter(speakers), &Message::first);
        m_imported.startTurn(speakers);
        if (m_unseen > 0) {
            m_imported.note("the log has no snapshot of the conversation, so only each Director's last "
                            "message is known.");
        }
        for (auto message = messages.begin(); message != messages.end(); ++message) {
            const auto& [seat, text] = *message;
            const Json& response = fieldOf(fieldOf(turn.json(), "director_responses"), nameOf(seat).data());
            // The log keeps the prompt and reply of a Director's last message only.
            if (response.is_object() && std::find_if(message + 1, messages.end(), [&](const Message& later) {
                                            return later.first == message->first;
                                        }) == messages.end()) {
                const std::string raw = textOf(response, "raw_response");
                m_imported.addCall(
                    seat, textOf(turn.json(), fmt::format("director_prompt_{}", nameOf(seat)).c_str()),
                    {raw, splitThoughts(raw).thoughts.empty() ? textOf(response, "internal_thinking") : ""});
            }
            if (text.empty()) {
                m_imported.add(Passed{m_imported.game().turn(), seat, true});
            } else {
                m_imported.say({.seat = seat, .text = text});
            }
        }
    }

    TurnEnded buildersTurn(const JsonNode& turn)
    {
        const Json& attempt =
            fieldOf(turn.json(), turn.find("move_attempted") ? "move_attempted" : "builder_move_raw");
        const std::string question(trimmed(
            textOf(turn.json(), "clarification") +
            (attempt.is_object() && !turn.find("clarification") ? textOf(attempt, "clarification") : "")));
        if (const std::string prompt = textOf(turn.json(), "builder_prompt"); !prompt.empty()) {
            m_imported.addCall(Seat::Builder, prompt, {attempt.is_null() ? question : dumpJson(attempt)});
        }
        const auto move = craft::loggedMove(attempt);
        if (!move) {
            if (!question.empty()) {
                m_imported.say({.seat = Seat::Builder, .act = SpeechAct::Question, .text = question});
            }
            return {.outcome = question.empty() ? Outcome::Malformed : Outcome::Asked};
        }
        TurnEnded ended = std::get<TurnEnded>(m_imported.game().eventsFor(MakeMove{*move}).value().back());
        if (const std::string words(trimmed(textOf(attempt, "confirmation"))); !words.empty()) {
            m_imported.say(
                {.seat = Seat::Builder, .act = SpeechAct::Confirmation, .text = words, .move = move});
        }
        if (fieldOf(turn.json(), "move_executed") == false && !ended.refusal) {
            m_imported.note("the log refuses a move that Tacit's rules allow. It is kept as refused.");
            return {.outcome = Outcome::Failed, .move = move};
        }
        return ended;
    }

    /// Corrects a turn's outcome when the recorded board is not the one that Tacit's rules give. The move is
    /// judged by what it did to the recorded board.
    void reconsider(TurnEnded& ended, const Board& recorded) const
    {
        const Game& game = m_imported.game();
        if (!ended.move || recorded == game.board()) {
            ended.outcome = ended.move ? Outcome::Failed : ended.outcome;
            return;
        }
        const auto all = [&](MoveKind kind, const std::vector<Piece>& pieces) {
            return std::ranges::all_of(pieces, [&](const Piece& piece) {
                return isCorrect(kind, piece, game.board(), game.goal());
            });
        };
        const bool correct = all(MoveKind::Remove, piecesNotIn(game.board(), recorded)) &&
                             all(MoveKind::Place, piecesNotIn(recorded, game.board()));
        ended = {.outcome = correct ? Outcome::Correct : Outcome::Incorrect, .move = ended.move};
    }

    ImportedGame& m_imported;
    Lines m_snapshot;
    /// Messages since the last snapshot that are known only from the responses.
    std::size_t m_unseen = 0;
};

void importGame(const ImportJob& job, const Json& info, const JsonNode& node)
{
    const auto turns = node["turns"].items();
    const director::Goal goal{textOf(node.json(), "structure_id"),
                              craft::recordedBoard(node["target_structure"], node.find("target_spans"), {})};
    const auto first = turns.empty() ? node.find("final_structure") : turns.front().find("structure_before");
    const Board start =
        first
            ? craft::recordedBoard(*first, turns.empty() ? std::nullopt : turns.front().find("spans_before"),
                                   goal.board.pieces())
            : Board(wallRules.size);
    const director::Settings settings = loggedSettings(info, node.json(), turns.size(), start);
    ImportedGame imported("craft", dumpJson(node.json()), director::Setup{goal, start, settings},
                          turns.empty() ? QDateTime() : timeIn(turns.front()));
    describe(imported.header(), info, node.json());
    CraftGame game(imported);
    for (auto turn = turns.begin(); turn != turns.end(); ++turn) {
        const bool isLast = turn + 1 == turns.end();
        game.addTurn(*turn, isLast ? node.find("final_structure") : (turn + 1)->find("structure_before"),
                     isLast ? node.find("final_spans") : (turn + 1)->find("spans_before"));
    }
    const bool solved = imported.game().as<director::State>().isSolved();
    const Ending otherwise = imported.game().turn() >= settings.turns ? Ending::TurnLimit : Ending::Aborted;
    imported.add(GameEnded{solved ? Ending::Solved : otherwise});
    if (fieldOf(node.json(), "completed") == true && !solved) {
        imported.note("The log calls the game completed, but its last board does not solve it.");
    }
    game.compareScore(fieldOf(node.json(), "final_progress"));
    job.keep(imported);
}

} // namespace

void importCraftLog(const ImportJob& job, const JsonNode& root)
{
    const std::vector<JsonNode> games =
        root.find("games") ? root["games"].items() : std::vector<JsonNode>(1, root);
    for (std::size_t index = 0; index < games.size(); ++index) {
        job.attempt(fmt::format("game {}", index + 1),
                    [&] { importGame(job, fieldOf(root.json(), "experiment_info"), games[index]); });
    }
}

} // namespace tacit
