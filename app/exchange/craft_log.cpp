#include "base/loose_json.h"
#include "base/text.h"
#include "base/text_file.h"
#include "exchange/imported_game.h"
#include "games/director/craft.h"
#include "games/director/state.h"
#include "models/reply_text.h"

#include "exchange/craft_setup.h"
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

/// What a log says that the Builder did in one turn.
struct LoggedAction {
    /// It is null if the turn has no field in which a log is known to keep it.
    Json attempt;
    std::string question;
    std::optional<bool> wasExecuted;

    explicit LoggedAction(const JsonNode& turn)
    {
        const auto valueOf = [&](std::initializer_list<std::string_view> paths) {
            const auto field = anyFieldOf(turn, paths);
            return field ? field->json() : Json();
        };
        attempt = valueOf({"move_attempted", "builder_move_raw", "execution.move",
                           "builder_response.parsed.move", "move", "builder_response.parsed", "execution"});
        if (attempt.is_null() && turn.find("action")) {
            attempt = {{"action", valueOf({"action"})}};
        }
        question = trimmed(textOf(
            valueOf({"clarification", "execution.clarification", "builder_response.parsed.clarification"})));
        question = question.empty() ? trimmed(textOf(attempt, "clarification")) : question;
        if (const Json executed = valueOf({"move_executed", "execution.ok", "executed"});
            executed.is_boolean()) {
            wasExecuted = executed.get<bool>();
        }
    }

    std::string name() const { return lowercased(textOf(attempt, "action")); }
    bool endsGame() const { return name() == "done" || name() == "stop" || name() == "finish"; }
};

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
            if (recorded != board && !ended.move) {
                turn.fail("the board changes in this turn, but the Builder's move cannot be understood, so "
                          "the game is left out");
            }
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
        TurnStarted started{m_imported.game().turn() + 1, speakers};
        for (const Json& offered : itemsOf(fieldOf(turn.json(), "oracle_moves"))) {
            if (const auto move = craft::loggedMove(offered.contains("move") ? offered["move"] : offered)) {
                started.oracle.push_back(*move);
            }
        }
        m_imported.add(started);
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
        const LoggedAction logged(turn);
        const auto& [attempt, question, wasExecuted] = logged;
        const auto raw = anyFieldOf(turn, {"builder_response.raw", "raw_model_text"});
        if (const std::string prompt = textOf(turn.json(), "builder_prompt"); !prompt.empty() || raw) {
            const std::string reply =
                raw ? textOf(raw->json().is_array() && !raw->json().empty() ? raw->json().back()
                                                                            : raw->json())
                    : "";
            m_imported.addCall(Seat::Builder, prompt,
                               {raw ? reply : (attempt.is_null() ? question : dumpJson(attempt))});
        }
        const auto move = craft::loggedMove(attempt);
        if (!move) {
            // Only a reply that the log's own program could not use is the Builder's fault.
            if (question.empty() && logged.name() != "clarify" &&
                (wasExecuted == true ||
                 (!attempt.is_null() && !attempt.contains("action") && !attempt.empty()))) {
                turn.fail("the Builder's move is not written in a way that Tacit understands, so the game is "
                          "left out");
            }
            if (!question.empty()) {
                m_imported.say({.seat = Seat::Builder, .act = SpeechAct::Question, .text = question});
            }
            return {.outcome =
                        question.empty() && logged.name() != "clarify" ? Outcome::Malformed : Outcome::Asked};
        }
        TurnEnded ended = std::get<TurnEnded>(m_imported.game().eventsFor(MakeMove{*move}).value().back());
        if (const std::string words(trimmed(textOf(attempt, "confirmation"))); !words.empty()) {
            m_imported.say(
                {.seat = Seat::Builder, .act = SpeechAct::Confirmation, .text = words, .move = move});
        }
        if (wasExecuted == false && !ended.refusal) {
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
        if (recorded == game.board()) {
            ended.outcome = Outcome::Failed;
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

void importGame(const ImportJob& job, const JsonNode& root, const JsonNode& node)
{
    const CraftSetup logged = CraftSetup::of(root, node);
    const director::Settings& settings = logged.setup.settings;
    auto turns = node["turns"].items();
    if (!turns.empty() && std::ranges::all_of(turns, [](const JsonNode& turn) {
            const LoggedAction action(turn);
            return action.attempt.is_null() && action.question.empty() &&
                   !turn.json().contains("move_attempted");
        })) {
        node["turns"].fail("no turn has the Builder's move in a field that Tacit knows, such as "
                           "move_attempted, so the game is left out");
    }
    const bool saysDone = !turns.empty() && LoggedAction(turns.back()).endsGame();
    turns.erase(turns.end() - static_cast<int>(saysDone), turns.end());

    ImportedGame imported("craft", dumpJson(node.json()), logged.setup,
                          turns.empty() ? QDateTime() : timeIn(turns.front()));
    imported.header().seats = logged.seats;
    imported.header().origin->conditions = logged.conditions;
    std::ranges::for_each(std::set(logged.notes.begin(), logged.notes.end()),
                          [&](const std::string& note) { imported.note(note); });
    CraftGame game(imported);
    for (auto turn = turns.begin(); turn != turns.end(); ++turn) {
        if (turn + 1 == turns.end()) {
            game.addTurn(*turn, anyFieldOf(node, {"final_structure", "final_board.stacks"}),
                         anyFieldOf(node, {"final_spans", "final_board.spans"}));
        } else {
            game.addTurn(*turn,
                         anyFieldOf(turn[1], {"structure_before", "board_before.stacks", "board_before"}),
                         anyFieldOf(turn[1], {"spans_before", "board_before.spans"}));
        }
    }
    const bool solved = imported.game().as<director::State>().isSolved();
    const Ending otherwise = imported.game().turn() >= settings.turns ? Ending::TurnLimit : Ending::Aborted;
    imported.add(GameEnded{solved ? Ending::Solved : (saysDone ? Ending::BuilderDone : otherwise)});
    if (fieldOf(node.json(), "completed") == true && !solved) {
        imported.note("The log calls the game completed, but its last board does not solve it.");
    }
    game.compareScore(fieldOf(node.json(), "final_progress"));
    job.keep(imported);
}

} // namespace

void importCraftLog(const ImportJob& job)
{
    const JsonNode root(job.json, job.path);
    const auto list = job.json.is_array() ? root : root.find("games");
    const std::vector<JsonNode> games = list ? list->items() : std::vector<JsonNode>(1, root);
    for (std::size_t index = 0; index < games.size(); ++index) {
        job.attempt(fmt::format("game {}", index + 1),
                    [&] { importGame(job, job.json.is_array() ? games[index] : root, games[index]); });
    }
}

} // namespace tacit
