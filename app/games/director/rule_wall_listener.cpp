#include "games/director/rule_wall_listener.h"

#include "language/grammar/wording.h"
#include "language/realise/realiser.h"
#include "reading/grammar_reader.h"

#include <ranges>
#include <set>

namespace tacit {
namespace {

/// A stretch of the history, with the circumstances in which each utterance was said.
class Talk {
public:
    Talk(const director::Observation& observation, std::size_t from) : m_observation(observation)
    {
        std::size_t index = from;
        Circumstances now;
        for (const director::Happening& happening : observation.history.from(from)) {
            m_thisTurn = index++ < observation.turnBegins
                             ? m_said.size() + (std::holds_alternative<Utterance>(happening) ? 1 : 0)
                             : m_thisTurn;
            if (const auto* said = std::get_if<Utterance>(&happening)) {
                m_said.push_back(*said);
                m_circumstances.push_back(now);
                if (said->act == SpeechAct::Question) {
                    now = {.question = m_said.size() - 1};
                }
            } else if (const auto* seen = std::get_if<director::SeenMove>(&happening)) {
                // Everything since the previous move was said about the board as this move found it.
                for (auto open = m_circumstances.rbegin();
                     open != m_circumstances.rend() && open->board == nullptr; ++open) {
                    open->board = &seen->before;
                }
                now = {.lastMove = seen->refusal ? std::nullopt : seen->move};
            }
        }
    }

    std::size_t size() const { return m_said.size(); }
    /// The index of this turn's first utterance.
    std::size_t thisTurn() const { return m_thisTurn; }
    const Utterance& at(std::size_t index) const { return m_said[index]; }

    Statements read(std::size_t index, const Lexicon& lexicon) const
    {
        const Circumstances& then = m_circumstances[index];
        Hearing hearing{World::Walls,
                        m_said[index].seat,
                        m_said[index].act,
                        m_said[index].text,
                        then.board != nullptr ? *then.board : m_observation.board,
                        m_observation.settings.frame,
                        std::span(m_said).first(index),
                        std::min(index, m_thisTurn)};
        hearing.lastMove = then.lastMove;
        if (then.question) {
            hearing.question = m_said[*then.question].text;
        }
        // Even a Builder who remembers only this turn knows its own last question and its last move.
        if (index >= m_thisTurn && m_observation.question) {
            hearing.question = m_observation.question->text;
        }
        if (index >= m_thisTurn && m_observation.lastMove && !m_observation.lastMove->refusal) {
            hearing.lastMove = m_observation.lastMove->move;
        }
        return readByGrammar(hearing, lexicon);
    }

private:
    struct Circumstances {
        const Board* board = nullptr;
        std::optional<std::size_t> question;
        std::optional<Move> lastMove;
    };

    const director::Observation& m_observation;
    std::vector<Utterance> m_said;
    std::vector<Circumstances> m_circumstances;
    std::size_t m_thisTurn = 0;
};

std::size_t back(std::size_t index, std::size_t steps)
{
    return index - std::min(index, steps);
}

/// Returns a sentence on the words that were not understood. A reading that leaves nothing open lists no
/// unread words, so if it is uncertain, the words that the lexicon lacks are named.
std::string noteOn(const Statements& read, std::string_view text, const Lexicon& lexicon)
{
    if (!read.unread.empty() || std::ranges::all_of(read.wall, &WallStatement::certain)) {
        return noteOnUnread(read.unread, text);
    }
    std::vector<Word> words = lexicon.wallWordsOf(text);
    settleRiddles(words, text);
    return noteOnUnread(unknownWords(words, false), text);
}

/// Adds what one utterance says the wall should have, except in cells that later words have spoken of.
void addStanding(Seat seat, std::vector<WallStatement> statements, const Board& board,
                 std::set<Cell>& spokenOf, std::vector<Wish>& wishes)
{
    const bool removes = std::ranges::count(statements, Act::Remove, &WallStatement::act) > 0;
    for (WallStatement& statement : statements | std::views::reverse) {
        // The second half of "swap it for a blue" has to wait for a turn of its own.
        if (removes && statement.act == Act::Place && statement.options.size() == 1) {
            statement.act = Act::Describe;
            statement.certain = false;
        }
        const bool describes = statement.act == Act::Describe && statement.subject != Subject::Board;
        if (statement.options.empty() || statement.options.size() > wallSide ||
            (!describes && !statement.isRequest() && statement.act != Act::Deny)) {
            continue;
        }
        const Piece piece = statement.options.front();
        const bool isOverruled =
            std::ranges::any_of(piece.cells(), [&](Cell cell) { return spokenOf.contains(cell); });
        // A request that came too early leaves the description standing.
        if (statement.act != Act::Place || board.holds(piece)) {
            spokenOf.insert(piece.cells().begin(), piece.cells().end());
        }
        if (describes && !isOverruled) {
            wishes.push_back({seat, std::move(statement)});
        }
    }
}

} // namespace

HeardTurn hearThisTurn(const director::Observation& observation, const Lexicon& lexicon)
{
    constexpr std::size_t context = 12;
    const Talk talk(observation, back(observation.turnBegins, context));
    HeardTurn heard;
    for (std::size_t index = talk.thisTurn(); index < talk.size(); ++index) {
        const Utterance& said = talk.at(index);
        if (!isDirector(said.seat)) {
            continue;
        }
        Statements read = talk.read(index, lexicon);
        const std::string note = noteOn(read, said.text, lexicon);
        if (!heard.unread && !read.unread.empty()) {
            heard.unread = {said.seat, note};
        }
        for (WallStatement& statement : read.wall) {
            heard.wishes.push_back({said.seat, std::move(statement), note});
        }
    }
    return heard;
}

std::vector<Wish> rememberedWishes(const director::Observation& observation, const Lexicon& lexicon)
{
    constexpr std::size_t remembered = 120;
    const Talk talk(observation, back(observation.turnBegins, remembered));
    std::vector<Wish> wishes;
    std::set<Cell> spokenOf;
    for (std::size_t index = talk.size(); index-- > 0;) {
        const Seat seat = talk.at(index).seat;
        if (isDirector(seat)) {
            addStanding(seat, talk.read(index, lexicon).wall, observation.board, spokenOf, wishes);
        }
    }
    return wishes;
}

} // namespace tacit
