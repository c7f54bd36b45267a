#include "models/local_server.h"

#include "base/text.h"
#include "base/text_file.h"
#include "models/model_files.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QUuid>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace tacit {
namespace {

/// The megabytes in which llama-server may keep other seats' prompts. Its own default of 8,192 would exhaust
/// a laptop, so it gets a quarter of the memory at most.
qint64 promptCacheMegabytes()
{
#ifdef Q_OS_UNIX
    constexpr qint64 usual = 8192;
    return std::min(usual, qint64{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE) / 1024 / 1024 / 4);
#else
    return 2048;
#endif
}

quint16 freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

/// The first line that reports an error names the cause; later ones only pass it on.
QString causeIn(const QByteArray& log)
{
    static const QRegularExpression error("error|failed", QRegularExpression::CaseInsensitiveOption);
    const QStringList lines = QString::fromUtf8(log).split(u'\n', Qt::SkipEmptyParts);
    return lines.filter(error).value(0, lines.value(lines.size() - 1)).simplified();
}

} // namespace

LocalServer::LocalServer(const ModelProfile& profile)
    : m_profile(profile), m_file(checkedModelFile(toQString(profile.model))), m_program(findLlamaServer()),
      m_key(QUuid::createUuid().toString(QUuid::Id128))
{
    if (m_program.isEmpty()) {
        throw InputError(howToGetLlamaServer());
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LLAMA_API_KEY", m_key);
    // Older servers would refuse this as an argument, but ignore it as a variable.
    environment.insert("LLAMA_ARG_CACHE_RAM",
                       environment.value("LLAMA_ARG_CACHE_RAM", QString::number(promptCacheMegabytes())));
    m_process.setProcessEnvironment(environment);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
#ifdef Q_OS_LINUX
    // If Tacit is killed, the model must not keep the memory.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    m_poll.setSingleShot(true);
    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this, &LocalServer::checkHealth);
    connect(&m_process, &QProcess::readyRead, this, [this] {
        constexpr qsizetype kept = 4096;
        m_logTail = m_logTail.append(m_process.readAll()).right(kept);
    });
    connect(&m_process, &QProcess::finished, this, &LocalServer::noteEnd);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                m_logTail = m_process.errorString().toUtf8();
                noteEnd();
            }
        },
        Qt::QueuedConnection);
}

LocalServer::~LocalServer()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

QUrl LocalServer::address() const
{
    return QString("http://127.0.0.1:%1/v1").arg(m_port);
}

void LocalServer::start()
{
    if (m_process.state() != QProcess::NotRunning) {
        return;
    }
    m_port = freePort();
    m_logTail.clear();
    m_loading.start();
    m_poll.start();
    // With one slot every call has the whole context.
    m_process.start(m_program, {"--model", m_file, "--alias", toQString(m_profile.modelName()), "--host",
                                "127.0.0.1", "--port", QString::number(m_port), "--ctx-size",
                                QString::number(m_profile.contextTokens), "--parallel", "1", "--jinja"});
}

void LocalServer::checkHealth()
{
    if (m_loading.hasExpired(qint64{1000} * m_profile.timeoutSeconds)) {
        m_logTail = "the model was not loaded within the deadline";
        m_process.kill();
        return;
    }
    m_health = HttpCall::forJson(m_network, {withPath(withoutPath(address(), "/v1"), "/health")},
                                 [this](const auto& answer) {
                                     m_ready = answer.has_value();
                                     if (m_ready) {
                                         emit becameReady();
                                     } else {
                                         m_poll.start();
                                     }
                                 });
}

void LocalServer::noteEnd()
{
    m_poll.stop();
    m_health.reset();
    m_ready = false;
    const QString cause = causeIn(m_logTail);
    emit failed("llama-server stopped" +
                (cause.isEmpty() ? ", perhaps for lack of memory" : ": " + cause.toStdString()));
}

} // namespace tacit
