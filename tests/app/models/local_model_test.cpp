#include "base/text_file.h"
#include "models/model_download.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>

#include <csignal>

namespace tacit::test {

class LocalModelTest : public QObject {
    Q_OBJECT

    static ModelProfile profileFor(const QString& file)
    {
        return PlayerSpec::parse("local:" + file.toStdString()).profile;
    }

    static bool isRunning(int process)
    {
        QFile status(QString("/proc/%1/status").arg(process));
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains("zombie");
    }

    /// The profile's name for the file, or the failure.
    static QString download()
    {
        ModelDownload download({.repository = "lab/tiny", .file = "tiny.gguf"});
        QString outcome;
        QEventLoop loop;
        connect(&download, &ModelDownload::sized, &download, &ModelDownload::start);
        for (const auto ended : {&ModelDownload::finished, &ModelDownload::failed}) {
            connect(&download, ended, &loop, [&](const QString& text) {
                outcome = text;
                loop.quit();
            });
        }
        download.askSize();
        loop.exec();
        return outcome;
    }

private slots:
    void init() { useFakeLlamaServer(); }

    void oneServerIsSharedRestartedAndStopped()
    {
        const Scratch scratch;
        const ModelProfile profile = profileFor(scratch.write("m.gguf", "GGUF"));
        auto run = std::make_shared<ModelRun>();
        const auto ask = [&] { return toQString(attemptsOf(*makeClient(profile, run)).back().reply.text); };
        const QString first = ask();
        VERIFY_CONTAINS(first, " 127.0.0.1 16384");
        QCOMPARE(ask(), first);
        QCOMPARE(kill(first.section(u' ', 0, 0).toInt(), SIGKILL), 0);
        const int second = ask().section(u' ', 0, 0).toInt();
        QVERIFY(isRunning(second));
        QVERIFY(!first.startsWith(QString::number(second)));
        run.reset();
        QVERIFY(!isRunning(second));
    }

    void theServerGoesWhenTacitIsKilled()
    {
        const Scratch scratch;
        QProcess tacit;
        tacit.start(QCoreApplication::applicationDirPath() + "/tacit-cli",
                    {"play", "speaker", "--games", "100000", "--set", "trials=1", "--out", scratch.path(),
                     "--seat", "speaker=local:" + scratch.write("m.gguf", "GGUF")});
        QVERIFY(tacit.waitForReadyRead());
        const Transcript played = readTranscript(QString(tacit.readLine()).section(u'\t', 0, 0));
        const int server =
            toQString(*played.game.observe(Seat::Builder).as<speaker::Observation>().exchange.instruction)
                .section(u' ', 0, 0)
                .toInt();
        QVERIFY(isRunning(server));
        tacit.kill();
        tacit.waitForFinished();
        QTRY_VERIFY(!isRunning(server));
    }

    void whatIsMissingOrDamagedIsNamed()
    {
        const Scratch scratch;
        const auto refusal = [](const QString& file) {
            return inputErrorOf([&] { makeClient(profileFor(file)); });
        };
        VERIFY_CONTAINS(refusal(scratch.path("none.gguf")), "none.gguf: there is no such file");
        VERIFY_CONTAINS(refusal(scratch.write("page.gguf", "<html>")),
                        "page.gguf: this is not a GGUF model file");
        const QString damaged = scratch.write("m.gguf", "GGUF damaged");
        VERIFY_CONTAINS(errorOf(resultOf(profileFor(damaged))), "llama-server stopped: error loading model");
        qputenv("TACIT_LLAMA_SERVER", scratch.path("absent").toUtf8());
        VERIFY_CONTAINS(refusal(damaged), "conda install -c conda-forge llama.cpp");
    }

    void theHubMayRedirectWithinItselfBeforeItGivesTheSize()
    {
        const MockService hub([](const MockService::Request& request) {
            return request.head.contains(" /moved ")
                       ? MockService::Response{200,
                                               {request.head.startsWith("GET") ? "GGUF" : ""},
                                               "Content-Length: 4\r\n"}
                       : MockService::Response{307, {}, "Location: /moved\r\nContent-Length: 0\r\n"};
        });
        qputenv("HF_ENDPOINT", hub.root().toUtf8());
        QCOMPARE(download(), "tiny.gguf");
        QDir(modelsFolder()).removeRecursively();
    }

    void aDownloadGoesOnWhereItStoppedAndIsChecked()
    {
        const QByteArray file = "GGUF0123456789";
        QByteArray served = "GGUF01234567xx";
        const MockService store([&](const MockService::Request& request) {
            return request.head.contains("bytes=6-") ? MockService::Response{206, {served.mid(6)}}
                                                     : MockService::Response{200, {served.left(6)}};
        });
        const MockService hub([&](const auto&) {
            return MockService::Response{
                302,
                {},
                "Location: " + store.root().toUtf8() + "/blob\r\nX-Linked-Size: 14\r\nX-Linked-ETag: \"" +
                    QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex() + "\"\r\n"};
        });
        qputenv("HF_ENDPOINT", hub.root().toUtf8());
        VERIFY_CONTAINS(download(), "stopped early");
        VERIFY_CONTAINS(download(), "arrived damaged");
        served = file;
        VERIFY_CONTAINS(download(), "stopped early");
        QCOMPARE(download(), "tiny.gguf");
        QVERIFY(hub.requests().at(0).head.startsWith("HEAD /lab/tiny/resolve/main/tiny.gguf "));
        QCOMPARE(readBytes(checkedModelFile("tiny.gguf")), file);
        QCOMPARE(profileFor("tiny.gguf").playerText(), "local:tiny.gguf");
        QCOMPARE(QDir(modelsFolder()).entryList(QDir::Files), QStringList{"tiny.gguf"});
    }
};

TACIT_SUITE(LocalModelTest)

} // namespace tacit::test

#include "local_model_test.moc"
