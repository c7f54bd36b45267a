#pragma once

#include "base/json.h"
#include "game/situation.h"

namespace tacit {

/// One line of a file of situations.
struct NamedSituation {
    /// Text or a number, as the file has it.
    Json id;
    Situation situation;
    /// The id as text.
    std::string item;
    /// The whole goal, of which the situation has only what its speaker sees.
    std::optional<Board> goal;
    /// The line itself, with any fields of its own. It lives only as long as the visit.
    JsonNode line;
};

/// For a source that does not say whether a builder asks or reports.
SpeechAct buildersActIn(std::string_view text);

/// A line of such a file, without its id.
Json situationJson(const Situation& situation, const std::optional<Board>& goal);

/// One JSON object a line. A broken line is named in `errors` and does not hide the others.
/// Throws InputError if the file cannot be read.
void readSituations(const QString& path, std::vector<std::string>& errors,
                    const std::function<void(const NamedSituation&)>& visit);

} // namespace tacit
