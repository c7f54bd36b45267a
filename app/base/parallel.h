#pragma once

#include <cstddef>
#include <functional>

namespace tacit {

/// Is told how much is done, of how much, and may return false to stop the work.
using KeepGoing = std::function<bool(int done, int total)>;

/// Calls `work` once for each index below `count`, on all cores and in any order. `keepGoing` is called on
/// this thread only. Returns false if it stopped the work. What `work` throws is passed on.
bool onEveryCore(std::size_t count, const std::function<void(std::size_t)>& work,
                 const KeepGoing& keepGoing = {});

} // namespace tacit
