#pragma once

#include "models/profiles.h"

class QWidget;

namespace tacit::ui {

/// The saved models that could read, each with its name for a menu, which says if it has not passed its
/// check. Throws InputError.
std::vector<std::pair<ModelProfile, QString>> readerChoices();

/// Asks before a model reads that has not passed its check, and before participants' words go to a service
/// that their consent may not have named. Throws InputError.
bool mayRead(QWidget* parent, const ModelProfile& profile, bool hasParticipants);

} // namespace tacit::ui
