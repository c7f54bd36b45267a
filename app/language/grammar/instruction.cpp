#include "language/grammar/instruction.h"

#include "language/grammar/parser.h"
#include "language/grammar/wording.h"

namespace tacit {
namespace {

bool places(const Clause& clause)
{
    return clause.intent == Intent::Place;
}

/// Whether the clause says where to build. "On the ground" and "on the grid" do not count.
bool isPlaced(const Clause& clause)
{
    return clause.relation || clause.form.x || clause.form.z ||
           std::ranges::any_of(clause.region.parts, [](const RegionPart& part) {
               return (part.area != Area::Layer && part.area != Area::Board) || !part.sides.empty();
           });
}

void takePlace(Clause& clause, const Clause& from)
{
    const bool hasSquare = !clause.region.parts.empty() && isPlaced(clause);
    if (from.relation && !from.relation->hasAnchor() && from.relation->side && isPlaced(clause) &&
        from.relation->distance == 1) {
        clause.heading = clause.heading ? clause.heading : from.relation->side;
    } else if (from.relation && (!clause.relation || clause.relation->link == Link::Beside) && !hasSquare) {
        const auto anchor = clause.relation ? clause.relation->anchor : std::nullopt;
        clause.relation = from.relation;
        clause.relation->anchor = anchor ? anchor : from.relation->anchor;
    }
    if (!clause.relation) {
        clause.region.parts.insert(clause.region.parts.end(), from.region.parts.begin(),
                                   from.region.parts.end());
    }
    clause.heading = clause.heading ? clause.heading : from.heading;
}

void takeLooks(Description& what, const Description& from)
{
    what.color = what.color ? what.color : from.color;
    what.extent = what.extent.empty() ? from.extent : what.extent;
    if (what.needsCount() || (!what.count && what.extent.empty() && from.shape != Shape::Block)) {
        what.count = from.count;
    }
    if (what.shape == Shape::Block && (from.shape == Shape::Stack || from.shape == Shape::Row) &&
        (what.count > 1 || what.plural)) {
        what.shape = from.shape;
        what.plural = false;
    }
}

/// Returns whether `later` only goes on about the blocks of `earlier`, and has been joined to it.
bool joinFragment(Clause& earlier, const Clause& later)
{
    const Description& more = later.what;
    const bool isSameThing = earlier.what.color.value_or(more.color.value_or(Color::Red)) ==
                             more.color.value_or(earlier.what.color.value_or(Color::Red));
    const bool refersBack = more.determiner != Determiner::Indefinite;
    const bool isFigure = earlier.what.shape == Shape::Structure;
    const bool completes = !isPlaced(earlier) && !isFigure &&
                           (later.sentence == earlier.sentence || !later.hasVerb || refersBack) &&
                           !(earlier.hasVerb && later.hasVerb && earlier.what.color && more.color &&
                             earlier.what.count && more.count);
    const bool trails =
        !isPlaced(later) && !later.heading && (!later.hasVerb || refersBack || !more.namesPieces());
    const bool tellsOfIt =
        places(later) ||
        (!later.namesPlace() && (later.intent == Intent::Claim ||
                                 (later.intent == Intent::Mention && !later.isGuess && !refersBack &&
                                  (!earlier.what.color || earlier.what.needsCount()))));
    if (!tellsOfIt || !isSameThing || (!completes && !trails && !(refersBack && places(later)))) {
        return false;
    }

    takeLooks(earlier.what, more);
    if (!isPlaced(earlier) || more.determiner == Determiner::Pronoun) {
        takePlace(earlier, later);
    }
    earlier.isGuess = earlier.isGuess || isPlaced(later) || refersBack;
    return true;
}

/// Whether the clause only gives the total of the blocks that the later clauses place one by one.
bool sumsUp(const Clause& clause, std::span<const Clause> rest)
{
    int total = 0;
    int parts = 0;
    for (const Clause& part : rest) {
        if (places(part) && isPlaced(part) && !part.what.color) {
            total += part.what.count.value_or(1);
            ++parts;
        }
    }
    return parts > 1 && clause.what.count == total;
}

/// Whether the clause, which comes before any request, only names what the later clauses build.
bool announces(const Clause& clause, std::span<const Clause> rest, bool isAnnounced)
{
    const Description& what = clause.what;
    const bool isFigure = what.shape == Shape::Structure;
    if (isAnnounced && what.color && !what.hasNoun && !what.count && !isPlaced(clause)) {
        return true; // "A staircase, all blue".
    }
    if (!places(clause) ||
        std::ranges::none_of(rest, [](const Clause& part) { return places(part) && isPlaced(part); })) {
        return false;
    }
    return sumsUp(clause, rest) ||
           (isPlaced(clause) ? isFigure && std::ranges::count_if(rest, places) > 1
                             : isFigure || what.copies > 1 || (isAnnounced && !clause.hasVerb));
}

/// Whether the clause looks like a request but names no blocks, as with "this one" or "two things".
bool isEmptyTalk(const Clause& clause, std::span<const Clause> rest)
{
    const Description& what = clause.what;
    return places(clause) && !isPlaced(clause) && !what.color && !rest.empty() &&
           (what.determiner != Determiner::Indefinite ||
            (!clause.hasVerb && !what.hasNoun && std::ranges::any_of(rest, isPlaced)));
}

/// Fills in what the clause leaves out from `model`. In "a green on its left and one on its right", the
/// second block is green too, and both "its" mean the same anchor.
void makeAlike(Clause& clause, const Description& model, const Clause* before)
{
    Description& what = clause.what;
    if (!what.color && !what.hasNoun && model.shape == Shape::Stack && what.count.value_or(1) == 1) {
        what.shape = Shape::Stack;
        what.count = model.count;
    }
    what.color = what.color ? what.color : model.color;
    auto& relation = clause.relation;
    const bool isIts = relation && relation->anchor && relation->anchor->determiner == Determiner::Pronoun;
    if (isIts && before != nullptr && before->relation && before->relation->side != relation->side &&
        relation->side != Side::Top) {
        relation->anchor->isLastAnchor = true;
    }
    clause.isGuess = true;
}

/// Makes one clause of a request that was told in pieces, and drops the nouns that only name what is built.
std::vector<Clause> joinedClauses(std::span<const Clause> clauses)
{
    std::vector<Clause> joinedUp;
    std::optional<Description> announced;
    for (std::size_t index = 0; index < clauses.size(); ++index) {
        Clause clause = clauses[index];
        const Description& what = clause.what;
        const auto rest = clauses.subspan(index + 1);
        const auto found = std::ranges::find_if(joinedUp.rbegin(), joinedUp.rend(), places);
        Clause* before = found == joinedUp.rend() ? nullptr : &*found;
        const bool foretells = joinedUp.empty() && !clause.isRequest() && what.shape == Shape::Structure &&
                               what.determiner == Determiner::Indefinite && !what.age;
        if (foretells || (before == nullptr && announces(clause, rest, announced.has_value()))) {
            announced = announced.value_or(what);
            announced->color = announced->color ? announced->color : what.color;
            continue;
        }
        clause.intent = before == nullptr && isEmptyTalk(clause, rest) ? Intent::Mention : clause.intent;
        if (before != nullptr && joinFragment(*before, clause)) {
            continue;
        }
        if (places(clause) && announced) {
            makeAlike(clause, *announced, before);
        } else if (places(clause) && before != nullptr && !what.hasNoun &&
                   clause.sentence == before->sentence) {
            makeAlike(clause, before->what, before);
        }
        joinedUp.push_back(std::move(clause));
    }
    return joinedUp;
}

void joinFragments(Meaning& meaning)
{
    meaning.clauses = joinedClauses(meaning.clauses);
    const auto last = std::ranges::find_if(meaning.clauses.rbegin(), meaning.clauses.rend(), places);
    if (meaning.barePlace && last != meaning.clauses.rend()) {
        last->isGuess = last->isGuess || isPlaced(*last);
        takePlace(*last, *meaning.barePlace);
    }
}

void apply(const Detail& detail, Clause& clause)
{
    Form& form = clause.form;
    const Form& more = detail.form;
    Description& what = clause.what;
    form.pattern = more.pattern.empty() ? form.pattern : more.pattern;
    form.except = more.except.empty() ? form.except : more.except;
    form.layers = std::max(form.layers, more.layers);
    form.isCopy = form.isCopy || more.isCopy;
    form.isDiagonal = form.isDiagonal || more.isDiagonal;
    form.isWhole = form.isWhole || more.isWhole;
    form.x = more.x ? more.x : form.x;
    form.z = more.z ? more.z : form.z;
    if ((more.heightOver && !what.count) || more.totalHeight) {
        form.heightOver = more.heightOver;
        form.totalHeight = more.totalHeight;
        form.model = more.model;
        what.shape = Shape::Stack;
        what.count.reset();
    }
    if (detail.gap && clause.relation && clause.relation->distance == 1) {
        clause.relation->distance = *detail.gap + 1;
    }
    what.count = detail.count ? detail.count : what.count;
    what.shape = detail.shape.value_or(what.shape);
    clause.isGuess = clause.isGuess || more.pattern.empty();
    clause.words = joined(clause.words, detail.words);
}

/// Turns what the details say into the counts, shapes and places that a grid is searched for.
void settleForm(Clause& clause)
{
    Description& what = clause.what;
    Form& form = clause.form;
    if (!form.pattern.empty()) {
        what.color = form.pattern.front();
        what.count = std::max(what.count.value_or(0), static_cast<int>(form.pattern.size()));
        what.shape = what.shape == Shape::Row || clause.heading ? Shape::Row : Shape::Stack;
    }
    if (form.isCopy && !clause.relation && !isPlaced(clause)) {
        clause.relation = Relation{.link = Link::Beside};
    }
    const bool isOfTheModel =
        clause.relation && (!clause.relation->hasAnchor() ||
                            (clause.relation->anchor && !clause.relation->anchor->namesPieces()));
    if (form.isCopy && isOfTheModel && !what.whole.empty()) {
        clause.relation->anchor = what.whole.front();
    }
    what.sameColor = what.sameColor || form.isCopy;
    what.sameCount = what.sameCount || form.isCopy;
    if ((form.heightOver || form.totalHeight) && !isPlaced(clause)) {
        clause.relation = Relation{
            .side = Side::Top, .anchor = Description{.determiner = Determiner::Pronoun, .color = what.color}};
    }
    if (form.isWhole &&
        (clause.region.names(Area::Edge) || clause.region.names(Area::Row) ||
         clause.region.names(Area::Stack)) &&
        what.shape == Shape::Block) {
        what.shape = Shape::Row;
        what.count = what.count > 1 ? what.count : std::nullopt;
    }
    const bool isSpread =
        std::ranges::any_of(clause.region.parts,
                            [](const RegionPart& part) { return part.each || part.listed; }) ||
        (clause.relation && (!clause.relation->moreSides.empty() || clause.relation->link != Link::Toward ||
                             clause.relation->side == Side::Top));
    if (what.copies > 1 && what.count && !isSpread) {
        form.layers = *what.count; // Towers side by side are a wall.
        what.count = what.copies;
        what.shape = Shape::Row;
        clause.isGuess = true;
    }
}

/// Gives a place its usual order of parts, and a line its direction.
void settlePlace(Clause& clause)
{
    auto& parts = clause.region.parts;
    if (clause.form.x || clause.form.z) {
        parts.push_back({});
    }
    // "The edge nearest you" is the front edge.
    for (std::size_t index = 0; index + 1 < parts.size(); ++index) {
        if (parts[index].area == Area::Edge && parts[index].sides.empty() &&
            parts[index + 1].area == Area::Spot) {
            parts[index].sides = std::exchange(parts[index + 1].sides, {});
        }
    }
    const auto& relation = clause.relation;
    const bool isLine =
        clause.what.shape == Shape::Row || (clause.what.shape == Shape::Block && clause.what.count > 1);
    const bool hasStart = std::ranges::any_of(
        parts, [](const RegionPart& part) { return !part.sides.empty() && part.area != Area::Layer; });
    if (relation && !relation->hasAnchor() && relation->side && relation->side != Side::Top &&
        relation->distance == 1 && hasStart) {
        clause.heading = isLine ? relation->side : clause.heading;
        clause.relation.reset();
        clause.isGuess = true;
    }
    // "Next to the red, on the left".
    const bool isOneSide = parts.size() == 1 && parts[0].area != Area::Corner && parts[0].sides.size() == 1 &&
                           parts[0].sides[0] <= Side::Back;
    if (relation && relation->link == Link::Beside && isOneSide) {
        clause.relation->link = Link::Toward;
        clause.relation->side = parts[0].sides[0];
        clause.isGuess = true;
        parts.clear();
    }
    if (clause.form.isDiagonal && clause.relation && clause.relation->side) {
        Relation& slant = *clause.relation;
        const auto second = slant.moreSides.empty() ? clause.heading : std::optional(slant.moreSides.front());
        slant.turn = second ? std::optional(std::pair(*second, slant.distance)) : slant.turn;
        slant.moreSides.clear();
    }
}

Meaning meaningWith(std::span<const Word> words, std::vector<Detail> details)
{
    Meaning meaning = meaningOf(words);
    const bool hasPattern = !details.empty() && !details.back().form.pattern.empty();
    if (hasPattern && meaning.barePlace && std::ranges::none_of(meaning.clauses, places)) {
        meaning.clauses.push_back(*std::exchange(meaning.barePlace, std::nullopt));
        meaning.clauses.back().intent = Intent::Place;
    }
    // Details that give a square by its coordinates are applied before fragments are joined, because joining
    // must know which requests already have a place.
    const auto give = [&](const Detail& detail) {
        Clause* chosen = nullptr;
        for (Clause& clause : meaning.clauses) {
            const bool isOpen = detail.form.pattern.empty() || !clause.what.color;
            chosen =
                places(clause) && isOpen && (chosen == nullptr || clause.words.begin <= detail.words.begin)
                    ? &clause
                    : chosen;
        }
        chosen != nullptr ? apply(detail, *chosen) : meaning.skipped.push_back(detail.words);
    };
    const auto others = std::ranges::stable_partition(
        details, [](const Detail& detail) { return detail.form.x || detail.form.z; });
    std::for_each(details.begin(), others.begin(), give);
    joinFragments(meaning);
    std::ranges::for_each(others, give);
    for (Clause& clause : meaning.clauses) {
        // "Not the left one" picks the other.
        const bool rulesOut = std::ranges::count(words, WordClass::Negation, &Word::wordClass) == 1 &&
                              meaning.picks.size() == 1 && std::ranges::none_of(words, [&](const Word& word) {
                                  return word.is(WordClass::Side, meaning.picks.front());
                              });
        if (rulesOut && places(clause) && clause.relation && clause.relation->anchor &&
            clause.relation->side == Side::Top && clause.relation->anchor->sides.empty()) {
            clause.relation->anchor->sides = meaning.picks;
        }
        settleForm(clause);
        settlePlace(clause);
    }
    return meaning;
}

} // namespace

Meaning parseInstruction(std::string_view text, const Lexicon& lexicon)
{
    if (faultInLength(text)) {
        return {.skipped = {{0, text.size()}}};
    }
    std::vector<Word> words = lexicon.wordsOf(text);
    const auto riddles = settleRiddles(words, text);
    std::erase_if(words,
                  [](const Word& word) { return word.isAnyOf(WordClass::Filler, WordClass::Chatter); });
    words.push_back({WordClass::Stop, 0, {text.size(), text.size()}});
    spellOut(words);
    std::vector<Detail> details = liftDetails(words);
    std::optional<Meaning> meaning;
    // A run of colors is read as a pattern only if there is a request with a place and no color to apply it
    // to.
    std::vector<Word> rest = words;
    if (const auto pattern = liftPattern(rest)) {
        std::vector<Detail> all = details;
        all.push_back(*pattern);
        meaning = meaningWith(rest, all);
        if (std::ranges::none_of(meaning->clauses, [](const Clause& clause) {
                return !clause.form.pattern.empty() && isPlaced(clause);
            })) {
            meaning.reset();
        }
    }
    if (!meaning) {
        meaning = meaningWith(words, details);
    }
    meaning->riddles = riddles;
    return std::move(*meaning);
}

} // namespace tacit
