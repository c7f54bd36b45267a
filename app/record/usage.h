#pragma once

#include "record/model_call.h"

namespace tacit {

/// Adds up the number, tokens and cost of calls to services. A total is absent if any charged call lacks that
/// figure.
struct Usage {
    int calls = 0;
    int failedCalls = 0;
    std::optional<std::int64_t> inputTokens = 0;
    std::optional<std::int64_t> outputTokens = 0;
    std::optional<double> cost = 0;
    std::optional<std::int64_t> cachedTokens = 0;

    /// Counts a call. It ignores a script's replies, which are not real calls, and an imported game's calls,
    /// which may be incomplete.
    void add(const ModelCall& call);
    void add(const Usage& other);
    /// Returns a summary such as "12 calls · 3,400 tokens · $0.021".
    std::string text() const;
};

std::string dollars(double amount);

} // namespace tacit
