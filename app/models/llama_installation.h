#pragma once

#include <QProcess>

#include <optional>

namespace tacit {

/// The command with which one package manager installs llama.cpp. None needs an administrator.
struct InstallCommand {
    /// The manager's name, such as "brew".
    QString manager;
    QString program;
    QStringList arguments;
    /// The folder of Tacit's own that the command fills. It is empty if the manager chooses the place.
    QString folder;

    /// Whether the build comes from conda-forge, whose llama.cpp uses none of a processor's newer
    /// instructions.
    bool isSlowBuild() const { return arguments.contains("conda-forge"); }

    /// Returns the command for the first known package manager that this computer has.
    static std::optional<InstallCommand> find();
    QString text() const { return manager + u' ' + arguments.join(u' '); }
};

/// Runs an InstallCommand, starting at once. Deleting the object stops it.
class LlamaInstallation : public QObject {
    Q_OBJECT

public:
    LlamaInstallation(InstallCommand command, QObject* parent);
    ~LlamaInstallation() override;

signals:
    /// Gives the package manager's latest line of output.
    void progressed(const QString& line);
    /// `program` is the path of llama-server.
    void finished(const QString& program);
    void failed(const QString& cause);

private:
    void end();
    QStringList outputLines() const;

    InstallCommand m_command;
    QByteArray m_outputTail;
    QProcess m_process;
};

} // namespace tacit
