#include "analysis/advice.h"
#include "analysis/comparisons.h"
#include "analysis/significance.h"
#include "support/suite.h"

namespace tacit::test {

/// Reference values are from SciPy 1.17 (permutation_test, binomtest, bootstrap) and R (p.adjust).
class StatisticsTest : public QObject {
    Q_OBJECT

    static Figure shareOf(int hits, int n)
    {
        Cases cases;
        for (int index = 0; index < n; ++index) {
            cases.push_back({index, 1, index, index < hits ? 1.0 : 0.0});
        }
        return meanOf(cases, "none");
    }

private slots:
    void permutationTestsAndEffectSizesMatchSciPy()
    {
        const std::vector smooth{0.5, 0.1, -0.2, 0.3, 0.4, 0.0, 0.25, 0.1, -0.05, 0.6};
        const std::vector<double> tied{1, 1, 0, 1, -1, 1, 1, 0, 1, 1};
        QCOMPARE(*pairedPermutationP(smooth), 0.04296875);
        QCOMPARE(*pairedEffectSize(smooth), 0.7844645405527361);
        QCOMPARE(*pairedPermutationP(tied), 0.0703125);
        std::vector<double> many(18);
        std::ranges::generate(many, [index = 0]() mutable { return (index++ * 7 % 11 - 4) / 10.0; });
        QVERIFY(std::abs(*pairedPermutationP(many) - 0.201447) < 0.012);
        QCOMPARE(*pairedPermutationP(std::vector(5, 0.0)), 1.0);
        QVERIFY(!pairedPermutationP(std::vector{1.0}) && !pairedEffectSize(std::vector(5, 2.0)));
    }

    void holmMatchesR()
    {
        const auto corrected = holmCorrected({0.01, 0.04, std::nullopt, 0.03, 0.005, 0.5});
        const std::array expected{0.04, 0.09, -1.0, 0.09, 0.025, 0.5};
        for (std::size_t index = 0; index < expected.size(); ++index) {
            QCOMPARE(corrected[index].value_or(-1), expected.at(index));
        }
    }

    void intervalsMatchSciPy()
    {
        QCOMPARE(wilsonInterval(1, 24).first, 0.8620237953250198);
        QCOMPARE(wilsonInterval(0.35, 20).second, 0.5671457233147637);
        Cases cases;
        for (int index = 0; index < 40; ++index) {
            cases.push_back({index, 0, index, static_cast<double>(index * index % 17)});
        }
        const Estimate mean = meanOf(cases, "").estimate;
        QCOMPARE(*mean.value, 7.75);
        QVERIFY(std::abs(*mean.low - 6.0) < 0.2 && std::abs(*mean.high - 9.5) < 0.2);
    }

    void turnsOfOneGameAreResampledTogether()
    {
        Cases cases;
        for (int turn = 1; turn <= 200; ++turn) {
            cases.push_back({turn % 2, turn, turn % 2, static_cast<double>(turn % 2)});
        }
        const Estimate mean = meanOf(cases, "").estimate;
        QVERIFY(mean.n == 200 && mean.low == 0.0 && mean.high == 1.0);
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
        QVERIFY2(exact >= 33 && exact <= 67, qPrintable(QString::number(exact)));
        const int drawn = rejections(16, 0, 300);
        QVERIFY2(drawn >= 6 && drawn <= 25, qPrintable(QString::number(drawn)));
        QVERIFY(rejections(10, 0.7, 50) >= 45);
    }

    void calibrationErrorWeighsEachRatingByItsCases()
    {
        const Figure error = calibrationErrorOf({{1.0, shareOf(6, 8).cases}, {0.0, shareOf(1, 2).cases}}, "");
        QCOMPARE(*error.estimate.value, (8 * 0.25 + 2 * 0.5) / 10);
    }

    void adviceIsCautiousAndQualityAloneIsNotEnough()
    {
        const auto record = [](int handled, int n) {
            return FamilyRecord{shareOf(handled, n), shareOf(n, n), shareOf(n - handled, n)};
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
        QCOMPARE(advised(record(24, 24), record(22, 24), {70, 30}), "automate automate");
    }
};

TACIT_SUITE(StatisticsTest)

} // namespace tacit::test

#include "statistics_test.moc"
