#pragma once

#include "models/profile.h"

#include <QObject>

#include <functional>

/// Finds and stores API keys. A key is stored under its service's address, so changing a profile's address
/// never sends that key elsewhere. Callbacks come from the event loop, and not at all once `context` is gone.
namespace tacit::keys {

/// Passes `done` the key that was typed in this run, or else the keychain's, or else the value of the
/// profile's environment variable. The key may be empty.
void fetch(const ModelProfile& profile, QObject* context,
           const std::function<void(const QString& key)>& done);
/// Keeps the key until the program ends.
void hold(const ModelProfile& profile, const QString& key);
/// Like `hold`, but also saves the key in the system keychain. `stored` says whether a keychain accepted it.
void store(const ModelProfile& profile, const QString& key, QObject* context,
           const std::function<void(bool stored)>& done);
/// Removes the key from memory and from the keychain. `failed` gets the reason if the keychain still has it.
void forget(const ModelProfile& profile, QObject* context,
            const std::function<void(const QString& cause)>& failed);
/// The text with "[key]" wherever the key stood, since servers echo a key that they refuse.
std::string hiddenIn(std::string text, const QString& key);

} // namespace tacit::keys
