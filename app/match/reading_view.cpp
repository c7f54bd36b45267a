#include "match/reading_view.h"

#include "formats/data_files.h"
#include "labels/rule_labeller.h"

namespace tacit {

std::vector<GhostPiece> ReadingView::ghosts(std::optional<std::size_t> chosen) const
{
    std::vector<GhostPiece> all;
    for (const Reading& reading : chosen ? std::span(readings).subspan(*chosen, 1) : std::span(readings)) {
        for (const bool removed : {false, true}) {
            for (const Piece& piece :
                 removed ? piecesNotIn(before, reading.board) : piecesNotIn(reading.board, before)) {
                auto held = std::ranges::find(all, piece, &GhostPiece::piece);
                held = held != all.end() ? held : all.insert(held, {piece, removed});
                held->probability += reading.probability;
            }
        }
    }
    std::ranges::stable_sort(all, std::greater{}, &GhostPiece::probability);
    Board taken(before.size());
    std::erase_if(all, [&](const GhostPiece& ghost) {
        const bool fits = ghost.removed || taken.hasRoomFor(ghost.piece);
        if (fits && !ghost.removed) {
            taken.add(ghost.piece);
        }
        return !fits;
    });
    return all;
}

ReadingView readingViewOf(const Situation& situation)
{
    return {situation.board, readingsIn(situation, englishLexicon()).readings};
}

ReadingView coachViewOf(const std::string& text, const Observation& observation)
{
    const auto* trial = std::get_if<speaker::Observation>(&observation);
    const SpeechAct act = trial == nullptr
                              ? SpeechAct::Message
                              : (trial->exchange.question ? SpeechAct::Answer : SpeechAct::Instruction);
    const Situation situation =
        situationOf({.seat = seatOf(observation), .act = act, .text = text}, observation);
    ReadingView view = readingViewOf(situation);
    const MaximLabels labels = labelByRules(situation, englishLexicon());
    for (const Verdict verdict : {Verdict::Flouted, Verdict::Unsure}) {
        for (const Maxim maxim : {Maxim::Quantity, Maxim::Manner, Maxim::Relation, Maxim::Quality}) {
            view.advice =
                view.advice.empty() && labels[maxim].value == verdict ? labels[maxim].evidence : view.advice;
        }
    }
    if (view.advice.empty()) {
        view.advice = view.readings.size() == 1 ? "This has one reading, and it fits what you see."
                                                : "The rules find no fault in this.";
    }
    return view;
}

} // namespace tacit
