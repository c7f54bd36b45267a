#include "base/loose_json.h"
#include "base/text_file.h"
#include "games/director/director_game.h"
#include "games/speaker/speaker_game.h"
#include "players/calling_player.h"
#include "record/seat_record.h"
#include "support/fixtures.h"
#include "support/import_samples.h"
#include "support/model_fixtures.h"
#include "support/suite.h"
#include "world/board_text.h"

namespace tacit::test {

class StructuredTest : public QObject {
    Q_OBJECT

    /// Draws any value that the schema allows, with every string as long as it may be.
    static Json drawnFrom(const Json& schema, Dice& dice)
    {
        const auto pick = [&](const Json& all) {
            return all.at(dice.between(0, static_cast<int>(all.size()) - 1));
        };
        if (schema.contains("anyOf") || schema.contains("enum")) {
            return schema.contains("enum") ? pick(schema["enum"]) : drawnFrom(pick(schema["anyOf"]), dice);
        }
        Json value;
        if (schema["type"] == "object") {
            for (const auto& field : schema["properties"].items()) {
                value[field.key()] = drawnFrom(field.value(), dice);
            }
        } else if (schema["type"] == "array") {
            for (int count = dice.between(schema["minItems"], schema["maxItems"]); count > 0; --count) {
                value.push_back(drawnFrom(schema["items"], dice));
            }
        } else if (schema["type"] == "string") {
            const QRegularExpression pattern(toQString(textOf(schema, "pattern")));
            const QStringList words{"red ",    "PASS ",  "Thinking: ", "my left. ",
                                    "<think>", "(1,2) ", "ü",          "?"};
            QString text = "a";
            for (int tries = 0; tries < 150; ++tries) {
                const QString longer = text + words.at(dice.between(0, static_cast<int>(words.size()) - 1));
                text = longer.contains(pattern) ? longer : text;
            }
            value = text.toStdString();
        } else {
            value = dice.chance(50);
        }
        return value;
    }

    static Action actionOf(const Game& game, const char* choice)
    {
        return actionInReply({fmt::format(R"({{"reply":{}}})", choice)}, game.observe(Seat::Builder),
                             Attempt::First, Replies::Structured)
            .value();
    }

private slots:
    void whateverFitsTheSchemaIsAMoveThatTheGameTakes_data()
    {
        QTest::addColumn<QString>("conditions");
        for (const char* conditions : {"speaker", "speaker mode=both decline=on trials=8",
                                       "speaker reply=interpretations mode=confidence trials=8", "director",
                                       "director assist=explore frame=craft words=60 turns=8",
                                       "director info=solo assist=oracle level=published"}) {
            QTest::newRow(conditions) << conditions;
        }
    }

    void whateverFitsTheSchemaIsAMoveThatTheGameTakes()
    {
        QFETCH(QString, conditions);
        const QStringList words = conditions.split(u' ');
        Dice dice(Seed{5}, Purpose::Sample);
        const MockService service([&](const MockService::Request& request) {
            return MockService::Response{
                .parts = {QByteArray::fromStdString(
                    dumpJson({{"message", {{"content", dumpJson(drawnFrom(request.body["format"], dice))}}},
                              {"done", true}}))}};
        });
        GameRequest request{.game = playableGameNamed(words.front().toStdString()), .seed = Seed{2}};
        for (const QString& setting : words.mid(1)) {
            request.settings.emplace_back(setting.section(u'=', 0, 0).toStdString(),
                                          setting.section(u'=', 1).toStdString());
        }
        for (const Seat seat : request.game->info().seats) {
            request.seats[seat] = PlayerSpec::model(service.profile(Protocol::Ollama));
        }
        const Scratch scratch;
        const auto match = playOut(request, scratch.path());
        QCOMPARE(match->interruption(), "");
        QVERIFY(match->game().ending());
        for (const MockService::Request& sent : service.requests()) {
            QVERIFY(!sent.body.contains("tools"));
            QVERIFY2(!sent.lastMessage().starts_with("Your reply could not"), sent.lastMessage().c_str());
        }
    }

    void stacksLandOnWhatIsThere()
    {
        const Scratch scratch;
        const QString list = scratch.write(
            "list.json", R"({"format":"tacit-stimuli","version":1,"items":[{"id":"1","kind":"full",
            "text":"Put two red blocks on the blue one.","start":[["blue",[0,0,8]]],
            "goal":[["blue",[0,0,8]],["red",[0,1,8]],["red",[0,2,8]]]}]})");
        Game game(GamePlan({.game = &speaker::game(), .settings = {{"trials", "2"}}, .scenarios = {list}})
                      .headerFor(0)
                      .setup);
        runToNextSeat(game);
        act(game, Say{"Go."});
        const auto build = [&](const char* action, int blocks) {
            return std::get<Submit>(actionOf(
                game,
                fmt::format(R"({{"action":"{}","add":[{{"blocks":{},"color":"red","column":1,"row":9}}]}})",
                            action, blocks)
                    .c_str()));
        };
        QCOMPARE(blocksText(build("build", 2).pieces), "Blue,-400,50,400;Red,-400,150,400;Red,-400,250,400");
        QCOMPARE(blocksText(build("start again", 1).pieces), "Red,-400,50,400");
        QVERIFY(build("build", 5).impossible == Refusal::StackFull);
    }

    void aPlaceIsInItsDirectorsOwnFrame()
    {
        for (const auto& [frame, small, large] :
             {std::tuple{Frame::Physical, "PLACE:rs:(0,2):0", "PLACE:gl:(2,2):0:(1,2)"},
              {Frame::Craft, "PLACE:rs:(0,0):0", "PLACE:gl:(0,2):0:(1,2)"}}) {
            Game game(directorSetup(wallBoard(R"([["blue",[0,0,0]]])"),
                                    {.info = director::Info::Solo, .frame = frame}));
            runToNextSeat(game);
            const auto move = [&](const char* choice) {
                return moveText(std::get<MakeMove>(actionOf(game, choice)).move);
            };
            const char* placeSmall = R"({"action":"place small","color":"red","place":"D2 left"})";
            const char* placeLarge =
                R"({"action":"place large","color":"green","place":"D3 left and middle"})";
            QCOMPARE(move(placeSmall), small);
            QCOMPARE(move(placeLarge), large);
            act(game, actionOf(game, placeLarge));
            runToNextSeat(game);
            QVERIFY(move(R"({"action":"place small","color":"red","place":"D3 middle"})") ==
                    "PLACE:rs:(1,2):1");
            QVERIFY(
                std::get<TurnEnded>(act(game, actionOf(game, R"({"action":"remove","place":"D3 middle"})")))
                    .removed.at(0)
                    .isLarge());
        }
    }

    void aSentenceThatTheBoundCutsIsNotSpoken()
    {
        Game game(directorSetup(wallBoard(R"([["blue",[0,0,0]]])")));
        runToNextSeat(game);
        const std::string cut = "Put red left. Then " + std::string(221, 'x');
        const ModelReply reply{dumpJson({{"reply", {{"action", "say"}, {"message", cut}}}})};
        QVERIFY(actionInReply(reply, game.observe(Seat::D1), Attempt::First, Replies::Structured) ==
                Action(Say{"Put red left."}));
    }

    void theFormIsRecordedAndSplitsGroups()
    {
        const Scratch scratch;
        const MockService service(
            [](const auto&) { return MockService::streamOf("[BUILD];Red,0,50,0", Protocol::Ollama); });
        ModelProfile profile = service.profile(Protocol::Ollama);
        for (const Replies replies : {Replies::Default, Replies::Text}) {
            profile.replies = replies;
            playOut({.game = &speaker::game(),
                     .settings = {{"trials", "1"}},
                     .seats = {{Seat::Builder, PlayerSpec::model(profile)}}},
                    scratch.path());
            QCOMPARE(service.requests().back().body.contains("format"), replies == Replies::Default);
        }
        QStringList forms = columnOf(exportedTable(scratch.path(), "games"), "builder_replies");
        forms.sort();
        QCOMPARE(forms, (QStringList{"structured", "text"}));
        const QString report = runProgram("tacit-cli", {"report", scratch.path()}).out;
        VERIFY_CONTAINS(report, "replies structured");
        VERIFY_CONTAINS(report, "replies text");
    }
};

TACIT_SUITE(StructuredTest)

} // namespace tacit::test

#include "structured_test.moc"
