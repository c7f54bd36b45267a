#include "reading/wall_answer.h"

#include "language/grammar/wording.h"

namespace tacit {
namespace {

using wall::Mood;

/// Returns the clause without its text spans, because they point into other utterances.
wall::Clause unquoted(wall::Clause clause)
{
    clause.thing = clause.thing.value_or(wall::Thing{});
    clause.words = clause.spot.words = clause.thing->words = {};
    for (wall::Tie& tie : clause.ties) {
        tie.words = {};
    }
    return clause;
}

/// Whether the clause is short enough, and like enough to the question's subject, to be about that subject.
bool mayAnswer(const wall::Clause& clause, const wall::Clause& subject, bool isAlone)
{
    const bool isShort = clause.isBare || !clause.thing || clause.thing->isDefinite() ||
                         clause.mood == Mood::Describe || !clause.namesPlace();
    return isShort && clause.subject != Subject::Board && clause.mood <= Mood::Describe &&
           (clause.agreesWith(subject) || !clause.thing ||
            (!clause.namesPlace() && clause.isBare && isAlone)) &&
           (clause.namesPlace() || clause.topic.agreesWith(subject.spot));
}

} // namespace

WallAnswer::WallAnswer(const Hearing& hearing, const Lexicon& lexicon, std::span<const Word> words)
    : m_text{0, hearing.text.size()}, m_words(words),
      m_asked(lexicon.wallWordsOf(hearing.question.value_or("")))
{
    if (!asksWhatNext()) {
        m_subject = WallDialogue(hearing, lexicon).subjectOfQuestion();
    }
}

bool WallAnswer::has(WordClass wordClass) const
{
    return std::ranges::count(m_words, wordClass, &Word::wordClass) > 0;
}

bool WallAnswer::isAskedAboutBuild() const
{
    return std::ranges::any_of(m_asked, isOfTheBuild);
}

bool WallAnswer::asksWhatNext() const
{
    return std::ranges::any_of(m_asked,
                               [](const Word& word) { return word.is(WordClass::Topic, Topic::NextStep); });
}

bool WallAnswer::isOfRemoval() const
{
    return m_subject->mood == Mood::Remove || m_subject->mood == Mood::Wrong ||
           std::ranges::any_of(m_asked,
                               [](const Word& word) { return word.is(WordClass::Verb, Verb::Remove); });
}

void WallAnswer::complete(std::vector<wall::Clause>& clauses)
{
    wall::Clause subject = unquoted(*m_subject);
    if (clauses.empty() && m_subject->thing && has(WordClass::Assent) && !has(WordClass::Hesitation)) {
        subject.words = m_text;
        subject.mood = isOfRemoval() ? Mood::Remove : Mood::Place;
        subject.isSure = false;
        clauses.push_back(subject);
        m_isAnswered = true;
        return;
    }
    // The question may have offered a choice of places, of which the answer takes one.
    if (clauses.size() == 1 && !clauses[0].spot.agreesWith(subject.spot) &&
        (!clauses[0].thing || !clauses[0].thing->color)) {
        subject.spot = {};
    }
    const auto answer = std::ranges::find_if(clauses, [&](const wall::Clause& clause) {
        return mayAnswer(clause, subject, clauses.size() == 1) &&
               (clause.mood != Mood::Remove || isOfRemoval());
    });
    if (answer != clauses.end()) {
        join(*answer, std::move(subject));
    }
}

void WallAnswer::join(wall::Clause& answer, wall::Clause subject)
{
    const bool namesColor = answer.thing && answer.thing->color;
    const bool tells = answer.namesPlace() || namesColor || (answer.thing && answer.thing->size);
    m_isAnswered = (tells || has(WordClass::Assent)) && (!namesColor || !answer.spot.namesCells());
    m_fitsQuestion = true;
    if (namesColor && (!answer.ties.empty() || answer.spot.isOneCell())) {
        subject.ties.clear();
    }
    subject.isSure = subject.isSure && tells && answer.agreesWith(subject);
    if (answer.thing && answer.thing->isDefinite() && !isOfRemoval()) {
        answer.thing->determiner = Determiner::Indefinite;
    }
    answer.absorb(subject);
    if (isOfRemoval() || (subject.mood == Mood::Place && !answer.isRequest()) ||
        answer.mood == Mood::Mention) {
        answer.mood = isOfRemoval() ? Mood::Remove : Mood::Place;
    } else if (answer.isBare && !subject.isRequest() && m_isAnswered) {
        answer.mood = Mood::Describe; // It was asked what it sees, and not what it wants now.
    }
}

std::vector<Cell> WallAnswer::askedCells(wall::Scope scope) const
{
    wall::Clause subject = *m_subject;
    subject.thing = wall::Thing{.size = PieceSize::Small};
    WallStatement statement{.act = Act::Describe};
    scope.view.seat = subject.spot.owner.value_or(scope.view.seat);
    wall::proposeDescribed(subject, scope, statement);
    std::vector<Cell> cells;
    if (subject.namesPlace()) {
        std::ranges::transform(statement.options, std::back_inserter(cells), &Piece::first);
    }
    return cells;
}

void WallAnswer::check(const wall::Scope& scope, Statements& read) const
{
    if (m_isAnswered) {
        return;
    }
    const bool isSure = std::ranges::all_of(read.wall, &WallStatement::certain) && read.unread.empty();
    const auto informs = [](const WallStatement& statement) { return statement.subject != Subject::Board; };
    if (!m_subject || (!m_subject->namesPlace() && !(m_subject->thing && m_subject->thing->color))) {
        if (std::ranges::none_of(read.wall, informs) || (!asksWhatNext() && !m_fitsQuestion)) {
            read.remarks.push_back(
                {RemarkKind::IgnoresQuestion, {}, isSure && std::ranges::none_of(read.wall, informs)});
        }
        return;
    }
    const std::vector<Cell> cells = askedCells(scope);
    const auto color = m_subject->thing ? m_subject->thing->color : std::nullopt;
    const auto isAsked = [&](Cell cell) { return cells.empty() || std::ranges::count(cells, cell) > 0; };
    const auto answers = [&](const WallStatement& statement) {
        return std::ranges::any_of(statement.cells, isAsked) ||
               std::ranges::any_of(statement.options, [&](const Piece& piece) {
                   return informs(statement) && std::ranges::any_of(piece.cells(), isAsked) &&
                          (color.value_or(piece.color()) == piece.color() || m_subject->spot.isOneCell());
               });
    };
    const auto isVague = [&](const WallStatement& statement) {
        return !answers(statement) || (!statement.isRequest() && statement.options.size() > 3);
    };
    if (std::ranges::any_of(read.wall, answers) && std::ranges::all_of(read.wall, isVague)) {
        read.remarks.push_back({RemarkKind::IgnoresQuestion, {}, false});
    } else if (std::ranges::none_of(read.wall, answers)) {
        const bool offersChoice = m_subject->ties.size() > 1;
        const bool replies = has(WordClass::Assent) || has(WordClass::Hesitation) ||
                             has(WordClass::Negation) || has(WordClass::Correction) ||
                             has(WordClass::Nothing);
        read.remarks.push_back({RemarkKind::IgnoresQuestion,
                                {},
                                isSure && !replies && !offersChoice &&
                                    std::ranges::count_if(read.wall, &WallStatement::isRequest) <= 1});
    }
}

} // namespace tacit
