#pragma once

#include <cstddef>
#include <functional>

namespace tacit {

/// A progress callback for long work. It receives the amount done and the total, and returns false to stop.
using KeepGoing = std::function<bool(int done, int total)>;

/// Calls `work` once for each index below `count`, on all cores and in any order. `keepGoing` is called on
/// this thread only. Returns false if `keepGoing` stopped the work. An exception from `work` is rethrown.
bool onEveryCore(std::size_t count, const std::function<void(std::size_t)>& work,
                 const KeepGoing& keepGoing = {});

} // namespace tacit
