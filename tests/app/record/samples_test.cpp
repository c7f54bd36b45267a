#include "annotation/packet.h"
#include "authoring/tour.h"
#include "base/loose_json.h"
#include "base/settings_json.h"
#include "base/text_file.h"
#include "cli/file_check.h"
#include "experiments/experiment_plan.h"
#include "experiments/pending_games.h"
#include "match/history.h"
#include "models/profiles.h"
#include "report/advice.h"
#include "studies/recruiter_ids.h"
#include "studies/study_folder.h"
#include "support/import_samples.h"
#include "support/suite.h"

#include <QDirIterator>

namespace tacit::test {

/// What users have stored must open, whole, in every later release.
class SamplesTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return sourcePath("tests/samples/v1/" + name); }

    static QStringList filesIn(const QString& folder, const QStringList& patterns = {})
    {
        QStringList paths;
        for (QDirIterator files(folder, patterns, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            paths << files.next();
        }
        return paths;
    }

    /// Each value of each line, by its place.
    static Json valuesIn(const std::string& lines)
    {
        Json all = Json::array();
        std::ranges::transform(split(trimmed(lines), '\n'), std::back_inserter(all),
                               [](std::string_view line) { return Json::parse(line); });
        return all.flatten();
    }

private slots:
    void everyFormatHasASampleThatOpens()
    {
        std::set<std::string> formats;
        for (const QString& path : filesIn(sample("")) + filesIn(sourcePath("tests/samples/v2"))) {
            QCOMPARE(inputErrorOf([&] { cli::checkFile(path); }), "");
            formats.emplace(declaredFormat(readText(path)));
        }
        // Only the report is written and never read.
        static const QRegularExpression named("\"(tacit-(?!cli|report)[a-z]+)\"");
        for (const QString& source : filesIn(sourcePath("app"))) {
            for (const auto& match : named.globalMatch(toQString(readText(source)))) {
                QVERIFY2(formats.contains(match.captured(1).toStdString()), qPrintable(match.captured(1)));
            }
        }
    }

    void theOrderOfKeysDoesNotChangeWhatAFileIs()
    {
        const std::string sorted = Json::parse(readText(sample("sample.tacit-packet.json"))).dump();
        QVERIFY(sorted.find("tacit-codebook") < sorted.find("tacit-packet"));
        QCOMPARE(std::string(declaredFormat(sorted)), "tacit-packet");
    }

    void transcriptsLoseNoValue()
    {
        const QStringList paths = filesIn(sample(""), {"*" + transcriptSuffix});
        QCOMPARE(paths.size(), 9);
        for (const QString& path : paths) {
            const Json read = valuesIn(readTranscript(path).text());
            const Json stored = valuesIn(readText(path));
            for (const auto& value : stored.items()) {
                QVERIFY2(read.value(value.key(), Json("absent")) == value.value(),
                         qPrintable(path + toQString(value.key())));
            }
        }
    }

    void gamesKeepTheirResultsAndLabels()
    {
        const QList<Record> games = exportedTable(sample("games"), "games");
        QCOMPARE(columnOf(games, "game").join(u' '), "speaker speaker director speaker dialogue");
        QCOMPARE(columnOf(games, "score").join(u' '), "30 2  10 ");
        QCOMPARE(games.at(2)["progress"].left(5), "0.796");
        const QStringList sources = columnOf(exportedTable(sample("games"), "labels"), "source");
        QCOMPARE((QList{sources.count("rules"), sources.count("designed"), sources.count("judge"),
                        sources.count("human")}),
                 (QList<qsizetype>{68, 8, 4, 2}));
    }

    void aReadersStatementsAndCallsAreKept()
    {
        const History history(readTranscript(filesIn(sample("read"), {"*" + transcriptSuffix}).at(0)));
        const std::vector<GivenLabels>& labels = history.steps()[history.stepOfUtterance(1)].labels;
        QCOMPARE(labels.size(), 2U);
        QCOMPARE(labels.front().source.source, "reader");
        QVERIFY(labels.back().statements);
        QVERIFY(!labels.front().statements->builds.at(0).added.empty());
        QVERIFY(history.usage().calls > readTranscript(history.path()).usage().calls);
    }

    void anUnfinishedGameRunAndStudyCanGoOn()
    {
        const Scratch scratch;
        const QString folder = scratch.copyOf("tests/samples/v1");
        Transcript cut = readTranscript(folder + "/games/speaker.tacit.jsonl");
        cut.entries.resize(2);
        saveText(cut.path, cut.text());
        const auto match = Match::resume(cut.path);
        match->proceed();
        runUntilStill(*match);
        QCOMPARE(match->game().results().size(), 3U);

        const PendingGames pending(runPlanOf(Experiment::load(folder + "/experiment.json")), folder + "/run");
        QVERIFY(pending.skipped() == 1);
        QVERIFY(pending.size() == 1);

        const StudyFolder study(folder + "/study");
        const Participant participant = study.roster().participants.at(0);
        QCOMPARE(study.studyOf(participant).version, participant.version);
        QCOMPARE(study.recognised(CheckedStudy::load(study.studyFile())).version, participant.version);
        QCOMPARE(participant.done.back().first.answers.at(0).value, "2");
    }

    void aRunGoesOnWithTheDefaultsThatItBeganWith()
    {
        const Scratch scratch;
        const QString folder = scratch.copyOf("tests/samples/v1/craft");
        const RunPlan runPlan = runPlanOf(Experiment::load(folder + "/experiment.json"));
        for (const auto& [name, expected] : {std::pair{"/run", "none text"}, {"/new", "35 structured"}}) {
            PendingGames pending(runPlan, folder + name);
            const auto match = pending.open(0, std::make_shared<ModelRun>());
            const Header& header = match->opened().header;
            QCOMPARE(settingText(JsonNode(header.game().settingsJson(header.setup)["words"], {})) + " " +
                         textOf(header.seats.at(Seat::Builder).options, "replies"),
                     expected);
        }
    }

    void aFrozenStudyKeepsTheDefaultsThatItBeganWith()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.copyOf("tests/samples/v1/craft") + "/study");
        const auto conditionsOf = [&](const Participant& participant) {
            const CheckedStudy study = folder.studyOf(participant);
            for (const StudyStep& step : study.schedules.at(0).steps) {
                if (const auto* game = std::get_if<StudyGame>(&step.content)) {
                    return dumpJson(laterSettingsOf(game->request)) +
                           std::string(nameOf(game->request.seats.at(Seat::Builder).profile.replyForm()));
                }
            }
            return std::string();
        };
        const Participant earlier = folder.roster().participants.at(0);
        const Participant later = folder.enrol(folder.recognised(CheckedStudy::load(folder.studyFile())),
                                               Entrance{ParticipantKind::Real});
        QVERIFY(later.version != earlier.version);
        QCOMPARE(conditionsOf(earlier), "{}text");
        QCOMPARE(conditionsOf(later), R"({"words":"35"}structured)");
    }

    void aStudyWithPayAndScreeningKeepsItsAnswers()
    {
        const Record person = exportedTable(sourcePath("tests/samples/v2/study"), "participants").at(0);
        QCOMPARE(person["score"] + " " + person["payment"] + " " + person["optional_consent_1"] + " " +
                     person["answer_alter"],
                 "60 6.5 1 36");
        const StudyFolder folder(sourcePath("tests/samples/v2/study"));
        QCOMPARE(folder.studyOf(folder.roster().participants.at(0)).study.phrases()("page.continue"),
                 "Weiter");
    }

    void aGroupWithAStandInKeepsItsSeatsAndItsPay()
    {
        const StudyFolder folder(sourcePath("tests/samples/v2/groups"));
        QCOMPARE(columnOf(exportedTable(folder.path(), "games"), "stand_ins").join(u'|'), "|builder");
        QCOMPARE(columnOf(exportedTable(folder.path(), "utterances"), "by_participant").join(u'|'), "1|1|1");
        VERIFY_CONTAINS(toQString(paymentList(folder, {})),
                        QRegularExpression(R"(sample-\d,P00\d-\w+,completed,,[\d.]+,3.00)"));
    }

    void importedTalkKeepsItsColumnsItsOwnDimensionsAndItsSample()
    {
        const QString games = sourcePath("tests/samples/v2/talk/games");
        QCOMPARE(columnOf(exportedTable(games, "utterances"), "column_channel").join(u'|'), "mail|mail");
        QList<Record> labels = exportedTable(games, "labels");
        labels.removeIf([](const Record& row) { return row["source"] != "human"; });
        QCOMPARE(columnOf(labels, "value").join(u'|'), "ask|2|tell|3");
        GameFolder folder = scanFolder(games);
        QCOMPARE(folder.labelsOf(folder.games.at(0).id).samples().size(), 1U);
        QCOMPARE(Codebook::load(sourcePath("tests/samples/v2/talk/settings/codebook.json")).own.size(), 2U);
    }

    void toolsThatWereOnByDefaultStayAtTheDefault()
    {
        const Scratch scratch;
        const QByteArray first = readBytes(sample("settings/models.json")).replace("\"off\"", "\"on\"");
        QVERIFY(Profiles::load(scratch.write("models.json", first)).all.at(0).tools == ToolUse::Default);
        QVERIFY(Profiles::load(sourcePath("tests/samples/v2/models.json")).all.at(0).tools == ToolUse::On);
    }

    void packetsToursAndSettingsKeepTheirContent()
    {
        QCOMPARE(openPacket(Packet::read(sample("sample.tacit-packet.json"))).items.size(), 2U);
        QCOMPARE(Tour::load(sample("tour.json")).steps.size(), 3U);
        QCOMPARE(Thresholds::load(sample("settings/thresholds.json")).humanSilent, 30);
        const ModelProfile profile = Profiles::load(sample("settings/models.json")).all.at(0);
        QCOMPARE(profile.playerText(), "openai:m@https://models.example.org/v1");
        QVERIFY(profile.keyVariable == "LAB_KEY");
        QVERIFY(profile.temperature == 0.5);
        QVERIFY(profile.spendingLimit == 5);
    }
};

TACIT_SUITE(SamplesTest)

} // namespace tacit::test

#include "labels/codebook.h"
#include "samples_test.moc"
