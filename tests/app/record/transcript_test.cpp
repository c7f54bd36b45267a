#include "base/text_file.h"
#include "game/summary.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QFileInfo>

namespace tacit::test {

class TranscriptTest : public QObject {
    Q_OBJECT

    static QByteArray finishedGame()
    {
        const Scratch scratch;
        return readBytes(
            playOut({.settings = {{"level", "easy"}}, .seed = Seed{2}}, scratch.path())->opened().path);
    }

    static QByteArray withLine(const QByteArray& bytes, qsizetype index,
                               const std::function<void(QList<QByteArray>&, qsizetype)>& change)
    {
        QList<QByteArray> lines = bytes.split('\n');
        change(lines, index);
        return lines.join('\n');
    }

private slots:
    void aFileCutAnywhereKeepsItsWholeLinesAndResumes()
    {
        const QByteArray whole = finishedGame();
        const Scratch reference;
        const Transcript expected = readTranscript(reference.write("a.tacit.jsonl", whole));
        for (qsizetype size = whole.indexOf('\n'); size < whole.size() - 1; size += 131) {
            const Scratch scratch;
            const QByteArray cut = whole.left(size);
            const QString path = scratch.write("a.tacit.jsonl", cut);
            const bool torn = whole[size] != '\n' && !cut.endsWith('\n');
            const Transcript read = readTranscript(path);
            QCOMPARE(std::ssize(read.entries), whole.left(size + 1).count('\n') - 1);
            QCOMPARE(read.warnings.size(), torn ? 1U : 0U);

            const auto match = Match::resume(path);
            match->proceed();
            runUntilStill(*match);
            const Transcript resumed = readTranscript(path);
            QVERIFY(resumed.warnings.empty());
            QCOMPARE(resumed.game.observe(Seat::D1), expected.game.observe(Seat::D1));
            QCOMPARE(QFile::exists(path + ".torn"), torn);
            std::vector<std::string> warnings;
            QVERIFY(GameLabels::beside(path, resumed.header.id, warnings)
                        .whole(LabelSource::rules(), resumed.header.id.utterance(1)));
        }
    }

    void unknownFieldsAndEventsAreSkipped()
    {
        const Scratch scratch;
        const QByteArray bytes = withLine(finishedGame(), 2, [](auto& lines, qsizetype at) {
            lines[at].replace("{\"event\"", R"({"mood":[1],"event")");
            lines.insert(at, R"({"event":"from-the-future"})");
        });
        QCOMPARE(readTranscript(
                     scratch.write("a.tacit.jsonl", "\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n")))
                     .game.ending(),
                 Ending::Solved);
    }

    void damageIsNamedByLine()
    {
        const Scratch scratch;
        const QByteArray whole = finishedGame();
        const auto errorFor = [&](const QByteArray& bytes) {
            return inputErrorOf([&] { readTranscript(scratch.write("a.tacit.jsonl", bytes)); });
        };
        VERIFY_CONTAINS(errorFor(withLine(whole, 3, [](auto& lines, qsizetype at) { lines[at].chop(9); })),
                        "a.tacit.jsonl, line 4, column");
        VERIFY_CONTAINS(errorFor(withLine(whole, 2, [](auto& lines, qsizetype at) { lines.removeAt(at); })),
                        "line 3: utterance 2 follows utterance 0");
        VERIFY_CONTAINS(errorFor(withLine(whole, 1, [](auto& lines, qsizetype at) { lines.removeAt(at); })),
                        "line 2: the event cannot follow");
        VERIFY_CONTAINS(errorFor(QByteArray(whole).replace("\"version\":1", "\"version\":2")),
                        "tacit-transcript version 2");
        VERIFY_CONTAINS(errorFor(QByteArray(whole).replace("\"id\":\"2", "\"id\":\"../2")), "line 1, at id");
        VERIFY_CONTAINS(errorFor(whole + whole), "a second game starts here");
    }

    void recordedOutcomesAreNotJudgedAgain()
    {
        const Scratch scratch;
        const Transcript read = readTranscript(
            scratch.write("a.tacit.jsonl", finishedGame().replace("\"correct\"", "\"incorrect\"")));
        QCOMPARE(read.game.results().back().outcome, Outcome::Incorrect);
    }

    void oneWriterAtATime()
    {
        const Scratch scratch;
        auto first = Match::start(GamePlan({}), 0, scratch.path());
        const QString path = first->opened().path;
        QVERIFY_THROWS_EXCEPTION(StorageError, Match::resume(path));
        first.reset();
        QVERIFY(Match::resume(path));
    }

    void aDeltaGivesBackTheExactMessages()
    {
        Dice dice(Seed{5}, Purpose::Sentences);
        std::vector<ChatMessage> before;
        for (int round = 0; round < 500; ++round) {
            std::vector<ChatMessage> after = before;
            after.resize(dice.between(0, 4));
            for (ChatMessage& message : after) {
                message.role = dice.chance(10) ? "assistant" : message.role;
                message.content.resize(dice.chance(70) ? message.content.size() : message.content.size() / 2);
                message.content += dice.pick(nameList("", "", "a\n", "\n", "b"));
            }
            QCOMPARE(MessageDelta::between(before, after).appliedTo(before), after);
            before = after;
        }
    }

    void aFileGrowsInStepWithItsGame()
    {
        const auto bytesFor = [](int turns) {
            const Scratch scratch;
            const PlayerSpec script{
                .kind = PlayerKind::Script,
                .script = scratch.write("s.txt", QByteArray("CLARIFY:And now?\n").repeated(turns))};
            const GameRequest request{.settings = {{"turns", std::to_string(turns)}},
                                      .seed = Seed{1},
                                      .seats = {{Seat::Builder, script}}};
            return QFileInfo(playOut(request, scratch.path())->opened().path).size();
        };
        QVERIFY(bytesFor(100) < 10 * bytesFor(10));
    }

    void theLastLabelWinsWithinItsSource()
    {
        const Scratch scratch;
        const GameId game{"g"};
        MaximLabels labels;
        for (const auto& [source, verdict] : {std::pair{LabelSource::rules(), Verdict::Kept},
                                              {LabelSource::rules(), Verdict::Flouted},
                                              {LabelSource{"annotator", "a"}, Verdict::Unsure}}) {
            labels[Maxim::Manner] = {verdict, {"ambiguous"}, "Why.", {{1, 4}}, {{0, 1, 2}}};
            LabelWriter(scratch.path(), game, source).write(1, labels, Durability::Synced);
        }
        std::vector<std::string> warnings;
        labels[Maxim::Manner].value = Verdict::Flouted;
        QCOMPARE(GameLabels::beside(scratch.path("g.tacit.jsonl"), game, warnings)
                     .whole(LabelSource::rules(), game.utterance(1)),
                 labels);
    }
};

TACIT_SUITE(TranscriptTest)

} // namespace tacit::test

#include "transcript_test.moc"
