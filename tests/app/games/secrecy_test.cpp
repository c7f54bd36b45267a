#include "support/seated_people.h"
#include "support/suite.h"

namespace tacit::test {

/// The secrets that are particular to each game, tested on all that a seat's screen and its prompt would get.
class SecrecyTest : public QObject {
    Q_OBJECT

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

    static std::vector<ChatMessage> promptOf(const Game& game, Seat seat)
    {
        return playable(game.type())
            .promptFor(game.observe(seat), PromptBook::forSeat(game.type(), seat), {})
            .messages;
    }

private slots:

    void whatADirectorGameSeatCannotSeeChangesNothingForIt()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const Seat seat = director::game().info().seats.at(seed % 4);
            const Seat another = seat == Seat::D1 ? Seat::D3 : Seat::D1;
            Dice dice(Seed{seed}, Purpose::Sentences);
            director::Settings settings = director::Settings::of(dice.pick(allOf<director::Preset>()));
            settings.turns = 8;
            const Board goal = director::generateGoal(director::Level::Published, Seed{seed}).board;
            SeatedPeople one(directorSetup(goal, settings));
            SeatedPeople other(directorSetup(repaintedBehind(goal, seat), settings));
            QVERIFY(one.seenBy(another) != other.seenBy(another));
            while (!one.game().ending()) {
                const Action action = one.offeredAction(dice);
                one.act(action);
                other.act(action);
                QCOMPARE(one.seenBy(seat), other.seenBy(seat));
                QCOMPARE(promptOf(one.game(), seat), promptOf(other.game(), seat));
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
            SeatedPeople one(setup);
            SeatedPeople other(changed);
            while (one.game().results().size() <= changedFrom) {
                QCOMPARE(one.seenBy(Seat::Builder), other.seenBy(Seat::Builder));
                QCOMPARE(promptOf(one.game(), Seat::Builder), promptOf(other.game(), Seat::Builder));
                const Action action = one.offeredAction(dice);
                one.act(action);
                other.act(action);
            }
            QVERIFY(promptOf(one.game(), Seat::Builder) != promptOf(other.game(), Seat::Builder));
        }
    }

    void aDirectorIsNotToldWhetherAnothersWordsWereTrue()
    {
        const Board goal = wallBoard(R"([["green",[2,0,2]], ["yellow",[0,0,1]], ["green",[2,1,2]]])");
        std::vector<std::string> seen;
        std::vector<DialogueLine> whole;
        for (const Board& variant : {goal, repaintedBehind(goal, Seat::D1)}) {
            SeatedPeople people(directorSetup(variant));
            while (people.match()->busySeat() != Seat::Builder) {
                people.act(people.match()->busySeat() == Seat::D3
                               ? Action(Say{"Put a small green piece at my bottom left."})
                               : Pass{});
            }
            people.act(MakeMove{placing({Color::Green, {2, 0, 2}})});
            const History& history = people.match()->feed()->history();
            whole.push_back(dialogueLineOf(history, history.stepOfUtterance(1), std::nullopt));
            seen.push_back(people.seenBy(Seat::D1));
        }
        QCOMPARE(seen[0], seen[1]);
        VERIFY_CONTAINS(toQString(seen[0]), "\"quality_withheld\": true");
        QVERIFY(whole[0] != whole[1]);
    }
};

TACIT_SUITE(SecrecyTest)

} // namespace tacit::test

#include "secrecy_test.moc"
