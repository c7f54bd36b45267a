#include "record/earnings.h"

#include <cmath>

namespace tacit {

namespace {

std::optional<double> paymentFor(WayOut way, const Pay& pay, double bonus)
{
    switch (way) {
    case WayOut::DroppedOut:
        return pay.forDropouts;
    case WayOut::ScreenedOut:
        return pay.forScreenedOut;
    case WayOut::NoPartner:
        return pay.forNoPartner.value_or(pay.base);
    default:
        return std::round((pay.base + bonus) * 100) / 100;
    }
}

} // namespace

PlayedGame PlayedGame::of(const Transcript& transcript)
{
    const StudyPlace& place = *transcript.header.study;
    const Summary summary = summarise(transcript.game);
    PlayedGame played{.step = place.step, .standIns = place.standIns()};
    for (const SeatedParticipant& own : place.people()) {
        if (!own.replacedAfter) {
            played.players.insert(own.key);
        }
    }
    if (!place.isPractice) {
        played.points = summary.score.value_or(static_cast<int>(std::lround(100 * summary.gain.value_or(0))));
    }
    QDateTime last = transcript.header.started;
    for (const Entry& entry : transcript.entries) {
        if (std::holds_alternative<Resumption>(entry.content)) {
            played.stops.push_back(last);
        }
        // The experimenter may mark a dropout days later, which ends the game.
        const auto* ended = std::get_if<GameEnded>(std::get_if<Event>(&entry.content));
        last = ended != nullptr && ended->ending == Ending::Aborted ? last : entry.time;
    }
    played.stops.push_back(last);
    return played;
}

Earnings Earnings::of(const Participant& participant, std::span<const PlayedGame> games)
{
    Earnings earnings;
    std::vector<QDateTime> moments = participant.breaks;
    std::ranges::transform(participant.done, std::back_inserter(moments),
                           [](const auto& step) { return step.second; });
    std::map<int, const PlayedGame*> lastOfStep;
    for (const PlayedGame& game : games) {
        if (game.players.contains(participant.key)) {
            const PlayedGame*& last = lastOfStep.try_emplace(game.step, &game).first->second;
            last = game.standIns > last->standIns ? &game : last;
        }
    }
    for (const auto& [step, game] : lastOfStep) {
        earnings.score = earnings.score.value_or(0) + game->points;
        moments.insert(moments.end(), game->stops.begin(), game->stops.end());
    }
    if (participant.cause) {
        moments.push_back(participant.departed);
    }
    std::ranges::sort(moments);
    QDateTime before = participant.consented;
    for (const QDateTime& moment : moments) {
        if (std::ranges::count(participant.breaks, moment) == 0) {
            earnings.minutes += static_cast<double>(std::max<qint64>(0, before.msecsTo(moment))) / 60'000;
        }
        before = moment;
    }
    if (participant.pay && earnings.score) {
        earnings.bonus = participant.pay->bonusFor(*earnings.score);
    }
    if (participant.pay && participant.wayOut()) {
        earnings.payment = paymentFor(*participant.wayOut(), *participant.pay, earnings.bonus.value_or(0));
    }
    return earnings;
}

} // namespace tacit
