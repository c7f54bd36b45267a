#include "game/summary.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace tacit::test {

class SpeakerGameTest : public QObject {
    Q_OBJECT

    static std::string orderOf(const std::vector<speaker::Trial>& trials, SpeakerType type)
    {
        std::string order;
        for (const speaker::Trial& trial : trials) {
            order +=
                trial.speakerType == type ? std::string(1, "FCX"[static_cast<int>(trial.stimulus.kind)]) : "";
        }
        return order;
    }

    static Game newGame(const speaker::Settings& settings = {})
    {
        return Game(speaker::Setup{"test", speaker::planTrials(settings, {}, Seed{1}).value(), settings});
    }

private slots:
    void eachSpeakerFollowsItsOrder()
    {
        int literalFirst = 0;
        int literalIsRobin = 0;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const auto trials = speaker::planTrials({}, {}, Seed{seed}).value();
            QCOMPARE(orderOf(trials, SpeakerType::Pragmatic), "FFCCFCCFCCFCCCFCCFCF");
            QCOMPARE(orderOf(trials, SpeakerType::Literal), "FFXCFXXFCXCFXFXFXFCX");
            QVERIFY(trials[0].speakerType == trials[19].speakerType);
            QVERIFY(trials[0].speakerName != trials[20].speakerName);
            QCOMPARE(std::count_if(
                         trials.begin(), trials.begin() + 20,
                         [](const auto& trial) { return trial.stimulus.omits == speaker::Omission::Color; }),
                     6);
            const bool first = trials[0].speakerType == SpeakerType::Literal;
            literalFirst += static_cast<int>(first);
            literalIsRobin += static_cast<int>(trials[first ? 0 : 20].speakerName == "Robin");
        }
        QVERIFY(literalFirst > 5);
        QVERIFY(literalFirst < 25);
        QVERIFY(literalIsRobin > 5);
        QVERIFY(literalIsRobin < 25);
    }

    void aShortGameIsTheStartOfEachBlock()
    {
        const auto full = speaker::planTrials({}, {}, Seed{4}).value();
        const auto brief = speaker::planTrials({.trials = 7}, {}, Seed{4}).value();
        QCOMPARE(brief, (std::vector{full[0], full[1], full[2], full[3], full[20], full[21], full[22]}));
    }

    void twoListsGoToDifferentSpeakers()
    {
        const auto listOf = [](const std::string& name) {
            return speaker::StimulusList{name, {{.id = name, .text = name}}};
        };
        const auto trials = speaker::planTrials({.trials = 4}, {listOf("a"), listOf("b")}, Seed{1}).value();
        QVERIFY(trials[0].stimulus.id == trials[1].stimulus.id);
        QVERIFY(trials[1].stimulus.id != trials[2].stimulus.id);
        VERIFY_CONTAINS(
            QString::fromStdString(speaker::planTrials({.trials = 6}, {listOf("a")}, Seed{1}).error()),
            "and trial 3 of");
    }

    void pointsFollowOutcomesAndQuestions()
    {
        Game game = newGame({.decline = Switch::On});
        const auto trial = [&](bool asks, const std::function<Action()>& last) {
            act(game, Say{"Build."});
            if (asks) {
                act(game, Ask{"What?"});
                act(game, Say{"That."});
            }
            act(game, last());
            return fmt::format("{} {}", nameOf(game.results().back().outcome), *game.results().back().points);
        };
        const auto right = [&] { return Submit{game.goal().pieces()}; };
        QCOMPARE(trial(false, right), "correct 10");
        QCOMPARE(trial(true, right), "correct 5");
        QCOMPARE(trial(true, [] { return Submit{}; }), "incorrect -15");
        QCOMPARE(trial(false, [] { return Submit{piecesOf(R"([["red",[0,3,0]]])")}; }), "failed -10");
        QCOMPARE(trial(false, [&] { return Submit{game.goal().pieces(), Refusal::OffBoard}; }), "failed -10");
        QCOMPARE(trial(false, [] { return Unreadable{}; }), "malformed -10");
        QCOMPARE(trial(false, [] { return Decline{}; }), "declined 0");
        const Summary summary = summarise(game);
        QCOMPARE(summary.score, -30);
        QCOMPARE(*summary.accuracy, 2.0 / 7);
        QCOMPARE(summary.questions, 2);
        QCOMPARE(summary.status, Status::Interrupted);
    }

    void theBuilderAsksOnceAndSeesTheGoalOnlyAfterwards()
    {
        Game game = newGame();
        act(game, Say{"Build."});
        QVERIFY(!game.eventsFor(Decline{}));
        act(game, Ask{"What?"});
        act(game, Say{"That."});
        QVERIFY(!game.eventsFor(Ask{"And?"}));
        const auto before = game.observe(Seat::Builder).as<speaker::Observation>();
        QVERIFY(!before.goal);
        QVERIFY(!before.script);
        QVERIFY(before.history.empty());
        act(game, Submit{});
        QCOMPARE(game.observe(Seat::Builder).as<speaker::Observation>().history.back().goal, game.goal());
    }
};

TACIT_SUITE(SpeakerGameTest)

} // namespace tacit::test

#include "speaker_game_test.moc"
