#pragma once

#include "models/profiles.h"
#include "players/playable_game.h"
#include "players/player_spec.h"

class QComboBox;
class QWidget;

namespace tacit::ui {

/// Returns the players that could take a seat, each as its command-line name and a description for the user.
std::vector<std::pair<std::string, QString>> playersFor(const PlayableGame& game, Seat seat,
                                                        const Profiles& profiles);

/// Returns whether the players that a file names may be used. A file may come from anyone, and must not
/// choose where a key is sent, so the user is asked about any model that has no saved profile. The user is
/// also asked about any script outside `folder`, which is the folder of that file.
bool mayCall(QWidget* parent, const std::vector<PlayerSpec>& players, const QString& folder);

/// Fills the box from `playersFor`, with each command-line name as item data. The current choice is kept if
/// it is still offered.
void listPlayersIn(QComboBox& box, const PlayableGame& game, Seat seat, const Profiles& profiles);

} // namespace tacit::ui
