#pragma once

#include <QString>

#include <string>

/// A withdrawal leaves a mark, named by a hash of the participant's key. So their data stays out of every
/// figure and table even if an old copy of the study's folder brings it back.
namespace tacit {

inline const QString rehearsalMarkPrefix = "rehearsal-";

/// Returns the path of a participant's mark, relative to the study's folder.
QString withdrawalMarkOf(const std::string& key, bool isRehearsal);
/// Whether the participant with this key was withdrawn. `path` is any file in that participant's folder.
bool wasWithdrawn(const QString& path, const std::string& key);
std::string withdrawnNotice(const QString& path);

/// How many real participants have been withdrawn.
int countWithdrawn(const QString& studyFolder);

/// What the file in a mark holds if the participant had been screened out. Otherwise it is empty.
inline constexpr std::string_view screenedOutMark = "screened out";
/// How many of those whom `countWithdrawn` counts had been screened out. Throws InputError.
int countScreenedOutAndDeleted(const QString& studyFolder);

} // namespace tacit
