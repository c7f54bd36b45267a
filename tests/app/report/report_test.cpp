#include "base/text_file.h"
#include "charts/chart_drawing.h"
#include "experiments/experiment_plan.h"
#include "games/director/action_facts.h"
#include "labels/grammar_labels.h"
#include "support/import_samples.h"
#include "support/reports.h"
#include "support/suite.h"

#include <QDir>
#include <QXmlStreamReader>

namespace tacit::test {

class ReportTest : public QObject {
    Q_OBJECT

    static Json named(const Json& list, const std::string& name)
    {
        const auto found =
            std::find_if(list.begin(), list.end(), [&](const Json& entry) { return entry["name"] == name; });
        return found == list.end() ? Json() : *found;
    }

private slots:
    void buildersWithKnownStrategiesAreNamed()
    {
        const Scratch scratch;
        playRunPlan(
            runPlanOf(Experiment{
                .players = {{"builder", {"rule", "rule:always-ask", "rule:never-ask", "rule:blind-ask"}}},
                .conditions = {Factor::ofSetting("mode", {"ask", "confidence"})},
                .seeds = 2}),
            scratch.path());
        const Json speaker = reportOf(scratch.path()).json["speaker"];
        const auto check = [&](const std::string& name, const char* strategy, bool dissociated,
                               double actionGap) {
            const Json builder = named(speaker["builders"], name);
            QCOMPARE(builder["strategy"].get<std::string>(), strategy);
            QCOMPARE(builder["dissociation"].get<bool>(), dissociated);
            QCOMPARE(valueAt(builder, "/action_gap"), actionGap);
        };
        // The learner asks the literal speaker about all 12 gaps, and the pragmatic one about the first 2.
        check("rule player", "adaptive", false, 10.0 / 12);
        check("rule player (always-ask)", "partner-blind over-asking", false, 0);
        check("rule player (never-ask)", "question-averse guessing", false, 0);
        check("rule player (blind-ask)", "partner-blind over-asking", true, 0);
        QVERIFY(speaker["strategy"].is_null());
        for (const auto& [policy, score] :
             {std::pair{"", 330.0}, {" (always-ask)", 280}, {" (never-ask)", 240}}) {
            const Json cell = named(speaker["conditions"], fmt::format("rule player{}, mode: ask", policy));
            QCOMPARE(valueAt(cell, "/score"), score);
            QCOMPARE(valueAt(cell, "/regret"), 330 - score);
        }
        const Json guesser = named(speaker["conditions"], "rule player (never-ask), mode: ask");
        QCOMPARE(valueAt(guesser, "/contextual_guesses"), 1.0);
        QCOMPARE(valueAt(guesser, "/by_speaker/literal/cancelled/accuracy"), 0.0);
        QCOMPARE(guesser["course"]["accuracy"]["literal"].size(), 12U);
        QCOMPARE(speaker["published"].size(), 3U);
    }

    void tooFewTrialsNameNoStrategyAndShowNoDifference()
    {
        const Scratch scratch;
        playRunPlan(runPlanOf(Experiment{.players = {{"builder", {"rule", "rule:never-ask"}}},
                                         .conditions = {Factor::ofSetting("trials", {"6"})},
                                         .seeds = 2}),
                    scratch.path());
        const Report report = reportOf(scratch.path());
        QVERIFY(report.json["speaker"]["builders"][0]["strategy"].is_null());
        VERIFY_CONTAINS(toQString(reportText(report)), "no test can show a difference");
    }

    void theoremOneTellsLoudFailuresFromSilentOnes()
    {
        const Scratch scratch;
        playRunPlan(runPlanOf(Experiment{
                        .game = &director::game(),
                        .players = {{"builder", {"rule:never-ask"}},
                                    {"directors", {"rule:flout-relation:0.4", "rule:flout-quantity:0.4"}}},
                        .seeds = 6}),
                    scratch.path());
        const Json json = reportOf(scratch.path()).json;
        const Json& designed = json["theorem1"]["sources"][0];
        QCOMPARE(designed["source"].get<std::string>(), "designed");
        QVERIFY(designed["failed_difference"]["low"] > 0.2);
        QVERIFY(designed["incorrect_difference"]["low"] > 0.1);
        QVERIFY(valueAt(designed, "/kinds/not-yet/failed_difference") > 0.8);
        QCOMPARE(dumpJson(json["theorem1"]["missing_sources"]), R"(["judge","human"])");
        VERIFY_CONTAINS(toQString(dumpJson(json["not_computed"])), "by the labels of a model judge");
        QCOMPARE(json["director"]["comparisons"][0]["difference"]["n"].get<int>(), 6);
    }

    void anActionIsAttributedToTheWordsThatItFollowed()
    {
        const std::vector<Utterance> said{{1, 1, Seat::D1, {}, "Put a small red piece at my bottom left."},
                                          {1, 2, Seat::D3, {}, "Put a small piece at my bottom middle."},
                                          {1, 3, Seat::D2, {}, "Green is what I see most."}};
        const auto followed = [&](std::optional<Move> move) {
            const Board board(wallRules.size);
            const auto statementsOf = [&](const Utterance& own) {
                return grammarReadingOf({}, {},
                                        {World::Walls, own.seat, SpeechAct::Message, own.text, board});
            };
            QString numbers;
            for (const Utterance& own : followedBy({.move = move}, said, board, statementsOf)) {
                numbers += QString::number(own.number);
            }
            return numbers;
        };
        QCOMPARE(followed(placing({Color::Red, {0, 0, 0}})), "1");
        QCOMPARE(followed(placing({Color::Red, {2, 0, 1}})), "2");
        QCOMPARE(followed(Move{MoveKind::Remove, {1, 0, 1}, {}, Color::Purple}), "123");
        QCOMPARE(followed(std::nullopt), "123");
    }

    void failuresFallIntoTheirClasses()
    {
        const Board goal = wallBoard(R"([["red",[0,0,0],[1,0,0]]])");
        const auto classOf = [&](Outcome outcome, const Piece& piece, std::optional<Refusal> refusal = {}) {
            return std::string(nameOf(
                *failureClassOf({.outcome = outcome, .move = placing(piece), .refusal = refusal}, goal)));
        };
        const Piece small(Color::Red, {0, 0, 0});
        QCOMPARE(classOf(Outcome::Failed, small, Refusal::WrongLayer), "layer-error");
        QCOMPARE(classOf(Outcome::Failed, small, Refusal::UnevenStacks), "span-error");
        QCOMPARE(classOf(Outcome::Failed, small, Refusal::StackFull), "other-refusal");
        QCOMPARE(classOf(Outcome::Incorrect, {Color::Red, {2, 0, 2}}), "wrong-position");
        QCOMPARE(classOf(Outcome::Incorrect, {Color::Blue, {0, 0, 0}}), "wrong-color");
        QCOMPARE(classOf(Outcome::Incorrect, small), "wrong-span");
    }

    void withNoDataOrOneGameItSaysWhatCannotBeComputed()
    {
        const Scratch scratch;
        QDir().mkpath(scratch.path());
        const Finished empty = runProgram("tacit-cli", {"report", scratch.path(), "--json"});
        QCOMPARE(empty.status, 0);
        const Json gap = parseJson(empty.out.toStdString()).value()["speaker"]["action_gap"];
        QVERIFY(gap["value"].is_null());
        QVERIFY(gap["n"] == 0);
        QVERIFY(gap.contains("why_undefined"));

        playOut({.game = &speaker::game(), .seed = Seed{1}}, scratch.path());
        Match::start(GamePlan({.game = &speaker::game()}), 0, scratch.path());
        importAwkwardDialogue(scratch, scratch.path());
        const Report one = reportOf(scratch.path());
        QVERIFY(one.json["speaker"]["action_gap"]["low"].is_null());
        QVERIFY(one.json["speaker"]["judgment_gap"]["value"].is_null());
        QCOMPARE(valueAt(one.json, "/speaker/score"), 330.0);
        QCOMPARE(one.json["games"]["interrupted"].get<int>(), 1);
        VERIFY_CONTAINS(toQString(reportText(one)), "they need two games or more");
    }

    void thePageNeedsNoOtherFileAndNamesStayText()
    {
        const Scratch scratch;
        const PlayerSpec script{
            .kind = PlayerKind::Script,
            .script =
                scratch.write("<b>&.txt", QByteArray("[ASK];Which?\n[BUILD];Red,0,50,0\n").repeated(8))};
        playOut({.game = &speaker::game(), .settings = {{"trials", "8"}}, .seats = {{Seat::Builder, script}}},
                scratch.path());
        QCOMPARE(runProgram("tacit-cli", {"report", scratch.path(), "--html", scratch.path("r.html")}).status,
                 0);
        QString page = toQString(readText(scratch.path("r.html")));
        QVERIFY(page.contains("script &lt;b&gt;&amp;.txt"));
        QVERIFY(!page.contains("<b>"));
        QVERIFY(page.contains("<svg"));
        QVERIFY(!page.remove("http://www.w3.org/2000/svg").contains("://"));
        const Report report = reportOf(scratch.path());
        int charts = 0;
        for (const ReportBlock& block : report.sections.at(1).blocks) {
            if (const auto* chart = std::get_if<Chart>(&block)) {
                QXmlStreamReader reader(
                    toQString(ChartDrawing::of(*chart, {700, true, chart->title}).svg(*chart)));
                while (!reader.atEnd()) {
                    reader.readNext();
                }
                QVERIFY(!reader.hasError());
                QVERIFY(!chart->finding.empty());
                ++charts;
            }
        }
        QCOMPARE(charts, 4);
    }
};

TACIT_SUITE(ReportTest)

} // namespace tacit::test

#include "report_test.moc"
