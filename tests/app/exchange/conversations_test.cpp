#include "base/text_file.h"
#include "exchange/export.h"
#include "exchange/import.h"
#include "support/import_samples.h"
#include "support/suite.h"

namespace tacit::test {

class ConversationsTest : public QObject {
    Q_OBJECT

    /// One file, imported into a folder of its own.
    struct Imported {
        Scratch scratch;
        QString folder = scratch.path("games");
        ImportResult result;

        explicit Imported(const QByteArray& bytes, const ColumnChoice& choice = {})
        {
            add("in", bytes, choice);
        }
        void add(const QString& name, const QByteArray& bytes, const ColumnChoice& choice = {})
        {
            const QString path = scratch.write(name, bytes);
            result = importFiles({path}, folder, {}, {{path, choice}});
        }
        QString errors() const { return toQString(listed(result.errors)); }
        QString warnings() const { return toQString(listed(result.warnings)); }
        /// Returns text such as "A: Hi|B: Ho / A: Bye", or the errors if there are any.
        QString talk() const
        {
            QString text;
            QString game;
            for (const Record& row : exportedTable(folder, "utterances")) {
                text += (text.isEmpty() ? "" : (row["game_id"] == game ? "|" : " / ")) + row["speaker"] +
                        ": " + row["text"];
                game = row["game_id"];
            }
            return result.errors.empty() ? text : errors();
        }
        QString labels() const
        {
            QStringList all;
            for (const Record& row : exportedTable(folder, "labels")) {
                if (row["source"] != "rules") {
                    all << QStringList{row["utterance_id"].section(u':', -1),
                                       row["source"],
                                       row["annotator"],
                                       row["maxim"],
                                       row["value"],
                                       row["blind"]}
                               .join(u' ');
                }
            }
            return all.join(u'|');
        }
        QList<Record> table(const char* name) const { return exportedTable(folder, name); }
    };

    static QByteArray craftRun(const Json& changes, const Json& turn)
    {
        const Json stacks{{"(0,0)", {"gl"}}, {"(0,1)", {"gl"}}, {"(0,2)", {"ys"}}};
        Json log{{"experiment_info", {{"max_turns", 1}}},
                 {"structure_id", "x"},
                 {"target_structure", stacks},
                 {"target_spans", Json::parse(R"j({"0": [["(0,0)", "(0,1)"]]})j")},
                 {"turns", Json::array({turn})}};
        log.update(changes.is_object() ? changes : Json::object());
        return QByteArray::fromStdString(dumpJson(log));
    }

private slots:
    void filesGiveTheirDialogues_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("talk");
        const auto row = [](const char* name, const char* file, const char* talk) {
            QTest::newRow(name) << QByteArray(file) << QString(talk);
        };
        row("own names", "room_id;Nickname;Body\n1;A;Hi\n2;B;Ho\n1;C;Bye\n", "A: Hi|C: Bye / B: Ho");
        row("newest first, with a tie",
            "time,who,msg\n2024-03-02 8:01,A,4\n2024-03-02 8:00,B,3\n2024-03-02 8:00,A,2\n2024-03-01 9:00 "
            "PM,B,1\n",
            "B: 1|A: 2|B: 3|A: 4");
        row("zones", "timestamp,author,text\n2024-03-02T09:00:00+02:00,A,1\n2024-03-02T08:00:00Z,B,2\n",
            "A: 1|B: 2");
        row("over midnight", "time,speaker,text\n23:59,A,1\n00:01,B,2\n", "A: 1|B: 2");
        row("by speaker", "start,speaker,text\n1.5,A,1\n10,A,3\n2,B,2\n", "A: 1|B: 2|A: 3");
        row("numbered", "turn,speaker,text\n2,B,2\n3,A,3\n1,A,1\n", "A: 1|B: 2|A: 3");
        row("dates that only one way runs forward",
            "date,speaker,text\n01/02/2024,A,1\n02/02/2024,B,2\n01/03/2024,A,3\n", "A: 1|B: 2|A: 3");
        row("typed quotes", "speaker\ttext\nA\t\"Up\" is up\nB\t\"Oh\nA\tA 5\" nail\"\n",
            // NOLINTNEXTLINE(modernize-raw-string-literal): moc fails on a raw string with odd quotes.
            "A: \"Up\" is up|B: \"Oh|A: A 5\" nail\"");
        row("typed quotes in CSV", "speaker,text\nA,\"Up\" or \"down\"\nB,\"One,\ntwo\"\n",
            "A: \"Up\" or \"down\"|B: One,\ntwo");
        row("a survey",
            "ResponseId,speaker,text\nResponse "
            "ID,Who?,What?\n\"{\"\"ImportId\"\":1}\",x,y\nR1,A,Hi\nR2,B,Ho\n",
            "A: Hi|B: Ho");
        row("plain",
            "Date: 3 May\n\nDr. Wu: Well, how\nare you?\n[10:02] Zoë: Fine: thanks\n-----\nA (0:15): "
            "Hi\nB:\nHo",
            "Dr. Wu: Well, how\nare you?|Zoë: Fine: thanks / A: Hi|B: Ho");
        row("a phone's chat", "12/03/2024, 10:00 - Al: Hi, you\n12/03/2024, 10:01 - Bea: Ho, there\n",
            "Al: Hi, you|Bea: Ho, there");
        row("a phone's chat with signs, a list and a notice",
            "12/03/2024, 10:00 - Mum ❤️: Buy\nmilk: 2 litres\n12/03/2024, 10:01 - Al added Cy\n12/03/2024, "
            "10:02 - Al: Yes\n",
            "Mum ❤️: Buy\nmilk: 2 litres|Al: Yes");
        row("a long name", "Al: Hi\nDr. Ana de la Vega Ruiz: Well\nI will say only this: no\nAl: Oh\n",
            "Al: Hi|Dr. Ana de la Vega Ruiz: Well\nI will say only this: no|Al: Oh");
        row("a lengthened word", "01  Al:  oh\n02       so: you left\n03  Bea: yes\n",
            "Al: oh\nso: you left|Bea: yes");
        row("a terminal", "Al: Hi\n\x1b[32mBea: Ho\x1b[0m\nAl: Bye\n", "Al: Hi|Bea: Ho|Al: Bye");
        row("Otter", "Al Wu  0:03\nWhy?\n\nSpeaker 2  0:09\nBecause.\n", "Al Wu: Why?|Speaker 2: Because.");
        row("Zoom's chat",
            "10:01:02 From Al Wu to Everyone:\n\tNote: hi\n10:01:20 From Bea to Al Wu(Direct "
            "Message):\n\tHo\n",
            "Al Wu: Note: hi|Bea: Ho");
        row("two in a cue", "1\n00:00:01,000 --> 00:00:02,000\nAL: Coming?\nBEA: No.\n",
            "AL: Coming?|BEA: No.");
        row("sessions of each participant",
            "participant,session,speaker,text\np1,1,T,a\np1,1,C,b\np2,1,T,c\np2,1,C,d\n",
            "T: a|C: b / T: c|C: d");
        row("Messenger",
            R"({"messages":[{"sender_name":"B","timestamp_ms":1700000010000,"content":"2"},{"sender_name":"A","timestamp_ms":1700000000000,"content":"1"}]})",
            "A: 1|B: 2");
        row("Telegram", R"({"messages":[{"from":"A","text":["see ",{"type":"bold","text":"this"}," now"]}]})",
            "A: see this now");
        row("a system that talks",
            R"({"turns":[{"speaker":"USER","utterance":"A taxi"},{"speaker":"SYSTEM","utterance":"When?"}]})",
            "USER: A taxi|SYSTEM: When?");
        row("CHAT", "@Begin\n*CHI:\tmore juice .\n%mor:\tn|juice\n*MOT:\there .\n@End\n",
            "CHI: more juice .|MOT: here .");
        row("WebVTT",
            "WEBVTT\n\nNOTE a: b\n\nx\n00:01.000 --> 00:02.000 align:left\n<v.loud Al>Salt "
            "&amp;\n<i>pepper</i></v><v Bea>Yes: both\n",
            "Al: Salt & pepper|Bea: Yes: both");
        row("SRT",
            "1\n00:00:01,000 --> 00:00:02,000\nAl: Hi\n\n2\n00:00:03,000 --> 00:00:04,000\nBea: Look\nhere: "
            "this\n",
            "Al: Hi|Bea: Look here: this");
        row("messages",
            R"({"messages":[{"role":"system","content":"Be kind."},{"role":"user","content":[{"type":"text","text":"Hi"}]},{"role":"assistant","content":null,"tool_calls":[]},{"role":"tool","content":"42"},{"role":"assistant","content":"Ho"}]})"
            "\n"
            R"({"conversations":[{"from":"human","value":"A"},{"from":"gpt","value":"B"}]})",
            "user: Hi|assistant: Ho / human: A|gpt: B");
        row("ConvoKit",
            R"({"id":"b","root":"a","user":"B","text":"Ho","timestamp":2,"meta":{"x":1}})"
            "\n"
            R"({"id":"a","root":"a","user":"A","text":"Hi","timestamp":1})",
            "A: Hi|B: Ho");
        row("clemcore",
            R"({"players":{"GM":"","Player 1":{"game_role":"Asker"}},"turns":[[{"from":"GM","to":"Player 1","action":{"content":"Go"}},{"from":"Player 1","to":"GM","action":{"content":"Hi"}}]]})",
            "Player 1: Hi");
    }

    void filesGiveTheirDialogues()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, talk);
        const Imported imported(file);
        QCOMPARE(imported.talk(), talk);
        QVERIFY(!columnOf(imported.table("labels"), "value").contains("flouted"));
    }

    void whatIsInDoubtIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& file, const char* cause) {
            QTest::newRow(name) << file << QString(cause);
        };
        row("rivals", "role,author,text\na,b,c\n",
            "Either role or author could give who speaks. Its columns are role, author and text");
        row("twins", "speaker,text,text\na,b,c\n", "Either text or text (column 3)");
        row("unknown names", "wer,was\nA,Hi\n", "--column speaker=NAME --column text=NAME");
        row("an unknown id", "fall,speaker,text\nx,A,1\nx,B,2\ny,A,3\ny,B,4\n",
            "The column fall may tell several dialogues apart");
        row("numbers that start again", "turn,speaker,text\n1,A,1\n2,B,2\n1,A,3\n2,B,4\n",
            "line 4: the column turn goes back here");
        row("either way", "date,speaker,text\n01/02/2024,A,1\n02/01/2024,B,2\n",
            "the day or the month could come first");
        row("a PDF", QByteArray("%PDF-1.4\n\0\xff", 11), "PDF document\". Tacit reads tables");
        row("other JSON", R"({"rows": [1]})", "JSON with the fields rows");
        row("prose", "It was a dark night.\nNobody spoke.\n", "too few lines start with a speaker's name");
        row("compact moves", R"([{"id":1,"edus":[{"speaker":"Builder","text":"0ba3x "}]}])", "compact code");
        row("moves in an unknown field", craftRun({}, {{"what", "PLACE"}}), "no turn has the Builder's move");
        row("a move in an unknown form", craftRun({}, {{"move_attempted", {{"kind", "put"}}}}),
            "not written in a way that Tacit understands");
    }

    void whatIsInDoubtIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const Imported imported(file);
        VERIFY_CONTAINS(imported.errors(), cause);
        QCOMPARE(imported.result.added.size(), 0);
    }

    void aReplyBeforeWhatItAnswersIsNamed()
    {
        const QByteArray first = R"({"id":"a","root":"a","user":"A","text":"Hi","reply_to":null})"
                                 "\n";
        const QByteArray reply = R"({"id":"b","root":"a","user":"B","text":"Ho","reply_to":"a"})"
                                 "\n";
        VERIFY_CONTAINS(Imported(reply + first).warnings(),
                        QRegularExpression("line 1.*replies to a later one"));
        QCOMPARE(Imported(first + reply).warnings(), "");
    }

    void theUserSettlesTheColumns()
    {
        const Scratch scratch;
        const QString table = scratch.write("t.csv", "x,A,Hi\nx,B,Ho\ny,A,Bye\n");
        const Finished run =
            runProgram("tacit-cli", {"import", table, "--out", scratch.path("g"), "--no-header", "--column",
                                     "speaker=2", "--column", "text=3", "--column", "dialogue=1"});
        VERIFY_CONTAINS(run.err, "2 games added");
        QCOMPARE(Imported("fall,speaker,text\nx,A,1\nx,B,2\ny,A,3\n", {{{ColumnRole::Dialogue, ""}}}).talk(),
                 "A: 1|B: 2|A: 3");
        VERIFY_CONTAINS(Imported("speaker,text\nA,1\n", {{{ColumnRole::Text, "words"}}}).errors(),
                        "There is no column \"words\"");
    }

    void aWorkbookKeepsItsTimesAndColumnsAndADamagedOneIsNamed()
    {
        const QByteArray bytes = readBytes(sourcePath("tests/app/exchange/files/help-desk.xlsx"));
        const Imported imported(bytes);
        QCOMPARE(imported.result.headline(), "2 games added");
        VERIFY_CONTAINS(imported.warnings(), "no talk was found on the sheet Read me");
        const Record row = imported.table("utterances").at(6);
        QCOMPARE(
            (QStringList{row["text"], row["time"], row["column_Channel"], row["column_Minutes waited"]}.join(
                u'|')),
            "=Pardon?|2025-03-18T09:36:00.000Z|phone|11");
        Imported cut("");
        cut.add("cut.xlsx", bytes.left(bytes.size() / 2));
        VERIFY_CONTAINS(cut.errors(), "a workbook that is damaged");
    }

    void aTableThatGainsAColumnAddsItToTheSameDialogue()
    {
        Imported imported("speaker,text\nA,Hi\n");
        imported.add("b.csv", "speaker,text,mood\nA,Hi,glad\n");
        QCOMPARE(columnOf(imported.table("utterances"), "column_mood"), QStringList{"glad"});
        imported.add("c.csv", "speaker,text,mood\nA,Hi,sad\n");
        VERIFY_CONTAINS(imported.warnings(), "with other values in its columns");
    }

    void labelsThatComeWithTalkAreKept()
    {
        const Imported table(
            "utterance_id,speaker,text,coder,act\n1,A,Hi,x,greet\n1,A,Hi,y,ask\n2,B,Ho,x,greet\n");
        QCOMPARE(table.talk(), "A: Hi|B: Ho");
        QCOMPARE(table.labels(), "u1 human x act greet 1|u1 human y act ask 1|u2 human x act greet 1");

        const Imported tasks(
            R"([{"id":4,"data":{"dialogue":[{"author":"A","text":"Hi"},{"author":"B","text":"Ho"}]},"annotations":[
            {"completed_by":7,"result":[{"from_name":"Manner","value":{"start":"1","end":"1","paragraphlabels":["obscure"]}}]},
            {"completed_by":8,"was_cancelled":true,"result":[{"from_name":"x","value":{"rating":1}}]}]}])");
        QCOMPARE(tasks.talk() + "|" + tasks.labels(), "A: Hi|B: Ho|u2 human Annotator 7 manner flouted 1");

        const Imported elan(
            R"(<?xml version="1.0"?><ANNOTATION_DOCUMENT><TIME_SLOT TIME_SLOT_ID="a" TIME_VALUE="900"/><TIME_SLOT TIME_SLOT_ID="b" TIME_VALUE="10"/>
            <TIER TIER_ID="t1" PARTICIPANT="B"><ALIGNABLE_ANNOTATION ANNOTATION_ID="1" TIME_SLOT_REF1="a"><ANNOTATION_VALUE>Ho</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></TIER>
            <TIER TIER_ID="A"><ALIGNABLE_ANNOTATION ANNOTATION_ID="2" TIME_SLOT_REF1="b"><ANNOTATION_VALUE>Hi</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></TIER>
            <TIER TIER_ID="quality@A" PARENT_REF="A" ANNOTATOR="z"><REF_ANNOTATION ANNOTATION_REF="2"><ANNOTATION_VALUE>Kept</ANNOTATION_VALUE></REF_ANNOTATION></TIER></ANNOTATION_DOCUMENT>)");
        QCOMPARE(elan.talk() + "|" + elan.labels(), "A: Hi|B: Ho|u1 human z quality kept 1");
    }

    void whatIsChangedInElanComesBackAsAPersons()
    {
        Imported imported("utterance_id,speaker,text,annotator,quality\n1,A,Hi,x,kept\n2,B,Ho,x,kept\n");
        GameFolder folder = scanFolder(imported.folder);
        QByteArray eaf = QByteArray::fromStdString(
            elanDocument(folder.games.at(0).read(), folder.labelsOf(folder.games.at(0).id)));
        imported.add("same.eaf", eaf);
        QCOMPARE(imported.result.headline(), "nothing added");

        eaf.replace(eaf.indexOf(">unsure"), 7, ">flouted (obscure)")
            .replace(eaf.lastIndexOf(">kept"), 5, ">flouted");
        imported.add("edited.eaf", eaf);
        QCOMPARE(imported.labels(), "u1 human x quality kept 1|u1 review ELAN manner flouted 0|u2 human x "
                                    "quality kept 1|u2 review x quality flouted 0");
        imported.add("retyped.eaf", eaf.replace(">Ho<", ">Hum<"));
        VERIFY_CONTAINS(imported.errors(), "the game has other words here");
    }

    void craftsLaterLogsKeepTheirConditions()
    {
        const Json move{{"action", "place"}, {"block", "ys"}, {"position", "(0,2)"}, {"layer", 0}};
        Json plain = Json::parse(
            craftRun({{"condition", "a"}}, {{"execution", {{"move", move}, {"ok", true}}}}).toStdString());
        const auto run = [&](const char* info) {
            return QByteArray::fromStdString(
                dumpJson({{"experiment", {{"config", Json::parse(info)}}}, {"games", Json::array({plain})}}));
        };
        Imported imported(run(R"({"builder": {"model": "one"}, "oracle": {"enabled": true, "n": 3}})"));
        imported.add("other.json", run(R"({"builder": {"model": "two"}})"));
        const auto games = imported.table("games");
        QCOMPARE(columnOf(games, "builder").join(u' '), "craft:one craft:two");
        VERIFY_CONTAINS(games.at(0)["conditions"],
                        QRegularExpression("assist=oracle.*condition=a.*oracle_n=3"));
        QCOMPARE(columnOf(imported.table("turns"), "outcome").join(u' '), "correct correct");
    }

    void directorsAreLabelledAgainstTheWallsThatTheyWereShown()
    {
        const auto qualityWith = [](const char* words, const Json& bottomOfD2) {
            const Json none{{"color", "none"}, {"size", 1}};
            const auto wallOf = [&](const Json& bottom) {
                return Json{{"row_0", bottom}, {"row_1", {none, none, none}}, {"row_2", {none, none, none}}};
            };
            const Json views{{"D1", wallOf({{{"color", "green"}, {"size", 1}}, none, none})},
                             {"D2", wallOf(bottomOfD2)},
                             {"D3", wallOf({{{"color", "yellow"}, {"size", 1}}, none, none})}};
            const Imported imported(craftRun(
                {{"target_director_views", views}},
                {{"conversation_snapshot", {std::string("D2: ") + words}}, {"move_attempted", nullptr}}));
            return imported.table("labels").value(1)["value"] + imported.errors();
        };
        const Json large{{"color", "green"}, {"size", 2}};
        const Json small{{"color", "green"}, {"size", 1}};
        const Json yellow{{"color", "yellow"}, {"size", 1}};
        const char* asksForYellow = "Put a small yellow piece on the left of my bottom layer.";
        const char* asksForGreen = "Put a small green piece on the left of my bottom layer.";
        QCOMPARE(qualityWith(asksForYellow, {large, large, yellow}), "flouted");
        QCOMPARE(qualityWith(asksForYellow, {yellow, large, large}), "kept");
        QCOMPARE(qualityWith(asksForGreen, {large, large, yellow}), "flouted");
        QCOMPARE(qualityWith(asksForGreen, {small, small, yellow}), "kept");
    }
};

TACIT_SUITE(ConversationsTest)

} // namespace tacit::test

#include "conversations_test.moc"
