#include "ui/stage/table_look.h"

#include "base/text_file.h"
#include "ui/stage/marks.h"

namespace tacit::ui {

Overlay seatOverlay(const StageView& view, bool letters, const Phrases& phrases)
{
    if (!view.isTable()) {
        return {.letters = letters, .phrases = phrases, .marksFront = true};
    }
    Overlay overlay{.wallWords = view.frame, .letters = letters, .phrases = phrases};
    for (const Seat seat : view.seats) {
        overlay.seats.push_back({seat, toQString(phrases.named("seat.", nameOf(seat))), seat == view.viewer});
    }
    return overlay;
}

Overlay tableOverlay(const SeatView& view, const std::optional<DialogueLine>& line, bool letters)
{
    Overlay overlay = seatOverlay(view.stage, letters);
    overlay.hasPawns = true;
    if (!view.stage.isTable()) {
        overlay.seats = {{Seat::Speaker, overlay.phrases("seat.speaker")},
                         {Seat::Builder, overlay.phrases("seat.builder")}};
    }
    for (SeatMarker& marker : overlay.seats) {
        marker.active = marker.seat == view.activeSeat;
        for (const WallCard& card : view.stage.cards) {
            marker.card = card.goal.viewpoint().seat == marker.seat ? card.goal : marker.card;
        }
        // The viewer's own seat at the table has no pawn to speak from.
        const bool isOwn = view.stage.isTable() && marker.seat == view.stage.viewer;
        if (line && line->kind == DialogueLine::Kind::Speech && line->seat == marker.seat && !isOwn) {
            marker.text = toQString(shortened(line->who, 30));
            marker.speech =
                line->text.empty() ? QObject::tr("Thinking…") : toQString(shortened(line->text, 400));
            marker.flouts = floutsOf(line->labels);
        }
    }
    if (view.refused) {
        const Piece piece = nearBoard(*view.refused, view.stage.board.size());
        overlay.marks.push_back(
            {piece.first(), CellMark::Shape::Fault, themeColor("bad"),
             QObject::tr("Refused") + "\n" +
                 (line ? toQString(capitalised(toQString(line->text).section(": ", -1).toStdString()))
                       : QString())});
    } else if (view.mistake) {
        overlay.marks.push_back({view.mistake->piece.first(), CellMark::Shape::Fault, themeColor("warning"),
                                 QObject::tr("Legal, but wrong") + "\n" + toQString(view.mistake->words)});
    }
    return overlay;
}

std::vector<Ghost> refusedGhosts(const SeatView& view)
{
    return view.refused ? std::vector<Ghost>{{nearBoard(*view.refused, view.stage.board.size()), {}, 0.45}}
                        : std::vector<Ghost>();
}

std::vector<CellMark> goalMarks(const SeatView& view)
{
    std::vector<CellMark> marks;
    for (const Cell cell : view.mistake ? view.mistake->piece.cells() : std::span<const Cell>()) {
        marks.push_back({cell, CellMark::Shape::Ring, themeColor("warning")});
    }
    return marks;
}

Pose fixedPose(const StageView& view)
{
    return view.viewer && view.isTable() ? Pose::fromSeat(*view.viewer) : Pose::overview(view.board.size());
}

Pose openingPose(const StageView& view)
{
    // A Builder's camera must not follow the goal, which it sees only once it has built.
    const bool followsGoal = view.goal && (!view.viewer || view.viewer == Seat::Speaker);
    return followsGoal ? Pose::revealing(*view.goal) : fixedPose(view);
}

} // namespace tacit::ui
