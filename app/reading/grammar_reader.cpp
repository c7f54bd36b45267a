#include "reading/grammar_reader.h"

#include "base/text_file.h"
#include "language/grammar/parser.h"
#include "reading/grammar_parts.h"
#include <QRegularExpression>

namespace tacit {

bool isAddressed(const Hearing& hearing, const Lexicon& lexicon)
{
    return hearing.question && hearing.seat != Seat::Builder &&
           isOpenTo(hearing.seat, *hearing.question, lexicon);
}

std::optional<std::string> choiceNamedBy(const std::string& answer, const std::string& question)
{
    static const QRegularExpression picks(
        R"(^\W*(?:the )?(?:(first|second|third|fourth|1st|2nd|3rd|4th|former|latter|last)(?: one| option| choice)?|(?:option|choice|number) ([1-4]))(?:,? please)?\W*$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression between(",? or |, ");
    const auto match = picks.match(toQString(answer).simplified());
    if (!match.hasMatch() || question.find(" or ") == std::string::npos) {
        return std::nullopt;
    }
    const QStringList choices = toQString(question).section(u':', -1).remove(u'?').split(between);
    const QString word = (match.captured(1) + match.captured(2)).toLower();
    const qsizetype place = word[0].isDigit() ? word[0].digitValue() - 1
                            : word == "former"
                                ? 0
                                : QStringList{"first", "second", "third", "fourth"}.indexOf(word);
    return choices.value(place < 0 ? choices.size() - 1 : place).trimmed().toStdString();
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
    } else if (hearing.world != World::Walls && hearing.question &&
               choiceNamedBy(std::string(hearing.text), std::string(*hearing.question))) {
        read.reservation = "It picks one of the question's choices, and the grammar cannot judge that.";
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
