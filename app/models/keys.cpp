#include "models/keys.h"

#include "base/text_file.h"

#include <qt6keychain/keychain.h>

#include <QHash>
#include <QTimer>

namespace tacit::keys {
namespace {

QHash<QString, QString>& heldKeys()
{
    static QHash<QString, QString> held;
    return held;
}

QString accountOf(const ModelProfile& profile)
{
    return toQString(profile.baseUrl);
}

/// Keychain jobs delete themselves when they finish.
template <class Job>
Job* jobFor(const ModelProfile& profile)
{
    auto* job = new Job("Tacit");
    job->setKey(accountOf(profile));
    return job;
}

} // namespace

void fetch(const ModelProfile& profile, QObject* context, const std::function<void(const QString&)>& done)
{
    const QString account = accountOf(profile);
    const QString fromEnvironment = qEnvironmentVariable(profile.keyVariable.c_str()).trimmed();
    if (heldKeys().contains(account) || !profile.keyInKeychain) {
        QTimer::singleShot(0, context,
                           [done, key = heldKeys().value(account, fromEnvironment)] { done(key); });
        return;
    }
    auto* job = jobFor<QKeychain::ReadPasswordJob>(profile);
    QObject::connect(job, &QKeychain::Job::finished, context, [=] {
        if (job->error() == QKeychain::NoError) {
            heldKeys().insert(account, job->textData());
        }
        done(heldKeys().value(account, fromEnvironment));
    });
    job->start();
}

void hold(const ModelProfile& profile, const QString& key)
{
    heldKeys().insert(accountOf(profile), key.trimmed());
}

void store(const ModelProfile& profile, const QString& key, QObject* context,
           const std::function<void(bool)>& done)
{
    hold(profile, key);
    auto* job = jobFor<QKeychain::WritePasswordJob>(profile);
    job->setTextData(key.trimmed());
    QObject::connect(job, &QKeychain::Job::finished, context,
                     [job, done] { done(job->error() == QKeychain::NoError); });
    job->start();
}

void forget(const ModelProfile& profile, QObject* context, const std::function<void(const QString&)>& failed)
{
    heldKeys().remove(accountOf(profile));
    if (profile.keyInKeychain) {
        auto* job = jobFor<QKeychain::DeletePasswordJob>(profile);
        QObject::connect(job, &QKeychain::Job::finished, context, [job, failed] {
            if (job->error() != QKeychain::NoError && job->error() != QKeychain::EntryNotFound) {
                failed(job->errorString());
            }
        });
        job->start();
    }
}

std::string hiddenIn(std::string text, const QString& key)
{
    // A shorter key is only a placeholder, and would match ordinary words.
    constexpr qsizetype shortestSecret = 8;
    return key.size() < shortestSecret || text.find(key.toStdString()) == std::string::npos
               ? std::move(text)
               : toQString(text).replace(key, "[key]").toStdString();
}

} // namespace tacit::keys
