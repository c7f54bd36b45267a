#pragma once

#include <QString>
#include <QStringList>

/// The data that comes with Tacit and that a user may edit.
namespace tacit {

/// The folder that holds resources/ and scenarios/.
QString shippedDataFolder();
/// The JSON files in a folder of scenarios/, by name.
QStringList shippedScenarios(const QString& folder);
/// The user's own folder of settings. A file there takes the place of the same one under resources/.
QString userDataFolder();
/// Where opened packets are unpacked and labelled.
QString packetsFolder();
/// For a path such as "prompts/director.txt".
QString resourcePath(const QString& relativePath);

} // namespace tacit
