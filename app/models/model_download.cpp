#include "models/model_download.h"

#include "base/storage.h"
#include "base/text_file.h"
#include "base/workers.h"
#include "models/certificates.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFutureWatcher>
#include <QNetworkReply>
#include <QStorageInfo>
#include <QtConcurrent/QtConcurrentRun>

namespace tacit {
namespace {

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool isIntact(const QString& path, qint64 size, const QByteArray& sha256)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.size() == size && file.open(QIODevice::ReadOnly) && file.peek(4) == "GGUF" &&
           (sha256.isEmpty() || (hash.addData(&file) && hash.result().toHex() == sha256));
}

} // namespace

ModelDownload::ModelDownload(const SuggestedModel& model, QObject* parent)
    : QObject(parent), m_url(qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co") +
                             toQString("/" + model.repository + "/resolve/main/" + model.file)),
      m_target(QDir(modelsFolder()).filePath(toQString(model.file))), m_part(m_target + ".part")
{
    m_network.setAutoDeleteReplies(true);
}

ModelDownload::~ModelDownload()
{
    for (QNetworkReply* reply : m_network.findChildren<QNetworkReply*>()) {
        reply->disconnect(this);
    }
}

QNetworkRequest ModelDownload::requestFor(const QUrl& url)
{
    constexpr int silenceMs = 60'000;
    QNetworkRequest request = requestTrustingOwnAuthorities(url);
    request.setTransferTimeout(silenceMs);
    request.setRawHeader("Accept-Encoding", "identity");
    return request;
}

/// Hugging Face gives a large file's SHA-256 as its ETag, on the redirect to where the file is stored.
void ModelDownload::noteChecksum(const QNetworkReply& reply)
{
    constexpr qsizetype hexDigits = 64;
    const QByteArray tag =
        reply.rawHeader(reply.hasRawHeader("X-Linked-ETag") ? "X-Linked-ETag" : "ETag").replace('"', "");
    m_sha256 = tag.size() == hexDigits ? tag : QByteArray();
}

void ModelDownload::askSize()
{
    constexpr int mostRedirects = 5;
    askSizeAt(m_url, mostRedirects);
}

void ModelDownload::askSizeAt(const QUrl& url, int redirectsLeft)
{
    QNetworkRequest head = requestFor(url);
    // Qt hides the headers of a redirect that it follows.
    head.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QNetworkReply* reply = m_network.head(head);
    connect(reply, &QNetworkReply::finished, this, [this, reply, redirectsLeft] {
        noteChecksum(*reply);
        m_size = reply->rawHeader(statusOf(*reply) == 200 ? "Content-Length" : "X-Linked-Size").toLongLong();
        if (reply->error() != QNetworkReply::NoError) {
            fail(reply->errorString());
        } else if (const QUrl next = reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
                   m_size <= 0 && !next.isEmpty() && redirectsLeft > 0) {
            // The hub first redirects within itself when a repository has moved.
            askSizeAt(reply->url().resolved(next), redirectsLeft - 1);
        } else if (m_size <= 0) {
            fail(tr("the server does not say how large the file is"));
        } else {
            emit sized(m_size);
        }
    });
}

void ModelDownload::start()
{
    if (!QDir().mkpath(modelsFolder()) || !m_part.open(QIODevice::Append | QIODevice::Unbuffered)) {
        fail(tr("%1 cannot be written: %2").arg(m_part.fileName(), qt_error_string()));
        return;
    }
    if (m_part.size() >= m_size) {
        verify();
        return;
    }
    if (QStorageInfo(modelsFolder()).bytesAvailable() < m_size - m_part.size()) {
        fail(tr("there is not enough room in %1").arg(modelsFolder()));
        return;
    }
    QNetworkRequest get = requestFor(m_url);
    if (m_part.size() > 0) {
        get.setRawHeader("Range", "bytes=" + QByteArray::number(m_part.size()) + "-");
    }
    QNetworkReply* reply = m_network.get(get);
    connect(reply, &QNetworkReply::readyRead, this, [this, reply, first = true]() mutable {
        // A server that ignores the range sends the whole file.
        if (statusOf(*reply) == 200 && std::exchange(first, false)) {
            m_part.resize(0);
        }
        write(*reply);
    });
    connect(reply, &QNetworkReply::finished, this, [this, reply] {
        if (reply->error() != QNetworkReply::NoError || m_part.size() < m_size) {
            fail(tr("the download stopped early (%1). Start it again to go on from there")
                     .arg(reply->error() != QNetworkReply::NoError ? reply->errorString()
                                                                   : tr("the connection closed")));
        } else {
            verify();
        }
    });
}

void ModelDownload::write(QNetworkReply& reply)
{
    const QByteArray bytes = reply.readAll();
    if (statusOf(reply) / 100 != 2) {
        return;
    }
    const bool fits = m_part.size() + bytes.size() <= m_size;
    if (fits && m_part.write(bytes) == bytes.size()) {
        emit progressed(m_part.size(), m_size);
        return;
    }
    reply.disconnect(this);
    reply.abort();
    fail(fits ? m_part.fileName() + ": " + m_part.errorString()
              : tr("the file is larger than the server said"));
}

void ModelDownload::verify()
{
    m_part.close();
    auto* watcher = new QFutureWatcher<bool>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        if (!watcher->result()) {
            m_part.remove();
            fail(tr("the file arrived damaged, and was deleted. Start it again"));
            return;
        }
        try {
            moveTo(m_part.fileName(), m_target);
        } catch (const StorageError& error) {
            fail(error.what());
            return;
        }
        emit finished(modelFileName(m_target));
    });
    watcher->setFuture(QtConcurrent::run(&workers(), isIntact, m_part.fileName(), m_size, m_sha256));
}

void ModelDownload::fail(const QString& cause)
{
    m_part.close();
    emit failed(tr("%1 could not be downloaded: %2.").arg(m_url.fileName(), cause));
}

} // namespace tacit
