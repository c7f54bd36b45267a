#pragma once

#include "models/service_client.h"
#include "support/mock_service.h"

namespace tacit::test {

/// Every attempt of one call, the last being its result.
std::vector<ChatResult> attemptsOf(ChatClient& client, const ChatRequest& request = {
                                                           {{"system", "Be brief."}, {"user", "Héllo"}}});
ChatResult resultOf(const ModelProfile& profile);
QString errorOf(const ChatResult& result);

/// Reasoning "hm", the text "naïve 🧱", and one call of "ask" in two pieces, as each service streams
/// them.
std::vector<Json> richEvents(Protocol protocol);
/// A reply that depends on the prompt alone, in any seat of either game. Some cannot be read.
std::string replyToPrompt(const MockService::Request& request);

/// The Python that has the tests' packages. Empty if there is none.
QString testPython();
/// The same, with the newer SDKs.
QString newerTestPython();
/// Makes Tacit take tests/peers/fake_llama_server.py for llama-server.
void useFakeLlamaServer();

} // namespace tacit::test
