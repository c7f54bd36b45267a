#pragma once

#include "base/json.h"
#include "game/situation.h"

namespace tacit {

/// One line of a file of situations.
struct NamedSituation {
    /// The line's id, which is text or a number, as the file has it.
    Json id;
    Situation situation;
    /// The id as text.
    std::string item;
    /// The whole goal, of which the situation has only what its speaker sees.
    std::optional<Board> goal;
    /// The line's JSON, for reading any further fields. It is valid only during the call to `visit`.
    JsonNode line;
};

/// Guesses from a question mark whether a builder asks or confirms, for data that does not say.
SpeechAct buildersActIn(std::string_view text);

/// Returns the JSON for one line of a file of situations, without an id.
Json situationJson(const Situation& situation, const std::optional<Board>& goal);

/// Calls `visit` for each situation in a JSON Lines file. A broken line is named in `errors` and does not
/// hide the others. Throws InputError if the file cannot be read.
void readSituations(const QString& path, std::vector<std::string>& errors,
                    const std::function<void(const NamedSituation&)>& visit);

} // namespace tacit
