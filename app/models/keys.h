#pragma once

#include "models/profile.h"

#include <QObject>

#include <functional>

/// API keys. A key belongs to a service's address, so changing the address never sends it elsewhere.
/// Callbacks come from the event loop, and not at all once `context` is gone.
namespace tacit::keys {

/// A key typed in this run, else the keychain's, else the profile's environment variable. It may be empty.
void fetch(const ModelProfile& profile, QObject* context,
           const std::function<void(const QString& key)>& done);
/// Keeps the key until the program ends.
void hold(const ModelProfile& profile, const QString& key);
/// Also saves it in the system keychain. `stored` says whether there is one that took it.
void store(const ModelProfile& profile, const QString& key, QObject* context,
           const std::function<void(bool stored)>& done);
/// `failed` gets the reason if the keychain still has it.
void forget(const ModelProfile& profile, QObject* context,
            const std::function<void(const QString& cause)>& failed);
/// The text with "[key]" wherever the key stood, since servers echo a key that they refuse.
std::string hiddenIn(const std::string& text, const QString& key);

} // namespace tacit::keys
