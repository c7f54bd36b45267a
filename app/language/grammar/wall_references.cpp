// Decides whether a named piece is a new one, the last one described further, or one spoken of before.
#include "language/grammar/wall_joiner.h"

namespace tacit::wall {
namespace {

/// Whether the segment's "it" or "the red one" could be the piece of an earlier clause. A removal means a
/// piece that stands, and a placement one that does not.
bool couldBeMeant(const Clause& clause, const Segment& segment, bool isOfBoard)
{
    const Thing& thing = *segment.thing;
    const bool stands = clause.mood == Mood::Remove || clause.mood == Mood::Wrong ||
                        clause.mood == Mood::Right || clause.subject == Subject::Board;
    const bool isWanted = clause.mood == Mood::Place || clause.subject == Subject::Goal;
    const bool isOfItsColor =
        !thing.color || clause.mood != Mood::Describe || (clause.thing && clause.thing->color);
    return (clause.thing || clause.mood == Mood::Wrong) && isOfItsColor && clause.mood != Mood::Deny &&
           clause.agreesWith(segment) &&
           (isOfBoard ? !isWanted && (clause.mood != Mood::Right || !thing.isPronoun()) : !stands);
}

} // namespace

void Joiner::nameAnchors(Segment& segment)
{
    const Clause* pointed = latest([](const Clause& clause) {
        return clause.thing && clause.thing->isDefinite() && clause.thing->isPlural && clause.thing->color;
    });
    for (Tie& tie : segment.ties) {
        if (pointed != nullptr && tie.anchor.isPronoun() && tie.anchor.isPlural) {
            tie.anchor = *pointed->thing;
            tie.isGuess = true;
        }
    }
}

void Joiner::addComplement(Segment& segment)
{
    if (!segment.complement) {
        return;
    }
    Thing& thing = *segment.thing;
    if (thing.isPronoun() && segment.complement->isDefinite() && segment.verb == Verb::Claim) {
        thing = *segment.complement; // "It's the other blue" only points.
        segment.spot.narrow(thing.spot);
        segment.verb.reset();
        return;
    }
    if (!thing.agreesWith(*segment.complement)) {
        segment.verb = Verb::IsWrong;
        segment.isSure = false;
        return;
    }
    thing.color = thing.color ? thing.color : segment.complement->color;
    thing.size = thing.size ? thing.size : segment.complement->size;
    thing.hasSameColor = thing.hasSameColor || segment.complement->hasSameColor;
    thing.determiner =
        thing.isPronoun() && segment.verb == Verb::Claim ? thing.determiner : segment.complement->determiner;
    thing.age.reset();
    segment.spot.narrow(segment.complement->spot);
}

bool Joiner::addApposition(const Segment& segment)
{
    Clause* last = latest([](const Clause& clause) { return clause.thing.has_value(); });
    const Thing& thing = *segment.thing;
    const bool onlyDescribes = !segment.verb || segment.verb == Verb::Lie ||
                               (segment.verb == Verb::Claim && (thing.isPronoun() || !segment.namesPlace()));
    if (last == nullptr || !onlyDescribes || thing.isAnother || thing.age == Age::Other ||
        ((last->mood == Mood::Right || (last->mood == Mood::Wrong && segment.verb)) && thing.color) ||
        thing.count > 1 || m_carried.hasContent() || segment.isCondition || segment.isQuestion ||
        !last->agreesWith(segment)) {
        return false;
    }
    const bool isListed = thing.color && last->thing->color && !thing.isPronoun() && !thing.isDefinite();
    const bool isSaidAgain = last->isRequest() && last->spot.isOneCell() && segment.spot.isOneCell();
    const bool isElsewhere = !thing.isDefinite() &&
                             (segment.opener == WordClass::And || segment.opener == WordClass::Then) &&
                             segment.namesPlace() && last->namesPlace();
    const bool isFresh = last->sentence != segment.sentence && !last->isRequest() && !thing.isDefinite();
    if (((isListed && (last->namesPlace() || segment.opener == WordClass::And)) || isElsewhere || isFresh) &&
        !isSaidAgain) {
        return false;
    }
    last->times += isSaidAgain ? 1 : 0;
    last->absorb(segment);
    last->sentence = segment.sentence;
    noteTopic(last->spot);
    return true;
}

void Joiner::addThing(Segment& segment)
{
    // "Two quick ones" and "three small pieces:" only announce what follows.
    if (segment.thing->isPlural && !segment.thing->color && !segment.thing->isPronoun() &&
        moodOf(segment) != Mood::Remove && (!segment.namesPlace() || segment.verb == Verb::Claim)) {
        segment.thing.reset();
        return segment.namesPlace() ? addPlace(segment, nullptr) : void();
    }
    if (addApposition(segment)) {
        return;
    }
    borrowLooks(segment);
    const bool isBare = !segment.verb || segment.verb == Verb::Lie;
    const Clause* before = lastInSentence(segment);
    const bool isJoined = before != nullptr && before->isRequest() && segment.opener != WordClass::Unknown;
    const bool replaces = isBare && m_replaces && !segment.thing->isDefinite();
    segment.isLater = segment.isLater || m_carried.isLater;
    segment.verb = isBare && m_carried.verb ? m_carried.verb : segment.verb;
    Mood mood = moodOf(segment);
    if (isBare && !m_carried.verb && !segment.isCondition && !segment.isPurpose && !segment.isQuestion) {
        mood = replaces ? Mood::Place : inheritedMood(segment, before);
    }
    m_replaces = segment.verb == Verb::Replace;
    if (segment.verb == Verb::Move && segment.namesPlace()) {
        addMove(segment);
    } else if (!segment.thing->isDefinite() || !addReference(segment, mood)) {
        Clause& clause = push(segment, mood);
        clause.isBare = isBare;
        clause.isJoined = isJoined;
        // Pieces that are named after a claim may be what it is about.
        clause.isSure = clause.isSure && (!isBare || mood != Mood::Place || m_lastVerb != Verb::Claim);
        clause.replaces = replaces;
    }
}

void Joiner::borrowLooks(Segment& segment)
{
    const Thing& thing = *segment.thing;
    const Clause* named = latest([](const Clause& clause) { return clause.thing && clause.thing->color; });
    if (named != nullptr && !thing.hasNoun && !thing.color && !thing.size && !thing.isDefinite()) {
        segment.thing->color = named->thing->color;
        segment.thing->size = named->thing->size;
        segment.isSure = false;
    }
}

Mood Joiner::inheritedMood(const Segment& segment, const Clause* before) const
{
    const bool isDefinite = segment.thing->isDefinite();
    if (before != nullptr && (before->mood == Mood::Describe || before->mood == Mood::Empty) && !isDefinite &&
        (before->mood == Mood::Describe || before->isBare)) {
        return Mood::Describe;
    }
    if (isDefinite) {
        const bool goesOn = before != nullptr && before->isRequest() && segment.opener == WordClass::And &&
                            segment.thing->color;
        return goesOn || (segment.opener == WordClass::With && before != nullptr) ? before->mood
                                                                                  : Mood::Mention;
    }
    return segment.isLater || segment.subject == Subject::Goal ? Mood::Describe : Mood::Place;
}

void Joiner::addMove(Segment segment)
{
    Segment from = segment;
    from.spot = {};
    from.ties.clear();
    from.isSure = false;
    push(from, Mood::Remove);
    segment.thing = Thing{.determiner = Determiner::Indefinite, .words = segment.words};
    segment.isSure = false;
    push(segment, Mood::Place).repeats = true;
}

void Joiner::recall(Clause& mention, const Said& now) const
{
    const auto old = std::ranges::find_if(m_earlier.rbegin(), m_earlier.rend(), [&](const Clause& clause) {
        return clause.thing && clause.mood <= Mood::Describe && clause.mood != Mood::Remove &&
               clause.agreesWith(mention) && clause.agreesWith(now);
    });
    if (old != m_earlier.rend() && mention.thing && mention.thing->isDefinite()) {
        mention.absorb({.thing = old->thing,
                        .spot = now.namesPlace() ? Spot{.layers = old->spot.layers} : old->spot.unquoted(),
                        .isSure = false});
        mention.thing->count = 1;
        mention.thing->isPlural = false;
    }
}

void Joiner::resume(Clause& found, const Segment& segment, Mood mood)
{
    if (found.mood == Mood::Mention && mood == Mood::Place && !found.namesPlace()) {
        recall(found, segment);
    }
    const bool wasAsked = found.isRequest();
    found.absorb(segment);
    found.mood = found.mood == Mood::Remove ? found.mood : mood;
    found.isBare = false;
    found.sentence = segment.sentence;
    if (!wasAsked) {
        std::rotate(&found, &found + 1, m_clauses.data() + m_clauses.size());
    }
}

bool Joiner::addReference(const Segment& segment, Mood mood)
{
    const Thing& thing = *segment.thing;
    const bool isOfBoard = mood == Mood::Remove || mood == Mood::Wrong;
    if (isOfBoard && thing.age == Age::Recent && !thing.color) {
        return false;
    }
    const auto fits = [&](const Clause& clause) { return couldBeMeant(clause, segment, isOfBoard); };
    Clause* found = (mood == Mood::Place && thing.age != Age::Other) || isOfBoard ? latest(fits) : nullptr;
    if (found != nullptr && found->mood != Mood::Describe && found->mood != Mood::Right &&
        found->mood != Mood::Empty) {
        resume(*found, segment, mood);
        return true;
    }
    if (found != nullptr) {
        spreadLists(m_clauses);
        found = latest(fits);
    }
    const auto old = std::ranges::find_if(m_earlier.rbegin(), m_earlier.rend(), fits);
    const bool isWhole = thing.isPronoun() ? m_namesColor && !thing.color
                                           : thing.color && thing.size && segment.spot.isOneCell();
    const bool isOld = found == nullptr && !isWhole && mood == Mood::Place && old != m_earlier.rend();
    if (found == nullptr && !isOld) {
        // An "it" that stands for no piece is no request: "let's do it".
        return thing.isPronoun() && !thing.color && !isOfBoard && !thing.age && !segment.namesPlace();
    }
    const Clause& meant = isOld ? *old : *found;
    const Said antecedent{meant.thing, meant.spot.unquoted(),
                          isOld || segment.namesPlace() ? std::vector<Tie>{} : meant.ties,
                          meant.isSure && !isOld && thing.color && !isOfBoard};
    push(segment, mood).absorb(antecedent);
    return true;
}

} // namespace tacit::wall
