#include "reading/grammar_reader.h"

#include "language/grammar/parser.h"
#include "reading/grammar_parts.h"

namespace tacit {

bool isAddressed(const Hearing& hearing, const Lexicon& lexicon)
{
    return hearing.question && hearing.seat != Seat::Builder &&
           isOpenTo(hearing.seat, *hearing.question, lexicon);
}

void remarkOffTask(const Hearing& hearing, bool ignoresQuestion, Statements& read)
{
    read.remarks.push_back({RemarkKind::OffTask, {0, hearing.text.size()}});
    if (ignoresQuestion) {
        read.remarks.push_back({RemarkKind::IgnoresQuestion});
    }
    read.reservation = "The grammar found no request, claim or question in it.";
}

void remarkRiddles(std::span<const TextSpan> riddles, Statements& read)
{
    for (const TextSpan riddle : riddles) {
        read.remarks.push_back({RemarkKind::Obscure, riddle});
        read.reservation = "The grammar cannot be sure what the riddle stands for.";
    }
}

Statements readByGrammar(const Hearing& hearing, const Lexicon& lexicon)
{
    Statements read{.wordCount = countWords(hearing.text)};
    if (!hearing.hasBoard()) {
        read.reservation = "There is no board to hold the words against.";
    } else if (faultInLength(hearing.text)) {
        read.unread = {{0, hearing.text.size()}};
    } else if (hearing.act == SpeechAct::Question) {
        readQuestion(hearing, lexicon, read);
    } else if (hearing.act == SpeechAct::Confirmation) {
        readConfirmation(hearing, lexicon, read);
    } else if (hearing.world != World::Walls) {
        readSpeaker(hearing, lexicon, read);
    } else if (isDirector(hearing.seat) && hearing.board.size() == wallRules.size) {
        readDirector(hearing, lexicon, read);
    } else {
        read.reservation = "The grammar does not know whose wall it is about.";
    }
    if (hearing.hasBoard() && !faultInLength(hearing.text)) {
        weighSureness(hearing, lexicon, read);
    }
    return read;
}

} // namespace tacit
