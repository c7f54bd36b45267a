#pragma once

#include "exchange/recorded_dialogue.h"

namespace tacit {

/// Puts the lines of each dialogue in the order of the times or numbers that they have in `column`, and tells
/// the job if that moves any. A whole date and time becomes the line's time. A dialogue whose order is in
/// doubt is named among the job's errors, and removed.
void orderByColumn(const ImportJob& job, std::vector<RecordedDialogue>& dialogues, const std::string& column,
                   bool isOfTimes);

} // namespace tacit
