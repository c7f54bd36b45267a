#pragma once

#include "match/match.h"

#include <QTemporaryDir>

namespace tacit::speaker {

/// Has a model build one fully worded trial, to find out whether it can play. The transcript is thrown away.
/// Deleting the object stops the game.
class TestGame : public QObject {
    Q_OBJECT

public:
    enum class Finding : std::uint8_t { BuiltRight, BuiltWrong, Unreadable, CutShort, Failed };

    /// The game starts at once. Throws InputError or StorageError.
    TestGame(ModelProfile profile, const std::shared_ptr<ModelRun>& run);

    /// What the model is told to build, once it has been told.
    std::string instruction() const;
    /// Why the game stopped, if the finding is `CutShort` or `Failed`.
    const std::string& failure() const { return m_match->interruption(); }
    const Usage& usage() const { return m_usage; }

signals:
    /// Says what is being waited for.
    void progressed(const QString& activity);
    void finished(tacit::speaker::TestGame::Finding finding);

private:
    void notePhase();

    QTemporaryDir m_folder;
    std::unique_ptr<Match> m_match;
    Usage m_usage;
};

} // namespace tacit::speaker
