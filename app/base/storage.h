#pragma once

#include "base/errors.h"

class QIODevice;

/// Changes to the disk. A failure is a StorageError, with the system's own reason.
namespace tacit {

/// Without this, a write past a limit on the size of files ends the program without a word.
void reportFileSizeLimits();

/// With any parents that it lacks.
void makeFolder(const QString& path);
/// In one step, so that a failure leaves both as they were. It replaces a file at `to`.
void moveTo(const QString& from, const QString& to);
/// A file, or a folder with all that it holds. A link is removed and not followed.
void removePath(const QString& path);

/// A folder may come from anyone, and a link in it could lead anywhere. So a path that Tacit makes up, as
/// against one that the user chose, must pass one of these before it is written to.
void requireNoLink(const QString& path);
QString pathInside(const QString& folder, const QString& relativePath);

/// Goes on after a short write, so that the device's error names the cause.
bool writeWhole(QIODevice& device, std::string_view bytes);

} // namespace tacit
