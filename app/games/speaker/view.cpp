#include "base/text_file.h"
#include "games/speaker/state.h"

#include <QObject>

namespace tacit::speaker {

// What people see and read of the speaker game.
namespace {

QString briefOf(const Stimulus& script, const Phrases& phrases)
{
    constexpr auto keys = nameList("speaker.brief_color", "speaker.brief_count");
    return script.omits == Omission::Nothing
               ? phrases("speaker.brief_all")
               : phrases(keys.at(script.omits == Omission::Color ? 0 : 1),
                         {{"blocks", phrases(script.unsaid.empty() ? "speaker.last_blocks"
                                                                   : "speaker.ringed_blocks")}});
}

std::string signedPoints(int points)
{
    return fmt::format("{:+}", points);
}

QStringList notesFor(Seat seat, const Settings& points, const Phrases& phrases)
{
    QStringList parts{phrases("speaker.scoring", {{"right", signedPoints(points.pointsRight)},
                                                  {"wrong", signedPoints(points.pointsWrong)}})};
    if (points.allowsQuestions()) {
        parts << phrases("speaker.scoring_question", {{"points", signedPoints(points.pointsAsk)}});
    }
    if (points.reply != Reply::Single) {
        parts << phrases("speaker.scoring_list", {{"points", signedPoints(points.pointsList)}});
    }
    const QString scoring = parts.join(", ") + ".";
    if (seat == Seat::Speaker) {
        return {phrases("speaker.note_speaker") + " " + scoring};
    }
    return {phrases("speaker.note_builder"), scoring};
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

QString taskOf(const Observation& seen, const Phrases& phrases)
{
    if (!seen.exchange.interpretations.empty()) {
        return phrases("speaker.task_pick");
    }
    if (seen.seat == Seat::Speaker) {
        return phrases(seen.exchange.question ? "speaker.task_answer" : "speaker.task_instruct");
    }
    if (!seen.settings.allowsQuestions()) {
        return phrases("speaker.task_build");
    }
    return seen.exchange.question
               ? phrases("speaker.task_asked")
               : phrases("speaker.task_build_or_ask", {{"points", seen.settings.pointsAsk}});
}

std::string verdictOn(const TurnEnded& ended, const std::string& excuse, const Phrases& phrases)
{
    switch (ended.outcome) {
    case Outcome::Correct:
        return phrases.text("speaker.correct");
    case Outcome::Failed:
        return phrases.text(
            "speaker.cannot_stand",
            {{"reason", phrases.named("refusal.", nameOf(ended.refusal.value_or(Refusal::OffBoard)))}});
    case Outcome::Declined:
        return phrases.text("speaker.declined");
    case Outcome::Malformed:
        return excuse.empty() ? "The reply could not be read." : excuse;
    default:
        return phrases.text("speaker.incorrect");
    }
}

} // namespace

StageView Observation::view(const Phrases& phrases) const
{
    StageView view{
        .board = exchange.start, .goal = goal, .notes = notesFor(seat, settings, phrases), .score = score};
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
        view.boardTitle = phrases(view.feedback ? "board.built" : "board.start");
    }
    if (isBriefed && !view.feedback) {
        view.callout = briefOf(*script, phrases);
        std::ranges::transform(script->unsaid, std::back_inserter(view.ringed), &Piece::first);
    } else if (seat == Seat::Builder && !view.goal && exchange.instruction) {
        constexpr std::size_t longest = 600;
        const std::string answer = exchange.answer.value_or("");
        view.callout = toQString(shortened(*exchange.instruction, longest) +
                                 (answer.empty() ? "" : "\n\n" + shortened(answer, longest)));
    }
    return view;
}

Controls Observation::controls(const Phrases& phrases) const
{
    if (seat == Seat::Speaker) {
        const bool answers = exchange.question && !exchange.answer;
        return {taskOf(*this, phrases), answers ? SpeechAct::Answer : SpeechAct::Instruction,
                phrases(answers ? "message.hint_answer" : "message.hint_instruction")};
    }
    return {taskOf(*this, phrases),
            settings.allowsQuestions() ? std::optional(SpeechAct::Question) : std::nullopt,
            phrases("message.hint_question"),
            BuildControls{.start = exchange.start,
                          .needsRating = settings.needsRating(),
                          .takesLists = settings.reply == Reply::Interpretations}};
}

StageView State::spectatorView() const
{
    StageView view = observationOf(Seat::Speaker).view(Phrases::standard());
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
                           const std::string& excuse, const Phrases& phrases) const
{
    const TurnResult& result = m_results.back();
    std::vector<std::string> sentences;
    if (m_exchange.interpretations.size() > 1 && ended.outcome != Outcome::Malformed) {
        sentences.push_back(ended.picked ? phrases.text("speaker.picked", {{"number", *ended.picked}})
                                         : phrases.text("speaker.picked_none"));
    }
    sentences.push_back(verdictOn(ended, excuse, phrases));
    sentences.push_back(phrases.text("speaker.points", {{"points", signedPoints(*result.points)}}));
    if (result.confidence) {
        sentences.push_back(phrases.text("speaker.confidence",
                                         {{"rating", *result.confidence}, {"highest", highestConfidence}}));
    }
    return {fmt::format("{}", fmt::join(sentences, " ")), ended.outcome, m_score};
}

std::string State::nameOfSeat(Seat seat, const Phrases& phrases) const
{
    const bool isNamed = seat == Seat::Speaker && std::ranges::any_of(m_setup->trials, [&](const Trial& own) {
                             return own.speakerType || own.speakerName != trial().speakerName;
                         });
    return isNamed ? phrases.named("seat.", trial().speakerName) : GameState::nameOfSeat(seat, phrases);
}

} // namespace tacit::speaker
