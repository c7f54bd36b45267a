#include "exchange/import.h"

#include "annotation/packet.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "exchange/imported_game.h"
#include "exchange/label_import.h"
#include "labels/grammar_labels.h"
#include "library/copies.h"

#include "base/digest.h"
#include "exchange/elan_import.h"
#include <QFileInfo>

namespace tacit {
namespace {

/// Thrown to leave an importer when the user has stopped it.
struct Stopped : std::exception {};

/// Reads any format that needs no folder.
void readGames(const ImportJob& job)
{
    using enum FileFormat;
    static const std::map<FileFormat, void (*)(const ImportJob&)> importers{
        {Craft, importCraftLog},      {Minecraft, importMinecraftDialogues}, {Situations, importSituations},
        {Bwim, importBwimTranscript}, {DialogueTable, importDialogueTable},  {ChatLog, importChatLog},
        {Clem, importClemEpisode},    {LabelStudio, importLabelStudio},      {PlainTalk, importPlainTalk},
        {Subtitles, importSubtitles}};
    if (job.format == FileFormat::LabelTable) {
        for (const CsvTable& table : job.tables) {
            job.attempt({}, [&] {
                auto read = readLabelTable(job.path, table, job.errors);
                std::ranges::move(read.rows, std::back_inserter(job.labels));
                std::ranges::for_each(read.notes, [&](const std::string& note) { job.warn("", note); });
            });
        }
    } else if (importers.contains(job.format)) {
        importers.at(job.format)(job);
    } else {
        job.refuseAsUnknown();
    }
}

/// Whether a log says other things of a game than the one that the folder's copy came from.
bool isOfAnotherRun(const Header& imported, const Header& held)
{
    const auto contradicts = [&](const auto& condition) {
        return imported.origin->conditions.value(condition.key(), condition.value()) != condition.value();
    };
    const auto hasOtherPlayer = [&](const auto& seat) {
        return held.seats.contains(seat.first) && held.seats.at(seat.first).name != seat.second.name;
    };
    return held.origin && (std::ranges::any_of(held.origin->conditions.items(), contradicts) ||
                           std::ranges::any_of(imported.seats, hasOtherPlayer));
}

std::vector<Factors> columnsOfTalk(const Transcript& transcript)
{
    std::vector<Factors> columns;
    for (const Entry& entry : transcript.entries) {
        if (const Utterance* said = entry.utterance()) {
            columns.push_back(said->columns);
        }
    }
    return columns;
}

/// Whether each utterance of `more` has every cell that it has in `fewer`.
bool hasAllColumnsOf(const std::vector<Factors>& more, const std::vector<Factors>& fewer)
{
    return std::ranges::equal(more, fewer,
                              [](const Factors& a, const Factors& b) { return std::ranges::includes(a, b); });
}

/// Carries out one call of `importFiles`, and tracks the games that the folder holds so that none is added
/// twice.
class Importer {
public:
    Importer(QString folder, KeepGoing keepGoing)
        : m_folder(std::move(folder)), m_keepGoing(std::move(keepGoing))
    {
        makeFolder(m_folder);
        GameFolder found;
        for (const QString& path : findGameFiles(m_folder, found)) {
            if (const auto header = peekAtHeader(path)) {
                m_known[header->id].push_back(path);
            }
        }
    }

    ImportResult run(const QStringList& paths, const std::map<QString, ColumnChoice>& choices)
    {
        try {
            // Labels are taken last, since they may be for games that come in the same call.
            for (const QString& path : paths) {
                attempt([&] {
                    takeGames(
                        SourceFile::read(path, choices.contains(path) ? choices.at(path) : ColumnChoice()));
                });
            }
            for (const SourceFile& file : m_elanFiles) {
                attempt([&] { readInto(file, [this](const ImportJob& job) { importElan(job, games()); }); });
            }
            m_games.reset();
            for (const auto& file : m_labelFiles) {
                attempt([&] { takeLabels(file.first, file.second); });
            }
            for (const auto& [path, rows] : m_labelRows) {
                m_result.labels += rows.empty() ? 0 : importLabels(path, rows, games());
            }
        } catch (const Stopped&) {
            m_result.warnings.emplace_back("The import was stopped. The same files can be imported again.");
        }
        if (m_games) {
            m_result.errors.insert(m_result.errors.end(), m_games->errors.begin(), m_games->errors.end());
            m_result.warnings.insert(m_result.warnings.end(), m_games->warnings.begin(),
                                     m_games->warnings.end());
        }
        return m_result;
    }

private:
    void attempt(const std::function<void()>& work)
    {
        try {
            work();
        } catch (const InputError& error) {
            m_result.errors.emplace_back(error.what());
        }
    }

    GameFolder& games()
    {
        if (!m_games) {
            m_games = scanFolder(m_folder);
            m_games->errors.clear();
            m_games->warnings.clear();
        }
        return *m_games;
    }

    /// Has `read` find the file's games, and keeps them. Returns how many there were.
    int readInto(SourceFile file, const std::function<void(const ImportJob&)>& read)
    {
        int count = 0;
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const QString path = file.path;
        read({std::move(file), [&](ImportedGame& game) { keep(game, path, count++, now); }, m_result.errors,
              m_result.warnings, m_labelRows[path]});
        return count;
    }

    void takeGames(SourceFile file)
    {
        const QString path = file.path;
        const FileFormat format = file.format;
        const std::size_t errorsBefore = m_result.errors.size();
        if (format == FileFormat::Packet || format == FileFormat::LabelFile) {
            m_labelFiles[path] = format;
        } else if (format == FileFormat::Elan) {
            m_elanFiles.push_back(std::move(file));
        } else if (format == FileFormat::Transcript) {
            copyTranscript(path, file.text);
        } else if (readInto(std::move(file), readGames) == 0 && format != FileFormat::LabelTable &&
                   m_labelRows[path].empty() && m_result.errors.size() == errorsBefore) {
            throw InputError(path, "", "the file holds no game");
        }
    }

    void takeLabels(const QString& path, FileFormat format)
    {
        if (format == FileFormat::LabelFile) {
            m_result.labelFiles += mergeLabelFiles({readText(path)}, path, games());
        } else {
            const Packet packet = Packet::read(path);
            if (packet.labels.empty()) {
                throw InputError(path, "",
                                 "this packet holds no labels yet. Its annotator opens it under Annotate, "
                                 "and saves it to send back");
            }
            m_result.labelFiles += mergeLabelFiles(packet.labels, path, games());
        }
    }

    void keep(ImportedGame& game, const QString& source, int index, const QDateTime& now)
    {
        Transcript& transcript = game.transcript();
        Header& header = transcript.header;
        header.index = index;
        header.origin->file = QFileInfo(source).fileName().toStdString();
        if (!header.origin->hasTimes) {
            header.started = now;
            std::ranges::for_each(transcript.entries, [&](Entry& entry) { entry.time = now; });
        }
        const auto held = m_known.find(header.id);
        if (const auto other = held == m_known.end() ? std::nullopt : peekAtHeader(held->second.front());
            other && isOfAnotherRun(header, *other)) {
            header.id = {fmt::format(
                "{}-{}", header.origin->format,
                digestOf(header.id.text + dumpJson(header.origin->conditions) + describeSeating(header.seats),
                         16))};
        } else if (other && transcript.game.world() == World::None &&
                   takeNewColumns(transcript, source, held->second.front())) {
            return;
        }
        if (save(transcript, transcript.text())) {
            for (const std::string& note : header.origin->notes) {
                m_result.warnings.push_back(
                    fmt::format("{}, {}: {}", source.toStdString(), onOneLine(transcript.game.item()), note));
            }
        }
    }

    /// Gives the folder's copy of a dialogue the columns that it lacks. Returns false if there are none.
    bool takeNewColumns(const Transcript& imported, const QString& source, const QString& path)
    {
        Transcript held = readTranscript(path);
        const std::vector<Factors> columns = columnsOfTalk(imported);
        if (hasAllColumnsOf(columnsOfTalk(held), columns)) {
            return false;
        }
        if (!hasAllColumnsOf(columns, columnsOfTalk(held))) {
            m_result.warnings.push_back(
                fmt::format("{}, {}: the folder has this dialogue with other values in its columns, and "
                            "keeps those. To use the new ones, import into another folder",
                            source.toStdString(), onOneLine(imported.game.item())));
            return false;
        }
        for (Entry& entry : held.entries) {
            if (auto* said = std::get_if<Utterance>(std::get_if<Event>(&entry.content))) {
                said->columns = columns.at(said->number - 1);
            }
        }
        saveText(path, held.text());
        m_result.extended << path;
        return true;
    }

    void copyTranscript(const QString& path, const std::string& text)
    {
        Transcript transcript = parseTranscript(path, text);
        const GameId id = transcript.header.id;
        const QStringList held = copiesOf(id);
        if (held.isEmpty()) {
            save(transcript, text);
        } else if (!mergeCopy(transcript, text, held)) {
            keepApart(transcript, held.front());
        }
        // Labels name their game, so they do not fit a copy that is kept under another id.
        for (const QString& labels :
             transcript.header.id == id ? m_finder.filesBeside(path, id) : QStringList()) {
            m_labelFiles[labels] = FileFormat::LabelFile;
        }
    }

    /// Returns the folder's transcripts of this game, including copies that were kept apart under another id.
    QStringList copiesOf(const GameId& game) const
    {
        QStringList paths;
        const GameId original = game.original();
        for (auto known = m_known.lower_bound(original);
             known != m_known.end() && known->first.text.starts_with(original.text); ++known) {
            paths += known->first.original() == original ? known->second : QStringList();
        }
        return paths;
    }

    /// Merges the copy with a transcript among `paths` that it continues, or that continues it, and gives the
    /// copy that transcript's id. Returns false if it went on differently from all of them.
    bool mergeCopy(Transcript& copy, const std::string& text, const QStringList& paths)
    {
        for (const QString& path : paths) {
            if (const Transcript held = readTranscript(path); held.extends(copy)) {
                copy.header.id = held.header.id;
                m_result.known << path;
                return true;
            }
        }
        for (const QString& path : paths) {
            // Taking the lock makes sure that nobody is still playing in the shorter copy.
            const Journal unused(path);
            if (const Transcript held = readTranscript(path); copy.extends(held)) {
                const bool keepsId = std::exchange(copy.header.id, held.header.id) == held.header.id;
                copy.path = path;
                addGrammarLabels(copy, GameLabels::beside(path, copy.header.id, m_result.warnings));
                saveText(path, keepsId ? text : copy.text());
                m_result.extended << path;
                return true;
            }
        }
        return false;
    }

    void keepApart(Transcript& copy, const QString& held)
    {
        const QString source = copy.path;
        copy.header.id = copy.idOfOwnCopy();
        if (save(copy, copy.text())) {
            m_result.warnings.push_back(fmt::format(
                "{}: this and {} are copies of one game that went on differently. Both are kept, this one as "
                "{}, and a "
                "report counts one. The labels beside it were not taken, since they would fit either",
                source.toStdString(), held.toStdString(), copy.path.toStdString()));
        }
    }

    bool save(Transcript& transcript, const std::string& text)
    {
        if (m_keepGoing && !m_keepGoing(static_cast<int>(m_result.added.size() + m_result.known.size()), 0)) {
            throw Stopped();
        }
        if (const auto held = m_known.find(transcript.header.id); held != m_known.end()) {
            m_result.known << held->second.front();
            return false;
        }
        transcript.path = pathInside(m_folder, toQString(transcript.header.id.text) + transcriptSuffix);
        if (const auto there =
                QFileInfo::exists(transcript.path) ? peekAtHeader(transcript.path) : std::nullopt;
            there && there->id == transcript.header.id) {
            // Another copy of Tacit has imported it since the folder was read.
            m_result.known << transcript.path;
            return false;
        }
        if (QFileInfo(transcript.path).size() > 0) {
            throw InputError(transcript.path, "",
                             "a file that is not this game has its name. Move it away, and import again");
        }
        m_known[transcript.header.id] << transcript.path;
        noteCopyOf(transcript.header, m_folder);
        // The labels are saved first, so that a game is never there without them.
        addGrammarLabels(transcript);
        m_result.added << transcript.path;
        saveText(m_result.added.back(), text);
        return true;
    }

    QString m_folder;
    KeepGoing m_keepGoing;
    /// The folder's transcripts, whatever their files are called.
    std::map<GameId, QStringList> m_known;
    LabelFinder m_finder;
    std::map<QString, FileFormat> m_labelFiles;
    std::map<QString, std::vector<LabelRow>> m_labelRows;
    std::vector<SourceFile> m_elanFiles;
    std::optional<GameFolder> m_games;
    ImportResult m_result;
};

} // namespace

std::string ImportResult::headline() const
{
    std::vector<std::string> parts;
    for (const auto& [count, noun] :
         {std::pair{static_cast<int>(added.size()), "game"}, {labels, "label"}, {labelFiles, "label file"}}) {
        if (count > 0) {
            parts.push_back(counted(count, noun));
        }
    }
    return (parts.empty() ? "nothing" : listed(parts, "and")) + " added" +
           (extended.isEmpty() ? ""
                               : fmt::format(", {} brought up to date", counted(extended.size(), "game"))) +
           (known.isEmpty() ? "" : fmt::format(", {} already there", counted(known.size(), "game")));
}

ImportResult importFiles(const QStringList& paths, const QString& folder, const KeepGoing& keepGoing,
                         const std::map<QString, ColumnChoice>& choices)
{
    return Importer(folder, keepGoing).run(paths, choices);
}

ImportTrial ImportTrial::of(const SourceFile& file)
{
    ImportTrial trial;
    std::vector<LabelRow> labels;
    const auto count = [&](ImportedGame& game) {
        ++trial.games;
        for (const Entry& entry : game.transcript().entries) {
            if (const Utterance* said = entry.utterance()) {
                ++trial.utterances;
                trial.speakers.insert(said->speaker);
            }
        }
    };
    const ImportJob job{file, count, trial.errors, trial.warnings, labels};
    GameFolder none;
    job.attempt({}, [&] { file.format == FileFormat::Elan ? importElan(job, none) : readGames(job); });
    trial.labels = labels.size();
    return trial;
}

std::optional<std::string> describeImport(const QString& path)
{
    const SourceFile file = SourceFile::read(path);
    if (file.format == FileFormat::Packet) {
        const Packet packet = Packet::read(path);
        return fmt::format("a packet of {} for {}", counted(packet.size(), "utterance"), packet.annotator);
    }
    const bool isText = !file.text.empty() || QFileInfo(path).size() == 0;
    if ((file.format == FileFormat::Unknown && isText) || file.format == FileFormat::Situations ||
        file.format == FileFormat::Transcript || file.format == FileFormat::LabelFile ||
        (!file.tables.empty() && file.tables.front().hasColumn("trialType"))) {
        return std::nullopt;
    }
    const ImportTrial trial = ImportTrial::of(file);
    if (!trial.errors.empty()) {
        // Text that only happens to have commas may be a script.
        if (trial.games == 0 && file.format == FileFormat::DialogueTable &&
            path.endsWith(".txt", Qt::CaseInsensitive)) {
            return std::nullopt;
        }
        throw InputError(fmt::format("{}", fmt::join(trial.errors, "\n")));
    }
    return file.format == FileFormat::LabelTable
               ? "a table of " + counted(trial.labels, "label")
               : fmt::format("{} with {} to import", counted(trial.games, "game"),
                             counted(trial.utterances, "utterance"));
}

} // namespace tacit
