#pragma once

#include "ui/scene/camera.h"

#include <QDeadlineTimer>
#include <QImage>
#include <QObject>

#include <memory>

namespace tacit::ui {

enum class Finish : std::uint8_t {
    /// While the picture moves.
    Quick,
    Smooth,
};

/// Draws scenes with Qt 3D where that works, and flat where it does not. One serves the whole window.
class Renderer : public QObject {
    Q_OBJECT
public:
    /// Must be called before the application is made.
    static void prepare();

    Renderer();
    ~Renderer() override;

    /// Null if it was called from inside itself, which delivering Qt 3D's events can cause.
    QImage render(const Scene& scene, Pose pose, QSize pixels, Finish finish);
    /// Whether another caller has only just had a picture. Views that wait then cannot stall the window
    /// together.
    bool hasJustServedAnother(const QObject* caller);
    /// Why the drawing is flat. Empty while it is not.
    const QString& whyFlat() const { return m_whyFlat; }

signals:
    void fellBack();

private:
    class Engine;
    void fallBack(const QString& why);

    std::unique_ptr<Engine> m_engine;
    QString m_whyFlat;
    bool m_busy = false;
    const QObject* m_lastCaller = nullptr;
    QDeadlineTimer m_rest;
};

} // namespace tacit::ui
