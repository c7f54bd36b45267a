#include "base/data_files.h"
#include "base/text_file.h"
#include "game/summary.h"
#include "language/grammar/english.h"
#include "models/prompt_book.h"
#include "players/rule_player.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace tacit::test {

class PlayersTest : public QObject {
    Q_OBJECT

    static Game played(const GameRequest& request, AskPolicy policy = AskPolicy::Rational)
    {
        return playedByRules(GamePlan(request).headerFor(0).setup, policy);
    }

    static std::string answerTo(const std::string& question)
    {
        const auto unsaid = piecesOf(R"([["blue",[5,0,4]], ["blue",[5,1,4]]])");
        Board goal = gridBoard(R"([["red",[4,0,4]], ["red",[4,1,4]], ["red",[4,2,4]]])");
        std::ranges::for_each(unsaid, [&](const Piece& piece) { goal.add(piece); });
        const speaker::Stimulus stimulus{
            "",
            speaker::TrialKind::Cancelled,
            speaker::Omission::Color,
            "Stack three red blocks in the middle. Stack two blocks to the right of them.",
            Board(gridRules.size),
            goal};
        Game game(speaker::Setup{"", {speaker::singleTrial(stimulus, {})}});
        act(game, Say{stimulus.text});
        act(game, Ask{question});
        return std::get<Say>(
                   RulePlayer({AskPolicy::Rational}, englishLexicon()).decide(game.observe(Seat::Speaker)))
            .text;
    }

private slots:
    void eachPolicyScoresWhatTheoryGives()
    {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const GameRequest request{.game = &speaker::game(), .seed = Seed{seed}};
            QCOMPARE(summarise(played(request, AskPolicy::NeverAsk)).score, 240);
            QCOMPARE(summarise(played(request, AskPolicy::AlwaysAsk)).score, 280);
            QCOMPARE(summarise(played(request, AskPolicy::Rational)).score, 330);
        }
    }

    void theRuleTeamSolvesGeneratedGoalsInEveryCondition()
    {
        for (std::uint64_t seed = 0; seed < 36; ++seed) {
            const GameRequest request{
                .settings = {{"level", std::string(nameOf(director::Level(seed % 3)))},
                             {"info", std::string(nameOf(director::Info(seed / 3 % 3)))},
                             {"frame", std::string(nameOf(Frame(seed / 9 % 2)))},
                             {"start", seed < 18 ? "empty" : "random"}},
                .seed = Seed{seed}};
            QCOMPARE(played(request).ending(), Ending::Solved);
        }
    }

    void theRuleTeamMendsAWrongStart()
    {
        director::Setup setup = directorSetup(wallBoard(R"([["red",[0,0,0],[1,0,0]], ["blue",[0,1,0]]])"));
        setup.start = wallBoard(R"([["red",[0,0,0]], ["blue",[0,1,0]], ["green",[2,0,1],[2,0,2]]])");
        QCOMPARE(headlineOf(summarise(playedByRules(setup))), "Solved in 5 turns");
    }

    void theRuleSpeakerAnswersOnlyWhatWasAsked()
    {
        QCOMPARE(answerTo("What color is the second stack?"), "They are blue.");
        QCOMPARE(answerTo("What colour are the blocks next to the red ones?"), "They are blue.");
        QCOMPARE(answerTo("Should they be red?"), "They are blue.");
        QCOMPARE(answerTo("How many blocks?"), "Two blocks.");
        QCOMPARE(answerTo("How many red blocks?"), "Three blocks.");
        QCOMPARE(answerTo("Where?"), "One square to the right of the middle square.");
        QCOMPARE(answerTo("Nice weather?"), "I can only answer questions about color, number or place.");
    }

    void playersAreNamedAsOnTheCommandLine()
    {
        const ModelProfile profile = PlayerSpec::parse("openai:@cf/m:8b@http://127.0.0.1:1/v1").profile;
        QCOMPARE(profile.model + " " + profile.baseUrl, "@cf/m:8b http://127.0.0.1:1/v1");
        QCOMPARE(PlayerSpec::parse("rule:never-ask").policy, AskPolicy::NeverAsk);
        VERIFY_CONTAINS(inputErrorOf([] { PlayerSpec::parse("rule:lucky"); }),
                        "always-ask, never-ask or blind-ask");
        VERIFY_CONTAINS(inputErrorOf([] { PlayerSpec::parse("openai:m@localhost:1/v1"); }), "http://");
        VERIFY_CONTAINS(inputErrorOf([] { PlayerSpec::parse("nobody"); }), "there is no player");
    }

    void anEditedPromptIsUsedAndABrokenOneIsNamed()
    {
        const std::string shipped = readText(resourcePath("prompts/director.txt"));
        const std::string shippedHash = PromptBook::forSeat(director::game(), Seat::D1).hash();
        const QString own = userDataFolder() + "/prompts/director.txt";
        const auto edit = [&](const QString& from, const QString& to) {
            saveText(own, toQString(shipped).replace(from, to).toStdString());
        };
        edit("Your reply could not be used", "Try again");
        QVERIFY(PromptBook::forSeat(director::game(), Seat::D1)
                    .fill("reminder", {{"problem", "x"}})
                    .starts_with("Try again: x."));
        QVERIFY(PromptBook::forSeat(director::game(), Seat::D1).hash() != shippedHash);
        edit("You are {{seat}}, one", "{{secret}}");
        VERIFY_CONTAINS(inputErrorOf([] { PromptBook::forSeat(director::game(), Seat::D1); }),
                        own + ", line 4: {{secret}} is not known");
        edit("=== reminder ===\nYour reply could not be used: {{problem}}", "");
        VERIFY_CONTAINS(inputErrorOf([] { PromptBook::forSeat(director::game(), Seat::D1); }),
                        "\"=== reminder ===\" is missing");
        QFile::remove(own);
    }
};

TACIT_SUITE(PlayersTest)

} // namespace tacit::test

#include "players_test.moc"
