#pragma once

#include "formats/json.h"
#include "labels/situation.h"

namespace tacit {

struct NamedSituation {
    /// Text or a number, as the file has it.
    Json id;
    Situation situation;
};

/// One JSON object a line. A broken line is named in `errors` and does not hide the others.
/// Throws InputError if the file cannot be read.
void readSituations(const QString& path, std::vector<std::string>& errors,
                    const std::function<void(const NamedSituation&)>& visit);

} // namespace tacit
