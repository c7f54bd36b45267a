#include "games/speaker/observation.h"

namespace tacit::speaker {

std::optional<std::string> Observation::objectionTo(const Action& action) const
{
    if (std::holds_alternative<Unreadable>(action)) {
        return std::nullopt;
    }
    if (seat == Seat::Speaker) {
        return std::holds_alternative<Say>(action)
                   ? std::nullopt
                   : std::optional<std::string>("the speaker must say something");
    }
    if (std::holds_alternative<Ask>(action)) {
        return exchange.question ? std::optional<std::string>("this trial's one question has been used")
                                 : std::nullopt;
    }
    if (std::holds_alternative<Submit>(action) ||
        (std::holds_alternative<Decline>(action) && settings.decline == Switch::On)) {
        return std::nullopt;
    }
    return "the builder must submit a structure";
}

} // namespace tacit::speaker
