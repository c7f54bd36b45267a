// How an answer is joined to the instruction that it completes.
#include "language/grammar/clauses.h"
#include "language/ground/grid_reading.h"

namespace tacit {
namespace {

/// The first value that a clause of the answer gives for a field.
template <class Value>
std::optional<Value> valueIn(const Meaning& answer, std::optional<Value> Description::*field)
{
    for (const Clause& clause : answer.clauses) {
        if (clause.what.*field && clause.intent != Intent::Mention) {
            return clause.what.*field;
        }
    }
    return std::nullopt;
}

void fillLooks(Description& what, const Meaning& answer)
{
    what.color = what.color ? what.color : valueIn(answer, &Description::color);
    what.count = what.needsCount() ? valueIn(answer, &Description::count) : what.count;
    const auto says = [&](bool Description::*flag) {
        return std::ranges::any_of(answer.clauses, [&](const Clause& clause) { return clause.what.*flag; });
    };
    what.sameColor = what.sameColor || (!what.color && says(&Description::sameColor));
    what.sameCount = what.sameCount || (what.needsCount() && says(&Description::sameCount));
    if (answer.laid && what.shape == Shape::Block && what.plural) {
        what.shape = *answer.laid;
    }
}

/// The instruction with what it left out filled in from the answer. Spans still point into the instruction.
Meaning completedBy(Meaning instruction, const Meaning& answer)
{
    const auto placed = std::ranges::find_if(answer.clauses, &Clause::namesPlace);
    const auto place = placed != answer.clauses.end() ? std::optional(*placed) : answer.barePlace;
    for (Clause& clause : instruction.clauses) {
        if (clause.intent != Intent::Place) {
            continue;
        }
        fillLooks(clause.what, answer);
        const bool vague = !clause.namesPlace() ||
                           (clause.relation && clause.relation->link == Link::Beside) ||
                           (clause.region.parts.size() == 1 && clause.region.parts.front().sides.empty() &&
                            !clause.region.parts.front().each);
        if (vague && place) {
            correct(clause, {.clause = {.region = place->region, .relation = place->relation}});
            clause.region.words = clause.words;
            if (clause.relation) {
                clause.relation->words = clause.words;
            }
        }
    }
    return instruction;
}

/// "The left one" picks among the corners, the sides or the pieces that the instruction left open.
std::optional<Readings> readPicked(Meaning instruction, const Meaning& answer, const Board& start)
{
    const Readings open = readOnGrid(instruction, start);
    const auto torn = std::ranges::find(open.doubts, DoubtKind::Ambiguous, &Doubt::kind);
    for (Clause& clause : instruction.clauses) {
        if (clause.intent == Intent::Place) {
            fillLooks(clause.what, answer);
        }
        if (torn != open.doubts.end() &&
            (torn->words.begin < clause.words.begin || clause.words.end < torn->words.end)) {
            continue;
        }
        if (clause.relation && clause.relation->link == Link::Beside) {
            clause.relation->link = Link::Toward;
            clause.relation->side = answer.picks.front();
        } else if (clause.relation && clause.relation->anchor) {
            clause.relation->anchor->sides = answer.picks;
        } else if (clause.intent == Intent::Remove) {
            clause.what.sides = answer.picks;
        } else if (!clause.region.parts.empty()) {
            auto& sides = clause.region.parts.front().sides;
            sides.insert(sides.end(), answer.picks.begin(), answer.picks.end());
        }
    }
    Readings read = readOnGrid(instruction, start);
    return read.readings.size() == 1 ? std::optional(std::move(read)) : std::nullopt;
}

} // namespace

Readings readExchange(const Meaning& instruction, const Meaning& answer, const Board& start)
{
    Readings read = readOnGrid(completedBy(instruction, answer), start);
    if (auto picked = read.readings.empty() && !answer.picks.empty() ? readPicked(instruction, answer, start)
                                                                     : std::nullopt) {
        return std::move(*picked);
    }
    if (const auto torn = std::ranges::find(read.doubts, DoubtKind::Ambiguous, &Doubt::kind);
        torn != read.doubts.end() && answer.tellsAbout(Topic::Place)) {
        // The answer may name the place afresh, and so choose among the instruction's readings.
        Meaning placeless = instruction;
        for (Clause& clause : placeless.clauses) {
            if (clause.words.begin <= torn->words.begin && torn->words.end <= clause.words.end) {
                clause.region = {};
                clause.relation.reset();
            }
        }
        Readings anew = readOnGrid(completedBy(placeless, answer), start);
        if (anew.readings.size() == 1 && read.includes(anew.readings.front().board)) {
            return anew;
        }
    }
    if (read.readings.size() > 1 && !answer.picks.empty()) {
        if (auto picked = readPicked(instruction, answer, start)) {
            return std::move(*picked);
        }
    }
    return read.readings.empty() && !answer.clauses.empty() ? readOnGrid(answer, start) : read;
}

} // namespace tacit
