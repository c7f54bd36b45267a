#include "authoring/tour.h"
#include "base/data_files.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "games/games.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>
#include <QTranslator>

#include <iostream>

namespace {

constexpr int failed = 1;
constexpr int badInput = 2;

/// Returns whether there is a display. Without one, --help and --screenshot still work.
bool ensurePlatform()
{
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        return false;
    }
#endif
    return true;
}

void saveWhenSettled(tacit::ui::MainWindow& window, const QString& path)
{
    QObject::connect(
        &window, &tacit::ui::MainWindow::openFailed, qApp,
        [](const QString& message) {
            std::cerr << "error: " << message.toStdString() << '\n';
            QCoreApplication::exit(badInput);
        },
        Qt::QueuedConnection);
    auto* poll = new QTimer(&window);
    // At once, or a picture taken before the program exits would replace the status.
    QObject::connect(&window, &tacit::ui::MainWindow::openFailed, poll, &QTimer::stop);
    QObject::connect(poll, &QTimer::timeout, &window, [&window, poll, path] {
        if (!window.isSettled()) {
            return;
        }
        poll->stop();
        const bool saved = window.grab().save(path, "PNG");
        if (!saved) {
            std::cerr << "error: " << path.toStdString() << ": cannot be written\n";
        }
        QCoreApplication::exit(saved ? 0 : failed);
    });
    poll->start(150);
}

} // namespace

int main(int argc, char** argv)
{
    const bool hasDisplay = ensurePlatform();
    tacit::reportFileSizeLimits();
    tacit::registerGames();
    tacit::ui::Renderer::prepare();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Tacit");
    QApplication::setApplicationVersion(tacit::toQString(tacit::programVersion()));

    QApplication::setDesktopFileName("tacit");
    QTranslator translator;
    if (translator.load(QLocale(), "tacit", "_", tacit::userDataFolder() + "/translations")) {
        QApplication::installTranslator(&translator);
    }
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "A lab for studying whether a listener understands what a speaker meant.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE|DIR", "Any of Tacit's files, a folder of games, or a file to import.",
                                 "[FILE|DIR]");
    const QCommandLineOption screenshot("screenshot", "Open, draw, save the window to <PNG>, and exit.",
                                        "PNG");
    const QCommandLineOption demo("demo", "Start the guided tour.");
    parser.addOptions({demo, screenshot});
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        std::cerr << "error: "
                  << (parser.errorText().isEmpty() ? "give at most one file or folder"
                                                   : parser.errorText().toStdString())
                  << '\n';
        return badInput;
    }
    parser.process(application);
    if (!hasDisplay && !parser.isSet(screenshot)) {
        std::cerr << "error: there is no display to open a window on. tacit-cli works without one\n";
        return failed;
    }

    tacit::ui::MainWindow window;
    if (parser.isSet(screenshot)) {
        saveWhenSettled(window, parser.value(screenshot));
    }
    window.show();
    for (const QString& path : parser.positionalArguments()) {
        window.open(path);
    }
    if (parser.isSet(demo)) {
        window.present(tacit::Tour::demoPath());
    } else if (parser.positionalArguments().isEmpty() && !parser.isSet(screenshot)) {
        window.welcome();
    }
    return QApplication::exec();
}
