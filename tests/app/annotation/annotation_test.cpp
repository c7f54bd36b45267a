#include "annotation/annotation_session.h"
#include "annotation/packet.h"
#include "base/text_file.h"
#include "exchange/import.h"
#include "support/import_samples.h"
#include "support/suite.h"

#include <QFileInfo>

namespace tacit::test {

class AnnotationTest : public QObject {
    Q_OBJECT

    static AnnotationSession sessionFor(const QString& folder, const std::string& name,
                                        LabellingMode mode = LabellingMode::Blind)
    {
        return AnnotationSession(queueFor(scanFolder(folder), mode, name));
    }

    static Label obscure(const std::string& note = {}) { return {Verdict::Flouted, {"obscure"}, note}; }

private slots:
    void theViewHoldsOnlyWhatTheSpeakerKnewUntilItIsRevealed()
    {
        const Scratch scratch;
        playOut({.seed = Seed{1}}, scratch.path());
        {
            AnnotationSession session = sessionFor(scratch.path(), "Ann");
            session.goTo(1);
            const AnnotationView view = session.view();
            QVERIFY(!view.seen.goal);
            QVERIFY(!view.seen.summary);
            QVERIFY(view.seen.cards.size() == 1);
            QVERIFY(view.seen.board.pieces().empty());
            QVERIFY(view.others.empty());
            QVERIFY(view.sequel.empty());
            QVERIFY(view.dialogue.size() == 2);
            QVERIFY(!session.reveal());
            QVERIFY(!session.commit());
            session.goTo(1);
            QVERIFY(session.reveal());
            QVERIFY(session.view().others.size() == 1);
            VERIFY_CONTAINS(toQString(session.view().sequel.front() + session.view().sequel.back()),
                            QRegularExpression("rule player.*Correct"));
        }
        AnnotationSession later = sessionFor(scratch.path(), " ann");
        QCOMPARE(later.doneCount(), 1U);
        later.goTo(1);
        later.set(Maxim::Manner, obscure());
        auto rows = exportedTable(scratch.path(), "labels");
        rows.removeIf([](const Record& row) { return row["annotator"] != "Ann"; });
        QCOMPARE(columnOf(rows, "blind").join(""), "1110");
    }

    void undoTakesLabelsBackOnDiskToo()
    {
        const Scratch scratch;
        importAwkwardDialogue(scratch, scratch.path("games"));
        const auto values = [&] {
            auto rows = exportedTable(scratch.path("games"), "labels");
            rows.removeIf([](const Record& row) { return row["source"] != "human"; });
            return columnOf(rows, "value").join(u' ');
        };
        AnnotationSession session = sessionFor(scratch.path("games"), "Ann");
        session.set(Maxim::Manner, Label{Verdict::Flouted});
        QCOMPARE(session.commit().value(), "Say in which way Manner is flouted.");
        session.set(Maxim::Manner, obscure());
        session.commit();
        QCOMPARE(session.position(), 1U);
        QCOMPARE(values(), "kept kept kept flouted");
        session.undo();
        QVERIFY(session.position() == 0);
        QVERIFY(session.doneCount() == 0);
        QCOMPARE(values(), "flouted");
        session.undo();
        session.undo();
        QCOMPARE(values(), "");
        session.redo();
        QCOMPARE(values(), "flouted");
    }

    void aRulingKeepsTheOriginalsAndIsFlaggedWhenTheyChange()
    {
        const Scratch scratch;
        const QString folder = scratch.path("games");
        importAwkwardDialogue(scratch, folder);
        sessionFor(folder, "Ann").commit();
        const auto boSays = [&](const Label& label) {
            AnnotationSession bo = sessionFor(folder, "Bo");
            bo.goTo(0);
            bo.set(Maxim::Manner, label);
        };
        boSays(obscure());
        {
            AnnotationSession judge = sessionFor(folder, "Cy", LabellingMode::Adjudicate);
            QCOMPARE(judge.queue().items.size(), 1U);
            QCOMPARE(judge.view().others.at(1).name, "Annotator B");
            QCOMPARE(judge.commit().value(), "Manner needs a label from you.");
            judge.set(Maxim::Manner, obscure());
            QVERIFY(!judge.commit());
            QVERIFY(judge.doneCount() == 1);
        }
        boSays(obscure("Only a note is added."));
        QCOMPARE(columnOf(exportedTable(folder, "labels"), "stale").join(""), "0000");
        boSays({Verdict::Kept});
        const auto rows = exportedTable(folder, "labels");
        QCOMPARE(columnOf(rows, "stale").join(""), "0001");
        QCOMPARE(columnOf(rows, "source").count("human"), 5);
        AnnotationSession judge = sessionFor(folder, "Cy", LabellingMode::Adjudicate);
        QVERIFY(judge.view().isStale);
        QVERIFY(judge.doneCount() == 0);
        QVERIFY(!judge.commit());
        QVERIFY(!judge.view().isStale);
    }

    void aSampleIsSeededAndHasItsOverlap()
    {
        const Scratch scratch;
        playOut({.game = &speaker::game(), .seed = Seed{1}}, scratch.path());
        const GameFolder folder = scanFolder(scratch.path());
        SampleRequest request{{"A", "B", "C"}, 40, 25, Seed{7}};
        const auto drawn = drawSample(folder, request);
        std::map<int, int> raters;
        for (const Workload& own : drawn) {
            QCOMPARE(own.begin()->second.size(), 20U);
            std::ranges::for_each(own.begin()->second, [&](int number) { ++raters[number]; });
        }
        QCOMPARE(raters.size(), 40U);
        QCOMPARE(std::ranges::count(raters, 3, [](const auto& entry) { return entry.second; }), 10);
        QVERIFY(drawSample(folder, request) == drawn);
        request.seed = Seed{8};
        QVERIFY(drawSample(folder, request) != drawn);
        request.size = 1000;
        VERIFY_CONTAINS(inputErrorOf([&] { drawSample(folder, request); }), "cannot be drawn from");
    }

    void aPacketGoesOutBlindAndComesBackInAnyOrder()
    {
        const Scratch scratch;
        const QString folder = scratch.path("games");
        playOut({.game = &speaker::game(), .seed = Seed{1}}, folder);
        const Finished run = runProgram("tacit-cli", {"sample", folder, "--annotators", "../Ann,Bo", "--size",
                                                      "3", "--overlap", "100", "--out", scratch.path("out")});
        const QString sent = run.out.section(u'\n', 0, 0);
        QCOMPARE(QFileInfo(sent).path(), scratch.path("out"));
        for (const char* secret : {"pragmatic", "literal\\\"", "cancelled", "player", "rules-"}) {
            QVERIFY2(!readBytes(sent).contains(secret), secret);
        }
        const Packet packet = Packet::read(sent);
        AnnotationSession(openPacket(packet)).commit();
        withWorkDone(packet).save(scratch.path("early.json"));
        AnnotationSession later(openPacket(packet));
        QVERIFY(later.queue().items.size() == 3);
        QVERIFY(later.position() == 1);
        later.commit();
        withWorkDone(packet).save(scratch.path("late.json"));
        for (const auto& [name, files] :
             {std::pair{"early.json", 1}, {"late.json", 1}, {"early.json", 0}, {"late.json", 0}}) {
            QCOMPARE(importFiles({scratch.path(name)}, folder).labelFiles, files);
        }
        QCOMPARE(columnOf(exportedTable(folder, "labels"), "annotator").count("../Ann"), 8);
        VERIFY_CONTAINS(
            toQString(importFiles({scratch.path("late.json")}, scratch.path("other")).errors.at(0)),
            "not in the folder");
    }

    void revealingATurnEndsBlindnessForAllOfItAndNoOtherTurn()
    {
        const Scratch scratch;
        const auto match = playOut({.seed = Seed{1}}, scratch.path());
        AnnotationSession session = sessionFor(scratch.path(), "Ann");
        session.goTo(1);
        session.commit();
        session.goTo(1);
        QVERIFY(session.reveal());
        QVERIFY(!session.canUndo());
        const auto turns = columnOf(exportedTable(scratch.path(), "utterances"), "turn");
        const auto nextTurn = static_cast<std::size_t>(turns.indexOf("2"));
        for (const std::size_t position : {std::size_t{0}, nextTurn - 1, nextTurn}) {
            session.goTo(position);
            QCOMPARE(session.view().whyNotBlind.empty(), position == nextTurn);
            session.commit();
        }
        auto rows = exportedTable(scratch.path(), "labels");
        rows.removeIf(
            [](const Record& row) { return row["annotator"] != "Ann" || row["maxim"] != "manner"; });
        QCOMPARE(columnOf(rows, "blind").join(""), "0101");
    }

    void whoeverHasReviewedAnUtteranceCannotLabelItBlind()
    {
        const Scratch scratch;
        playOut({.seed = Seed{1}}, scratch.path());
        sessionFor(scratch.path(), "Ann", LabellingMode::Review).set(Maxim::Manner, obscure());
        QVERIFY(!sessionFor(scratch.path(), "Ann").view().whyNotBlind.empty());
        QVERIFY(sessionFor(scratch.path(), "Bo").view().whyNotBlind.empty());
    }
};

TACIT_SUITE(AnnotationTest)

} // namespace tacit::test

#include "annotation_test.moc"
