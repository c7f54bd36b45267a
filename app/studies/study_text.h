#pragma once

#include <QStringList>

#include <string>

namespace tacit {

// A study's texts are plain or Markdown. HTML inside them stays text, and their pictures are files in the
// study's own folder, so a text can neither run anything nor fetch anything.

std::string htmlOfMarkdown(const std::string& markdown);

/// Returns the name of each picture that the Markdown shows.
QStringList picturesIn(const std::string& markdown);

/// Reads a picture of the study in this folder. Throws InputError if it is elsewhere, missing, too large, or
/// not PNG or JPEG.
QByteArray readPicture(const QString& folder, const QString& name);

/// Copies a picture into a study's folder, and returns the name by which a text can show it. Throws
/// InputError or StorageError.
QString addPicture(const QString& folder, const QString& source);

} // namespace tacit
