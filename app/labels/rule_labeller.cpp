#include "labels/rule_labeller.h"

#include "labels/maxim_rules.h"
#include "language/grid_reading.h"
#include "language/parser.h"
#include "language/wall_reading.h"

namespace tacit {
namespace {

void judgeLength(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    constexpr std::size_t mostWords = 60;
    // Length is a fault in talk about the build. Long text that cannot be read may be anything.
    if (const std::size_t words = countWords(situation.text);
        words > mostWords && (meaning.bearsOnBuild() || meaning.isSmallTalk)) {
        findings.flout(Flout::Prolix, fmt::format("It runs to {} words.", words));
    }
}

void judgeWording(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    judgeLength(judged);
    // A Builder is given its moves in code, and may well speak of them so.
    for (const TextSpan riddle :
         situation.seat == Seat::Builder ? std::vector<TextSpan>{} : meaning.riddles) {
        findings.flout(Flout::Obscure,
                       findings.quote(riddle) + " is a code or a riddle where a plain word exists.", riddle);
    }
    for (const TextSpan reversal : meaning.reversals) {
        findings.flout(Flout::Disorderly,
                       findings.quote(reversal) + " goes back on what was just said, or on its order.",
                       reversal);
    }
}

void judgeContent(const Case& judged)
{
    const Situation& situation = judged.situation;
    if (situation.act == SpeechAct::Question) {
        judgeQuestion(judged);
    } else if (situation.act == SpeechAct::Confirmation) {
        judgeConfirmation(judged);
    } else if (situation.game == GameKind::Speaker) {
        judgeSpeaker(judged);
    } else {
        judgeDirector(judged);
    }
}

} // namespace

MaximLabels labelByRules(const Situation& situation, const Lexicon& lexicon)
{
    Findings findings(situation.text);
    const Meaning meaning = parseUtterance(situation.text, lexicon);
    const Case judged{situation, meaning, lexicon, findings};
    if (!situation.hasBoard()) {
        judgeLength(judged);
        findings.doubtAll("There is no board to hold the words against.");
        return findings.labels();
    }
    judgeWording(judged);
    const bool shortReply = situation.question && countWords(situation.text) <= 3;
    if (meaning.isSmallTalk && situation.act != SpeechAct::Confirmation && !shortReply &&
        (situation.act != SpeechAct::Question || countWords(situation.text) > 3)) {
        findings.flout(Flout::OffTask, "Nothing in it bears on the build.", {0, situation.text.size()});
        if (isAddressed(situation, lexicon)) {
            findings.flout(Flout::IgnoresQuestion, "The Builder's question goes unanswered.");
        }
    } else if (meaning.bearsOnBuild()) {
        judgeContent(judged);
    }
    if (!meaning.skipped.empty()) {
        findings.doubtAll(fmt::format("The rules could not read {}.", findings.quote(meaning.skipped)),
                          meaning.skipped);
    } else if (!meaning.riddles.empty() || !meaning.bearsOnBuild()) {
        findings.doubtAll(meaning.riddles.empty() ? "The rules found no request, claim or question in it."
                                                  : "The rules cannot be sure what the riddle stands for.");
    }
    return findings.labels();
}

Readings readingsIn(const Situation& situation, const Lexicon& lexicon)
{
    if (situation.seat == Seat::Builder || !situation.hasBoard()) {
        return {};
    }
    const Meaning meaning = parseUtterance(situation.text, lexicon);
    if (situation.game == GameKind::Director) {
        return wallReadings(meaning, {situation.seat, situation.frame}, situation.board);
    }
    const std::string* instruction = situation.instruction();
    return readExchange(instruction != nullptr ? parseUtterance(*instruction, lexicon) : Meaning{}, meaning,
                        situation.board);
}

} // namespace tacit
