#include "support/model_fixtures.h"

#include "base/text_file.h"
#include "support/fixtures.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QFileInfo>

namespace tacit::test {

std::vector<ChatResult> attemptsOf(ChatClient& client, const ChatRequest& request)
{
    std::vector<ChatResult> attempts;
    QEventLoop loop;
    const auto keep = [&](const ChatResult& result) { attempts.push_back(result); };
    QObject::connect(&client, &ChatClient::attemptFailed, &loop, keep);
    QObject::connect(&client, &ChatClient::finished, &loop, keep);
    QObject::connect(&client, &ChatClient::finished, &loop, &QEventLoop::quit);
    client.send(request);
    loop.exec();
    return attempts;
}

ChatResult resultOf(const ModelProfile& profile)
{
    return attemptsOf(*makeClient(profile)).back();
}

QString errorOf(const ChatResult& result)
{
    return result.fault ? toQString(fmt::format("[{}] {}", nameOf(result.fault->kind), result.fault->message))
                        : "";
}

std::vector<Json> richEvents(Protocol protocol)
{
    if (protocol == Protocol::Anthropic) {
        return Json::parse(R"([
{"type":"message_start","message":{"model":"m-1","content":[],"usage":{"input_tokens":5,
 "cache_read_input_tokens":4,"cache_creation_input_tokens":2,"output_tokens":1}}},
{"type":"ping"},
{"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}},
{"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"hm"}},
{"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":"abc"}},
{"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"naïve 🧱"}},
{"type":"content_block_start","index":2,"content_block":{"type":"tool_use","id":"t","name":"ask","input":{}}},
{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"question\""}},
{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":":\"Why?\"}"}},
{"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":null,"output_tokens":7}},
{"type":"message_stop"}])");
    }
    if (protocol == Protocol::Ollama) {
        return Json::parse(R"([
{"model":"m-1","message":{"content":"","thinking":"hm"},"done":false},
{"model":"m-1","message":{"content":"naïve 🧱"},"done":false},
{"message":{"tool_calls":[{"function":{"name":"ask","arguments":{"question":"Why?"}}}]},"done":false},
{"message":{"content":""},"done":true,"done_reason":"stop","prompt_eval_count":11,"eval_count":7}])");
    }
    return Json::parse(R"([
{"choices":[],"model":"m-1"},
{"choices":[{"delta":{"content":null,"reasoning_content":"hm","reasoning":"hm"}}]},
{"choices":[{"delta":{"content":"naïve 🧱","refusal":null}}]},
{"choices":[{"delta":{"tool_calls":[{"index":0,"id":"t","function":{"name":"ask","arguments":"{\"question\""}}]}}]},
{"choices":[{"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\"Why?\"}"}}]}}]},
{"choices":[{"delta":null,"finish_reason":"tool_calls"}]},
{"choices":[],"usage":{"prompt_tokens":11,"completion_tokens":3,"total_tokens":18}}])");
}

std::string replyToPrompt(const MockService::Request& request)
{
    const auto draw = static_cast<unsigned char>(
        QCryptographicHash::hash(QByteArray::fromStdString(dumpJson(request.body["messages"].back())),
                                 QCryptographicHash::Md5)
            .at(0));
    const std::string system = request.system();
    if (draw % 5 == 0) {
        return "<think>Lost in thought.</think>";
    }
    if (system.starts_with("You are the Builder")) {
        return fmt::format("PLACE:rs:({},{}):0:CONFIRM:A red one.", draw % 3, draw / 3 % 3);
    }
    if (system.starts_with("You are the builder")) {
        return draw % 2 == 0 ? "[ASK];Which color?" : fmt::format("[BUILD];Red,{},50,0", draw % 4 * 100);
    }
    return fmt::format("<message>Put {} red blocks on the left.</message>", draw % 3 + 1);
}

QString testPython()
{
    const QString python = qEnvironmentVariable("TACIT_TEST_PYTHON", QCoreApplication::applicationDirPath() +
                                                                         "/../python/bin/python");
    return QFileInfo::exists(python) ? python : "";
}

QString newerTestPython()
{
    const QString python = QFileInfo(testPython()).path() + "/../../python-newer/bin/python";
    return QFileInfo::exists(python) ? QDir::cleanPath(python) : "";
}

void useFakeLlamaServer()
{
    qputenv("TACIT_LLAMA_SERVER", sourcePath("tests/peers/fake_llama_server.py").toUtf8());
}

} // namespace tacit::test
