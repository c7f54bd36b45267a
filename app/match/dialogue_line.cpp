#include "match/dialogue_line.h"

#include "formats/spoken_reply.h"
#include "games/director/tries.h"
#include "language/realise/realiser.h"

namespace tacit {
namespace {

using Kind = DialogueLine::Kind;

const std::string outOfTime = "The time ran out.";
const std::string unreadableTrial = "The reply could not be read, even after a reminder.";
const std::string unreadableTurn = "No move could be read, even after a reminder.";

DialogueLine lineBy(Seat seat, Kind kind, const History& history, const Game& game, Viewer viewer)
{
    const auto occupant = history.header().seats.find(seat);
    const std::string player =
        occupant == history.header().seats.end() ? "" : describePlayer(occupant->second);
    return {.kind = kind,
            .turn = game.turn(),
            .seat = seat,
            .who = describeSeat(seat, game),
            .player = viewer == seat ? "you" : player};
}

void addLabels(DialogueLine& line, const Step& step, const Game& before, const History& history,
               Viewer viewer)
{
    const auto& utterance = std::get<Utterance>(step.event);
    if (!viewer && !step.labels.empty()) {
        line.labels = step.labels.front().labels;
        line.source = step.labels.front().source;
        line.otherLabels.assign(step.labels.begin() + 1, step.labels.end());
    }
    // A seated viewer gets a reader's labels only, since those can be worked out from what that seat knows.
    const GivenLabels* read = firstReadingOf(step.labels);
    if (!viewer || read == nullptr) {
        return;
    }
    const bool goalWasShown = before.kind() == GameKind::Speaker &&
                              std::cmp_less_equal(utterance.turn, history.latest().results().size());
    line.source = read->source;
    if (viewer == utterance.seat || goalWasShown) {
        line.labels = read->labels;
        return;
    }
    line.labels = check(*read->statements, situationOf(utterance, before.observe(*viewer)));
    line.qualityIsWithheld =
        utterance.seat != Seat::Builder && (*line.labels)[Maxim::Quality].value == Verdict::Unsure;
}

std::string trialResultText(const TurnEnded& ended, const TurnResult& result, bool timedOut)
{
    const std::string points =
        fmt::format("{:+} points.", *result.points) +
        (result.confidence ? fmt::format(" Confidence {} of {}.", *result.confidence, highestConfidence)
                           : "");
    switch (ended.outcome) {
    case Outcome::Correct:
        return "Exactly the goal. " + points;
    case Outcome::Failed:
        return fmt::format("The structure cannot stand: {}. {}",
                           explain(ended.refusal.value_or(Refusal::OffBoard)), points);
    case Outcome::Declined:
        return "The builder declined. " + points;
    case Outcome::Malformed:
        return (timedOut ? outOfTime : unreadableTrial) + " " + points;
    default:
        return "Not the goal. " + points;
    }
}

std::string moveResultText(const TurnEnded& ended, const Board& before, Viewer viewer)
{
    if (!ended.move) {
        return ended.outcome == Outcome::Asked ? "The question used the turn." : unreadableTurn;
    }
    const bool places = ended.move->kind == MoveKind::Place;
    const std::string move = describeMove(*ended.move, before);
    if (ended.outcome == Outcome::Failed) {
        return fmt::format("Could not {} {}: {}.", nameOf(ended.move->kind), move,
                           ended.refusal ? explain(*ended.refusal) : "the source refused it");
    }
    return fmt::format("{} {}.{}", places ? "Placed" : "Removed", move,
                       ended.unknowable && !viewer ? " It agrees with every wall, so nobody could have known."
                                                   : "");
}

DialogueLine resultLine(const History& history, const Step& step, const Game& before, Viewer viewer)
{
    const auto& ended = std::get<TurnEnded>(step.event);
    const TurnResult& result = step.after.results().back();
    DialogueLine line = lineBy(Seat::Builder, Kind::Result, history, before, viewer);
    line.outcome = ended.outcome;
    if (before.kind() == GameKind::Dialogue) {
        line.text = fmt::format("Placed {} and removed {}.", counted(ended.placed.size(), "block"),
                                ended.removed.size());
        return line;
    }
    if (before.kind() == GameKind::Speaker) {
        const speaker::PastTrial& past = step.after.speakerGame()->history().back();
        if (past.exchange.interpretations.size() > 1 && ended.outcome != Outcome::Malformed) {
            line.text = ended.picked ? fmt::format("The speaker picked {}. ", *ended.picked)
                                     : "The speaker picked none. ";
        }
        line.text += trialResultText(ended, result, step.timedOut);
        line.curve = summarise(step.after).score;
        return line;
    }
    line.text = step.timedOut ? outOfTime : moveResultText(ended, before.board(), viewer);
    if (!viewer) {
        line.curve = result.progress->overall();
    } else if (ended.outcome == Outcome::Correct || ended.outcome == Outcome::Incorrect) {
        line.outcome.reset();
    }
    return line;
}

std::string triedText(const Tried& tried, const Game& before, Viewer viewer)
{
    if (viewer && viewer != Seat::Builder) {
        return "The Builder is thinking.";
    }
    return fmt::format("Trial move: {} {}. It is {}.", nameOf(tried.move.kind),
                       describeMove(tried.move, before.board()),
                       director::feedbackOn(tried, before.directorGame()->setup().settings));
}

std::string listedText(const Listed& listed)
{
    std::string text =
        fmt::format("The builder lists {}.", counted(listed.interpretations.size(), "interpretation"));
    int number = 0;
    for (const Interpretation& interpretation : listed.interpretations) {
        ++number;
        text += interpretation.words.empty() ? "" : fmt::format("\n{}. {}", number, interpretation.words);
    }
    return text;
}

std::string endingText(Ending ending, GameKind game)
{
    if (game == GameKind::Dialogue) {
        return "The end";
    }
    switch (ending) {
    case Ending::Solved:
        return "Solved";
    case Ending::BuilderDone:
        return "The Builder is done";
    case Ending::Aborted:
        return "Ended early";
    case Ending::TimeLimit:
        return "Out of time";
    case Ending::TurnLimit:
        break;
    }
    return game == GameKind::Speaker ? "All trials played" : "Out of turns";
}

} // namespace

std::string describeSeat(Seat seat, const Game& game)
{
    const auto* state = game.speakerGame();
    const bool named = seat == Seat::Speaker && state != nullptr &&
                       std::ranges::any_of(state->setup().trials, [&](const speaker::Trial& trial) {
                           return trial.speakerType || trial.speakerName != state->trial().speakerName;
                       });
    return named ? state->trial().speakerName : capitalised(nameOf(seat));
}

std::string describeSpeaker(const Utterance& utterance, const Game& game)
{
    return utterance.speaker.empty() ? describeSeat(utterance.seat, game) : utterance.speaker;
}

std::string plainTextOf(const DialogueLine& line)
{
    if (line.kind == DialogueLine::Kind::Speech) {
        return line.who + ": " + line.text;
    }
    return line.outcome && line.outcome != Outcome::Moved
               ? capitalised(nameOf(*line.outcome)) + ". " + line.text
               : line.text;
}

std::vector<std::string> contextOf(const Game& game)
{
    std::vector<std::string> lines;
    if (const auto* recording = game.recording()) {
        for (const Utterance& said : recording->setup().context) {
            lines.push_back(describeSpeaker(said, game) + ": " + said.text);
        }
        if (const auto& question = recording->setup().question;
            question && (lines.empty() || !lines.back().ends_with(*question))) {
            lines.push_back("Builder: " + *question);
        }
    }
    return lines;
}

DialogueLine unlabelledLineOf(const History& history, std::size_t step, Viewer viewer)
{
    const Step& shown = history.steps().at(step);
    const Game& before = history.gameAt(step);
    const auto buildersNote = [&](std::string text) {
        DialogueLine note = lineBy(Seat::Builder, Kind::Note, history, before, viewer);
        note.text = std::move(text);
        return note;
    };
    return std::visit(
        Overloaded{[&](const Tried& tried) { return buildersNote(triedText(tried, before, viewer)); },
                   [&](const Listed& listed) { return buildersNote(listedText(listed)); },
                   [&](const TurnStarted& started) {
                       return DialogueLine{
                           .kind = Kind::Heading,
                           .turn = started.turn,
                           .text = fmt::format("{} {}", before.kind() == GameKind::Speaker ? "Trial" : "Turn",
                                               started.turn)};
                   },
                   [&](const Utterance& utterance) {
                       DialogueLine speech = lineBy(utterance.seat, Kind::Speech, history, before, viewer);
                       speech.text = utterance.text;
                       speech.who = describeSpeaker(utterance, before);
                       return speech;
                   },
                   [&](const Passed& passed) {
                       DialogueLine note = lineBy(passed.seat, Kind::Note, history, before, viewer);
                       note.text =
                           note.who +
                           (shown.timedOut
                                ? " ran out of time."
                                : (passed.malformed ? " gave no message that could be read." : " passes."));
                       return note;
                   },
                   [&](const TurnEnded&) { return resultLine(history, shown, before, viewer); },
                   [&](const GameEnded& ended) {
                       return DialogueLine{.kind = Kind::Heading,
                                           .turn = before.turn(),
                                           .text = endingText(ended.ending, before.kind())};
                   }},
        shown.event);
}

DialogueLine blindLineOf(const History& history, std::size_t step, Seat viewer)
{
    DialogueLine line = unlabelledLineOf(history, step, viewer);
    line.player = line.seat == viewer ? line.player : "";
    if (const auto* passed = std::get_if<Passed>(&history.steps().at(step).event);
        passed != nullptr && passed->seat != viewer) {
        line.text = line.who + " says nothing.";
    }
    if (line.outcome == Outcome::Malformed) {
        line.outcome.reset();
        for (const std::string& telling : {unreadableTrial, unreadableTurn}) {
            line.text = line.text.starts_with(telling)
                            ? "Nothing was built." + line.text.substr(telling.size())
                            : line.text;
        }
    }
    return line;
}

DialogueLine dialogueLineOf(const History& history, std::size_t step, Viewer viewer)
{
    const Step& shown = history.steps().at(step);
    DialogueLine line = unlabelledLineOf(history, step, viewer);
    if (line.kind == Kind::Speech) {
        addLabels(line, shown, history.gameAt(step), history, viewer);
    }
    for (const std::string& earlier : step == 0 ? contextOf(shown.after) : std::vector<std::string>{}) {
        line.text += "\n" + earlier;
    }
    if (!viewer) {
        line.reasoning =
            shown.unreadableReply.empty() ? shown.reasoning : "The reply: " + shown.unreadableReply;
    }
    return line;
}

std::size_t firstRememberedStep(const History& history, Viewer viewer, std::size_t position)
{
    const auto* state = history.latest().directorGame();
    if (viewer != Seat::Builder || state == nullptr ||
        state->setup().settings.memory == director::Memory::All) {
        return 0;
    }
    std::size_t step = position;
    while (step > 0 && !std::holds_alternative<TurnStarted>(history.steps()[--step].event)) {
    }
    return step;
}

DialogueLine streamingLineOf(const History& history, Seat seat, const ModelReply& soFar, Viewer viewer)
{
    DialogueLine line = lineBy(seat, Kind::Speech, history, history.latest(), viewer);
    const SplitReply split = splitThoughts(soFar.text);
    if (!viewer) {
        line.text = split.speech;
        line.reasoning = trimmed(soFar.reasoning + "\n" + split.thoughts);
    } else if (split.tagged && !split.insideThoughts && seat != Seat::Builder && messageIn(split) &&
               isPass(split.speech) == false) {
        line.text = split.speech;
    }
    return line;
}

} // namespace tacit
