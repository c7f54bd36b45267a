#include "annotation/annotation_session.h"
#include "annotation/packet.h"
#include "base/data_files.h"
#include "base/text_file.h"
#include "exchange/import.h"
#include "labels/judge_prompt.h"
#include "support/import_samples.h"
#include "support/suite.h"

namespace tacit::test {

class OwnDimensionsTest : public QObject {
    Q_OBJECT

    static Codebook withDimensions()
    {
        Codebook codebook = Codebook::current();
        codebook.own = {
            {Dimension::named("Dialogue act"), "What does it do?", DimensionForm::One, {{"Ask"}, {"tell"}}},
            {Dimension::named("topics"), "", DimensionForm::Several, {{"money"}, {"time"}}},
            {Dimension::named("warmth"), "", DimensionForm::Rating, {{"-1", "cold"}, {"0"}, {"1", "warm"}}}};
        return codebook;
    }

private slots:
    void cleanup()
    {
        QDir(userDataFolder()).removeRecursively();
        Codebook::reload();
    }

    void aSavedCodebookIsKeptUnderItsVersionAndAFaultyOneIsNot()
    {
        withDimensions().saveAsCurrent();
        QVERIFY(Codebook::current().own == withDimensions().own);
        QVERIFY(Codebook::load(userDataFolder() + "/codebooks/" + toQString(Codebook::current().version) +
                               ".json") == Codebook::current());
        const auto faultWith = [](const std::function<void(Codebook::Entry&)>& change) {
            Codebook codebook = withDimensions();
            change(codebook.own.back());
            return inputErrorOf([&] { codebook.saveAsCurrent(); });
        };
        VERIFY_CONTAINS(faultWith([](auto& entry) { entry.categories[0].name = "low"; }),
                        "each choice is a whole number");
        VERIFY_CONTAINS(faultWith([](auto& entry) { entry.dimension = Dimension::named("Manner"); }),
                        "a dimension Manner already");
        VERIFY_CONTAINS(faultWith([](auto& entry) { entry.dimension = Dimension::named("a;b"); }),
                        "without ; :");
    }

    void aFifthMaximInAnEarlierCodebookIsADimension()
    {
        const Scratch scratch;
        Json json = toJson(Codebook::current());
        json.erase("talk");
        json["maxims"]["politeness"] = {{"motto", "Be kind."}, {"kinds", {{"rude", "It insults."}}}};
        const Codebook codebook =
            Codebook::load(scratch.write("c.json", QByteArray::fromStdString(dumpJson(json))));
        QCOMPARE(codebook.findOwn("Politeness")->categories.at(0).name, "rude");
        QVERIFY(codebook.talk == Codebook::current().talk);
    }

    void theJudgeOfTalkHearsOfNoBlocksAndAnswersEachDimension()
    {
        const Scratch scratch;
        const QString path =
            importFiles({scratch.write("t.txt", "Customer: Where is it?\nAgent: Nice day.\n")},
                        scratch.path("g"))
                .added.at(0);
        QString prompt;
        readTranscript(path).forEachUtterance([&](const Utterance& said, const Entry&, const Game& before) {
            const auto messages =
                judgePromptFor(situationOf(said, before), withDimensions(), PromptBook::named("judge.txt"));
            prompt = toQString(messages.front().content + messages.back().content);
        });
        QVERIFY2(!prompt.contains(QRegularExpression("block|board|Director|\\(none\\)")), qPrintable(prompt));
        VERIFY_CONTAINS(
            prompt, QRegularExpression("Customer: Where is it\\?\\s+The utterance .* by Agent:\\s+Nice day"));
        VERIFY_CONTAINS(prompt, "\"dialogue act\": What does it do?");

        const auto labelsOf = [](const std::string& own) {
            return labelsInReply(
                R"({"quantity":"kept","quality":"kept","manner":"kept","relation":{"value":"flouted","kinds":"off topic"},)" +
                    own + "}",
                withDimensions(), false);
        };
        QStringList values;
        const auto labels =
            labelsOf(R"("dialogue_act":{"value":"ask"},"Topics":["time","money"],"warmth":{"value":-1})");
        for (const auto& [dimension, label] : labels.value()) {
            values << toQString(label.valueText());
        }
        QCOMPARE(values.join(u' '), "kept kept flouted kept Ask money;time -1");
        VERIFY_CONTAINS(toQString(labelsOf(R"("dialogue act":"unsure","topics":[],"warmth":7)").error()),
                        "Warmth is -1, 0 or 1");
    }

    void dimensionsTravelInPacketsAndAreRuledOnAndExported()
    {
        const Scratch scratch;
        const QString folder = scratch.path("games");
        importFiles({scratch.write("t.csv", "speaker,text,arm\nA,Hi,secret\n")}, folder);
        withDimensions().saveAsCurrent();
        const QStringList packets =
            writePackets(scanFolder(folder), {{"x", "y"}, 1, 100}, scratch.path("out"));
        cleanup();
        for (const QString& path : packets) {
            QVERIFY(!readBytes(path).contains("secret"));
            const Packet packet = Packet::read(path);
            AnnotationSession session(openPacket(packet));
            QCOMPARE(session.commit().value_or(""), "Dialogue act needs a label from you.");
            session.set(packet.codebook.own[0].dimension,
                        *packet.codebook.own[0].choose({packet.annotator == "x" ? "ask" : "tell"}));
            session.set(packet.codebook.own[2].dimension, *packet.codebook.own[2].choose({"1"}));
            QVERIFY(!session.commit());
            withWorkDone(packet).save(path);
        }
        importFiles(packets, folder);
        withDimensions().saveAsCurrent();
        AnnotationSession ruling(queueFor(scanFolder(folder), LabellingMode::Adjudicate, "z"));
        QCOMPARE(ruling.commit().value_or(""), "Dialogue act needs a label from you.");
        ruling.set(Dimension::named("dialogue act"), Label{});
        QVERIFY(!ruling.commit());

        QStringList values;
        for (const Record& row : exportedTable(folder, "labels")) {
            values.insert(values.size(), Dimension::named(row["maxim"].toStdString()).maxim() ? 0 : 1,
                          row["value"]);
        }
        QCOMPARE(values.join(u' '), "unsure none 1 Ask none 1 tell none 1");
        const QString table = scratch.write(
            "labels.csv", runProgram("tacit-cli", {"export", folder, "--table", "labels"}).out.toUtf8());
        QCOMPARE(importFiles({table}, folder).headline(), "nothing added");
    }
};

TACIT_SUITE(OwnDimensionsTest)

} // namespace tacit::test

#include "own_dimensions_test.moc"
