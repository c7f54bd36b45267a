#include "language/grammar/wording.h"
#include "reading/grammar_parts.h"
#include "reading/wall_answer.h"

#include <functional>
#include <ranges>

namespace tacit {
namespace {

using wall::Mood;

/// Whether the words may refer to earlier turns. The rule players' words never do, which saves parsing the
/// dialogue for them.
bool looksBack(const wall::Speech& speech, std::span<const Word> words)
{
    return std::ranges::any_of(words,
                               [](const Word& word) {
                                   return word.isAnyOf(WordClass::Age, WordClass::Same, WordClass::Its,
                                                       WordClass::Relation) ||
                                          word.is(WordClass::Determiner, Determiner::Pronoun) ||
                                          word.is(WordClass::Verb, Verb::Repeat);
                               }) ||
           std::ranges::any_of(speech.clauses, [](const wall::Clause& clause) {
               return !clause.thing || !clause.ties.empty() || clause.thing->isPronoun() ||
                      (clause.mood != Mood::Remove && clause.thing->isDefinite());
           });
}

/// Reads one utterance of a Director: parses it, completes it from the dialogue, matches it to the board and
/// decides how sure the result is. `readDirector` makes one for each utterance.
class DirectorReader {
public:
    DirectorReader(const Hearing& hearing, const Lexicon& lexicon, Statements& read)
        : m_hearing(hearing), m_read(read), m_dialogue(hearing, lexicon),
          m_words(lexicon.wallWordsOf(hearing.text)), m_scope{hearing.viewpoint(), hearing.board}
    {
        if (isAddressed(hearing, lexicon)) {
            m_answer.emplace(hearing, lexicon, m_words);
        }
    }

    void read()
    {
        const auto riddles = settleRiddles(m_words, m_hearing.text);
        if (isOffTask(m_words)) {
            return remarkOffTask(m_hearing, m_answer && m_answer->isAskedAboutBuild(), m_read);
        }
        wall::Speech speech = wall::speechOf(m_words);
        if (!m_hearing.dialogue.empty() || m_hearing.lastMove || m_answer) {
            joinToDialogue(speech);
        }
        wall::dropStrays(speech.clauses);
        promoteLoneMention(speech.clauses);
        wall::Grounded grounded = wall::ground(speech.clauses, m_scope);
        m_read.wall = std::move(grounded.statements);
        m_read.remarks = std::move(speech.remarks);
        for (const TextSpan words : grounded.repetitions) {
            m_read.remarks.push_back({RemarkKind::Repetitive, words});
        }
        if (speech.agrees) {
            endorse();
        }
        speech.leftOver.insert(speech.leftOver.end(), grounded.unused.begin(), grounded.unused.end());
        settleSureness(speech);
        doubtPresupposed(speech.presupposed);
        doubtOrder();
        if (m_answer && !m_read.wall.empty()) {
            m_answer->check(m_scope, m_read);
        }
        remarkRiddles(riddles, m_read);
    }

private:
    bool has(WordClass wordClass) const
    {
        return std::ranges::count(m_words, wordClass, &Word::wordClass) > 0;
    }
    void joinToDialogue(wall::Speech& speech)
    {
        const bool isWhole = std::ranges::any_of(speech.clauses, [](const wall::Clause& clause) {
            return clause.isRequest() && !clause.isBare && clause.namesPlace();
        });
        if (looksBack(speech, m_words) || !isWhole) {
            m_scope.lastPlaced = m_dialogue.lastPlaced();
            m_scope.focus = m_scope.lastPlaced;
            speech = wall::speechOf(m_words, m_dialogue.earlierClauses(m_hearing.seat));
        }
        if (m_answer && m_answer->hasSubject()) {
            m_answer->complete(speech.clauses);
        } else {
            redirect(speech.clauses);
        }
    }

    /// "No, the other side" and "no, on the left" move the piece that was just placed.
    void redirect(std::vector<wall::Clause>& clauses) const
    {
        const bool objects =
            has(WordClass::Hesitation) || has(WordClass::Correction) || has(WordClass::Negation);
        const bool isOther = std::ranges::any_of(
            m_words, [](const Word& word) { return word.is(WordClass::Age, Age::Other); });
        const auto position =
            m_scope.lastPlaced ? m_scope.view.positionOf(m_scope.lastPlaced->first().column()) : std::nullopt;
        if (!position || clauses.size() != 1 || (!objects && !isOther) || clauses[0].mood != Mood::Mention ||
            !clauses[0].namesPlace() || (clauses[0].thing && clauses[0].thing->color)) {
            return;
        }
        wall::Clause again = clauses[0];
        if (again.spot.isChoice) {
            const bool wasLeft = wall::touches(*m_scope.lastPlaced, {.positions = 1}, m_scope.view);
            again.spot.positions = wall::Lanes().set(wasLeft ? wallSide - 1 : 0);
            again.spot.isChoice = false;
        }
        again.thing = wall::Thing{.determiner = Determiner::Pronoun, .age = Age::Recent};
        again.isSure = false;
        clauses = {{{.thing = again.thing, .isSure = false, .words = again.words}, Mood::Remove}, again};
        clauses[1].mood = Mood::Place;
        clauses[1].repeats = true;
        clauses[1].isBare = false;
    }

    /// If the utterance makes no request, a bare mention such as "the long red on my left" is taken as a
    /// request to place that piece.
    void promoteLoneMention(std::vector<wall::Clause>& clauses) const
    {
        if (std::ranges::any_of(clauses, &wall::Clause::isRequest)) {
            return;
        }
        const auto earlier = m_dialogue.earlierClauses(m_hearing.seat);
        for (wall::Clause& clause : clauses | std::views::reverse) {
            if (clause.mood != Mood::Mention || !clause.thing || (!clause.isBare && !clause.thing->age)) {
                continue;
            }
            const auto meant =
                std::ranges::find_if(earlier.rbegin(), earlier.rend(), [&](const wall::Clause& old) {
                    return old.thing && old.thing->color && old.agreesWith(clause) &&
                           (old.mood == Mood::Describe ||
                            (old.mood == Mood::Place && (clause.thing->color || clause.thing->age)));
                });
            const bool isNew =
                !clause.ties.empty() || wall::piecesMatching(*clause.thing, clause.spot, m_scope).empty();
            if (meant != earlier.rend() &&
                (isNew || clause.thing->age ||
                 wall::piecesMatching(*meant->thing, meant->spot, m_scope).empty())) {
                clause.absorb({.thing = meant->thing,
                               .spot = clause.ties.empty() ? meant->spot.unquoted() : wall::Spot{}});
            } else if (!isNew || !clause.thing->color) {
                continue;
            }
            clause.mood = Mood::Place;
            clause.isSure = false;
            return;
        }
    }

    /// Records agreement with another Director as an endorsement, which does not count as the speaker's own
    /// request.
    void endorse()
    {
        const auto named = std::ranges::find(m_words, WordClass::Owner, &Word::wordClass);
        for (WallStatement other : m_dialogue.latestRequestsOf(
                 named == m_words.end() ? std::nullopt : std::optional(named->as<Seat>()))) {
            const auto same = std::ranges::find_if(m_read.wall, [&](const WallStatement& own) {
                return own.act == Act::Place && !other.options.empty() &&
                       std::ranges::count(own.options, other.options.front()) > 0;
            });
            const bool saysNoMore = std::ranges::none_of(m_read.wall, &WallStatement::isRequest);
            other = {.act = Act::Endorse,
                     .viewpoint = other.viewpoint,
                     .options = other.act == Act::Place ? other.options : std::vector<Piece>{},
                     .hearsay = Hearsay::Yes,
                     .certain = false,
                     .words = same != m_read.wall.end() ? same->words : TextSpan{0, m_hearing.text.size()}};
            if (same != m_read.wall.end()) {
                *same = other;
            } else if (saysNoMore && !other.options.empty()) {
                m_read.wall.insert(m_read.wall.begin(), other);
            }
        }
    }

    /// Adds a reservation if the words take for granted a piece that cannot be found. "Leave the long red"
    /// makes no statement, yet is false of a board with no long red.
    void doubtPresupposed(std::span<const wall::Thing> things)
    {
        std::vector<Piece> known = WallView(m_hearing.board, m_hearing.viewpoint()).apparentPieces();
        for (const WallStatement& statement : m_read.wall) {
            if (statement.has(DoubtKind::NoReferent)) {
                return;
            }
            known.insert(known.end(), statement.options.begin(), statement.options.end());
        }
        for (const wall::Thing& thing : things) {
            const auto fits = [&](const Piece& piece) {
                return piece.color() == thing.color && (thing.size != PieceSize::Large || piece.isLarge());
            };
            if (std::ranges::none_of(known, fits) && m_read.isWhole()) {
                m_read.reservation = "It speaks of a piece that the grammar cannot find.";
            }
        }
    }

    /// Marks the first request as a guess in "I need A, but B first", where A may be only a plan.
    void doubtOrder()
    {
        const auto first = std::ranges::find_if(m_read.wall, &WallStatement::isRequest);
        const auto second = first == m_read.wall.end() ? first
                                                       : std::find_if(first + 1, m_read.wall.end(),
                                                                      std::mem_fn(&WallStatement::isRequest));
        const auto putsSecondFirst = [&](const Word& word) {
            return word.is(WordClass::Ordinal, 1) && word.span.begin > first->words.end &&
                   word.span.begin <= second->words.end + 1;
        };
        if (second != m_read.wall.end() && std::ranges::any_of(m_words, putsSecondFirst)) {
            first->certain = false;
        }
    }

    /// Whether words that gave no statement may supply what the doubt says is missing.
    static bool mayBeSettled(const Doubt& doubt, const wall::Speech& speech)
    {
        const bool isOfColor = doubt.kind == DoubtKind::NoColor;
        if (doubt.kind == DoubtKind::NoReferent) {
            return false;
        }
        return (speech.setsPlaceAside && !isOfColor) ||
               std::ranges::any_of(speech.clauses, [&](const wall::Clause& clause) {
                   return clause.mood == Mood::Mention &&
                          (isOfColor ? clause.thing && (clause.thing->color || clause.thing->isDefinite())
                                     : clause.namesPlace() || (clause.thing && (clause.thing->isDefinite() ||
                                                                                clause.thing->color)));
               });
    }

    /// Decides which statements and doubts are certain, and which words count as unread. What seems to be
    /// missing may lie in words that were not understood, or in an earlier turn.
    void settleSureness(const wall::Speech& speech)
    {
        const auto unknown = unknownWords(m_words, false);
        const bool isTangled = !speech.leftOver.empty() || has(WordClass::Caveat);
        const bool mayHideMore = isTangled || !unknown.empty() || has(WordClass::Riddle);
        bool isOpen = m_read.wall.empty();
        for (WallStatement& statement : m_read.wall) {
            const Column column =
                !statement.options.empty()
                    ? statement.options.front().first().column()
                    : (statement.cells.empty() ? Column{1, 1} : statement.cells.front().column());
            if (statement.hearsay == Hearsay::No && m_dialogue.mayHaveHeardOf(column)) {
                statement.hearsay = Hearsay::Unknown;
            }
            // The further a statement's words are spread, the likelier they are to be of different things.
            constexpr std::size_t mostWords = 32;
            statement.certain = statement.certain && !isTangled &&
                                countWords(statement.words.of(m_hearing.text)) <= mostWords;
            for (Doubt& doubt : statement.doubts) {
                doubt.certain =
                    doubt.certain && statement.certain && !mayHideMore && !mayBeSettled(doubt, speech);
                isOpen = isOpen || statement.isRequest();
            }
        }
        // If the reading leaves nothing open, a few unknown words are not reported as unread.
        const auto unknownCount =
            static_cast<std::size_t>(std::ranges::count(m_words, WordClass::Unknown, &Word::wordClass));
        if (isOpen || isTangled || 5 * unknownCount > 2 * m_words.size() ||
            std::ranges::none_of(m_read.wall, &WallStatement::isRequest)) {
            m_read.unread = m_read.wall.empty() ? unknownWords(m_words, true) : unknown;
            m_read.unread.insert(m_read.unread.end(), speech.leftOver.begin(), speech.leftOver.end());
            std::ranges::sort(m_read.unread, {}, &TextSpan::begin);
        }
        const bool passes = std::ranges::any_of(
            m_words, [](const Word& word) { return word.wordClass == WordClass::Complete; });
        if (m_read.wall.empty() && (!passes || m_answer)) {
            m_read.reservation = "The grammar found no request or claim in it.";
        }
    }

    const Hearing& m_hearing;
    Statements& m_read;
    WallDialogue m_dialogue;
    std::vector<Word> m_words;
    wall::Scope m_scope;
    /// Set if a question is waiting for this speaker.
    std::optional<WallAnswer> m_answer;
};

} // namespace

void readDirector(const Hearing& hearing, const Lexicon& lexicon, Statements& read)
{
    DirectorReader(hearing, lexicon, read).read();
}

} // namespace tacit
