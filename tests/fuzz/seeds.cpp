#include "fuzz/seeds.h"

#include "base/data_files.h"
#include "base/text_file.h"
#include "support/import_samples.h"
#include "support/model_fixtures.h"
#include "support/study_samples.h"

#include <QDirIterator>

namespace tacit::test {
namespace {

Seeds samplesNamed(const QStringList& patterns)
{
    Seeds seeds;
    for (QDirIterator files(sourcePath("tests/samples"), patterns, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        seeds.push_back(readText(files.next()));
    }
    return seeds;
}

} // namespace

Seeds utteranceSeeds()
{
    return {
        "0Stack three yellow blocks to the left of the red stack, then put a green one on each blue block.",
        "1Build a row of four purple blocks along the front edge, starting in the left corner.",
        "2Remove the top red block. Facing east, put two green blocks behind the blue row.",
        "3Green, two of them.",
        "4How many blocks?",
        "5Put a red block on the blue one.",
        "6Put a large blue piece on my bottom layer, from the middle to the right.",
        "7Take away the blue piece. My top left is a small orange."};
}

Seeds readerSeeds()
{
    return {
        R"(0{"remarks":[],"readings":[{"steps":[{"words":"rote","act":"add","squares":[[1,2]],"color":"unsaid","count":null}]}]})",
        R"(2{"remarks":[],"readings":[{"steps":[{"words":"Zwei","act":"remove","squares":[[5,5]],"level":1,"count":2}]}]})",
        R"(5{"remarks":[{"kind":"obscure","words":"zwei  Rote"}],"unread":["Steine"],"cannot_tell":false})",
        R"(6{"remarks":[],"statements":[{"words":"rote","act":"place","size":"large","options":[["D1 left above"]]}]})",
        R"(7{"remarks":[],"statements":[{"words":"rote","act":"right","options":[["D3 left top","center bottom"]]}]})",
        R"(9{"remarks":[],"statements":[{"words":"rote","act":"remove","color":"red","options":[["D2 right second"]]}]})"};
}

Seeds replySeeds()
{
    const std::string judged =
        R"({"quantity":{"value":"flouted","kinds":["too-little"],"evidence":"No color."},)"
        R"("quality":{"value":"kept"},"relation":{"value":"kept"},"manner":{"value":"unsure"}})";
    return {
        "<think>Left?</think>PLACE:gl:(0,0):0:(1,0):CONFIRM:A large green.",
        "TRY:REMOVE:(1,2):0",
        "**CLARIFY:** [Which one?]",
        "[ASK];What color?",
        "[BUILD];Red,0,50,0;Blue,0,150,0",
        "Coordinates:Red,0,50,0;Rating:3",
        "[READING] red [BUILD];Red,0,50,0\n[READING] blue [BUILD];Blue,0,50,0",
        R"(<tool_call>{"name":"ask","arguments":{"question":"Why?"}}</tool_call>)",
        "Private reasoning: hm\nMessage: A red on my left.",
        "[THINK]Hm[/THINK]<|channel|>final<|message|>REMOVE:(0,0):0",
        R"({"reply":{"action":"build","add":[{"blocks":2,"color":"red","column":5,"row":5}],"rating":2}})",
        R"({"reply":{"action":"place large","color":"red","place":"D1 left and middle","understood":"Red."}})",
        judged};
}

Seeds streamSeeds()
{
    Seeds seeds{
        R"({"choices":[{"message":{"content":"Hello"},"finish_reason":"stop"}],"usage":{"cost":0.1}})",
        R"({"object":"response","status":"completed","output":[{"type":"message","content":[{"text":"Hi"}]}]})"};
    for (const Protocol protocol : {Protocol::OpenAi, Protocol::Anthropic, Protocol::Ollama}) {
        seeds.push_back(MockService::streamOf("Two words", protocol).parts.join().toStdString());
        seeds.emplace_back();
        for (const Json& event : richEvents(protocol)) {
            seeds.back() += protocol == Protocol::Ollama ? dumpJson(event) + "\n"
                                                         : MockService::event(event).toStdString();
        }
    }
    return seeds;
}

Seeds transcriptSeeds()
{
    return samplesNamed({"*" + transcriptSuffix});
}

Seeds labelSeeds()
{
    Seeds seeds = samplesNamed({"*" + labelFileSuffix});
    seeds.emplace_back(
        "utterance_id,annotator,maxim,value,kinds,words,time\ng:u1,A,manner,flouted,obscure,0-3,"
        "2026-01-31T09:30:00.000Z\ng:u1,B,manner,kept,,,\ng:u2,A,manner,kept,,,\ng:u2,B,manner,kept,,,\n");
    seeds.emplace_back(
        "Title\nutterance_id;annotator;quantity;quality;relation;manner\nu1;A;kept;kept;unsure;flouted\n");
    return seeds;
}

Seeds scenarioSeeds()
{
    Seeds seeds = samplesNamed({"structures.json", "stimuli.json"});
    seeds.emplace_back(
        R"json([{"id":"a","structure":{"(0,0)":["gl","rs"],"(1,0)":["gl"]},"spans":{"0":[["(0,0)","(1,0)"]]}}])json");
    seeds.emplace_back("trialNumber,trialType,sentenceW,startStructure,targetStructure\n"
                       "1,fully_spec,Put a red block in the middle.,,\"Red,0,50,0\"\n");
    return seeds;
}

Seeds importSeeds()
{
    const std::string situation =
        R"({"id":1,"world":"director","seat":"D2","text":"A red on my left.","board":[["blue",[0,0,0]]],)"
        R"("goal":[["red",[2,0,0]]],"history":[{"seat":"builder","text":"Where?"}],"question":"Where?"})";
    const std::string minecraft =
        R"([{"id":"a","edus":[{"speaker":"Architect","text":"a red block"},)"
        R"({"speaker":"Builder","text":"place red 0 1 0"},{"speaker":"Builder","text":"ok?"}]}])";
    return {
        craftLog(2).toStdString(),
        bwimTranscript().toStdString(),
        "dialogue,speaker,text\n1,A,\"Put a red block, please.\"\n1,Builder,Where?\n",
        situation,
        minecraft,
        readBytes(sourcePath("tests/app/exchange/files/help-desk.xlsx")).toStdString(),
        "chat,time,role,text,rater,id,manner\n1,1/2/24 9:05,a,Hi,x,1,kept\n1,1/2/24 9:04,b,Ho,x,2,kept\n",
        "[0:01] Ana: Hi\nthere\n---\nBen: Ho\n",
        "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ana>Hi &#38; ho\n",
        R"({"id":1,"messages":[{"role":"system","content":"x"},{"role":"user","content":[{"text":"Hi"}],"time":1}]})",
        R"([{"id":1,"data":{"dialogue":[{"author":"a","text":"Hi"}]},"annotations":[{"result":[{"from_name":"act","value":{"start":"0","end":"0","paragraphlabels":["x"]}}]}]}])",
        R"({"players":{"P":"x"},"turns":[[{"from":"P","action":{"content":"Hi"}}]]})",
        (R"(<ANNOTATION_DOCUMENT AUTHOR="Tacit"><TIER TIER_ID="A"><ALIGNABLE_ANNOTATION ANNOTATION_ID="a"><ANNOTATION_VALUE>Hi</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></TIER>)"
         R"(<TIER TIER_ID="A / manner / human B" PARENT_REF="A"><REF_ANNOTATION ANNOTATION_REF="a"><ANNOTATION_VALUE>kept</ANNOTATION_VALUE></REF_ANNOTATION></TIER></ANNOTATION_DOCUMENT>)")};
}

Seeds documentSeeds()
{
    Seeds seeds = samplesNamed({"tacit-run.json", "models.json", "thresholds.json", "codebook.json",
                                "local-models.json", "published.json", "*.participant.jsonl", "*packet*"});
    seeds.push_back(dumpJson(sampleStudy()));
    seeds.push_back(readText(shippedStudies().back()));
    Json experiment = Json::parse(samplesNamed({"experiment.json"}).at(0));
    experiment.erase("scenarios");
    seeds.push_back(dumpJson(experiment));
    Json tour = Json::parse(samplesNamed({"tour.json"}).at(0));
    for (Json& step : tour["steps"]) {
        if (step.contains("game")) {
            step["game"] = sourcePath("tests/samples/v1/").toStdString() + step["game"].get<std::string>();
        }
    }
    seeds.push_back(dumpJson(tour));
    return seeds;
}

Seeds requestSeeds()
{
    return {"GET /api/page?revision=ab&page=game-1&lines=3 HTTP/1.1\r\nHost: localhost:80\r\nAuthorization: "
            "Bearer abc\r\n\r\n",
            "GET /?PROLIFIC_PID=a%20b HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n",
            "POST /api/act HTTP/1.0\r\nHost: [::1]\r\nContent-Length: 2\r\n\r\n{}GET /client.js "
            "HTTP/1.1\r\nIf-None-Match: \"a\"\r\n\r\n",
            "POST /api/join HTTP/1.1\r\nHost: a.example\r\nTransfer-Encoding: "
            "chunked\r\n\r\n2;x=y\r\n{}\r\n0\r\nT: 1\r\n\r\n"};
}

Seeds deedSeeds()
{
    const std::string edit = R"({"kind":"place","color":"red","size":"large","turns":1,"x":0,"z":0})";
    return {
        R"({"do":"act","action":"say","text":"Put one there.","thinking_ms":5,"typing_ms":9})",
        R"({"do":"act","action":"submit","pieces":[["red",[4,0,4]]],"confidence":2})",
        R"({"do":"act","action":"list","list":[{"words":"one","pieces":[["red",[4,0,4]]]},{"pieces":[]}]})",
        R"({"do":"act","action":"move","move":{"kind":"place","cell":[0,0,0],"partner":[0,0,1],"color":"red","size":"large"},"text":"So."})",
        R"({"do":"act","action":"try","move":{"kind":"remove","cell":[0,0,0]}})",
        R"({"do":"draft","edits":[)" + edit + R"(,{"keep":true},)" + edit + R"(],"confidence":3})",
        R"({"do":"note","text":"Put a re"})",
        R"({"do":"go_on","steps":3})",
        R"({"do":"continue","ms":12,"values":["2","words"]})",
        R"({"query":"PROLIFIC_PID=a%20b&rehearse","agrees":true,"ticks":[true]})"};
}

std::vector<std::string> wordsToTry()
{
    std::vector<std::string> words{
        "<think>", "</think>", "<message>", "</message>", "[BUILD];",    "[ASK];", "[DECLINE]", "[READING]",
        "PLACE:",  "REMOVE:",  "CONFIRM:",  "DONE",       "99999999999", "999",    "\n\ndata: "};
    const std::string lexicon = readText(resourcePath("lexicon/english.txt"));
    for (const std::string_view line : split(lexicon, '\n')) {
        if (const auto colon = line.find(':'); colon != std::string_view::npos && !line.starts_with('#')) {
            words.emplace_back(trimmed(split(line.substr(colon + 1), ',').front()));
        }
    }
    return words;
}

} // namespace tacit::test
