#pragma once

#include "labels/game_reader.h"
#include "match/dialogue_line.h"
#include "match/match.h"

namespace tacit::ui {

/// What is on the stage: a game being played or replayed, the moment shown, and whose eyes it is seen with.
class Session : public QObject {
    Q_OBJECT
public:
    /// The seats of one screen, where several screens share a match.
    struct Places {
        std::vector<Seat> seats;
        /// A participant sees no labels and nothing of what their partners are, even after the game.
        bool isParticipant = false;
    };

    /// Without places, the screen has every person's seat, and a spectator's eyes once the game is over.
    explicit Session(std::shared_ptr<Match> match, std::optional<Places> places = {});
    explicit Session(History history);

    const History& history() const { return m_history; }
    /// Null in a replay.
    Match* match() const { return m_match.get(); }
    bool isLive() const { return m_match && !m_history.latest().ending(); }
    Viewer viewer() const { return m_viewer; }
    bool isBlind() const { return m_places && m_places->isParticipant; }
    /// Whether this screen says when the next trial begins. In a study that is the participant's.
    bool setsThePace() const
    {
        return (!m_places || m_places->isParticipant) && !(m_match && m_match->awaitsAcknowledgement());
    }
    DialogueLine lineOf(std::size_t step) const;
    /// The viewer has begun to type or build.
    void noteInput() const;
    void noteDraft(const std::string& text) const;
    /// How many steps are shown.
    std::size_t position() const { return m_position; }
    bool isAtEnd() const { return m_position == m_history.steps().size(); }
    /// The seat whose knowledge is shown: a seated person's own, or one that a spectator has chosen.
    Viewer eyes() const { return m_viewer ? m_viewer : m_borrowedEyes; }
    void lookFrom(Viewer seat);
    StageView view() const { return stageViewOf(m_history.gameAt(m_position), eyes()); }

    /// The viewer's observation, while it is their turn.
    std::optional<Observation> turnToAct() const;
    /// Another person has the floor, and the screen must be covered until they have taken over.
    std::optional<Seat> handoverTo() const;
    /// Also before the first handover, when it is not known who is looking.
    bool isCovered() const { return handoverTo() || (m_viewer && m_isUnclaimed); }
    void acceptHandover();

    /// Takes in the labels and the calls of a reader of this game, as they come.
    void follow(const GameReader& reader);
    /// For a game that is not being played. Throws InputError or StorageError.
    void relabelByGrammar();

    bool isPlaying() const;
    void setPlaying(bool playing);
    void setSpeed(double speed);
    void stepForward();
    /// Pauses. A seated person cannot seek.
    void seek(std::size_t position);

signals:
    void stepAdded();
    void labelsChanged(std::size_t step);
    void viewerChanged();
    void eyesChanged();
    /// The position, the phase or anything else that is shown.
    void changed();
    void streamed(tacit::Seat seat, const tacit::ModelReply& soFar);

private:
    void addEntry(const SavedEntry& saved);
    void replayNextStep();
    void moveTo(std::size_t position);

    std::shared_ptr<Match> m_match;
    std::optional<Places> m_places;
    History m_history;
    Viewer m_viewer;
    bool m_isUnclaimed = false;
    Viewer m_borrowedEyes;
    std::size_t m_position = 0;
    std::chrono::milliseconds m_pace{0};
    QTimer m_replayTimer;
};

} // namespace tacit::ui
