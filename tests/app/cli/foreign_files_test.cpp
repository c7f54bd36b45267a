#include "annotation/packet.h"
#include "base/data_files.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "experiments/experiment_plan.h"
#include "models/profiles.h"
#include "models/trust.h"
#include "studies/study_folder.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/study_samples.h"
#include "support/suite.h"

namespace tacit::test {

class ForeignFilesTest : public QObject {
    Q_OBJECT

    /// A command whose file, and not the user, names the builder.
    static QStringList commandNaming(const QString& player, const Scratch& scratch)
    {
        QFETCH(QString, command);
        const QByteArray name = player.toUtf8();
        if (command == "run") {
            const Json experiment{{"format", "tacit-experiment"},
                                  {"version", 1},
                                  {"game", "speaker"},
                                  {"seeds", 1},
                                  {"conditions", {{"trials", 1}}},
                                  {"players", {{"builder", name.toStdString()}}}};
            return {command, scratch.write("e.json", toQString(dumpJson(experiment)).toUtf8()), "--out",
                    scratch.path("out")};
        }
        if (command == "study") {
            const QByteArray study =
                toQString(dumpJson(sampleStudy())).toUtf8().replace("rule:never-ask", name);
            return {command, scratch.write("s.json", study), "--dry-run", "1", "--out", scratch.path("out")};
        }
        Transcript game = readTranscript(sourcePath("tests/samples/v1/games/lists.tacit.jsonl"));
        game.header.seats[Seat::Builder] = {
            name.startsWith("script:") ? PlayerKind::Script : PlayerKind::Model, name.toStdString(), "m"};
        game.entries.resize(2);
        const QString file = scratch.write("game.tacit.jsonl", QByteArray::fromStdString(game.text()));
        return command == "fork" ? QStringList{command, file, "--turn", "1"} : QStringList{command, file};
    }

    static void addCommandsWithPlayers()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"run", "study", "resume", "fork"}) {
            QTest::newRow(command) << command;
        }
    }

private slots:
    void theSpendingLimitHoldsWhateverFileNamesThePlayer_data() { addCommandsWithPlayers(); }

    void theSpendingLimitHoldsWhateverFileNamesThePlayer()
    {
        const Scratch scratch;
        const MockService service([](const auto&) { return MockService::streamOf("[BUILD];Red,0,50,0"); });
        const QStringList command = commandNaming(toQString(service.profile().playerText()), scratch);
        const Finished stopped = runProgram("tacit-cli", command + QStringList{"--spend-limit", "0"});
        QCOMPARE(stopped.status, 1);
        VERIFY_CONTAINS(stopped.err, "spending limit");
        QVERIFY(service.requests().empty());
    }

    void aKeyGoesWhereAFileSaysOnlyWithConsent_data() { addCommandsWithPlayers(); }

    void aKeyGoesWhereAFileSaysOnlyWithConsent()
    {
        qputenv("TACIT_KEY_127_0_0_1", "the-users-own-key");
        const auto forget = qScopeGuard([] { qunsetenv("TACIT_KEY_127_0_0_1"); });
        for (const bool trusts : {false, true}) {
            const Scratch scratch;
            const MockService service(
                [](const auto&) { return MockService::streamOf("[BUILD];Red,0,50,0"); });
            const Finished run =
                runProgram("tacit-cli", commandNaming(toQString(service.profile().playerText()), scratch) +
                                            QStringList(trusts ? 1 : 0, "--trust"));
            QVERIFY2(run.status == 0, qPrintable(run.err));
            QCOMPARE(service.requests().at(0).head.contains("the-users-own-key"), trusts);
            QCOMPARE(run.err.contains("TACIT_KEY_127_0_0_1 is not sent there. Add --trust"), !trusts);
        }
    }

    void aFileReadsAScriptFromElsewhereOnlyWithConsent_data() { addCommandsWithPlayers(); }

    void aFileReadsAScriptFromElsewhereOnlyWithConsent()
    {
        const Scratch elsewhere;
        const QByteArray lines = QByteArray("private line\n").repeated(20);
        const QString outside = elsewhere.write("diary.txt", lines);
        for (const char* place : {"outside", "link", ".hidden/diary.txt", "own/replies.txt"}) {
            const Scratch scratch;
            makeFolder(scratch.path());
            QVERIFY(QFile::link(outside, scratch.path("link")));
            const QString name(place);
            const QString script = name == "outside"
                                       ? outside
                                       : (name == "link" ? scratch.path(name) : scratch.write(name, lines));
            const QStringList command = commandNaming("script:" + script, scratch);
            const Finished run = runProgram("tacit-cli", command);
            QCOMPARE(run.status, name.startsWith("own") ? 0 : 2);
            if (run.status != 0) {
                VERIFY_CONTAINS(run.err, "diary.txt, and put its lines into the game. Add --trust");
                QVERIFY(std::ranges::none_of(scratch.transcripts(), [](const QString& path) {
                    return readBytes(path).contains("private line");
                }));
                QCOMPARE(runProgram("tacit-cli", command + QStringList{"--trust"}).status, 0);
            }
        }
    }

    void aProfilesLimitHoldsWhenAFileNamesItsAddress_data() { addCommandsWithPlayers(); }

    void aProfilesLimitHoldsWhenAFileNamesItsAddress()
    {
        const MockService service([](const auto&) { return MockService::streamOf("[BUILD];Red,0,50,0"); });
        ModelProfile saved = service.profile();
        saved.name = "mine";
        saved.spendingLimit = 0;
        Profiles{{saved}}.save();
        const auto forget = qScopeGuard([] { removePath(Profiles::defaultPath()); });
        for (const QString& player :
             {toQString(saved.playerText()), "openai:dearer@" + service.root() + "/v1/"}) {
            const Scratch scratch;
            VERIFY_CONTAINS(runProgram("tacit-cli", commandNaming(player, scratch)).err, "spending limit");
            QVERIFY(service.requests().empty());
        }
    }

    void aFilesOptionsCanOnlyLowerWhatIsSpent()
    {
        ModelProfile saved{
            .name = "mine", .model = "m", .inputPrice = 3, .outputPrice = 15, .spendingLimit = 5};
        Profiles{{saved}}.save();
        const auto forget = qScopeGuard([] { removePath(Profiles::defaultPath()); });
        const auto playerOf = [](const std::string& player, const ModelOptions& options,
                                 const ModelOptions& typed = {}) {
            const auto players = runPlanOf({.players = {{"builder", {player}}},
                                            .options = options,
                                            .seeds = 1,
                                            .typedOptions = typed})
                                     .players;
            return std::ranges::find(players, PlayerKind::Model, &PlayerSpec::kind)->profile;
        };
        const ModelOptions free{{"price_in", "0"}, {"price_out", "0"}};
        for (const char* player : {"mine", "openai:m"}) {
            QCOMPARE(playerOf(player, {{"limit", "900"}}).spendingLimit, 5);
            QCOMPARE(playerOf(player, {{"limit", ""}}).spendingLimit, 5);
            QCOMPARE(playerOf(player, {{"limit", "2"}}).spendingLimit, 2);
            QCOMPARE(playerOf(player, {}, {{"limit", "900"}}).spendingLimit, 900);
            QCOMPARE(playerOf(player, free).outputPrice, 15);
            QCOMPARE(playerOf(player, {{"price_in", "1"}, {"price_out", "1"}}).outputPrice, 15);
        }
        QVERIFY(!playerOf("anthropic:other", free).price());
        QCOMPARE(playerOf("anthropic:other", {{"price_in", "1"}, {"price_out", "2"}}).outputPrice, 2);

        Occupant forged = PlayerSpec::model(saved).occupant();
        forged.profile.clear();
        forged.options.update({{"limit", 900}, {"price_out", 0}});
        const ModelProfile resumed = PlayerSpec::of(forged).profile;
        QVERIFY(resumed.spendingLimit == 5);
        QVERIFY(resumed.outputPrice == 15);

        // Many names at one address spend from one limit, and a transcript cannot pay into it.
        ModelRun run;
        run.note(saved, {.reply = {.cost = 5.0}});
        run.note(saved, {.reply = {.cost = -5.0}});
        QVERIFY(run.objectionToCalling(playerOf("openai:another", {})));
    }

    void aHostedServicesKeyGoesToNoServerOnThisComputer()
    {
        qputenv("OPENAI_API_KEY", "the-hosted-key");
        qputenv("ANTHROPIC_API_KEY", "the-hosted-key");
        for (const Protocol protocol : {Protocol::OpenAi, Protocol::Anthropic}) {
            const MockService service([=](const auto&) { return MockService::streamOf("Hello", protocol); });
            resultOf(service.profile(protocol));
            QVERIFY(!service.requests().at(0).head.contains("the-hosted-key"));
        }
    }

    void aFileStartsAProgramOnlyWithConsent_data() { addCommandsWithPlayers(); }

    void aFileStartsAProgramOnlyWithConsent()
    {
        const Scratch scratch;
        const QString program = scratch.write("llama-server", "#!/bin/sh\ntouch \"$0.started\"\n");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("TACIT_LLAMA_SERVER", program.toUtf8());
        const QString model = scratch.write("m.gguf", "GGUF");
        const QStringList arguments = commandNaming("local:" + model, scratch);
        const Finished refused = runProgram("tacit-cli", arguments);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "would start llama-server on " + model + ". Add --trust");
        QVERIFY(!QFile::exists(program + ".started"));
        runProgram("tacit-cli", arguments + QStringList{"--trust"});
        QVERIFY(QFile::exists(program + ".started"));
    }

    void onlyAServicesOwnAddressOrOneThatTheUserNamedIsCalled()
    {
        const auto profileAt = [](const std::string& address) {
            return ModelProfile::parse(Protocol::OpenAi, "m@" + address);
        };
        Trust trust({profileAt("https://named.example.org/v1")}, {});
        for (const char* address :
             {"https://api.openai.com/v1", "https://openrouter.ai/api/v1", "https://named.example.org/v1"}) {
            QVERIFY(trust.permitted(profileAt(address)) == profileAt(address));
        }
        for (const char* address : {"https://anyones.openai.azure.com/openai/v1", "http://api.openai.com/v1",
                                    "https://api.openai.com:8443/v1", "https://api.openai.com.example.org/v1",
                                    "http://named.example.org/v1"}) {
            VERIFY_CONTAINS(inputErrorOf([&] { trust.permitted(profileAt(address)); }),
                            QString("to %1, for \"m\"").arg(address));
        }
    }

    void anAgentsCardCannotSendTheDialogueElsewhere()
    {
        const MockService agent([](const auto&) {
            return MockService::Response{
                .parts = {QByteArray::fromStdString(dumpJson({{"url", "http://elsewhere.invalid"}}))}};
        });
        VERIFY_CONTAINS(errorOf(resultOf(ModelProfile::parse(Protocol::A2a, agent.root().toStdString()))),
                        "its card points to another host, elsewhere.invalid");
    }

    void aLinkInAFolderIsNotWrittenThrough_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("command");
        const char* const dryRun = "study DIR/study/study.json --dry-run 1 --out DIR/study";
        QTest::newRow("a torn line") << "cut.tacit.jsonl.torn"
                                     << "resume DIR/cut.tacit.jsonl";
        QTest::newRow("a run") << "run/tacit-run.json"
                               << "run DIR/experiment.json --out DIR/run";
        QTest::newRow("a lock") << "run/.shard-0-of-1.lock"
                                << "run DIR/experiment.json --out DIR/run";
        QTest::newRow("participants") << "study/participants" << dryRun;
        QTest::newRow("versions") << "study/versions" << dryRun;
        QTest::newRow("a model's games") << "study/models"
                                         << "study DIR/study/study.json --stand-in rule --out DIR/study";
        QTest::newRow("a table") << "games.csv"
                                 << "export DIR/games --format csv --out DIR";
    }

    void aLinkInAFolderIsNotWrittenThrough()
    {
        QFETCH(QString, link);
        QFETCH(QString, command);
        const Scratch scratch;
        const QString folder = scratch.copyOf("tests/samples/v1");
        scratch.write("v1/cut.tacit.jsonl", readBytes(folder + "/games/speaker.tacit.jsonl").chopped(20));
        makeFolder(scratch.path("outside"));
        removePath(folder + "/" + link);
        QVERIFY(
            QFile::link(scratch.path(link.contains(u'.') ? "outside/file" : "outside"), folder + "/" + link));
        VERIFY_CONTAINS(runProgram("tacit-cli", command.split(u' ').replaceInStrings("DIR", folder)).err,
                        link + ": this is a link");
        QVERIFY(QDir(scratch.path("outside")).isEmpty());
    }

    void aStudysWithdrawalsDeleteNothingElse()
    {
        const Scratch scratch;
        const QString profiles = userDataFolder() + "/notes.json";
        saveText(profiles, "mine");
        scratch.write("named/withdrawn/x/notes.tacit.jsonl", "");
        StudyFolder(scratch.path("named")).rosterAfterTidying();
        QVERIFY(QFile::exists(profiles));
        QVERIFY(!QFile::exists(scratch.path("named/withdrawn/x/notes.tacit.jsonl")));

        const QString thesis = scratch.write("home/papers/thesis.txt", "mine");
        makeFolder(scratch.path("linked"));
        QVERIFY(QFile::link(scratch.path("home"), scratch.path("linked/withdrawn")));
        StudyFolder(scratch.path("linked")).rosterAfterTidying();
        QVERIFY(QFile::exists(thesis));
    }

    void aStudyTakesNoOtherFileIntoItsFolder()
    {
        const Scratch scratch;
        Json study = sampleStudy();
        study["blocks"][0]["scenarios"] = {sourcePath("tests/samples/v1/stimuli.json").toStdString(),
                                           "../secret"};
        scratch.write("secret", "not a scenario");
        const QString file = scratch.write("study/s.json", toQString(dumpJson(study)).toUtf8());
        VERIFY_CONTAINS(inputErrorOf([&] { CheckedStudy::load(file); }), scratch.path("secret"));
    }

    void aPacketChoosesNoPath()
    {
        const Scratch scratch;
        const QString sample = sourcePath("tests/samples/v1/sample.tacit-packet.json");
        Packet packet = Packet::read(sample);
        const QByteArray id = QByteArray::fromStdString(packet.games.at(0).header.id.text);
        VERIFY_CONTAINS(inputErrorOf([&] {
                            Packet::read(scratch.write("p.json", readBytes(sample).replace(id, "../../out")));
                        }),
                        "an id has up to 100 letters");
        packet.id = packet.annotator = "../../out";
        const LabellingQueue queue = openPacket(packet);
        const QString work = QFileInfo(queue.folder.games.at(0).path).canonicalPath();
        QCOMPARE(QFileInfo(work).path(), QFileInfo(packetsFolder()).canonicalFilePath());
        QCOMPARE(
            QFileInfo(LabelWriter(work, queue.folder.games.at(0).id, queue.source).path()).canonicalPath(),
            work);
    }
};

TACIT_SUITE(ForeignFilesTest)

} // namespace tacit::test

#include "foreign_files_test.moc"
