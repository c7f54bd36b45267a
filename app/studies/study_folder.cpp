#include "studies/study_folder.h"

#include "base/data_files.h"
#include "base/digest.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "match/recorder.h"
#include "record/withdrawal_mark.h"
#include "studies/study_text.h"
#include "studies/study_version.h"
#include "studies/withdrawal.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QUuid>

#include <filesystem>
#include <numeric>

namespace tacit {
namespace {

/// Takes a lock, so that two copies of Tacit on one folder cannot give out the same pseudonym or the same
/// place in a cell. The lock is held only for a moment, so this waits for it.
std::unique_ptr<Journal> lockForEnrolling(const QString& studyFolder)
{
    for (const QDeadlineTimer patience(10'000);; QThread::msleep(5)) {
        try {
            return std::make_unique<Journal>(QDir(studyFolder).filePath(".enrolling.lock"));
        } catch (const FileInUse&) {
            if (patience.hasExpired()) {
                throw;
            }
        }
    }
}

void copyPictures(const Study& study, const QString& folder)
{
    for (const QString& name : study.pictures) {
        if (const QString copy = pathInside(folder, name); !QFileInfo::exists(copy)) {
            saveText(copy, readPicture(study.folder, name).toStdString());
        }
    }
}

/// A withdrawn person's pseudonym is not given out again.
int nextNumberIn(const QString& studyFolder)
{
    auto taken = static_cast<int>(foldersIn(studyFolder + "/withdrawn").size());
    int highest = 0;
    std::error_code error;
    // Only the folders' names are read, because a dry run calls this for each of thousands of participants.
    for (const auto& entry :
         std::filesystem::directory_iterator(QDir(studyFolder + "/participants").filesystemPath(), error)) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with('P')) {
            ++taken;
            highest = std::max(highest, parseNumber<int>(name.substr(1, name.find('-') - 1)).value_or(0));
        }
    }
    return std::max(taken, highest) + 1;
}

} // namespace

const Schedule& Roster::nextCell(const CheckedStudy& checked, ParticipantKind kind) const
{
    // A group frees its cell as soon as one member does.
    std::map<std::pair<std::string, std::string>, bool> holds;
    for (const Participant& own : participants) {
        if (own.version == checked.version && own.isRehearsal == (kind != ParticipantKind::Real) &&
            own.isStandIn == (kind == ParticipantKind::DryRun)) {
            bool& isWhole =
                holds.try_emplace({own.cell, own.grouping ? own.group() : own.key}, true).first->second;
            isWhole = isWhole && own.holdsCell();
        }
    }
    std::map<std::string, int> held;
    std::ranges::for_each(
        holds, [&](const auto& entry) { held[entry.first.first] += static_cast<int>(entry.second); });
    const auto heldIn = [&](std::size_t cell) { return held[checked.schedules[cell].cell]; };
    std::vector<std::size_t> cells(checked.schedules.size());
    std::iota(cells.begin(), cells.end(), 0);
    // Each round of the cells has an order of its own, so that the next cell cannot be foreseen.
    Dice(Seed{static_cast<std::uint64_t>(checked.study.seed)}, Purpose::Assignment,
         -heldIn(std::ranges::min(cells, {}, heldIn)))
        .shuffle(cells);
    // Among the emptiest cells, the one wins whose conditions, and then whose order and list, have the fewest
    // people. So the levels stay even when the study stops between two rounds.
    std::map<Factors, int> inCombination;
    std::map<std::pair<std::string, std::string>, int> atLevel;
    std::map<std::size_t, int> inOrder;
    std::map<int, int> inList;
    for (const Schedule& own : checked.schedules) {
        const int count = held[own.cell];
        inCombination[own.levels] += count;
        inOrder[own.order] += count;
        inList[own.list] += count;
        std::ranges::for_each(own.levels, [&](const auto& level) { atLevel[level] += count; });
    }
    return checked.schedules[std::ranges::min(cells, {}, [&](std::size_t cell) {
        const Schedule& own = checked.schedules[cell];
        int atItsLevels = 0;
        std::ranges::for_each(own.levels, [&](const auto& level) { atItsLevels += atLevel[level]; });
        return std::tuple(heldIn(cell), inCombination[own.levels], atItsLevels, inOrder[own.order],
                          inList[own.list]);
    })];
}

void StudyFolder::saveStudy(Json json) const
{
    changePaths(json, [this](const QString& file) { return QDir(m_path).relativeFilePath(file); });
    saveText(pathInside(m_path, studyFileName), dumpJson(json, 2) + "\n");
}

void StudyFolder::copyStudyFrom(const QString& path) const
{
    // A study with problems is copied too, so that they can be mended in the form.
    StudyProblems problems;
    const Study study = Study::from(readStudyJson(path), path, problems);
    copyPictures(study, m_path);
    saveStudy(study.json);
}

Json StudyFolder::restored(const std::string& version, const Json& present) const
{
    const Study frozen = CheckedStudy::load(versionFile(version)).study;
    copyPictures(frozen, m_path);
    Json json = frozen.json;
    for (const char* key : {"version", "title", "participants", "reader", "hosting"}) {
        json.erase(key);
        if (present.contains(key)) {
            json[key] = present[key];
        }
    }
    return json;
}

Roster StudyFolder::roster() const
{
    Roster roster;
    QStringList records;
    QStringList transcripts;
    for (const QFileInfo& folder : foldersIn(m_path + "/participants")) {
        // Copying one folder onto another can leave it inside the other.
        GameFolder found;
        try {
            transcripts += findGameFiles(folder.filePath(), found);
        } catch (const InputError& error) {
            roster.errors.emplace_back(error.what());
        }
        records += found.participantFiles;
    }
    std::vector<std::string> warnings;
    roster.participants = readParticipants(records, roster.errors, warnings);
    std::ranges::stable_sort(roster.participants, {}, [](const Participant& own) { return own.id.size(); });
    std::set<std::string> known{""};
    for (Participant& own : roster.participants) {
        known.insert(own.key);
        // A withdrawn participant whose record is still here is listed, so that they can be withdrawn again,
        // but holds no place in a cell.
        if (wasWithdrawn(own.path, own.key)) {
            own.ruling = "withdrawn";
            roster.errors.push_back(withdrawnNotice(own.path));
        }
    }
    for (const QString& path : transcripts) {
        if (const auto header = peekAtHeader(path);
            header && header->study && !known.contains(header->study->key)) {
            roster.errors.push_back(missingParticipantNotice(path));
        }
    }
    roster.withdrawn = countWithdrawn(m_path);

    return roster;
}

Roster StudyFolder::rosterAfterTidying() const
{
    Roster read = roster();
    try {
        finishWithdrawals(m_path);
    } catch (const StorageError& error) {
        read.errors.emplace_back(error.what());
    }
    return read;
}

QString StudyFolder::versionFile(const std::string& version) const
{
    return pathInside(m_path, frozenStudyPath(version));
}

CheckedStudy StudyFolder::recognised(CheckedStudy checked) const
{
    if (const QString file = QDir(m_path).filePath(frozenStudyPath(checked.version));
        QFileInfo::exists(file)) {
        checked.study.keepPhrasesBeside(file);
        return checked;
    }
    std::vector<std::string> names;
    for (const QFileInfo& folder : foldersIn(m_path + "/versions")) {
        try {
            const std::string name = folder.fileName().toStdString();
            const CheckedStudy frozen = CheckedStudy::load(QDir(m_path).filePath(frozenStudyPath(name)));
            if (frozen.version == checked.version && firstReleaseHashOf(frozen) == name &&
                frozen.callsTheSameAs(checked)) {
                names.push_back(name);
            }
        } catch (const InputError&) {
            // A copy that can no longer be run is not today's study.
        }
    }
    // Several names from `firstReleaseHashOf` can stand for one design, as when only the number of
    // participants differs. The study goes on in the version that was taken last.
    const std::vector<std::string> taken = names.size() > 1 ? roster().versions() : names;
    const auto last = std::find_first_of(taken.rbegin(), taken.rend(), names.begin(), names.end());
    if (!names.empty()) {
        checked.version = last != taken.rend() ? *last : names.front();
    }
    return checked;
}

void StudyFolder::keepVersion(const CheckedStudy& checked) const
{
    const QString file = versionFile(checked.version);
    const QString folder = QFileInfo(file).path();
    const auto keep = [](const QString& path, const std::string& text) {
        if (!QFileInfo::exists(path) || readText(path) != text) {
            saveText(path, text);
        }
    };
    for (const auto& [name, hash] : partnersPrompts(checked)) {
        if (const QString frozen = pathInside(folder, "prompts/" + toQString(name));
            !QFileInfo::exists(frozen)) {
            saveText(frozen, readText(resourcePath("prompts/" + toQString(name))));
        }
    }
    if (const QString phrases = frozenPhrasesBeside(file); !QFileInfo::exists(phrases)) {
        savePhrases(phrases, Phrases::shipped(checked.study.language).all());
    }
    copyPictures(checked.study, folder);
    // A version that is named by `firstReleaseHashOf` hashes its whole file, so its frozen copy must not be
    // rewritten.
    if (checked.version != designHashOf(checked)) {
        return;
    }
    Json json = checked.study.json;
    json["version"] = checked.study.hasFirstReleaseDefaults ? 1 : studyVersion;
    // A frozen copy may be published, and must not give away the completion codes.
    json.erase("hosting");
    changePaths(json, [&](const QString& source) {
        // The copy keeps the file's name, because a list's items are known by that name.
        const std::string text = readText(source);
        const QString copy = toQString(digestOf(text, 8)) + "/" + QFileInfo(source).fileName();
        keep(pathInside(folder, copy), text);
        return copy;
    });
    keep(file, dumpJson(json, 2) + "\n");
}

Participant StudyFolder::enrol(const CheckedStudy& checked, const Entrance& entrance,
                               const std::vector<ConsentBox>& boxes) const
{
    const ParticipantKind kind = entrance.kind;
    // The version is worked out again, since a prompt may have been edited while the consent page was open.
    CheckedStudy current = checked;
    current.version = designHashOf(checked);
    current = recognised(std::move(current));
    const QDir people(pathInside(m_path, "participants"));
    const auto lock = lockForEnrolling(m_path);
    keepVersion(current);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    Participant participant{.key = QUuid::createUuid().toString(QUuid::Id128).left(16).toStdString(),
                            .study = current.study.title,
                            .version = current.version,

                            .isRehearsal = kind != ParticipantKind::Real,
                            .isStandIn = kind == ParticipantKind::DryRun,
                            .allowedFailures = current.study.allowedFailures,
                            .consented = now,
                            .notice = current.notice(),
                            .boxes = boxes,
                            .pay = current.study.pay,
                            .browser = entrance.browser};
    if (!current.study.hasGroups()) {
        participant.cell = entrance.cell.empty() ? roster().nextCell(current, kind).cell : entrance.cell;
    }
    if (const auto own = std::ranges::find(current.schedules, participant.cell, &Schedule::cell);
        own != current.schedules.end()) {
        participant.levels = own->levels;
    }
    participant.id = fmt::format("P{:03}", nextNumberIn(m_path));
    // The key is in the folder's name, so that folders from two computers can be copied together.
    const QString name = toQString(participant.code());
    participant.path = people.filePath(name + "/" + toQString(participant.id) + participantSuffix);
    try {
        appendForGood(participant.path, participant.firstLine());
    } catch (const StorageError&) {
        QDir(people.filePath(name)).removeRecursively();
        throw;
    }
    return participant;
}

CheckedStudy StudyFolder::studyOf(const Participant& participant) const
{
    CheckedStudy checked = CheckedStudy::load(versionFile(participant.version));
    if (checked.version != participant.version && firstReleaseHashOf(checked) != participant.version) {
        throw InputError(versionFile(participant.version), "",
                         fmt::format("this is no longer the study that {} began. The copy, or a partner's "
                                     "model profile, has been changed",
                                     participant.id));
    }
    checked.version = participant.version;
    // The first release showed examples and confirmations. A version that people took with them goes on with
    // them.
    if (checked.study.hasFirstReleaseDefaults &&
        std::ranges::any_of(roster().participants, [&](const Participant& own) {
            return own.isFromFirstRelease && !own.isRehearsal && own.version == participant.version;
        })) {
        checked.study.audience = {Phrases::standard(), true};
    }
    return checked;
}

void StudyFolder::note(const Participant& participant, const ParticipantEvent& event)
{
    appendForGood(participant.path, lineOf(event, QDateTime::currentDateTimeUtc()));
}

void StudyFolder::markDropout(const Participant& participant)
{
    Journal record(participant.path);
    for (const GameListing& game : gamesOf(participant)) {
        // The game of a group is left to the study's rule, which applies when the others come back.
        if (game.status == Status::Interrupted && game.participants.size() == 1) {
            abortTranscript(readTranscript(game.path));
        }
    }
    record.append(lineOf(Departure{Status::Aborted}, QDateTime::currentDateTimeUtc()), Durability::Synced);
    record.confirm();
}

void StudyFolder::withdraw(const Participant& participant, const QStringList& otherFolders) const
{
    withdrawFrom(m_path, participant, otherFolders);
}

QString StudyFolder::folderOfGroup(const std::string& group) const
{
    return pathInside(m_path, "groups/" + toQString(group));
}

QString StudyFolder::folderFor(const RunPlan& standIn) const
{
    return pathInside(m_path, "models/" + toQString(standIn.digest()));
}

std::vector<GameListing> gamesOf(const Participant& participant)
{
    const QDir own = QFileInfo(participant.path).dir();
    QStringList paths{own.path()};
    if (const QString shared = own.filePath("../../groups/" + toQString(participant.group()));
        participant.grouping && QFileInfo::exists(shared)) {
        paths << QDir::cleanPath(shared);
    }
    std::vector<GameListing> games;
    for (const QString& path : paths) {
        const GameFolder folder = scanFolder(path);
        if (!folder.errors.empty()) {
            throw InputError(folder.errors.front());
        }
        std::ranges::copy_if(folder.games, std::back_inserter(games), [&](const GameListing& game) {
            return game.participants.contains(toQString(participant.key));
        });
    }
    return games;
}

Earnings earningsOf(const Participant& participant)
{
    std::vector<PlayedGame> games;
    for (const GameListing& listing : gamesOf(participant)) {
        if (const Transcript game = listing.read(); game.header.isPlayedByParticipants()) {
            games.push_back(PlayedGame::of(game));
        }
    }
    return Earnings::of(participant, games);
}

} // namespace tacit
