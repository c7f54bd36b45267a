#include "reading/wall_dialogue.h"

#include "language/grammar/wording.h"

#include <functional>
#include <ranges>

namespace tacit {
namespace {

using wall::Mood;

/// Merges one more clause of a question into its subject. What the two disagree on is left open.
void widen(wall::Clause& subject, const wall::Clause& clause)
{
    if (subject.agreesWith(clause)) {
        subject.absorb(clause);
    } else if (subject.thing && clause.thing) {
        // "The small red or the long blue?" leaves the choice open.
        subject.thing->color =
            subject.thing->color == clause.thing->color ? clause.thing->color : std::nullopt;
        subject.thing->size = subject.thing->size == clause.thing->size ? clause.thing->size : std::nullopt;
    } else {
        subject.spot.positions =
            subject.spot.positions == clause.spot.positions ? clause.spot.positions : wall::Lanes();
        subject.spot.layers = subject.spot.layers == clause.spot.layers ? clause.spot.layers : wall::Lanes();
    }
}

} // namespace

wall::Speech WallDialogue::speechIn(std::string_view text, std::span<const wall::Clause> earlier) const
{
    if (text.size() > maxUtteranceCharacters) {
        return {};
    }
    std::vector<Word> words = m_lexicon.wallWordsOf(text);
    settleRiddles(words, text);
    wall::Speech speech = wall::speechOf(words, earlier);
    wall::dropStrays(speech.clauses);
    return speech;
}

std::vector<wall::Clause> WallDialogue::earlierClauses(Seat seat) const
{
    constexpr std::size_t mostUtterances = 3;
    std::vector<const Utterance*> own;
    for (const Utterance& said : m_hearing.dialogue | std::views::reverse) {
        if (said.seat == seat && own.size() < mostUtterances) {
            own.push_back(&said);
        }
    }
    std::vector<wall::Clause> clauses;
    for (const Utterance* said : own | std::views::reverse) {
        std::ranges::move(speechIn(said->text, clauses).clauses, std::back_inserter(clauses));
    }
    return clauses;
}

std::optional<Piece> WallDialogue::standingPieceIn(std::string_view text, Seat seat) const
{
    const wall::Speech speech = speechIn(text);
    for (wall::Clause clause : speech.clauses | std::views::reverse) {
        if (!clause.thing || clause.mood == Mood::Remove || clause.mood == Mood::Deny ||
            (!clause.thing->color && !clause.spot.namesCells())) {
            continue;
        }
        const wall::Scope scope{{clause.spot.owner.value_or(seat), m_hearing.frame}, m_hearing.board};
        WallStatement statement{.act = Act::Remove};
        wall::findStanding(clause, scope, statement);
        if (!statement.options.empty()) {
            return statement.options.back();
        }
    }
    return std::nullopt;
}

std::optional<Piece> WallDialogue::lastPlaced() const
{
    const auto& said = m_hearing.dialogue;
    const auto standing = [this](const Move& move) {
        return move.kind == MoveKind::Place && m_hearing.board.holds(namedPiece(move))
                   ? std::optional(namedPiece(move))
                   : std::nullopt;
    };
    if (m_hearing.lastMove) {
        return standing(*m_hearing.lastMove);
    }
    const auto builder = std::ranges::find(said.rbegin(), said.rend(), Seat::Builder, &Utterance::seat);
    if (builder == said.rend() || builder->move) {
        return builder == said.rend() ? std::nullopt : standing(*builder->move);
    }
    // In the Builder's words, "your left" is the left of the Director who spoke before, and "done" refers to
    // what that Director asked for.
    const auto director = std::ranges::find_if(builder, said.rend(), isDirector, &Utterance::seat);
    const Seat seat = director == said.rend() ? m_hearing.seat : director->seat;
    const auto told = builder->text.ends_with('?') || !isDirector(seat)
                          ? std::nullopt
                          : standingPieceIn(builder->text, seat);
    return told || director == said.rend() ? told : standingPieceIn(director->text, seat);
}

std::optional<wall::Clause> WallDialogue::subjectOfQuestion() const
{
    std::optional<wall::Clause> subject;
    const std::string_view question = m_hearing.question.value_or("");
    const std::size_t stop = question.find_last_of(".!", question.find('?'));
    for (const wall::Clause& clause :
         speechIn(question.substr(stop == std::string_view::npos ? 0 : stop + 1)).clauses) {
        if (!subject) {
            subject = clause;
        } else {
            widen(*subject, clause);
        }
    }
    // If the question asks for a color, any color that it names belongs to a neighbouring piece.
    if (subject && subject->thing &&
        std::ranges::any_of(m_lexicon.wallWordsOf(question),
                            [](const Word& word) { return word.is(WordClass::Topic, Topic::Color); })) {
        subject->thing->color.reset();
    }
    const std::vector<wall::Clause> earlier = earlierClauses(m_hearing.seat);
    const auto asksOfAnchor = [&](const wall::Clause& clause) {
        return subject->thing && subject->thing->color &&
               std::ranges::any_of(clause.ties, [&](const wall::Tie& tie) {
                   return tie.anchor.color == subject->thing->color;
               });
    };
    const auto led = std::ranges::find_if(earlier.rbegin(), earlier.rend(), [&](const wall::Clause& clause) {
        return clause.thing &&
               (clause.isRequest() || clause.mood == Mood::Describe || clause.mood == Mood::Wrong) &&
               (!subject || ((clause.agreesWith(*subject) || asksOfAnchor(clause)) &&
                             (subject->ties.empty() || !clause.spot.isOneCell())));
    });
    if (led == earlier.rend()) {
        return subject;
    }
    wall::Clause joined = *led;
    if (subject && !asksOfAnchor(joined)) {
        subject->ties.resize(joined.ties.empty() ? subject->ties.size() : 0);
        joined.absorb(*subject);
    }
    return joined;
}

std::vector<WallStatement> WallDialogue::latestRequestsOf(std::optional<Seat> seat) const
{
    for (const Utterance& said : m_hearing.dialogue | std::views::reverse) {
        if (isDirector(said.seat) && said.seat != m_hearing.seat && seat.value_or(said.seat) == said.seat) {
            auto statements =
                wall::ground(speechIn(said.text).clauses, {{said.seat, m_hearing.frame}, m_hearing.board})
                    .statements;
            std::erase_if(statements, std::not_fn(&WallStatement::isRequest));
            return statements;
        }
    }
    return {};
}

bool WallDialogue::mayHaveHeardOf(Column column) const
{
    return std::ranges::any_of(m_hearing.dialogue, [&](const Utterance& said) {
        return said.seat != m_hearing.seat && isDirector(said.seat) &&
               Viewpoint{said.seat}.positionOf(column);
    });
}

} // namespace tacit
