#include "annotation/annotation_view.h"

#include "language/realise/realiser.h"

namespace tacit {
namespace {

std::string_view verbFor(SpeechAct act)
{
    constexpr auto verbs = nameList("instructs", "asks", "answers", "says", "says");
    return verbs.at(static_cast<std::size_t>(act));
}

} // namespace

Dimension AnnotationView::firstInDoubt(const std::vector<Dimension>& dimensions) const
{
    return std::ranges::min(dimensions, {}, [this](const Dimension& dimension) {
        const SomeLabels& from = own.contains(dimension) ? own : offered;
        return std::pair(!isOpen(dimension), !from.contains(dimension) ||
                                                 from.at(dimension).value == Verdict::Kept ||
                                                 from.at(dimension).choices);
    });
}

AnnotationView blindViewOf(const History& history, std::size_t step)
{
    const auto& said = std::get<Utterance>(history.steps().at(step).event);
    const Game& before = history.gameAt(step);
    AnnotationView view{.seen = stageViewOf(before, said.seat),
                        .heading = fmt::format("{} {}", describeSpeaker(said, before), verbFor(said.act)),
                        .text = said.text,
                        .move = said.move ? fmt::format("{} {}", nameOf(said.move->kind),
                                                        describeMove(*said.move, before.board()))
                                          : ""};
    // The brief names what the speaker was to leave out, which is the very thing to be judged.
    view.seen.callout.clear();
    view.seen.ringed.clear();
    constexpr std::size_t shown = 80;
    const std::size_t first =
        std::max(firstRememberedStep(history, said.seat, step), step - std::min(step, shown));
    view.dialogue = first == 0 ? before.state().earlierTalk() : std::vector<std::string>{};
    for (std::size_t earlier = first; earlier < step; ++earlier) {
        if (const DialogueLine line = unlabelledLineOf(history, earlier, said.seat);
            view.seen.hasBoard() || line.kind == DialogueLine::Kind::Speech) {
            view.dialogue.push_back(plainTextOf(line));
        }
    }
    return view;
}

std::size_t lastStepOfSequel(const History& history, std::size_t step)
{
    constexpr std::size_t mostShown = 8;
    std::size_t last = step;
    while (last + 1 < history.steps().size() && last - step < mostShown &&
           !std::holds_alternative<TurnEnded>(history.steps()[last].event)) {
        ++last;
    }
    return last;
}

std::vector<std::string> sequelOf(const History& history, std::size_t step)
{
    const std::string player = unlabelledLineOf(history, step, {}).player;
    std::vector<std::string> lines{player.empty() ? "What followed:"
                                                  : "Said by " + player + ". What followed:"};
    for (std::size_t later = step + 1; later <= lastStepOfSequel(history, step); ++later) {
        lines.push_back(plainTextOf(unlabelledLineOf(history, later, {})));
    }
    return lines;
}

} // namespace tacit
