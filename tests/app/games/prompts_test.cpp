#include "base/data_files.h"
#include "base/loose_json.h"
#include "base/text_file.h"
#include "games/director/director_game.h"
#include "games/speaker/speaker_game.h"
#include "players/rule_player.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/suite.h"

#include <QDir>
#include <QScopeGuard>

namespace tacit::test {

class PromptsTest : public QObject {
    Q_OBJECT

    /// The prompts that the seat would get in a game between rule players.
    static std::vector<ChatRequest> promptsOf(const GameRequest& request, Seat seat)
    {
        std::vector<ChatRequest> prompts;
        const PromptBook book = PromptBook::forSeat(*request.game, seat);
        int lastTurn = 0;
        playedOnByRules(Game(GamePlan(request).headerFor(0).setup), [&](const Game& before, const Event&) {
            if (before.awaitedSeat() == seat && std::exchange(lastTurn, before.turn()) != before.turn()) {
                prompts.push_back(request.game->promptFor(before.observe(seat), book, {}));
            }
        });
        return prompts;
    }

    static QString wholeOf(const ChatRequest& prompt)
    {
        QString text;
        std::ranges::for_each(prompt.messages,
                              [&](const ChatMessage& own) { text += toQString(own.content) + u'\n'; });
        return text;
    }

    static GameRequest directorGame(std::vector<std::pair<std::string, std::string>> settings = {})
    {
        return {.game = &director::game(), .settings = std::move(settings), .seed = Seed{4}};
    }

private slots:
    void eachPromptStartsWithTheWholeOfTheOneBefore()
    {
        GameRequest muddled = directorGame({{"speakers", "random"}, {"level", "published"}});
        for (const auto& [request, seat] :
             {std::pair{directorGame(), Seat::D2},
              {muddled, Seat::D1},
              {muddled, Seat::Builder},
              {GameRequest{.game = &speaker::game(), .seed = Seed{4}}, Seat::Builder}}) {
            const auto prompts = promptsOf(request, seat);
            QVERIFY(prompts.size() > 5);
            for (std::size_t index = 1; index < prompts.size(); ++index) {
                const auto& earlier = prompts[index - 1].messages;
                const auto& later = prompts[index].messages;
                QVERIFY(prompts[index].isContinued);
                QVERIFY(later.size() > earlier.size() &&
                        std::equal(earlier.begin(), earlier.end(), later.begin()));
            }
        }
    }

    void mostInputCanBeCachedAndAnthropicIsAskedTo()
    {
        for (const PlayableGame* game : {&speaker::game(), &director::game()}) {
            const Scratch scratch;
            const MockService service([](const MockService::Request& request) {
                const std::string system = request.system();
                return MockService::streamOf(
                    system.starts_with("You are D")
                        ? "<message>Put a small red piece at my bottom left.</message>"
                        : "PLACE:rs:(0,0):0\n[BUILD];Red,0,50,0",
                    Protocol::Anthropic);
            });
            playOut(
                quickRequest(*game, std::nullopt, PlayerSpec::model(service.profile(Protocol::Anthropic))),
                scratch.path());
            QVERIFY(std::ranges::all_of(
                service.requests(), [](const auto& sent) { return sent.body.contains("cache_control"); }));
            const Json report =
                Json::parse(runProgram("tacit-cli", {"report", scratch.path(), "--json"}).out.toStdString());
            const double share = report.at(Json::json_pointer("/disclosure/models/0/cacheable_share"));
            QVERIFY2(share >= 0.85 && share < 0.97, qPrintable(QString::number(share)));
        }
    }

    void aDirectorMeetsNoCodeAndOneNameForEachLayer()
    {
        const QString prompt = wholeOf(promptsOf(directorGame(), Seat::D3).back());
        VERIFY_CONTAINS(prompt, QRegularExpression(
                                    R"(builder's move: place a \w+ \w+ piece at D\d \w+.*, second layer)"));
        QVERIFY(!prompt.contains(
            QRegularExpression(R"(PLACE|\(\d,\d\)|layer \d|, middle layer\n|\n +middle layer:)")));
    }

    void theWordCapIsAnInstructionToDirectors()
    {
        const auto systemOf = [](const GameRequest& request, Seat seat) {
            return toQString(promptsOf(request, seat).at(0).messages.at(0).content);
        };
        GameRequest craft = directorGame();
        craft.preset = "craft";
        VERIFY_CONTAINS(systemOf(craft, Seat::D1), "35 words or fewer");
        QVERIFY(!systemOf(craft, Seat::Builder).contains("or fewer"));
        VERIFY_CONTAINS(systemOf(directorGame({{"words", "12"}}), Seat::D1), "12 words or fewer");
        craft.settings = {{"words", "none"}};
        QVERIFY(!systemOf(craft, Seat::D1).contains("or fewer"));
        VERIFY_CONTAINS(inputErrorOf([] {
                            GamePlan(directorGame({{"words", "-3"}})).size();
                        }),
                        "none, or a whole number");
    }

    void eachStanceHasThreeWordings()
    {
        std::set<std::string> systems;
        for (const char* stance : {"base", "literal", "pragmatic"}) {
            for (const char* wording : {"1", "2", "3"}) {
                systems.insert(
                    promptsOf(directorGame({{"prompt", stance}, {"wording", wording}}), Seat::Builder)
                        .at(0)
                        .messages.at(0)
                        .content);
            }
        }
        QCOMPARE(systems.size(), 7U);
        QVERIFY(laterSettingsOf(directorGame({{"wording", "3"}})).empty());
    }

    void copiesFromTheFirstReleaseKeepTheirLayoutAndGetTheNewConditions()
    {
        const QString folder = userDataFolder() + "/prompts/";
        for (const char* name : {"director.txt", "director-builder.txt"}) {
            saveText(folder + name, readText(sourcePath("tests/samples/v1/settings/prompts/") + name));
        }
        const auto removeCopies = qScopeGuard([&] { QDir(folder).removeRecursively(); });
        const GameRequest request = directorGame({{"words", "9"}, {"prompt", "pragmatic"}, {"wording", "2"}});
        const ChatRequest directors = promptsOf(request, Seat::D1).back();
        QCOMPARE(directors.messages.size(), 2U);
        for (const char* part :
             {"9 words or fewer", "[turn 1] builder plays PLACE:", "D1's wall in the goal:"}) {
            VERIFY_CONTAINS(wholeOf(directors), part);
        }
        VERIFY_CONTAINS(wholeOf(promptsOf(request, Seat::Builder).back()), "four questions");
    }
};

TACIT_SUITE(PromptsTest)

} // namespace tacit::test

#include "prompts_test.moc"
