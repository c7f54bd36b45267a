#pragma once

#include "record/participant.h"

#include <QFileInfo>

/// Deleting one participant's data and nobody else's. Two people can have one pseudonym, and in folders that
/// were copied together even one folder, so what is theirs is told by their key alone.
namespace tacit {

/// None behind a link, which could lead anywhere.
QFileInfoList foldersIn(const QString& path);

/// Leaves only a mark under the study's folder. The record goes last, so that after a crash the participant
/// is still listed, and can be withdrawn again. Throws StorageError.
void withdrawFrom(const QString& studyFolder, const Participant& participant,
                  const QStringList& otherFolders);
/// Release 0.1.0 moved the data to the mark before deleting it, so this deletes what a crash left there.
/// Throws StorageError.
void finishWithdrawals(const QString& studyFolder);

/// How many real participants have been withdrawn.
int countWithdrawn(const QString& studyFolder);

} // namespace tacit
