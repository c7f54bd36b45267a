#include "ui/scene/engine.h"

#include "base/text_file.h"

#include <QCoreApplication>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace tacit::ui {
namespace {

using namespace Qt3DRender;

QRenderPass* makePass(bool translucent)
{
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(readBytes(":/shaders/brick.vert"));
    program->setFragmentShaderCode(readBytes(":/shaders/brick.frag"));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(QDepthTest::Less);
    pass->addRenderState(depthTest);
    pass->addRenderState(new QCullFace);
    if (translucent) {
        auto* blending = new QBlendEquationArguments;
        blending->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blending->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        // Blending leaves the alpha channel alone, so that the finished picture stays opaque.
        blending->setSourceAlpha(QBlendEquationArguments::Zero);
        blending->setDestinationAlpha(QBlendEquationArguments::One);
        pass->addRenderState(blending);
        pass->addRenderState(new QBlendEquation);
        pass->addRenderState(new QNoDepthMask);
    }
    return pass;
}

bool showsOnlyOneColor(const QImage& image)
{
    const int middle = image.height() / 2;
    for (int x = 1; x < image.width(); ++x) {
        if (image.pixel(x, middle) != image.pixel(0, middle) ||
            image.pixel(image.width() / 2, x % image.height()) != image.pixel(0, middle)) {
            return false;
        }
    }
    return true;
}

} // namespace

Renderer::Engine::Engine()
    : m_root(new Qt3DCore::QEntity), m_worldToClip(new QParameter("worldToClip", QMatrix4x4(), m_root)),
      m_eye(new QParameter("eye", QVector3D(), m_root)),
      m_light(new QParameter("light", QVector3D(), m_root)), m_solid(makeBatch(false)),
      m_ghosts(makeBatch(true)), m_quick(makeTarget(Finish::Quick)), m_smooth(makeTarget(Finish::Smooth))
{
    m_surface.create();
    buildFrameGraph();
    m_aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
    m_aspects.registerAspect(new QRenderAspect);
    m_aspects.setRootEntity(Qt3DCore::QEntityPtr(m_root));
}

Renderer::Engine::~Engine()
{
    m_aspects.setRootEntity({});
}

Renderer::Engine::Batch Renderer::Engine::makeBatch(bool translucent)
{
    auto* entity = new Qt3DCore::QEntity(m_root);
    auto* geometry = new Qt3DCore::QGeometry(entity);
    Batch batch{new QLayer(entity), new Qt3DCore::QBuffer(geometry), new QGeometryRenderer(entity)};
    const std::array<std::tuple<const char*, uint, std::size_t>, 4> layout{
        {{"vertexPosition", 3, offsetof(Vertex, position)},
         {"vertexNormal", 3, offsetof(Vertex, normal)},
         {"vertexColor", 4, offsetof(Vertex, color)},
         {"vertexBorders", 4, offsetof(Vertex, borders)}}};
    for (const auto& [name, components, offset] : layout) {
        batch.attributes.push_back(new Qt3DCore::QAttribute(batch.buffer, name, Qt3DCore::QAttribute::Float,
                                                            components, 0, offset, sizeof(Vertex)));
        geometry->addAttribute(batch.attributes.back());
    }
    batch.renderer->setGeometry(geometry);

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(2);
    technique->addRenderPass(makePass(translucent));
    auto* material = new QMaterial(entity);
    material->setEffect(new QEffect);
    material->effect()->addTechnique(technique);
    for (QParameter* parameter : {m_worldToClip, m_eye, m_light}) {
        material->addParameter(parameter);
    }
    entity->addComponent(batch.layer);
    entity->addComponent(batch.renderer);
    entity->addComponent(material);
    return batch;
}

Renderer::Engine::Target Renderer::Engine::makeTarget(Finish finish)
{
    Target made{new QRenderTarget(m_root)};
    for (const bool isDepth : {false, true}) {
        QAbstractTexture* texture = nullptr;
        if (finish == Finish::Smooth) {
            texture = new QTexture2DMultisample;
            texture->setSamples(4);
        } else {
            texture = new QTexture2D;
        }
        texture->setFormat(isDepth ? QAbstractTexture::D24 : QAbstractTexture::RGBA8_UNorm);
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(isDepth ? QRenderTargetOutput::Depth : QRenderTargetOutput::Color0);
        output->setTexture(texture);
        made.target->addOutput(output);
        made.textures.at(static_cast<std::size_t>(isDepth)) = texture;
    }
    return made;
}

void Renderer::Engine::buildFrameGraph()
{
    m_surfaceSelector = new QRenderSurfaceSelector;
    m_surfaceSelector->setSurface(&m_surface);
    m_targetSelector = new QRenderTargetSelector(m_surfaceSelector);
    auto* viewport = new QViewport(m_targetSelector);
    m_clear = new QClearBuffers(viewport);
    m_clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    (new QLayerFilter(m_clear))->addLayer(m_solid.layer);
    // Ghosts go in a pass of their own, or solid bricks would be drawn over them.
    auto* ghostPass = new QLayerFilter(viewport);
    ghostPass->addLayer(m_ghosts.layer);
    m_capture = new QRenderCapture(ghostPass);
    auto* settings = new QRenderSettings;
    // A capture takes two frames, and this keeps the second from drawing everything again.
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(m_surfaceSelector);
    m_root->addComponent(settings);
}

void Renderer::Engine::Batch::upload(std::vector<Vertex> triangles) const
{
    // Qt 3D takes a vertex count of zero to mean "work it out", so an empty list gets one invisible triangle.
    triangles.resize(std::max<std::size_t>(triangles.size(), 3));
    buffer->setData(QByteArray(reinterpret_cast<const char*>(triangles.data()),
                               static_cast<qsizetype>(triangles.size() * sizeof(Vertex))));
    for (Qt3DCore::QAttribute* attribute : attributes) {
        attribute->setCount(static_cast<uint>(triangles.size()));
    }
    renderer->setVertexCount(static_cast<int>(triangles.size()));
}

QImage Renderer::Engine::capture()
{
    constexpr int mostFrames = 20;
    const std::unique_ptr<QRenderCaptureReply> reply(m_capture->requestCapture());
    for (int frame = 0; frame < mostFrames && !reply->isComplete(); ++frame) {
        QCoreApplication::sendPostedEvents();
        m_aspects.processFrame();
    }
    QImage image = reply->isComplete() ? reply->image() : QImage();
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

QImage Renderer::Engine::render(const Scene& scene, const Camera& camera, QSize pixels, Finish finish)
{
    if (m_uploaded != scene || m_uploadedFinish != finish) {
        Mesh mesh = meshOf(scene, finish);
        m_solid.upload(std::move(mesh.solid));
        m_ghosts.upload(std::move(mesh.ghosts));
        m_uploaded = scene;
        m_uploadedFinish = finish;
    }
    const Target& target = finish == Finish::Smooth ? m_smooth : m_quick;
    for (QAbstractTexture* texture : target.textures) {
        texture->setSize(pixels.width(), pixels.height());
    }
    m_targetSelector->setTarget(target.target);
    m_surfaceSelector->setExternalRenderTargetSize(pixels);
    m_clear->setClearColor(scene.background);
    m_worldToClip->setValue(camera.worldToClip());
    m_eye->setValue(camera.eye());
    m_light->setValue(camera.light());
    // The first captures are blank, until the shaders are built. The baseplate always crosses the middle of a
    // real picture, so a single color there means that the capture must be tried again.
    constexpr int mostAttempts = 5;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        if (QImage image = capture(); image.size() == pixels && !showsOnlyOneColor(image)) {
            return image;
        }
    }
    return {};
}

} // namespace tacit::ui
