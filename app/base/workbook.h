#pragma once

#include "base/csv.h"

namespace tacit {

/// Whether the file is an Excel workbook of the .xlsx kind, whatever its name.
bool isWorkbook(const QString& path);

/// Returns each sheet that has any cells, and at least one. A date or a time is written as in ISO 8601, and
/// a formula as its last value. Throws InputError.
std::vector<Sheet> readWorkbook(const QString& path);

} // namespace tacit
