#pragma once

#include "base/names.h"

#include <QUrl>

#include <span>

namespace tacit {

/// The names are the prefixes of players on the command line.
enum class Protocol : std::uint8_t { OpenAi, Anthropic, Ollama, Local, A2a };
constexpr auto namesOf(Protocol /*tag*/)
{
    return nameList("openai", "anthropic", "ollama", "local", "a2a");
}

struct KnownService {
    const char* name;
    Protocol protocol;
    /// Empty where each user has their own.
    const char* address;
    const char* keyVariable;
    /// How such an address looks.
    const char* example = "";
};

/// The first with each protocol is its default.
std::span<const KnownService> knownServices();
/// The entry for this address, or else the protocol's general one.
const KnownService& serviceAt(Protocol protocol, const QUrl& address);
bool isAzure(const QUrl& address);
/// Whether it is a known service at an address that nobody else can have.
bool isHostedService(const QUrl& address);
bool isLoopback(const QUrl& address);
/// Where the key comes from when no profile says. A service's key goes to that service or to this computer
/// only, so any other host has a variable of its own.
std::string keyVariableFor(Protocol protocol, const QUrl& address);

} // namespace tacit
