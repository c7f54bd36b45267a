#pragma once

#include "reading/wall_dialogue.h"

namespace tacit {

/// A Director's utterance as the answer to the question that is waiting for them.
class WallAnswer {
public:
    /// `words` are those of the answer, and must outlive this.
    WallAnswer(const Hearing& hearing, const Lexicon& lexicon, std::span<const Word> words);

    /// Whether the question is about a piece or a place, and does not just ask how to go on.
    bool hasSubject() const { return m_subject.has_value(); }
    bool isAskedAboutBuild() const;
    /// Gives a short answer the rest of its meaning from what it answers.
    void complete(std::vector<wall::Clause>& clauses);
    /// Remarks on statements that leave the question unanswered.
    void check(const wall::Scope& scope, Statements& read) const;

private:
    bool has(WordClass wordClass) const;
    bool asksWhatNext() const;
    bool isOfRemoval() const;
    void join(wall::Clause& answer, wall::Clause subject);
    /// The cells that the question is about. None if it is about no place in particular.
    std::vector<Cell> askedCells(wall::Scope scope) const;

    TextSpan m_text;
    std::span<const Word> m_words;
    std::vector<Word> m_asked;
    std::optional<wall::Clause> m_subject;
    /// Whether a clause could be about the subject, and whether it can be about nothing else.
    bool m_fitsQuestion = false;
    bool m_isAnswered = false;
};

} // namespace tacit
