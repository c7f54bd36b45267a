#pragma once

#include "ui/scene/camera.h"

#include <QDeadlineTimer>
#include <QImage>
#include <QObject>

#include <memory>

namespace tacit::ui {

/// How much care goes into a picture. A smooth one is antialiased and has rounder studs.
enum class Finish : std::uint8_t {
    /// Used while the picture moves.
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

    /// Returns a null image if another call is still under way. That can happen because rendering delivers
    /// posted events.
    QImage render(const Scene& scene, Pose pose, QSize pixels, Finish finish);
    /// Returns whether a different caller got a picture within the last millisecond; if not, `caller` takes
    /// the turn. A view that gets true tries again later, so that several views in a row cannot stall the
    /// window.
    bool hasJustServedAnother(const QObject* caller);
    /// Returns why drawing has fallen back from 3D to flat, or an empty text if it has not.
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
