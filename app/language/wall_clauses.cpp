#include "language/wall_clauses.h"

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

/// The mood that a segment's own verb gives it.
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

/// Joins segments into clauses.
class Joiner {
public:
    explicit Joiner(std::span<const Clause> earlier) : m_earlier(earlier) {}

    Speech join(std::vector<Segment> segments)
    {
        for (std::size_t index = 0; index < segments.size(); ++index) {
            Segment& segment = segments[index];
            const bool hasNext =
                index + 1 < segments.size() && segments[index + 1].sentence == segment.sentence;
            m_next = hasNext ? &segments[index + 1] : nullptr;
            const auto verb = segment.verb;
            add(segment);
            m_lastVerb = verb ? verb : m_lastVerb;
            if (!hasNext) {
                m_lastVerb.reset();
                endSentence();
            }
        }
        spreadLists(m_clauses);

        m_speech.clauses = std::move(m_clauses);
        return std::move(m_speech);
    }

private:
    Clause* lastInSentence(const Segment& segment)
    {
        return !m_clauses.empty() && m_clauses.back().sentence == segment.sentence ? &m_clauses.back()
                                                                                   : nullptr;
    }

    template <class Fits>
    Clause* latest(const Fits& fits)
    {
        const auto found = std::find_if(m_clauses.rbegin(), m_clauses.rend(), fits);
        return found == m_clauses.rend() ? nullptr : &*found;
    }

    void add(Segment& segment)
    {
        m_speech.agrees = m_speech.agrees || (segment.verb == Verb::Agree && !segment.isNegated);
        const bool hasAsked = latest(std::mem_fn(&Clause::isRequest)) != nullptr;
        if (hasAsked && (segment.corrects || (segment.hesitates && !m_correction))) {
            m_correction = {RemarkKind::SelfCorrection,
                            segment.corrects ? *segment.corrects : *segment.hesitates,
                            segment.corrects.has_value()};
        }
        m_earlierMark = segment.earlier ? segment.earlier : m_earlierMark;
        if (segment.thing) {
            segment.spot.narrow(std::exchange(segment.thing->spot, {}));
        }
        m_speech.setsPlaceAside =
            m_speech.setsPlaceAside || ((segment.isNegated || segment.isPurpose) &&
                                        (segment.spot.positions.any() || !segment.ties.empty()));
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

    /// In "see the two blues? Lay it on them", "them" is what was pointed out.
    void nameAnchors(Segment& segment)
    {
        const Clause* pointed = latest([](const Clause& clause) {
            return clause.thing && clause.thing->isDefinite() && clause.thing->isPlural &&
                   clause.thing->color;
        });
        for (Tie& tie : segment.ties) {
            if (pointed != nullptr && tie.anchor.isPronoun() && tie.anchor.isPlural) {
                tie.anchor = *pointed->thing;
                tie.isGuess = true;
            }
        }
    }

    /// A request after words of correction may be meant to replace the one before.
    void doubtCorrected(const Segment& segment)
    {
        Clause* request = latest(std::mem_fn(&Clause::isRequest));
        if (m_correction && !m_hasCorrected && request != nullptr && namesColor(segment)) {
            request->isSure = false;
            m_speech.remarks.push_back({RemarkKind::SelfCorrection, m_correction->words, false});
        }
    }

    /// Returns whether the segment changed the request before it.
    bool addCorrection(Segment segment)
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

    void addNegated(Segment& segment)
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
        } else if (segment.verb && namesColor(segment) && !isOfWhatStands &&
                   (segment.namesPlace() || claims)) {
            Clause& denial = push(segment, Mood::Deny);
            denial.subject = claims ? denial.subject : Subject::Goal;
            if (!denial.namesPlace() && denial.thing->size == PieceSize::Small) {
                denial.thing->size.reset(); // "Not a single red".
            }
        } else if (segment.verb && segment.spot.isOneCell() && !segment.thing) {
            m_topic = segment.spot;
        }
    }

    /// "All is right except the red" finds fault with it, and "nothing except a red" asks for one.
    void addException(Segment& segment)
    {
        if (!m_clauses.empty() && m_clauses.back().mood == Mood::Right) {
            m_clauses.pop_back();
            segment.verb = Verb::IsWrong;
        }
        if (segment.thing) {
            addThing(segment);
        }
    }

    /// "It's a small green" describes a piece, and "the yellow should be red" finds fault with one.
    static void addComplement(Segment& segment)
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
        thing.determiner = thing.isPronoun() && segment.verb == Verb::Claim ? thing.determiner
                                                                            : segment.complement->determiner;
        thing.age.reset();
        segment.spot.narrow(segment.complement->spot);
    }

    void addWithoutThing(Segment& segment)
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
            push(segment, mood);
        } else if ((mood == Mood::Remove &&
                    (segment.hasContent() || segment.saysOff || !m_clauses.empty() || segment.isSure)) ||
                   (mood == Mood::Wrong && last != nullptr)) {
            segment.thing =
                Thing{.determiner = segment.namesPlace() ? Determiner::Definite : Determiner::Pronoun};
            addThing(segment);
        } else if (segment.hasContent()) {
            addPlace(segment, last);
        } else if (mood == Mood::Place || mood == Mood::Describe) {
            m_carried.verb = segment.verb;
            m_carried.isLater = segment.isLater;
        }
    }

    void addPlace(const Segment& segment, Clause* last)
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
            // What a piece is for may narrow its place, but adds nothing to a place that is plain.
            if (!segment.isPurpose || last->spot.positions.none()) {
                last->absorb(segment);
                last->isSure = last->isSure && (!segment.isPurpose || !segment.namesPlace());
            }
            noteTopic(last->spot);
        } else if (trails && !leads && !segment.isPurpose && last->thing->size == PieceSize::Large &&
                   last->spot.positions.count() == 1 && segment.spot.isLine() &&
                   segment.spot.positions.any()) {
            last->spot.positions |= segment.spot.positions;
        } else if ((segment.isPurpose && (!m_clauses.empty() || m_next != nullptr)) || segment.isCondition ||
                   segment.verb == Verb::Mention) {
            noteTopic(segment.spot);
        } else {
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
    }

    void noteTopic(const Spot& spot)
    {
        if (spot.namesCells()) {
            m_topic = spot;
        }
    }

    /// Returns whether the segment only says more of the piece before it: "a red, just a small one".
    bool addApposition(const Segment& segment)
    {
        Clause* last = latest([](const Clause& clause) { return clause.thing.has_value(); });
        const Thing& thing = *segment.thing;
        const bool onlyDescribes =
            !segment.verb || segment.verb == Verb::Lie ||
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
        if (((isListed && (last->namesPlace() || segment.opener == WordClass::And)) || isElsewhere ||
             isFresh) &&
            !isSaidAgain) {
            return false;
        }
        last->times += isSaidAgain ? 1 : 0;
        last->absorb(segment);
        last->sentence = segment.sentence;
        noteTopic(last->spot);
        return true;
    }

    void addThing(Segment& segment)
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
        // In "if you have a red, stack one there", "one" stands for what was named.

        if (!segment.thing->hasNoun && !segment.thing->color && !segment.thing->size &&
            !segment.thing->isDefinite()) {
            borrowLooks(segment);
        }
        const bool isBare = !segment.verb || segment.verb == Verb::Lie;
        const Clause* before = lastInSentence(segment);
        const bool isJoined =
            before != nullptr && before->isRequest() && segment.opener != WordClass::Unknown;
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
            clause.isSure = clause.isSure && !(isBare && mood == Mood::Place && m_lastVerb == Verb::Claim);
            clause.replaces = replaces;
        }
    }

    void borrowLooks(Segment& segment)
    {
        const Clause* named =
            latest([](const Clause& clause) { return clause.thing && clause.thing->color; });
        if (named != nullptr) {
            segment.thing->color = named->thing->color;
            segment.thing->size = named->thing->size;
            segment.isSure = false;
        }
    }

    Mood inheritedMood(const Segment& segment, const Clause* before) const
    {
        const bool isDefinite = segment.thing->isDefinite();
        if (before != nullptr && (before->mood == Mood::Describe || before->mood == Mood::Empty) &&
            !isDefinite && (before->mood == Mood::Describe || before->isBare)) {
            return Mood::Describe;
        }
        if (isDefinite) {
            const bool goesOn = before != nullptr && before->isRequest() &&
                                segment.opener == WordClass::And && segment.thing->color;
            return goesOn || (segment.opener == WordClass::With && before != nullptr) ? before->mood
                                                                                      : Mood::Mention;
        }
        return segment.isLater || segment.subject == Subject::Goal ? Mood::Describe : Mood::Place;
    }

    void addMove(Segment segment)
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

    /// Gives "the blue that I mentioned" what was said of it in an earlier turn.
    void recall(Clause& mention, const Said& now) const
    {
        const auto old =
            std::ranges::find_if(m_earlier.rbegin(), m_earlier.rend(), [&](const Clause& clause) {
                return clause.thing && clause.mood <= Mood::Describe && clause.mood != Mood::Remove &&
                       clause.agreesWith(mention) && clause.agreesWith(now);
            });
        if (old != m_earlier.rend() && mention.thing && mention.thing->isDefinite()) {
            mention.absorb(
                {.thing = old->thing,
                 .spot = now.namesPlace() ? Spot{.layers = old->spot.layers} : old->spot.unquoted(),
                 .isSure = false});
            mention.thing->count = 1;
            mention.thing->isPlural = false;
        }
    }

    /// Returns whether the segment is about a piece that was spoken of before, and has been dealt with.
    bool addReference(Segment& segment, Mood mood)
    {
        const Thing& thing = *segment.thing;
        const bool isOfBoard = mood == Mood::Remove || mood == Mood::Wrong;
        if (isOfBoard && thing.age == Age::Recent && !thing.color) {
            return false;
        }
        const auto fits = [&](const Clause& clause) {
            const bool stands = clause.mood == Mood::Remove || clause.mood == Mood::Wrong ||
                                clause.mood == Mood::Right || clause.subject == Subject::Board;
            const bool isWanted = clause.mood == Mood::Place || clause.subject == Subject::Goal;
            const bool isOfItsColor =
                !thing.color || clause.mood != Mood::Describe || (clause.thing && clause.thing->color);
            return (clause.thing || clause.mood == Mood::Wrong) && isOfItsColor &&
                   clause.mood != Mood::Deny && clause.agreesWith(segment) &&
                   (isOfBoard ? !isWanted && (clause.mood != Mood::Right || !thing.isPronoun()) : !stands);
        };
        Clause* found =
            (mood == Mood::Place && thing.age != Age::Other) || isOfBoard ? latest(fits) : nullptr;
        if (found != nullptr && found->mood == Mood::Mention && mood == Mood::Place && !found->namesPlace() &&
            !m_earlier.empty()) {
            recall(*found, segment);
        }
        if (found != nullptr && (found->mood == Mood::Mention || found->mood == mood ||
                                 found->mood == Mood::Wrong || (found->mood == Mood::Remove && isOfBoard))) {
            const bool wasAsked = found->isRequest();
            found->absorb(segment);
            found->mood = found->mood == Mood::Remove ? found->mood : mood;
            found->isBare = false;
            found->sentence = segment.sentence;
            std::rotate(found, found + 1, wasAsked ? found + 1 : m_clauses.data() + m_clauses.size());
            return true;
        }
        if (found != nullptr) {
            spreadLists(m_clauses);
            found = latest(fits);
        }
        const auto old = std::find_if(m_earlier.rbegin(), m_earlier.rend(), fits);
        const bool isWhole = thing.color && thing.size && segment.spot.isOneCell();
        const bool isOld = found == nullptr && !isWhole && mood == Mood::Place && old != m_earlier.rend();
        if (found == nullptr && !isOld) {
            // An "it" that stands for no piece is no request: "let's do it".
            return thing.isPronoun() && !thing.color && !isOfBoard && !thing.age && !segment.namesPlace();
        }
        Said antecedent = isOld ? *old : *found;
        antecedent.words = {};
        antecedent.spot = antecedent.spot.unquoted();
        antecedent.isSure = antecedent.isSure && !isOld && thing.color && !isOfBoard;
        if (isOld || segment.namesPlace()) {
            antecedent.ties.clear();
        }
        push(segment, mood).absorb(antecedent);
        return true;
    }

    Clause& push(const Segment& segment, Mood mood)
    {
        Clause clause{segment, mood, segment.verb == Verb::IsBuilt ? Subject::Board : segment.subject,
                      m_topic};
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

    /// Finds a use for a place that no piece has followed.
    void endSentence()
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

    std::span<const Clause> m_earlier;
    Speech m_speech;
    std::vector<Clause> m_clauses;
    /// A place and a verb that wait for their piece.
    Segment m_carried;
    Spot m_topic;
    /// The next segment of the same sentence.
    const Segment* m_next = nullptr;
    std::optional<Verb> m_lastVerb;
    std::optional<Remark> m_correction;
    std::optional<TextSpan> m_earlierMark;
    bool m_hasCorrected = false;
    bool m_replaces = false;
};

} // namespace

Speech speechOf(std::span<const Word> words, std::span<const Clause> earlier)
{
    return Joiner(earlier).join(segmentsOf(words));
}

} // namespace tacit::wall
