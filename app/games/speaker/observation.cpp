#include "games/speaker/observation.h"
#include <fmt/format.h>

namespace tacit::speaker {

namespace {

using Objection = std::optional<std::string>;

Objection objectionToSpeaker(const Action& action, const Exchange& exchange)
{
    const int listed = static_cast<int>(exchange.interpretations.size());
    if (listed == 0) {
        return std::holds_alternative<Say>(action) ? std::nullopt
                                                   : Objection("the speaker must say something");
    }
    const auto* pick = std::get_if<Pick>(&action);
    const bool fits = pick != nullptr && pick->number.value_or(1) >= 1 && pick->number.value_or(1) <= listed;
    return fits ? std::nullopt
                : Objection(fmt::format("the speaker must pick a number from 1 to {}, or none", listed));
}

Objection objectionToRating(std::optional<int> confidence, const Settings& settings)
{
    const bool fits = !settings.needsRating() || (confidence >= 1 && confidence <= highestConfidence);
    return fits ? std::nullopt : Objection("the build must end with a rating from 1 to 4, as in ;Rating:2");
}

} // namespace

std::optional<std::string> Observation::objectionTo(const Action& action) const
{
    if (std::holds_alternative<Unreadable>(action)) {
        return std::nullopt;
    }
    if (seat == Seat::Speaker) {
        return objectionToSpeaker(action, exchange);
    }
    if (std::holds_alternative<Ask>(action)) {
        if (!settings.allowsQuestions()) {
            return "no questions are allowed in this game";
        }
        return exchange.question ? Objection("this trial's one question has been used") : std::nullopt;
    }
    if (const auto* submit = std::get_if<Submit>(&action)) {
        return objectionToRating(submit->confidence, settings);
    }
    if (const auto* list = std::get_if<Interpret>(&action);
        list != nullptr && settings.reply == Reply::Interpretations) {
        if (list->interpretations.empty() || list->interpretations.size() > mostInterpretations) {
            return fmt::format("a list has from 1 to {} interpretations", mostInterpretations);
        }
        return objectionToRating(list->confidence, settings);
    }
    const bool declines = std::holds_alternative<Decline>(action) && settings.decline == Switch::On;
    return declines ? std::nullopt : Objection("the builder must submit a structure");
}

Situation Observation::situation() const
{
    // An imported trial whose goal is not known has an empty one.
    Situation situation{.board = exchange.start,
                        .goal = goal && !goal->isEmpty() ? goal : std::nullopt,
                        .question = exchange.question};
    if (exchange.instruction) {
        situation.dialogue.push_back({.act = SpeechAct::Instruction, .text = *exchange.instruction});
    }
    return situation;
}

} // namespace tacit::speaker
