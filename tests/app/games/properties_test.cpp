#include "base/text_file.h"
#include "match/dialogue_line.h"
#include "players/prompts.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace tacit::test {

class PropertiesTest : public QObject {
    Q_OBJECT

    static std::vector<ChatMessage> promptOf(const Game& game, Seat seat)
    {
        const PromptBook book = PromptBook::forSeat(game.kind(), seat);
        return std::visit(Overloaded{[&](const speaker::Observation& seen) { return promptFor(seen, book); },
                                     [&](const director::Observation& seen) {
                                         return promptFor(seen, book, std::nullopt);
                                     }},
                          game.observe(seat));
    }

    /// The same wall for the seat, if it has one, and other colors everywhere else.
    static Board repaintedBehind(const Board& goal, Seat seat)
    {
        Board other(goal.size());
        for (const Piece& piece : goal.pieces()) {
            const bool seen = isDirector(seat) && std::ranges::any_of(piece.cells(), [&](Cell cell) {
                                  return Viewpoint{seat}.positionOf(cell.column()).has_value();
                              });
            const Color changed = piece.color() == Color::Red ? Color::Blue : Color::Red;
            other.add({seen ? piece.color() : changed, piece.first(), piece.last()});
        }
        return other;
    }

private slots:
    void replayEqualsPlay()
    {
        const Scratch scratch;
        for (std::uint64_t seed = 0; seed < 16; ++seed) {
            Dice dice(Seed{seed}, Purpose::Sentences);
            GameRequest request{.game = static_cast<GameKind>(seed % 2),
                                .preset = dice.pick(allOf<director::Preset>()),
                                .seed = Seed{seed}};
            request.settings = {request.game == GameKind::Speaker ? std::pair("trials", "8")
                                                                  : std::pair("start", "random")};
            Recorder recorder(GamePlan(request).headerFor(0), scratch.path());
            std::vector<Step> played;
            while (!recorder.game().ending()) {
                const auto automatic = recorder.game().automaticEvent();
                for (const Event& event :
                     automatic ? std::vector{*automatic}
                               : recorder.game().eventsFor(randomAction(recorder.game(), dice)).value()) {
                    recorder.queue(event, Durability::Flushed);
                    const auto labels = recorder.save().back().labels;
                    played.push_back({event, recorder.game(), labels});
                }
            }
            const History replayed(readTranscript(recorder.opened().path));
            QCOMPARE(replayed.header().setup, recorder.opened().header.setup);
            QCOMPARE(replayed.steps().size(), played.size());
            for (std::size_t step = 0; step < played.size(); ++step) {
                QCOMPARE(replayed.steps()[step].event, played[step].event);
                QCOMPARE(replayed.steps()[step].labels, played[step].labels);
                for (const Seat seat : seatsIn(request.game)) {
                    QCOMPARE(replayed.steps()[step].after.observe(seat), played[step].after.observe(seat));
                }
            }
        }
    }

    void whatADirectorGameSeatCannotSeeChangesNothingForIt()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const Seat seat = seatsIn(GameKind::Director).at(seed % 4);
            Dice dice(Seed{seed}, Purpose::Sentences);
            director::Settings settings = director::Settings::of(dice.pick(allOf<director::Preset>()));
            settings.turns = 8;
            const Board goal = director::generateGoal(director::Level::Published, Seed{seed}).board;
            Game one(directorSetup(goal, settings));
            Game other(directorSetup(repaintedBehind(goal, seat), settings));
            QVERIFY(promptOf(one, seat == Seat::D1 ? Seat::D3 : Seat::D1) !=
                    promptOf(other, seat == Seat::D1 ? Seat::D3 : Seat::D1));
            for (runToNextSeat(one); !one.ending(); runToNextSeat(one)) {
                const Action action = randomAction(one, dice);
                act(one, action);
                act(other, action);
                QCOMPARE(one.observe(seat), other.observe(seat));
                QCOMPARE(promptOf(one, seat), promptOf(other, seat));
            }
        }
    }

    void theBuilderLearnsNothingOfGoalsToComeOrOfSpeakerTypes()
    {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const speaker::Setup setup{"", speaker::planTrials({.trials = 6}, {}, Seed{seed}).value()};
            const std::size_t changedFrom = seed % 6;
            speaker::Setup changed = setup;
            changed.settings.brief = speaker::Brief::Literal;
            for (std::size_t index = 0; index < changed.trials.size(); ++index) {
                speaker::Trial& trial = changed.trials[index];
                trial.speakerType =
                    trial.speakerType == SpeakerType::Literal ? SpeakerType::Pragmatic : SpeakerType::Literal;
                trial.stimulus.text = "Something else.";
                trial.stimulus.goal = index < changedFrom
                                          ? trial.stimulus.goal
                                          : repaintedBehind(trial.stimulus.goal, Seat::Builder);
            }
            Dice dice(Seed{seed}, Purpose::Sentences);
            Game one(setup);
            Game other(changed);
            while (one.results().size() <= changedFrom) {
                runToNextSeat(one);
                runToNextSeat(other);
                QCOMPARE(one.observe(Seat::Builder), other.observe(Seat::Builder));
                QCOMPARE(promptOf(one, Seat::Builder), promptOf(other, Seat::Builder));
                const Action action = randomAction(one, dice);
                act(one, action);
                act(other, action);
            }
            QVERIFY(one.observe(Seat::Builder) != other.observe(Seat::Builder));
        }
    }

    void aSeatedPersonReadsTheSameDialogueWhateverTheOtherWallsHold()
    {
        const Board goal = wallBoard(R"([["green",[2,0,2]], ["yellow",[0,0,1]], ["green",[2,1,2]]])");
        std::vector<std::vector<DialogueLine>> seen;
        for (const Board& variant : {goal, repaintedBehind(goal, Seat::D1)}) {
            const Scratch scratch;
            Header header = GamePlan({.seed = Seed{1}}).headerFor(0);
            header.setup = directorSetup(variant);
            Recorder recorder(header, scratch.path());
            const Move move = placing({Color::Green, {2, 0, 2}});
            for (const Event& event : std::vector<Event>{
                     TurnStarted{1, {Seat::D3}}, Utterance{1, 1, Seat::D3, SpeechAct::Message,
                                                           "Put a small green piece at my bottom left."}}) {
                recorder.queue(event, Durability::Flushed);
            }
            recorder.save();
            recorder.queue(recorder.game().eventsFor(MakeMove{move})->back(), Durability::Flushed);
            recorder.save();
            const History history(readTranscript(recorder.opened().path));
            seen.push_back({dialogueLineOf(history, 1, Seat::D1), dialogueLineOf(history, 2, Seat::D1),
                            dialogueLineOf(history, 1, std::nullopt),
                            dialogueLineOf(history, 2, std::nullopt)});
            QVERIFY(!stageViewOf(history.latest(), Seat::D1).goal &&
                    !stageViewOf(history.latest(), Seat::D1).summary);
        }
        QCOMPARE(seen[0][0], seen[1][0]);
        QCOMPARE(seen[0][1], seen[1][1]);
        QVERIFY(seen[0][0].qualityIsWithheld && seen[0][2] != seen[1][2] && seen[0][3] != seen[1][3]);
    }

    void copiesOfAGameGoTheirOwnWays()
    {
        Game game(directorSetup(director::generateGoal(director::Level::Easy, {}).board));
        act(game, Say{"first"});
        Game fork = game;
        act(game, Say{"one"});
        act(fork, Say{"other"});
        const auto lastSaid = [](const Game& of) {
            return std::get<Utterance>(std::get<director::Observation>(of.observe(Seat::D1)).history.back())
                .text;
        };
        QCOMPARE(lastSaid(game), "one");
        QCOMPARE(lastSaid(fork), "other");
    }
};

TACIT_SUITE(PropertiesTest)

} // namespace tacit::test

#include "properties_test.moc"
