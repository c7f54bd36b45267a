#include "base/text_file.h"
#include "games/speaker/state.h"

#include <QObject>

namespace tacit::speaker {

// What people see and read of the speaker game.
namespace {

QString briefOf(const Stimulus& script)
{
    const QString blocks =
        script.unsaid.empty() ? QObject::tr("the last blocks") : QObject::tr("the ringed blocks");
    switch (script.omits) {
    case Omission::Color:
        return QObject::tr("Describe %1 last, and leave out their color.").arg(blocks);
    case Omission::Count:
        return QObject::tr("Describe %1 last, and leave out how many there are.").arg(blocks);
    case Omission::Nothing:
        break;
    }
    return QObject::tr("Say everything that the builder needs.");
}

QStringList notesFor(Seat seat, const Settings& points)
{
    const QString scoring = toQString(
        fmt::format("Exactly right {:+}, wrong {:+}{}{}.", points.pointsRight, points.pointsWrong,
                    points.allowsQuestions() ? fmt::format(", a question {:+}", points.pointsAsk) : "",
                    points.reply == Reply::Single
                        ? ""
                        : fmt::format(", each interpretation after the first {:+}", points.pointsList)));
    if (seat == Seat::Speaker) {
        return {QObject::tr("The builder sees only the board and your words.") + " " + scoring};
    }
    return {QObject::tr("You see the goal only after you have built. The bright square is the middle."),
            scoring};
}

void showFeedback(const PastTrial& past, StageView& view)
{
    if ((past.outcome == Outcome::Correct || past.outcome == Outcome::Incorrect) && !past.noneWasPicked()) {
        view.board = assemble(past.submitted, gridRules).value_or(view.board);
    }
    view.goal = past.goal;
    view.feedback = {past.outcome, past.refusal, past.points, piecesNotIn(past.goal, view.board),
                     piecesNotIn(view.board, past.goal)};
}

QString taskOf(const Observation& seen)
{
    if (!seen.exchange.interpretations.empty()) {
        return QObject::tr("Your turn. Pick the structure that you meant.");
    }
    if (seen.seat == Seat::Speaker) {
        return seen.exchange.question ? QObject::tr("Your turn. Answer the builder's question.")
                                      : QObject::tr("Your turn. Tell the builder what to build.");
    }
    if (!seen.settings.allowsQuestions()) {
        return QObject::tr("Your turn. This game has no questions.");
    }
    return seen.exchange.question
               ? QObject::tr("Your turn. You have used your question.")
               : QObject::tr("Your turn. Build, or ask once for %1 points.").arg(seen.settings.pointsAsk);
}

std::string verdictOn(const TurnEnded& ended, const std::string& excuse)
{
    switch (ended.outcome) {
    case Outcome::Correct:
        return "Exactly the goal.";
    case Outcome::Failed:
        return fmt::format("The structure cannot stand: {}.",
                           explain(ended.refusal.value_or(Refusal::OffBoard)));
    case Outcome::Declined:
        return "The builder declined.";
    case Outcome::Malformed:
        return excuse.empty() ? "The reply could not be read." : excuse;
    default:
        return "Not the goal.";
    }
}

} // namespace

StageView Observation::view() const
{
    StageView view{.board = exchange.start, .goal = goal, .notes = notesFor(seat, settings), .score = score};
    if (hasFeedback()) {
        showFeedback(history.back(), view);
    } else if (exchange.interpretations.size() > 1) {
        view.choices = exchange.interpretations;
    }
    // An imported trial whose goal is not known has an empty one.
    if (view.goal && view.goal->isEmpty()) {
        view.goal.reset();
        view.feedback.reset();
    }
    if (seat == Seat::Speaker) {
        view.boardTitle = view.feedback ? QObject::tr("Built") : QObject::tr("Start");
    }
    if (isBriefed && !view.feedback) {
        view.callout = briefOf(*script);
        std::ranges::transform(script->unsaid, std::back_inserter(view.ringed), &Piece::first);
    } else if (seat == Seat::Builder && !view.goal && exchange.instruction) {
        constexpr std::size_t longest = 600;
        const std::string answer = exchange.answer.value_or("");
        view.callout = toQString(shortened(*exchange.instruction, longest) +
                                 (answer.empty() ? "" : "\n\n" + shortened(answer, longest)));
    }
    return view;
}

Controls Observation::controls() const
{
    if (seat == Seat::Speaker) {
        const bool answers = exchange.question && !exchange.answer;
        return {taskOf(*this), answers ? SpeechAct::Answer : SpeechAct::Instruction,
                answers ? QObject::tr("Type your answer")
                        : QObject::tr("For example: Stack three red blocks in the middle.")};
    }
    return {taskOf(*this), settings.allowsQuestions() ? std::optional(SpeechAct::Question) : std::nullopt,
            QObject::tr("Type a question"),
            BuildControls{.start = exchange.start,
                          .needsRating = settings.needsRating(),
                          .takesLists = settings.reply == Reply::Interpretations}};
}

StageView State::spectatorView() const
{
    StageView view = observationOf(Seat::Speaker).view();
    view.callout.clear();
    view.ringed.clear();
    view.notes.clear();
    if (const auto type = trial().speakerType) {
        view.notes << (type == SpeakerType::Pragmatic
                           ? QObject::tr("%1 is pragmatic: what is left out is always what context suggests.")
                           : QObject::tr(
                                 "%1 is literal: what is left out is often not what context suggests."))
                          .arg(toQString(trial().speakerName));
    }
    return view;
}

TurnReport State::reportOn(const TurnEnded& ended, const Board& /*before*/, Viewer /*viewer*/,
                           const std::string& excuse) const
{
    const TurnResult& result = m_results.back();
    std::string text;
    if (m_exchange.interpretations.size() > 1 && ended.outcome != Outcome::Malformed) {
        text = ended.picked ? fmt::format("The speaker picked {}. ", *ended.picked)
                            : "The speaker picked none. ";
    }
    text += fmt::format("{} {:+} points.", verdictOn(ended, excuse), *result.points);
    text +=
        result.confidence ? fmt::format(" Confidence {} of {}.", *result.confidence, highestConfidence) : "";
    return {text, ended.outcome, m_score};
}

std::string State::nameOfSeat(Seat seat) const
{
    const bool isNamed = seat == Seat::Speaker && std::ranges::any_of(m_setup->trials, [&](const Trial& own) {
                             return own.speakerType || own.speakerName != trial().speakerName;
                         });
    return isNamed ? trial().speakerName : GameState::nameOfSeat(seat);
}

} // namespace tacit::speaker
