#include "exchange/import.h"

#include "annotation/packet.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "exchange/file_format.h"
#include "exchange/imported_game.h"
#include "exchange/label_import.h"
#include "labels/grammar_labels.h"
#include "library/copies.h"

#include <QFileInfo>

namespace tacit {
namespace {

/// Thrown to leave an importer when the user has stopped it.
struct Stopped : std::exception {};

void readGames(FileFormat format, const ImportJob& job)
{
    if (format == FileFormat::Json) {
        const Json json = parseJsonFile(job.path, withoutPythonNumbers(job.text));
        const JsonNode root(json, job.path);
        (json.is_array() || json.contains("edus") ? importMinecraftDialogues : importCraftLog)(job, root);
    } else if (format == FileFormat::Situations) {
        importSituations(job);
    } else if (format == FileFormat::Bwim) {
        importBwimTranscript(job);
    } else if (format == FileFormat::DialogueTable) {
        importDialogueTable(job);
    } else {
        if (trimmed(job.text).starts_with('{') || trimmed(job.text).starts_with('[')) {
            parseJsonFile(job.path, job.text);
        }
        throw InputError(
            job.path, "",
            "this is no CRAFT log, BWIM transcript, Minecraft dialogue, file of situations, table with the "
            "columns speaker and text, table of labels, transcript or packet");
    }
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

    ImportResult run(const QStringList& paths)
    {
        try {
            // Labels are taken last, since they may be for games that come in the same call.
            for (const QString& path : paths) {
                attempt([&] { takeGames(path); });
            }
            for (const auto& file : m_labelFiles) {
                attempt([&] { takeLabels(file.first, file.second); });
            }
        } catch (const Stopped&) {
            m_result.warnings.emplace_back("The import was stopped. The same files can be imported again.");
        }
        if (m_games) {
            m_result.errors.insert(m_result.errors.end(), m_games->errors.begin(), m_games->errors.end());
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

    void takeGames(const QString& path)
    {
        int count = 0;
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const std::size_t errorsBefore = m_result.errors.size();
        const ImportJob job{path, readText(path), [&](ImportedGame& game) { keep(game, path, count++, now); },
                            m_result.errors};
        const FileFormat format = formatOf(path, job.text);
        if (format == FileFormat::Packet || format == FileFormat::LabelTable ||
            format == FileFormat::LabelFile) {
            m_labelFiles[path] = format;
        } else if (format == FileFormat::Transcript) {
            copyTranscript(path, job.text);
        } else {
            readGames(format, job);
            if (count == 0 && m_result.errors.size() == errorsBefore) {
                throw InputError(path, "", "the file holds no game");
            }
        }
    }

    void takeLabels(const QString& path, FileFormat format)
    {
        if (!m_games) {
            m_games = scanFolder(m_folder);
            m_games->errors.clear();
        }
        if (format == FileFormat::LabelTable) {
            m_result.labels +=
                importLabels(path, readLabelTable(path, readText(path), m_result.errors).rows, *m_games);
        } else if (format == FileFormat::LabelFile) {
            m_result.labelFiles += mergeLabelFiles({readText(path)}, path, *m_games);
        } else {
            const Packet packet = Packet::read(path);
            if (packet.labels.empty()) {
                throw InputError(path, "",
                                 "this packet holds no labels yet. Its annotator opens it under Annotate, "
                                 "and saves it to send back");
            }
            m_result.labelFiles += mergeLabelFiles(packet.labels, path, *m_games);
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
        if (save(transcript, transcript.text())) {
            for (const std::string& note : header.origin->notes) {
                m_result.warnings.push_back(
                    fmt::format("{}, {}: {}", source.toStdString(), onOneLine(transcript.game.item()), note));
            }
        }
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

ImportResult importFiles(const QStringList& paths, const QString& folder, const KeepGoing& keepGoing)
{
    return Importer(folder, keepGoing).run(paths);
}

std::optional<std::string> describeImport(const QString& path)
{
    std::vector<std::string> errors;
    std::size_t games = 0;
    std::size_t utterances = 0;
    const ImportJob job{path, readText(path),
                        [&](ImportedGame& game) {
                            ++games;
                            utterances += game.game().utteranceCount();
                        },
                        errors};
    const FileFormat format = formatOf(path, job.text);
    std::string description;
    if (format == FileFormat::Packet) {
        const Packet packet = Packet::read(path);
        description =
            fmt::format("a packet of {} for {}", counted(packet.size(), "utterance"), packet.annotator);
    } else if (format == FileFormat::LabelTable) {
        description = "a table of " + counted(readLabelTable(path, job.text, errors).rows.size(), "label");
    } else if (format == FileFormat::Json || format == FileFormat::Bwim ||
               format == FileFormat::DialogueTable) {
        readGames(format, job);
        description =
            fmt::format("{} with {} to import", counted(games, "game"), counted(utterances, "utterance"));
    } else {
        return std::nullopt;
    }
    if (!errors.empty()) {
        throw InputError(fmt::format("{}", fmt::join(errors, "\n")));
    }
    return description;
}

} // namespace tacit
