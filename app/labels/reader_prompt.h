#pragma once

#include "game/hearing.h"
#include "models/chat_client.h"
#include "models/prompt_book.h"

namespace tacit {

/// What a model reader is asked. It is made from the hearing alone, so no part of the goal can be in it.
ChatRequest readerRequestFor(const Hearing& hearing, const PromptBook& book);

/// A cell of the Director game, as a reader names it: "D2 left bottom".
struct NamedCell {
    Cell cell;
    /// Absent for the two stacks that no wall shows.
    std::optional<Seat> wall;
};

std::vector<std::string> cellNames();
std::optional<NamedCell> cellNamed(std::string_view name, Frame frame);

} // namespace tacit
