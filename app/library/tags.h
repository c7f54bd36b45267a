#pragma once

#include "library/game_folder.h"

/// Tags are what the library filters games by. A tag is a facet's name, a colon, and words for the user, such
/// as "outcome:Solved".
namespace tacit {

enum class Facet : std::uint8_t { Game, Player, Condition, Outcome, Maxim, Labelling };
constexpr auto namesOf(Facet /*tag*/)
{
    return nameList("game", "player", "condition", "outcome", "maxim", "labelling");
}

QString tagOf(Facet facet, const std::string& words);
QStringList tagsOf(const Transcript& transcript, const GameLabels& labels);

/// Whether these tags belong to a game that was played in a study.
bool isOfStudy(const QStringList& tags);

} // namespace tacit
