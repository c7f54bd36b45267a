#include "studies/study_folder.h"

#include "formats/data_files.h"
#include "formats/digest.h"
#include "formats/storage.h"
#include "formats/text_file.h"
#include "library/library_index.h"

#include <QDirIterator>
#include <QUuid>

#include <numeric>

namespace tacit {
namespace {

const QString rehearsalMark = "rehearsal-";

/// None behind a link, which could lead anywhere.
QFileInfoList foldersIn(const QString& path)
{
    return QFileInfo(path).isSymbolicLink()
               ? QFileInfoList()
               : QDir(path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name);
}

QStringList filesUnder(const QString& path)
{
    QStringList files;
    for (QDirIterator entries(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entries.hasNext();) {
        files.push_back(entries.next());
    }
    return files;
}

/// A transcript, a label file, the torn end of either or an ELAN file, of one of these games.
bool belongsTo(const QSet<QString>& games, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    return games.contains(QFileInfo(path).baseName()) &&
           (name.contains(transcriptSuffix) || name.contains(labelFileSuffix) || name.endsWith(".eaf"));
}

} // namespace

std::vector<std::string> Roster::versions() const
{
    std::vector<std::string> frozen;
    for (const Participant& participant : participants) {
        if (!participant.isRehearsal && std::ranges::count(frozen, participant.version) == 0) {
            frozen.push_back(participant.version);
        }
    }
    return frozen;
}

const Schedule& Roster::nextCell(const CheckedStudy& checked, Attendance attendance) const
{
    std::map<std::string, int> held;
    for (const Participant& participant : participants) {
        if (participant.version == checked.version &&
            participant.isRehearsal == (attendance != Attendance::Real) &&
            participant.isStandIn == (attendance == Attendance::DryRun) && participant.holdsCell()) {
            ++held[participant.cell];
        }
    }
    const auto heldIn = [&](std::size_t cell) { return held[checked.schedules[cell].cell]; };
    std::vector<std::size_t> cells(checked.schedules.size());
    std::iota(cells.begin(), cells.end(), 0);
    // Each round of the cells has an order of its own, so that the next cell cannot be foreseen.
    Dice(Seed{static_cast<std::uint64_t>(checked.study.seed)}, Purpose::Assignment,
         -heldIn(std::ranges::min(cells, {}, heldIn)))
        .shuffle(cells);
    return checked.schedules[std::ranges::min(cells, {}, heldIn)];
}

void StudyFolder::saveStudy(Json json) const
{
    changePaths(json, [this](const QString& file) { return QDir(m_path).relativeFilePath(file); });
    saveText(pathInside(m_path, studyFileName), dumpJson(json, 2) + "\n");
}

Roster StudyFolder::roster() const
{
    Roster roster;
    std::vector<std::string> warnings;
    for (const QFileInfo& folder : foldersIn(m_path + "/participants")) {
        try {
            // An empty one is from a stop between making the file and its first line: nobody began.
            if (const QString file = QDir(folder.filePath()).filePath(folder.fileName() + participantSuffix);
                QFileInfo(file).size() > 0) {
                roster.participants.push_back(Participant::read(file, warnings));
            }
        } catch (const InputError& error) {
            roster.errors.emplace_back(error.what());
        }
    }
    std::ranges::stable_sort(roster.participants, {}, [](const Participant& own) { return own.id.size(); });
    roster.withdrawn =
        static_cast<int>(std::ranges::count_if(foldersIn(m_path + "/withdrawn"), [](const QFileInfo& folder) {
            return !folder.fileName().startsWith(rehearsalMark);
        }));
    try {
        finishWithdrawals();
    } catch (const StorageError& error) {
        roster.errors.emplace_back(error.what());
    }
    return roster;
}

QString StudyFolder::versionFile(const std::string& version) const
{
    return pathInside(m_path, "versions/" + QFileInfo(toQString(version)).fileName() + "/frozen-study.json");
}

void StudyFolder::keepVersion(const CheckedStudy& checked) const
{
    const QString file = versionFile(checked.version);
    if (QFileInfo::exists(file)) {
        return;
    }
    Json json = checked.study.json;
    changePaths(json, [folder = QFileInfo(file).path()](const QString& source) {
        // Under its own name, which a list's items are known by.
        const std::string text = readText(source);
        const QString copy = toQString(digestOf(text, 8)) + "/" + QFileInfo(source).fileName();
        saveText(pathInside(folder, copy), text);
        return copy;
    });
    saveText(file, dumpJson(json, 2) + "\n");
}

Participant StudyFolder::enrol(const CheckedStudy& checked, Attendance attendance,
                               const std::string& cell) const
{
    keepVersion(checked);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    Participant participant{.key = QUuid::createUuid().toString(QUuid::Id128).left(16).toStdString(),
                            .study = checked.study.title,
                            .version = checked.version,
                            .cell = cell.empty() ? roster().nextCell(checked, attendance).cell : cell,
                            .isRehearsal = attendance != Attendance::Real,
                            .isStandIn = attendance == Attendance::DryRun,
                            .allowedFailures = checked.study.allowedFailures,
                            .consented = now,
                            .notice = checked.notice()};
    const QDir people(pathInside(m_path, "participants"));
    // A withdrawn person's pseudonym is never given out again. Making the folder claims the number.
    QString name;
    for (auto number = foldersIn(people.path()).size() + foldersIn(m_path + "/withdrawn").size() + 1;
         name.isEmpty() || !claimFolder(people.filePath(name)); ++number) {
        name = QString("P%1").arg(number, 3, 10, QChar(u'0'));
    }
    participant.id = name.toStdString();
    participant.path = people.filePath(name + "/" + name + participantSuffix);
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
    if (checked.version != participant.version) {
        throw InputError(versionFile(participant.version), "",
                         fmt::format("this is no longer the study that {} began. The copy, or a partner's "
                                     "model profile, has been changed",
                                     participant.id));
    }
    return checked;
}

void StudyFolder::note(const Participant& participant, const ParticipantEvent& event)
{
    appendForGood(participant.path, lineOf(event, QDateTime::currentDateTimeUtc()));
}

void StudyFolder::withdraw(const Participant& participant) const
{
    const QString own = QFileInfo(participant.path).path();
    const QString gone =
        QString("%1/%2%3").arg(pathInside(m_path, "withdrawn"), participant.isRehearsal ? rehearsalMark : "",
                               QUuid::createUuid().toString(QUuid::Id128).left(12));
    {
        // Its lock shows that nobody is sitting under this pseudonym.
        const Journal unused(participant.path);
    }
    // One rename takes them off the roster and counts them. The rest can be finished after a crash.
    makeFolder(QFileInfo(gone).path());
    moveTo(own, gone);
    finishWithdrawals();
}

void StudyFolder::finishWithdrawals() const
{
    for (const QFileInfo& gone : foldersIn(m_path + "/withdrawn")) {
        const QString mark = pathInside(gone.filePath(), "counted");
        QStringList files = filesUnder(gone.filePath());
        files.removeAll(mark);
        if (files.isEmpty()) {
            continue;
        }
        QSet<QString> games;
        for (const QString& file : files) {
            if (file.endsWith(transcriptSuffix)) {
                games.insert(QFileInfo(file).baseName());
            }
        }
        LibraryIndex::removeAll();
        for (const QString& copy : filesUnder(packetsFolder()) + filesUnder(m_path)) {
            if (belongsTo(games, copy) && !files.contains(copy)) {
                removePath(copy);
            }
        }
        std::ranges::for_each(files, removePath);
        // So that the count survives being copied by a program that skips empty folders.
        saveText(mark, "");
    }
}

QString StudyFolder::folderFor(const Programme& standIn) const
{
    return pathInside(m_path, "models/" + toQString(standIn.digest()));
}

} // namespace tacit
