#pragma once

#include "world/dice.h"
#include "world/move.h"

#include <string>

namespace tacit::speaker {

/// Says how an instruction relates to its goal. A `Full` one says everything. The others leave a value out:
/// the goal has the value that context suggests if it is `Contextual`, and another if it is `Cancelled`.
enum class TrialKind : std::uint8_t { Full, Contextual, Cancelled };
constexpr auto namesOf(TrialKind /*tag*/)
{
    return nameList("full", "contextual", "cancelled");
}

enum class Omission : std::uint8_t { Nothing, Color, Count };
constexpr auto namesOf(Omission /*tag*/)
{
    return nameList("nothing", "color", "count");
}

/// Holds one item of the speaker game: an instruction, the board that it starts from, and its goal.
struct Stimulus {
    std::string id;
    TrialKind kind = TrialKind::Full;
    Omission omits = Omission::Nothing;
    std::string text;
    Board start;
    Board goal;
    /// The goal's blocks whose color or number the text leaves out. Empty if that is not known.
    std::vector<Piece> unsaid;
    bool operator==(const Stimulus&) const = default;
};

struct StimulusList {
    std::string name;
    std::vector<Stimulus> stimuli;
};

/// Why a file's text cannot serve as an instruction, if it cannot.
std::optional<std::string> faultInInstruction(std::string_view text);
/// Generates a random stimulus, with a sentence that Tacit words itself.
Stimulus generateStimulus(TrialKind kind, Omission omits, Dice& dice);
/// Works out `unsaid` for a list that does not give it, from the other version of each item where there is
/// one.
void findUnsaidBlocks(StimulusList& list);

} // namespace tacit::speaker
