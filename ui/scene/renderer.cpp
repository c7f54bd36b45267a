#include "ui/scene/renderer.h"

#include "ui/scene/engine.h"
#include "ui/scene/flat_drawing.h"

#include <QCoreApplication>
#include <QDir>
#include <QOpenGLContext>
#include <QScopeGuard>
#include <QScopedValueRollback>

namespace tacit::ui {
namespace {

/// Returns why 3D cannot be used, or an empty text if it can. This is checked before Qt 3D is started,
/// because Qt 3D aborts or hangs where it cannot draw.
QString whyNo3d()
{
    if (!qEnvironmentVariableIsEmpty("TACIT_NO_3D")) {
        return Renderer::tr("3D is turned off by TACIT_NO_3D");
    }
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface)) {
        return Renderer::tr("OpenGL is not available");
    }
    context.doneCurrent();
    if (context.isOpenGLES() || context.format().version() < qMakePair(3, 2)) {
        return Renderer::tr("this computer lacks OpenGL 3.2");
    }
    const auto hasPlugin = [](const QString& folder) {
        return !QDir(folder + "/renderers").entryList({"*openglrenderer*"}).isEmpty();
    };
    return std::ranges::any_of(QCoreApplication::libraryPaths(), hasPlugin)
               ? QString()
               : Renderer::tr("Qt 3D's OpenGL plugin is missing");
}

} // namespace

void Renderer::prepare()
{
    // The default renderer crashes offscreen.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 2);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

void Renderer::fallBack(const QString& why)
{
    m_whyFlat = why;
    emit fellBack();
}

bool Renderer::hasJustServedAnother(const QObject* caller)
{
    if (caller != m_lastCaller && !m_rest.hasExpired()) {
        return true;
    }
    m_lastCaller = caller;
    return false;
}

QImage Renderer::render(const Scene& scene, Pose pose, QSize pixels, Finish finish)
{
    if (m_busy) {
        return {};
    }
    const QScopedValueRollback busy(m_busy, true);
    const auto rest = qScopeGuard([this] { m_rest.setRemainingTime(1, Qt::PreciseTimer); });
    if (!m_engine && m_whyFlat.isEmpty()) {
        if (const QString why = whyNo3d(); why.isEmpty()) {
            m_engine = std::make_unique<Engine>();
        } else {
            fallBack(why);
        }
    }
    if (m_whyFlat.isEmpty()) {
        if (QImage image = m_engine->render(scene, Camera(pose, scene, pixels), pixels, finish);
            !image.isNull()) {
            return image;
        }
        fallBack(tr("OpenGL did not draw the board"));
    }
    return drawFlat(scene, pose, pixels);
}

} // namespace tacit::ui
