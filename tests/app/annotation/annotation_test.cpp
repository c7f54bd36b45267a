#include "annotation/desk.h"
#include "annotation/packet.h"
#include "exchange/import.h"
#include "formats/text_file.h"
#include "support/import_samples.h"
#include "support/suite.h"

#include <QFileInfo>

namespace tacit::test {

class AnnotationTest : public QObject {
    Q_OBJECT

    static Desk deskFor(const QString& folder, const std::string& name,
                        LabellingMode mode = LabellingMode::Blind)
    {
        return Desk(queueFor(scanFolder(folder), mode, name));
    }

    static Label obscure(const std::string& note = {}) { return {Verdict::Flouted, {"obscure"}, note}; }

private slots:
    void theViewHoldsOnlyWhatTheSpeakerKnewUntilItIsRevealed()
    {
        const Scratch scratch;
        playOut({.seed = Seed{1}}, scratch.path());
        {
            Desk desk = deskFor(scratch.path(), "Ann");
            desk.goTo(1);
            const DeskView view = desk.view();
            QVERIFY(!view.seen.goal && !view.seen.summary && view.seen.cards.size() == 1 &&
                    view.seen.board.pieces().empty());
            QVERIFY(view.others.empty() && view.sequel.empty() && view.dialogue.size() == 2 &&
                    !desk.reveal());
            QVERIFY(!desk.commit());
            desk.goTo(1);
            QVERIFY(desk.reveal() && desk.view().others.size() == 1);
            VERIFY_CONTAINS(toQString(desk.view().sequel.front() + desk.view().sequel.back()),
                            QRegularExpression("rule player.*Correct"));
        }
        Desk later = deskFor(scratch.path(), " ann");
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
        Desk desk = deskFor(scratch.path("games"), "Ann");
        desk.set(Maxim::Manner, Label{Verdict::Flouted});
        QCOMPARE(desk.commit().value(), "Say in which way Manner is flouted.");
        desk.set(Maxim::Manner, obscure());
        desk.commit();
        QCOMPARE(desk.position(), 1U);
        QCOMPARE(values(), "kept kept kept flouted");
        desk.undo();
        QVERIFY(desk.position() == 0 && desk.doneCount() == 0);
        QCOMPARE(values(), "flouted");
        desk.undo();
        desk.undo();
        QCOMPARE(values(), "");
        desk.redo();
        QCOMPARE(values(), "flouted");
    }

    void aRulingKeepsTheOriginalsAndIsFlaggedWhenTheyChange()
    {
        const Scratch scratch;
        const QString folder = scratch.path("games");
        importAwkwardDialogue(scratch, folder);
        deskFor(folder, "Ann").commit();
        const auto boSays = [&](const Label& label) {
            Desk bo = deskFor(folder, "Bo");
            bo.goTo(0);
            bo.set(Maxim::Manner, label);
        };
        boSays(obscure());
        {
            Desk judge = deskFor(folder, "Cy", LabellingMode::Adjudicate);
            QCOMPARE(judge.queue().items.size(), 1U);
            QCOMPARE(judge.view().others.at(1).name, "Annotator B");
            QCOMPARE(judge.commit().value(), "Manner needs a label from you.");
            judge.set(Maxim::Manner, obscure());
            QVERIFY(!judge.commit() && judge.doneCount() == 1);
        }
        boSays(obscure("Only a note is added."));
        QCOMPARE(columnOf(exportedTable(folder, "labels"), "stale").join(""), "0000");
        boSays({Verdict::Kept});
        const auto rows = exportedTable(folder, "labels");
        QCOMPARE(columnOf(rows, "stale").join(""), "0001");
        QCOMPARE(columnOf(rows, "source").count("human"), 5);
        Desk judge = deskFor(folder, "Cy", LabellingMode::Adjudicate);
        QVERIFY(judge.view().isStale && judge.doneCount() == 0);
        QVERIFY(!judge.commit() && !judge.view().isStale);
    }

    void aSampleIsSeededAndHasItsOverlap()
    {
        const Scratch scratch;
        playOut({.game = GameKind::Speaker, .seed = Seed{1}}, scratch.path());
        const GameFolder folder = scanFolder(scratch.path());
        SampleOrder order{{"A", "B", "C"}, 40, 25, Seed{7}};
        const auto drawn = drawSample(folder, order);
        std::map<int, int> raters;
        for (const Workload& own : drawn) {
            QCOMPARE(own.begin()->second.size(), 20U);
            std::ranges::for_each(own.begin()->second, [&](int number) { ++raters[number]; });
        }
        QCOMPARE(raters.size(), 40U);
        QCOMPARE(std::ranges::count(raters, 3, [](const auto& entry) { return entry.second; }), 10);
        QVERIFY(drawSample(folder, order) == drawn);
        order.seed = Seed{8};
        QVERIFY(drawSample(folder, order) != drawn);
        order.size = 1000;
        VERIFY_CONTAINS(inputErrorOf([&] { drawSample(folder, order); }), "cannot be drawn from");
    }

    void aPacketGoesOutBlindAndComesBackInAnyOrder()
    {
        const Scratch scratch;
        const QString folder = scratch.path("games");
        playOut({.game = GameKind::Speaker, .seed = Seed{1}}, folder);
        const Finished run = runProgram("tacit-cli", {"sample", folder, "--annotators", "../Ann,Bo", "--size",
                                                      "3", "--overlap", "100", "--out", scratch.path("out")});
        const QString sent = run.out.section(u'\n', 0, 0);
        QCOMPARE(QFileInfo(sent).path(), scratch.path("out"));
        for (const char* secret : {"pragmatic", "literal\\\"", "cancelled", "player", "rules-"}) {
            QVERIFY2(!readBytes(sent).contains(secret), secret);
        }
        const Packet packet = Packet::read(sent);
        Desk(openPacket(packet)).commit();
        withWorkDone(packet).save(scratch.path("early.json"));
        Desk later(openPacket(packet));
        QVERIFY(later.queue().items.size() == 3 && later.position() == 1);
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
        Desk desk = deskFor(scratch.path(), "Ann");
        desk.goTo(1);
        desk.commit();
        desk.goTo(1);
        QVERIFY(desk.reveal() && !desk.canUndo());
        const auto turns = columnOf(exportedTable(scratch.path(), "utterances"), "turn");
        const auto nextTurn = static_cast<std::size_t>(turns.indexOf("2"));
        for (const std::size_t position : {std::size_t{0}, nextTurn - 1, nextTurn}) {
            desk.goTo(position);
            QCOMPARE(desk.view().whyNotBlind.empty(), position == nextTurn);
            desk.commit();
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
        deskFor(scratch.path(), "Ann", LabellingMode::Review).set(Maxim::Manner, obscure());
        QVERIFY(!deskFor(scratch.path(), "Ann").view().whyNotBlind.empty());
        QVERIFY(deskFor(scratch.path(), "Bo").view().whyNotBlind.empty());
    }
};

TACIT_SUITE(AnnotationTest)

} // namespace tacit::test

#include "annotation_test.moc"
