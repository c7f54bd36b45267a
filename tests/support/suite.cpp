#include "support/suite.h"
#include "games/games.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <iostream>
#include <map>

namespace tacit::test {
namespace {

auto& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make)
{
    return suites().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

int runSuite(QStringList arguments)
{
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        std::cerr << "Name a suite:\n";
        for (const auto& [name, make] : suites()) {
            std::cerr << "  " << name.toStdString() << '\n';
        }
        return 2;
    }
    // No test may see or touch the developer's own profiles and keys.
    const QTemporaryDir config;
    qputenv("TACIT_CONFIG_DIR", config.path().toUtf8());
    if (suite->first != "real_model_test") {
        qunsetenv("OPENAI_API_KEY");
        qunsetenv("ANTHROPIC_API_KEY");
        qunsetenv("TACIT_KEY_127_0_0_1");
    }
    arguments.removeAt(1);
    registerGames();
    return QTest::qExec(suite->second().get(), arguments);
}

} // namespace tacit::test
