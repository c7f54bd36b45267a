#include "base/text_file.h"
#include "report/agreement.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace tacit::test {

class AgreementTest : public QObject {
    Q_OBJECT

    /// A letter for each utterance: kept, flouted, unsure or none. Two utterances make a game.
    static std::string rowsOf(std::string_view annotator, std::string_view values,
                              std::string_view source = "", std::string_view maxim = "quantity")
    {
        std::string rows;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const std::map<char, const char*> names{
                {'k', "kept"}, {'f', "flouted"}, {'u', "unsure"}, {'-', ""}};
            rows += fmt::format("g{}:u{},{},{},{},{}\n", index / 2, index % 2 + 1, annotator, maxim,
                                names.at(values[index]), source);
        }
        return rows;
    }

    static LabelTable tableOf(const std::string& text, std::vector<std::string>& errors)
    {
        return readLabelTable(
            "t.csv", CsvTable(Sheet::of("t.csv", text, labelColumnNames()), labelColumnNames()), errors);
    }

    static DimensionAgreement agreementIn(const std::string& table, std::string_view dimension,
                                          std::size_t comparison = 0)
    {
        std::vector<std::string> errors;
        const AgreementReport report = agreementOf(tableOf(table, errors));
        if (!errors.empty()) {
            throw std::runtime_error(errors.front());
        }
        return report.comparisons.at(comparison).dimensions.at(Dimension::named(dimension));
    }

    static AgreementReport reportOf(const std::string& rows)
    {
        std::vector<std::string> errors;
        return agreementOf(tableOf("utterance_id,annotator,maxim,value,source\n" + rows, errors));
    }

private slots:
    void figuresMatchThoseWorkedOutByHand()
    {
        // Of ten pairs, 3 are both flouted, 4 both kept, 2 only Ann's and 1 only Bo's.
        const auto report = reportOf(rowsOf("Ann", "fffkkkkffkfk") + rowsOf("Bo", "fffkkkkkkfu-"));
        const DimensionAgreement& own = report.comparisons.at(0).dimensions.at(Maxim::Quantity);
        QCOMPARE(own.figures.alpha.n, 10);
        QCOMPARE(own.figures.prevalence.value.value(), 0.45);
        QCOMPARE(own.figures.raw.value.value(), 0.7);
        QCOMPARE(own.figures.alpha.value.value(), 1 - 19.0 * 6 / (2 * 9 * 11));
        QCOMPARE(own.figures.fleissKappa.value.value(), (0.7 - 0.505) / 0.495);
        QCOMPARE(own.pairs.at(0).agreement.kappa.value.value(), 0.4);
        QCOMPARE(own.confusion, (std::vector<std::vector<int>>{{4, 1}, {2, 3}}));
        QCOMPARE(own.unsureRate().value(), 1.0 / 23);
        QCOMPARE(own.disagreements.size(), 3U);
        // Games agree on 2, 2, 2, 1 and 0 of their two utterances, so the interval is wider than that of ten
        // independent pairs, which starts at 0.40.
        QVERIFY(own.figures.raw.low < 0.35);
        QVERIFY(own.figures.raw.high < 1.0);
    }

    void machinesRulingsAndReviewsAreKeptApart()
    {
        const std::string people = rowsOf("Ann", "fkfk") + rowsOf("Bo", "fkfk");
        const auto report = reportOf(people + rowsOf("r", "kfkf", "rules") +
                                     rowsOf("Cy", "kkkk", "adjudication") + rowsOf("Ann", "kkkk", "review"));
        QCOMPARE(report.comparisons.size(), 2U);
        QCOMPARE(report.comparisons[0].dimensions.at(Maxim::Quantity).figures.alpha.value.value(), 1.0);
        QCOMPARE(
            report.comparisons[1].dimensions.at(Maxim::Quantity).pairs.at(1).agreement.kappa.value.value(),
            -1.0);
        QCOMPARE(report.notes.at(0), "Left out: 4 labels not given blind.");
    }

    void setsAreComparedByMasi()
    {
        QCOMPARE(masiDistance({}, {}), 0.0);
        QCOMPARE(masiDistance({}, {"a"}), 1.0);
        QCOMPARE(masiDistance({"a", "b"}, {"b", "c"}), 1 - 1.0 / 9);
        // The sets are {A,B} {A}, then {} {}; the third has an unsure maxim.
        const auto report = reportOf(rowsOf("Ann", "fkf") + rowsOf("Bo", "fkf") +
                                     rowsOf("Ann", "fku", "", "manner") + rowsOf("Bo", "kkf", "", "manner"));
        QCOMPARE(report.comparisons[0].overall.n, 2);
        QCOMPARE(report.comparisons[0].overall.value.value(), 1 - (2.0 / 3) / ((2.0 / 3 + 4) / 3));
    }

    void whatIsUndefinedIsNullAndSaysWhy()
    {
        const Scratch scratch;
        const QString table = scratch.write(
            "t.csv",
            "utterance_id,annotator,maxim,value\na,A,quantity,kept\na,B,quantity,kept\na,C,quantity,kpet\n");
        const Finished run = runProgram("tacit-cli", {"agree", table, "--json"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "t.csv, line 4");
        const Json maxims = Json::parse(run.out.toStdString())["maxims"];
        QVERIFY(maxims["quantity"]["n"] == 1);
        QVERIFY(maxims["quantity"]["alpha"].is_null());
        QVERIFY(maxims["manner"]["n"] == 0);
        VERIFY_CONTAINS(toQString(dumpJson(maxims["quantity"]["estimates"]["alpha"])),
                        "every label is the same");
    }

    void noneIsACategoryAndMissingValuesAreCounted()
    {
        const auto report = reportOf("a,A,manner,none\na,B,manner,None\nb,A,manner,none\nb,B,manner,vague\n"
                                     "c,A,manner,vague\nc,B,manner,vague\nd,A,manner,NA\nd,B,manner,\n");
        const Estimate& alpha = report.comparisons[0].dimensions.at(Maxim::Manner).figures.alpha;
        QCOMPARE(alpha.n, 3);
        QCOMPARE(*alpha.value, 1 - 5.0 * 2 / 18);
        VERIFY_CONTAINS(toQString(listed(report.notes)), "Taken as missing: 1 value written as \"NA\"");
        VERIFY_CONTAINS(toQString(listed(report.notes)), "Taken as missing: 1 value left empty");
    }

    void aNumberIsOneCategoryHoweverItIsWritten()
    {
        const auto report = reportOf("a,A,manner,1\na,B,manner,1.0\nb,A,manner,02\nb,B,manner,\"2,0\"\n"
                                     "c,A,manner,-0\nc,B,manner,0\nd,A,manner,+10\nd,B,manner,1E1\n");
        QCOMPARE(listed(report.comparisons[0].dimensions.at(Maxim::Manner).categories), "0, 1, 2 or 10");
        QCOMPARE(*report.comparisons[0].dimensions.at(Maxim::Manner).figures.alpha.value, 1.0);
    }

    void everyLayoutOfOneSetOfLabelsGivesTheSameFigure()
    {
        for (const char* table :
             {"item_id,rater,dimension,label\n1,A,tone,warm\n1,B,tone,warm\n2,A,tone,cold\n2,B,tone,warm\n3,"
              "A,tone,cold\n3,B,tone,cold\n",
              "utterance_id;coder;Tone;note\n1;A;warm;\n1;B;Warm;hm\n2;A;cold;\n2;B;warm;\n3;A;cold;\n3;B;"
              "cold;\n",
              "utterance_id,question,A,B\n1,tone,warm,warm\n2,tone,cold,warm\n3,tone,cold,cold\n",
              "instance_id,user_id,tone.warm,tone.cold\n1,A,warm,\n1,B,warm,\n2,A,,cold\n2,B,warm,\n3,A,,"
              "cold\n3,B,,cold\n",
              "instance_id\tuser\ttone:::warm\ttone:::"
              "cold\n1\tA\ttrue\tfalse\n1\tB\t1\t0\n2\tA\t\t1\n2\tB\t1\t\n3\tA\t0\t1\n3\tB\t\tTrue\n"}) {
            QCOMPARE(agreementIn(table, "tone").figures.alpha.value.value(), 1 - 5.0 * 2 / 18);
        }
        QCOMPARE(
            agreementIn("id,manner_A,manner_B\n1,kept,kept\n2,flouted,kept\n3,flouted,flouted\n", "manner")
                .figures.alpha.value.value(),
            1 - 5.0 * 2 / 18);
        VERIFY_CONTAINS(inputErrorOf([] { agreementIn("a,b\n1,2\n", "a"); }), "Its columns are a and b");
    }

    void ratingsMatchThePackageKrippendorff()
    {
        std::string table = "utterance_id,annotator,politeness\n";
        for (int rater = 0; rater < 3; ++rater) {
            for (int unit = 0; unit < 40; ++unit) {
                const int step =
                    (unit * unit + rater * unit % 3 / 2 + static_cast<int>(rater == 2 && unit % 4 == 0)) % 5;
                table += (unit * 7 + rater * 3) % 11 == 0
                             ? ""
                             : fmt::format("{},r{},{}\n", unit, rater, std::array{1, 2, 3, 5, 10}.at(step));
            }
        }
        const DimensionAgreement own = agreementIn(table, "politeness");
        QCOMPARE(own.figures.alpha.value.value(), 0.27583046964490265);
        QCOMPARE(own.finerAlpha->first, "ordinal");
        QCOMPARE(own.finerAlpha->second.value.value(), 0.20389742717718884);
    }

    void oneValueTypedInTwoWaysIsOneValue()
    {
        const DimensionAgreement own = agreementIn(
            "utterance_id,ann,bo,remarks\n1,ask.,Ask,hm\n2,ｔｅｌｌ,tell,\n3,caf\u00e9,cafe\u0301,odd\n",
            "label");
        QCOMPARE(own.figures.raw.value.value(), 1.0);
    }

    void tooMuchAgainstTooLittleIsNoAgreement()
    {
        const DimensionAgreement own =
            agreementIn("utterance_id,annotator,maxim,value,kinds\n1,A,quantity,flouted,too-much\n1,B,"
                        "quantity,flouted,too-little\n2,A,quantity,kept,\n2,B,quantity,kept,\n",
                        "quantity");
        QCOMPARE(own.figures.alpha.value.value(), 1.0);
        QCOMPARE(own.finerAlpha->second.value.value(), 1 - 3.0 * 2 / 10);
        QCOMPARE(own.disagreements.at(0).values.at(1).second, "flouted (too-little)");
    }

    void aMachinesDoubtCountsAgainstItsRecallOnly()
    {
        const auto report =
            reportOf(rowsOf("Ann", "ffffkkkk") + rowsOf("Bo", "fffkkkkk") + rowsOf("m", "fukffuku", "judge"));
        const DimensionAgreement& machine = report.comparisons.at(1).dimensions.at(Maxim::Quantity);
        QCOMPARE(machine.precision.value.value(), 1.5 / 3);
        QCOMPARE(machine.recall.value.value(), 1.5 / 3.5);
        QCOMPARE(report.comparisons.at(0).dimensions.at(Maxim::Quantity).precision.value.value(), 6.0 / 7);
    }

    void utterancesAreNumberedWithinTheirGame()
    {
        std::vector<std::string> errors;
        const auto report = agreementOf(
            tableOf("game_id,utterance_id,annotator,maxim,value\ng1,1,A,manner,kept\ng1,1,B,manner,flouted\n"
                    "g2,1,A,manner,flouted\ng2,1.0,B,manner,flouted\n,1,B,manner,kept\n",
                    errors));
        const DimensionAgreement& own = report.comparisons[0].dimensions.at(Maxim::Manner);
        QVERIFY(own.figures.raw.n == 2);
        QVERIFY(own.figures.raw.value == 0.5);
        QCOMPARE(own.disagreements.at(0).utteranceId, "g1: 1");
        VERIFY_CONTAINS(toQString(errors.at(0)), "line 6: game_id is empty");
    }
};

TACIT_SUITE(AgreementTest)

} // namespace tacit::test

#include "agreement_test.moc"
