#include "games/director/craft.h"
#include "games/speaker/bwim.h"
#include "models/reply_text.h"
#include "support/suite.h"

namespace tacit::test {

class RepliesTest : public QObject {
    Q_OBJECT

    static void addRows(std::initializer_list<std::pair<const char*, const char*>> rows)
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("expected");
        for (const auto& [reply, expected] : rows) {
            QTest::newRow(reply) << reply << expected;
        }
    }

    static QString summaryOf(const tl::expected<Action, std::string>& action)
    {
        return QString::fromStdString(std::visit(
            Overloaded{[](const MakeMove& made) { return moveText(made.move) + "|" + made.confirmation; },
                       [](const Submit& submit) {
                           return submit.impossible ? std::string(nameOf(*submit.impossible))
                                                    : "build " + blocksText(submit.pieces);
                       },
                       [](const Ask& ask) { return "ask " + ask.text; },
                       [](const Done&) { return std::string("done"); },
                       [](const Decline&) { return std::string("decline"); },
                       [](const auto&) { return std::string("unreadable"); }},
            action.value_or(Unreadable{})));
    }

private slots:
    void aMadeUpNextTrialIsNotTheMove()
    {
        QVERIFY(bwim::parseBuilderReply(
                    "[ASK];Green?\n\nResult: correct, +5 points.\nTrial 2\n[BUILD];Red,0,50,0") ==
                Action(Ask{"Green?"}));
    }

    void reasoningUnderAPlainHeadingIsNotSpoken()
    {
        QCOMPARE(splitSpokenReply("Private reasoning: The goal is red.").speech, "");
        QCOMPARE(splitSpokenReply("**Reasoning:** The goal is red.\n**Message:** Start left.").speech,
                 "Start left.");
        QCOMPARE(splitSpokenReply("<think>Hm.</think>My message is: Start left.").speech, "Start left.");
        QCOMPARE(splitSpokenReply("<THINK>Hm.</THINK> Message: Go.").thoughts, "Hm.");
        QCOMPARE(splitSpokenReply("Take this message: go.").speech, "Take this message: go.");
        QCOMPARE(splitSpokenReply("<message>Go.\nReasoning: it fits.</message>").speech,
                 "Go.\nReasoning: it fits.");
    }

    void privateThoughtsAreNeverSpeech_data()
    {
        addRows({{"<think>secret</think><message>Hello.</message>", "Hello."},
                 {"<think>secret</think>\n<message>\n Hello.", "Hello."},
                 {"<think>secret<message>Hello.</message>", "Hello."},
                 {"secret</think><message>Hello.</message>", "Hello."},
                 {"secret</think>Hello.", "Hello."},
                 {"secret <message>Hello.</message> secret", "Hello."},
                 {"<THINK>secret</THINK> Hello.</message>", "Hello."},
                 {"<think>I will use <message> for secret</think><message>Hello.</message>", "Hello."},
                 {"<think>draft: <message>secret</message></think><message>Hello.</message>", "Hello."},
                 {"<think>draft: <message>secret</message> hm</think>Hello.", "Hello."},
                 {"<think>draft: <message>secret</message></think>", ""},
                 {"<think>I must use <message> tags. secret</think>", ""},
                 {"<message>Hello.</message><think>secret</think>", "Hello."},
                 {"<think>secret", ""},
                 {"<think>secret</message>", ""},
                 {"<message>Hello.</mess", "Hello."},
                 {"a < b, plainly", "a < b, plainly"}});
    }

    void privateThoughtsAreNeverSpeech()
    {
        QFETCH(QString, reply);
        QFETCH(QString, expected);
        QCOMPARE(splitThoughts(reply.toStdString()).speech, expected.toStdString());
    }

    void directorGameBuilder_data()
    {
        addRows({{"PLACE:bs:(0,0):0", "PLACE:bs:(0,0):0|"},
                 {"[PLACE:gl:(0,0):0:(1,0):CONFIRM:As D1 said [left].]",
                  "PLACE:gl:(0,0):0:(1,0)|As D1 said [left]."},
                 {"**place : GL : (0, 1) : 2 : (0, 2)**", "PLACE:gl:(0,1):2:(0,2)|"},
                 {"```\nREMOVE:(2,2):0:(2,1)\n```", "REMOVE:(2,2):0:(2,1)|"},
                 {"REMOVE:rs:(1,2):0:None:CONFIRM:ok", "REMOVE:(1,2):0|ok"},
                 {"<think>PLACE:rs:(0,0):0</think>REMOVE:(1,2):0", "REMOVE:(1,2):0|"},
                 {"Maybe PLACE:rs:(0,0):0, but no.\nPLACE:ys:(1,0):0\nNot REMOVE:(0,0):0 yet.",
                  "PLACE:ys:(1,0):0|"},
                 {"PLACE:rs:(0,0):0:CONFIRM:No need to CLARIFY: it is clear",
                  "PLACE:rs:(0,0):0|No need to CLARIFY: it is clear"},
                 {"CLARIFY:Do you mean PLACE:rs:(0,0):0?", "ask Do you mean PLACE:rs:(0,0):0?"},
                 {"[CLARIFY: Which red one?]", "ask Which red one?"},
                 {"PLACE:rs:(7,-1):4", "PLACE:rs:(7,-1):4|"},
                 {"All three walls match.\nDONE", "done"},
                 {"I am not done yet", "unreadable"},
                 {"PLACE:zz:(0,0):0", "unreadable"},
                 {"PLACE:rs:(0,0)", "unreadable"},
                 {"PLACE:rs:(0,0):99999999999", "unreadable"},
                 {"CLARIFY:", "unreadable"}});
    }

    void directorGameBuilder()
    {
        QFETCH(QString, reply);
        QFETCH(QString, expected);
        QCOMPARE(summaryOf(craft::parseBuilderReply(reply.toStdString())), expected);
    }

    void speakerGameBuilder_data()
    {
        addRows({{"[BUILD];Red,0,50,0;Blue,-400,150,400", "build Red,0,50,0;Blue,-400,150,400"},
                 {"Sure!\n**[build]**; red, 0, 50, 0 ;\nBLUE,100.0,50,0;\nI left out Green,0,150,0.",
                  "build Red,0,50,0;Blue,100,50,0"},
                 {"Coordinates:Red,0,50,0;Rating:3", "build Red,0,50,0"},
                 {"<think>[ASK];hm</think>```\n[BUILD];Red,0,50,0\n```", "build Red,0,50,0"},
                 {"I could [ASK]; but no.\n[BUILD];Red,0,50,0", "build Red,0,50,0"},
                 {"[BUILD];", "build "},
                 {"[ASK];What color should I build: red?", "ask What color should I build: red?"},
                 {"[ASK] \"How many?\"", "ask How many?"},
                 {"[DECLINE]", "decline"},
                 {"[BUILD];Red,50,50,0", "off-board"},
                 {"[BUILD];Pink,0,50,0", "wrong-color"},
                 {"[BUILD];Red,0,50,0;Blue,0,150", "unreadable"},
                 {"[BUILD];Red,0,50,0;Blue,0,150;Red,0,250,0", "unreadable"},
                 {"[BUILD];a red tower", "unreadable"},
                 {"[ASK];", "unreadable"},
                 {"I put it in the middle.", "unreadable"}});
    }

    void speakerGameBuilder()
    {
        QFETCH(QString, reply);
        QFETCH(QString, expected);
        QCOMPARE(summaryOf(bwim::parseBuilderReply(reply.toStdString())), expected);
    }

    void publishedCoordinatesAreTheGridsCells()
    {
        const auto submit = std::get<Submit>(bwim::parseBuilderReply("[BUILD];Red,-400,250,100").value());
        QCOMPARE(submit.pieces.at(0).first(), (Cell{0, 2, 5}));
    }
};

TACIT_SUITE(RepliesTest)

} // namespace tacit::test

#include "replies_test.moc"
