#include "support/model_fixtures.h"
#include "support/seated_people.h"
#include "support/suite.h"

namespace tacit::test {

class SeatSessionTest : public QObject {
    Q_OBJECT

    static Setup twoTrials()
    {
        return GamePlan({.game = &speaker::game(), .settings = {{"trials", "2"}}, .seed = Seed{1}})
            .headerFor(0)
            .setup;
    }

private slots:

    void anActionIsTakenOnlyFromItsOwnSeatAndOnlyOnce()
    {
        SeatedPeople people(twoTrials());
        const RequestId first = people.session(Seat::Speaker).view().request.value();
        QVERIFY(!people.session(Seat::Builder).view().request);
        QCOMPARE(people.session(Seat::Builder).act(first, Say{"Not mine."}).value(), "it is not your turn");
        people.act(Say{"Stack three blocks."});
        people.act(Ask{"Which color?"});
        QCOMPARE(people.session(Seat::Speaker).act(first, Say{"Stack three blocks."}).value(),
                 "that turn is over");
        QCOMPARE(people.game().utteranceCount(), 2);
    }

    void theFirstScreenCanAttachInMidGameAndAfterARestart()
    {
        const Scratch scratch;
        std::shared_ptr<Match> match =
            playOut(quickRequest(speaker::game(), Seat::Builder, {}), scratch.path());
        const QString path = match->opened().path;
        const Json before = updateFor(SeatSession(match, Seat::Builder));
        QCOMPARE(before["lines"].size(), 2U);
        QVERIFY(before["view"]["request"].is_number());
        QCOMPARE(updateFor(SeatSession(match, Seat::Builder), 1)["lines"].size(), 1U);
        VERIFY_CONTAINS(inputErrorOf([&] { const SeatSession session(match, Seat::Speaker); }),
                        "no person sits as speaker");

        match.reset();
        match = Match::resume(path);
        match->proceed();
        runUntilStill(*match);
        QCOMPARE(dumpJson(updateFor(SeatSession(match, Seat::Builder))), dumpJson(before));
    }

    void whatIsNoActionIsRefusedByName()
    {
        SeatedPeople people(twoTrials());
        const auto errorFor = [&](const Json& sent) {
            return inputErrorOf([&] { actOn(people.session(Seat::Speaker), JsonNode(sent, "the action")); });
        };
        VERIFY_CONTAINS(errorFor({{"request", 1}, {"action", "unreadable"}}), "at action: expected say, ask");
        VERIFY_CONTAINS(errorFor({{"action", "say"}, {"text", "Hello."}}), "\"request\" is missing");
        VERIFY_CONTAINS(errorFor({{"request", 1}, {"action", "say"}, {"text", std::string(20'001, 'x')}}),
                        "20,000");
        QCOMPARE(people.game().utteranceCount(), 0);
    }

    void aParticipantIsNotToldThatAReplyWasUnreadable()
    {
        const Scratch scratch;
        GameRequest request = quickRequest(
            speaker::game(), Seat::Speaker,
            PlayerSpec::parse("script:" + scratch.write("replies.txt", "hm\nhm\n").toStdString()));
        request.settings = {{"trials", "1"}};
        const std::shared_ptr<Match> match = playOut(request, scratch.path());
        offer(*match, Say{"Stack three red blocks."});
        runUntilStill(*match);
        VERIFY_CONTAINS(toQString(dumpJson(updateFor(SeatSession(match, Seat::Speaker)))), "malformed");
        const QString blind =
            toQString(dumpJson(updateFor(SeatSession(match, Seat::Speaker, SeatUser::Participant))));
        VERIFY_CONTAINS(blind, "Nothing was built.");
        QVERIFY(!blind.contains(QRegularExpression("malformed|reminder|script")));
    }

    void aBuilderWhoHearsOneTurnCannotAskForAnEarlierOne()
    {
        SeatedPeople people(
            directorSetup(wallBoard(R"([["red",[0,0,0]]])"), {.memory = director::Memory::Turn}));
        std::ranges::for_each(std::vector<Action>{Say{"Forget this."}, Pass{}, Pass{}, Ask{"What?"}},
                              [&](const Action& action) { people.act(action); });
        QCOMPARE(people.session(Seat::D1).lineOf(1).text, "Forget this.");
        QCOMPARE(people.session(Seat::Builder).lineOf(1).text, "");
        QVERIFY(!toQString(people.seenBy(Seat::Builder)).contains("Forget this."));
    }

    void aSeatCanEndOnlyThePauseThatIsItsOwn()
    {
        SeatedPeople people(twoTrials());
        people.match()->timeOut();
        runUntilStill(*people.match());
        QVERIFY(people.session(Seat::Speaker).view().ranOutOfTime);
        QVERIFY(!people.session(Seat::Builder).view().ranOutOfTime);
        people.session(Seat::Builder).goOn();
        QCOMPARE(people.match()->phase(), Match::Phase::Paused);
        people.session(Seat::Speaker).goOn();
        runUntilStill(*people.match());
        QCOMPARE(people.game().turn(), 2);
    }
};

TACIT_SUITE(SeatSessionTest)

} // namespace tacit::test

#include "seat_session_test.moc"
