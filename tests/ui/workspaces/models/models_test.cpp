#include "base/text_file.h"
#include "models/model_files.h"
#include "models/profiles.h"
#include "support/model_fixtures.h"
#include "ui/driver.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace tacit::test {

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void aLocalServerIsFoundAndSavedWithoutAKeyBeingSent()
    {
        qputenv("OPENAI_API_KEY", "sk-test-secret-1234");
        MockService absent([](const auto&) { return MockService::Response{}; });
        absent.stop();
        const MockService ollama([](const MockService::Request& request) {
            return request.head.startsWith("GET")
                       ? MockService::Response{200, {R"({"models":[{"name":"q:4b"}]})"}}
                       : MockService::streamOf("ready", Protocol::Ollama);
        });
        qputenv("TACIT_LOCAL_SERVERS", (absent.root() + "/v1 " + ollama.root()).toUtf8());
        Driver driver;
        driver.click("railModels");
        driver.click("findServers");
        driver.click("useServer");
        QCOMPARE(driver.get<QComboBox>("service").currentText(), "Ollama");
        QVERIFY(!driver.shows("option_limit"));
        driver.fill("option_context", "lots");
        driver.click("saveProfile");
        VERIFY_CONTAINS(driver.bannerText("modelsBanner"), "Context size must be a whole number");
        driver.fill("option_context", "4096");
        driver.click("testConnection");
        QTRY_VERIFY(driver.bannerText("modelsBanner").contains("answered: ready"));
        driver.click("saveProfile");
        QCOMPARE(toQString(Profiles::load().find("q-4b")->playerText()), "ollama:q:4b@" + ollama.root());
        QVERIFY(ollama.requests().back().body["options"]["num_ctx"] == 4096);
        QVERIFY(std::ranges::none_of(ollama.requests(),
                                     [](const auto& request) { return request.head.contains("secret"); }));
    }

    void aServicesModelsAreListedAndItsKeyVariableStaysWithIt()
    {
        const MockService service([](const auto&) {
            return MockService::Response{200, {R"({"data":[{"id":"b"},{"id":"a"}]})"}};
        });
        Driver driver;
        driver.click("railModels");
        driver.choose("service", "Anthropic");
        QCOMPARE(driver.get<QLineEdit>("keyVariable").text(), "ANTHROPIC_API_KEY");
        driver.fill("address", service.root());
        QCOMPARE(driver.get<QLineEdit>("keyVariable").text(), "");
        driver.click("listModels");
        QTRY_COMPARE(driver.get<QComboBox>("modelChoices").count(), 2);
        driver.choose("modelChoices", "b");
        driver.click("saveProfile");
        QCOMPARE(toQString(Profiles::load().find("b")->playerText()), "anthropic:b@" + service.root());
    }

    void aModelIsDownloadedOnlyWithConsentAndThenRun()
    {
        const MockService hub([](const MockService::Request& request) {
            return MockService::Response{
                200,
                {request.head.startsWith("GET") ? "GGUF" + QByteArray(2496, 'x') : ""},
                "Content-Length: 2500\r\n"};
        });
        qputenv("HF_ENDPOINT", hub.root().toUtf8());
        qputenv("TACIT_LLAMA_SERVER", "absent");
        Driver driver;
        driver.click("railModels");
        driver.choose("service", "A model file");
        VERIFY_CONTAINS(driver.bannerText("programBanner"), "llama.cpp");
        qunsetenv("TACIT_LLAMA_SERVER");
        driver.answerDialog(sourcePath("tests/peers/fake_llama_server.py"));
        driver.click("locateProgram");
        QVERIFY(!driver.shows("programBanner"));
        driver.click("download");
        driver.get("agreeToDownload");
        VERIFY_CONTAINS(driver.bannerText("downloadBanner"), "is 2.5 kB");
        QVERIFY(hub.requests().size() == 1);
        QVERIFY(!QFileInfo::exists(modelsFolder()));
        driver.click("agreeToDownload");
        QTRY_COMPARE(driver.get<QLineEdit>("modelFile").text(), toQString(suggestedModels().front().file));
        driver.click("testConnection");
        driver.waitUntil([&] { return driver.bannerText("modelsBanner").contains("It works"); }, "the test");
    }

    void aWaitAndALimitAreShownAndARaisedLimitIsUsed()
    {
        int calls = 0;
        const MockService service([&](const auto&) {
            return ++calls == 1 ? MockService::Response{429, {}, "Retry-After: 1\r\n"}
                                : MockService::streamOf("[ASK];Which?");
        });
        Driver driver;
        driver.click("railModels");
        for (const auto& [field, text] : {std::pair{"address", service.root() + "/v1"},
                                          {"model", "m"},
                                          {"option_price_in", "10000"},
                                          {"option_price_out", "20000"},
                                          {"option_limit", "0,25"}}) {
            driver.fill(field, text);
        }
        driver.click("saveProfile");
        driver.click("railHome");
        driver.click("beSpeaker");
        driver.say("Build a tower.");
        VERIFY_CONTAINS(driver.bannerText("stageStatus"), "slow down (HTTP 429). Trying again in 1 second.");
        driver.say("Red.");
        driver.get("retry");
        VERIFY_CONTAINS(driver.bannerText("stageStatus"), "spending limit of $0.25 is reached");
        QCOMPARE(driver.get<QLabel>("usage").text(), "2 calls · 18 tokens · $0.25");
        driver.click("openModels");
        driver.fill("option_limit", "5");
        driver.click("saveProfile");
        driver.click("railPlay");
        driver.click("retry");
        driver.get("feedback");
        QCOMPARE(service.requests().size(), 4U);
    }

    void aBuilderIsOfferedAndSeatedOverA2a()
    {
        Driver driver;
        driver.click("railModels");
        driver.fill("servedPort", "0\t");
        driver.click("serve");
        const QString url = driver.get<QLabel>("serveStatus").text().section(u' ', -1);
        driver.choose("service", "An outside builder");
        driver.fill("address", url);
        driver.fill("profileName", "peer");
        driver.click("saveProfile");
        QCOMPARE(Profiles::load().preferred, "");
        driver.click("railHome");
        driver.setUp(
            driver.trialFile("Put a red block in the middle.", "[]", R"([["red",[4,0,4]]])"),
            {{"seat_speaker", "Person"}, {"setting_trials", "2"}, {"seat_builder", "Outside agent: peer"}});
        driver.say("Put a red block in the middle.");
        driver.get("feedback");
        QCOMPARE(driver.colorOfCell("board", {4, 0, 4}), Color::Red);
    }

    void aKeyThatCannotBeDeletedIsReported()
    {
        Driver driver;
        // There is no keychain where the tests run, so deleting from it fails.
        Profiles{{{.name = "old", .baseUrl = "http://127.0.0.1:1/v1", .model = "m", .keyInKeychain = true}}}
            .save();
        driver.restart();
        driver.click("railModels");
        driver.answerDialog("Remove");
        driver.click("removeProfile");
        VERIFY_CONTAINS(driver.bannerText("modelsBanner"), "could not be deleted from the system keychain");
    }
};

TACIT_SUITE(ModelsTest)

} // namespace tacit::test

#include "models_test.moc"
