#include "language/realise/realiser.h"

#include <fmt/format.h>

namespace tacit {
namespace {

void addWord(std::string& text, std::string_view word)
{
    text.append(text.empty() || word.empty() ? "" : " ").append(word);
}

std::string withArticle(const std::string& phrase)
{
    return (std::string_view("aeiou").find(phrase.front()) == std::string_view::npos ? "a " : "an ") + phrase;
}

std::string adjectivesOf(const Description& description)
{
    std::string text;
    for (const Side side : description.sides) {
        addWord(text, side == Side::Left || side == Side::Right ? fmt::format("{}most", nameOf(side))
                                                                : std::string(nameOf(side)));
    }
    addWord(text, description.age == Age::Existing ? "existing" : "");
    addWord(text, description.size ? nameOf(*description.size) : "");
    addWord(text, description.color ? nameOf(*description.color) : "");
    return text;
}

std::string blocksOf(const Description& description, bool plural)
{
    std::string text = description.count > 1 ? numberWord(*description.count) : "";
    addWord(text, adjectivesOf(description));
    addWord(text, description.size ? "piece" : "block");
    return plural ? text + "s" : text;
}

std::string wordsFor(const RegionPart& part)
{
    std::string text;
    for (const Side side : part.sides) {
        addWord(text, text.empty() || part.area == Area::Corner ? "" : "and");
        addWord(text, nameOf(side));
    }
    if (part.area != Area::Spot) {
        addWord(text, part.area == Area::Board ? "grid" : nameOf(part.area));
    }
    return text;
}

std::string wordsFor(const Relation& relation)
{
    const std::string anchor = relation.anchor ? realise(*relation.anchor) : "it";
    switch (relation.side.value_or(Side::Middle)) {
    case Side::Left:
    case Side::Right:
        return fmt::format("directly to the {} of {}", nameOf(*relation.side), anchor);
    case Side::Front:
        return "directly in front of " + anchor;
    case Side::Back:
        return "directly behind " + anchor;
    case Side::Top:
        return "on top of " + anchor;
    case Side::Bottom:
        return "under " + anchor;
    default:
        break;
    }
    return "next to " + anchor;
}

std::string placeWords(const Clause& clause)
{
    std::string text = clause.relation ? wordsFor(*clause.relation) : realise(clause.region);
    if (clause.heading) {
        return fmt::format("that starts {} and runs to the {}", text, nameOf(*clause.heading));
    }
    return text;
}

std::string verbPhrase(const Clause& clause, Dice& dice)
{
    const Description& what = clause.what;
    if (clause.intent == Intent::Remove) {
        return fmt::format("{} {}", dice.pick(nameList("remove", "take off", "please remove")),
                           realise(what));
    }
    if (what.shape == Shape::Stack && dice.chance(40)) {
        return fmt::format("{} {}", dice.pick(nameList("stack", "pile up")), blocksOf(what, true));
    }
    if (what.shape != Shape::Block) {
        return fmt::format("{} {}", dice.pick(nameList("build", "make", "add")), realise(what));
    }
    const auto verb = what.size ? dice.pick(nameList("put", "I need", "please add", "let's place"))
                                : dice.pick(nameList("put", "place", "set"));
    return fmt::format("{} {}", verb, realise(what));
}

std::string_view rowName(int z)
{
    return nameList("back", "middle", "front").at(z);
}

std::string describeColumn(Column column)
{
    if (!Board(wallRules.size).contains(column)) {
        return "side, off the board";
    }
    if (column == Column{1, 1}) {
        return "center";
    }
    return fmt::format("{} {}", rowName(column.z), nameList("left", "middle", "right").at(column.x));
}

} // namespace

std::string numberWord(int number)
{
    constexpr auto words =
        nameList("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
    return number >= 0 && number < std::ssize(words) ? std::string(words.at(number)) : std::to_string(number);
}

std::string realise(const Description& description)
{
    if (description.determiner == Determiner::Pronoun) {
        return description.plural ? "them" : "it";
    }
    std::string text;
    if (description.shape == Shape::Block) {
        text = blocksOf(description, description.plural);
    } else if (description.count) {
        text = fmt::format("{} of {}", nameOf(description.shape), blocksOf(description, true));
    } else {
        text = adjectivesOf(description);
        addWord(text, nameOf(description.shape));
    }
    addWord(text, description.age == Age::Recent ? "you just built" : "");
    if (description.determiner == Determiner::Indefinite) {
        return description.plural ? text : withArticle(text);
    }
    return (description.determiner == Determiner::Each ? "each " : "the ") + text;
}

std::string realise(const Region& region)
{
    if (region.parts.empty()) {
        return {};
    }
    const RegionPart& first = region.parts.front();
    const bool inside = first.area == Area::Corner || first.sides == std::vector{Side::Middle};
    std::string text = inside ? "in" : "on";
    if (first.area == Area::Edge || (first.area == Area::Spot && first.sides.size() > 1)) {
        text = first.area == Area::Edge ? "along" : "across";
    }
    for (const RegionPart& part : region.parts) {
        addWord(text, &part == &first ? "" : "of");
        if (part.area == Area::Layer) {
            addWord(text, region.owner ? fmt::format("{}'s", nameOf(*region.owner)) : "my");
        } else {
            addWord(text, part.each ? "each" : "the");
        }
        addWord(text, wordsFor(part));
    }
    return text;
}

std::string realise(const std::vector<Clause>& clauses, Dice& dice)
{
    std::string text;
    for (const Clause& clause : clauses) {
        std::string sentence(text.empty() ? "" : dice.pick(nameList("then", "next,", "after that,", "now")));
        addWord(sentence, verbPhrase(clause, dice));
        addWord(sentence, placeWords(clause));
        addWord(text, capitalised(sentence) + ".");
    }
    return text;
}

std::string questionAbout(const std::vector<Doubt>& doubts)
{
    std::vector<std::string_view> parts;
    for (const auto& [topic, words] : {std::pair{Topic::Color, "what color should I use"},
                                       {Topic::Count, "how many blocks should I use"},
                                       {Topic::Place, "where exactly should it go"}}) {
        if (std::ranges::count(doubts, topic, [](const Doubt& doubt) { return topicOf(doubt.kind); }) > 0) {
            parts.emplace_back(words);
        }
    }
    return parts.empty() ? "Could you say that again in simpler words?"
                         : capitalised(listed(parts, "and")) + "?";
}

std::string questionAbout(const std::vector<Doubt>& doubts, const std::vector<std::string>& places)
{
    constexpr std::size_t mostPlaces = 3;
    std::string question = questionAbout(doubts);
    if (places.size() > 1 && places.size() <= mostPlaces && question.ends_with(" go?")) {
        question.insert(question.size() - 1, ": " + listed(places));
    }
    return question;
}

std::string noteOnUnread(std::span<const TextSpan> words, std::string_view text)
{
    constexpr std::size_t mostSpans = 3;
    constexpr std::size_t longest = 40;
    std::vector<std::string> quoted;
    for (const TextSpan span : words.first(std::min(words.size(), mostSpans))) {
        quoted.push_back(fmt::format("“{}”", shortened(onOneLine(span.of(text)), longest)));
    }
    return quoted.empty() ? "" : fmt::format("I did not follow {}.", listed(quoted, "and"));
}

Clause clauseFor(MoveKind kind, const Piece& piece, Viewpoint viewpoint)
{
    RegionPart along;
    for (int position = 0; position < wallSide; ++position) {
        const Cell cell = viewpoint.cell(position, piece.layer());
        if (cell == piece.first() || cell == piece.last()) {
            along.sides.push_back(std::array{Side::Left, Side::Middle, Side::Right}.at(position));
        }
    }
    const RegionPart layer{Area::Layer,
                           {std::array{Side::Bottom, Side::Middle, Side::Top}.at(piece.layer())}};
    const bool places = kind == MoveKind::Place;
    return {.intent = places ? Intent::Place : Intent::Remove,
            .what = {.determiner = places ? Determiner::Indefinite : Determiner::Definite,
                     .color = piece.color(),
                     .size = piece.size()},
            .region = {.parts = {along, layer}}};
}

std::string confirmationOf(MoveKind kind, const Piece& piece, Viewpoint viewpoint)
{
    Clause clause = clauseFor(kind, piece, viewpoint);
    clause.region.owner = viewpoint.seat;
    return fmt::format("{} {} {}.", kind == MoveKind::Place ? "Placing" : "Removing", realise(clause.what),
                       realise(clause.region));
}

std::string describeMove(const Move& move, const Board& before)
{
    const bool places = move.kind == MoveKind::Place;
    const auto there = before.pieceAt(move.cell);
    const PieceSize size = places || !there ? move.size : there->size();
    std::string text = "a piece";
    if (places || there) {
        text = realise(Description{.determiner = places ? Determiner::Indefinite : Determiner::Definite,
                                   .color = places ? move.color : there->color(),
                                   .size = size});
    }
    text += " at the Builder's " + describeColumn(move.cell.column());
    if (move.partner && size == PieceSize::Large) {
        text += " and " + describeColumn(*move.partner);
    }
    if (move.cell.y < 0 || move.cell.y >= wallSide) {
        return text + ", in a layer that does not exist";
    }
    return fmt::format("{}, {} layer", text, nameList("bottom", "middle", "top").at(move.cell.y));
}

std::string describeSquare(Column column)
{
    const int across = column.x - gridRules.size.width / 2;
    const int forward = column.z - gridRules.size.depth / 2;
    const auto squares = [](int offset) {
        return fmt::format("{} square{}", numberWord(std::abs(offset)), std::abs(offset) == 1 ? "" : "s");
    };
    std::vector<std::string> steps;
    if (across != 0) {
        steps.push_back(fmt::format("{} to the {} of", squares(across), across < 0 ? "left" : "right"));
    }
    if (forward != 0) {
        steps.push_back(fmt::format("{} {}", squares(forward), forward < 0 ? "behind" : "in front of"));
    }
    return (steps.empty() ? "on" : listed(steps, "and")) + " the middle square";
}

} // namespace tacit
