#include "language/grid_reading.h"
#include "language/parser.h"
#include "reading/grammar_parts.h"

namespace tacit {
namespace {
struct Parsed{const Hearing& hearing; const Meaning& meaning; const Lexicon& lexicon;};

/// Returns whether any of the question is answered.
bool readAnswering(const Parsed& parsed, Statements& read)
{
    const Meaning question = parseUtterance(*parsed.hearing.question, parsed.lexicon);
    Meaning answer = parsed.meaning;
    // "How many red blocks?" is not answered by a number of green ones.
    if (const auto named = question.clauses.empty() ? std::nullopt : question.clauses.front().what.color;
        named && !question.asksAbout(Topic::Color)) {
        std::erase_if(answer.clauses, [&](const Clause& clause) { return !clause.what.allows(*named); });
    }
    const auto told =
        std::ranges::count_if(question.topics, [&](Topic topic) { return answer.tellsAbout(topic); });
    const bool certain = !question.topics.empty() && parsed.meaning.isFullyRead();
    if (told == 0) {
        read.remarks.push_back({RemarkKind::IgnoresQuestion, {}, certain});
    } else if (told < std::ssize(question.topics)) {
        read.remarks.push_back({RemarkKind::HalfAnswer, {}, certain});
    }
    return told > 0 || !certain;
}

/// A claim that is false of the board may describe what is to be built.
bool describesTheBuild(const Doubt& doubt, const Meaning& meaning, const Readings& found)
{
    const auto claim = std::ranges::find(meaning.clauses, doubt.words, &Clause::words);
    return claim != meaning.clauses.end() && claim->intent == Intent::Claim &&
           doubt.kind == DoubtKind::NoReferent &&
           (found.readings.empty() ||
            readOnGrid({.clauses = {*claim}}, found.readings.front().board).doubts.empty());
}

} // namespace

void readSpeaker(const Hearing& hearing, const Lexicon& lexicon, Statements& read)
{
    const Meaning meaning = parseUtterance(hearing.text, lexicon); const Parsed parsed{hearing,meaning,lexicon}; read.unread=meaning.skipped;
    const bool answers = hearing.question && readAnswering(parsed, read);
    const std::string* instruction = hearing.instruction();
    const bool completes = instruction != nullptr && answers;
    if (hearing.question && !completes && std::ranges::none_of(meaning.clauses, &Clause::namesPlace)) {
        return;
    }
    const Meaning earlier = completes ? parseUtterance(*instruction, lexicon) : Meaning{};
    const Readings found = readExchange(earlier, meaning, hearing.board);
    read.builds = buildsOf(found.readings, hearing.board);
    read.buildsAreCut = found.isCut;
    read.buildsAreCertain =
        meaning.isFullyRead() && earlier.isFullyRead() && (completes || !hearing.question);
    read.unclear = found.unclear;
    for (Doubt doubt : found.doubts) {
        if (!describesTheBuild(doubt, meaning, found)) {
            // The doubts that an answer leaves lie in the instruction's words, not in its own.
            doubt.words = completes ? TextSpan{} : doubt.words;
            read.doubts.push_back(std::move(doubt));
        }
    }
    if (!earlier.isFullyRead()) {
        read.reservation = "The grammar could not read all of the instruction that this completes.";
    } else if (found.readings.empty() && found.doubts.empty()) {
        read.reservation = "The grammar could not turn it into blocks on the board.";
    }
}

} // namespace tacit
