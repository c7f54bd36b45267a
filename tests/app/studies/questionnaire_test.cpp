#include "base/text_file.h"
#include "support/fixtures.h"
#include "support/import_samples.h"
#include "support/reports.h"
#include "support/study_samples.h"
#include "support/suite.h"

#include <QTest>

namespace tacit::test {

class QuestionnaireTest : public QObject {
    Q_OBJECT

    static Json studyAsking(std::string_view questions)
    {
        return sampleStudy({{"questionnaires", Json::array({{{"title", "First"},
                                                             {"when", "start"},
                                                             {"questions", Json::parse(questions)}}})}});
    }

    static Question questionOf(std::string_view fields)
    {
        Json question{{"id", "q"}, {"text", "Well?"}};
        question.update(Json::parse(fields));
        return checkedSample(studyAsking(dumpJson(Json::array({question}))))
            .study.questionnaires.at(0)
            .questions.at(0);
    }

private slots:
    void aNumberIsTakenOnlyInDigitsAndInItsRange()
    {
        const Question age = questionOf(R"({"kind": "number", "min": 10, "max": 99})");
        for (const std::string typed :
             {"twenty-ish", "20ish", "9", "100", "20.5", "2e1", "nan", "inf", "2,0", "-20"}) {
            QVERIFY2(age.faultIn(std::array{typed}, Phrases::standard()), typed.c_str());
        }
        QVERIFY(!age.faultIn(std::array<std::string, 1>{" 20 "}, Phrases::standard()));

        const Question hours = questionOf(R"({"kind": "number", "max": 5000, "decimals": true})");
        const Phrases german = Phrases::shipped("de");
        QCOMPARE(hours.answered(std::array<std::string, 1>{"1,5"}, german.locale()).at(0).value, "1.5");
        QVERIFY(hours.faultIn(std::array<std::string, 1>{"1.000"}, german));
        QVERIFY(hours.faultIn(std::array<std::string, 1>{"1,000"}, Phrases::standard()));
    }

    void aMinorIsScreenedOutAndIsNoDropout()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path());
        const CheckedStudy study = checkedSample(studyAsking(
            R"([{"id": "age", "kind": "number", "text": "Age?", "min": 10, "max": 99, "screen_out": {"below": 18}}])"));
        std::vector<ParticipantSession::Phase> phases;
        for (const char* age : {"17", "18"}) {
            ParticipantSession session(folder, study, Entrance{ParticipantKind::Real});
            goThrough(session, 0);
            session.finishStep({"twenty-ish"});
            QCOMPARE(session.participant()->nextStep(), 0);
            session.finishStep({age});
            goThrough(session);
            phases.push_back(session.phase());
        }
        QVERIFY(
            (phases == std::vector{ParticipantSession::Phase::ScreenedOut, ParticipantSession::Phase::Over}));
        const auto people = exportedTable(scratch.path(), "participants");
        QCOMPARE(columnOf(people, "screened_out_by").join(u'|'), "age|");
        QCOMPARE(columnOf(people, "answer_age").join(u'|'), "17|18");
        QCOMPARE(columnOf(people, "counted").join(u'|'), "0|1");
        QCOMPARE(people[0]["cell"], people[1]["cell"]);
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 ParticipantSession(folder, folder.roster().participants.front()));
        const Json results = reportOf(scratch.path()).json["studies"][0];
        QVERIFY(results["cells"].front()["screened_out"] == 1);
        QVERIFY(results["cells"].front()["dropped_out"] == 0);
        VERIFY_CONTAINS(toQString(results["methods"].get<std::string>()),
                        "With 1 screened out by the question “age”, 1 was analysed.");
        folder.withdraw(folder.roster().participants.front());
        VERIFY_CONTAINS(toQString(reportText(reportOf(scratch.path()))),
                        "the data of 1 more who had been screened out was deleted.");
    }

    void eachRowAndOptionHasARowOfItsOwnWithItsPlace()
    {
        const Scratch scratch;
        const Json json = studyAsking(R"([
        {"id": "m", "kind": "matrix", "text": "Rate.", "rows": ["a", "b", "c"], "options": ["no", "maybe", "yes"], "shuffle": true},
        {"id": "l", "kind": "multiple", "text": "Which?", "options": ["x; y", "z"]},
        {"id": "s", "kind": "slider", "text": "How much?", "min": -5, "max": 5}])");
        ParticipantSession session(StudyFolder(scratch.path()), checkedSample(json),
                                   Entrance{ParticipantKind::Real});
        goThrough(session, 0);
        const PageOrder order = session.pageOrder();
        for (const std::vector<std::string>& values :
             {std::vector<std::string>{"yes", "", "no", "x; y", "", "-5"},
              {"yes", "no", "no", "", "", "-5"},
              {"yes", "no", "no", "z", "", "-5"},
              {"yes", "no", "no", "x; y", "", "6"}}) {
            session.finishStep(values);
            QCOMPARE(session.participant()->nextStep(), 0);
        }
        session.finishStep({"yes", "maybe", "no", "x; y", "", "-5"});
        const auto answers = exportedTable(scratch.path(), "answers");
        QCOMPARE(columnOf(answers, "question_id").join(u' '), "m_1 m_2 m_3 l_1 l_2 s");
        QCOMPARE(columnOf(answers, "number").join(u' '), "3 2 1 1 0 -5");
        QCOMPARE(columnOf(answers, "part").join(u'|'), "a|b|c|x; y|z|");
        QCOMPARE(answers[static_cast<qsizetype>(order.parts[0][0])]["part_position"], "1");
    }

    void shufflingIsEvenAndKeepsTheLastOption()
    {
        Questionnaire page{
            .shuffles = true,
            .questions = {
                questionOf(
                    R"({"kind": "choice", "options": ["a", "b", "c", "other"], "shuffle": true, "keep_last": true})"),
                questionOf(R"({"kind": "likert", "shuffle": true})")}};
        std::array<int, 4> firsts{};
        int swapped = 0;
        for (int draw = 0; draw < 600; ++draw) {
            const PageOrder order = page.orderFor({Seed{1}, Purpose::Assignment, draw});
            ++firsts.at(order.parts[0][0]);
            swapped += static_cast<int>(order.questions[0]);
            QVERIFY(order.parts[0].back() == 3 && std::ranges::is_sorted(order.parts[1]));
        }
        QVERIFY(std::ranges::all_of(std::span(firsts).first(3), [](int count) { return count > 160; }));
        QVERIFY(swapped > 250 && swapped < 350);
    }

    void problemsAreNamedInPlainWords_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("problem");
        QTest::newRow("no words") << R"({"kind": "text", "text": null})"
                                  << "Questionnaire 1 “First”, question 1 “q”, text: this cannot be empty";
        QTest::newRow("no range") << R"({"kind": "number"})"
                                  << "max: give the highest number";
        QTest::newRow("hidden minor")
            << R"({"kind": "number", "min": 18, "max": 99, "screen_out": {"below": 18}})"
            << "nobody would be screened out";
        QTest::newRow("nobody passes") << R"({"kind": "slider", "screen_out": {"below": 60, "above": 40}})"
                                       << "every answer would be screened out";
        QTest::newRow("misspelt")
            << R"({"kind": "choice", "options": ["a", "b"], "screen_out": {"answers": ["A"]}})"
            << "not among the options";
        QTest::newRow("skippable") << R"({"kind": "likert", "optional": true, "screen_out": {"above": 5}})"
                                   << "cannot be skipped";
        QTest::newRow("twice") << R"({"kind": "multiple", "options": ["a", "b", "a"]})"
                               << "question 1 “q”, option 3:";
        QTest::newRow("no rows") << R"({"kind": "matrix"})"
                                 << "needs a statement";
    }

    void problemsAreNamedInPlainWords()
    {
        QFETCH(const QString, question);
        QFETCH(const QString, problem);
        VERIFY_CONTAINS(inputErrorOf([&] { questionOf(question.toStdString()); }), problem);
    }
};

TACIT_SUITE(QuestionnaireTest)

} // namespace tacit::test

#include "questionnaire_test.moc"
