#pragma once

#include "models/profiles.h"

class QWidget;

namespace tacit::ui {

/// Returns the saved models that could act as a reader, each with its name for a menu. The name says if the
/// model has not passed its check. Throws InputError.
std::vector<std::pair<ModelProfile, QString>> readerChoices();

/// Returns whether the model may read. The user is asked first if it has not passed its check, or if
/// participants' words would go to a service that their consent may not have named. Throws InputError.
bool mayRead(QWidget* parent, const ModelProfile& profile, bool hasParticipants);

} // namespace tacit::ui
