#include "language/wording.h"
#include "reading/grammar_parts.h"
#include "reading/wall_dialogue.h"

#include <ranges>

namespace tacit {
namespace {

using wall::Mood;

/// Whether the words lean on earlier turns. Those of the rule players never do, and are read the faster.
bool looksBack(const wall::Speech& speech, std::span<const Word> words)
{
    return std::ranges::any_of(words,
                               [](const Word& word) {
                                   return word.isAnyOf(WordClass::Age, WordClass::Same, WordClass::Its,
                                                       WordClass::Relation) ||
                                          word.is(WordClass::Determiner, Determiner::Pronoun) ||
                                          word.is(WordClass::Verb, Verb::Repeat);
                               }) ||
           std::ranges::any_of(speech.clauses, [](const wall::Clause& clause) {
               return !clause.thing || !clause.ties.empty() || clause.thing->isPronoun() ||
                      (clause.mood != Mood::Remove && clause.thing->isDefinite());
           });
}

class DirectorReader {
public:
    DirectorReader(const Hearing& hearing, const Lexicon& lexicon, Statements& read)
        : m_hearing(hearing), m_lexicon(lexicon), m_read(read), m_dialogue(hearing, lexicon),
          m_words(lexicon.wallWordsOf(hearing.text)), m_scope{hearing.viewpoint(), hearing.board},
          m_isAsked(isAddressed(hearing, lexicon))
    {
    }

    void read()
    {
        const auto riddles = settleRiddles(m_words, m_hearing.text);
        const Aboutness aboutness = aboutnessOf(m_words);
        if (aboutness == Aboutness::Elsewhere) {
            return remarkOffTask(m_hearing, m_isAsked && isAboutBuild(*m_hearing.question), m_read);
        }
        wall::Speech speech = wall::speechOf(m_words);
        if (!m_hearing.dialogue.empty() || m_hearing.lastMove || m_isAsked) {
            joinToDialogue(speech);
        }
        wall::dropStrays(speech.clauses);
        promoteLoneMention(speech.clauses);
        wall::Grounded grounded = wall::ground(speech.clauses, m_scope);
        m_read.wall = std::move(grounded.statements);
        m_read.remarks = std::move(speech.remarks);
        for (const TextSpan words : grounded.repetitions) {
            m_read.remarks.push_back({RemarkKind::Repetitive, words});
        }
        if (speech.agrees) {
            endorse();
        }
        speech.leftOver.insert(speech.leftOver.end(), grounded.unused.begin(), grounded.unused.end());
        settleSureness(speech);
        doubtPresupposed(speech.presupposed);
        doubtOrder();
        if (m_isAsked && !m_read.wall.empty() && !m_isAnswered) {
            checkAnswer();
        }
        remarkRiddles(riddles, m_read);
    }

private:
    bool has(WordClass wordClass) const
    {
        return std::ranges::count(m_words, wordClass, &Word::wordClass) > 0;
    }
    bool isAboutBuild(std::string_view text) const
    {
        return std::ranges::any_of(m_lexicon.wallWordsOf(text), isOfTheBuild);
    }

    bool isAskedWhatNext() const
    {
        return std::ranges::any_of(m_lexicon.wallWordsOf(*m_hearing.question), [](const Word& word) {
            return word.is(WordClass::Topic, Topic::NextStep);
        });
    }

    void joinToDialogue(wall::Speech& speech)
    {
        const bool isWhole = std::ranges::any_of(speech.clauses, [](const wall::Clause& clause) {
            return clause.isRequest() && !clause.isBare && clause.namesPlace();
        });
        if (looksBack(speech, m_words) || !isWhole) {
            m_scope.lastPlaced = m_dialogue.lastPlaced();
            m_scope.focus = m_scope.lastPlaced;
            speech = wall::speechOf(m_words, m_dialogue.earlierClauses(m_hearing.seat));
        }
        if (m_isAsked && !isAskedWhatNext()) {
            m_subject = m_dialogue.subjectOfQuestion();
        }
        if (m_subject && m_subject->thing) {
            completeAnswer(speech.clauses);
        } else if (m_subject && !speech.clauses.empty()) {
            m_subject->thing.emplace();
            completeAnswer(speech.clauses);
        } else if (!m_subject) {
            redirect(speech.clauses);
        }
    }

    /// Gives a short answer the rest of its meaning from what it answers.
    void completeAnswer(std::vector<wall::Clause>& clauses)
    {
        wall::Clause subject = *m_subject;
        subject.words = {};
        subject.spot.words = subject.thing->words = {};
        for (wall::Tie& tie : subject.ties) {
            tie.words = {};
        }
        const auto asked = m_lexicon.wallWordsOf(*m_hearing.question);
        const bool isOfRemoval = subject.mood == Mood::Remove || subject.mood == Mood::Wrong ||
                                 std::ranges::any_of(asked, [](const Word& word) {
                                     return word.is(WordClass::Verb, Verb::Remove);
                                 });
        // The question may have offered a choice of places, of which the answer takes one.
        if (clauses.size() == 1 && !clauses[0].spot.agreesWith(subject.spot) &&
            (!clauses[0].thing || !clauses[0].thing->color)) {
            subject.spot = {};
        }
        const auto answer = std::ranges::find_if(clauses, [&](const wall::Clause& clause) {
            const bool isShort = clause.isBare || !clause.thing || clause.thing->isDefinite() ||
                                 clause.mood == Mood::Describe || !clause.namesPlace();
            return isShort && clause.subject != Subject::Board && clause.mood <= Mood::Describe &&
                   (clause.agreesWith(subject) || !clause.thing ||
                    (!clause.namesPlace() && clause.isBare && clauses.size() == 1)) &&
                   (clause.namesPlace() || clause.topic.agreesWith(subject.spot)) &&
                   (clause.mood != Mood::Remove || isOfRemoval);
        });
        if (answer == clauses.end() && clauses.empty() && has(WordClass::Assent) &&
            !has(WordClass::Hesitation)) {
            subject.words = {0, m_hearing.text.size()};
            subject.mood = isOfRemoval ? Mood::Remove : Mood::Place;
            subject.isSure = false;
            clauses.push_back(subject);
            m_isAnswered = true;
        }
        if (answer == clauses.end() || m_isAnswered) {
            return;
        }
        const bool tells =
            answer->namesPlace() || (answer->thing && (answer->thing->color || answer->thing->size));
        m_isAnswered = (tells || has(WordClass::Assent)) &&
                       (!answer->thing || !answer->thing->color || !answer->spot.namesCells());
        m_fitsQuestion = true;
        if (!answer->ties.empty() || answer->spot.isOneCell()) {
            subject.ties.resize(answer->thing && answer->thing->color ? 0 : subject.ties.size());
        }
        subject.isSure = subject.isSure && tells && answer->agreesWith(subject);
        if (answer->thing && answer->thing->isDefinite() && !isOfRemoval) {
            answer->thing->determiner = Determiner::Indefinite;
        }
        answer->absorb(subject);
        if (isOfRemoval || (subject.mood == Mood::Place && !answer->isRequest()) ||
            answer->mood == Mood::Mention) {
            answer->mood = isOfRemoval ? Mood::Remove : Mood::Place;
        } else if (answer->isBare && !subject.isRequest() && m_isAnswered) {
            answer->mood = Mood::Describe; // It was asked what it sees, and not what it wants now.
        }
    }

    /// "No, the other side" and "no, on the left" move the piece that was just placed.
    void redirect(std::vector<wall::Clause>& clauses) const
    {
        const bool objects =
            has(WordClass::Hesitation) || has(WordClass::Correction) || has(WordClass::Negation);
        const bool isOther = std::ranges::any_of(
            m_words, [](const Word& word) { return word.is(WordClass::Age, Age::Other); });
        const auto position =
            m_scope.lastPlaced ? m_scope.view.positionOf(m_scope.lastPlaced->first().column()) : std::nullopt;
        if (!position || clauses.size() != 1 || (!objects && !isOther) || clauses[0].mood != Mood::Mention ||
            !clauses[0].namesPlace() || (clauses[0].thing && clauses[0].thing->color)) {
            return;
        }
        wall::Clause again = clauses[0];
        if (again.spot.isChoice) {
            const bool wasLeft = wall::touches(*m_scope.lastPlaced, {.positions = 1}, m_scope.view);
            again.spot.positions = wall::Lanes().set(wasLeft ? wallSide - 1 : 0);
            again.spot.isChoice = false;
        }
        again.thing = wall::Thing{.determiner = Determiner::Pronoun, .age = Age::Recent};
        again.isSure = false;
        clauses = {{{.thing = again.thing, .isSure = false, .words = again.words}, Mood::Remove}, again};
        clauses[1].mood = Mood::Place;
        clauses[1].repeats = true;
        clauses[1].isBare = false;
    }

    /// "The long red on my left", with nothing else said, asks for it.
    void promoteLoneMention(std::vector<wall::Clause>& clauses) const
    {
        if (std::ranges::any_of(clauses, &wall::Clause::isRequest)) {
            return;
        }
        const auto earlier = m_dialogue.earlierClauses(m_hearing.seat);
        for (wall::Clause& clause : clauses | std::views::reverse) {
            if (clause.mood != Mood::Mention || !clause.thing || (!clause.isBare && !clause.thing->age)) {
                continue;
            }
            const auto meant =
                std::ranges::find_if(earlier.rbegin(), earlier.rend(), [&](const wall::Clause& old) {
                    return old.thing && old.thing->color && old.agreesWith(clause) &&
                           (old.mood == Mood::Describe ||
                            (old.mood == Mood::Place && (clause.thing->color || clause.thing->age)));
                });
            const bool isNew =
                !clause.ties.empty() || wall::piecesMatching(*clause.thing, clause.spot, m_scope).empty();
            if (meant != earlier.rend() &&
                (isNew || clause.thing->age ||
                 wall::piecesMatching(*meant->thing, meant->spot, m_scope).empty())) {
                clause.absorb({.thing = meant->thing,
                               .spot = clause.ties.empty() ? meant->spot.unquoted() : wall::Spot{}});
            } else if (!isNew || !clause.thing->color) {
                continue;
            }
            clause.mood = Mood::Place;
            clause.isSure = false;
            return;
        }
    }

    /// Agreeing with another Director is no request of one's own.
    void endorse()
    {
        const auto named = std::ranges::find(m_words, WordClass::Owner, &Word::wordClass);
        for (WallStatement other : m_dialogue.latestRequestsOf(
                 named == m_words.end() ? std::nullopt : std::optional(named->as<Seat>()))) {
            const auto same = std::ranges::find_if(m_read.wall, [&](const WallStatement& own) {
                return own.act == Act::Place && !other.options.empty() &&
                       std::ranges::count(own.options, other.options.front()) > 0;
            });
            const bool saysNoMore = std::ranges::none_of(m_read.wall, &WallStatement::isRequest);
            other = {.act = Act::Endorse,
                     .viewpoint = other.viewpoint,
                     .options = other.act == Act::Place ? other.options : std::vector<Piece>{},
                     .hearsay = Hearsay::Yes,
                     .certain = false,
                     .words = same != m_read.wall.end() ? same->words : TextSpan{0, m_hearing.text.size()}};
            if (same != m_read.wall.end()) {
                *same = other;
            } else if (saysNoMore && !other.options.empty()) {
                m_read.wall.insert(m_read.wall.begin(), other);
            }
        }
    }

    /// "Leave the long red" is false of a board without one, though it makes no statement.
    void doubtPresupposed(std::span<const wall::Thing> things)
    {
        std::vector<Piece> known = WallView(m_hearing.board, m_hearing.viewpoint()).apparentPieces();
        for (const WallStatement& statement : m_read.wall) {
            if (statement.has(DoubtKind::NoReferent)) {
                return;
            }
            known.insert(known.end(), statement.options.begin(), statement.options.end());
        }
        for (const wall::Thing& thing : things) {
            const auto fits = [&](const Piece& piece) {
                return piece.color() == thing.color && (thing.size != PieceSize::Large || piece.isLarge());
            };
            if (std::ranges::none_of(known, fits) && m_read.isWhole()) {
                m_read.reservation = "It speaks of a piece that the grammar cannot find.";
            }
        }
    }

    /// In "I need A, but B first", A may be only a plan.
    void doubtOrder()
    {
        const auto first = std::ranges::find_if(m_read.wall, &WallStatement::isRequest);
        const auto second = first == m_read.wall.end() ? first
                                                       : std::find_if(first + 1, m_read.wall.end(),
                                                                      std::mem_fn(&WallStatement::isRequest));
        const auto putsSecondFirst = [&](const Word& word) {
            return word.is(WordClass::Ordinal, 1) && word.span.begin > first->words.end &&
                   word.span.begin <= second->words.end + 1;
        };
        if (second != m_read.wall.end() && std::ranges::any_of(m_words, putsSecondFirst)) {
            first->certain = false;
        }
    }

    /// Whether words that made no statement may say what the doubt misses.
    static bool mayBeSettled(const Doubt& doubt, const wall::Speech& speech)
    {
        const bool isOfColor = doubt.kind == DoubtKind::NoColor;
        if (doubt.kind == DoubtKind::NoReferent) {
            return false;
        }
        return (speech.setsPlaceAside && !isOfColor) ||
               std::ranges::any_of(speech.clauses, [&](const wall::Clause& clause) {
                   return clause.mood == Mood::Mention &&
                          (isOfColor ? clause.thing && (clause.thing->color || clause.thing->isDefinite())
                                     : clause.namesPlace() || (clause.thing && (clause.thing->isDefinite() ||
                                                                                clause.thing->color)));
               });
    }

    /// What seems to be missing may lie in words that were not followed, or in an earlier turn.
    void settleSureness(const wall::Speech& speech)
    {
        const auto unknown = unknownWords(m_words, false);
        const bool isTangled = !speech.leftOver.empty() || has(WordClass::Caveat);
        const bool mayHideMore = isTangled || !unknown.empty() || has(WordClass::Riddle);
        bool isOpen = m_read.wall.empty();
        for (WallStatement& statement : m_read.wall) {
            const Column column =
                !statement.options.empty()
                    ? statement.options.front().first().column()
                    : (statement.cells.empty() ? Column{1, 1} : statement.cells.front().column());
            if (statement.hearsay == Hearsay::No && m_dialogue.mayHaveHeardOf(column)) {
                statement.hearsay = Hearsay::Unknown;
            }
            // The further a statement's words are spread, the likelier they are to be of different things.
            constexpr std::size_t mostWords = 32;
            statement.certain = statement.certain && !isTangled &&
                                countWords(statement.words.of(m_hearing.text)) <= mostWords;
            for (Doubt& doubt : statement.doubts) {
                doubt.certain =
                    doubt.certain && statement.certain && !mayHideMore && !mayBeSettled(doubt, speech);
                isOpen = isOpen || statement.isRequest();
            }
        }
        // A reading that leaves nothing open stands without the odd unknown word, as a best guess.
        const auto unknownCount =
            static_cast<std::size_t>(std::ranges::count(m_words, WordClass::Unknown, &Word::wordClass));
        if (isOpen || isTangled || 5 * unknownCount > 2 * m_words.size() ||
            std::ranges::none_of(m_read.wall, &WallStatement::isRequest)) {
            m_read.unread = m_read.wall.empty() ? unknownWords(m_words, true) : unknown;
            m_read.unread.insert(m_read.unread.end(), speech.leftOver.begin(), speech.leftOver.end());
            std::ranges::sort(m_read.unread, {}, &TextSpan::begin);
        }
        const bool passes = std::ranges::any_of(
            m_words, [](const Word& word) { return word.wordClass == WordClass::Complete; });
        if (m_read.wall.empty() && (!passes || m_isAsked)) {
            m_read.reservation = "The grammar found no request or claim in it.";
        }
    }

    /// The cells that the question is about. None if it is about no place in particular.
    std::vector<Cell> askedCells() const
    {
        wall::Clause subject = *m_subject;
        subject.thing = wall::Thing{.size = PieceSize::Small};
        WallStatement statement{.act = Act::Describe};
        wall::Scope scope = m_scope;
        scope.view.seat = subject.spot.owner.value_or(scope.view.seat);
        wall::proposeDescribed(subject, scope, statement);
        std::vector<Cell> cells;
        if (subject.namesPlace()) {
            std::ranges::transform(statement.options, std::back_inserter(cells), &Piece::first);
        }
        return cells;
    }

    void checkAnswer()
    {
        const bool asksWhatNext = isAskedWhatNext();
        const bool isSure =
            std::ranges::all_of(m_read.wall, &WallStatement::certain) && m_read.unread.empty();
        const auto informs = [](const WallStatement& statement) {
            return statement.subject != Subject::Board;
        };
        if (asksWhatNext || !m_subject ||
            (!m_subject->namesPlace() && !(m_subject->thing && m_subject->thing->color))) {
            if (std::ranges::none_of(m_read.wall, informs) || (!asksWhatNext && !m_fitsQuestion)) {
                m_read.remarks.push_back(
                    {RemarkKind::IgnoresQuestion, {}, isSure && std::ranges::none_of(m_read.wall, informs)});
            }
            return;
        }
        const std::vector<Cell> cells = askedCells();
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
        if (std::ranges::any_of(m_read.wall, answers) && std::ranges::all_of(m_read.wall, isVague)) {
            m_read.remarks.push_back({RemarkKind::IgnoresQuestion, {}, false});
        } else if (std::ranges::none_of(m_read.wall, answers)) {
            const bool offersChoice = m_subject->ties.size() > 1;
            const bool replies = has(WordClass::Assent) || has(WordClass::Hesitation) ||
                                 has(WordClass::Negation) || has(WordClass::Correction) ||
                                 has(WordClass::Nothing);
            m_read.remarks.push_back(
                {RemarkKind::IgnoresQuestion,
                 {},
                 isSure && !replies && !offersChoice &&
                     std::ranges::count_if(m_read.wall, &WallStatement::isRequest) <= 1});
        }
    }

    const Hearing& m_hearing;
    const Lexicon& m_lexicon;
    Statements& m_read;
    WallDialogue m_dialogue;
    std::vector<Word> m_words;
    wall::Scope m_scope;
    bool m_isAsked;
    /// What the waiting question is about, and whether a short answer has been joined to it.
    std::optional<wall::Clause> m_subject;
    bool m_isAnswered = false;
    bool m_fitsQuestion = false;
};

} // namespace

void readDirector(const Hearing& hearing, const Lexicon& lexicon, Statements& read)
{
    DirectorReader(hearing, lexicon, read).read();
}

} // namespace tacit
