#include "reading/grammar_reader.h"

#include "language/parser.h"
#include "reading/grammar_parts.h"

namespace tacit {
namespace {

void readWording(const Parsed& parsed, Statements& read)
{
    // A Builder is given its moves in code, and may well speak of them so.
    if (parsed.hearing.seat != Seat::Builder) {
        for (const TextSpan riddle : parsed.meaning.riddles) {
            read.remarks.push_back({RemarkKind::Obscure, riddle});
        }
    }
    for (const TextSpan reversal : parsed.meaning.reversals) {
        read.remarks.push_back({RemarkKind::SelfCorrection, reversal});
    }
}

void readContent(const Parsed& parsed, Statements& read)
{
    if (parsed.hearing.act == SpeechAct::Question) {
        readQuestion(parsed, read);
    } else if (parsed.hearing.act == SpeechAct::Confirmation) {
        readConfirmation(parsed, read);
    } else if (parsed.hearing.game == GameKind::Speaker) {
        readSpeaker(parsed, read);
    } else {
        readDirector(parsed, read);
    }
}

} // namespace

bool Parsed::isAddressed() const
{
    return hearing.question && hearing.seat != Seat::Builder &&
           isOpenTo(hearing.seat, *hearing.question, lexicon);
}

Statements readByGrammar(const Hearing& hearing, const Lexicon& lexicon)
{
    const Meaning meaning = parseUtterance(hearing.text, lexicon);
    const Parsed parsed{hearing, meaning, lexicon};
    Statements read{.wordCount = countWords(hearing.text)};
    if (!hearing.hasBoard()) {
        read.reservation = "There is no board to hold the words against.";
        return read;
    }
    read.unread = meaning.skipped;
    readWording(parsed, read);
    const bool isShortReply = (hearing.question || hearing.act == SpeechAct::Question) && read.wordCount <= 3;
    if (meaning.isSmallTalk && hearing.act != SpeechAct::Confirmation && !isShortReply) {
        read.remarks.push_back({RemarkKind::OffTask, {0, hearing.text.size()}});
        if (parsed.isAddressed()) {
            read.remarks.push_back({RemarkKind::IgnoresQuestion});
        }
    } else if (meaning.bearsOnBuild()) {
        readContent(parsed, read);
    }
    if (!meaning.riddles.empty()) {
        read.reservation = "The grammar cannot be sure what the riddle stands for.";
    } else if (!meaning.bearsOnBuild()) {
        read.reservation = "The grammar found no request, claim or question in it.";
    }
    return read;
}

} // namespace tacit
