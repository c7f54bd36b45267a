#include "base/data_files.h"
#include "base/text_file.h"
#include "labels/judge_prompt.h"
#include "match/history.h"
#include "support/fixtures.h"
#include "support/mock_service.h"
#include "support/suite.h"

namespace tacit::test {

class SourcesTest : public QObject {
    Q_OBJECT

    static constexpr auto verdicts = R"(```json
        {"Quantity": "kept", "quality": {"value": "Kept"}, "relation": {"value": "unsure", "kinds": null},
         "manner": {"value": "flouted", "kinds": ["Obscure"], "evidence": "A riddle."}}```)";

private slots:
    void aJudgeSeesOnlyThePastAndGoesOnWhereItStopped()
    {
        const Scratch scratch;
        const auto script = PlayerSpec::parse(
            "script:" + scratch.write("s.txt", "Zorp the first wug.\nZorp the later wug.\n").toStdString());
        const QString path =
            playOut({.settings = {{"turns", "2"}}, .seed = Seed{1}, .seats = {{Seat::D1, script}}},
                    scratch.path())
                ->opened()
                .path;
        int calls = 0;
        const MockService service([&](const auto&) {
            return ++calls == 3 ? MockService::Response{401}
                                : MockService::streamOf(calls == 1 ? "Hm." : verdicts);
        });
        const QStringList command{"judge", scratch.path(), "--model",
                                  toQString(service.profile().playerText()), "--only-unsure"};
        QCOMPARE(runProgram("tacit-cli", command).status, 1);
        VERIFY_CONTAINS(runProgram("tacit-cli", command).out,
                        "1 utterance labelled, 0 unreadable, 1 of 1 games");
        VERIFY_CONTAINS(runProgram("tacit-cli", command).out, "0 utterances labelled");
        QCOMPARE(calls, 4);
        const QString first = toQString(service.requests().front().lastMessage());
        QVERIFY(first.contains("first wug"));
        QVERIFY(first.contains("D1's wall in the goal"));
        QVERIFY(!first.contains("later wug"));
        QVERIFY(!first.contains("D2's wall"));
        QVERIFY(!first.contains("s.txt"));

        const History history(readTranscript(path));
        const auto judged =
            std::ranges::find_if(history.steps(), [](const Step& step) { return step.labels.size() > 1; });
        QCOMPARE(judged->labels.front().source.source, "judge");
        QCOMPARE(judged->labels.front().labels[Maxim::Manner].kinds, std::vector<std::string>{"obscure"});
        QCOMPARE(judged->labels.back().labels[Maxim::Manner].value, Verdict::Unsure);
    }

    void aLabCanAddAKindToTheCodebook()
    {
        const Scratch scratch;
        const QByteArray extended =
            readBytes(resourcePath("codebook.json"))
                .replace(R"("obscure":)", R"("rude": "It insults the listener.", "obscure":)");
        const Codebook codebook = Codebook::load(scratch.write("codebook.json", extended));
        const std::string reply = toQString(verdicts).replace("Obscure", "rude").toStdString();
        QVERIFY(labelsInReply(reply, codebook, true));
        QVERIFY(!labelsInReply(reply, Codebook::current(), true));
        const auto prompt = judgePromptFor({.board = Board(gridRules.size)}, codebook,
                                           PromptBook(resourcePath("prompts/judge.txt")));
        VERIFY_CONTAINS(toQString(prompt.front().content), "rude: It insults");
    }

    void floutingDirectorsRecordTheirDesignAtTheirRate()
    {
        const Scratch scratch;
        int said = 0;
        int flouted = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            GameRequest request{.settings = {{"level", "hard"}, {"turns", "6"}}, .seed = Seed{seed}};
            request.seats[Seat::D1] = request.seats[Seat::D2] = PlayerSpec::parse("rule:flout-manner:0.5");
            const History history(readTranscript(playOut(request, scratch.path())->opened().path));
            for (const Step& step : history.steps()) {
                const auto* utterance = std::get_if<Utterance>(&step.event);
                const auto design =
                    std::ranges::find(step.labels, LabelSource::designed(), &GivenLabels::source);
                QCOMPARE(design != step.labels.end(), utterance != nullptr && (utterance->seat == Seat::D1 ||
                                                                               utterance->seat == Seat::D2));
                if (design != step.labels.end()) {
                    ++said;
                    flouted += static_cast<int>(design->labels[Maxim::Manner].value == Verdict::Flouted);
                }
            }
        }
        QVERIFY2(flouted > said * 0.3, qPrintable(QString("%1 of %2").arg(flouted).arg(said)));
        QVERIFY2(flouted < said * 0.7, qPrintable(QString("%1 of %2").arg(flouted).arg(said)));
        VERIFY_CONTAINS(inputErrorOf([] { PlayerSpec::parse("rule:flout-manner:2"); }), "a rate from 0 to 1");
    }

    void readGivesALineForEachSituationAndNamesBrokenOnes()
    {
        const Scratch scratch;
        const QByteArray line =
            R"({"id":"a","world":"speaker","text":"Put a block on the red one.","board":[["red",[4,0,4]]],"extra":1)";
        const QString path = scratch.write("s.jsonl", line + "}\r\n" + R"({"id":"b"})" + "\n\n" + line +
                                                          R"(,"goal":[["red",[4,0,4]],["blue",[4,1,4]]]})");
        const Finished result = runProgram("tacit-cli", {"read", path});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, "s.jsonl, line 2: the field \"text\" is missing");
        const Json blind = parseJson(result.out.section(u'\n', 0, 0).toStdString()).value();
        const Json sighted = parseJson(result.out.section(u'\n', 1, 1).toStdString()).value();
        QCOMPARE(dumpJson(blind["readings"][0]["board"]), R"([["red",[4,0,4]],["red",[4,1,4]]])");
        QCOMPARE(dumpJson(blind["readings"]), dumpJson(sighted["readings"]));
        QVERIFY(blind["unclear"] == true);
        QVERIFY(blind["labels"]["quantity"]["kinds"][0] == "too-little");
        QVERIFY(blind["labels"]["quality"]["value"] == "unsure");
        QVERIFY(sighted["labels"]["quality"]["value"] == "kept");
        QVERIFY(sighted["labels"]["quantity"]["context"] == "cancelled");
    }
};

TACIT_SUITE(SourcesTest)

} // namespace tacit::test

#include "sources_test.moc"
