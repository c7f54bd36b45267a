#include "web/reach.h"

#include "base/errors.h"

#include <QNetworkInterface>
#include <QRegularExpression>

namespace tacit {

namespace {

bool isPrivateAddress(const QHostAddress& address)
{
    return std::ranges::any_of(
        std::array{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"},
        [&](const char* subnet) { return address.isInSubnet(QHostAddress::parseSubnet(subnet)); });
}

/// Returns this computer's IPv4 addresses, with those of real cables and radios first.
std::vector<QHostAddress> ownAddresses()
{
    QList<QNetworkInterface> cards = QNetworkInterface::allInterfaces();
    // Bridges for containers and virtual machines lead to no phone.
    std::ranges::stable_partition(cards, [](const QNetworkInterface& card) {
        return !card.name().contains(QRegularExpression("^(docker|br-|virbr|veth|vmnet|vbox|tun)"));
    });
    std::vector<QHostAddress> addresses;
    for (const QNetworkInterface& card : cards) {
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (card.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                addresses.push_back(entry.ip());
            }
        }
    }
    return addresses;
}

} // namespace

QHostAddress Reach::addressFrom(const QString& text)
{
    const QHostAddress address =
        text == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(text);
    if (address.isNull()) {
        throw InputError(fmt::format("\"{}\" is no address to listen on. Give an IP address of this "
                                     "computer, or 0.0.0.0 for all of them",
                                     text.toStdString()));
    }
    return address;
}

QUrl Reach::publicUrlFrom(const QString& text)
{
    QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.hasQuery() || url.hasFragment() ||
        (url.scheme() != "https" && url.scheme() != "http")) {
        throw InputError(fmt::format("\"{}\" is no public address. It has the form https://study.example.org",
                                     text.toStdString()));
    }
    url.setPath(url.path().endsWith(u'/') ? url.path() : url.path() + "/");
    return url;
}

QHostAddress Reach::localNetworkAddress()
{
    const std::vector<QHostAddress> addresses = ownAddresses();
    const auto own = std::ranges::find_if(addresses, isPrivateAddress);
    if (own == addresses.end()) {
        throw InputError("this computer is on no private network. Join the same Wi-Fi as your guests, or a "
                         "phone's hotspot");
    }
    return *own;
}

QUrl Reach::url() const
{
    if (!publicUrl.isEmpty()) {
        return publicUrl;
    }
    QHostAddress shown = address;
    if (address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6) {
        const std::vector<QHostAddress> own = ownAddresses();
        shown = own.empty() ? QHostAddress(QHostAddress::LocalHost) : own.front();
    }
    QUrl own("http://localhost/");
    own.setHost(shown.toString());
    own.setPort(port);
    return own;
}

std::string Reach::meaning() const
{
    if (!address.isLoopback()) {
        return "Anyone who can reach this computer over its network can open the address. What is sent to it "
               "directly is not encrypted, so others on the network could read along.";
    }
    if (publicUrl.isEmpty()) {
        return "Only browsers on this computer can open the address.";
    }
    return std::string("Anyone on the internet can open the address, through a proxy on this computer such "
                       "as Caddy.") +
           (publicUrl.scheme() == "https" ? "" : " Without https, others could read along.");
}

bool Reach::answersTo(const QString& host) const
{
    return host == "localhost" || !QHostAddress(host).isNull() ||
           (!host.isEmpty() && host == publicUrl.host());
}

} // namespace tacit
