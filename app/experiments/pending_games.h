#pragma once

#include "experiments/run_plan.h"
#include "labels/model_judge.h"
#include "library/game_folder.h"

namespace tacit {

/// One of several runs that share a run plan between them.
struct Shard {
    int index = 0;
    int count = 1;

    /// Parses "I/N". I may count from 0 or from 1, so N/N is the same as 0/N. Throws InputError.
    static Shard parse(std::string_view text);
    bool has(int job) const { return job % count == index; }
};

inline const QString runFileName = "tacit-run.json";

/// The design that a folder's run file holds. Throws InputError.
Json readRunFile(const QString& path);
/// Throws InputError.
std::string titleInRunFile(const QString& path);
/// Counts the plan's games that have ended in the folder, which need not exist. It takes no lock.
int endedGamesOf(const RunPlan& runPlan, const QString& folder, const KeepGoing& keepGoing);

/// The games of a run plan that a folder still lacks. While this object lives, it holds a lock, so that no
/// other run can take the same shard.
class PendingGames {
public:
    /// Throws InputError if the folder holds another design, and StorageError if it cannot be used.
    PendingGames(RunPlan runPlan, QString folder, Shard shard = {}, const KeepGoing& keepGoing = {});

    const RunPlan& runPlan() const { return m_runPlan; }
    const QString& folder() const { return m_folder; }
    /// Returns how many games of the shard had already ended.
    int skipped() const { return m_skipped; }
    int size() const { return static_cast<int>(m_left.size()); }
    /// Files that could not be read. Their games are played again.
    const std::vector<std::string>& errors() const { return m_errors; }
    /// The transcripts of the plan so far.
    QStringList paths() const;

    /// Resumes a game if it was begun, and otherwise starts it. Throws InputError or StorageError.
    std::unique_ptr<Match> open(int index, const std::shared_ptr<ModelRun>& run);
    /// Returns null if the plan has no judge. Throws InputError.
    std::unique_ptr<ModelJudge> makeJudge(const std::shared_ptr<ModelRun>& run) const;

private:
    void claimFolder(Shard shard);
    /// Returns the jobs that have ended.
    std::set<int> findGames(const KeepGoing& keepGoing);

    RunPlan m_runPlan;
    QString m_folder;
    std::string m_digest;
    /// An empty file, held only for its lock.
    std::optional<Journal> m_lock;
    std::vector<int> m_left;
    std::map<int, QString> m_paths;
    int m_skipped = 0;
    std::vector<std::string> m_errors;
};

} // namespace tacit
