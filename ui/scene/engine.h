#pragma once

#include "ui/scene/mesh.h"
#include "ui/scene/renderer.h"

#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>

namespace tacit::ui {

/// Draws scenes with Qt 3D for the Renderer that owns it. It draws offscreen and only when asked, so that an
/// idle window costs nothing.
class Renderer::Engine {
public:
    Engine();
    ~Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Returns a null image if Qt 3D produced no picture.
    QImage render(const Scene& scene, const Camera& camera, QSize pixels, Finish finish);

private:
    /// The Qt 3D objects that draw one list of triangles: either the solid ones or the ghosts.
    struct Batch {
        Qt3DRender::QLayer* layer = nullptr;
        Qt3DCore::QBuffer* buffer = nullptr;
        Qt3DRender::QGeometryRenderer* renderer = nullptr;
        std::vector<Qt3DCore::QAttribute*> attributes;

        void upload(std::vector<Vertex> triangles) const;
    };
    /// An offscreen surface to draw into, with its color and depth textures. Each Finish has its own.
    struct Target {
        Qt3DRender::QRenderTarget* target = nullptr;
        std::array<Qt3DRender::QAbstractTexture*, 2> textures{};
    };

    Batch makeBatch(bool translucent);
    Target makeTarget(Finish finish);
    void buildFrameGraph();
    QImage capture();

    QOffscreenSurface m_surface;
    Qt3DCore::QAspectEngine m_aspects;
    Qt3DCore::QEntity* m_root;
    Qt3DRender::QParameter* m_worldToClip;
    Qt3DRender::QParameter* m_eye;
    Qt3DRender::QParameter* m_light;
    Batch m_solid;
    Batch m_ghosts;
    Target m_quick;
    Target m_smooth;
    Qt3DRender::QRenderSurfaceSelector* m_surfaceSelector = nullptr;
    Qt3DRender::QRenderTargetSelector* m_targetSelector = nullptr;
    Qt3DRender::QClearBuffers* m_clear = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    std::optional<Scene> m_uploaded;
    Finish m_uploadedFinish = Finish::Quick;
};

} // namespace tacit::ui
