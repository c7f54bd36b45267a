#include "models/llama_installation.h"

#include "base/data_files.h"
#include "base/workers.h"
#include "models/model_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QtConcurrentRun>

namespace tacit {

std::optional<InstallCommand> InstallCommand::find()
{
    const QString own = QDir(userDataFolder()).absoluteFilePath("llama.cpp");
    const QStringList conda{"create",    "--yes",       "--prefix", own, "--override-channels",
                            "--channel", "conda-forge", "llama.cpp"};
    for (InstallCommand command : std::vector<InstallCommand>{
             {"brew", {}, {"install", "llama.cpp"}},
             {"winget",
              {},
              {"install", "--id", "ggml.llamacpp", "--exact", "--disable-interactivity",
               "--accept-source-agreements"}},
             {"micromamba", {}, conda, own},
             {"mamba", {}, conda, own},
             {"conda", {}, conda, own},
             {"pixi", {}, {"global", "install", "--channel", "conda-forge", "llama.cpp"}}}) {
        command.program = findProgram(command.manager);
        if (!command.program.isEmpty()) {
            return command;
        }
    }
    return std::nullopt;
}

LlamaInstallation::LlamaInstallation(InstallCommand command, QObject* parent)
    : QObject(parent), m_command(std::move(command))
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    connect(&m_process, &QProcess::readyRead, this, [this] {
        constexpr qsizetype kept = 4096;
        m_outputTail = m_outputTail.append(m_process.readAll()).right(kept);
        if (const QStringList lines = outputLines(); !lines.isEmpty()) {
            emit progressed(lines.back());
        }
    });
    connect(&m_process, &QProcess::finished, this, &LlamaInstallation::end);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            emit failed(tr("%1 could not be started: %2").arg(m_command.manager, m_process.errorString()));
        }
    });
    // A package manager refuses a folder that an earlier, stopped installation left half full.
    QtConcurrent::run(&workers(), [folder = m_command.folder] {
        if (!folder.isEmpty() && !QFileInfo(folder).isSymLink()) {
            QDir(folder).removeRecursively();
        }
    }).then(this, [this] { m_process.start(m_command.program, m_command.arguments); });
}

LlamaInstallation::~LlamaInstallation()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

QStringList LlamaInstallation::outputLines() const
{
    static const QRegularExpression terminalCodes(R"(\x1B\[[0-9;?]*[A-Za-z])");
    static const QRegularExpression lineEnd(R"([\r\n\x08]+)");
    static const QRegularExpression word(R"(\w)");
    return QString::fromUtf8(m_outputTail)
        .remove(terminalCodes)
        .split(lineEnd)
        .filter(word)
        .replaceInStrings(QRegularExpression(R"(\s+)"), " ");
}

void LlamaInstallation::end()
{
    if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0) {
        const QStringList lines = outputLines();
        emit failed(
            tr("%1 could not install llama.cpp. Its last words were:\n%2")
                .arg(m_command.manager, lines.mid(std::max<qsizetype>(0, lines.size() - 3)).join(u'\n')));
        return;
    }
    const QString& folder = m_command.folder;
    const QString program =
        folder.isEmpty()
            ? findProgram("llama-server")
            : QStandardPaths::findExecutable("llama-server", {folder + "/bin", folder + "/Library/bin"});
    if (program.isEmpty()) {
        emit failed(tr("%1 has finished, but llama-server was not found. Start Tacit again, or locate it.")
                        .arg(m_command.manager));
    } else {
        emit finished(program);
    }
}

} // namespace tacit
