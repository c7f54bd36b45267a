#pragma once

#include "game/hearing.h"
#include "language/ground/wall_reading.h"

namespace tacit {

/// What the talk so far lends to one utterance of the Director game. Each part is read only when it is
/// needed.
class WallDialogue {
public:
    WallDialogue(const Hearing& hearing, const Lexicon& lexicon) : m_hearing(hearing), m_lexicon(lexicon) {}

    /// The clauses of the latest few things that this seat said, the oldest first.
    std::vector<wall::Clause> earlierClauses(Seat seat) const;
    /// The piece that the Builder placed last, if it is known and still stands.
    std::optional<Piece> lastPlaced() const;
    /// What the waiting question is about, joined to the speaker's words that led to it.
    std::optional<wall::Clause> subjectOfQuestion() const;
    /// What another Director asked for last.
    std::vector<WallStatement> latestRequestsOf(std::optional<Seat> seat) const;
    /// Whether anyone else may have spoken of the column.
    bool mayHaveHeardOf(Column column) const;

    wall::Speech speechIn(std::string_view text, std::span<const wall::Clause> earlier = {}) const;

private:
    std::optional<Piece> standingPieceIn(std::string_view text, Seat seat) const;

    const Hearing& m_hearing;
    const Lexicon& m_lexicon;
};

} // namespace tacit
