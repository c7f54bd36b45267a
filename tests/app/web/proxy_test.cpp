#include "base/text_file.h"
#include "library/game_folder.h"
#include "support/suite.h"
#include "support/web_client.h"

#include <QSslConfiguration>
#include <QStandardPaths>
#include <QTcpSocket>

namespace tacit::test {

class ProxyTest : public QObject {
    Q_OBJECT

    /// Returns the code block of the manual's page on hosting that has this language.
    static QString fromManual(const QString& language)
    {
        return toQString(readText(sourcePath("docs/hosting.md")))
            .section("```" + language + "\n", 1)
            .section("```", 0, 0);
    }

private slots:
    void failure5AProxyBreaksNothingAndHidesNoDisconnect_data()
    {
        QTest::addColumn<QString>("program");
        QTest::newRow("Caddy, with TLS") << "caddy";
        QTest::newRow("nginx, under a path") << "nginx";
    }

    void failure5AProxyBreaksNothingAndHidesNoDisconnect()
    {
        QFETCH(QString, program);
        const QString path =
            QStandardPaths::findExecutable(program, qEnvironmentVariable("PATH").split(u':') << "/usr/sbin");
        if (path.isEmpty()) {
            QSKIP("This needs the proxy.");
        }
        const bool isCaddy = program == "caddy";
        const int port = freePort();
        const QUrl outside(
            QString(isCaddy ? "https://localhost:%1/" : "http://127.0.0.1:%1/study/").arg(port));
        HostProcess host(pairStudy(), {"--public-url", outside.toString()});
        const QTemporaryDir folder;
        const QString inside = "127.0.0.1:" + QString::number(host.address().port());
        // Only what keeps the proxy on loopback and inside its folder is added to the manual's words.
        const QString settings =
            isCaddy ? "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\n}\n" +
                          fromManual("caddyfile")
                              .replace("study.example.org {",
                                       QString("localhost:%1 {\nbind 127.0.0.1\ntls internal").arg(port))
                    : QString("daemon off; master_process off; pid pid; error_log stderr; events {} http { "
                              "access_log off; client_body_temp_path a; proxy_temp_path b; fastcgi_temp_path "
                              "c; uwsgi_temp_path d; scgi_temp_path e; server { listen 127.0.0.1:%1; %2 } }")
                          .arg(port)
                          .arg(fromManual("nginx"));
        saveText(folder.filePath("settings"),
                 QString(settings).replace("127.0.0.1:8640", inside).toStdString());
        QProcess proxy;
        proxy.setEnvironment({"HOME=" + folder.path()});
        proxy.start(
            path, isCaddy
                      ? QStringList{"run", "--adapter", "caddyfile", "--config", folder.filePath("settings")}
                      : QStringList{"-p", folder.path(), "-e", "stderr", "-c", folder.filePath("settings")});
        const auto stop = qScopeGuard([&] {
            proxy.kill();
            proxy.waitForFinished();
        });
        if (isCaddy) {
            const QString root = folder.filePath(".local/share/caddy/pki/authorities/local/root.crt");
            QTRY_VERIFY2_WITH_TIMEOUT(QFileInfo(root).size() > 0, proxy.readAllStandardError(), 30'000);
            QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
            trusting.addCaCertificates(QSslCertificate::fromData(readBytes(root)));
            QSslConfiguration::setDefaultConfiguration(trusting);
        }
        {
            WebClient gone(outside);
            gone.enrol();
            gone.goTo("wait");
        }
        QTest::qWait(4200);
        WebClient first(outside);
        WebClient second(outside);
        first.enrol();
        first.goTo("wait");
        QCOMPARE(textOf(first.nextPage(), "kind"), "wait");
        second.enrol();
        playTogether({&first, &second}, fromTurn(2));
        host.kill();
        QCOMPARE(first.request("api/page").status, 502);
        host.start();
        playTogether({&first, &second}, isLastPage);
        VERIFY_CONTAINS(QString(first.request("").body), "client.js");
        VERIFY_CONTAINS(QString(first.traffic), "default-src 'none'");
        QCOMPARE(scanFolder(host.folder()).games.at(0).utterances, 2);
    }

    void theManualsServiceIsAValidCommand()
    {
        const QString command = fromManual("ini").section("ExecStart=", 1).section(u'\n', 0, 0);
        QStringList options = QProcess::splitCommand(command).mid(7);
        QCOMPARE(QProcess::splitCommand(command).mid(5, 2).join(u' '), "--port 8640");
        const HostProcess host(pairStudy(), options);
        QCOMPARE(textOf(WebClient(host.address()).join(), "kind"), "consent");
    }
};

TACIT_SUITE(ProxyTest)

} // namespace tacit::test

#include "proxy_test.moc"
