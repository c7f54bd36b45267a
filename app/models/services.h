#pragma once

#include "base/names.h"

#include <QUrl>

#include <span>

namespace tacit {

/// The way in which a model is reached. The names are the prefixes of players on the command line.
enum class Protocol : std::uint8_t { OpenAi, Anthropic, Ollama, Local, A2a };
constexpr auto namesOf(Protocol /*tag*/)
{
    return nameList("openai", "anthropic", "ollama", "local", "a2a");
}

/// A preset for a well-known service or local server, with its usual address and key variable.
struct KnownService {
    const char* name;
    Protocol protocol;
    /// The address is empty if it differs from user to user.
    const char* address;
    const char* keyVariable;
    /// An example to show the user when `address` is empty.
    const char* example = "";
};

/// Lists the presets. The first one with each protocol is that protocol's default.
std::span<const KnownService> knownServices();
/// The entry for this address, or else the protocol's general one.
const KnownService& serviceAt(Protocol protocol, const QUrl& address);
/// Returns the hosted service whose keys start as this one does, or null.
const KnownService* serviceOfKey(const QString& key);
bool isAzure(const QUrl& address);
/// Whether the address is a known provider's own, and not one that anyone could hold, as on Azure or
/// localhost.
bool isHostedService(const QUrl& address);
bool isLoopback(const QUrl& address);
/// Returns the environment variable that holds the key when no saved profile names one. A known service's
/// variable is used for that service only, and any other host has a TACIT_KEY_ variable of its own.
std::string keyVariableFor(Protocol protocol, const QUrl& address);

} // namespace tacit
