#pragma once

#include "annotation/utterance_filter.h"

class QWidget;

namespace tacit::ui {

/// Opens a dialog that limits queues and samples to some utterances, and calls `done` if the user confirms.
void askForLimits(QWidget* parent, const FilterChoices& choices, const UtteranceFilter& current,
                  const std::function<void(const UtteranceFilter&)>& done);

} // namespace tacit::ui
