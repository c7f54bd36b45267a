#include "games/director/rule_wall_builder.h"
#include "games/speaker/rule_grid_builder.h"
#include "language/grammar/english.h"
#include "reading/grammar_reader.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace tacit::test {

class RuleBuilderTest : public QObject {
    Q_OBJECT

    /// The Director game as the Builder sees it, one turn after another.
    class Table {
    public:
        Table() { m_seen.board = Board(wallRules.size); }

        void say(Seat seat, const std::string& text)
        {
            m_seen.history.append(Utterance{.seat = seat, .text = text});
        }

        /// The Builder's turn. Returns its confirmation or its question.
        QString build()
        {
            const Action action = buildByRules(m_seen, {}, englishLexicon());
            std::string words;
            m_seen.question.reset();
            m_seen.lastMove.reset();
            if (const auto* made = std::get_if<MakeMove>(&action)) {
                m_seen.lastMove = director::SeenMove{.move = made->move, .before = m_seen.board};
                m_seen.history.append(*m_seen.lastMove);
                words = makeMove(m_seen.board, made->move, wallRules) ? made->confirmation
                                                                      : "An impossible move.";
            } else {
                words = std::get<Ask>(action).text;
                m_seen.question = Utterance{.seat = Seat::Builder, .act = SpeechAct::Question, .text = words};
                m_seen.history.append(*m_seen.question);
            }
            m_seen.turnBegins = m_seen.history.size();
            return QString::fromStdString(words);
        }

        const Board& board() const { return m_seen.board; }

    private:
        director::Observation m_seen;
    };

    static Action onGrid(const speaker::Exchange& exchange)
    {
        speaker::Observation seen;
        seen.exchange = exchange;
        return RuleGridBuilder({AskPolicy::AlwaysAsk}, englishLexicon()).decide(seen);
    }

private slots:
    void actsOnItsBestGuessAndNamesWhatItPassedOver()
    {
        Table table;
        table.say(Seat::D1, "Put a snazzy little red at my bottom left.");
        VERIFY_CONTAINS(table.build(), "I did not follow “snazzy”.");
        QCOMPARE(table.board(), wallBoard(R"([["red",[0,0,0]]])"));
    }

    void buildsADescribedWallOverSeveralTurns()
    {
        Table table;
        table.say(Seat::D1,
                  "My bottom row is a long red and then a blue. The second row is green, yellow, green.");
        for (int turn = 0; turn < 5; ++turn) {
            VERIFY_CONTAINS(table.build(), "Placing");
        }
        QCOMPARE(table.board(), wallBoard(R"([["red",[0,0,0],[0,0,1]], ["blue",[0,0,2]], ["green",[0,1,0]],
                                             ["yellow",[0,1,1]], ["green",[0,1,2]]])"));
        QCOMPARE(table.build(), "What should I do next?");
    }

    void laterWordsOverruleADescription()
    {
        Table table;
        table.say(Seat::D1, "My bottom left is a small red.");
        table.build();
        table.say(Seat::D1, "Sorry, undo that.");
        VERIFY_CONTAINS(table.build(), "Removing");
        QCOMPARE(table.build(), "What should I do next?");
    }

    void finishesASwapInTheNextTurn()
    {
        Table table;
        table.say(Seat::D1, "A small red at my bottom left.");
        table.build();
        table.say(Seat::D1, "Swap the red for a blue.");
        table.build();
        table.build();
        QCOMPARE(table.board(), wallBoard(R"([["blue",[0,0,0]]])"));
    }

    void namesThePlacesInDoubtAndFollowsTheAnswer()
    {
        Table table;
        table.say(Seat::D2, "A small green in a corner, please.");
        QCOMPARE(table.build(),
                 "D2, where exactly should it go: at D2's bottom left or at D2's bottom right?");
        table.say(Seat::D2, "the right one");
        table.build();
        QCOMPARE(table.board(), wallBoard(R"([["green",[0,0,0]]])"));
    }

    void asksTheDirectorWhoSpokeAndNotTheOneWhoseWallItIs()
    {
        Table table;
        table.say(Seat::D3, "Put a small piece at D1's bottom left.");
        QCOMPARE(table.build(), "D3, what color should I use?");
    }

    void anAnswerMayPickFromTheQuestionsList()
    {
        speaker::Exchange exchange;
        exchange.start = Board(gridRules.size,
                               {{Color::Red, {4, 0, 4}}, {Color::Red, {5, 0, 4}}, {Color::Red, {6, 0, 4}}});
        exchange.instruction = "Put a yellow block behind the red one.";
        exchange.question = std::get<Ask>(onGrid(exchange)).text;
        for (const auto& [answer, x] :
             {std::pair{"The third one", 6}, {"first", 4}, {"Option 2, please.", 5}, {"the last one", 6}}) {
            exchange.answer = answer;
            const auto pieces = std::get<Submit>(onGrid(exchange)).pieces;
            QVERIFY2(std::ranges::count(pieces, Piece(Color::Yellow, {x, 0, 3})) == 1, answer);
            const Statements read = readByGrammar({.act = SpeechAct::Answer,
                                                   .text = *exchange.answer,
                                                   .board = exchange.start,
                                                   .question = *exchange.question},
                                                  englishLexicon());
            QVERIFY2(read.remarks.empty() && read.doubts.empty() && !read.reservation.empty(), answer);
        }
    }

    void saysWhyItCannotGoOn()
    {
        Table table;
        table.say(Seat::D3, "Zorp the wibble.");
        QCOMPARE(table.build(), "D3, I did not follow “Zorp” and “wibble”. What should I do next?");
        table.say(Seat::D1, "Put a small red at my top left.");
        VERIFY_CONTAINS(table.build(), "I heard D1 ask for a small red piece at D1's top left, but ");
    }

    void onTheGridItNamesThePlacesInDoubtAndFollowsTheAnswer()
    {
        speaker::Exchange exchange;
        exchange.start = gridBoard(R"([["red",[3,0,4]], ["red",[5,0,4]]])");
        exchange.instruction = "Put a blue block on top of the red block.";
        exchange.question = std::get<Ask>(onGrid(exchange)).text;
        VERIFY_CONTAINS(QString::fromStdString(*exchange.question),
                        "one square to the left of the middle square");
        VERIFY_CONTAINS(QString::fromStdString(*exchange.question),
                        "one square to the right of the middle square");
        exchange.answer = "the right one";
        QCOMPARE(std::ranges::count(std::get<Submit>(onGrid(exchange)).pieces, Piece(Color::Blue, {5, 1, 4})),
                 1);
    }

    void onTheGridItNamesTheWordsThatItDidNotFollow()
    {
        speaker::Exchange exchange;
        exchange.start = Board(gridRules.size);
        exchange.instruction = "Put a taupe block in the middle.";
        QCOMPARE(std::get<Ask>(onGrid(exchange)).text, "I did not follow “taupe”. What color should I use?");
    }
};

TACIT_SUITE(RuleBuilderTest)

} // namespace tacit::test

#include "rule_builder_test.moc"
