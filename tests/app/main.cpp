#include "support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return tacit::test::runSuite(QCoreApplication::arguments());
}
