#pragma once

#include "game/hearing.h"
#include "language/ground/wall_reading.h"

namespace tacit {

/// Looks up what earlier talk adds to one utterance of the Director game, such as the piece that "it" stands
/// for. Earlier utterances are parsed only on demand. The hearing and the lexicon must outlive this object.
class WallDialogue {
public:
    WallDialogue(const Hearing& hearing, const Lexicon& lexicon) : m_hearing(hearing), m_lexicon(lexicon) {}

    /// The clauses of the latest few things that this seat said, the oldest first.
    std::vector<wall::Clause> earlierClauses(Seat seat) const;
    /// The piece that the Builder placed last, if it is known and still stands.
    std::optional<Piece> lastPlaced() const;
    /// Returns what the waiting question is about, merged with the speaker's earlier clause that prompted it.
    std::optional<wall::Clause> subjectOfQuestion() const;
    /// Returns the requests in the latest utterance of another Director, or of `seat` if one is given.
    std::vector<WallStatement> latestRequestsOf(std::optional<Seat> seat) const;
    /// Whether another Director who sees the column has spoken, and so may have described it.
    bool mayHaveHeardOf(Column column) const;

    /// Parses a text into clauses. A text that is too long gives none.
    wall::Speech speechIn(std::string_view text, std::span<const wall::Clause> earlier = {}) const;

private:
    std::optional<Piece> standingPieceIn(std::string_view text, Seat seat) const;

    const Hearing& m_hearing;
    const Lexicon& m_lexicon;
};

} // namespace tacit
