#pragma once

#include "reading/wall_dialogue.h"

namespace tacit {

/// Treats a Director's utterance as the answer to the question that is waiting for that Director. The
/// Director reader uses it to complete short answers and to notice a question that goes unanswered.
class WallAnswer {
public:
    /// `words` are the words of the answer, and must outlive this object.
    WallAnswer(const Hearing& hearing, const Lexicon& lexicon, std::span<const Word> words);

    /// Whether the question is about a piece or a place, and does not just ask how to go on.
    bool hasSubject() const { return m_subject.has_value(); }
    bool isAskedAboutBuild() const;
    /// Fills in what a short answer leaves out from the question's subject. Requires `hasSubject()`.
    void complete(std::vector<wall::Clause>& clauses);
    /// Adds a remark to `read` if its statements leave the question unanswered.
    void check(const wall::Scope& scope, Statements& read) const;

private:
    bool has(WordClass wordClass) const;
    bool asksWhatNext() const;
    bool isOfRemoval() const;
    void join(wall::Clause& answer, wall::Clause subject);
    /// Returns the cells that the question is about, or none if it is about no place in particular.
    std::vector<Cell> askedCells(wall::Scope scope) const;

    TextSpan m_text;
    std::span<const Word> m_words;
    /// The words of the question.
    std::vector<Word> m_asked;
    std::optional<wall::Clause> m_subject;
    /// Whether some clause of the answer could be about the question's subject.
    bool m_fitsQuestion = false;
    /// Whether the utterance was found to answer the question, so that `check` has nothing to do.
    bool m_isAnswered = false;
};

} // namespace tacit
