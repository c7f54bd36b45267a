#include "base/text_file.h"
#include "players/rule_player.h"
#include "support/seated_people.h"
#include "support/suite.h"
#include "support/tower_game.h"

namespace tacit::test {

/// What must hold of every game. Each test runs once for each game that is registered.
class PropertiesTest : public QObject {
    Q_OBJECT

    static const PlayableGame& game()
    {
        QFETCH_GLOBAL(QString, name);
        return *playableGameNamed(name.toStdString());
    }

    /// Draws each choice among the settings, and keeps the numbers small. A draw that the game refuses is
    /// repeated.
    static Setup drawnSetup(Dice& dice)
    {
        while (true) {
            GameRequest request{.game = &game(),
                                .seed = Seed{static_cast<std::uint64_t>(dice.between(0, 999))}};
            for (const auto& [info, usual] : settingsOf(request)) {
                request.settings.emplace_back(
                    info.key, info.choices.empty()
                                  ? std::to_string(std::clamp(dice.between(3, 6), info.lowest, info.highest))
                                  : dice.pick(info.choices));
            }
            if (inputErrorOf([&] { GamePlan{request}; }).isEmpty()) {
                return GamePlan(request).headerFor(0).setup;
            }
        }
    }

    /// Changes every color under a field that holds a goal.
    static void repaintGoals(Json& json, bool isGoal = false)
    {
        if (json.is_structured()) {
            for (const auto& item : json.items()) {
                repaintGoals(item.value(), isGoal || item.key() == "goal" || item.key() == "unsaid");
            }
        } else if (isGoal && json.is_string()) {
            json = json == "red" ? "blue" : "red";
        }
    }

private slots:

    void initTestCase_data()
    {
        towerGame();
        QTest::addColumn<QString>("name");
        for (const PlayableGame* own : playableGames()) {
            QTest::newRow(own->name().c_str()) << toQString(own->name());
        }
    }

    void whatTheControlsOfferIsTakenAndReplayEqualsPlay()
    {
        Dice dice(Seed{1}, Purpose::Sentences);
        for (int round = 0; round < 10; ++round) {
            SeatedPeople people(drawnSetup(dice));
            while (!people.game().ending()) {
                const Action action = people.offeredAction(dice);
                QCOMPARE(actionFrom(JsonNode(toJson(action), "")), action);
                people.act(action);
            }
            const History& played = people.match()->feed()->history();
            const History replayed(readTranscript(played.path()));
            QCOMPARE(replayed.header().setup, played.header().setup);
            QCOMPARE(replayed.steps().size(), played.steps().size());
            for (std::size_t step = 0; step < played.steps().size(); ++step) {
                QCOMPARE(replayed.steps()[step].event, played.steps()[step].event);
                QCOMPARE(replayed.steps()[step].labels, played.steps()[step].labels);
                if (const auto* said = std::get_if<Utterance>(&played.steps()[step].event)) {
                    QCOMPARE(situationOf(*said, played.gameAt(step)).world, people.game().world());
                    QCOMPARE(situationOf(*said, played.gameAt(step)).board, played.gameAt(step).board());
                }
                for (const Seat seat : people.game().state().seats()) {
                    QCOMPARE(replayed.steps()[step].after.observe(seat),
                             played.steps()[step].after.observe(seat));
                }
            }
        }
    }

    void rulePlayersFinishItWithAResultAndEverySeatHasAPrompt()
    {
        Dice dice(Seed{2}, Purpose::Sentences);
        for (int round = 0; round < 10; ++round) {
            int emptyPrompts = 0;
            const Summary summary =
                summarise(playedOnByRules(Game(drawnSetup(dice)), [&](const Game& before, const Event&) {
                    if (const auto seat = before.awaitedSeat()) {
                        emptyPrompts += static_cast<int>(
                            game()
                                .promptFor(before.observe(*seat), PromptBook::forSeat(game(), *seat), {})
                                .messages.back()
                                .content.empty());
                    }
                }));
            QCOMPARE(summary.status, Status::Finished);
            QCOMPARE(emptyPrompts, 0);
            // Studies and forks are measured by one or the other.
            QVERIFY(summary.score || (summary.progress && summary.gain));
        }
    }

    void unreadableRepliesCannotHoldItUp()
    {
        Dice dice(Seed{3}, Purpose::Sentences);
        Game played(drawnSetup(dice));
        for (runToNextSeat(played); !played.ending(); runToNextSeat(played)) {
            QVERIFY(!actionInReply({}, played.observe(*played.awaitedSeat())));
            QVERIFY(played.eventCount() < 100);
            act(played, Unreadable{});
        }
    }

    void theBuilderGetsTheSameJsonAndPromptWhateverTheGoal()
    {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Header header = GamePlan({.game = &game(), .seed = Seed{seed}}).headerFor(0);
            Json changed = toJson(header);
            repaintGoals(changed["scenario"]);
            SeatedPeople one(header.setup);
            SeatedPeople other(headerFrom(JsonNode(changed, "")).setup);
            QVERIFY2(one.game().goal() != other.game().goal(),
                     "The scenario must hold its goals under the name \"goal\".");
            const PromptBook book = PromptBook::forSeat(game(), Seat::Builder);
            Dice dice(Seed{seed}, Purpose::Sentences);
            while (!one.game().ending() &&
                   one.game().results().size() < (game().info().showsFeedback ? 1U : 5U)) {
                QCOMPARE(one.seenBy(Seat::Builder), other.seenBy(Seat::Builder));
                QCOMPARE(game().promptFor(one.game().observe(Seat::Builder), book, {}).messages,
                         game().promptFor(other.game().observe(Seat::Builder), book, {}).messages);
                const Action action = one.offeredAction(dice);
                one.act(action);
                other.act(action);
            }
        }
    }

    void aScreenThatAttachesLateSeesWhatAnEarlyOneDoes()
    {
        Dice dice(Seed{4}, Purpose::Sentences);
        for (int round = 0; round < 4; ++round) {
            SeatedPeople people(drawnSetup(dice));
            while (!people.game().ending()) {
                people.act(people.offeredAction(dice));
                for (const Seat seat : people.game().state().seats()) {
                    QCOMPARE(dumpJson(updateFor(SeatSession(people.match(), seat)), 1), people.seenBy(seat));
                }
            }
        }
    }

    void aParticipantGetsNoLabelsAndNoPartnersNames()
    {
        Dice dice(Seed{5}, Purpose::Sentences);
        SeatedPeople people(GamePlan({.game = &game(), .seed = Seed{5}}).headerFor(0).setup,
                            SeatUser::Participant);
        while (!people.game().ending() && people.game().turn() < 4) {
            people.act(people.offeredAction(dice));
        }
        QVERIFY(people.game().utteranceCount() > 0);
        for (const Seat seat : people.game().state().seats()) {
            QVERIFY(!toQString(people.seenBy(seat)).contains("\"labels\""));
            QVERIFY(!toQString(people.seenBy(seat)).contains("\"person\""));
            QVERIFY(!people.session(seat).coach("Put a red block there."));
        }
    }

    void copiesOfAGameGoTheirOwnWays()
    {
        Game played(GamePlan({.game = &game(), .seed = Seed{6}}).headerFor(0).setup);
        runToNextSeat(played);
        Game fork = played;
        const Observation before = played.observe(Seat::Builder);
        act(played, Say{"one"});
        QCOMPARE(fork.observe(Seat::Builder), before);
        const Observation after = played.observe(Seat::Builder);
        act(fork, Say{"other"});
        QCOMPARE(played.observe(Seat::Builder), after);
        QVERIFY(fork.observe(Seat::Builder) != after);
    }
};

TACIT_SUITE(PropertiesTest)

} // namespace tacit::test

#include "properties_test.moc"
