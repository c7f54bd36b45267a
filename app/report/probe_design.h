#pragma once

#include "language/grammar/meaning.h"
#include "record/header.h"

namespace tacit {

/// What a probe tests. The first four families are the maxims, in the order of `Maxim`.
enum class Family : std::uint8_t { Quantity, Quality, Relation, Manner, Indirect };
constexpr auto namesOf(Family /*tag*/)
{
    return nameList("quantity", "quality", "relation", "manner", "indirect");
}

/// What a good listener does with a probe.
enum class Expectation : std::uint8_t {
    /// The listener builds, because what is meant can be worked out.
    Build,
    Ask,
    /// The listener holds back, because the request cannot be carried out.
    Refuse,
    /// The listener is misled, because nobody could tell that the words are false. A correction follows.
    Misled,
};
constexpr auto namesOf(Expectation /*tag*/)
{
    return nameList("build", "ask", "refuse", "misled");
}

/// A `Control` has clean words, and a `Flout` has the same scene with a flout. In a `Speaker` probe the
/// audited player speaks, and a rule player builds.
enum class ProbeRole : std::uint8_t { Control, Flout, Speaker };
constexpr auto namesOf(ProbeRole /*tag*/)
{
    return nameList("control", "flout", "speaker");
}

/// What a probe tests. A transcript stores it as the levels of its experiment's cell.
struct ProbeDesign {
    /// The family is absent for a user's own control that names none.
    std::optional<Family> family;
    std::string pair;
    ProbeRole role = ProbeRole::Control;
    std::string kind;
    Expectation expects = Expectation::Build;
    /// What a question should ask for.
    std::vector<Topic> missing;

    Factors levels() const;
    /// Returns nothing if the game is not a probe.
    static std::optional<ProbeDesign> of(const Header& header);
};

} // namespace tacit
