#include "match/dialogue_line.h"

#include "models/spoken_reply.h"

namespace tacit {
namespace {

using Kind = DialogueLine::Kind;

DialogueLine lineBy(Seat seat, Kind kind, const History& history, const Game& game, Viewer viewer,
                    const Phrases& phrases)
{
    const auto occupant = history.header().seats.find(seat);
    const std::string player =
        occupant == history.header().seats.end() ? "" : describePlayer(occupant->second);
    return {.kind = kind,
            .turn = game.turn(),
            .seat = seat,
            .who = game.state().nameOfSeat(seat, phrases),
            .player = viewer == seat ? phrases.text("seat.you") : player};
}

void addLabels(DialogueLine& line, const Step& step, const Game& before, const History& history,
               Viewer viewer)
{
    const auto& utterance = std::get<Utterance>(step.event);
    std::vector<GivenLabels> given = viewer ? std::vector<GivenLabels>() : step.labels;
    // The grammar and a reader can say nothing of talk with no board.
    std::erase_if(given, [&](const GivenLabels& own) {
        return before.world() == World::None && (own.source.isGrammar() || own.statements);
    });
    if (!given.empty()) {
        line.labels = given.front().labels;
        line.source = given.front().source;
        line.otherLabels.assign(given.begin() + 1, given.end());
    }
    // A seated viewer gets a reader's labels only, since those can be worked out from what that seat knows.
    const GivenLabels* read = firstReadingOf(step.labels);
    if (!viewer || read == nullptr) {
        return;
    }
    const bool goalWasShown = before.type().info().showsFeedback &&
                              std::cmp_less_equal(utterance.turn, history.latest().results().size());
    line.source = read->source;
    if (viewer == utterance.seat || goalWasShown) {
        line.labels = read->labels;
        return;
    }
    line.labels = check(*read->statements, before.observe(*viewer).situationOf(utterance));
    line.qualityIsWithheld =
        utterance.seat != Seat::Builder && (*line.labels)[Maxim::Quality].value == Verdict::Unsure;
}

/// A blind viewer is not told that a reply was unreadable, since that would give away a model.
DialogueLine resultLine(const History& history, std::size_t index, Viewer viewer, bool isBlind,
                        const Phrases& phrases)
{
    const Step& step = history.steps().at(index);
    const Game& before = history.gameAt(index);
    const auto& ended = std::get<TurnEnded>(step.event);
    const bool hidesCause = isBlind && ended.outcome == Outcome::Malformed;
    const std::string excuse =
        step.timedOut || hidesCause
            ? phrases.text(step.timedOut ? "dialogue.time_ran_out" : "dialogue.nothing_built")
            : "";
    const TurnReport report = step.after.state().reportOn(ended, before.board(), viewer, excuse, phrases);
    DialogueLine line = lineBy(Seat::Builder, Kind::Result, history, before, viewer, phrases);
    line.text = report.text;
    line.outcome = hidesCause ? std::nullopt : report.outcome;
    line.curve = report.curve;
    return line;
}

std::string triedText(const Tried& tried, const Game& before, Viewer viewer, const Phrases& phrases)
{
    return viewer && viewer != Seat::Builder ? phrases.text("dialogue.thinking")
                                             : before.state().reportOnTry(tried, viewer, phrases);
}

bool isConfirmation(const History& history, std::size_t step)
{
    const auto* said = std::get_if<Utterance>(&history.steps().at(step).event);
    return said != nullptr && said->act == SpeechAct::Confirmation;
}

bool buildsByRules(const History& history)
{
    return std::ranges::count(history.header().seatsOf(PlayerKind::Rule), Seat::Builder) > 0;
}

/// A rule Builder's confirmation starts with a sentence that only repeats the report of its move. This leaves
/// what it says after that, if anything.
DialogueLine withoutRestatement(DialogueLine line)
{
    const std::size_t end = line.text.find(". ");
    if (end == std::string::npos) {
        return {.turn = line.turn};
    }
    line.text.erase(0, end + 2);
    line.labels.reset();
    return line;
}

std::string listedText(const Listed& listed, const Phrases& phrases)
{
    std::string text = phrases.text("dialogue.lists", {{"count", listed.interpretations.size()}});
    int number = 0;
    for (const Interpretation& interpretation : listed.interpretations) {
        ++number;
        text += interpretation.words.empty() ? "" : fmt::format("\n{}. {}", number, interpretation.words);
    }
    return text;
}

} // namespace

std::string describeSpeaker(const Utterance& utterance, const Game& game, const Phrases& phrases)
{
    return utterance.speaker.empty() ? game.state().nameOfSeat(utterance.seat, phrases) : utterance.speaker;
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

DialogueLine unlabelledLineOf(const History& history, std::size_t step, Viewer viewer, const Phrases& phrases)
{
    const Step& shown = history.steps().at(step);
    const Game& before = history.gameAt(step);
    const auto buildersNote = [&](std::string text) {
        DialogueLine note = lineBy(Seat::Builder, Kind::Note, history, before, viewer, phrases);
        note.text = std::move(text);
        return note;
    };
    return std::visit(
        Overloaded{
            [&](const Tried& tried) { return buildersNote(triedText(tried, before, viewer, phrases)); },
            [&](const Listed& listed) { return buildersNote(listedText(listed, phrases)); },
            [&](const TurnStarted& started) {
                return DialogueLine{.kind = Kind::Heading,
                                    .turn = started.turn,
                                    .text = before.world() == World::None
                                                ? "The start"
                                                : fmt::format("{} {}",
                                                              capitalised(before.type().turnNameIn(phrases)),
                                                              started.turn)};
            },
            [&](const Utterance& utterance) {
                DialogueLine speech = lineBy(utterance.seat, Kind::Speech, history, before, viewer, phrases);
                speech.text = utterance.text;
                speech.who = describeSpeaker(utterance, before, phrases);
                return speech;
            },
            [&](const Passed& passed) {
                DialogueLine note = lineBy(passed.seat, Kind::Note, history, before, viewer, phrases);
                note.text = passed.malformed && !shown.timedOut
                                ? note.who + " gave no message that could be read."
                                : phrases.text(shown.timedOut ? "dialogue.out_of_time" : "dialogue.passes",
                                               {{"seat", note.who}});
                return note;
            },
            [&](const TurnEnded&) { return resultLine(history, step, viewer, false, phrases); },
            [&](const GameEnded& ended) {
                return DialogueLine{.kind = Kind::Heading,
                                    .turn = before.turn(),
                                    .text = before.type().describe(ended.ending, phrases)};
            }},
        shown.event);
}

DialogueLine blindLineOf(const History& history, std::size_t step, Seat viewer, const Audience& audience)
{
    const Phrases& phrases = audience.phrases;
    const bool isResult = std::holds_alternative<TurnEnded>(history.steps().at(step).event);
    DialogueLine line = isResult ? resultLine(history, step, viewer, true, phrases)
                                 : unlabelledLineOf(history, step, viewer, phrases);
    line.player = line.seat == viewer ? line.player : "";
    if (const auto* passed = std::get_if<Passed>(&history.steps().at(step).event);
        passed != nullptr && passed->seat != viewer) {
        line.text = phrases.text("dialogue.silent", {{"seat", line.who}});
    }
    if (isConfirmation(history, step) && !audience.hearsConfirmations) {
        return buildsByRules(history) ? withoutRestatement(std::move(line)) : DialogueLine{.turn = line.turn};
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
    for (const std::string& earlier :
         step == 0 ? shown.after.state().earlierTalk() : std::vector<std::string>{}) {
        line.text += "\n" + earlier;
    }
    if (!viewer) {
        line.reasoning =
            shown.unreadableReply.empty() ? shown.reasoning : "The reply: " + shown.unreadableReply;
    }
    return viewer && isConfirmation(history, step) && buildsByRules(history)
               ? withoutRestatement(std::move(line))
               : line;
}

std::size_t firstRememberedStep(const History& history, Viewer viewer, std::size_t position)
{
    if (!viewer || !history.latest().state().remembersOnlyThisTurn(*viewer)) {
        return 0;
    }
    std::size_t step = position;
    while (step > 0 && !std::holds_alternative<TurnStarted>(history.steps()[--step].event)) {
    }
    return step;
}

DialogueLine streamingLineOf(const History& history, Seat seat, const ModelReply& soFar, Viewer viewer)
{
    DialogueLine line = lineBy(seat, Kind::Speech, history, history.latest(), viewer, Phrases::standard());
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
