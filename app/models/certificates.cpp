#include "models/certificates.h"

#include <QDir>
#include <QFile>
#include <QSslConfiguration>

namespace tacit {

namespace {

QList<QSslCertificate> ownAuthorities()
{
    QStringList paths{qEnvironmentVariable("SSL_CERT_FILE")};
    for (const QString& folder :
         qEnvironmentVariable("SSL_CERT_DIR").split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            paths << file.canonicalFilePath();
        }
    }
    paths.removeAll({});
    paths.removeDuplicates();
    QList<QSslCertificate> authorities;
    for (const QString& path : paths) {
        if (QFile file(path); file.open(QIODevice::ReadOnly)) {
            authorities += QSslCertificate::fromDevice(&file);
        }
    }
    return authorities;
}

} // namespace

QNetworkRequest requestTrustingOwnAuthorities(const QUrl& url)
{
    QNetworkRequest request(url);
    if (url.scheme() != "https") {
        return request;
    }
    static const QSslConfiguration configuration = [] {
        QSslConfiguration own = QSslConfiguration::defaultConfiguration();
        if (const auto authorities = ownAuthorities(); !authorities.isEmpty()) {
            own.setCaCertificates(QSslConfiguration::systemCaCertificates() + authorities);
        }
        return own;
    }();
    request.setSslConfiguration(configuration);
    return request;
}

} // namespace tacit
