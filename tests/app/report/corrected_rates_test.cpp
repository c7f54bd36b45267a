#include "annotation/annotation_session.h"
#include "annotation/sample.h"
#include "base/text_file.h"
#include "exchange/import.h"
#include "report/corrected_rates.h"
#include "support/reports.h"
#include "support/suite.h"

namespace tacit::test {

class CorrectedRatesTest : public QObject {
    Q_OBJECT

    /// Games differ in their flout rate, and in how many flouts the machine finds there.
    struct World {
        int games = 0;
        int sample = 0;
        double rate = 0;
        double found = 0;
        double falseAlarms = 0;

        std::vector<PredictedItem> draw(Dice& dice) const
        {
            const auto chance = [&] { return dice.between(0, 99'999) / 1e5; };
            std::vector<PredictedItem> items;
            for (int game = 0; game < games; ++game) {
                // The mean of this factor is 1, and a few games have most of the flouts.
                const double own = std::min(1.0, rate * 3 * std::pow(chance(), 2));
                const double finds = found + (chance() - 0.5) * std::min(0.4, 2 * (1 - found));
                for (int count = dice.between(10, 50); count > 0; --count) {
                    const bool isFlout = chance() < own;
                    items.push_back({game, chance() < (isFlout ? finds : falseAlarms), isFlout ? 1 : 0});
                }
            }
            dice.shuffle(items);
            std::ranges::for_each(std::span(items).subspan(sample),
                                  [](PredictedItem& item) { item.actual.reset(); });
            return items;
        }
    };

    static void label(const QString& folder, const QueueLimits& limits, std::size_t count)
    {
        AnnotationSession session(queueFor(scanFolder(folder), LabellingMode::Blind, "a", {}, limits));
        while (session.doneCount() < count) {
            if (session.view().text.starts_with("bad")) {
                session.set(Maxim::Manner, Label{Verdict::Flouted, {"obscure"}});
            }
            session.commit();
        }
    }

private slots:
    void theEstimateMatchesPpiPython()
    {
        for (const auto& [errsEvery, expected] :
             {std::pair{2, 0.440973607436054}, {5, 0.4310915233528241}, {11, 0.4131179648610425}}) {
            std::vector<PredictedItem> items;
            for (int index = 0; index < 300; ++index) {
                const bool isFlout = index * index % 7 < 2;
                items.push_back({index / 10, isFlout != ((index * 3 + 1) % errsEvery == 0),
                                 index % 9 == 0 ? std::optional(isFlout ? 1.0 : 0.0) : std::nullopt});
            }
            QCOMPARE(CorrectedShare(items).estimate().value.value(), expected);
        }
    }

    void theIntervalCoversWhenTheMachineIsBiasedAndLabelsCluster()
    {
        constexpr int trials = 1000;
        for (const World world : {World{40, 150, 0.25, 0.6, 0.02},
                                  {40, 150, 0.25, 0.9, 0.25},
                                  {12, 80, 0.2, 0.7, 0.1},
                                  {100, 100, 0.05, 0.8, 0.03},
                                  {100, 60, 0.3, 0.98, 0.01},
                                  {30, 100, 0.15, 0.3, 0.3},
                                  {6, 50, 0.25, 0.8, 0.05}}) {
            Dice dice(Seed{19}, Purpose::Sample, world.games);
            int covered = 0;
            double width = 0;
            for (int trial = 0; trial < trials; ++trial) {
                const Estimate estimate = CorrectedShare(world.draw(dice)).estimate();
                covered += static_cast<int>(estimate.low <= world.rate && world.rate <= estimate.high);
                width += (*estimate.high - *estimate.low) / trials;
            }
            qInfo("%d games, %d labels: covers %d of %d, with a mean width of %.3f", world.games,
                  world.sample, covered, trials, width);
            QVERIFY(covered >= 0.92 * trials);
            QVERIFY(covered < 0.995 * trials);
        }
    }

    void theLabelsThatAreAskedForReachTheWidth()
    {
        Dice dice(Seed{3}, Purpose::Sample);
        double reached = 0;
        for (int trial = 0; trial < 100; ++trial) {
            World world{300, 100, 0.25, 0.7, 0.05};
            world.sample += CorrectedShare(world.draw(dice)).moreLabelsFor(0.09).value();
            const CorrectedShare later(world.draw(dice));
            reached += (*later.estimate().high - *later.estimate().low) / 100;
            QVERIFY(!later.moreLabelsFor(0.01) && later.moreLabelsFor(0.5) == 0);
        }
        QVERIFY2(std::abs(reached - 0.09) < 0.01, qPrintable(QString::number(reached)));
    }

    void onlyAWholeRandomSampleCorrectsARate()
    {
        // A third of the utterances are bad. The judge finds those, and as many more.
        const Scratch scratch;
        const QString folder = scratch.path("games");
        std::string table = "dialogue,speaker,text,wave\n";
        for (int row = 0; row < 120; ++row) {
            table += fmt::format("{},{},{} {},{}\n", row / 6, row % 2 == 0 ? "A" : "B",
                                 row % 3 == 0 ? "bad" : "good", row, row / 60);
        }
        importFiles({scratch.write("t.csv", QByteArray::fromStdString(table))}, folder);
        GameFolder games = scanFolder(folder);
        for (const GameListing& game : games.games) {
            LabelWriter writer(folder, game.id, {"judge", "m-123456"});
            for (int number = 0; number < game.utterances; ++number) {
                MaximLabels labels;
                labels[Maxim::Manner].value = number % 3 < 2 ? Verdict::Flouted : Verdict::Kept;
                writer.write(number + 1, labels, Durability::Flushed);
            }
        }
        label(folder, {}, 30);
        VERIFY_CONTAINS(toQString(dumpJson(reportOf(folder).json["not_computed"])), "none has been drawn");
        const QueueLimits sample{{.speaker = "a"}, 40};
        label(folder, sample, 39);
        VERIFY_CONTAINS(toQString(dumpJson(reportOf(folder).json["not_computed"])),
                        "the utterances by a still has 1 utterance to label");
        label(folder, sample, 40);

        const Json report = reportOf(folder).json;
        const Json& manner = report["corrected_rates"].at(3);
        QVERIFY(manner["utterances"] == 60 && manner["rate"]["n"] == 40 && manner["machine_rate"] == 2.0 / 3);
        QVERIFY(manner["rate"]["low"] < 1.0 / 3 && manner["rate"]["high"] > 1.0 / 3 &&
                manner["rate"]["high"] < 0.6);
        QCOMPARE(std::ranges::count_if(report["dialogues"],
                                       [](const Json& own) {
                                           return own["source"] == "judge" && own["maxim"] == "manner" &&
                                                  own["utterances"] == 60 && own["flouted"] == 40;
                                       }),
                 4);
        QCOMPARE((UtteranceFilter{.condition = "Wave=1"}.apply(games).size()), 10U);
        VERIFY_CONTAINS(inputErrorOf([&] { UtteranceFilter{.speaker = "C"}.apply(games); }),
                        "They have A and B");
    }

    void rulingsCountTogetherWithWhatTheAnnotatorsAgreeOn()
    {
        const Scratch scratch;
        const QString folder = scratch.path("games");
        importFiles(
            {scratch.write("t.csv", "dialogue,speaker,text\n1,A,a\n1,A,b\n1,A,c\n2,A,d\n2,A,e\n2,A,f\n")},
            folder);
        const GameFolder games = scanFolder(folder);
        // Each letter is an utterance's Manner: kept, flouted, unsure, or no label.
        const auto give = [&](const LabelSource& source, std::string_view letters) {
            for (int index = 0; index < 6; ++index) {
                if (const std::size_t place = std::string_view("kfu").find(letters[index]); place < 3) {
                    MaximLabels labels;
                    labels[Maxim::Manner].value =
                        std::array{Verdict::Kept, Verdict::Flouted, Verdict::Unsure}.at(place);
                    LabelWriter(folder, games.games.at(index / 3).id, source)
                        .write(index % 3 + 1, labels, Durability::Flushed);
                }
            }
        };
        const auto settled = [&] {
            std::vector<int> counts;
            const Json rows = reportOf(folder).json["dialogues"];
            for (const Json& own : rows) {
                if (own["source"] == "adjudication" && own["maxim"] == "manner") {
                    counts.insert(counts.end(), {own["kept"].get<int>(), own["flouted"].get<int>(),
                                                 own["unsure"].get<int>()});
                }
            }
            return counts;
        };
        give({"human", "Ann"}, "kkfkfk");
        QVERIFY(settled().empty());
        give({"human", "Bo"}, "ffuk-k");
        QCOMPARE(settled(), (std::vector{2, 2, 2}));
        give({"adjudication", "Cy"}, "f-----");
        QCOMPARE(settled(), (std::vector{2, 3, 1}));
    }

    void aQueueCanBeLimitedToPeopleAndToDoubts()
    {
        const Scratch scratch;
        const auto script =
            PlayerSpec::parse("script:" + scratch.write("s.txt", "Zorp the wug.\n").toStdString());
        playOut({.settings = {{"turns", "1"}}, .seed = Seed{1}, .seats = {{Seat::D2, script}}},
                scratch.path("games"));
        importFiles({scratch.write(
                        "c.json", R"([{"role":"user","content":"Hi"},{"role":"assistant","content":"Ho"}])")},
                    scratch.path("games"));
        const auto sizeWith = [&](const UtteranceFilter& filter) {
            return queueFor(scanFolder(scratch.path("games")), LabellingMode::Blind, "a", {}, {filter})
                .items.size();
        };
        QCOMPARE(sizeWith({.speaker = "directors"}), 3U);
        QCOMPARE(sizeWith({.speaker = "directors", .onlyUnsure = true}), 1U);
        QCOMPARE(sizeWith({.onlyPeople = true}), 1U);
    }
};

TACIT_SUITE(CorrectedRatesTest)

} // namespace tacit::test

#include "corrected_rates_test.moc"
