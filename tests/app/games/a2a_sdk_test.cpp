#include "base/text_file.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/suite.h"

#include <QProcess>

namespace tacit::test {

/// Against the protocol's own Python client and server.
class A2aSdkTest : public QObject {
    Q_OBJECT

    class Peer : public QProcess {
    public:
        Peer(const QString& program, const QStringList& arguments)
        {
            setProcessChannelMode(ForwardedErrorChannel);
            start(program, arguments);
        }
        ~Peer() override
        {
            kill();
            waitForFinished();
        }
        QString nextLine()
        {
            while (!canReadLine() && waitForReadyRead(60'000)) {
            }
            return readLine().trimmed();
        }
    };

private slots:
    void initTestCase()
    {
        if (newerTestPython().isEmpty()) {
            QSKIP("This needs a2a-sdk, which packaging/quickstart test installs.");
        }
    }

    void theSdksServerCanSitAsBuilder_data()
    {
        QTest::addColumn<bool>("isNewer");
        QTest::addColumn<QString>("style");
        for (const bool isNewer : {false, true}) {
            for (const char* style : {"message", "task", "failing"}) {
                QTest::addRow("%s %s", isNewer ? "1.0" : "0.3", style) << isNewer << style;
            }
        }
    }

    void theSdksServerCanSitAsBuilder()
    {
        QFETCH(bool, isNewer);
        QFETCH(QString, style);
        const Scratch scratch;
        Peer builder(
            isNewer ? newerTestPython() : testPython(),
            {sourcePath(isNewer ? "tests/peers/sdk_builder_1.py" : "tests/peers/sdk_builder.py"), style});
        const QString list = scratch.write("list.json", R"({"format":"tacit-stimuli","version":1,"items":[
            {"id":"1","kind":"full","text":"Put a red block in the middle.","goal":[["red",[4,0,4]]]}]})");
        const Finished run =
            runProgram("tacit-cli", {"play", "speaker", "--out", scratch.path(), "--scenario", list, "--set",
                                     "trials=2", "--seat", "builder=a2a:" + builder.nextLine()});
        if (style == "failing") {
            VERIFY_CONTAINS(run.err, "its task ended as \"failed\"");
            VERIFY_CONTAINS(run.out, "interrupted\t0 points");
            return;
        }
        VERIFY_CONTAINS(run.out + run.err, "finished\t10 points, 2 of 2 right");
        std::set<std::string> contexts;
        for (const char* pattern :
             {R"(^\[TASK_DESCRIPTION\] .+\n\[SPEAKER\] \w+\n\[START_STRUCTURE\] \nPut a red)",
              R"(^Answer: .*[Rr]ed.* \(-5 points for asking\)$)",
              R"(^Feedback: Correct structure built! \+10 points. Red,0,50,0 \| Round score: \+5)",
              R"(^\[TASK_DESCRIPTION\])"}) {
            const Json heard = Json::parse(builder.nextLine().toStdString());
            VERIFY_CONTAINS(toQString(heard["text"].get<std::string>()), QRegularExpression(pattern));
            contexts.insert(heard["context"]);
        }
        QCOMPARE(contexts.size(), 1U);
    }

    void theSdksClientCanEvaluateAServedBuilder_data()
    {
        QTest::addColumn<QString>("python");
        QTest::addColumn<QString>("script");
        QTest::newRow("0.3") << testPython() << "tests/peers/sdk_evaluator.py";
        QTest::newRow("1.0") << newerTestPython() << "tests/peers/sdk_evaluator_1.py";
    }

    void theSdksClientCanEvaluateAServedBuilder()
    {
        QFETCH(QString, python);
        QFETCH(QString, script);
        Peer server(QCoreApplication::applicationDirPath() + "/tacit-cli",
                    {"serve", "--seat", "builder=rule:always-ask", "--port", "0"});
        const QString url = server.nextLine();
        VERIFY_CONTAINS(url, "http://127.0.0.1:");
        const QString task =
            "[TASK_DESCRIPTION] Rules,\nat length.\n[SPEAKER] Ann\n[START_STRUCTURE] Blue,0,50,0\n"
            "Put one block on top of the blue one.";
        Peer evaluator(
            python,
            {sourcePath(script), url, task, "Answer: Green (-5 points for asking)",
             "Feedback: Correct structure built! +10 points. Blue,0,50,0;Green,0,150,0 | Round score: +5",
             "A new task is starting, now you will play the game again."});
        QCOMPARE(evaluator.nextLine(), "Tacit builder: rule player (always-ask)");
        VERIFY_CONTAINS(evaluator.nextLine(), "[ASK];");
        QCOMPARE(evaluator.nextLine(), "[BUILD];Blue,0,50,0;Green,0,150,0");
        QCOMPARE(evaluator.nextLine() + evaluator.nextLine(), "Noted.Noted.");
    }
};

TACIT_SUITE(A2aSdkTest)

} // namespace tacit::test

#include "a2a_sdk_test.moc"
