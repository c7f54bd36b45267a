#pragma once

#include <QHostAddress>
#include <QUrl>

namespace tacit {

/// Says who can reach a host. As it is made, only this computer can.
struct Reach {
    QHostAddress address{QHostAddress::LocalHost};
    /// Port 0 takes any free port.
    int port = 0;
    /// The address that people are told, if a proxy stands in front.
    QUrl publicUrl;

    /// Throws InputError unless the text is an IP address or "localhost".
    static QHostAddress addressFrom(const QString& text);
    /// Throws InputError unless the text is a web address.
    static QUrl publicUrlFrom(const QString& text);
    /// Returns this computer's address on a private network. Throws InputError if it has none.
    static QHostAddress localNetworkAddress();

    /// Returns the address that people open. It ends in a slash.
    QUrl url() const;
    /// Returns sentences on who can come in, and on who could read along.
    std::string meaning() const;
    /// Whether a request to this name is meant for this host. A page from elsewhere could otherwise point its
    /// own name at this computer, and so get in.
    bool answersTo(const QString& host) const;
};

} // namespace tacit
