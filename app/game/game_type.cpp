#include "game/game_type.h"

namespace tacit {

namespace {

std::vector<const GameType*>& knownTypes()
{
    static std::vector<const GameType*> types;
    return types;
}

} // namespace

std::string GameType::describe(Ending ending, const Phrases& phrases) const
{
    return phrases.named("ending.", nameOf(ending));
}

void addGameType(const GameType& type)
{
    if (std::ranges::count(knownTypes(), type.name(), &GameType::name) > 0) {
        throw std::logic_error("two games are called " + type.name());
    }
    knownTypes().push_back(&type);
}

const std::vector<const GameType*>& gameTypes()
{
    return knownTypes();
}

const GameType& gameTypeFrom(const JsonNode& node)
{
    std::vector<std::string_view> names;
    for (const GameType* type : gameTypes()) {
        names.emplace_back(type->name());
    }
    return *gameTypes().at(node.oneOf(names));
}

} // namespace tacit
