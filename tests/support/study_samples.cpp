#include "support/study_samples.h"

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

} // namespace tacit::test
