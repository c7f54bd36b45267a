#pragma once

#include "match/session.h"

namespace tacit {

/// Who sits at a seat's screen.
enum class SeatUser : std::uint8_t {
    Player,
    /// A study's participant is blind, even after the game.
    Participant,
    /// Plays a participant's partner by hand, and leaves it to the participant to say when the game goes on.
    Experimenter,
};

/// The only way in for a person. It can attach to a match at any moment, tells only what its seat may know,
/// and takes an action only for that seat and the request that is open. match/seat_json.h has the JSON forms.
class SeatSession : public Session {
    Q_OBJECT

public:
    /// Throws InputError if no person has that seat.
    SeatSession(const std::shared_ptr<Match>& match, Seat seat, SeatUser user = SeatUser::Player,
                QObject* parent = nullptr);

    SeatView view() const override;
    /// How words that are not sent yet could be read. A participant gets nothing.
    std::optional<ReadingView> coach(const std::string& text) const;

    /// Returns why the action was not taken, if it was not.
    std::optional<std::string> act(RequestId request, const Action& action);
    /// The person has begun to build, which ends their thinking time.
    void noteInput();
    /// What they have typed so far. It is logged if their time runs out.
    void noteDraft(const std::string& text);
    /// Goes on after feedback, or after their time ran out. At any other moment it does nothing.
    void goOn();

private:
    Seat seat() const { return *viewer(); }
    QString status(const StageView& stage) const;

    SeatUser m_user;
};

} // namespace tacit
