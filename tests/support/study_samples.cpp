#include "support/study_samples.h"

#include "support/fixtures.h"

namespace tacit::test {

Json sampleStudy(const Json& changes)
{
    Json study = parseJson(R"({
        "format": "tacit-study", "version": 1, "title": "Sample", "tutorial": false,
        "consent": "May we?", "instructions": "Talk.", "debrief": "That was all.",
        "blocks": [{"name": "main", "game": "speaker", "role": "speaker", "settings": {"trials": 1},
                    "partners": {"builder": "rule:never-ask"}}],
        "conditions": [{"name": "stakes", "levels": [{"name": "plain"},
                                                     {"name": "doubled", "settings": {"points_right": 20}}]}],
        "questionnaires": [{"title": "Last", "questions": [
            {"id": "check", "kind": "likert", "text": "Choose 2.", "points": 5, "expected": 2},
            {"id": "comment", "kind": "text", "text": "Anything else?", "optional": true}]}]})")
                     .value();
    study.update(changes);
    return study;
}

CheckedStudy checkedSample(const Json& changes)
{
    StudyProblems problems;
    auto study = CheckedStudy::check(sampleStudy(changes), "s.json", problems);
    if (!study) {
        throw InputError(problems.all().front().describe(sampleStudy(changes)));
    }
    return *study;
}

void goThrough(ParticipantSession& session, int steps, const std::string& check)
{
    session.start();
    session.consent(true);
    while (session.phase() == ParticipantSession::Phase::Underway && !session.trouble() &&
           session.participant()->nextStep() < steps) {
        if (const auto match = session.match(); match && !match->game().ending()) {
            runUntilStill(*match);
            offer(*match, Say{"Put a red block in the secret corner."});
        } else {
            session.finishStep({check, "=kept words"});
        }
    }
}

void takePart(const StudyFolder& folder, const CheckedStudy& study, Dice& dice,
              const std::function<std::string(const StudyStep&)>& wordsAt)
{
    ParticipantSession session(folder, study, Entrance{ParticipantKind::Real});
    session.start();
    session.consent(true);
    while (session.phase() == ParticipantSession::Phase::Underway && !session.trouble()) {
        const auto* questionnaire = std::get_if<Questionnaire>(&session.step().content);
        if (const auto match = session.match(); match && match->phase() != Match::Phase::Ended) {
            runUntilStill(*match);
            if (match->phase() == Match::Phase::AwaitingPerson) {
                offer(*match, Say{wordsAt(session.step())});
            }
        } else {
            session.finishStep(
                questionnaire == nullptr
                    ? std::vector<std::string>()
                    : questionnaire->madeUpValues({Seed{1}, Purpose::Sample, dice.between(0, 99'999)},
                                                  study.study.phrases().locale()));
        }
    }
}

} // namespace tacit::test
