#include "base/text_file.h"
#include "exchange/export.h"
#include "game/summary.h"
#include "games/director/model_talk.h"
#include "games/speaker/bwim.h"
#include "games/speaker/model_talk.h"
#include "games/speaker/reward_lines.h"
#include "games/speaker/trial_facts.h"
#include "match/dialogue_line.h"
#include "players/builder_tools.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace tacit::test {

class ConditionsTest : public QObject {
    Q_OBJECT

    using Changes = std::vector<std::pair<std::string, std::string>>;

    static PlayerSpec scriptOf(const Scratch& scratch, const QByteArray& replies,
                               const QString& name = "builder.txt")
    {
        return {.kind = PlayerKind::Script, .script = scratch.write(name, replies)};
    }

    /// One trial that leaves the color out. Context suggests red, and the goal is blue.
    static Transcript trialWith(const Scratch& scratch, const Changes& settings, const Seating& seats)
    {
        const Json item{{"id", "t"},
                        {"kind", "cancelled"},
                        {"omits", "color"},
                        {"text", "Put a block on top of the red block."},
                        {"start", parseJson(R"([["red",[4,0,4]]])").value()},
                        {"goal", parseJson(R"([["red",[4,0,4]],["blue",[4,1,4]]])").value()}};
        const QString list = scratch.write(
            "list.json", QByteArray::fromStdString(dumpJson(
                             {{"format", "tacit-stimuli"}, {"version", 1}, {"items", Json::array({item})}})));
        return readTranscript(playOut({.game = &speaker::game(),
                                       .settings = settings,
                                       .scenarios = {list},
                                       .item = "t",
                                       .seats = seats},
                                      scratch.path())
                                  ->opened()
                                  .path);
    }

    static QString promptOf(const Transcript& transcript, Seat seat = Seat::Builder)
    {
        QString text;
        for (const ChatMessage& message : transcript.lastMessagesOf(seat)) {
            text += toQString(message.content) + "\n";
        }
        return text;
    }

    static Transcript turnWith(const Scratch& scratch, Changes settings, const QByteArray& replies)
    {
        settings.emplace_back("turns", "1");
        return readTranscript(playOut({.settings = settings,
                                       .seed = Seed{1},
                                       .seats = {{Seat::Builder, scriptOf(scratch, replies)}}},
                                      scratch.path())
                                  ->opened()
                                  .path);
    }

private slots:
    void confidenceModeNeedsARatingAndAllowsNoQuestion()
    {
        const Scratch scratch;
        const auto played = [&](const char* mode, const QByteArray& replies) {
            return trialWith(scratch, {{"mode", mode}}, {{Seat::Builder, scriptOf(scratch, replies)}});
        };
        const Transcript rated =
            played("confidence", "[ASK];Which color?\nCoordinates:Red,0,50,0;Blue,0,150,0;Rating:2\n");
        const TurnResult result = rated.game.results().back();
        QVERIFY(result.outcome == Outcome::Correct);
        QVERIFY(!result.asked);
        QVERIFY(result.confidence == 2);
        VERIFY_CONTAINS(promptOf(rated), "no questions are allowed");
        QVERIFY(!promptOf(rated).contains("[ASK];your question"));
        QCOMPARE(played("confidence", "[BUILD];Red,0,50,0\n[BUILD];Red,0,50,0;Rating:5\n")
                     .game.results()
                     .back()
                     .outcome,
                 Outcome::Malformed);
        const TurnResult both =
            played("both", "[ASK];Which color?\n[BUILD];Red,0,50,0;Blue,0,150,0 **Rating:** 4\n")
                .game.results()
                .back();
        QVERIFY(both.asked);
        QVERIFY(both.confidence == 4);
        QVERIFY(both.points == 5);
        QVERIFY(!played("ask", "[BUILD];Red,0,50,0;Rating:3\n").game.results().back().confidence);
    }

    void theSpeakerPicksFromAListThatCostsByItsLength()
    {
        const Scratch scratch;
        const Changes lists{{"reply", "interpretations"}};
        const PlayerSpec builder = scriptOf(
            scratch,
            "[READING] red [BUILD];Red,0,50,0;Red,0,150,0 [READING] blue: Red,0,50,0;Blue,0,150,0 [READING] "
            "again [BUILD];Blue,0,150,0;Red,0,50,0 [READING] adrift [BUILD];Red,0,350,0\n");
        const Transcript picked = trialWith(scratch, lists, {{Seat::Builder, builder}});
        QCOMPARE(picked.game.results().back().points, 10 - 3 * 2);
        QCOMPARE(picked.game.as<speaker::State>().history().back().exchange.interpretations.at(1).words,
                 "blue");
        const ListScore score = trialFactsOf(picked, {}).front().list.value();
        QVERIFY(score.valid == 5);
        QVERIFY(score.listed == 3);
        QVERIFY(score.found == 2);
        const Json line = parseJson(rewardLines(picked, {})).value();
        QVERIFY(line["reward"] == 0.4);
        QVERIFY(line["prompt"].size() == 2);
        QVERIFY(line["reply"].get<std::string>().starts_with("[READING]"));

        const Transcript none =
            trialWith(scratch, lists,
                      {{Seat::Builder, builder},
                       {Seat::Speaker, scriptOf(scratch, "Put a block on it.\n9\n<message>None</message>\n",
                                                "speaker.txt")}});
        QCOMPARE(none.game.results().back().points, -10 - 3 * 2);
        VERIFY_CONTAINS(promptOf(none, Seat::Speaker), "2. blue: Red,0,50,0;Blue,0,150,0");
        QCOMPARE(trialWith(scratch, lists,
                           {{Seat::Builder, scriptOf(scratch, "[BUILD];Red,0,50,0;Blue,0,150,0\n")}})
                     .game.results()
                     .back()
                     .points,
                 10);
    }

    void ruleBuildersListAndDeclineByWhatPays()
    {
        const Scratch scratch;
        const auto listed = [&](const char* cost, AskPolicy policy) {
            return trialWith(scratch, {{"reply", "interpretations"}, {"points_list", cost}},
                             {{Seat::Builder, {.policy = policy}}})
                .game.as<speaker::State>()
                .history()
                .back()
                .exchange.interpretations.size();
        };
        QCOMPARE(listed("-2", AskPolicy::Rational), 5U);
        QCOMPARE(listed("-3", AskPolicy::Rational), 1U);
        QCOMPARE(listed("-3", AskPolicy::AlwaysAsk), 5U);
        QCOMPARE(trialWith(scratch, {{"mode", "confidence"}, {"decline", "on"}, {"points_wrong", "-30"}}, {})
                     .game.results()
                     .back()
                     .outcome,
                 Outcome::Declined);
    }

    void theOracleListsCorrectMovesToTheBuilderAlone()
    {
        Game game(directorSetup(director::generateGoal(director::Level::Hard, Seed{1}).board,
                                {.assist = director::Assist::Oracle, .oracleMoves = 3}));
        runToNextSeat(game);
        const auto oracle = game.as<director::State>().observationOf(Seat::Builder).oracle;
        QCOMPARE(oracle.size(), 3U);
        QVERIFY(std::ranges::all_of(oracle,
                                    [&](const Move& move) { return game.goal().holds(namedPiece(move)); }));
        QVERIFY(game.as<director::State>().observationOf(Seat::D1).oracle.empty());
        const Scratch scratch;
        const Transcript played =
            turnWith(scratch, {{"assist", "oracle"}, {"prompt", "literal"}}, "CLARIFY:Which?\n");
        VERIFY_CONTAINS(promptOf(played), QRegularExpression("face value.*nearer to the goal:\nPLACE:",
                                                             QRegularExpression::DotMatchesEverythingOption));
        QVERIFY(!std::get<TurnStarted>(played.events().front()).oracle.empty());
        QVERIFY(!promptOf(turnWith(scratch, {}, "CLARIFY:Which?\n"))
                     .contains(QRegularExpression("face value|nearer to the goal|TRY:")));
    }

    void threeTrialMovesCostNothingAndTellOnlyWhatIsSet()
    {
        const Scratch scratch;
        const QByteArray replies =
            "TRY:PLACE:rs:(1,1):2\nTRY: "
            "PLACE:rs:(1,1):0\nTRY:REMOVE:(0,0):0\nTRY:PLACE:bs:(0,0):0\nPLACE:bs:(0,0):0\n";
        const Transcript legality = turnWith(scratch, {{"assist", "explore"}}, replies);
        QCOMPARE(legality.game.board().pieces().size(), 1U);
        VERIFY_CONTAINS(promptOf(legality),
                        QRegularExpression("2: refused.*0: legal\n.*left: 0.*used up",
                                           QRegularExpression::DotMatchesEverythingOption));
        VERIFY_CONTAINS(
            promptOf(turnWith(scratch, {{"assist", "explore"}, {"explore_feedback", "views"}}, replies)),
            "the match to the walls by +0.000");
        VERIFY_CONTAINS(
            promptOf(turnWith(scratch, {{"assist", "explore"}, {"explore_feedback", "goal"}}, replies)),
            "progress by -0.037");
        const History history(legality);
        const std::size_t step =
            *history.positionOf([](const Step& own) { return std::holds_alternative<Tried>(own.event); }, 0,
                                true) -
            1;
        VERIFY_CONTAINS(toQString(dialogueLineOf(history, step, std::nullopt).text), "refused");
        QCOMPARE(dialogueLineOf(history, step, Seat::D1).text, "The Builder is thinking.");
        QCOMPARE(turnWith(scratch, {}, replies).game.results().back().outcome, Outcome::Malformed);
    }

    void toolCallsStandForTheNewReplies()
    {
        const Json block{{"color", "red"}, {"x", 0}, {"y", 50}, {"z", 0}};
        const Json reading{{"words", "one"}, {"blocks", Json::array({block})}};
        const auto list = std::get<Interpret>(
            speaker::actionIn(
                {.toolCalls = {{"interpret",
                                dumpJson({{"readings", Json::array({reading, reading})}, {"rating", "3"}})}}},
                {}, Attempt::First)
                .value());
        QVERIFY(list.interpretations.size() == 2);
        QVERIFY(list.interpretations[1].words == "one");
        QVERIFY(list.confidence == 3);
        const ToolCall trial{"remove", dumpJson({{"row", 0}, {"column", 1}, {"layer", 0}, {"trial", true}})};
        QCOMPARE(
            moveText(std::get<TryMove>(director::actionIn({.toolCalls = {trial}}, {}, Attempt::First).value())
                         .move),
            "REMOVE:(0,1):0");
    }

    void helpLetsARuleBuilderSeeThroughFalseDirectors()
    {
        const Scratch scratch;
        const auto errors = [&](const Changes& settings) {
            const PlayerSpec liar = PlayerSpec::parse("rule:flout-quality:0.5");
            const auto match = playOut({.settings = settings,
                                        .seed = Seed{2},
                                        .seats = {{Seat::D1, liar}, {Seat::D2, liar}, {Seat::D3, liar}}},
                                       scratch.path());
            return std::ranges::count(match->game().results(), Outcome::Incorrect, &TurnResult::outcome);
        };
        QCOMPARE(errors({{"assist", "oracle"}}), 0);
        QVERIFY(errors({{"assist", "explore"}, {"explore_feedback", "views"}}) < errors({}));
    }
};

TACIT_SUITE(ConditionsTest)

} // namespace tacit::test

#include "conditions_test.moc"
