#include "base/text_file.h"
#include "game/summary.h"
#include "models/profiles.h"
#include "ui/driver.h"

#include <QProcess>

namespace tacit::test {

/// Both games with a real model, in the window and in a batch. It runs only if TACIT_REAL_MODEL names a
/// player, such as local:model.gguf. However badly the model plays, the games must reach their end with no
/// malformed turn and no interruption.
class RealModelTest : public QObject {
    Q_OBJECT

    static ModelProfile profile()
    {
        PlayerSpec spec = PlayerSpec::parse(qgetenv("TACIT_REAL_MODEL").toStdString());

        spec.profile.name = "real";
        return spec.profile;
    }

    static void checkPlayed(const QString& path)
    {
        const Transcript transcript = readTranscript(path);
        QCOMPARE(summarise(transcript.game).status, Status::Finished);
        QCOMPARE(transcript.game.results().size(), 2U);
        QVERIFY(std::ranges::none_of(transcript.game.results(), [](const TurnResult& own) {
            return own.outcome == Outcome::Malformed;
        }));
        QCOMPARE(transcript.usage().failedCalls, 0);
        QVERIFY(transcript.usage().inputTokens > 500);
        QVERIFY(transcript.usage().outputTokens > 0);
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("TACIT_REAL_MODEL")) {
            QSKIP("Set TACIT_REAL_MODEL to a player, such as local:model.gguf.");
        }
    }

    void inABatch()
    {
        const Scratch scratch;
        Profiles{{profile()}}.save();
        const QString program = QCoreApplication::applicationDirPath() + "/tacit-cli";
        for (const QString arguments :
             {"speaker --set trials=2 --seat speaker=real", "director --set turns=2 --seat D1=real"}) {
            QProcess::execute(
                program, ("play " + arguments + " --seat builder=real --games 2 --jobs 2 --out").split(u' ')
                             << scratch.path());
        }

        QCOMPARE(scratch.transcripts().size(), 4);
        std::ranges::for_each(scratch.transcripts(), checkPlayed);
    }

    void inTheWindow()
    {
        for (const PlayableGame* game : {&speaker::game(), &director::game()}) {
            Driver driver;
            Profiles{{profile()}}.save();
            GameRequest request = quickRequest(*game, std::nullopt, PlayerSpec::model(profile()));
            request.seats.erase(Seat::D2);
            request.seats.erase(Seat::D3);
            request.settings = {{game == &speaker::game() ? "trials" : "turns", "2"}};
            driver.window().play(request);
            QVERIFY(
                QTest::qWaitFor([&] { return driver.game().ending() || driver.shows("retry"); }, 1'800'000));
            checkPlayed(driver.scratch().transcripts().at(0));
        }
    }
};

TACIT_SUITE(RealModelTest)

} // namespace tacit::test

#include "real_model_test.moc"
