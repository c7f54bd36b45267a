#pragma once

#include "library/game_folder.h"

/// What games can be filtered by. A tag is a facet's name, a colon, and words for the user.
namespace tacit {

enum class Facet : std::uint8_t { Game, Player, Condition, Outcome, Maxim, Labelling };
constexpr auto namesOf(Facet /*tag*/)
{
    return nameList("game", "player", "condition", "outcome", "maxim", "labelling");
}

QString tagOf(Facet facet, const std::string& words);
QStringList tagsOf(const Transcript& transcript, const GameLabels& labels);

/// Whether they are the tags of a game of a study.
bool isOfStudy(const QStringList& tags);

} // namespace tacit
