#pragma once

#include "game/hearing.h"
#include "models/chat_client.h"
#include "models/prompt_book.h"

namespace tacit {

// A reader is a model that says what an utterance means, and leaves the labelling to the checker. These
// functions write its prompt, and define the names by which it refers to cells.

/// Builds the request for a model reader. It is made from the hearing alone, so it holds no part of the goal.
ChatRequest readerRequestFor(const Hearing& hearing, const PromptBook& book);

/// A cell of the Director game, as a reader names it: "D2 left bottom".
struct NamedCell {
    Cell cell;
    /// The Director whose wall the name refers to. It is absent for the two stacks that no wall shows.
    std::optional<Seat> wall;
};

std::vector<std::string> cellNames();
std::optional<NamedCell> cellNamed(std::string_view name, Frame frame);

} // namespace tacit
