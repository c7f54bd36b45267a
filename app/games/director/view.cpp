#include "base/text_file.h"
#include "games/director/state.h"
#include "games/director/tries.h"
#include "language/statements/paraphrase.h"

#include <QObject>

namespace tacit::director {

// What people see and read of the Director game.
namespace {

/// Makes the part of a view that is the same for a seat and for a spectator.
StageView tableOf(const Observation& seen)
{
    StageView view{
        .frame = seen.settings.frame, .board = seen.board, .oracle = seen.oracle, .tries = seen.tries};
    if (!seen.oracle.empty()) {
        view.notes << QObject::tr("The oracle lists these correct moves:");
    }
    for (const Move& move : seen.oracle) {
        view.notes.back() += toQString(
            fmt::format("\n• {} {}", capitalised(nameOf(move.kind)), describeMove(move, seen.board)));
    }
    return view;
}

std::string moveResultText(const TurnEnded& ended, const Board& before, Viewer viewer)
{
    if (!ended.move) {
        return ended.outcome == Outcome::Asked ? "The question used the turn." : "No move could be read.";
    }
    const std::string move = describeMove(*ended.move, before);
    if (ended.outcome == Outcome::Failed) {
        return fmt::format("Could not {} {}: {}.", nameOf(ended.move->kind), move,
                           ended.refusal ? explain(*ended.refusal) : "the source refused it");
    }
    return fmt::format("{} {}.{}", ended.move->kind == MoveKind::Place ? "Placed" : "Removed", move,
                       ended.unknowable && !viewer ? " It agrees with every wall, so nobody could have known."
                                                   : "");
}

} // namespace

StageView Observation::view() const
{
    StageView view = tableOf(*this);
    view.setCards(walls);
    if (walls.empty()) {
        view.notes << QObject::tr("You cannot see the goal. Each Director sees one wall of it, and speaks in "
                                  "their own left and right.")
                   << QObject::tr(
                          "Press 1, 2 or 3 to look from a Director's seat, and 4 to return to yours.");
    } else {
        view.notes << QObject::tr("A large piece that turns the corner looks small on a card.");
    }
    if (settings.frame == Frame::Craft && seat != Seat::D1) {
        view.notes << QObject::tr(
            "Left and right are mirrored for D2 and D3. The words under the board show which is which.");
    }
    view.notes << (hiddenCellsEmpty ? QObject::tr("The two stacks that no wall shows are empty in the goal.")
                                    : QObject::tr("The two stacks that no wall shows may hold pieces."));
    return view;
}

Controls Observation::controls() const
{
    if (isDirector(seat)) {
        return {QObject::tr("Your turn. What should the Builder do?"), SpeechAct::Message,
                QObject::tr("For example: Put a small red piece at my bottom left."), std::nullopt,
                settings.words};
    }
    const bool isAlone = settings.info == Info::Solo;
    return {isAlone ? QObject::tr("Your turn. Make one move. You work alone.")
                    : QObject::tr("Your turn. Make one move, or ask instead."),
            isAlone ? std::nullopt : std::optional(SpeechAct::Question), QObject::tr("Type a question"),
            BuildControls{.start = board,
                          .rules = settings.buildRules(),
                          .isOneMove = true,
                          .hasTries = settings.assist == Assist::Explore}};
}

StageView State::spectatorView() const
{
    StageView view = tableOf(observationOf(Seat::Builder));
    view.goal = goal();
    view.setCards(allWalls(goal(), view.frame));
    for (const std::string& obstacle : obstaclesToWinning(m_setup->goal, m_setup->start, m_setup->settings)) {
        view.notes << toQString(obstacle);
    }
    return view;
}

TurnReport State::reportOn(const TurnEnded& ended, const Board& before, Viewer viewer,
                           const std::string& excuse) const
{
    TurnReport report{excuse.empty() ? moveResultText(ended, before, viewer) : excuse, ended.outcome};
    if (!viewer) {
        report.curve = m_results.back().progress->overall();
    } else if (ended.outcome == Outcome::Correct || ended.outcome == Outcome::Incorrect) {
        report.outcome.reset();
    }
    return report;
}

std::string State::feedbackOn(const Tried& tried) const
{
    return director::feedbackOn(tried, m_setup->settings);
}

} // namespace tacit::director
