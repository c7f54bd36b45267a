#pragma once

#include "match/reading_view.h"
#include "match/seat_view.h"

namespace tacit {

/// The scales of the timeline, as far as its viewer may know them.
struct TimelineAxis {
    int turns = 1;
    /// The curve's value before the first turn; absent where the viewer may not see the curve.
    std::optional<double> start;
    std::optional<double> ceiling;
    /// Whether the curve is progress from 0 to 1, and not points.
    bool isProgress = false;
    bool hasScores = true;
};

/// Returns what `eyes` may know of a game after this many steps, with no seat and no controls.
SeatView viewAt(const History& history, std::size_t position, Viewer eyes,
                const Phrases& phrases = Phrases::standard());

/// Gives the panels of one screen all that they know of a game. They get views and lines that are made for
/// their viewer, and never the game itself. A session is a `SeatSession`, a `SpectatorSession` or a
/// `TableSession`.
class Session : public QObject {
    Q_OBJECT

public:
    Viewer viewer() const { return m_viewer; }
    /// A blind viewer sees no labels, and nothing of what their partners are.
    bool isBlind() const { return m_isBlind; }
    const Phrases& phrases() const { return m_audience.phrases; }
    virtual SeatView view() const = 0;
    /// How many steps are shown.
    virtual std::size_t position() const { return stepCount(); }

    /// Each step is one line of the dialogue. The viewer has forgotten the steps before `firstStep`, so they
    /// should not be shown.
    std::size_t firstStep() const { return m_firstStep; }
    std::size_t stepCount() const { return history().steps().size(); }
    virtual DialogueLine lineOf(std::size_t step) const;
    /// Returns as much as the viewer may read of a reply that is still arriving.
    std::optional<DialogueLine> pendingLine() const;
    /// How the words of a step could be read. Returns nothing for another kind of step, or a blind viewer.
    std::optional<ReadingView> readingsOf(std::size_t step) const;

    TimelineAxis timelineAxis() const;

signals:
    void stepAdded();
    /// This is emitted just before `stepAdded` when the new step ends a turn.
    void turnEnded();
    void lineChanged(std::size_t step);
    /// Any line may have changed, or been forgotten.
    void linesChanged();
    void pendingLineChanged();
    /// The view has changed.
    void changed();

protected:
    /// The match is null in a replay.
    Session(std::shared_ptr<HistoryFeed> feed, std::shared_ptr<Match> match, Viewer viewer, bool isBlind,
            QObject* parent, Audience audience = {});

    const History& history() const { return m_feed->history(); }
    Match* match() const { return m_match.get(); }
    bool isLive() const { return m_match && !history().latest().ending(); }
    /// Fills in the parts of the view that seats and spectators share. The stage shows what `eyes` may know.
    SeatView viewThrough(Viewer eyes) const;

private:
    void takeStep();

    std::shared_ptr<HistoryFeed> m_feed;
    std::shared_ptr<Match> m_match;
    Viewer m_viewer;
    bool m_isBlind;
    Audience m_audience;
    std::size_t m_firstStep;
    ModelReply m_streamed;
};

} // namespace tacit
