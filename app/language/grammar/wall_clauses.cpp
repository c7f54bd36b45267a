#include "language/grammar/wall_joiner.h"

#include <functional>

namespace tacit::wall {
namespace {

constexpr std::size_t maxClauses = 40;

bool namesColor(const Segment& segment)
{
    return (segment.thing && segment.thing->color) || (segment.complement && segment.complement->color);
}

void notePresupposed(const Segment& segment, Speech& speech)
{
    const auto note = [&](const Thing& thing) {
        if (thing.isDefinite() && thing.color && !segment.isLater && segment.subject != Subject::Goal &&
            speech.presupposed.size() < maxClauses) {
            speech.presupposed.push_back(thing);
        }
    };
    if (segment.thing) {
        note(*segment.thing);
    }
    for (const Tie& tie : segment.ties) {
        note(tie.anchor);
    }
}

} // namespace

Mood moodOf(const Segment& segment)
{
    if (segment.isCondition || segment.isPurpose || segment.isQuestion) {
        return Mood::Mention;
    }
    switch (segment.verb.value_or(Verb::Lie)) {
    case Verb::Place:
    case Verb::Repeat:
        return segment.isLater ? Mood::Describe : Mood::Place;
    case Verb::Remove:
    case Verb::Replace:
    case Verb::Move:
        return segment.isLater ? Mood::Wrong : Mood::Remove;
    case Verb::Claim:
    case Verb::IsBuilt:
        return Mood::Describe;
    case Verb::IsEmpty:
        return Mood::Empty;
    case Verb::IsRight:
        return Mood::Right;
    case Verb::IsWrong:
        return Mood::Wrong;
    default:
        return Mood::Mention;
    }
}

Speech Joiner::join(std::vector<Segment> segments)
{
    m_namesColor = std::ranges::any_of(segments, namesColor);
    for (std::size_t index = 0; index < segments.size(); ++index) {
        Segment& segment = segments[index];
        const bool hasNext = index + 1 < segments.size() && segments[index + 1].sentence == segment.sentence;
        m_next = hasNext ? &segments[index + 1] : nullptr;
        const auto verb = segment.verb;
        add(segment);
        m_lastVerb = verb ? verb : m_lastVerb;
        if (!hasNext) {
            m_lastVerb.reset();
            m_isConditional = false;
            endSentence();
        }
    }
    spreadLists(m_clauses);
    m_speech.clauses = std::move(m_clauses);
    return std::move(m_speech);
}

Clause* Joiner::lastInSentence(const Segment& segment)
{
    return !m_clauses.empty() && m_clauses.back().sentence == segment.sentence ? &m_clauses.back() : nullptr;
}

void Joiner::add(Segment& segment)
{
    m_speech.agrees = m_speech.agrees || (segment.verb == Verb::Agree && !segment.isNegated);
    const bool hasAsked = latest(std::mem_fn(&Clause::isRequest)) != nullptr;
    if (hasAsked && (segment.corrects || (segment.hesitates && !m_correction))) {
        m_correction = {RemarkKind::SelfCorrection, segment.corrects ? *segment.corrects : *segment.hesitates,
                        segment.corrects.has_value()};
    }
    m_earlierMark = segment.earlier ? segment.earlier : m_earlierMark;
    if (segment.thing) {
        segment.spot.narrow(std::exchange(segment.thing->spot, {}));
    }
    m_speech.setsPlaceAside =
        m_speech.setsPlaceAside ||
        ((segment.isNegated || segment.isPurpose) && (segment.spot.positions.any() || !segment.ties.empty()));
    // What is asked for on a condition about the build may not be asked for at all.
    m_isConditional = m_isConditional || (segment.isCondition && segment.thing &&
                                          (segment.thing->isDefinite() || segment.namesPlace()));
    segment.isSure = segment.isSure && !m_isConditional;
    nameAnchors(segment);
    notePresupposed(segment, m_speech);
    if (segment.isNegated) {
        addNegated(segment);
    } else if (m_correction && addCorrection(segment)) {
        return;
    } else if (segment.thing) {
        doubtCorrected(segment);
        addComplement(segment);
        addThing(segment);
    } else {
        addWithoutThing(segment);
    }
}

void Joiner::doubtCorrected(const Segment& segment)
{
    Clause* request = latest(std::mem_fn(&Clause::isRequest));
    if (m_correction && !m_hasCorrected && request != nullptr && namesColor(segment)) {
        request->isSure = false;
        m_speech.remarks.push_back({RemarkKind::SelfCorrection, m_correction->words, false});
    }
}

bool Joiner::addCorrection(Segment segment)
{
    Clause* request = latest(std::mem_fn(&Clause::isRequest));
    segment.thing = segment.complement ? segment.complement : segment.thing;
    const bool tells =
        segment.namesPlace() || (segment.thing && (segment.thing->color || segment.thing->size));
    const Mood mood = moodOf(segment);
    if (request != nullptr && !tells && !segment.verb && segment.thing) {
        return true; // "The other way".
    }
    if (request == nullptr || !tells || segment.isCondition || segment.isPurpose ||
        (mood != request->mood && mood != Mood::Mention && mood != Mood::Describe) ||
        (!m_correction->certain && segment.verb && segment.thing && segment.namesPlace())) {
        return false;
    }
    const bool isFirst = !std::exchange(m_hasCorrected, true);
    if (!isFirst && segment.thing && segment.verb) {
        return false;
    }
    if (request->correct(segment) && isFirst) {
        m_speech.remarks.push_back(
            {RemarkKind::SelfCorrection, joined(m_correction->words, segment.words),
             m_correction->certain || (!segment.verb && segment.isSure && !segment.hesitates)});
    } else if (isFirst) {
        m_hasCorrected = false;
    }
    request->sentence = segment.sentence;
    return true;
}

void Joiner::addNegated(Segment& segment)
{
    const bool isOfWhatStands = segment.thing ? segment.thing->isDefinite() : segment.spot.isOneCell();
    const bool faults = segment.verb == Verb::IsRight || segment.verb == Verb::Claim ||
                        (segment.subject == Subject::Goal && !segment.verb);
    segment.isSure = segment.isSure && segment.verb == Verb::IsRight;
    if (segment.isCondition || segment.isPurpose || segment.isQuestion) {
        return;
    }
    if (segment.opener == WordClass::Except) {
        return addException(segment);
    }
    const bool hasAsked = !m_clauses.empty() && m_clauses.back().mood == Mood::Place;
    const bool claims = segment.verb == Verb::Claim || segment.verb == Verb::IsBuilt;
    if (faults && isOfWhatStands && !(hasAsked && segment.thing && segment.thing->isPronoun())) {
        segment.verb = Verb::IsWrong;
        segment.complement.reset();
        segment.thing ? addThing(segment) : addWithoutThing(segment);
    } else if (segment.verb && namesColor(segment) && !isOfWhatStands && (segment.namesPlace() || claims)) {
        Clause& denial = push(segment, Mood::Deny);
        denial.subject = claims ? denial.subject : Subject::Goal;
        if (!denial.namesPlace() && denial.thing->size == PieceSize::Small) {
            denial.thing->size.reset(); // "Not a single red".
        }
    } else if (segment.verb && segment.spot.isOneCell() && !segment.thing) {
        m_topic = segment.spot;
    }
}

void Joiner::addException(Segment& segment)
{
    if (!m_clauses.empty() && m_clauses.back().mood == Mood::Right) {
        m_clauses.pop_back();
        segment.verb = Verb::IsWrong;
    }
    if (segment.thing) {
        addThing(segment);
    }
}

void Joiner::addWithoutThing(Segment& segment)
{
    const Mood mood = moodOf(segment);
    Clause* last = lastInSentence(segment);
    const bool isAboutCells = mood == Mood::Empty || mood == Mood::Right || mood == Mood::Wrong;
    if (segment.verb == Verb::Repeat) {
        segment.thing = Thing{.determiner = Determiner::Indefinite, .words = segment.words};
        push(segment, mood).repeats = true;
    } else if (segment.saysNothing && !segment.verb && !segment.hasContent() &&
               (last != nullptr || m_carried.spot.isLine())) {
        push(segment, Mood::Empty).isBare = true;
    } else if (isAboutCells && (segment.spot.namesCells() || segment.spot.isWholeWall)) {
        // In "second row nothing, red, blue", the "nothing" is the first item of a list.
        const bool isListed = m_next != nullptr && m_next->thing && !m_next->verb && !m_next->namesPlace();
        push(segment, mood).isBare = segment.saysNothing && isListed;
    } else if ((mood == Mood::Remove &&
                (segment.hasContent() || segment.saysOff || !m_clauses.empty() || segment.isSure)) ||
               (mood == Mood::Wrong && last != nullptr)) {
        segment.thing =
            Thing{.determiner = segment.namesPlace() ? Determiner::Definite : Determiner::Pronoun};
        addThing(segment);
    } else if (segment.hasContent()) {
        addPlace(segment, last);
    } else if (segment.isLater && !segment.verb && last != nullptr && last->mood == Mood::Place &&
               m_next == nullptr) {
        last->mood = Mood::Describe; // "A red on top, but not yet".
        last->subject = Subject::Goal;
    } else if (mood == Mood::Place || mood == Mood::Describe) {
        m_carried.verb = segment.verb;
        m_carried.isLater = segment.isLater;
    }
}

void Joiner::addPlace(const Segment& segment, Clause* last)
{
    const bool trails = last != nullptr && last->thing &&
                        (!segment.verb || segment.verb == Verb::Lie ||
                         (segment.verb == Verb::Claim && !last->namesPlace())) &&
                        !segment.isCondition && !m_carried.hasContent();
    const bool leads = m_next != nullptr && m_next->thing && !m_next->thing->isPronoun() &&
                       !m_next->namesPlace() && !m_next->isNegated && !m_next->isPurpose && trails &&
                       last->spot.positions.any() &&
                       (last->spot.layers.any() || segment.spot.positions.any());
    if (trails && !leads && last->spot.agreesWith(segment.spot)) {
        // A purpose may narrow the piece's place, but is ignored once the position is known.
        if (!segment.isPurpose || last->spot.positions.none()) {
            last->absorb(segment);
            last->isSure = last->isSure && (!segment.isPurpose || !segment.namesPlace());
        }
        noteTopic(last->spot);
    } else if (trails && !leads && !segment.isPurpose && last->thing->size == PieceSize::Large &&
               last->spot.positions.count() == 1 && segment.spot.isLine() && segment.spot.positions.any()) {
        last->spot.positions |= segment.spot.positions;
    } else if ((segment.isPurpose && (!m_clauses.empty() || m_next != nullptr)) || segment.isCondition ||
               segment.verb == Verb::Mention) {
        noteTopic(segment.spot);
    } else {
        carry(segment);
    }
}

void Joiner::carry(const Segment& segment)
{
    if (!m_carried.spot.agreesWith(segment.spot)) {
        m_carried = {};
    }
    m_carried.spot.narrow(segment.spot);
    m_carried.ties = segment.ties.empty() ? m_carried.ties : segment.ties;
    m_carried.verb = segment.verb && segment.verb != Verb::Lie ? segment.verb : m_carried.verb;
    m_carried.isSure = m_carried.isSure && segment.isSure;
    m_carried.words = joined(m_carried.words, segment.words);
    m_carried.opener = segment.opener;
    m_carried.sentence = segment.sentence;
    noteTopic(m_carried.spot);
}

void Joiner::noteTopic(const Spot& spot)
{
    if (spot.namesCells()) {
        m_topic = spot;
    }
}

Clause& Joiner::push(const Segment& segment, Mood mood)
{
    Clause clause{segment, mood, segment.verb == Verb::IsBuilt ? Subject::Board : segment.subject, m_topic};
    clause.sentence = segment.sentence;
    clause.subject = segment.isLater ? Subject::Goal : clause.subject;
    const Segment carried = std::exchange(m_carried, {});
    const bool adds = !clause.spot.isOneCell() && clause.ties.empty();
    if (clause.spot.agreesWith(carried.spot) && (adds || carried.isSure)) {
        clause.absorb(carried);
    }
    noteTopic(clause.spot);
    if (m_clauses.size() >= maxClauses) {
        m_speech.leftOver.push_back(m_clauses.back().words);
        m_clauses.pop_back();
    }
    const Clause* before = latest(std::mem_fn(&Clause::isRequest));
    if (m_earlierMark && clause.isRequest() && before != nullptr) {
        m_speech.remarks.push_back(
            {RemarkKind::SelfCorrection, *std::exchange(m_earlierMark, std::nullopt), before->isSure});
        return *m_clauses.insert(m_clauses.begin() + (before - m_clauses.data()), std::move(clause));
    }
    m_earlierMark = clause.isRequest() ? std::nullopt : m_earlierMark;
    return m_clauses.emplace_back(std::move(clause));
}

void Joiner::endSentence()
{
    if (std::exchange(m_hasCorrected, false)) {
        m_correction.reset();
    }
    const Segment place = std::exchange(m_carried, {});
    Clause* request = m_clauses.empty() || !m_clauses.back().isRequest() ? nullptr : &m_clauses.back();
    if (!place.namesPlace()) {
        return;
    }
    if (request != nullptr && request->spot.agreesWith(place.spot) &&
        (!place.verb || !request->namesPlace())) {
        request->absorb(place);
    } else if (request != nullptr && !place.verb && place.opener == WordClass::And &&
               request->sentence == place.sentence) {
        Segment again = place; // "A red one top left and bottom right".
        again.thing = request->thing;
        again.isSure = false;
        push(again, request->mood);
    } else {
        if (request != nullptr && !place.verb) {
            request->isSure = false;
            m_speech.leftOver.push_back(place.words);
        }
        Clause& bare = push(place, Mood::Mention);
        bare.isBare = true;
        // "Fill the gap" asks for a piece, and says nothing of it.
        if (place.verb == Verb::Place && !place.isLater && place.spot.positions.any()) {
            bare.thing = Thing{.words = place.words};
            bare.mood = Mood::Place;
            bare.isBare = bare.isSure = false;
        }
    }
}

Speech speechOf(std::span<const Word> words, std::span<const Clause> earlier)
{
    return Joiner(earlier).join(segmentsOf(words));
}

} // namespace tacit::wall
