#include "match/reading_view.h"

#include "language/grammar/english.h"
#include "language/statements/paraphrase.h"
#include "reading/grammar_reader.h"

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
    constexpr int mostLayers = 6;
    const auto overlap = [](const GhostPiece& one, const GhostPiece& other) {
        return !one.removed && !other.removed && std::ranges::any_of(one.piece.cells(), [&](Cell cell) {
            return std::ranges::count(other.piece.cells(), cell) > 0;
        });
    };
    std::vector<GhostPiece> kept;
    for (GhostPiece ghost : all) {
        while (std::ranges::any_of(kept, [&](const GhostPiece& held) {
            return held.layer == ghost.layer && overlap(held, ghost);
        })) {
            ++ghost.layer;
        }
        if (ghost.layer < mostLayers) {
            kept.push_back(ghost);
        }
    }
    for (GhostPiece& ghost : kept) {
        for (const GhostPiece& other : kept) {
            ghost.layers = overlap(ghost, other) ? std::max(ghost.layers, other.layer + 1) : ghost.layers;
        }
    }
    return kept;
}

ReadingView readingViewOf(const Situation& situation)
{
    return {situation.board,
            readingsOf(readByGrammar(situation.hearing(), englishLexicon()), situation.board).readings};
}

ReadingView readingViewOf(const History& history, std::size_t step)
{
    const Step& shown = history.steps().at(step);
    const Situation situation = situationOf(std::get<Utterance>(shown.event), history.gameAt(step));
    if (situation.seat == Seat::Builder) {
        return {situation.board};
    }
    // A game whose labels hold no statements still gets its ghost bricks.
    const GivenLabels* read = firstReadingOf(shown.labels);
    return read == nullptr
               ? readingViewOf(situation)
               : ReadingView{situation.board, readingsOf(*read->statements, situation.board).readings};
}

ReadingView coachViewOf(const std::string& text, const Observation& observation)
{
    const Situation situation =
        observation.situationOf({.seat = observation.seat(),
                                 .act = observation.controls().speech.value_or(SpeechAct::Message),
                                 .text = text});
    const auto [statements, labels] = labelByGrammar(situation, englishLexicon());
    ReadingView view{situation.board, readingsOf(statements, situation.board).readings};
    for (const Verdict verdict : {Verdict::Flouted, Verdict::Unsure}) {
        for (const Maxim maxim : {Maxim::Quantity, Maxim::Manner, Maxim::Relation, Maxim::Quality}) {
            view.advice =
                view.advice.empty() && labels[maxim].value == verdict ? labels[maxim].evidence : view.advice;
        }
    }
    if (view.advice.empty()) {
        view.advice =
            trimmed(fmt::format("{} {}",
                                view.readings.size() == 1 ? "This has one reading, and it fits what you see."
                                                          : "The grammar finds no fault in this.",
                                readAs(statements)));
    }
    return view;
}

} // namespace tacit
