#pragma once

#include "base/errors.h"

class QIODevice;

/// These functions change files and folders. A failure throws StorageError with the system's own reason.
namespace tacit {

/// Makes a write past the system's file size limit fail with an error, instead of silently ending the
/// program.
void reportFileSizeLimits();
/// Lets the program have as many files and connections open as the system allows. The usual limit is 1,024.
void raiseOpenFileLimit();

/// Creates the folder and any missing parent folders.
void makeFolder(const QString& path);
/// Moves a file or folder in one step, so that a failure leaves both paths as they were. A file at `to` is
/// replaced.
void moveTo(const QString& from, const QString& to);
/// Deletes a file, or a folder with all that it holds. A link is removed and not followed.
void removePath(const QString& path);

/// Throws if the path is a symbolic link. A folder may come from anyone, and a link in it could lead
/// anywhere, so any path that the user did not choose must pass this or `pathInside` before Tacit writes to
/// it.
void requireNoLink(const QString& path);
/// Joins the two paths. Throws if `relativePath` contains ".." or passes through a symbolic link.
QString pathInside(const QString& folder, const QString& relativePath);

/// Writes all the bytes, or returns false. It goes on after a short write, so that the device's error names
/// the cause.
bool writeWhole(QIODevice& device, std::string_view bytes);

} // namespace tacit
