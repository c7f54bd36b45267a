#include "game/observation.h"

namespace tacit {

Controls Observation::controls(const Phrases& phrases) const
{
    const auto allows = [this](const Action& action) { return !objectionTo(action); };
    Controls controls = m_held->controls(phrases);
    controls.maySpeak = controls.speech && allows(speechOf(*controls.speech, {}));
    controls.mayPass = allows(Pass{});
    controls.mayDecline = allows(Decline{});
    controls.mayFinish = allows(Done{});
    controls.mayPick = allows(Pick{});
    controls.mayTry = allows(TryMove{});
    return controls;
}

Situation Observation::situationOf(const Utterance& utterance) const
{
    Situation situation = m_held->situation();
    situation.seat = utterance.seat;
    situation.act = utterance.act;
    situation.text = utterance.text;
    situation.move = utterance.move;
    return situation;
}

} // namespace tacit
