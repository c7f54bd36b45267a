#pragma once

#include <QNetworkRequest>

namespace tacit {

/// Makes a request that trusts the system's certificate authorities, and also those that SSL_CERT_FILE and
/// SSL_CERT_DIR name. Labs set these variables for their own servers and proxies, and Qt ignores them.
QNetworkRequest requestTrustingOwnAuthorities(const QUrl& url);

} // namespace tacit
