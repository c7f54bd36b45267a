#include "authoring/scenario.h"
#include "base/text_file.h"
#include "games/director/craft.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <set>

namespace tacit::test {

class PublishedDataTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        if (sharedDataPath("craft/moves.json").isEmpty()) {
            QSKIP("The published data is not here. TACIT_SHARED_DATA names its folder.");
        }
    }

    void everyStepOfCraftsEngineMatches()
    {
        const QString path = sharedDataPath("craft/moves.json");
        const Json cases = parseJsonFile(path, readText(path));
        const BuildRules rules = director::Settings::of(director::Preset::Craft).buildRules();
        int steps = 0;
        for (const JsonNode& entry : JsonNode(cases, path).items()) {
            const director::Goal goal = craft::goalFrom(entry);
            Board board(rules.size);
            for (const JsonNode& node : entry["steps"].items()) {
                const auto step = node.items();
                const std::string where = goal.id + " " + step[0].text();
                const Move move = std::get<MakeMove>(craft::parseBuilderReply(step[0].text()).value()).move;
                QVERIFY2(makeMove(board, move, rules).has_value() == step[1].flag(), where.c_str());
                const Progress progress = measureProgress(board, goal.board);
                const std::array ours{progress.iou, progress.completion, progress.positionAccuracy,
                                      progress.overall()};
                for (std::size_t index = 0; index < ours.size(); ++index) {
                    QVERIFY2(std::abs(ours.at(index) - step.at(index + 2).number()) < 1e-8, where.c_str());
                }
                ++steps;
            }
        }
        QCOMPARE(steps, 2000);
    }

    void thePublishedGoalsHaveTheirKnownCeiling()
    {
        const auto goals =
            std::get<std::vector<director::Goal>>(readScenario(sharedDataPath("craft/structures-20.json")));
        double ceilings = 0;
        int refused = 0;
        for (const director::Goal& goal : goals) {
            ceilings += viewsCeiling(goal.board);
            refused += static_cast<int>(std::ranges::any_of(goal.board.pieces(), [](const Piece& piece) {
                return piece.isLarge() && touchesHiddenCell(piece);
            }));
        }
        QCOMPARE(goals.size(), 20U);
        QCOMPARE(refused, 14);
        QCOMPARE(qRound(ceilings / 20 * 1000), 807);
    }

    void thePublishedListFillsAWholeGame()
    {
        const Scratch scratch;
        const auto match = playOut(
            {.game = &speaker::game(), .scenarios = {sharedDataPath("bwim/list1.csv")}, .seed = Seed{1}},
            scratch.path());
        QCOMPARE(match->game().results().size(), 40U);
        std::set<std::string> sentences;
        for (const speaker::Trial& trial :
             std::span(match->game().as<speaker::State>().setup().trials).first(20)) {
            sentences.insert(trial.stimulus.text);
            QCOMPARE(trial.stimulus.unsaid.empty(), trial.stimulus.kind == speaker::TrialKind::Full);
        }
        QCOMPARE(sentences.size(), 20U);
    }
};

TACIT_SUITE(PublishedDataTest)

} // namespace tacit::test

#include "published_data_test.moc"
