#include "games/speaker/stimulus.h"

#include "base/text.h"

#include <map>

namespace tacit::speaker {
namespace {

std::vector<Piece> unsaidBlocks(const Stimulus& stimulus, const Stimulus& twin)
{
    std::vector<Piece> added = piecesNotIn(stimulus.goal, stimulus.start);
    std::vector<Piece> differing = piecesNotIn(stimulus.goal, twin.goal);
    if (stimulus.omits == Omission::Color) {
        return differing;
    }
    const auto onlyInTwin = piecesNotIn(twin.goal, stimulus.goal);
    differing.insert(differing.end(), onlyInTwin.begin(), onlyInTwin.end());
    std::erase_if(added, [&](const Piece& piece) {
        return std::ranges::none_of(differing, [&](const Piece& other) {
            return other.color() == piece.color() && other.first().column() == piece.first().column();
        });
    });
    return added;
}

} // namespace

std::optional<std::string> faultInInstruction(std::string_view text)
{
    if (trimmed(text).empty()) {
        return "the instruction is empty";
    }
    if (auto fault = faultInLength(text)) {
        return fault;
    }
    return std::nullopt;
}

void findUnsaidBlocks(StimulusList& list)
{
    std::multimap<std::string_view, const Stimulus*> byText;
    for (const Stimulus& stimulus : list.stimuli) {
        byText.emplace(stimulus.text, &stimulus);
    }
    for (Stimulus& stimulus : list.stimuli) {
        if (stimulus.omits == Omission::Nothing || !stimulus.unsaid.empty()) {
            continue;
        }
        const auto [first, last] = byText.equal_range(stimulus.text);
        const auto twin = std::find_if(first, last, [&](const auto& entry) {
            return entry.second->start == stimulus.start && entry.second->goal != stimulus.goal;
        });
        if (twin != last) {
            stimulus.unsaid = unsaidBlocks(stimulus, *twin->second);
        }
    }
}

} // namespace tacit::speaker
