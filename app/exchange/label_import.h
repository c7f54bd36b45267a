#pragma once

#include "labels/label_table.h"
#include "library/game_folder.h"

namespace tacit {

/// Saves the rows beside their games, and returns how many changed a label. A row that fits no utterance
/// of the folder is named in its errors. Throws StorageError.
int importLabels(const QString& path, const std::vector<LabelRow>& rows, GameFolder& folder);

} // namespace tacit
