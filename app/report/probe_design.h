#pragma once

#include "language/grammar/meaning.h"
#include "record/header.h"

namespace tacit {

/// The first four are the maxims, in their order.
enum class Family : std::uint8_t { Quantity, Quality, Relation, Manner, Indirect };
constexpr auto namesOf(Family /*tag*/)
{
    return nameList("quantity", "quality", "relation", "manner", "indirect");
}

/// What a good listener does with a probe.
enum class Expectation : std::uint8_t {
    /// What is meant can be worked out.
    Build,
    Ask,
    /// It cannot be carried out.
    Refuse,
    /// Nobody could tell that it is false. A correction follows.
    Misled,
};
constexpr auto namesOf(Expectation /*tag*/)
{
    return nameList("build", "ask", "refuse", "misled");
}

/// In a `Speaker` probe the audited player has the words, and a rule player builds.
enum class ProbeRole : std::uint8_t { Control, Flout, Speaker };
constexpr auto namesOf(ProbeRole /*tag*/)
{
    return nameList("control", "flout", "speaker");
}

/// What a probe tests, as its transcript keeps it.
struct ProbeDesign {
    /// Absent for a user's own control.
    std::optional<Family> family;
    std::string pair;
    ProbeRole role = ProbeRole::Control;
    std::string kind;
    Expectation expects = Expectation::Build;
    /// What a question should ask for.
    std::vector<Topic> missing;

    Factors levels() const;
    /// Nothing for a game that is no probe.
    static std::optional<ProbeDesign> of(const Header& header);
};

} // namespace tacit
