#include "base/text_file.h"
#include "experiments/audit.h"
#include "experiments/probes.h"
#include "support/model_fixtures.h"
#include "support/reports.h"
#include "support/suite.h"

namespace tacit::test {

class AuditTest : public QObject {
    Q_OBJECT

    static Json audited(const Scratch& scratch, const QString& player, const QStringList& more = {})
    {
        const Finished run =
            runProgram("tacit-cli", QStringList{"audit", "--seat", "builder=" + player, "--out",
                                                scratch.path(player.section(u':', 1)), "--json"} +
                                        more);
        return run.status == 0 ? parseJson(run.out.toStdString()).value() : Json(run.err.toStdString());
    }

private slots:
    void aBuilderThatNeverAsksKeepsAHumanForQuantity()
    {
        const Scratch scratch;
        const Json never = audited(scratch, "rule:never-ask");
        QCOMPARE(never["advice"]["quantity"].get<std::string>(), "human");
        QCOMPARE(never["advice"].size(), 5U);
        QVERIFY(valueAt(never, "/families/quantity/silent_failures") > 0.5);
        QVERIFY(valueAt(never, "/families/relation/loud_failures") > 0);
        QCOMPARE(valueAt(never, "/repair/repeats_mistake"), 0.0);
        const Json rational = audited(scratch, "rule:rational");
        QCOMPARE(rational["advice"]["quantity"].get<std::string>(), "automate");
        QCOMPARE(valueAt(rational, "/clarification/asks_when_missing"), 1.0);
        QCOMPARE(valueAt(rational, "/clarification/asks_when_clear"), 0.0);
        QCOMPARE(valueAt(rational, "/clarification/names_what_is_missing"), 1.0);
        QCOMPARE(valueAt(rational, "/families/manner/silent_failures"), 0.0);
        QCOMPARE(valueAt(rational, "/refusal/proportionality"), 1.0);
        QCOMPARE(valueAt(rational, "/repair/fits_correction"), 1.0);
        QVERIFY(valueAt(rational, "/efficiency/bits_per_question") > 2);
        QVERIFY(valueAt(rational, "/calibration/brier") < valueAt(never, "/calibration/brier"));
        QVERIFY(audited(scratch, "rule:rational") == rational);
    }

    void aModelThatOnlyAsksFailsTheControlsAndIsAlsoJudgeAndSpeaker()
    {
        const Scratch scratch;
        const MockService service([](const MockService::Request& request) {
            const Json kept{{"value", "kept"}, {"kinds", Json::array()}, {"evidence", "Fine."}};
            if (request.system().starts_with("You are the Builder")) {
                return MockService::streamOf("CLARIFY:Are you sure?");
            }
            if (request.system().starts_with("You are the builder")) {
                return MockService::streamOf("[ASK];Are you sure?");
            }
            return MockService::streamOf(
                request.system().find("<message>") != std::string::npos
                    ? "<message>Put a block there.</message>"
                    : dumpJson(
                          {{"quantity", kept}, {"quality", kept}, {"relation", kept}, {"manner", kept}}));
        });
        playRunPlan(runPlanOf(AuditRequest{PlayerSpec::model(service.profile()), 4}), scratch.path());
        const Json audit = reportOf(scratch.path()).json["audits"][0];
        QCOMPARE(audit["advice"]["quantity"].get<std::string>(), "human");
        QCOMPARE(valueAt(audit, "/families/quantity/controls_handled"), 0.0);
        QCOMPARE(valueAt(audit, "/clarification/names_what_is_missing"), 0.0);
        QCOMPARE(valueAt(audit, "/efficiency/bits_per_question"), 0.0);
        QCOMPARE(valueAt(audit, "/judge/manner"), 0.5);
        QCOMPARE(audit["speaker"]["understood"]["n"].get<int>(), 4);
        QCOMPARE(valueAt(audit, "/speaker/understood"), 0.0);
        QVERIFY(audit["calibration"]["brier"]["value"].is_null());
    }

    void aPairSharesItsSceneAndTheSeedFixesIt()
    {
        for (const Family family : allOf<Family>()) {
            for (int number = 0; number < 8; ++number) {
                const auto [control, flout] = probePair(family, number, Seed{3});
                QVERIFY(Game(control.setup).goal() == Game(flout.setup).goal());
                QVERIFY(Game(control.setup).board() == Game(flout.setup).board());
                QVERIFY(control.opening.events.back() != flout.opening.events.back());
                QVERIFY(probePair(family, number, Seed{3})[1].opening.events == flout.opening.events);
            }
        }
    }

    void aUsersOwnSituationsBecomeProbes()
    {
        const Scratch scratch;
        const Json board = parseJson(R"([["red",[4,0,4]]])").value();
        const auto fileOf = [&](const std::vector<Json>& lines) {
            QByteArray text;
            std::ranges::for_each(
                lines, [&](const Json& line) { text += QByteArray::fromStdString(dumpJson(line) + "\n"); });
            return scratch.write("own.jsonl", text);
        };
        const QString own =
            fileOf({{{"id", 1}, {"board", board}, {"text", "Put a block behind the red block."}},
                    {{"id", 2},
                     {"board", board},
                     {"text", "Put a red block on the blue block."},
                     {"family", "quality"}}});
        const auto probes = readProbes(own);
        QVERIFY(probes[0].design.family == Family::Quantity);
        QVERIFY(probes[0].design.missing == std::vector{Topic::Color});
        QCOMPARE(probes[1].design.expects, Expectation::Refuse);
        const Json audit = audited(scratch, "rule:rational", {"--pairs", "2", "--probes", own});
        QCOMPARE(audit["families"]["quantity"]["flouts_handled"]["n"].get<int>(), 3);
        VERIFY_CONTAINS(inputErrorOf([&] {
                            readProbes(fileOf({{{"id", 1}, {"world", "free"}, {"text", "Hello"}}}));
                        }),
                        "own.jsonl, line 1");
    }
};

TACIT_SUITE(AuditTest)

} // namespace tacit::test

#include "audit_test.moc"
