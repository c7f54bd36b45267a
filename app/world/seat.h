#pragma once

#include "base/names.h"

#include <cstdint>

namespace tacit {

enum class Seat : std::uint8_t { Speaker, Builder, D1, D2, D3 };
constexpr auto namesOf(Seat /*tag*/)
{
    return nameList("speaker", "builder", "D1", "D2", "D3");
}

inline constexpr std::array directorSeats{Seat::D1, Seat::D2, Seat::D3};

constexpr bool isDirector(Seat seat)
{
    return seat != Seat::Speaker && seat != Seat::Builder;
}

/// How a Director's left and right map to the board. `Craft` mirrors D2 and D3.
enum class Frame : std::uint8_t { Physical, Craft };
constexpr auto namesOf(Frame /*tag*/)
{
    return nameList("physical", "craft");
}

} // namespace tacit
