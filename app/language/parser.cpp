#include "language/parser.h"

#include "language/phrases.h"

namespace tacit {
namespace {

constexpr std::size_t maxClauses = 64;

/// The phrases between two joining words. It holds at most one verb and one description.
struct Segment {
    Clause clause;
    std::optional<Intent> verb;
    bool hasDescription = false;
    bool stacks = false;
    bool negated = false;
    /// It follows "and" or "then", so a place in it looks ahead rather than back.
    bool conjoined = false;

    bool isEmpty() const { return clause.words.begin == clause.words.end; }
};

void addPlaces(Clause& target, const Clause& source)
{
    target.region.parts.insert(target.region.parts.end(), source.region.parts.begin(),
                               source.region.parts.end());
    target.region.owner = source.region.owner ? source.region.owner : target.region.owner;
    target.region.words = joined(target.region.words, source.region.words);
    target.relation = source.relation ? source.relation : target.relation;
    target.heading = source.heading ? source.heading : target.heading;
    target.words = joined(target.words, source.words);
}

/// Cuts the words into segments, and joins each sentence's segments into clauses.
class ClauseReader {
public:
    explicit ClauseReader(std::span<const Word> words) : m_reader(words) {}

    Meaning read()
    {
        while (!m_reader.atEnd()) {
            if (!readVerb() && !readPlace() && !readDescription()) {
                readLooseWord();
            }
        }
        endSentence();
        return std::move(m_meaning);
    }

private:
    bool readVerb()
    {
        // "Stack" is a verb where a clause could start and something to stack follows.
        const bool stacks = m_reader.sees(WordClass::Noun) && m_reader.peek().as<Shape>() == Shape::Stack &&
                            !m_reader.sees(WordClass::Of, 1) && !m_current.verb &&
                            !m_reader.sees(WordClass::Stop, 1);
        const bool itIs = m_reader.sees(WordClass::Its) && !m_reader.sees(WordClass::Side, 1);
        if (!stacks && !itIs && !m_reader.sees(WordClass::Verb)) {
            return false;
        }
        const Word word = m_reader.take();
        const Intent intent = itIs ? Intent::Claim : word.as<Intent>();
        if (m_current.verb && m_current.hasDescription) {
            endSegment(true);
        }
        // In "I need you to remove", the last verb decides.
        m_current.verb = stacks ? Intent::Place : intent;
        m_current.stacks = stacks;
        cover(word.span);
        return true;
    }

    bool readPlace()
    {
        const TextSpan first = m_reader.peek().span;
        Clause places;
        if ((places.heading = m_reader.heading())) {
            places.words = first;
        } else if ((places.relation = m_reader.relation())) {
            places.words = places.relation->words;
            if (m_current.clause.relation) {
                skip(places.words);
                return true;
            }
        } else if (const auto region = m_reader.region()) {
            places.region = *region;
            places.words = region->words;
        } else {
            return false;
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
        // In "they are red", what follows the pronoun is the description that matters.
        const bool afterPronoun = m_current.clause.what.determiner == Determiner::Pronoun && m_current.verb &&
                                  m_current.verb != Intent::Remove && !m_current.clause.namesPlace();
        if (m_current.hasDescription && !afterPronoun) {
            endSegment(true);
        }
        m_current.hasDescription = true;
        m_current.clause.what = *description;
        cover(description->words);
        return true;
    }

    void readLooseWord()
    {
        const Word word = m_reader.take();
        switch (word.wordClass) {
        case WordClass::Stop:
            endSentence();
            break;
        case WordClass::And:
        case WordClass::Then:
        case WordClass::Comma:
            endSegment(word.wordClass != WordClass::Comma);
            break;
        case WordClass::Topic:
            m_meaning.topics.push_back(word.as<Topic>());
            m_sentenceAsks = true;
            break;
        case WordClass::Complete:
            m_meaning.saysWallIsComplete = !m_current.negated && !m_current.hasDescription;
            m_current.verb = Intent::BoardClaim;
            break;
        case WordClass::Courtesy:
            m_meaning.hasCourtesy = true;
            break;
        case WordClass::Owner: // "D1: what color?"
            break;
        case WordClass::Negation:
            m_current.negated = true;
            skip(word.span);
            break;
        case WordClass::Ordinal:
            if (word.value != 1) { // "First, put ..."
                skip(word.span);
            }
            break;
        case WordClass::To:
            if (!m_reader.sees(WordClass::Verb)) {
                skip(word.span);
            }
            break;
        default:
            skip(word.span);
        }
    }

    void cover(TextSpan span) { m_current.clause.words = joined(m_current.clause.words, span); }

    void skip(TextSpan span)
    {
        auto& skipped = m_meaning.skipped;
        if (!skipped.empty() && span.begin <= skipped.back().end + 1) {
            skipped.back() = joined(skipped.back(), span);
        } else {
            skipped.push_back(span);
        }
    }

    void endSegment(bool nextIsConjoined)
    {
        const bool wasEmpty = m_current.isEmpty();
        if (!wasEmpty) {
            m_segments.push_back(m_current);
        }
        m_current = {.conjoined = nextIsConjoined || (wasEmpty && m_current.conjoined)};
    }

    void endSentence()
    {
        endSegment(false);
        m_firstOfSentence = m_meaning.clauses.size();
        if (std::exchange(m_sentenceAsks, false)) {
            m_segments.clear(); // "What color should the stack be?" requests no stack.
        }
        Segment carried;
        for (Segment& segment : m_segments) {
            if (segment.negated) {
                carried = {};
            } else if (segment.hasDescription) {
                addPlaces(segment.clause, carried.clause);
                segment.verb = segment.verb ? segment.verb : carried.verb;
                addClause(segment);
                carried = {};
            } else if (hasClauseInSentence() && (!segment.conjoined || segment.clause.heading) &&
                       !segment.verb) {
                addPlaces(m_meaning.clauses.back(), segment.clause);
            } else {
                addPlaces(carried.clause, segment.clause);
                carried.verb = segment.verb ? segment.verb : carried.verb;
            }
        }
        addLeftover(carried);
        m_segments.clear();
        m_current = {};
        ++m_sentence;
    }

    bool hasClauseInSentence() const { return m_meaning.clauses.size() > m_firstOfSentence; }

    void addClause(const Segment& segment)
    {
        auto& clauses = m_meaning.clauses;
        Clause clause = segment.clause;
        clause.sentence = m_sentence;
        clause.hasVerb = segment.verb || (hasClauseInSentence() && clauses.back().hasVerb);
        clause.intent = segment.verb.value_or(hasClauseInSentence() ? clauses.back().intent : Intent::Place);
        if (segment.stacks && clause.what.shape == Shape::Block && clause.what.plural) {
            clause.what.shape = Shape::Stack;
            clause.what.plural = false;
        }
        const bool isPronoun = clause.what.determiner == Determiner::Pronoun;
        if (isPronoun && clause.intent == Intent::Place && !clauses.empty() && !clauses.back().namesPlace()) {
            addPlaces(clauses.back(), clause); // "I need a red block. Put it on the left."
            clauses.back().intent = Intent::Place;
        } else if (isPronoun && !clause.namesPlace() && clause.intent != Intent::Remove) {
            skip(clause.words);
        } else if (clauses.size() < maxClauses) {
            clauses.push_back(clause);
        } else {
            skip(clause.words);
        }
    }

    void addLeftover(const Segment& leftover)
    {
        if (leftover.isEmpty() || leftover.verb == Intent::BoardClaim) {
            return;
        }
        if (!leftover.clause.namesPlace()) {
            skip(leftover.clause.words);
        } else if (hasClauseInSentence() && !leftover.verb && m_meaning.clauses.size() < maxClauses) {
            // "A red block on the left and on the right".
            Clause again = m_meaning.clauses.back();
            again.region = leftover.clause.region;
            again.relation = leftover.clause.relation;
            again.words = leftover.clause.words;
            m_meaning.clauses.push_back(again);
        } else {
            m_meaning.barePlace = leftover.clause;
            if (!m_meaning.clauses.empty() || leftover.verb) {
                skip(leftover.clause.words);
            }
        }
    }

    PhraseReader m_reader;
    Meaning m_meaning;
    std::vector<Segment> m_segments;
    Segment m_current;
    std::size_t m_firstOfSentence = 0;
    int m_sentence = 0;
    bool m_sentenceAsks = false;
};

/// The first value that a clause of the answer gives for a field.
template <class Value>
std::optional<Value> valueIn(const Meaning& answer, std::optional<Value> Description::*field)
{
    for (const Clause& clause : answer.clauses) {
        if (clause.what.*field) {
            return clause.what.*field;
        }
    }
    return std::nullopt;
}

} // namespace

Meaning parseUtterance(std::string_view text, const Lexicon& lexicon)
{
    if (countCharacters(text) > maxUtteranceCharacters) {
        return {.skipped = {{0, text.size()}}};
    }
    const auto words = lexicon.wordsOf(text);
    return ClauseReader(words).read();
}

Meaning completedBy(Meaning instruction, const Meaning& answer)
{
    const auto placed = std::ranges::find_if(answer.clauses, &Clause::namesPlace);
    const auto place = placed != answer.clauses.end() ? std::optional(*placed) : answer.barePlace;
    for (Clause& clause : instruction.clauses) {
        if (clause.intent != Intent::Place) {
            continue;
        }
        Description& what = clause.what;
        what.color = what.color ? what.color : valueIn(answer, &Description::color);
        if (!what.count && (what.plural || what.shape != Shape::Block)) {
            what.count = valueIn(answer, &Description::count);
        }
        if (!clause.namesPlace() && place) {
            clause.region = place->region;
            clause.relation = place->relation;
            clause.region.words = clause.words;
            if (clause.relation) {
                clause.relation->words = clause.words;
            }
        }
    }
    return instruction;
}

} // namespace tacit
