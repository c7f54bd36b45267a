#pragma once

#include "support/fixtures.h"

#include <QMap>

namespace tacit::test {

/// Text that has gone wrong in other tools.
const QStringList& awkwardTexts();
/// Imports those as one dialogue between "007" and "NA", and returns its transcript.
QString importAwkwardDialogue(const Scratch& scratch, const QString& folder);

/// A CRAFT log in which D1 speaks three times a turn and the Builder asks, until it wins with a last move.
/// It starts with a large piece that has no span, and half of another.
QByteArray craftLog(int turns);
/// Two games: a right build after a question, a wrong one and an unreadable one; then a trial that is cut
/// off.
QByteArray bwimTranscript();

using Record = QMap<QString, QString>;
/// An exported table, with its text as people typed it.
QList<Record> exportedTable(const QString& folder, const char* table);
QStringList columnOf(const QList<Record>& records, const QString& name);

} // namespace tacit::test
