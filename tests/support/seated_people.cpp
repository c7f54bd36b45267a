#include "support/seated_people.h"

#include "game/build_draft.h"

namespace tacit::test {

SeatedPeople::SeatedPeople(const Setup& setup, SeatUser user)
{
    Seating seating;
    for (const Seat seat : Game(setup).state().seats()) {
        seating[seat] = PlayerSpec::person();
    }
    m_match = Match::start({newHeader(setup, seating), seating}, m_scratch.path());
    for (const auto& [seat, spec] : seating) {
        m_sessions[seat] = std::make_unique<SeatSession>(m_match, seat, user);
    }
    m_match->proceed();
    runUntilStill(*m_match);
}

Action SeatedPeople::offeredAction(Dice& dice) const
{
    const SeatView view = session(m_match->busySeat().value()).view();
    const Controls& controls = view.controls;
    std::vector<Action> offered;
    if (controls.maySpeak) {
        offered.push_back(speechOf(*controls.speech,
                                   std::string(dice.pick(nameList("Put a small red piece at my bottom left.",
                                                                  "what color?", "a \"quoted\",\nline ✓")))));
    }
    for (const auto& [isOffered, action] : {std::pair<bool, Action>{controls.mayPass, Pass{}},
                                            {controls.mayDecline, Decline{}},
                                            {controls.mayFinish && dice.chance(20), Done{}},
                                            {controls.mayPick, Pick{1}}}) {
        if (isOffered) {
            offered.push_back(action);
        }
    }
    if (const auto& building = controls.building) {
        BuildDraft draft(*building);
        for (int tries = 0; tries < 3 || draft.isEmpty(); ++tries) {
            if (building->takesLists && !draft.isEmpty()) {
                draft.keep();
            }
            const BuildTool tool{dice.chance(20) ? MoveKind::Remove : MoveKind::Place,
                                 dice.pick(building->rules.colors)};
            draft.use(tool, dice.pick(draft.board().columns()));
        }
        offered.insert(offered.end(), 2, draft.action(dice.between(1, highestConfidence)).value());
        if (controls.mayTry) {
            offered.push_back(draft.trial().value());
        }
    }
    return dice.pick(offered);
}

void SeatedPeople::act(const Action& action)
{
    SeatSession& awaited = session(m_match->busySeat().value());
    Json sent = toJson(action);
    sent["request"] = toJson(awaited.view())["request"];
    if (const auto objection = actOn(awaited, JsonNode(sent, "the action"))) {
        throw std::runtime_error(*objection + ": " + dumpJson(sent));
    }
    runUntilStill(*m_match);
}

} // namespace tacit::test
