#include "language/grammar/wall_segments.h"

#include "language/grammar/wording.h"

namespace tacit::wall {
namespace {

using Class = WordClass;

/// Holds the words that carry meaning. A word is doubtful if its phrase also has a word that the grammar
/// cannot use.
struct Sifted {
    std::vector<Word> words;
    std::vector<bool> isDoubtful;
};

/// "Right" names a side only where a side can stand, and not in "right on top" or "that's right".
void settleRight(std::vector<Word>& words)
{
    for (std::size_t index = 0; index < words.size(); ++index) {
        Word& word = words[index];
        if (!word.is(Class::Side, Side::Right)) {
            continue;
        }
        const Word before = index > 0 ? words[index - 1] : Word{Class::Stop};
        const Word after = index + 1 < words.size() ? words[index + 1] : Word{Class::Stop};
        const bool isLed =
            before.isAnyOf(Class::Possessive, Class::Owner, Class::Its, Class::Side, Class::Extreme,
                           Class::On, Class::To, Class::Preposition, Class::Area, Class::Ground) ||
            before.is(Class::Determiner, Determiner::Definite) || before.is(Class::Noun, Shape::Row) ||
            (before.wordClass == Class::And && index > 1 && words[index - 2].wordClass == Class::Side);
        if (!isLed && after.isAnyOf(Class::Relation, Class::Link, Class::There, Class::On, Class::Preposition,
                                    Class::Off)) {
            word.wordClass = Class::Filler;
        } else if ((before.is(Class::Verb, Verb::Claim) || before.wordClass == Class::Negation) &&
                   (isBreak(after) || after.wordClass == Class::Verb)) {
            word = {Class::Verb, static_cast<int>(Verb::IsRight), word.span};
        } else if (index == 0 && after.isAnyOf(Class::Comma, Class::Then)) {
            word.wordClass = Class::Chatter;
        }
    }
}

/// Whether "that is" at this word only leads from a noun to its place: "the red that's on the left".
bool isRelative(std::span<const Word> words, std::size_t index)
{
    return index > 0 && index + 2 < words.size() &&
           words[index - 1].isAnyOf(Class::Noun, Class::Nouns, Class::Color, Class::Number, Class::Area) &&
           (words[index].is(Class::Determiner, Determiner::Pronoun) ||
            words[index].wordClass == Class::Query) &&
           (words[index + 1].is(Class::Verb, Verb::Claim) || words[index + 1].is(Class::Verb, Verb::Lie)) &&
           words[index + 2].isAnyOf(Class::Preposition, Class::On, Class::Relation, Class::Link, Class::There,
                                    Class::To, Class::Empty, Class::Side);
}

void dropRelatives(Sifted& sifted)
{
    Sifted kept;
    for (std::size_t index = 0; index < sifted.words.size(); ++index) {
        if (isRelative(sifted.words, index)) {
            ++index;
        } else {
            kept.words.push_back(sifted.words[index]);
            kept.isDoubtful.push_back(sifted.isDoubtful[index]);
        }
    }
    sifted = std::move(kept);
}

Sifted wordsToParse(std::span<const Word> all)
{
    Sifted sifted;
    sifted.words.reserve(all.size());
    for (auto first = all.begin(); first != all.end();) {
        auto last = std::find_if(first, all.end(), isBreak);
        const bool isDoubtful = std::any_of(first, last, [](const Word& word) {
            return word.isAnyOf(Class::Unknown, Class::Caveat, Class::Riddle, Class::Elsewhere,
                                Class::Except);
        });
        last += last == all.end() ? 0 : 1;
        for (; first != last; ++first) {
            if (!first->isAnyOf(Class::Unknown, Class::Caveat, Class::Riddle, Class::Elsewhere, Class::Filler,
                                Class::Chatter, Class::Assent, Class::Laid)) {
                sifted.words.push_back(*first);
                sifted.isDoubtful.push_back(isDoubtful && !isBreak(*first));
            }
        }
    }
    dropRelatives(sifted);
    settleRight(sifted.words);
    return sifted;
}

/// Whether the verb says something of its subject, and so may follow a weaker verb: "is still empty".
bool isPredicate(Verb verb)
{
    return verb == Verb::IsBuilt || verb == Verb::IsEmpty || verb == Verb::IsRight || verb == Verb::IsWrong;
}

bool isWeak(std::optional<Verb> verb)
{
    return !verb || verb == Verb::Claim || verb == Verb::Lie;
}

/// Cuts a Director's words into segments. It adds phrases to the open segment, and closes that segment at a
/// break or when a phrase does not fit in it.
class Cutter {
public:
    explicit Cutter(const Sifted& sifted) : m_sifted(sifted), m_phrases(sifted.words) {}

    std::vector<Segment> cut()
    {
        while (!m_phrases.atEnd()) {
            const std::size_t start = m_phrases.position();
            if (const auto tie = m_phrases.tie()) {
                addTie(*tie);
            } else if (const auto thing = m_phrases.thing()) {
                addThing(*thing);
            } else if (const auto spot = m_phrases.spot()) {
                addSpot(*spot);
            } else if (!addWord(m_phrases.take())) {
                continue;
            }
            for (std::size_t index = start; index < m_phrases.position(); ++index) {
                m_open.isSure = m_open.isSure && !m_sifted.isDoubtful[index];
                m_open.words = joined(m_open.words, m_sifted.words[index].span);
            }
        }
        close(Class::Stop);
        return std::move(m_segments);
    }

private:
    void close(WordClass opener)
    {
        Segment next{.opener = opener, .sentence = m_open.sentence + (opener == Class::Stop ? 1 : 0)};
        if (m_open.words.end > m_open.words.begin) {
            // A condition carries on over "and" into the next segment.
            next.isCondition = m_open.isCondition && opener == Class::And;
            m_segments.push_back(std::move(m_open));
        } else if (opener != Class::Stop) {
            next.opener =
                m_open.opener == Class::Stop || m_open.opener == Class::And ? m_open.opener : opener;
        }
        m_open = std::move(next);
        m_followsAnchor = false;
    }

    void addTie(const Tie& tie)
    {
        // "Across them" and "in it" are places that were spoken of, and no pieces to build on.
        if (tie.isGuess && tie.bearing == Bearing::Above && tie.anchor.isPronoun()) {
            return addSpot({.isThere = true, .words = tie.words});
        }
        m_followsAnchor = true;
        m_open.ties.push_back(tie);
    }

    void addThing(const Thing& thing)
    {
        m_followsAnchor = false;
        if (m_open.thing && m_afterVerb == thing.words.begin && !m_open.complement) {
            m_open.complement = thing;
            return;
        }
        // "Make it red", "give it a yellow one".
        if (m_open.thing && m_open.thing->isPronoun() && !m_open.complement && !m_open.namesPlace() &&
            !thing.isDefinite() && m_open.verb == Verb::Place) {
            m_open.complement = thing;
            return;
        }
        if (m_open.thing || m_open.saysNothing) {
            const bool isNegated = m_open.isNegated && !m_open.verb && m_open.saysNothing;
            close(Class::Unknown);
            m_open.isNegated = isNegated;
        }
        m_open.thing = thing;
    }

    void addSpot(const Spot& spot)
    {
        Tie* tie = m_followsAnchor && !m_open.ties.empty() ? &m_open.ties.back() : nullptr;
        if (tie != nullptr && tie->anchor.words == TextSpan{} && tie->bearing == Bearing::Above &&
            !tie->half && (spot.layers.none() || spot.positions.count() != 1)) {
            // "Over the left and middle" and "on top of my left stack" name no piece to build on.
            const TextSpan words = tie->words;
            m_open.ties.pop_back();
            m_open.spot.narrow({.isOnStack = true, .words = words});
            m_followsAnchor = false;
            tie = nullptr;
        }
        if (tie != nullptr && tie->trailing.agreesWith(spot)) {
            tie->trailing.narrow(spot);
            return;
        }
        m_followsAnchor = false;
        if (!m_open.spot.agreesWith(spot)) {
            close(Class::Unknown);
        }
        m_open.spot.narrow(spot);
    }

    void addVerb(Verb verb)
    {
        m_followsAnchor = m_followsAnchor && verb == Verb::Lie;
        const bool hasObject = m_phrases.seesThing();
        const bool links = verb == Verb::Claim || (verb == Verb::Place && hasObject && !m_open.verb &&
                                                   m_open.thing && m_open.thing->isDefinite() &&
                                                   m_phrases.peek().isAnyOf(Class::Color, Class::Size));
        if (links && m_open.thing && hasObject && (isWeak(m_open.verb) || m_open.verb == Verb::IsBuilt)) {
            m_afterVerb = m_phrases.peek().span.begin;
        } else if (verb == Verb::Lie && (m_open.verb || m_open.thing)) {
            return;
        } else if ((m_open.thing && hasObject) ||
                   (m_open.hasContent() && !isWeak(m_open.verb) && !isWeak(verb) && verb != m_open.verb &&
                    (!isPredicate(verb) || m_open.thing) && m_open.verb != Verb::IsBuilt) ||
                   (m_open.isCondition && m_open.verb && !isWeak(verb) && !isPredicate(verb))) {
            close(Class::Unknown);
        }
        if (isWeak(m_open.verb) || (!isWeak(verb) && verb != Verb::IsBuilt && m_open.verb != Verb::Mention &&
                                    (m_open.verb != Verb::IsWrong || verb != Verb::Place))) {
            m_open.verb = verb;
        } else if (m_open.verb == Verb::IsWrong && verb == Verb::Place) {
            // "It would be wrong to put ..." forbids.
            m_open = {.verb = verb, .opener = m_open.opener, .sentence = m_open.sentence, .isNegated = true};
        }
    }

    /// Starts a segment at a word that governs what follows it.
    Segment& opened(WordClass opener)
    {
        if (m_open.hasContent() || (m_open.verb && opener != Class::Negation)) {
            close(opener);
        }
        return m_open;
    }

    void addNegation()
    {
        // "X is not right" is one segment, and "put X here not there" is two.
        const bool isOfSubject =
            m_open.hasContent() && !m_open.complement &&
            (m_open.verb ? m_open.verb == Verb::Claim
                         : !m_phrases.seesThing() &&
                               m_phrases.peek().isAnyOf(Class::Verb, Class::Card, Class::There));
        (isOfSubject ? m_open : opened(Class::Negation)).isNegated = true;
    }

    void addBreak(const Word& word)
    {
        const bool asks = word.wordClass == Class::Stop && word.value == 1;
        const int sentence = m_open.sentence;
        close(word.wordClass);
        for (auto segment = m_segments.rbegin();
             word.wordClass == Class::Stop && segment != m_segments.rend() && segment->sentence == sentence;
             ++segment) {
            // "What I need is a red" asks nothing, and "is it red?" does.
            const bool claims =
                segment->verb && (segment->verb == Verb::Claim || isPredicate(*segment->verb));
            segment->isQuestion = asks ? segment->isQuestion || (claims && segment == m_segments.rbegin())
                                       : segment->isQuestion && !(segment->thing && segment->thing->color);
        }
    }

    void addMarker(const Word& word)
    {
        switch (word.wordClass) {
        case Class::Condition:
        case Class::Before:
            opened(Class::Condition).isCondition = true;
            break;
        case Class::Purpose:
        case Class::Until:
            opened(Class::Purpose).isPurpose = true;
            break;
        case Class::Except:
            opened(Class::Except).isNegated = true;
            break;
        case Class::Correction:
            opened(Class::Comma).corrects = word.span;
            break;
        case Class::Hesitation:
            // "No blue" denies, and "no, blue" corrects.
            if (m_phrases.seesThing() &&
                m_phrases.peek().isAnyOf(Class::Color, Class::Size, Class::Noun, Class::Nouns) &&
                (m_open.verb == Verb::Claim ||
                 (m_open.opener == Class::Stop && m_phrases.peek(1).wordClass == Class::Stop) ||
                 m_phrases.peek().plural || m_phrases.peek(1).wordClass == Class::Nouns)) {
                (m_open.thing ? opened(Class::Comma) : m_open).isNegated = true;
            } else {
                opened(Class::Comma).hesitates = word.span;
            }
            break;
        case Class::Earlier:
            opened(Class::Then).earlier = word.span;
            break;
        case Class::With:
            if (m_open.thing && m_open.thing->isPronoun() && m_open.verb == Verb::Place &&
                !m_open.namesPlace() && m_phrases.seesThing()) {
                m_open.thing.reset(); // In "fill it with a red", "it" is a place.
                m_open.spot.narrow({.isThere = true, .words = word.span});
            } else if (m_open.thing && m_phrases.seesThing()) {
                close(Class::With);
            }
            break;
        default:
            break;
        }
    }

    /// Returns whether the word is a part of the open segment.
    bool addWord(const Word& word)
    {
        if (isBreak(word)) {
            addBreak(word);
            return false;
        }
        if (word.isAnyOf(Class::Verb, Class::Complete)) {
            addVerb(word.wordClass == Class::Complete ? Verb::IsRight : word.as<Verb>());
        } else if (word.wordClass == Class::Negation) {
            addNegation();
        } else if (word.isAnyOf(Class::Query, Class::Topic)) {
            m_open.isQuestion = m_open.isQuestion || !m_open.verb;
        } else if (word.wordClass == Class::Card) {
            m_open.subject = Subject::Goal;
        } else if (word.wordClass == Class::Owner) {
            m_open.spot.owner = m_phrases.peek().wordClass == Class::Verb ? std::optional(word.as<Seat>())
                                                                          : m_open.spot.owner;
        } else if ((word.isAnyOf(Class::Of, Class::From, Class::Ordinal) && m_phrases.seesThing()) ||
                   word.isAnyOf(Class::Side, Class::Number, Class::Same, Class::Its, Class::Dimension,
                                Class::Times, Class::Heading, Class::Facing, Class::Link, Class::Hint)) {
            m_open.isSure = false;
        }
        m_open.isLater = m_open.isLater || word.wordClass == Class::Later;
        m_open.saysOff = m_open.saysOff || word.wordClass == Class::Off;
        m_open.saysNothing = m_open.saysNothing || word.wordClass == Class::Nothing;
        addMarker(word);
        return true;
    }

    const Sifted& m_sifted;
    Phrases m_phrases;
    std::vector<Segment> m_segments;
    Segment m_open;
    /// Where the complement of a linking verb would begin.
    std::optional<std::size_t> m_afterVerb;
    bool m_followsAnchor = false;
};

/// Settles the verbs whose meaning rests on their object and on "off".
void settleVerb(Segment& segment)
{
    const bool isOfWhatStands = !segment.thing || segment.thing->isDefinite();
    const bool moves = segment.verb == Verb::Place || segment.verb == Verb::Move || isWeak(segment.verb);
    if (segment.verb == Verb::Take) {
        const bool removes = segment.saysOff || (segment.thing && isOfWhatStands);
        segment.isSure = segment.isSure && (segment.saysOff || !removes);
        segment.verb = removes ? Verb::Remove : Verb::Place;
    } else if (segment.saysOff && segment.thing &&
               (isOfWhatStands || (!segment.verb && !segment.thing->determiner)) && moves) {
        segment.isSure = segment.isSure && segment.verb != Verb::Claim;
        segment.verb = Verb::Remove;
    } else if (segment.verb == Verb::Stack || segment.verb == Verb::Extend || segment.verb == Verb::Fill) {
        segment.verb = Verb::Place;
    } else if (segment.verb == Verb::Cover && segment.thing && isOfWhatStands) {
        segment.ties.push_back(
            {.anchor = *segment.thing, .trailing = std::exchange(segment.spot, {}), .words = segment.words});
        segment.thing.reset();
        segment.verb = Verb::Place;
    } else if (segment.verb == Verb::Cover) {
        segment.verb = segment.thing ? Verb::Place : Verb::Lie;
    }
    // "That's my bottom row done" is about the row.
    if (segment.verb && isPredicate(*segment.verb) && segment.thing && segment.thing->isPronoun() &&
        !segment.complement && segment.spot.isLine()) {
        segment.thing.reset();
    }
    if (segment.saysNothing && isWeak(segment.verb) && !segment.thing && segment.spot.isSaid()) {
        segment.verb = Verb::IsEmpty;
    } else if (segment.verb == Verb::Claim && !segment.thing && segment.spot.isGap) {
        segment.verb = Verb::Mention;
    }
}

} // namespace

std::vector<Segment> segmentsOf(std::span<const Word> words)
{
    const Sifted sifted = wordsToParse(words);
    std::vector<Segment> segments = Cutter(sifted).cut();
    for (std::size_t index = 0; index < segments.size(); ++index) {
        Segment& segment = segments[index];
        const Segment* next = index + 1 < segments.size() ? &segments[index + 1] : nullptr;
        // "Take the blue and put it on the left" fetches.
        if (segment.verb == Verb::Take && !segment.saysOff && next != nullptr && next->verb == Verb::Place &&
            next->thing && next->thing->isPronoun()) {
            segment.verb = Verb::Place;
            segment.isSure = segment.isSure && !(segment.thing && segment.thing->isDefinite());
        }
        settleVerb(segment);
    }
    return segments;
}

} // namespace tacit::wall
