#include "labels/rule_labeller.h"

#include "labels/maxim_rules.h"
#include "language/parser.h"

namespace tacit {

MaximLabels labelByRules(const Situation& situation, const Lexicon& lexicon)
{
    constexpr std::size_t mostWords = 60;
    Findings findings(situation.text);
    if (const std::size_t words = countWords(situation.text); words > mostWords) {
        findings.flout(Flout::Prolix, fmt::format("It runs to {} words.", words));
    }
    const Meaning meaning = parseUtterance(situation.text, lexicon);
    const Case judged{situation, meaning, lexicon, findings};
    if (!meaning.isFullyRead()) {
        findings.doubtAll(
            fmt::format("The rules could not read {}.", findings.quote(meaning.skipped.front())));
    } else if (!meaning.bearsOnBuild()) {
        if (meaning.hasCourtesy && situation.act != SpeechAct::Answer &&
            situation.act != SpeechAct::Confirmation) {
            findings.flout(Flout::OffTask, "Nothing in it bears on the build.", {0, situation.text.size()});
        }
        findings.doubtAll("The rules found no request, claim or question in it.");
    } else if (situation.act == SpeechAct::Question) {
        judgeQuestion(judged);
    } else if (situation.act == SpeechAct::Confirmation) {
        judgeConfirmation(judged);
    } else if (situation.game == GameKind::Speaker) {
        judgeSpeaker(judged);
    } else {
        judgeDirector(judged);
    }
    return findings.labels();
}

} // namespace tacit
