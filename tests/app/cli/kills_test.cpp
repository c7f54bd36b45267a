#include "annotation/annotation_session.h"
#include "base/text_file.h"
#include "experiments/experiment_plan.h"
#include "match/batch.h"
#include "studies/participant_session.h"
#include "support/import_samples.h"
#include "support/reports.h"
#include "support/study_samples.h"
#include "support/suite.h"

#include <QProcess>
#include <QThread>

#include <iostream>

namespace tacit::test {

/// Each kind of work is done by a child, which says what it has saved only once it has. It is killed at a
/// random moment, and the next child goes on from what is left.
class KillsTest : public QObject {
    Q_OBJECT

    static void sayThatIsSaved(const std::string& what) { std::cerr << fmt::format("saved {}\n", what); }

    static std::string freshWords()
    {
        static int count = 0;
        return fmt::format("Put a red block on {}-{}", QCoreApplication::applicationPid(), ++count);
    }

    static void speakWhenAsked(Match& match)
    {
        for (runUntilStill(match); match.phase() == Match::Phase::AwaitingPerson; runUntilStill(match)) {
            const std::string words = freshWords();
            offer(match, Say{words});
            if (!match.hasUnsaved()) {
                sayThatIsSaved(words);
            }
        }
    }

    static void play(const QString& folder)
    {
        const auto games = scanFolder(folder).games;
        const auto open = std::ranges::find(games, Status::Interrupted, &GameListing::status);
        const GameRequest request{.settings = {{"turns", "4"}}, .seats = {{Seat::D1, PlayerSpec::person()}}};
        std::cerr << "ready\n";
        for (auto match = open != games.end() ? Match::resume(open->path)
                                              : Match::start(GamePlan(request), 0, folder);
             ; match = Match::start(GamePlan(request), 0, folder)) {
            match->proceed();
            speakWhenAsked(*match);
        }
    }

    static RunPlan batchToKill()
    {
        return runPlanOf(
            {.game = &director::game(), .conditions = {Factor::ofSetting("turns", {"4"})}, .seeds = 800});
    }

    static void runBatch(const QString& folder)
    {
        const RunPlan runPlan = batchToKill();
        if (QDir(folder).isEmpty()) {
            std::cerr << "ready\n";
        }
        PendingGames pending(runPlan, folder);
        const auto models = std::make_shared<ModelRun>();
        Batch batch(pending.size(), [&](int index) { return pending.open(index, models); });
        connect(&batch, &Batch::closed,
                [](const Match& match) { sayThatIsSaved(match.opened().header.id.text + " ended"); });
        std::cerr << "ready\n";
        batch.start(4);
        QEventLoop().exec();
    }

    static void label(const QString& folder)
    {
        AnnotationSession session(queueFor(scanFolder(folder), LabellingMode::Blind, "A"));
        std::cerr << "ready\n";
        for (std::size_t count = 0;; ++count) {
            const std::string note = freshWords();
            session.goTo(count % session.queue().items.size());
            session.set(Maxim::Manner, Label{Verdict::Flouted, {"obscure"}, note});
            sayThatIsSaved(note);
        }
    }

    static void takePart(ParticipantSession& session)
    {
        session.start();
        if (!session.participant()) {
            session.consent(true);
            sayThatIsSaved(session.participant().value().key + " consented");
        }
        while (session.phase() == ParticipantSession::Phase::Underway && !session.trouble()) {
            if (const auto match = session.match()) {
                speakWhenAsked(*match);
            }
            const bool asks = std::holds_alternative<Questionnaire>(session.step().content);
            const std::string comment = freshWords();
            session.finishStep({"2", comment});
            if (asks && !session.trouble()) {
                sayThatIsSaved(comment);
            }
        }
    }

    static void runStudy(const QString& path)
    {
        const StudyFolder folder(path);
        const CheckedStudy checked = CheckedStudy::load(folder.studyFile());
        const Roster roster = folder.roster();
        std::cerr << "ready\n";
        for (const Participant& participant : roster.participants) {
            if (participant.status == Status::Interrupted) {
                ParticipantSession returning(folder, participant);
                takePart(returning);
            }
        }
        for (;;) {
            ParticipantSession session(folder, checked, Entrance{ParticipantKind::Real});
            takePart(session);
        }
    }

    /// In the words that a child uses for it.
    static std::set<std::string> allThatIsSaved(GameFolder& folder)
    {
        std::set<std::string> held;
        folder.forEachGame([&](const Transcript& game) {
            const GameLabels labels = folder.labelsOf(game.header.id);
            held.insert(game.header.id.text + (game.game.ending() ? " ended" : ""));
            for (const Entry& entry : game.entries) {
                if (const Utterance* said = entry.utterance();
                    said != nullptr && labels.grammarOf(game.header.id.utterance(said->number))) {
                    held.insert(said->text);
                }
            }
            for (const QString& file : folder.labelFilesOf(game.header.id).filter("human")) {
                std::ranges::for_each(readLabelFile(file).records, [&](const LabelRecord& record) {
                    held.insert(record.label->evidence);
                });
            }
        });
        for (const Participant& participant : folder.participants()) {
            held.insert(participant.key + " consented");
            for (const auto& [step, time] : participant.done) {
                std::ranges::for_each(step.answers, [&](const auto& answer) { held.insert(answer.value); });
            }
        }
        return held;
    }

    static std::map<int, std::vector<Event>> eventsOfEachJob(const QString& folder)
    {
        std::map<int, std::vector<Event>> jobs;
        unreadFolder(folder).forEachGame([&](const Transcript& game) {
            std::ranges::copy(game.events(), std::back_inserter(jobs[game.header.index]));
        });
        return jobs;
    }

private slots:
    void initTestCase()
    {
        const std::map<QByteArray, void (*)(const QString&)> works{
            {"play", play}, {"batch", runBatch}, {"label", label}, {"study", runStudy}};
        if (const auto work = works.find(qgetenv("TACIT_WORK_TO_KILL")); work != works.end()) {
            work->second(qEnvironmentVariable("TACIT_FOLDER_TO_KILL"));
        }
    }

    void nothingConfirmedIsLostToFiftyKills_data()
    {
        QTest::addColumn<QString>("work");
        for (const char* work : {"play", "batch", "label", "study"}) {
            QTest::newRow(work) << work;
        }
    }

    void nothingConfirmedIsLostToFiftyKills()
    {
        QFETCH(QString, work);
        const Scratch scratch;
        const QString folder = scratch.path("work");
        QDir().mkpath(folder);
        if (work == "label") {
            importAwkwardDialogue(scratch, folder);
        } else if (work == "study") {
            StudyFolder(folder).saveStudy(sampleStudy({{"reply_delay_seconds", 0}}));
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TACIT_WORK_TO_KILL", work);
        environment.insert("TACIT_FOLDER_TO_KILL", folder);
        // A killed child cannot remove its own settings folder.
        environment.insert("TMPDIR", scratch.path());
        Dice dice(Seed{1}, Purpose::Sample);
        std::set<std::string> confirmed;
        for (int kill = 0; kill < 50; ++kill) {
            QProcess child;
            child.setProcessEnvironment(environment);
            child.setReadChannel(QProcess::StandardError);
            child.start(QCoreApplication::applicationFilePath(), {"kills_test"});
            QByteArray said;
            // Every other child gets as far as saving something, however slow the machine.
            while (!said.contains(kill % 2 == 0 ? "ready" : "saved")) {
                QVERIFY2(child.waitForReadyRead(), (said + child.readAllStandardOutput()).constData());
                said += child.readAll();
            }
            // A batch must not run out of games.
            QThread::usleep(dice.between(0, work == "batch" ? 2000 : 15'000));
            child.kill();
            child.waitForFinished();
            QCOMPARE(child.exitStatus(), QProcess::CrashExit);
            for (const QByteArray& line : (said + child.readAll()).split('\n')) {
                if (line.startsWith("saved ")) {
                    confirmed.insert(line.mid(6).toStdString());
                }
            }
            GameFolder games = scanFolder(folder);
            const std::set<std::string> held = allThatIsSaved(games);
            QCOMPARE(listed(games.errors), "");
            for (const std::string& item : confirmed) {
                QVERIFY2(held.contains(item), item.c_str());
            }
        }
        QVERIFY(confirmed.size() >= 25);
        if (work == "batch") {
            playRunPlan(batchToKill(), folder);
            playRunPlan(batchToKill(), scratch.path("undisturbed"));
            QVERIFY(eventsOfEachJob(folder) == eventsOfEachJob(scratch.path("undisturbed")));
        }
    }
};

TACIT_SUITE(KillsTest)

} // namespace tacit::test

#include "kills_test.moc"
