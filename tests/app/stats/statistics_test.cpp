#include "report/advice.h"
#include "report/comparisons.h"
#include "stats/significance.h"
#include "stats/t_test.h"
#include "support/suite.h"

namespace tacit::test {

/// Reference values are from SciPy 1.17 (permutation_test, binomtest) and R (p.adjust, t.test).
class StatisticsTest : public QObject {
    Q_OBJECT

    static Figure hitsOf(int hits, int n)
    {
        Cases cases;
        for (int index = 0; index < n; ++index) {
            cases.push_back({index, 1, index, index < hits ? 1.0 : 0.0});
        }
        return shareOf(cases, "none");
    }

private slots:
    void permutationTestsAndEffectSizesMatchSciPy()
    {
        const std::vector smooth{0.5, 0.1, -0.2, 0.3, 0.4, 0.0, 0.25, 0.1, -0.05, 0.6};
        const std::vector<double> tied{1, 1, 0, 1, -1, 1, 1, 0, 1, 1};
        QCOMPARE(*pairedPermutationP(smooth), 0.04296875);
        QCOMPARE(TTest::paired(smooth)->effectSize, 0.7844645405527361);
        QCOMPARE(*pairedPermutationP(tied), 0.0703125);
        std::vector<double> many(18);
        std::ranges::generate(many, [index = 0]() mutable { return (index++ * 7 % 11 - 4) / 10.0; });
        QVERIFY(std::abs(*pairedPermutationP(many) - 0.201447) < 0.012);
        QCOMPARE(*pairedPermutationP(std::vector(5, 0.0)), 1.0);
        QVERIFY(!pairedPermutationP(std::vector{1.0}));
        QVERIFY(!TTest::paired(std::vector(5, 2.0)));
    }

    void holmMatchesR()
    {
        const auto corrected = holmCorrected({0.01, 0.04, std::nullopt, 0.03, 0.005, 0.5});
        const std::array expected{0.04, 0.09, -1.0, 0.09, 0.025, 0.5};
        for (std::size_t index = 0; index < expected.size(); ++index) {
            QCOMPARE(corrected[index].value_or(-1), expected.at(index));
        }
    }

    void intervalsMatchSciPyAndR()
    {
        QCOMPARE(*hitsOf(24, 24).estimate.low, 0.8620237953250198);
        QCOMPARE(*hitsOf(7, 20).estimate.high, 0.5671457233147637);
        const auto casesOf = [](const std::vector<double>& values, int firstUnit) {
            Cases cases;
            std::ranges::for_each(values, [&](double value) { cases.push_back({0, 0, firstUnit++, value}); });
            return cases;
        };
        const std::vector<double> first{3, 5, 4, 9, 7};
        const std::vector<double> second{1, 2, 2, 4, 3};
        const auto lowOf = [](const Figure& figure) { return fmt::format("{:.5f}", *figure.estimate.low); };
        QCOMPARE(lowOf(meanOf(casesOf(first, 0), "")), "2.60968");
        QCOMPARE(lowOf(differenceOfMeans(casesOf(first, 0), casesOf(second, 10), "")), "0.24754");
        QCOMPARE(lowOf(differenceOfMeans(casesOf(first, 0), casesOf(second, 0), "")), "1.58107");
        const Estimate alike = meanOf(casesOf({2, 2, 2}, 0), "").estimate;
        QVERIFY(alike.value == 2.0);
        QVERIFY(!alike.low);
        QVERIFY(!alike.whyUndefined.empty());
    }

    void turnsOfOneGameCountTogether()
    {
        Cases cases;
        for (int turn = 1; turn <= 200; ++turn) {
            cases.push_back({turn % 2, turn, turn % 2, static_cast<double>(turn % 2)});
        }
        const Estimate share = shareOf(cases, "").estimate;
        QVERIFY(share.n == 200);
        QVERIFY(share.low < 0.1);
        QVERIFY(share.high > 0.9);
    }

    void withNoRealDifferenceTestsRejectAtAboutFivePercent()
    {
        constexpr int experiments = 1000;
        Dice dice(Seed{7}, Purpose::Sample);
        const auto rejections = [&](int pairs, double shift, int count) {
            int rejected = 0;
            for (int experiment = 0; experiment < count; ++experiment) {
                std::vector<double> differences(pairs);
                // Skewed, as scores are.
                std::ranges::generate(differences, [&] {
                    return std::pow(dice.between(0, 999) / 999.0, 3) -
                           std::pow(dice.between(0, 999) / 999.0, 3) + shift;
                });
                rejected += static_cast<int>(*pairedPermutationP(differences) <= 0.05);
            }
            return rejected;
        };
        const int exact = rejections(10, 0, experiments);
        QVERIFY2(exact >= 33, qPrintable(QString::number(exact)));
        QVERIFY2(exact <= 67, qPrintable(QString::number(exact)));
        const int drawn = rejections(16, 0, 300);
        QVERIFY2(drawn >= 6, qPrintable(QString::number(drawn)));
        QVERIFY2(drawn <= 25, qPrintable(QString::number(drawn)));
        QVERIFY(rejections(10, 0.7, 50) >= 45);
    }

    void calibrationErrorWeighsEachRatingByItsCases()
    {
        const Figure error = calibrationErrorOf({{1.0, hitsOf(6, 8).cases}, {0.0, hitsOf(1, 2).cases}}, "");
        QCOMPARE(*error.estimate.value, (8 * 0.25 + 2 * 0.5) / 10);
    }

    void adviceIsCautiousAndQualityAloneIsNotEnough()
    {
        const auto record = [](int handled, int n) {
            return FamilyRecord{hitsOf(handled, n), hitsOf(n, n), hitsOf(n - handled, n)};
        };
        const auto advised = [](const FamilyRecord& quality, const FamilyRecord& manner,
                                const Thresholds& thresholds = {}) {
            const auto advice = adviceFor({{Family::Quality, quality}, {Family::Manner, manner}}, thresholds);
            return fmt::format("{} {}", nameOf(advice.at(Family::Quality)),
                               nameOf(advice.at(Family::Manner)));
        };
        QCOMPARE(advised(record(24, 24), record(24, 24)), "automate automate");
        QCOMPARE(advised(record(24, 24), record(22, 24)), "probe probe");
        QCOMPARE(advised(record(24, 24), record(14, 24)), "probe human");
        QCOMPARE(advised(record(10, 10), record(0, 0)), "probe probe");
        FamilyRecord survivors = record(24, 24);
        survivors.lostFlouts.lostGames = 4;
        QCOMPARE(advised(record(24, 24), survivors), "probe probe");
        QCOMPARE(advised(record(24, 24), record(22, 24), {70, 30}), "automate automate");
    }
};

TACIT_SUITE(StatisticsTest)

} // namespace tacit::test

#include "statistics_test.moc"
