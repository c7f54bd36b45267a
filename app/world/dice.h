#pragma once

#include <boost/random/taus88.hpp>

#include <cstdint>
#include <iterator>
#include <span>
#include <utility>

namespace tacit {

enum class Seed : std::uint64_t {};

/// Each use of chance has its own stream, so that a change in one leaves the others' draws alone.
/// Each enumerator's number is mixed into the seed, so the numbers must never change.
enum class Purpose : std::uint8_t {
    Goal,
    Start,
    Personas,
    SpeakingOrder,
    Trials,
    Sentences,
    Flouts,
    Sample,

    Oracle = 9,
    Permutation,
    Positions,
    Probes,
    Assignment,
    Slips
};

/// A source of seeded random draws. Unlike the standard distributions, it gives the same draws on every
/// platform.
class Dice {
public:
    Dice(Seed seed, Purpose purpose, int index = 0);

    /// Returns a number from `low` to `high`, both included.
    int between(int low, int high);
    bool chance(int percent) { return between(1, 100) <= percent; }

    template <class Range>
    auto pick(const Range& options)
    {
        return *std::next(std::begin(options), between(0, static_cast<int>(std::size(options)) - 1));
    }

    template <class Range>
    void shuffle(Range& items)
    {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            std::swap(items[last], items[between(0, last)]);
        }
    }

private:
    boost::random::taus88 m_engine;
};

} // namespace tacit
