// Measures the library and the replay on a folder of games. See docs/library.md for the method.
#include "library/library_index.h"
#include "ui/scene/scene_view.h"
#include "ui/shell/main_window.h"
#include "ui/stage/stage.h"

#include <QtWidgets>

namespace tacit::test {
namespace {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void settle(const ui::MainWindow& window)
{
    do {
        QCoreApplication::processEvents(QEventLoop::AllEvents, 5);
        QThread::msleep(1);
    } while (!window.isSettled());
}

void measureSeeks(ui::MainWindow& window, const QString& transcript)
{
    window.open(transcript);
    settle(window);
    ui::Session& session = *window.findChild<ui::Stage*>()->session();
    Dice dice(Seed{1}, Purpose::Sample);
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 60; ++round) {
        times[0].push_back(millisecondsOf(
            [&] { session.seek(dice.between(0, static_cast<int>(session.history().steps().size()))); }));
        times[1].push_back(times[0].back() + millisecondsOf([] {
                               // The first turn of the event loop renders the board, and the second paints
                               // it.
                               QCoreApplication::processEvents();
                               QCoreApplication::processEvents();
                           }));
        settle(window);
    }
    std::ranges::for_each(times, [](auto& own) { std::ranges::sort(own); });
    fmt::print("seek: median {:.1f} ms, worst {:.1f} ms; with drawing: median {:.1f} ms, worst {:.1f} ms\n",
               times[0][30], times[0].back(), times[1][30], times[1].back());
}

void measure(const QString& folder)
{
    GameFolder games;
    const double indexing = millisecondsOf([&] { games = LibraryIndex(folder).refresh(); });
    fmt::print("index {} games: {:.1f} s\n", games.games.size(), indexing / 1000);
    ui::MainWindow window;
    window.resize(1280, 720);
    window.show();
    settle(window);
    fmt::print("list them in the window: {:.0f} ms\n", millisecondsOf([&] {
                   window.open(folder);
                   settle(window);
               }));
    for (const char* query : {"red", "large blue pie", "\"my bottom left\"", "zebra"}) {
        qsizetype found = 0;
        const double time = millisecondsOf([&] { found = LibraryIndex(folder).search(query).size(); });
        fmt::print("search for {}: {:.0f} ms, {} games\n", query, time, found);
    }
    measureSeeks(window, std::ranges::max(games.games, {}, &GameListing::entries).path);
}

} // namespace
} // namespace tacit::test

int main(int argc, char** argv)
try {
    tacit::ui::Renderer::prepare();
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    qputenv("TACIT_CONFIG_DIR", settings.path().toUtf8());
    if (argc != 2) {
        throw std::invalid_argument("usage: library-bench DIR");
    }
    tacit::test::measure(QApplication::arguments().at(1));
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 2;
}
