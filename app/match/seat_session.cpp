#include "match/seat_session.h"

#include "base/text_file.h"

namespace tacit {

SeatSession::SeatSession(const std::shared_ptr<Match>& match, Seat seat, SeatUser user, QObject* parent,
                         Audience audience)
    : Session(match->feed(), match, seat, user == SeatUser::Participant, parent, std::move(audience)),
      m_user(user)
{
    if (std::ranges::count(history().header().seatsOf(PlayerKind::Person), seat) == 0) {
        throw InputError(fmt::format("no person sits as {} in this game", nameOf(seat)));
    }
}

SeatView SeatSession::view() const
{
    SeatView view = viewThrough(seat());
    if (auto& feedback = view.stage.feedback;
        isBlind() && feedback && feedback->outcome == Outcome::Malformed) {
        feedback->outcome.reset();
    }
    view.controls = history().latest().observe(seat()).controls(phrases());
    view.request = match()->openRequestOf(seat());
    view.status = view.request ? QString() : status(view.stage);
    view.ranOutOfTime = isLive() && match()->seatOutOfTime() == seat();
    view.mayGoOn = isLive() && view.stage.feedback && view.stage.turn < view.stage.turnLimit &&
                   m_user != SeatUser::Experimenter && !match()->seatOutOfTime() &&
                   !match()->seatsThatWentOn().contains(seat());
    return view;
}

QString SeatSession::status(const StageView& stage) const
{
    if (const auto busy = match()->busySeat()) {
        return phrases()("game.waiting_for",
                         {{"seat", match()->game().state().nameOfSeat(*busy, phrases())}});
    }
    if (!isLive()) {
        return phrases()("game.over");
    }
    if (stage.feedback) {
        return match()->seatsThatWentOn().contains(seat())
                   ? phrases()("game.waiting")
                   : phrases()("game.turn_over", {{"turn", stage.turnName}});
    }
    // A pause for a failed call would tell a participant that their partner is a model.
    return isBlind() || match()->phase() == Match::Phase::Running ? phrases()("game.waiting")
                                                                  : tr("The game is paused.");
}

std::optional<ReadingView> SeatSession::coach(const std::string& text) const
{
    return isBlind() ? std::nullopt : std::optional(coachViewOf(text, history().latest().observe(seat())));
}

std::optional<std::string> SeatSession::act(RequestId request, const Action& action,
                                            std::optional<ScreenTimes> times)
{
    return match()->offer(seat(), request, action, times);
}

void SeatSession::noteInput()
{
    if (match()->busySeat() == seat()) {
        match()->noteInput();
    }
}

void SeatSession::noteDraft(const std::string& text)
{
    if (!text.empty()) {
        noteInput();
    }
    if (match()->busySeat() == seat()) {
        match()->noteDraft(text);
    }
}

void SeatSession::goOn()
{
    if (const SeatView now = view(); now.ranOutOfTime) {
        match()->acknowledgeTimeout();
    } else if (now.mayGoOn) {
        match()->goOn(seat());
    }
}

} // namespace tacit
