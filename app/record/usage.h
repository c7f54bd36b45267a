#pragma once

#include "record/model_call.h"

namespace tacit {

/// What calls to services came to. A total is absent if any call that was charged lacks its part.
struct Usage {
    int calls = 0;
    int failedCalls = 0;
    std::optional<std::int64_t> inputTokens = 0;
    std::optional<std::int64_t> outputTokens = 0;
    std::optional<double> cost = 0;

    /// A script's replies are no calls, and an imported game may not have kept all of its own.
    void add(const ModelCall& call);
    void add(const Usage& other);
    /// "12 calls · 3,400 tokens · $0.021".
    std::string text() const;
};

std::string dollars(double amount);

} // namespace tacit
