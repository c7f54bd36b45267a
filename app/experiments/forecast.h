#pragma once

#include "experiments/programme.h"

namespace tacit {

/// What a programme will take, from the least to the most. Reminders and retries come on top.
struct Forecast {
    int games = 0;
    std::array<double, 2> calls{};
    /// In US dollars, over the models that have prices.
    std::array<double, 2> cost{};
    std::set<std::string> unpriced;

    std::string text() const;
};

/// Rule players rehearse the samples, which gives the sizes of the real prompts. Throws InputError.
Forecast forecastOf(const Programme& programme, const std::optional<ModelProfile>& reader = {});

} // namespace tacit
