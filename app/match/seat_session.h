#pragma once

#include "match/session.h"

namespace tacit {

/// Who sits at a seat's screen.
enum class SeatUser : std::uint8_t {
    Player,
    /// A study's participant sees no labels and is not told what their partners are, even after the game.
    Participant,
    /// An experimenter plays a participant's partner by hand. Only the participant says when the game goes
    /// on.
    Experimenter,
};

/// Connects one person to their seat in a match, and is the only way for a person to act. It can attach at
/// any moment, tells only what its seat may know, and takes an action only for that seat's open request.
/// match/seat_json.h has the JSON forms.
class SeatSession : public Session {
    Q_OBJECT

public:
    /// Throws InputError if no person has that seat.
    SeatSession(const std::shared_ptr<Match>& match, Seat seat, SeatUser user = SeatUser::Player,
                QObject* parent = nullptr, Audience audience = {});

    SeatView view() const override;
    /// Returns how words that are not sent yet could be read. A participant gets nothing.
    std::optional<ReadingView> coach(const std::string& text) const;

    /// Returns why the action was not taken, if it was not.
    std::optional<std::string> act(RequestId request, const Action& action,
                                   std::optional<ScreenTimes> times = {});
    /// Notes that the person has begun to build, which ends their thinking time.
    void noteInput();
    /// Notes what the person has typed so far. It is logged if their time runs out or the game is aborted.
    void noteDraft(const std::string& text);
    /// Lets the game go on after feedback, or after the person's time ran out. At any other moment it does
    /// nothing.
    void goOn();

private:
    Seat seat() const { return *viewer(); }
    QString status(const StageView& stage) const;

    SeatUser m_user;
};

} // namespace tacit
