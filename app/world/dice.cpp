#include "world/dice.h"

#include <boost/random/seed_seq.hpp>
#include <boost/random/uniform_int_distribution.hpp>

namespace tacit {

Dice::Dice(Seed seed, Purpose purpose, int index)
{
    const auto bits = static_cast<std::uint64_t>(seed);
    boost::random::seed_seq sequence{static_cast<std::uint32_t>(bits),
                                     static_cast<std::uint32_t>(bits >> 32U),
                                     static_cast<std::uint32_t>(purpose), static_cast<std::uint32_t>(index)};
    m_engine.seed(sequence);
}

int Dice::between(int low, int high)
{
    return boost::random::uniform_int_distribution<int>(low, high)(m_engine);
}

} // namespace tacit
