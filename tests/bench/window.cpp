#include "base/text_file.h"
#include "bench/bench.h"
#include "bench/slow_service.h"
#include "experiments/experiment_plan.h"
#include "library/library_index.h"
#include "support/fixtures.h"
#include "ui/scene/scene_view.h"
#include "ui/shell/main_window.h"
#include "ui/stage/stage.h"
#include "ui/style/theme.h"
#include "ui/workspaces/experiments/experiments_page.h"
#include "ui/workspaces/experiments/run_page.h"

#include <QTest>
#include <QtWidgets>

#include <unistd.h>

namespace tacit::bench {
namespace {

using namespace std::chrono_literals;

void runUntil(const std::function<bool()>& condition)
{
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] { condition() ? loop.quit() : void(); });
    poll.start(5);
    loop.exec();
}

/// The real window, on a games folder of its own, with its shaders built.
class Window {
public:
    Window()
    {
        ui::Preferences().setGamesFolder(m_scratch.path("games"));
        m_window = std::make_unique<ui::MainWindow>();
        m_window->resize(1280, 800);
        m_window->show();
        m_window->open(test::sourcePath("scenarios/tours/games/clear.tacit.jsonl"));
        settle();
    }

    ui::MainWindow* operator->() { return m_window.get(); }
    const test::Scratch& scratch() const { return m_scratch; }
    LocalGame& game() { return *m_window->findChild<ui::Stage*>()->game(); }
    SpectatorSession& session() { return *game().spectator(); }
    void settle()
    {
        runUntil([this] { return m_window->isSettled(); });
    }
    void watch(const GameRequest& request, double speed)
    {
        m_window->play(request);
        session().setSpeed(speed);
        runUntil([this] { return !session().isPlaying(); });
        if (session().isLive()) {
            throw std::runtime_error(game().match()->interruption());
        }
    }

private:
    test::Scratch m_scratch;
    std::unique_ptr<ui::MainWindow> m_window;
};

/// The longest that a timer which is always due had to wait.
void showStall(const std::string& during, const std::function<void()>& work,
               std::optional<Target> target = Target{50})
{
    QElapsedTimer clock;
    qint64 longest = 0;
    const auto note = [&] { longest = std::max(longest, clock.restart()); };
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, note);
    pulse.start(1);
    clock.start();
    work();
    note();
    show("Longest stall " + during, static_cast<double>(longest), "ms", target);
}

/// The real program, once it has painted a board in 3D.
std::unique_ptr<QProcess> startedToFirstFrame()
{
    auto process = std::make_unique<QProcess>();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "tacit.frames.debug=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    process->setProcessEnvironment(environment);
    process->setReadChannel(QProcess::StandardError);
    process->start(QCoreApplication::applicationDirPath() + "/tacit",
                   {test::sourcePath("scenarios/tours/games/clear.tacit.jsonl")});
    for (QByteArray said; !said.contains("3D frame"); said += process->readAll()) {
        if (!process->waitForReadyRead()) {
            throw std::runtime_error("no 3D frame came: " + said.toStdString());
        }
    }
    return process;
}

void stop(QProcess& process)
{
    process.kill();
    process.waitForFinished();
}

double processorSecondsOf(qint64 process)
{
    // The user's and the system's time are the 12th and 13th fields after the program's name.
    const QStringList fields =
        QString(readBytes(QString("/proc/%1/stat").arg(process))).section(") ", -1).split(u' ');
    return (fields.at(11).toDouble() + fields.at(12).toDouble()) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

Board fullBoard(BoardSize size)
{
    Dice dice(Seed{1}, Purpose::Sample);
    Board board(size);
    for (const Column column : board.columns()) {
        for (int layer = 0; layer < size.height; ++layer) {
            board.add({dice.pick(allOf<Color>()), cellAt(column, layer)});
        }
    }
    return board;
}

class PaintCounter : public QObject {
public:
    int paints = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        paints += static_cast<int>(event->type() == QEvent::Paint);
        return false;
    }
};

std::string thinkingAloud(int words, const std::string& word)
{
    std::string reply = "<think>";
    for (int count = 0; count < words; ++count) {
        reply += word + " ";
    }
    return reply + "</think>[BUILD];Red,0,50,0";
}

} // namespace

void startUp()
{
    const test::Scratch scratch;
    ui::Preferences().setGamesFolder(scratch.path());
    stop(*startedToFirstFrame());
    std::vector<double> times;
    for (int run = 0; run < 9; ++run) {
        std::unique_ptr<QProcess> process;
        times.push_back(secondsOf([&] { process = startedToFirstFrame(); }));
        stop(*process);
    }
    show("Start to the first 3D frame, warm", medianOf(times), "s", Target{0.5});
}

void orbit()
{
    ui::Theme::instance().apply(false);
    ui::Renderer renderer;
    ui::SceneView view(renderer);
    PaintCounter counter;
    view.installEventFilter(&counter);
    view.resize(1280, 800);
    view.show();
    for (const auto& [size, target] :
         {std::pair{wallRules.size, 16.0}, {gridRules.size, 16}, {{20, 10, 20}, 40}}) {
        view.setBoard(fullBoard(size));
        view.setPose(ui::Pose::overview(size));
        runUntil([&] { return view.isSettled(); });
        QTest::mousePress(&view, Qt::LeftButton, {}, {100, 400});
        std::vector<double> times;
        for (int frame = 1; frame <= 90; ++frame) {
            times.push_back(secondsOf([&] {
                const int before = counter.paints;
                QTest::mouseMove(&view, {100 + 12 * frame, 400});
                while (counter.paints == before) {
                    QCoreApplication::processEvents();
                }
            }));
        }
        QTest::mouseRelease(&view, Qt::LeftButton);
        if (!renderer.whyFlat().isEmpty()) {
            throw std::runtime_error(renderer.whyFlat().toStdString());
        }
        show(fmt::format("Orbiting {} bricks at 1280x800, a frame", size.width * size.height * size.depth),
             medianOf(times) * 1000, "ms", Target{target});
    }
}

void stalls()
{
    const QString big = gamesFolder(10'000);
    Window window;
    const auto stream = [&](const std::string& what, const std::string& reply,
                            std::chrono::microseconds pause, int trials) {
        const SlowService service(reply, 0ms, pause);
        window->play({.game = &speaker::game(),
                      .settings = {{"trials", std::to_string(trials)}},
                      .seed = Seed{1},
                      .seats = {{Seat::Builder, PlayerSpec::parse(service.player().toStdString())}}});
        window.settle();
        window->findChild<QToolButton*>("reasoning")->setChecked(true);
        showStall("while " + what, [&] { runUntil([&] { return !window.session().isPlaying(); }); });
        if (window.session().isLive()) {
            throw std::runtime_error(window.game().match()->interruption());
        }
    };
    stream("three replies of 5,000 words stream", thinkingAloud(5000, "perhaps"), 300us, 3);
    stream("a reply of 4 MB streams", thinkingAloud(40'000, std::string(98, 'x')), 50us, 1);

    std::string table = "dialogue,speaker,text\n";
    for (int row = 0; row < 40'000; ++row) {
        table += fmt::format("{},{},Put {} red blocks on the left.\n", row / 20,
                             row % 2 == 0 ? "Architect" : "Builder", row);
    }
    const QString file = window.scratch().write("dialogues.csv", QByteArray::fromStdString(table));
    showStall("while 2,000 dialogues are imported", [&] {
        window->open(file);
        QPushButton* confirm = nullptr;
        while (!QTest::qWaitFor([&] {
            return (confirm = window->findChild<QPushButton*>("confirmImport")) != nullptr &&
                   confirm->isEnabled();
        })) {
        }
        confirm->click();
        window.settle();
    });
    showStall("while 10,000 games are indexed", [&] {
        window->open(big);
        window.settle();
    });
    window->open(window.scratch().path("games"));
    QTest::mouseClick(window->findChild<QWidget*>("railExperiments"), Qt::LeftButton);
    window.settle();
    const RunPlan runPlan = runPlanOf({.game = &director::game(), .seeds = 1000});
    showStall("during a batch of 1,000 games", [&] {
        const QString folder = window.scratch().path("batch");
        window->findChild<ui::ExperimentsPage*>()->run(runPlan, folder, folder);
        runUntil([&] { return !window->findChild<ui::RunPage*>()->isRunning(); });
    });
}

void idle()
{
    const test::Scratch scratch;
    ui::Preferences().setGamesFolder(scratch.path());
    const auto process = startedToFirstFrame();
    std::this_thread::sleep_for(2s);
    const double before = processorSecondsOf(process->processId());
    const double seconds = secondsOf([] { std::this_thread::sleep_for(10s); });
    show("Idle with a game on the stage", (processorSecondsOf(process->processId()) - before) / seconds * 100,
         "% CPU", Target{1});
    show("  its resident memory", megabytesOf(process->processId(), "VmRSS"), "MB", Target{200});
    stop(*process);

    Window window;
    std::uint64_t played = 0;
    const auto residentAfter = [&](std::uint64_t games) {
        for (; played < games; ++played) {
            const bool speaks = played % 2 == 0;
            window.watch({.game = speaks ? &speaker::game() : &director::game(),
                          .settings = {{speaks ? "trials" : "turns", "3"}},
                          .seed = Seed{played}},
                         1e6);
        }
        window.settle();
        return megabytesOf(QCoreApplication::applicationPid(), "VmRSS");
    };
    const double warm = residentAfter(100);
    show("Growth over 500 games on the stage, after the first 100", residentAfter(600) - warm, "MB");
}

void library()
{
    const QString folder = gamesFolder(10'000);
    GameFolder games;
    show("Indexing 10,000 games", secondsOf([&] { games = LibraryIndex(folder).refresh(); }), "s");
    Window window;
    show("Listing them in the window, once indexed", secondsOf([&] {
             window->open(folder);
             window.settle();
         }),
         "s");
    double slowest = 0;
    for (const char* query : {"red", "large blue pie", "\"my bottom left\"", "zebra"}) {
        slowest = std::max(slowest, secondsOf([&] { LibraryIndex(folder).search(query); }));
    }
    show("Searching them, the slowest of four queries", slowest * 1000, "ms");
    window->open(std::ranges::max(games.games, {}, &GameListing::entries).path);
    window.settle();
    Dice dice(Seed{1}, Purpose::Sample);
    std::vector<double> times;
    for (int round = 0; round < 60; ++round) {
        times.push_back(secondsOf([&] {
            window.session().seek(
                dice.between(0, static_cast<int>(window.session().history().steps().size())));
            // The first turn of the event loop renders the board, and the second paints it.
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        }));
        window.settle();
    }
    show("A seek in the longest of them, until it is drawn", medianOf(times) * 1000, "ms");
}

} // namespace tacit::bench
