#include "language/statements/paraphrase.h"

#include <fmt/format.h>

namespace tacit {
namespace {

constexpr auto spokenLayerNames = nameList("bottom", "second-layer", "top");

/// Returns a wall that holds all of the cells, trying `preferred` first.
std::optional<Viewpoint> wallHolding(std::span<const Cell> cells, Viewpoint preferred)
{
    for (const Seat seat : {preferred.seat, Seat::D1, Seat::D2, Seat::D3}) {
        const Viewpoint wall{seat, preferred.frame};
        if (isDirector(seat) && std::ranges::all_of(cells, [&](Cell cell) {
                return wall.positionOf(cell.column()).has_value();
            })) {
            return wall;
        }
    }
    return std::nullopt;
}

std::string placeText(std::span<const Cell> cells, Viewpoint viewpoint)
{
    const int layer = cells.front().y;
    if (layer < 0 || layer >= wallSide) {
        return layer < 0 ? "a place under the board" : "a place above the top layer";
    }
    const auto wall = wallHolding(cells, viewpoint);
    const bool isOneLayer = std::ranges::count(cells, layer, &Cell::y) == std::ssize(cells);
    if (wall && cells.size() == std::size_t{wallSide} * wallSide) {
        return fmt::format("{}'s whole wall", nameOf(wall->seat));
    }
    std::vector<std::string> parts;
    if (wall && isOneLayer) {
        for (int position = 0; position < wallSide; ++position) {
            if (std::ranges::count(cells, wall->cell(position, layer)) > 0) {
                parts.emplace_back(positionNames.at(position));
            }
        }
        return fmt::format("{}'s {} {}", nameOf(wall->seat), spokenLayerNames.at(layer),
                           listed(parts, "and"));
    }
    if (cells.size() == 1) {
        return fmt::format("the {} cell of the {} stack", spokenLayerNames.at(layer),
                           cells.front().z == 1 ? "center" : "front middle");
    }
    for (const Cell& cell : cells) {
        parts.push_back(placeText({&cell, 1}, viewpoint));
    }
    return listed(parts, "and");
}

std::string optionsText(const WallStatement& statement)
{
    const auto& options = statement.options;
    const Piece& first = options.front();
    // If a description names no size, its options are the small piece and the large pieces that cover the
    // same cell.
    const auto small = std::ranges::find_if_not(options, &Piece::isLarge);
    const bool anySize = small != options.end() && std::ranges::any_of(options, &Piece::isLarge) &&
                         statement.act != Act::Remove;
    const bool oneColor = std::ranges::count(options, first.color(), &Piece::color) == std::ssize(options);
    const bool oneSize = std::ranges::count(options, first.size(), &Piece::size) == std::ssize(options);
    std::vector<std::string> places;
    for (const Piece& piece : options) {
        const std::string place = placeText(piece.cells(), statement.viewpoint);
        if ((!anySize || !piece.isLarge()) && std::ranges::count(places, place) == 0) {
            places.push_back(place);
        }
    }
    constexpr std::size_t mostPlaces = 3;
    const std::string kind = fmt::format("{}{}piece", oneSize ? fmt::format("{} ", nameOf(first.size())) : "",
                                         oneColor ? fmt::format("{} ", nameOf(first.color())) : "");
    const char* article = statement.act == Act::Remove ? "the" : (kind.starts_with('o') ? "an" : "a");
    return fmt::format("{} {}{} at {}", article, kind, oneColor ? "" : " of some color",
                       places.size() > mostPlaces ? fmt::format("one of {} places", places.size())
                                                  : listed(places));
}

std::string paraphrase(const WallStatement& statement)
{
    if (statement.isAboutCells()) {
        const auto state = nameList("is empty", "is built right", "is not built right")
                               .at(static_cast<int>(statement.act) - static_cast<int>(Act::CallEmpty));
        return statement.cells.empty()
                   ? ""
                   : fmt::format("{} {}", placeText(statement.cells, statement.viewpoint), state);
    }
    if (statement.options.empty()) {
        return statement.has(DoubtKind::NoReferent) ? "something about a piece that is not on the board" : "";
    }
    const auto subject =
        nameList("the goal or the board", "the goal", "the board").at(static_cast<int>(statement.subject));
    switch (statement.act) {
    case Act::Remove:
        return "take off " + optionsText(statement);
    case Act::Endorse:
        return "yes to " + optionsText(statement);
    case Act::Describe:
        return fmt::format("{} has {}", subject, optionsText(statement));
    case Act::Deny:
        return fmt::format("{} does not have {}", subject, optionsText(statement));
    default:
        return optionsText(statement);
    }
}

std::string sentenceOf(std::vector<std::string> parts, std::string_view between, std::size_t mostParts = 5)
{
    std::erase(parts, "");
    if (const std::size_t count = parts.size(); count > mostParts) {
        parts.resize(mostParts - 1);
        parts.push_back(fmt::format("{} more", count - parts.size()));
    }
    return parts.empty() ? "" : fmt::format("Read as: {}.", fmt::join(parts, between));
}

} // namespace

std::string describePiece(const Piece& piece, Viewpoint viewpoint)
{
    return optionsText({.viewpoint = viewpoint, .options = {piece}});
}

std::string readAs(const WallStatement& statement)
{
    return sentenceOf({paraphrase(statement)}, "");
}

std::string readAs(const Statements& statements)
{
    std::vector<std::string> parts;
    std::ranges::transform(statements.wall, std::back_inserter(parts), paraphrase);
    std::ranges::transform(statements.builds, std::back_inserter(parts), &Build::gloss);
    // Builds take many words, so at most two are listed. The ghost bricks show the others.
    return statements.builds.empty() ? sentenceOf(std::move(parts), "; ")
                                     : sentenceOf(std::move(parts), "; or ", 2);
}

} // namespace tacit
