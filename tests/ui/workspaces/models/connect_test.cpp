#include "base/text_file.h"
#include "models/model_files.h"
#include "models/profiles.h"
#include "support/model_fixtures.h"
#include "support/suite.h"
#include "ui/driver.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScopeGuard>

namespace tacit::test {

class ConnectTest : public QObject {
    Q_OBJECT

    static MockService::Response modelList() { return {200, {R"({"data":[{"id":"big"},{"id":"small"}]})"}}; }

    static QString verdictOf(Driver& driver, const QString& expected)
    {
        driver.waitUntil([&] { return driver.get<QLabel>("connectVerdict").text().contains(expected); },
                         "the verdict");
        return driver.get<QLabel>("connectVerdict").text();
    }

private slots:
    void itIsOfferedAtTheFirstStartOnly()
    {
        Driver driver;
        driver.window().welcome();
        driver.click("connectLeave");
        driver.get("beSpeaker");
        driver.restart();
        driver.window().welcome();
        QVERIFY(!driver.shows("connectByKey"));
    }

    void aKeyLeadsToATestedModelAndAGame()
    {
        const MockService service([](const MockService::Request& request) {
            if (!request.head.contains("Bearer right-secret")) {
                return MockService::error(401, "Bad key");
            }
            return request.head.startsWith("GET") ? modelList() : MockService::streamOf("[BUILD];Red,0,50,0");
        });
        Driver driver;
        driver.click("setUpModel");
        driver.click("connectByKey");
        driver.fill("connectKey", "sk-ant-123");
        QCOMPARE(driver.get<QComboBox>("connectService").currentText(), "Anthropic");
        driver.choose("connectService", "Another");
        driver.fill("connectAddress", service.root() + "/v1");
        driver.click("findModels");
        QTRY_VERIFY(driver.bannerText("serviceBanner").contains("key is missing or was refused"));
        QVERIFY(!driver.get<QPushButton>("connectTest").isEnabled());
        driver.fill("connectKey", "right-secret");
        driver.click("findModels");
        QTRY_COMPARE(driver.get<QComboBox>("connectModels").count(), 2);
        driver.choose("connectModels", "small");
        driver.click("connectTest");
        VERIFY_CONTAINS(verdictOf(driver, "play. Tacit's own grammar labels"), "small is connected");
        VERIFY_CONTAINS(driver.bannerText("testGame"), "built something else");
        VERIFY_CONTAINS(driver.bannerText("testReader"), "did not pass");
        QCOMPARE(Profiles::load().preferred, "small");
        QVERIFY(!readBytes(Profiles::defaultPath()).contains("secret"));
        QVERIFY(driver.scratch().transcripts().isEmpty());
        driver.click("connectPlay");
        driver.say("Put a red block in the middle.");
        driver.get("feedback");
        QVERIFY(driver.game().results().size() == 1);
        QVERIFY(driver.session().view().stage.board.holds({Color::Red, {4, 0, 4}}));
    }

    void aServersModelThatRamblesIsSavedOnlyOnceItCanPlay()
    {
        const MockService server([](const MockService::Request& request) {
            if (request.head.startsWith("GET")) {
                return request.head.startsWith("GET /v1/models") ? modelList() : MockService::Response{404};
            }
            return request.body.contains("response_format")
                       ? MockService::streamOf(R"({"reply":{"action":"build","add":[]}})")
                       : MockService::streamOf("On and on", Protocol::OpenAi, "length");
        });
        MockService absent([](const auto&) { return MockService::Response{}; });
        absent.stop();
        qputenv("TACIT_LOCAL_SERVERS", absent.root().toUtf8());
        Driver driver;
        driver.click("setUpModel");
        driver.click("connectToServer");
        QTRY_VERIFY(driver.bannerText("serviceBanner").contains("No server answers"));
        driver.fill("connectAddress", server.root().mid(QString("http://").size()));
        driver.click("findModels");
        QTRY_COMPARE(driver.get<QComboBox>("connectModels").count(), 2);
        driver.choose("connectModels", "big");
        driver.click("connectTest");
        VERIFY_CONTAINS(verdictOf(driver, "cannot play yet"), "Nothing was saved");
        QVERIFY(Profiles::load().all.empty());
        driver.click("tryStructured");
        verdictOf(driver, "is connected");
        QVERIFY(Profiles::load().find("big")->replies == Replies::Structured);
    }

    void theProgramAndTheModelAreFetchedOnlyWithConsent()
    {
        const MockService hub([](const MockService::Request& request) {
            return MockService::Response{
                200, {request.head.startsWith("GET") ? "GGUF builds" : ""}, "Content-Length: 11\r\n"};
        });
        Driver driver;
        // This stand-in for Homebrew fails once, and then installs the stand-in for llama-server.
        const QString brew = driver.scratch().write(
            "bin/brew", "#!/bin/sh\ncd \"$(dirname \"$0\")\"\n[ -e tried ] || { touch tried; echo No "
                        "network; exit 1; }\ncp '" +
                            sourcePath("tests/peers/fake_llama_server.py").toUtf8() + "' llama-server\n");
        QFile::setPermissions(brew, QFile::ReadOwner | QFile::ExeOwner);
        const auto restorePath = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", driver.scratch().path("bin").toUtf8() + ":/usr/bin:/bin");
        qputenv("HF_ENDPOINT", hub.root().toUtf8());
        if (!findLlamaServer().isEmpty()) {
            QSKIP("This computer has llama-server, so nothing would be installed.");
        }
        driver.click("setUpModel");
        driver.click("connectLocally");
        VERIFY_CONTAINS(driver.bannerText("programBanner"), "brew install llama.cpp");
        driver.click("download");
        driver.get("agreeToDownload");
        QVERIFY(!QFileInfo::exists(driver.scratch().path("bin/tried")) && !QFileInfo::exists(modelsFolder()));
        driver.click("agreeToDownload");
        driver.click("installProgram");
        QTRY_VERIFY(driver.bannerText("programBanner").contains("No network"));
        driver.click("installProgram");
        verdictOf(driver, "is connected");
        const Profiles profiles = Profiles::load();
        QCOMPARE(profiles.find(profiles.preferred)->playerText(), "local:" + suggestedModels().front().file);
    }
};

TACIT_SUITE(ConnectTest)

} // namespace tacit::test

#include "connect_test.moc"
