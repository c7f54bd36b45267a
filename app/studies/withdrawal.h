#pragma once

#include "record/participant.h"

#include <QFileInfo>

/// These functions delete one participant's data and nobody else's. Two people can share a pseudonym, and
/// after folders were copied together even a folder, so a participant's files are recognised by their key
/// alone.
namespace tacit {

/// Lists the subfolders of `path`. Symbolic links are not followed, since they could lead anywhere.
QFileInfoList foldersIn(const QString& path);

/// Deletes the participant's data, and leaves only a mark of the withdrawal in the study's folder. The record
/// goes last, so that after a crash the participant is still listed, and can be withdrawn again. Throws
/// StorageError.
void withdrawFrom(const QString& studyFolder, const Participant& participant,
                  const QStringList& otherFolders);
/// Deletes any data that lies in the folders of withdrawal marks, where a crash in release 0.1.0 could leave
/// it. Throws StorageError.
void finishWithdrawals(const QString& studyFolder);

} // namespace tacit
