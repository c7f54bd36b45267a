#pragma once

#include "record/header.h"

#include <QStringList>

/// A fork or an import can put a participant's words in any folder. Those folders are noted in the settings
/// folder, so that a withdrawal can look in them.
namespace tacit {

/// Call it before such a game is saved there. It does nothing for other games. Throws StorageError.
void noteCopyOf(const Header& game, const QString& folder);
/// Throws InputError.
QStringList foldersWithCopies();

} // namespace tacit
