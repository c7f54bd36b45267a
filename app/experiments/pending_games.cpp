#include "experiments/pending_games.h"

#include "base/loose_json.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "library/copies.h"
#include "models/service_client.h"

#include <QDir>

namespace tacit {
namespace {

constexpr std::string_view runFormat = "tacit-run";
constexpr int runVersion = 2;

std::set<std::string> partsThatDiffer(const Json& one, const Json& other)
{
    std::set<std::string> parts;
    for (const Json* design : {&one, &other}) {
        for (const auto& part : design->items()) {
            if (fieldOf(one, part.key().c_str()) != fieldOf(other, part.key().c_str())) {
                parts.insert(part.key());
            }
        }
    }
    return parts;
}

struct FoundJobs {
    std::map<int, QString> paths;
    std::set<int> ended;
    std::vector<std::string> errors;
};

/// Finds the games of the design with this digest.
FoundJobs jobsIn(const QString& path, const std::string& digest, const KeepGoing& keepGoing)
{
    GameFolder folder = unreadFolder(path);
    FoundJobs found;
    folder.forEachGame(
        [&](const Transcript& transcript) {
            const auto& place = transcript.header.experiment;
            if (place && place->design == digest && !found.ended.contains(place->job)) {
                found.paths[place->job] = transcript.path;
                if (transcript.game.ending()) {
                    found.ended.insert(place->job);
                }
            }
        },
        keepGoing);
    found.errors = std::move(folder.errors);
    return found;
}

} // namespace

Shard Shard::parse(std::string_view text)
{
    const auto parts = split(text, '/');
    const int index = parseNumber<int>(trimmed(parts.front())).value_or(-1);
    const int count = parseNumber<int>(trimmed(parts.back())).value_or(0);
    if (parts.size() != 2 || count < 1 || index < 0 || index > count) {
        throw InputError(fmt::format("a shard is I/N, with I from 0 to N, not \"{}\"", text));
    }
    return {index % count, count};
}

std::string titleInRunFile(const QString& path)
{
    return JsonFile(path, runFormat, runVersion).root()["title"].text();
}

int endedGamesOf(const RunPlan& runPlan, const QString& folder, const KeepGoing& keepGoing)
{
    return QDir(folder).exists(runFileName)
               ? static_cast<int>(jobsIn(folder, runPlan.digest(), keepGoing).ended.size())
               : 0;
}

Json readRunFile(const QString& path)
{
    const JsonFile document(path, runFormat, runVersion);
    const JsonNode root = document.root();
    return root["design"].json();
}

PendingGames::PendingGames(RunPlan runPlan, QString folder, Shard shard, const KeepGoing& keepGoing)
    : m_runPlan(std::move(runPlan)), m_folder(std::move(folder))
{
    std::set<int> ended;
    if (!m_runPlan.design.is_null()) {
        claimFolder(shard);
        m_digest = m_runPlan.digest();
        ended = findGames(keepGoing);
    }
    for (int job = 0; job < m_runPlan.size; ++job) {
        if (shard.has(job) && ended.contains(job)) {
            ++m_skipped;
        } else if (shard.has(job)) {
            m_left.push_back(job);
        }
    }
}

void PendingGames::claimFolder(Shard shard)
{
    const QString runFile = pathInside(m_folder, runFileName);
    if (!QFileInfo::exists(runFile)) {
        const Json run{{"format", runFormat},
                       {"version", runVersion},
                       {"title", m_runPlan.title},
                       {"design", m_runPlan.design}};
        saveText(runFile, dumpJson(run, 2) + "\n");
    }
    const JsonFile begun(runFile, runFormat, runVersion);
    const Json& design = begun.root()["design"].json();
    if (begun.root()["version"].integer() == 1 && m_runPlan.asInFirstRelease) {
        m_runPlan = m_runPlan.asInFirstRelease();
        // That release's prompts are gone. Each game records its own, so the report keeps the two kinds
        // apart.
        if (design.contains("prompts")) {
            m_runPlan.design["prompts"] = design["prompts"];
        }
    }
    if (const auto changed = partsThatDiffer(design, m_runPlan.design); !changed.empty()) {
        throw InputError(runFile, "",
                         fmt::format("this folder was begun with other settings, which differ in {}. Change "
                                     "them back, or choose a new folder",
                                     listed(changed, "and")));
    }
    try {
        m_lock.emplace(
            QDir(m_folder).filePath(QString(".shard-%1-of-%2.lock").arg(shard.index).arg(shard.count)));
    } catch (const FileInUse&) {
        throw StorageError(m_folder, "another copy of Tacit is running these games");
    }
}

std::set<int> PendingGames::findGames(const KeepGoing& keepGoing)
{
    FoundJobs found = jobsIn(m_folder, m_digest, keepGoing);
    m_paths = std::move(found.paths);
    m_errors = std::move(found.errors);
    return found.ended;
}

QStringList PendingGames::paths() const
{
    QStringList all;
    for (const auto& [job, path] : m_paths) {
        all.push_back(path);
    }
    return all;
}

std::unique_ptr<Match> PendingGames::open(int index, const std::shared_ptr<ModelRun>& run)
{
    const int job = m_left.at(index);
    PlannedGame game = m_runPlan.game(job);
    if (const auto begun = m_paths.find(job); begun != m_paths.end()) {
        return Match::resume(begun->second, std::move(game.seating), run);
    }
    game.header.index = job;
    if (auto& place = game.header.experiment) {
        place = {m_runPlan.title, m_digest, job, m_runPlan.size, place->cell};
    }
    noteCopyOf(game.header, m_folder);
    auto match = Match::start(std::move(game), m_folder, run);
    m_paths[job] = match->opened().path;
    return match;
}

std::unique_ptr<ModelJudge> PendingGames::makeJudge(const std::shared_ptr<ModelRun>& run) const
{
    if (!m_runPlan.judge) {
        return nullptr;
    }
    const auto judged = std::distance(m_paths.begin(), m_paths.lower_bound(m_runPlan.judgedJobs));
    return std::make_unique<ModelJudge>(makeClient(*m_runPlan.judge, run), m_runPlan.judge->modelName(),
                                        paths().first(judged), ModelJudge::Scope::FirstUtterances);
}

} // namespace tacit
