#include "report/probe_design.h"

namespace tacit {

Factors ProbeDesign::levels() const
{
    std::vector<std::string_view> topics;
    std::ranges::transform(missing, std::back_inserter(topics), nameOf<Topic>);
    return {{"probe", std::string(nameOf(role))},
            {"family", std::string(family ? nameOf(*family) : "")},
            {"pair", pair},
            {"kind", kind},
            {"expects", std::string(nameOf(expects))},
            {"missing", fmt::format("{}", fmt::join(topics, " "))}};
}

std::optional<ProbeDesign> ProbeDesign::of(const Header& header)
{
    Factors cell = header.experiment ? header.experiment->cell : Factors{};
    const auto role = fromName<ProbeRole>(cell["probe"]);
    const auto expects = fromName<Expectation>(cell["expects"]);
    if (!role || !expects) {
        return std::nullopt;
    }
    ProbeDesign design{fromName<Family>(cell["family"]), cell["pair"], *role, cell["kind"], *expects};
    for (const std::string_view name : split(cell["missing"], ' ')) {
        if (const auto topic = fromName<Topic>(name)) {
            design.missing.push_back(*topic);
        }
    }
    return design;
}

} // namespace tacit
