// How the things that are said of one piece, or of one row of pieces, are put together.
#include "language/grammar/wall_clauses.h"

namespace tacit::wall {
namespace {

template <class Value>
bool overwrite(std::optional<Value>& held, const std::optional<Value>& meant)
{
    const bool differs = held && meant && held != meant;
    held = meant ? meant : held;
    return differs;
}

bool overwrite(Lanes& held, Lanes meant)
{
    const bool differs = held.any() && meant.any() && held != meant;
    held = meant.any() ? meant : held;
    return differs;
}

int widthOf(const Clause& clause, bool isRow)
{
    const bool isLarge = isRow && clause.thing && clause.thing->size == PieceSize::Large;
    return (isLarge ? 2 : 1) * (clause.thing ? clause.thing->count : 1);
}

/// Gives each clause of a list its own cells along `line`, which is one row or one stack.
void spread(std::span<Clause> list, const Spot& line)
{
    const bool isRow = line.layers.any();
    int total = 0;
    for (const Clause& clause : list) {
        total += widthOf(clause, isRow);
    }
    int next = 0;
    for (Clause& clause : list) {
        clause.spot.narrow(line);
        Lanes& lanes = isRow ? clause.spot.positions : clause.spot.layers;
        const int width = widthOf(clause, isRow);
        for (int lane = next; total == wallSide && lanes.count() < static_cast<std::size_t>(width) &&
                              lane < next + width && (lanes.none() || lanes[next]);
             ++lane) {
            lanes.set(lane);
        }
        next += width;
        clause.isSure = clause.isSure && total == wallSide && isRow;
        clause.topic = line;
        clause.subject = list.front().subject;
        // Pieces that are listed with no verb describe the wall.
        if (clause.mood == Mood::Place && list.front().isBare && total == wallSide) {
            clause.mood = Mood::Describe;
        }
    }
}

/// Scores how complete a request the clause is. A place counts double, and a removal gets the top score.
int worthOf(const Clause& clause)
{
    const bool isPlaced = clause.spot.positions.any() || !clause.ties.empty() || clause.spot.isOutside ||
                          clause.spot.isThere || clause.replaces;
    const bool isColored =
        (clause.thing && (clause.thing->color || clause.thing->hasSameColor)) || clause.repeats;
    const bool isSized = clause.thing && clause.thing->size;
    return clause.mood == Mood::Remove ? 5
                                       : (isPlaced ? 2 : 0) + (isColored ? 1 : 0) + (isSized ? 1 : 0) +
                                             (clause.isBare && !clause.isJoined ? 0 : 1);
}

} // namespace

bool Clause::agreesWith(const Said& other) const
{
    return spot.agreesWith(other.spot) && (!thing || !other.thing || thing->agreesWith(*other.thing));
}

void Clause::absorb(const Said& other)
{
    if (thing && other.thing) {
        thing->color = thing->color ? thing->color : other.thing->color;
        thing->size = thing->size ? thing->size : other.thing->size;
        thing->age = thing->age ? thing->age : other.thing->age;
        thing->hasSameColor = thing->hasSameColor || other.thing->hasSameColor;
    } else if (other.thing) {
        thing = other.thing;
    }
    spot.narrow(other.spot);
    constexpr std::size_t mostTies = 4;
    ties.insert(ties.end(), other.ties.begin(), other.ties.end());
    ties.resize(std::min(ties.size(), mostTies));
    isSure = isSure && other.isSure;
    words = joined(words, other.words);
}

bool Clause::correct(const Said& other)
{
    bool differs = false;
    if (thing && other.thing) {
        differs = overwrite(thing->color, other.thing->color);
        differs = overwrite(thing->size, other.thing->size) || differs;
    }
    const bool isOnlySide = other.spot.isLine() && other.spot.positions.any() && !other.spot.positions[1];
    if (isOnlySide && spot.positions.none() && ties.size() == 1 && other.ties.empty() &&
        (ties[0].bearing == Bearing::Left || ties[0].bearing == Bearing::Right)) {
        ties[0].bearing = other.spot.positions[0] ? Bearing::Left : Bearing::Right;
        return true;
    }
    const bool movesAcross = overwrite(spot.positions, other.spot.positions);
    const bool moves = overwrite(spot.layers, other.spot.layers) || movesAcross;
    spot.isChoice = other.spot.positions.any() ? other.spot.isChoice : spot.isChoice;
    if (moves || !other.ties.empty()) {
        differs = differs || moves || namesPlace();
        spot = other.ties.empty() || moves ? spot : other.spot;
        ties = other.ties;
    }
    isSure = isSure && other.isSure;
    words = joined(words, other.words);
    return differs;
}

void dropStrays(std::vector<Clause>& clauses)
{
    constexpr int leastOfARequest = 3;
    int best = 0;
    bool hasDropped = false;
    for (const Clause& clause : clauses) {
        best = std::max(best, clause.isRequest() ? worthOf(clause) : 0);
    }
    for (Clause& clause : clauses) {
        const int worth = worthOf(clause);
        if (clause.mood == Mood::Place && worth < best &&
            (worth < leastOfARequest || (!clause.isSure && worth < best - 1))) {
            clause.mood = Mood::Mention;
            clause.isBare = false;
            hasDropped = hasDropped || (clause.thing && clause.thing->color && clause.thing->size);
        }
        // In "it should be blue, so take it off", the blue may only be the reason.
        const bool precedesRemoval =
            clause.mood == Mood::Place &&
            std::ranges::count(&clause, clauses.data() + clauses.size(), Mood::Remove, &Clause::mood) > 0;
        clause.isSure = clause.isSure && !hasDropped && !precedesRemoval;
    }
}

void spreadLists(std::vector<Clause>& clauses)
{
    // In "red, blue, red along the bottom", the row is named last.
    const auto isListed = [](const Clause& clause) {
        return clause.isBare && clause.mood == Mood::Place && !clause.namesPlace();
    };
    for (std::size_t index = 2; index < clauses.size(); ++index) {
        Clause& last = clauses[index];
        const bool hasHead = index > 2 && clauses[index - 3].spot.isLine();
        if (!hasHead && last.sentence == clauses[index - 2].sentence && last.isBare && last.spot.isLine() &&
            isListed(clauses[index - 1]) && isListed(clauses[index - 2])) {
            clauses[index - 2].spot = std::exchange(last.spot, {});
        }
    }
    for (auto first = clauses.begin(); first != clauses.end();) {
        const Spot line = first->spot;
        const auto goesOn = [&](const Clause& clause) {
            return clause.isBare && clause.sentence == first->sentence && clause.ties.empty() &&
                   !clause.spot.isLine() == !clause.spot.namesCells() && clause.spot.agreesWith(line) &&
                   !clause.spot.namesCells();
        };
        const bool opens = line.isLine() && first->ties.empty() && first->mood != Mood::Remove &&
                           first->mood != Mood::Mention;
        const auto last = opens ? std::find_if_not(first + 1, clauses.end(), goesOn) : first + 1;
        if (last - first > 1) {
            spread({first, last}, line);
        }
        first = last;
    }
}

} // namespace tacit::wall
