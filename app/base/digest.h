#pragma once

#include <QCryptographicHash>

#include <string>

namespace tacit {

/// The first hexadecimal digits of the text's SHA-256.
inline std::string digestOf(std::string_view text, int digits = 64)
{
    const QByteArrayView bytes(text.data(), static_cast<qsizetype>(text.size()));
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(digits).toStdString();
}

} // namespace tacit
