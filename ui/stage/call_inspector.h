#pragma once

#include "match/history.h"

class QWidget;

namespace tacit::ui {

/// Opens a window with the exact prompts and replies that led to a step.
void inspectCalls(QWidget* parent, const std::vector<WholeCall>& calls);

} // namespace tacit::ui
