#pragma once

#include "models/profiles.h"
#include "players/playable_game.h"
#include "players/player_spec.h"

class QComboBox;
class QWidget;

namespace tacit::ui {

/// Who could take a seat: each one's command-line name, and words for it.
std::vector<std::pair<std::string, QString>> playersFor(const PlayableGame& game, Seat seat,
                                                        const Profiles& profiles);

/// A file may come from anyone, and must not choose where a key is sent. So this asks before a model is
/// called that the user has no saved profile for.
/// It asks too about any script that lies outside `folder`, which is that of the file that names the players.
bool mayCall(QWidget* parent, const std::vector<PlayerSpec>& players, const QString& folder);

/// Lists them, each with its name as data. The choice stays if it can.
void listPlayersIn(QComboBox& box, const PlayableGame& game, Seat seat, const Profiles& profiles);

} // namespace tacit::ui
