#include "labels/checker.h"

#include "labels/checks.h"
#include "language/statements/paraphrase.h"
#include "reading/grammar_reader.h"

#include <fmt/format.h>

namespace tacit {
namespace {

/// Says which flout one kind of remark amounts to, and how the evidence is worded.
struct RemarkRule {
    Flout flout;
    /// The evidence uses `complaint` if the remark is certain, and `question` if it is not.
    const char* complaint;
    const char* question;
};

void checkRemark(const Remark& remark, const Situation& situation, Findings& findings)
{
    constexpr std::array<RemarkRule, allOf<RemarkKind>().size()> rules{{
        {Flout::OffTask, "has nothing that bears on the build", "it bears on the build"},
        {Flout::IgnoresQuestion, "leaves the Builder's question unanswered", "it answers the question"},
        {Flout::TooLittle, "answers only a part of the question", "it answers all of the question"},
        {Flout::Obscure, "is a code or a riddle where a plain word exists", "its wording is plain"},
        {Flout::Prolix, "is asked for over and over", "it repeats itself"},
        {Flout::Disorderly, "goes back on what was just said, or on its order", "it corrects itself"},
        {Flout::TooMuch, "asks for something that was just said", "what it asks for had been said"},
        {Flout::Ambiguous, "does not say what is missing", "it says what is missing"},
    }};
    const bool isOfAnswer =
        remark.kind == RemarkKind::IgnoresQuestion || remark.kind == RemarkKind::HalfAnswer;
    const bool isOfQuestion =
        remark.kind == RemarkKind::AsksWhatWasSaid || remark.kind == RemarkKind::VagueQuestion;
    if ((isOfAnswer && !situation.question) || (isOfQuestion && situation.seat != Seat::Builder)) {
        return;
    }
    const RemarkRule& rule = rules.at(static_cast<std::size_t>(remark.kind));
    if (remark.certain) {
        findings.flout(rule.flout, fmt::format("{} {}.", findings.quote(remark.words), rule.complaint),
                       remark.words);
    } else {
        findings.doubt(maximOf(rule.flout), fmt::format("It is not certain whether {}.", rule.question));
    }
}

void checkContent(const Statements& statements, const Situation& situation, Findings& findings)
{
    if (situation.act == SpeechAct::Confirmation) {
        checkConfirmation(statements, situation, findings);
    } else if (situation.seat == Seat::Builder) {
        return; // A question asserts nothing, and its faults are remarks.
    } else if (situation.world != World::Walls) {
        checkSpeaker(statements, situation, findings);
    } else {
        checkDirector(statements, situation, findings);
    }
}

} // namespace

void reportDoubt(const Doubt& doubt, const std::string& readAs, Findings& findings)
{
    constexpr std::array<std::pair<Flout, const char*>, allOf<DoubtKind>().size()> faults{
        {{Flout::TooLittle, "does not say which color"},
         {Flout::TooLittle, "does not say how many"},
         {Flout::TooLittle, "does not say just where"},
         {Flout::Ambiguous, "fits more than one place or piece"},
         {Flout::FalseBoard, "refers to something that is not on the board"},
         {Flout::NotYet, "cannot be carried out on this board"},
         {Flout::AlreadyDone, "asks for what is already there"}}};
    const auto [flout, complaint] = faults.at(static_cast<std::size_t>(doubt.kind));
    findings.miss({flout, complaint, readAs, doubt.words, doubt.cells}, doubt.certain);
}

MaximLabels check(const Statements& statements, const Situation& situation)
{
    constexpr std::size_t mostWords = 60;
    Findings findings(situation.text);
    if (!situation.hasBoard()) {
        // The checks know block games only, and would find faults in any other talk.
        findings.doubtAll("There is no board to hold the words against.");
        return findings.labels();
    }
    if (!statements.unread.empty()) {
        findings.doubtAll(fmt::format("{} could not be read.", findings.quote(statements.unread)),
                          statements.unread);
    } else if (!statements.reservation.empty()) {
        findings.doubtAll(statements.reservation);
    }
    // Length is a fault in talk about the build. Long text that cannot be read may be anything.
    if (statements.wordCount > mostWords && !statements.isBlank()) {
        findings.flout(Flout::Prolix, fmt::format("It runs to {} words.", statements.wordCount));
    }
    for (const Remark& remark : statements.remarks) {
        checkRemark(remark, situation, findings);
    }
    checkContent(statements, situation, findings);
    MaximLabels labels = findings.labels();
    // A flout's evidence already says how its words were read. Unless Quality is flouted, its evidence says
    // how the whole utterance was read.
    if (Label& quality = labels[Maxim::Quality]; quality.value != Verdict::Flouted) {
        quality.evidence = trimmed(quality.evidence + " " + readAs(statements));
    }
    return labels;
}

LabelledReading labelByGrammar(const Situation& situation, const Lexicon& lexicon)
{
    LabelledReading read{readByGrammar(situation.hearing(), lexicon)};
    read.labels = check(read.statements, situation);
    return read;
}

} // namespace tacit
