#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace tacit::test {

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);
/// Runs the suite whose file the first argument names, and passes the rest on to Qt Test.
int runSuite(QStringList arguments);

} // namespace tacit::test

#define TACIT_SUITE(Suite)                                                                                   \
    [[maybe_unused]] const bool registered##Suite =                                                          \
        tacit::test::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); });

/// What Qt Test prints when a comparison fails.
namespace QTest {

template <>
inline char* toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

} // namespace QTest
