#pragma once

#include "games/events.h"
#include "models/profiles.h"

class QComboBox;

namespace tacit::ui {

/// Lists who could take a seat, each with its command-line name as data. The choice stays if it can.
void listPlayersIn(QComboBox& box, GameKind game, Seat seat, const Profiles& profiles);

} // namespace tacit::ui
