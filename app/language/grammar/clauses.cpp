#include "language/grammar/clauses.h"

namespace tacit {
namespace {

constexpr std::size_t maxClauses = 40;

Intent intentOf(Verb verb)
{
    switch (verb) {
    case Verb::Remove:
    case Verb::Replace:
    case Verb::Move:
        return Intent::Remove;
    case Verb::Claim:
        return Intent::Claim;
    case Verb::IsBuilt:
        return Intent::BoardClaim;
    case Verb::IsEmpty:
        return Intent::EmptyClaim;
    case Verb::Mention:
        return Intent::Mention;
    default:
        return Intent::Place;
    }
}

/// "Cover the red blocks with blue" names the place first and the pieces second.
bool takesPlaceAsObject(std::optional<Verb> verb)
{
    return verb >= Verb::Extend && verb <= Verb::Connect;
}

Relation relationFor(Verb verb, const Clause& object)
{
    const std::array links{Link::Onto, Link::Between, Link::Toward, Link::Around, Link::Between};
    Relation relation{.anchor = object.what,
                      .anchorRegion = object.region,
                      .link = links.at(static_cast<int>(verb) - static_cast<int>(Verb::Extend)),
                      .words = object.what.words};
    relation.side = verb == Verb::Cover ? std::optional(Side::Top) : std::nullopt;
    relation.secondAnchor = object.relation ? object.relation->anchor : std::nullopt;
    return relation;
}

/// Joins the segments of each sentence into clauses, and appends them to a `Meaning`. It carries verbs and
/// places over from one segment to the next.
class ClauseBuilder {
public:
    explicit ClauseBuilder(Meaning& meaning) : m_meaning(meaning), m_clauses(meaning.clauses) {}

    void add(const Sentence& sentence)
    {
        m_firstOfSentence = m_clauses.size();
        m_carried = {};
        m_verb.reset();
        m_postponed.reset();
        for (Segment segment : sentence.segments) {
            if (sentence.asks || segment.negated) {
                noteNegation(segment);
                segment.verb = Verb::Mention;
                segment.clause.isGuess = segment.negated;
            }
            segment.clause.hasVerb = segment.verb.has_value();
            addSegment(segment);
        }
        addLeftover();
        ++m_sentence;
    }

private:
    bool hasClauseInSentence() const { return m_clauses.size() > m_firstOfSentence; }

    void noteNegation(const Segment& segment)
    {
        if (segment.negated) {
            m_meaning.skipped.push_back(segment.clause.words);
        }
    }

    /// "There" is the place that was last named, or just cleared.
    void settleThere(Segment& segment)
    {
        if (segment.pointsThere && !segment.clause.namesPlace() && segment.hasDescription) {
            const bool vacated = !m_clauses.empty() && m_clauses.back().intent == Intent::Remove;
            segment.clause.region = vacated ? Region{{{Area::Vacated}}} : m_lastRegion;
        }
        m_lastRegion = segment.clause.region.parts.empty() ? m_lastRegion : segment.clause.region;
    }

    void addCorrection(const Segment& segment)
    {
        const Description& said = m_clauses.back().what;
        const Description& meant = segment.clause.what;
        if (segment.clause.namesPlace() || (meant.color && meant.color != said.color) ||
            (meant.count && meant.count != said.count)) {
            m_meaning.reversals.push_back(joined(*segment.corrects, segment.clause.words));
        }
        correct(m_clauses.back(), segment);
    }

    void addSegment(Segment& segment)
    {
        if (segment.negated && !segment.hasDescription) {
            if (segment.clause.relation) {
                push(segment.clause, Intent::Mention);
            }
            return;
        }
        settleThere(segment);
        if (addRepetition(segment)) {
            return;
        }
        if (segment.corrects && !m_clauses.empty() && m_clauses.back().isRequest() &&
            (segment.hasDescription || segment.clause.namesPlace())) {
            addCorrection(segment);
        } else if (segment.verb == Verb::IsEmpty && !segment.hasDescription) {
            push(segment.clause, Intent::EmptyClaim);
        } else if (segment.hasDescription && takesPlaceAsObject(segment.verb) &&
                   segment.clause.what.determiner != Determiner::Indefinite) {
            const auto& way = segment.clause.relation;
            m_carried = {.clause = {.relation = relationFor(*segment.verb, segment.clause),
                                    .heading = way && !way->hasAnchor() && segment.verb == Verb::Extend
                                                   ? way->side
                                                   : segment.clause.heading,
                                    .words = segment.clause.words},
                         .verb = segment.verb};
        } else if (segment.hasDescription && m_carried.verb == Verb::Connect && m_carried.clause.relation &&
                   !segment.instrument && !segment.verb) {
            m_carried.clause.relation->secondAnchor = segment.clause.what;
        } else if (segment.hasDescription) {
            if (!completesLastClause(segment)) {
                addDescribed(segment);
            }
        } else if (hasClauseInSentence() && (!segment.conjoined || segment.clause.heading) &&
                   (!segment.verb || (segment.verb == Verb::Place && !m_clauses.back().namesPlace()))) {
            addPlaces(m_clauses.back(), segment.clause);
        } else {
            addPlaces(m_carried.clause, segment.clause);
            m_carried.verb = segment.verb ? segment.verb : m_carried.verb;
            m_carried.conjoined = segment.conjoined;
        }
    }

    /// Handles "do the same with red on the left" by copying the previous clause and changing it. Returns
    /// whether the segment was used.
    bool addRepetition(const Segment& segment)
    {
        const bool starts = segment.verb == Verb::Repeat && !m_clauses.empty();
        if (starts) {
            Clause again = m_clauses.back();
            again.words = segment.clause.words;
            push(again, again.intent);
            m_verb = Verb::Repeat;
        }
        if (!starts && (m_verb != Verb::Repeat || segment.verb || m_clauses.empty())) {
            return false;
        }
        correct(m_clauses.back(), segment);
        return true;
    }

    /// Adds the segment to the last clause if it goes on describing the same thing, as in "a tower, three
    /// tall, all yellow". Returns whether it did.
    bool completesLastClause(const Segment& segment)
    {
        const Description& more = segment.clause.what;
        if (m_clauses.empty() || m_clauses.back().intent != Intent::Place ||
            segment.verb.value_or(Verb::Claim) != Verb::Claim || more.hasNoun ||
            (segment.clause.namesPlace() && m_clauses.back().namesPlace()) || m_carried.clause.namesPlace()) {
            return false;
        }
        Description& what = m_clauses.back().what;
        if (!what.namesPieces() || (more.color && what.color) || (more.count && !what.needsCount()) ||
            (!more.color && !more.count && !more.size)) {
            return false;
        }
        what.color = more.color ? more.color : what.color;
        what.count = more.count ? more.count : what.count;
        what.size = more.size ? more.size : what.size;
        addPlaces(m_clauses.back(), segment.clause);
        return true;
    }

    void addDescribed(Segment& segment)
    {
        Clause& clause = segment.clause;
        const Segment carried = std::exchange(m_carried, {});
        if (!clause.namesPlace() || !carried.clause.relation) {
            addPlaces(clause, carried.clause);
        } else if (clause.relation && clause.relation->side &&
                   !clause.relation->anchor.value_or(Description{}).namesPieces()) {
            // "Extend the row by two blocks to its right".
            clause.heading = std::exchange(clause.relation, carried.clause.relation)->side;
        }
        const auto ownVerb = segment.verb ? segment.verb : carried.verb;
        clause.hasVerb = ownVerb || segment.instrument;
        const bool replaces =
            (segment.instrument && m_verb == Verb::Replace && !segment.verb && !carried.verb) ||
            (ownVerb == Verb::Replace && clause.what.determiner == Determiner::Indefinite &&
             (segment.instrument || !m_clauses.empty()));
        m_verb = ownVerb ? ownVerb : m_verb;
        if (replaces) {
            clause.region = clause.namesPlace() ? clause.region : Region{{{Area::Vacated}}};
            m_verb = Verb::Place;
        }
        const Verb verb = m_verb.value_or(Verb::Place);
        if (segment.negated) {
            m_verb.reset();
        }
        Description& what = clause.what;
        if (verb == Verb::Stack && what.shape == Shape::Block && (what.plural || what.count > 1)) {
            what.shape = Shape::Stack;
            what.plural = false;
        }
        if (verb == Verb::Extend && !what.color) {
            what.sameColor = !what.hasNoun;
        }
        if (!what.namesPieces() && !what.count && addPronoun(clause, verb)) {
            return;
        }
        if (verb == Verb::Move) {
            addMove(clause);
            return;
        }
        // After a whole request, "five blocks in all" adds nothing to build.
        const bool sumsUp = !m_verb && !clause.namesPlace() && !m_clauses.empty() &&
                            m_clauses.back().isRequest() && m_clauses.back().namesPlace() && what.plural;
        push(clause, sumsUp ? Intent::Mention : intentOf(verb));
        m_mayAnnounce = !m_verb && !clause.namesPlace() && what.plural && !what.color && !what.size;
        reorder(segment);
    }

    /// Returns whether the pronoun has been dealt with.
    bool addPronoun(const Clause& clause, Verb verb)
    {
        Clause* before = m_clauses.empty() ? nullptr : &m_clauses.back();
        const Intent intent = intentOf(verb);
        if (intent == Intent::Remove) {
            // "Break it and replace it with ..." removes once.
            const bool again = before != nullptr && before->intent == Intent::Remove && verb == Verb::Replace;
            const bool wasNamed = before != nullptr && !before->isRequest() && before->what.namesPieces();
            if (wasNamed) {
                before->intent = Intent::Remove;
                before->words = joined(before->words, clause.words);
                std::erase_if(m_meaning.skipped,
                              [&](TextSpan span) { return span.begin == before->words.begin; });
            }
            return again || wasNamed;
        }
        if (intent == Intent::Place && before != nullptr && before->what.namesPieces() &&
            before->intent != Intent::BoardClaim) {
            // "I need a red block. Put it on the left." "My corner is red; can that go in?"
            const bool wasTaken = before->intent == Intent::Remove &&
                                  before->what.determiner == Determiner::Indefinite && clause.namesPlace();
            if (!before->namesPlace() && clause.namesPlace() &&
                (before->intent != Intent::Remove || wasTaken)) {
                addPlaces(*before, clause);
                before->intent = Intent::Place;
                before->what.shape = verb == Verb::Stack ? Shape::Stack : before->what.shape;
            } else if (before->intent == Intent::Place && clause.namesPlace()) {
                m_meaning.barePlace = clause;
            } else if (before->intent == Intent::Claim && !clause.namesPlace()) {
                before->intent = Intent::Place;
            } else if (before->intent == Intent::Remove && clause.namesPlace()) {
                Clause again = clause;
                again.what = {.plural = true,
                              .sameCount = true,
                              .sameColor = true,
                              .hasNoun = true,
                              .words = clause.what.words};
                push(again, Intent::Place);
            }
        } else if (clause.namesPlace() && (intent == Intent::Place || intent == Intent::Claim)) {
            m_meaning.barePlace = clause;
        }
        return true;
    }

    void addMove(Clause clause)
    {
        Clause from{.what = clause.what, .facing = clause.facing, .words = clause.words};
        push(from, Intent::Remove);
        clause.what = {.plural = true,
                       .color = clause.what.color,
                       .size = clause.what.size,
                       .sameCount = true,
                       .sameColor = true,
                       .hasNoun = true,
                       .words = clause.what.words};
        push(clause, Intent::Place);
    }

    void reorder(const Segment& segment)
    {
        const auto marker = segment.earlier ? segment.earlier : std::exchange(m_postponed, std::nullopt);
        const std::size_t count = m_clauses.size();
        if (marker && count > 1 && m_clauses[count - 1].isRequest() && m_clauses[count - 2].isRequest()) {
            std::swap(m_clauses[count - 1], m_clauses[count - 2]);
            m_meaning.reversals.push_back(*marker);
        }
        m_postponed = count == m_firstOfSentence + 1 ? segment.later : std::nullopt;
    }

    void push(Clause clause, Intent intent)
    {
        // "Three pieces: a red one ..." only announces what follows.
        if (std::exchange(m_mayAnnounce, false) && clause.what.namesPieces()) {
            m_clauses.back().intent = Intent::Mention;
        }
        clause.intent = intent;
        clause.sentence = m_sentence;
        if (m_clauses.size() < maxClauses) {
            m_clauses.push_back(std::move(clause));
        } else {
            m_meaning.skipped.push_back(clause.words);
        }
    }

    void addLeftover()
    {
        const Clause& places = m_carried.clause;
        if (!places.namesPlace()) {
            return;
        }
        if (takesPlaceAsObject(m_carried.verb)) {
            Clause bare = places; // "Fill the gap."
            bare.what = {.plural = true, .hasNoun = true, .words = places.words};
            push(bare, Intent::Place);
        } else if (hasClauseInSentence() && !m_carried.verb && m_clauses.back().isRequest()) {
            Clause again = m_clauses.back(); // "A red block on the left and on the right".
            again.region = places.region;
            again.relation = places.relation;
            again.words = places.words;
            push(again, again.intent);
        } else if (m_carried.verb == Verb::Remove && !places.relation) {
            Clause bare = places; // "Clear the top row."
            bare.what = {
                .determiner = Determiner::Definite, .plural = true, .hasNoun = true, .words = places.words};
            push(bare, Intent::Remove);
        } else {
            m_meaning.barePlace = places;
        }
    }

    Meaning& m_meaning;
    std::vector<Clause>& m_clauses;
    /// Holds the places and the verb that were read before the description that they belong to.
    Segment m_carried;
    std::optional<Verb> m_verb;
    std::optional<TextSpan> m_postponed;
    Region m_lastRegion;
    std::size_t m_firstOfSentence = 0;
    int m_sentence = 0;
    bool m_mayAnnounce = false;
};

} // namespace

void correct(Clause& said, const Segment& correction)
{
    const Clause& meant = correction.clause;
    said.what.color = meant.what.color ? meant.what.color : said.what.color;
    said.what.size = meant.what.size ? meant.what.size : said.what.size;
    said.what.count = meant.what.count ? meant.what.count : said.what.count;
    if (meant.namesPlace()) {
        const auto anchor = said.relation ? said.relation->anchor : std::nullopt;
        const bool onlyASide =
            !meant.relation && meant.region.parts.size() == 1 && meant.region.parts.front().sides.size() == 1;
        if (onlyASide && said.relation) {
            said.relation->side = meant.region.parts.front().sides.front();
            return;
        }
        said.region = meant.region;
        said.relation = meant.relation;
        if (said.relation && !said.relation->hasAnchor()) {
            said.relation->anchor = anchor;
        }
    }
}

void addClauses(const std::vector<Sentence>& sentences, Meaning& meaning)
{
    ClauseBuilder builder(meaning);
    for (const Sentence& sentence : sentences) {
        builder.add(sentence);
    }
}

} // namespace tacit
