#pragma once

#include "models/model_files.h"

#include <QFile>
#include <QNetworkAccessManager>

namespace tacit {

/// Downloads a suggested model into the models folder. Deleting the object stops the download, and a later
/// download of the same model resumes from the partial file.
class ModelDownload : public QObject {
    Q_OBJECT
public:
    explicit ModelDownload(const SuggestedModel& model, QObject* parent = nullptr);
    ~ModelDownload() override;

    const QUrl& url() const { return m_url; }
    /// Asks how large the file is, and fetches none of it. `sized` or `failed` follows.
    void askSize();
    /// Starts the download. Call it only after `sized` has been emitted.
    void start();

signals:
    void sized(qint64 bytes);
    void progressed(qint64 bytes, qint64 total);
    /// The download is complete and checked. `modelFile` is the name by which a profile refers to the file.
    void finished(const QString& modelFile);
    void failed(const QString& cause);

private:
    static QNetworkRequest requestFor(const QUrl& url);
    void askSizeAt(const QUrl& url, int redirectsLeft);
    void noteChecksum(const QNetworkReply& reply);
    void write(QNetworkReply& reply);
    void verify();
    void fail(const QString& cause);

    QUrl m_url;
    QString m_target;
    QFile m_part;
    qint64 m_size = 0;
    QByteArray m_sha256;
    QNetworkAccessManager m_network;
};

} // namespace tacit
