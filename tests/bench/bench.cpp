#include "bench/bench.h"

#include "base/storage.h"
#include "base/text_file.h"

#include <fmt/format.h>

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

namespace tacit::bench {

void show(const std::string& work, double measured, const std::string& unit, std::optional<Target> target)
{
    const auto text = [&](double value) {
        return fmt::format("{:.{}f} {}", value, value >= 100 ? 0 : (value >= 10 ? 1 : 2), unit);
    };
    const bool missed = target && (target->isLeast ? measured < target->value : measured > target->value);
    fmt::print("{:<64}{:>18}   {}{}\n", work, text(measured),
               target ? fmt::format("target {:.10g} {}", target->value, unit) : "", missed ? ", MISSED" : "");
    std::fflush(stdout);
}

double secondsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double runCli(const QStringList& arguments)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double seconds = secondsOf([&] {
        process.start(QCoreApplication::applicationDirPath() + "/tacit-cli", arguments);
        process.waitForFinished(-1);
    });
    if (process.error() != QProcess::UnknownError || process.exitCode() != 0) {
        throw std::runtime_error("tacit-cli " + arguments.join(u' ').toStdString() +
                                 " failed: " + process.readAllStandardError().toStdString());
    }
    return seconds;
}

QString gamesFolder(int games)
{
    const QString folder =
        QString("%1/../bench-games/%2").arg(QCoreApplication::applicationDirPath()).arg(games);
    if (!QFileInfo::exists(folder)) {
        const QString part = folder + ".part";
        removePath(part);
        runCli({"play", "director", "--out", part, "--seed", "1", "--games",
                QString::number(games - games / 10)});
        runCli({"play", "speaker", "--out", part, "--seed", "1", "--games", QString::number(games / 10)});
        moveTo(part, folder);
    }
    return folder;
}

double megabytesOf(qint64 process, const char* field)
{
    const QString status = readBytes(QString("/proc/%1/status").arg(process));
    return status.section(QString(field) + ":", 1).simplified().section(u' ', 0, 0).toDouble() * 1024 / 1e6;
}

} // namespace tacit::bench
