#include "support/suite.h"
#include "ui/scene/renderer.h"

#include <QApplication>

int main(int argc, char** argv)
{
    tacit::ui::Renderer::prepare();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return tacit::test::runSuite(QApplication::arguments());
}
