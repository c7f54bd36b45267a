#pragma once

#include <QStringList>

#include <string>

namespace tacit {

/// The example games come with Tacit. They are used from a copy in the settings folder, where they can be
/// labelled and forked, and never get among the user's own games and figures.

/// Copies any example that the copy lacks, and returns the copy's folder. Throws InputError or StorageError.
QString unpackExamples();
/// Returns the file names of the examples of one game, in order. They start with the game's name.
QStringList examplesOf(const std::string& game);
bool isExample(const QString& transcriptPath);

} // namespace tacit
