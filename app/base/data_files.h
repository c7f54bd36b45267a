#pragma once

#include <QString>
#include <QStringList>

/// These functions locate the data files that come with Tacit, and the user's own copies of them.
namespace tacit {

/// The folder that holds resources/ and scenarios/.
QString shippedDataFolder();
/// Returns the paths of the JSON files in a subfolder of scenarios/, sorted by name.
QStringList shippedScenarios(const QString& folder);
/// The user's own folder of settings. A file there takes the place of the same one under resources/.
QString userDataFolder();
/// The folder in which annotation packets are unpacked and labelled.
QString packetsFolder();
/// Resolves a path such as "prompts/director.txt" to the user's own copy if there is one, and otherwise to
/// the file that comes with Tacit.
QString resourcePath(const QString& relativePath);

/// Returns the path of a file of the browser's client, which the build makes from ui/web.
QString clientPath(const QString& name);

} // namespace tacit
