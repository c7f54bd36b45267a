#include "stats/coefficients.h"
#include "stats/figure.h"
#include "support/suite.h"
#include "world/dice.h"

namespace tacit::test {

/// A 95% interval must hold the true value in at least 92% of seeded experiments. One that is absent is a
/// miss.
class CoverageTest : public QObject {
    Q_OBJECT

    double uniform() { return m_dice.between(0, 999'999) / 1e6; }

    /// `draw` gives the values of one game.
    Cases gamesOf(int games, const std::function<std::vector<double>()>& draw, int firstUnit = 0)
    {
        Cases cases;
        for (int game = firstUnit; game < firstUnit + games; ++game) {
            std::ranges::for_each(draw(), [&](double value) { cases.push_back({game, 0, game, value}); });
        }
        return cases;
    }

    std::vector<double> turnsAt(double chance)
    {
        std::vector<double> turns(m_dice.between(8, 20));
        std::ranges::generate(turns, [&] { return static_cast<double>(uniform() < chance); });
        return turns;
    }

    static void requireCoverage(const std::string& what, double truth,
                                const std::function<Estimate(int games)>& run)
    {
        constexpr int experiments = 1500;
        for (const int games : {5, 10, 20}) {
            int covered = 0;
            for (int experiment = 0; experiment < experiments; ++experiment) {
                const Estimate estimate = run(games);
                covered += static_cast<int>(estimate.low && estimate.low <= truth && truth <= estimate.high);
            }
            const std::string line =
                fmt::format("{}, {} games: {:.1f}%", what, games, 100.0 * covered / experiments);
            qInfo("%s", line.c_str());
            QVERIFY2(covered >= experiments * 92 / 100, line.c_str());
        }
    }

    Dice m_dice{Seed{11}, Purpose::Sample};

private slots:
    void means()
    {
        const auto bell = [this] { return std::vector{uniform() + uniform() + uniform()}; };
        const auto flat = [this] { return std::vector{uniform()}; };
        const auto leaning = [this] { return std::vector{std::sqrt(uniform())}; };
        requireCoverage("a bell-shaped mean", 1.5,
                        [&](int n) { return meanOf(gamesOf(n, bell), "").estimate; });
        requireCoverage("a flat mean", 0.5, [&](int n) { return meanOf(gamesOf(n, flat), "").estimate; });
        requireCoverage("a leaning mean", 2.0 / 3,
                        [&](int n) { return meanOf(gamesOf(n, leaning), "").estimate; });
        requireCoverage("a difference of means", 1, [&](int n) {
            return differenceOfMeans(gamesOf(n, bell), gamesOf(n, flat, n), "").estimate;
        });
    }

    /// With one case a game, the coverage can be summed exactly, for every true share.
    void sharesOfGames()
    {
        for (const int games : {5, 10, 20}) {
            double least = 1;
            for (int permille = 1; permille < 1000; ++permille) {
                const double share = permille / 1000.0;
                double covered = 0;
                double ways = 1;
                for (int hits = 0; hits <= games; ways = ways * (games - hits) / (hits + 1), ++hits) {
                    int game = 0;
                    const Estimate estimate =
                        shareOf(gamesOf(games, [&] { return std::vector{game++ < hits ? 1.0 : 0.0}; }), "")
                            .estimate;
                    if (estimate.low <= share && share <= estimate.high) {
                        covered += ways * std::pow(share, hits) * std::pow(1 - share, games - hits);
                    }
                }
                least = std::min(least, covered);
            }
            qInfo("a share of %d games, at worst: %.1f%%", games, 100 * least);
            QVERIFY(least >= 0.92);
        }
    }

    void sharesOfTurns()
    {
        for (const double share : {0.01, 0.1, 0.4}) {
            const std::map<std::string, std::function<std::vector<double>()>> kinds{
                {"alike", [=, this] { return turnsAt(share); }},
                {"that vary", [=, this] { return turnsAt(2 * share * uniform()); }},
                {"that go wholly wrong",
                 [=, this] { return turnsAt(uniform() < share / 2 ? 1 : share / (2 - share)); }}};
            for (const auto& kind : kinds) {
                requireCoverage(fmt::format("a share of {} in games {}", share, kind.first), share,
                                [&](int n) { return shareOf(gamesOf(n, kind.second), "").estimate; });
            }
            requireCoverage(fmt::format("0.5 less a share of {}", share), 0.5 - share, [&](int n) {
                return differenceOfShares(gamesOf(n, [this] { return turnsAt(uniform()); }),
                                          gamesOf(n, kinds.at("that vary")), "")
                    .estimate;
            });
        }
    }

    void agreement()
    {
        // Each of two raters gives the true value, or in 3 cases of 10 a fresh draw, so alpha is 0.7 squared.
        requireCoverage("alpha", 0.49, [this](int games) {
            std::vector<RatedItem> items;
            const auto draw = [this] { return static_cast<int>(m_dice.chance(30)); };
            for (int item = 0; item < 20 * games; ++item) {
                const int truth = draw();
                items.push_back({std::to_string(item % games),
                                 {m_dice.chance(30) ? draw() : truth, m_dice.chance(30) ? draw() : truth}});
            }
            return nominalAgreement(items, 2).alpha;
        });
    }
};

TACIT_SUITE(CoverageTest)

} // namespace tacit::test

#include "coverage_test.moc"
