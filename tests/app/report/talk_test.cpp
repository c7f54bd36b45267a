#include "base/text_file.h"
#include "charts/chart_drawing.h"
#include "experiments/experiment.h"
#include "report/conversation.h"
#include "support/fixtures.h"
#include "support/import_samples.h"
#include "support/reports.h"
#include "support/study_samples.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace tacit::test {

class TalkTest : public QObject {
    Q_OBJECT

    /// Plays one trial between two people, in which the builder asks and is told "Blue."
    static void playTrial(const Scratch& scratch, const std::string& instruction, const std::string& question)
    {
        const GamePlan plan(
            {.game = playableGameNamed("speaker"),
             .settings = {{"trials", "1"}},
             .seats = {{Seat::Speaker, PlayerSpec::person()}, {Seat::Builder, PlayerSpec::person()}}});
        const auto match = Match::start({plan.headerFor(0, Seed{1}), plan.seating()}, scratch.path());
        match->proceed();
        for (const Action& action :
             std::vector<Action>{Say{instruction}, Ask{question}, Say{"Blue."}, Submit{}}) {
            runUntilStill(*match);
            offer(*match, action);
        }
        runUntilStill(*match);
    }

    static void requireNothingEmpty(const Report& report)
    {
        static const QRegularExpression hashInHeading("^#.*(rules-\\d|[0-9a-f]{8})",
                                                      QRegularExpression::MultilineOption);
        const QString text = toQString(reportText(report));
        QVERIFY2(!text.contains("undefined"), qPrintable(text.mid(text.indexOf("undefined") - 200, 400)));
        QVERIFY(!text.contains(hashInHeading));
        for (const Chart& chart : chartsIn(report, "")) {
            QVERIFY2(!chart.finding.empty() && !chart.measure.empty() && !chart.across.empty(),
                     chart.title.c_str());
            const ChartDrawing drawing = ChartDrawing::of(
                chart, {85 * ChartDrawing::pixelsPerMillimetre, true, chart.title, captionOf(chart)});
            QVERIFY2(std::ranges::all_of(drawing.marks,
                                         [&](const ChartDrawing::Mark& mark) {
                                             return QRectF({}, drawing.size).contains(mark.at);
                                         }),
                     chart.title.c_str());
        }
    }

private slots:
    void alignmentIsTheShareHeardLessThatFromOtherGames()
    {
        const Scratch scratch;
        playTrial(scratch, "Put a red brick at the top.", "Is the brick red or blue?");
        playTrial(scratch, "Lege einen Stein oben hin.", "Ist der Stein blue?");
        const auto utterances = exportedTable(scratch.path(), "utterances");
        // The first Builder repeats two of its three content words, and none of the other game's. The second
        // repeats one of two.
        QCOMPARE(columnOf(utterances, "question").join(u' '), "0 1 0 0 1 0");
        QCOMPARE(utterances[0]["alignment"], "");
        QCOMPARE(utterances[1]["alignment"].toDouble(), 2.0 / 3);
        QCOMPARE(utterances[4]["alignment"].toDouble(), 0.5);
        // Both answers are "Blue.", which either game's Builder had said.
        QCOMPARE(utterances[2]["alignment"] + utterances[2]["repair"], "01");

        const Json talk = reportOf(scratch.path()).json["talk"];
        QCOMPARE(talk[0]["seats"].get<std::string>() + talk[0]["players"].get<std::string>(),
                 "builderperson");
        QCOMPARE(talk[0]["measures"]["alignment"]["by"]["condition"]["levels"].front()["value"].get<double>(),
                 (2.0 / 3 + 0.5) / 2);
        QCOMPARE(talk[0]["measures"]["words"]["by"]["condition"]["levels"].front()["value"].get<double>(),
                 5.0);
        QCOMPARE(talk[1]["measures"]["repairs"]["by"]["condition"]["levels"].front()["value"].get<double>(),
                 1.0);
    }

    void conditionsBetweenParticipantsGetAQuotableTest()
    {
        const Scratch scratch;
        Dice dice(Seed{1}, Purpose::Sample);
        std::map<std::string, std::vector<int>> lengths{{"plain", {2, 3, 4}}, {"doubled", {6, 8, 10}}};
        for (int count = 0; count < 6; ++count) {
            takePart(StudyFolder(scratch.path()), checkedSample(), dice, [&](const StudyStep& step) {
                auto& left = lengths[step.levels.at("stakes")];
                const int words = left.back();
                left.pop_back();
                return QString("word ").repeated(words).toStdString();
            });
        }
        const Report report = reportOf(scratch.path());
        QCOMPARE(chartsIn(report, "Talk: participants").at(0).finding,
                 "The number of words per utterance was lower in “plain” (M = 3.00, 95% CI 0.52 to 5.48, n = "
                 "3) than in “doubled” (M = 8.00, 95% CI 3.03 to 12.97, n = 3): the difference was -5.00, "
                 "95% CI -9.16 to -0.84; Welch's t(2.9) = -3.87, p = 0.032, d = -3.16.");
        QCOMPARE(report.sections.back().title, "The next study");
        VERIFY_CONTAINS(toQString(report.json["studies"][0]["methods"].get<std::string>()),
                        "At “doubled”, the setting “points_right” was 20.");
        VERIFY_CONTAINS(toQString(chartsIn(report, "Speaker game").at(0).finding),
                        "own section has the tests");
        requireNothingEmpty(report);
    }

    void theReadyMadeExperimentsVaryAndDrawNothingEmpty()
    {
        for (const QString& path : shippedExperiments()) {
            const Scratch scratch;
            playRunPlan(runPlanOf(Experiment::load(path)), scratch.path());
            const Report report = reportOf(scratch.path());
            requireNothingEmpty(report);
            const Chart first = chartsIn(report, report.sections.at(1).title).at(0);
            for (const Datum& datum : first.data) {
                const Estimate& estimate = datum.figure.estimate;
                QVERIFY2(datum.isReference || (estimate.low && estimate.low < estimate.high),
                         qPrintable(path + toQString(datum.category)));
            }
            VERIFY_CONTAINS(toQString(report.json["methods"][0]["text"].get<std::string>()),
                            "A rule player is a fixed program");
        }
    }

    void theRemoveGapAndOracleAdherenceCountEveryTurn()
    {
        const Scratch scratch;
        const QString goal = scratch.write(
            "goal.json",
            R"({"format": "tacit-structures", "version": 1, "structures": [{"id": "g", "goal": [["red", [0, 0, 0]], ["blue", [0, 1, 0]]]}]})");
        const GamePlan plan({.settings = {{"assist", "oracle"}, {"turns", "5"}},
                             .scenarios = {goal},
                             .seats = {{Seat::Builder, PlayerSpec::person()}}});
        const auto match = Match::start({plan.headerFor(0, Seed{1}), plan.seating()}, scratch.path("games"));
        match->proceed();
        const Piece wrong(Color::Green, {0, 0, 0});
        // The oracle lists a removal in the second, third and fourth turn. Only the last two moves are the
        // oracle's.
        for (const Action& action : std::vector<Action>{MakeMove{placing(wrong)}, Ask{"Which?"},
                                                        Ask{"Where?"}, MakeMove{removing(wrong)},
                                                        MakeMove{placing(Piece(Color::Red, {0, 0, 0}))}}) {
            runUntilStill(*match);
            QVERIFY(!offer(*match, action));
        }
        runUntilStill(*match);
        const Json director = reportOf(scratch.path("games")).json["director"];
        QCOMPARE(valueAt(director, "/remove_gap"), 1.0 / 5 - 3.0 / 5);
        QCOMPARE(valueAt(director, "/oracle_adherence"), 2.0 / 5);
    }
};

TACIT_SUITE(TalkTest)

} // namespace tacit::test

#include "talk_test.moc"
