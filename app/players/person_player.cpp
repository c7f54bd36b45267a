#include "players/person_player.h"

#include "base/text.h"

namespace tacit {

void PersonPlayer::request(Tag tag, const Observation& observation)
{
    m_tag = tag;
    m_observation = observation;
}

std::optional<std::string> PersonPlayer::offer(const Action& action)
{
    if (!m_observation) {
        return "it is not your turn";
    }
    const auto* say = std::get_if<Say>(&action);
    const auto* ask = std::get_if<Ask>(&action);
    if (say != nullptr || ask != nullptr) {
        const std::string& text = say != nullptr ? say->text : ask->text;
        if (trimmed(text).empty()) {
            return "there is nothing to send";
        }
        if (auto fault = faultInLength(text)) {
            return fault;
        }
    }
    if (auto objection = m_observation->objectionTo(action)) {
        return objection;
    }
    m_observation.reset();
    emit acted(m_tag, action);
    return std::nullopt;
}

} // namespace tacit
