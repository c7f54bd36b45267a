#pragma once

#include <QThreadPool>

namespace tacit {

/// Returns the thread pool for long work. Qt 3D waits for Qt's global pool to draw a frame, so long work in
/// the global pool would freeze the window. The application waits for this pool before it ends.
QThreadPool& workers();

} // namespace tacit
