#include "language/grammar/instruction.h"
#include "language/grammar/parser.h"
#include "language/grammar/wording.h"
#include "language/ground/grid_reading.h"
#include "reading/grammar_parts.h"

namespace tacit {
namespace {

using Class = WordClass;

bool tellsAbout(Topic topic, const Meaning& answer, std::span<const Word> words)
{
    return answer.tellsAbout(topic) || std::ranges::any_of(words, [topic](const Word& word) {
               return (topic == Topic::Place &&
                       word.isAnyOf(Class::Side, Class::Extreme, Class::Laid, Class::Age)) ||
                      (topic != Topic::Place && word.isAnyOf(Class::Same, Class::Figure));
           });
}

/// Adds a remark if the answer ignores all or part of the question. Returns false only if the question is
/// certainly ignored.
bool readAnswering(const Hearing& hearing, const Lexicon& lexicon, Meaning answer, Statements& read)
{
    const Meaning question = parseUtterance(*hearing.question, lexicon);
    const std::vector<Word> words = lexicon.wordsOf(hearing.text);
    // "How many red blocks?" is not answered by a number of green ones.
    const auto named = question.clauses.empty() ? std::nullopt : question.clauses.front().what.color;
    const bool isOfOthers =
        named && question.asksAbout(Topic::Count) && !question.asksAbout(Topic::Color) &&
        std::erase_if(answer.clauses, [&](const Clause& clause) { return !clause.what.allows(*named); }) > 0;
    const auto isTold = [&](Topic topic) { return tellsAbout(topic, answer, words); };
    const auto isAnchor = [&](const Word& word) {
        return &word != words.data() && (&word - 1)->is(Class::Determiner, Determiner::Definite);
    };
    const auto mayBeTold = [&](Topic topic) {
        return !isTold(topic) && std::ranges::any_of(words, [&](const Word& word) {
            return (topic == Topic::Color && (word.isAnyOf(Class::Shade, Class::Hint) ||
                                              (word.wordClass == Class::Color && !isAnchor(word)))) ||
                   (topic == Topic::Count && word.isAnyOf(Class::Number, Class::Dimension)) ||
                   (topic > Topic::Count && isOfTheBuild(word) && word.wordClass != Class::Color);
        });
    };
    const auto told = std::ranges::count_if(question.topics, isTold);
    if (question.topics.empty()) {
        return true;
    }
    const bool certain = unknownWords(words, true).size() <= (read.wordCount > 6 ? 1U : 0U) &&
                         answer.riddles.empty() && !isOfOthers &&
                         std::ranges::none_of(question.topics, mayBeTold);
    if (told == 0) {
        read.remarks.push_back({RemarkKind::IgnoresQuestion, {}, certain});
    } else if (told < std::ssize(question.topics)) {
        read.remarks.push_back({RemarkKind::HalfAnswer, {}, certain});
    }
    return told > 0 || !certain;
}

/// Whether the doubt comes from a claim that is false of the board now, but may describe what is to be built.
bool describesTheBuild(const Doubt& doubt, const Meaning& meaning, const Readings& found)
{
    const auto claim = std::ranges::find(meaning.clauses, doubt.words, &Clause::words);
    return claim != meaning.clauses.end() && claim->intent == Intent::Claim &&
           doubt.kind == DoubtKind::NoReferent &&
           (found.readings.empty() ||
            readOnGrid({.clauses = {*claim}}, found.readings.front().board).doubts.empty());
}

/// Whether a clause is made only of constructions that are seldom misread.
bool isPlain(const Clause& clause, bool isAlone)
{
    const Description& what = clause.what;
    const auto& relation = clause.relation;
    const bool isPlainRelation =
        !relation ||
        ((relation->link == Link::Toward || relation->link == Link::Beside) && relation->hasAnchor() &&
         (relation->side != Side::Bottom) && relation->anchorRegion.parts.size() <= 2 &&
         (!relation->anchor || (relation->anchor->shape < Shape::Structure && !relation->anchor->size &&
                                relation->anchor->whole.empty())));
    const bool isPlainRegion =
        std::ranges::count_if(clause.region.parts,
                              [](const RegionPart& part) {
                                  return part.area != Area::Board && part.area != Area::Layer;
                              }) <= (relation ? 0 : 1) &&
        std::ranges::none_of(clause.region.parts,
                             [](const RegionPart& part) { return part.listed || part.ordinal > 0; });
    const bool isPlainThing = what.shape < Shape::Structure && what.extent.empty() && !what.size &&
                              what.copies.value_or(1) == 1 &&
                              (clause.intent != Intent::Place || what.determiner == Determiner::Indefinite);
    return !clause.isGuess && isPlainRelation && isPlainRegion && isPlainThing &&
           (clause.hasVerb || isAlone || (what.color && what.count && clause.namesPlace()));
}

bool isPlain(const Meaning& meaning)
{
    const bool isAlone = std::ranges::count_if(meaning.clauses, &Clause::isRequest) == 1;
    return meaning.isFullyRead() && std::ranges::all_of(meaning.clauses, [&](const Clause& clause) {
               return clause.isRequest()
                          ? isPlain(clause, isAlone)
                          : !clause.isGuess && (clause.intent != Intent::Mention || !clause.namesPlace());
           });
}

/// Whether each request has its own verb and its own place, so that no color can belong to another.
bool isSpelledOut(const Meaning& meaning)
{
    return meaning.isFullyRead() && std::ranges::all_of(meaning.clauses, [](const Clause& clause) {
               return !clause.isGuess &&
                      (!clause.isRequest() || (clause.hasVerb && clause.namesPlace() && clause.what.hasNoun &&
                                               clause.what.determiner == Determiner::Indefinite));
           });
}

/// Whether the doubt is only about how blocks are laid out, as a row or as a stack. People often find that
/// obvious where the grammar sees a choice.
bool isOfLayout(const Doubt& doubt)
{
    return doubt.kind == DoubtKind::Ambiguous && doubt.cells.size() < 2;
}

/// Whether words that the grammar cannot follow, or a condition about the build, may undo the request.
bool hasCaveat(std::span<const Word> words)
{
    bool isInCondition = false;
    return std::ranges::any_of(words, [&](const Word& word) {
        isInCondition = word.wordClass == Class::Condition || (isInCondition && !isBreak(word));
        return word.wordClass == Class::Caveat || (isInCondition && isOfTheBuild(word));
    });
}

void addBuilds(const Readings& found, const Board& board, Statements& read)
{
    read.builds = buildsOf(found.readings, board);
    read.buildsAreCut = found.isCut;
    read.unclear = found.unclear;
}

/// Reads an utterance of free building, and marks nothing in it as certain. Such an utterance is often a
/// fragment of a running chat, and the grammar's precision has not been measured there.
void readFreeBuilding(const Hearing& hearing, const Lexicon& lexicon, Statements& read)
{
    const Meaning meaning = parseUtterance(hearing.text, lexicon);
    const std::string* instruction = hearing.instruction();
    const Readings found = readExchange(
        instruction != nullptr ? parseUtterance(*instruction, lexicon) : Meaning{}, meaning, hearing.board);
    addBuilds(found, hearing.board, read);
    read.buildsAreCertain = false;
    read.unread = meaning.skipped;
    for (Doubt doubt : found.doubts) {
        doubt.certain = false;
        doubt.words = instruction != nullptr ? TextSpan{} : doubt.words;
        read.doubts.push_back(std::move(doubt));
    }
    if (!meaning.riddles.empty() || !meaning.reversals.empty() ||
        (found.readings.empty() && found.doubts.empty())) {
        read.reservation = "The grammar could not turn it into blocks on the board.";
    }
}

} // namespace

void readSpeaker(const Hearing& hearing, const Lexicon& lexicon, Statements& read)
{
    if (hearing.board.size() != gridRules.size) {
        return readFreeBuilding(hearing, lexicon, read);
    }
    const bool isShortReply = hearing.question && read.wordCount <= 3;
    const std::vector<Word> words = lexicon.wordsOf(hearing.text);
    if (!isShortReply && isOffTask(words)) {
        return remarkOffTask(hearing, hearing.question.has_value(), read);
    }
    const Meaning meaning = parseInstruction(hearing.text, lexicon);
    read.unread = meaning.skipped;
    for (const TextSpan reversal : meaning.reversals) {
        read.remarks.push_back({RemarkKind::SelfCorrection, reversal});
    }
    const bool answers = hearing.question && readAnswering(hearing, lexicon, meaning, read);
    const std::string* instruction = hearing.instruction();
    const bool completes = instruction != nullptr && answers;
    if (hearing.question && !completes && std::ranges::none_of(meaning.clauses, &Clause::namesPlace)) {
        return remarkRiddles(meaning.riddles, read);
    }
    const Meaning earlier = completes ? parseInstruction(*instruction, lexicon) : Meaning{};
    const Readings found = readExchange(earlier, meaning, hearing.board);
    addBuilds(found, hearing.board, read);
    read.buildsAreCertain =
        (completes ? meaning.isFullyRead() && isPlain(earlier) : isPlain(meaning) && !hearing.question);
    const bool lacksColorSurely = !hearing.question && isSpelledOut(meaning);
    const bool isAnswerSure = std::ranges::all_of(read.remarks, &Remark::certain);
    for (Doubt doubt : found.doubts) {
        if (!describesTheBuild(doubt, meaning, found)) {
            // A doubt that remains after an answer lies in the instruction's text, so it has no span in the
            // answer.
            doubt.words = completes ? TextSpan{} : doubt.words;
            const bool mayBeAnswered = completes && meaning.answersWhere() && !doubt.isOmission() &&
                                       doubt.kind != DoubtKind::NoReferent;
            doubt.certain = doubt.certain && isAnswerSure && !mayBeAnswered && !isOfLayout(doubt) &&
                            (read.buildsAreCertain || (doubt.kind == DoubtKind::NoColor && lacksColorSurely));
            read.doubts.push_back(std::move(doubt));
        }
    }

    if (found.readings.size() == 1 && read.doubts.empty() && !hasCaveat(words)) {
        // If the reading leaves nothing open, unknown words are not reported as unread.
        read.unread.clear();
    } else if (!earlier.isFullyRead()) {
        read.reservation = "The grammar could not read all of the instruction that this completes.";
    } else if (found.readings.empty() && found.doubts.empty()) {
        read.reservation = "The grammar could not turn it into blocks on the board.";
    }
    remarkRiddles(meaning.riddles, read);
}

} // namespace tacit
