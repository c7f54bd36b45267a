#include "bench/bench.h"
#include "games/games.h"
#include "ui/scene/renderer.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <iostream>

int main(int argc, char** argv)
try {
    using namespace tacit::bench;
    tacit::registerGames();
    const std::vector<std::pair<QString, void (*)()>> benchmarks{
        {"start", startUp},   {"orbit", orbit},     {"stalls", stalls},   {"idle", idle},
        {"library", library}, {"engine", engine},   {"games", games},     {"concurrency", concurrency},
        {"report", report},   {"scaling", scaling}, {"hosting", hosting}, {"kills", hostKills}};
    tacit::ui::Renderer::prepare();
    const QApplication application(argc, argv);
    QStringList all;
    std::ranges::transform(benchmarks, std::back_inserter(all), [](const auto& own) { return own.first; });
    const QStringList names = argc > 1 ? QApplication::arguments().mid(1) : all;
    if (!std::ranges::all_of(names, [&](const QString& name) { return all.contains(name); })) {
        std::cerr << "Usage: tacit-bench [" << all.join(u'|').toStdString() << "]...\n";
        return 2;
    }
    if (names.size() > 1) {
        // Each in a process of its own, so that none inherits another's memory or caches.
        const auto fails = [](const QString& name) {
            return QProcess::execute(QApplication::applicationFilePath(), {name}) != 0;
        };
        return std::ranges::count_if(names, fails) > 0 ? 1 : 0;
    }
    const QTemporaryDir settings;
    qputenv("TACIT_CONFIG_DIR", settings.path().toUtf8());
    benchmarks.at(all.indexOf(names.front())).second();
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
}
