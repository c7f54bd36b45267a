#include "language/grammar/segments.h"

#include "language/grammar/phrases.h"

namespace tacit {
namespace {

/// Does the work of `sentencesOf`: it reads phrase after phrase, and starts a new segment at each joining
/// word or further description.
class Segmenter {
public:
    Segmenter(std::span<const Word> words, Meaning& meaning) : m_reader(words), m_meaning(meaning) {}

    std::vector<Sentence> read()
    {
        while (!m_reader.atEnd()) {
            const TextSpan first = m_reader.peek().span;
            if (const auto facing = m_reader.facing()) {
                m_facing = *facing;
            } else if (readVerb() || readQualifier() || readPlace() || readDescription()) {
                m_current.clause.words = joined(m_current.clause.words, m_reader.spanSince(first));
            } else {
                readLooseWord();
            }
        }
        endSentence(false);
        return std::move(m_sentences);
    }

private:
    std::optional<Verb> verbAhead() const
    {
        if (m_reader.sees(WordClass::Verb)) {
            return m_reader.peek().as<Verb>();
        }
        // "Stack" is a verb where something to stack follows, and "it's" is spelt as "its".
        const bool objectFollows = m_reader.sees(WordClass::Number, 1) ||
                                   m_reader.sees(WordClass::Determiner, 1) ||
                                   m_reader.sees(WordClass::Color, 1) || m_reader.sees(WordClass::Nouns, 1) ||
                                   m_reader.sees(WordClass::Same, 1);
        if (m_reader.peek().is(WordClass::Noun, Shape::Stack) && objectFollows) {
            return Verb::Stack;
        }
        return m_reader.sees(WordClass::Its) && !m_reader.sees(WordClass::Side, 1)
                   ? std::optional(Verb::Claim)
                   : std::nullopt;
    }

    bool readVerb()
    {
        const auto verb = verbAhead();
        if (!verb) {
            return false;
        }
        m_reader.take();
        const bool trails = verb == Verb::IsBuilt || verb == Verb::IsEmpty;
        const bool requested = m_current.verb && m_current.verb < Verb::Claim;
        if (trails && requested) {
            return true; // "Get it in place".
        }
        // In "I need you to remove" the last verb decides, but in "take off the red block that is on the
        // left" the first does.
        if (verb == Verb::Claim && m_current.verb && m_current.hasDescription &&
            !m_reader.sees(WordClass::Determiner)) {
            return true;
        }
        const bool subjectWasSeen = m_current.verb == Verb::Claim && !m_current.clause.namesPlace();
        if (m_current.verb && m_current.hasDescription && !trails && !subjectWasSeen) {
            endSegment(true);
        }
        m_current.verb = verb;
        m_verbFollowsDescription = m_current.hasDescription;
        return true;
    }

    bool readQualifier()
    {
        Segment* last = m_sentence.segments.empty() ? nullptr : &m_sentence.segments.back();
        Segment* described = m_current.hasDescription ? &m_current : (m_current.isEmpty() ? last : nullptr);
        const bool startsDescription =
            m_reader.sees(WordClass::Color) ||
            (m_reader.sees(WordClass::Laid) && described != &m_current && m_reader.sees(WordClass::Noun, 1));
        return described != nullptr && described->hasDescription && !startsDescription &&
               m_reader.qualifier(described->clause.what);
    }

    bool readPlace()
    {
        Clause places;
        places.heading = m_reader.heading();
        places.relation = places.heading ? std::nullopt : m_reader.relation();
        const auto region = places.heading || places.relation ? std::nullopt : m_reader.region();
        if (!places.heading && !places.relation && !region) {
            return false;
        }
        places.region = region.value_or(Region{});
        const auto& held = m_current.clause.relation;
        const bool saysItAgain =
            held && places.relation && held->side == places.relation->side &&
            (!places.relation->anchor || places.relation->anchor->determiner == Determiner::Pronoun);
        if (saysItAgain) {
            return true; // "On the red one, put a blue on top".
        }
        if (held && places.relation && !places.relation->hasAnchor() && places.relation->side) {
            places.heading =
                std::exchange(places.relation, std::nullopt)->side; // "On the red block, to the left".
        } else if (held && places.relation && held->link == Link::Toward && held->hasAnchor()) {
            m_meaning.skipped.push_back(places.relation->words);
            return true;
        }
        addPlaces(m_current.clause, places);
        return true;
    }

    bool readDescription()
    {
        const auto description = m_reader.description();
        if (!description) {
            return false;
        }
        Description& held = m_current.clause.what;
        if (m_current.hasDescription && m_verbFollowsDescription && !held.namesPieces()) {
            held = *description; // "They are red", "it needs a green one".
            m_current.pointsThere = true;
        } else if (m_current.hasDescription && (m_verbFollowsDescription || m_current.corrects) &&
                   !description->hasNoun && description->determiner == Determiner::Indefinite) {
            held.color = description->color ? description->color : held.color; // "The stack should be red".
            held.count = description->count ? description->count : held.count;
        } else if (m_current.hasDescription && !description->namesPieces() && !description->count) {
            return true; // A "that" or an "all" that stands for nothing new.
        } else {
            const bool replacesPronoun = m_current.hasDescription && !held.namesPieces() && !m_current.verb;
            if (m_current.hasDescription && !replacesPronoun) {
                const bool instrument = m_current.verb >= Verb::Replace && m_current.verb <= Verb::Connect;
                endSegment(true);
                m_current.instrument = instrument;
            }
            m_current.hasDescription = true;
            m_current.clause.what = *description;
        }
        return true;
    }

    void readLooseWord()
    {
        const Word word = m_reader.take();
        switch (word.wordClass) {
        case WordClass::Stop:
            return endSentence(word.value == 1);
        case WordClass::And:
        case WordClass::Then:
        case WordClass::Comma:
            return endSegment(word.wordClass != WordClass::Comma);
        case WordClass::With:
            if (m_current.hasDescription || m_current.clause.namesPlace() || m_current.verb) {
                endSegment(true);
                m_current.instrument = true;
            }
            return;
        case WordClass::Correction:
        case WordClass::Before:
            endSegment(true);
            (word.wordClass == WordClass::Before ? m_current.later : m_current.corrects) = word.span;
            return;
        case WordClass::Hesitation:
            endSegment(true);
            m_hesitation = word.span;
            return;
        case WordClass::Earlier:
            m_current.earlier = word.span;
            return;
        case WordClass::There:
            m_current.pointsThere = true;
            return;
        case WordClass::Condition:
        case WordClass::Except:
        case WordClass::Negation:
            // "On its right and not its left" rules out only what follows.
            if (m_current.clause.namesPlace() && m_current.hasDescription) {
                endSegment(true);
            }
            m_current.negated = true;
            return;
        default:
            noteWord(word);
        }
    }

    void noteWord(const Word& word)
    {
        if (word.wordClass == WordClass::Topic) {
            m_meaning.topics.push_back(word.as<Topic>());
            m_sentence.asks = true;
        } else if (word.wordClass == WordClass::Query) {
            m_sentence.asks = m_sentence.asks || (m_current.isEmpty() && m_sentence.segments.empty());
        } else if (word.wordClass == WordClass::Shade) {
            m_mentionsColor = true;
        } else if (word.wordClass == WordClass::Owner) {
            m_owner = word.as<Seat>();
        } else if (word.wordClass == WordClass::Complete) {
            m_current.verb = m_current.hasDescription ? Verb::IsBuilt : Verb::Mention;
        } else if (word.is(WordClass::Ordinal, 1) && !m_current.isEmpty()) {
            m_current.earlier = m_current.verb == Verb::Remove ? std::optional(word.span) : m_current.earlier;
        } else if (word.isAnyOf(WordClass::Side, WordClass::Extreme, WordClass::Number, WordClass::Area,
                                WordClass::Same, WordClass::Dimension, WordClass::Laid, WordClass::Heading,
                                WordClass::Times, WordClass::Empty, WordClass::Noun, WordClass::Nouns) ||
                   (word.wordClass == WordClass::Ordinal && word.value > 1)) {
            m_meaning.skipped.push_back(word.span);
        }
    }

    void endSegment(bool nextIsConjoined)
    {
        if (m_current.isEmpty()) {
            m_current.conjoined = m_current.conjoined || nextIsConjoined;
            m_current.negated = false;
            return;
        }
        // "Red, sorry, green" corrects. "Sorry, put a green one there too" does not.
        if (const auto hesitation = std::exchange(m_hesitation, std::nullopt);
            hesitation && !m_current.verb && !m_current.corrects) {
            m_current.corrects = hesitation;
        }
        Clause& clause = m_current.clause;
        clause.facing = m_facing;
        clause.region.owner = clause.region.owner ? clause.region.owner : m_owner;
        m_sentence.segments.push_back(m_current);
        m_current = {.conjoined = nextIsConjoined};
        m_verbFollowsDescription = false;
    }

    void endSentence(bool questionMark)
    {
        endSegment(false);
        const bool requests = std::ranges::any_of(m_sentence.segments, [](const Segment& segment) {
            return segment.verb && segment.verb < Verb::Claim;
        });
        if (std::exchange(m_mentionsColor, false) && (m_sentence.asks || (questionMark && !requests))) {
            m_meaning.topics.push_back(Topic::Color);
            m_sentence.asks = true;
        }
        m_sentences.push_back(std::exchange(m_sentence, {}));
        m_current = {.corrects = m_current.corrects, .earlier = m_current.earlier};
        m_owner.reset();
    }

    PhraseReader m_reader;
    Meaning& m_meaning;
    std::vector<Sentence> m_sentences;
    Sentence m_sentence;
    Segment m_current;
    Side m_facing = Side::North;
    std::optional<Seat> m_owner;
    std::optional<TextSpan> m_hesitation;
    bool m_verbFollowsDescription = false;
    bool m_mentionsColor = false;
};

} // namespace

void addPlaces(Clause& target, const Clause& source)
{
    target.region.parts.insert(target.region.parts.end(), source.region.parts.begin(),
                               source.region.parts.end());
    target.region.owner = source.region.owner ? source.region.owner : target.region.owner;
    target.region.words = joined(target.region.words, source.region.words);
    // A vague "beside" does not replace a more exact relation, as in "in front of it, touching it".
    if (source.relation && (!target.relation || source.relation->link != Link::Beside)) {
        const auto before = std::exchange(target.relation, source.relation);
        if (before && !source.relation->hasAnchor()) {
            target.relation->anchor = before->anchor;
        }
    }
    target.heading = source.heading ? source.heading : target.heading;
    target.words = joined(target.words, source.words);
}

std::vector<Sentence> sentencesOf(std::span<const Word> words, Meaning& meaning)
{
    return Segmenter(words, meaning).read();
}

} // namespace tacit
