#pragma once

#include <QThreadPool>

namespace tacit {

/// For long work. Qt 3D waits for Qt's global pool to draw a frame, so work there would freeze the window.
/// The application waits for this pool before it ends.
QThreadPool& workers();

} // namespace tacit
