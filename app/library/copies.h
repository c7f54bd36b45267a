#pragma once

#include "record/header.h"

#include <QStringList>

/// A fork or an import can put a participant's words in any folder. Those folders are noted in the settings
/// folder, so that a withdrawal can look in them.
namespace tacit {

/// Notes the folder if the game holds a participant's words. Call it before the game is saved there. Throws
/// StorageError.
void noteCopyOf(const Header& game, const QString& folder);
/// Returns the folders that have been noted. Throws InputError.
QStringList foldersWithCopies();

} // namespace tacit
