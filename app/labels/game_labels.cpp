#include "labels/game_labels.h"

#include "formats/digest.h"
#include "formats/text_file.h"

#include <QDir>

namespace tacit {

GameLabels GameLabels::from(const QStringList& paths, std::vector<std::string>& errors,
                            std::vector<std::string>& warnings)
{
    GameLabels labels;
    for (const QString& path : paths) {
        try {
            const LabelFile file = readLabelFile(path);
            warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());
            labels.add(file);
        } catch (const InputError& error) {
            errors.emplace_back(error.what());
        }
    }
    return labels;
}

QStringList GameLabels::filesBeside(const QString& transcriptPath, const GameId& game)
{
    const QDir folder = QFileInfo(transcriptPath).dir();
    QStringList paths = folder.entryList({toQString(game.text) + ".*" + labelFileSuffix}, QDir::Files);
    for (QString& path : paths) {
        path = folder.filePath(path);
    }
    return paths;
}

GameLabels GameLabels::beside(const QString& transcriptPath, const GameId& game,
                              std::vector<std::string>& warnings)
{
    return from(filesBeside(transcriptPath, game), warnings, warnings);
}

void GameLabels::add(const LabelFile& file)
{
    // Within a file the last line wins whatever the clock did; between files, the later time.
    std::map<std::pair<std::string, Maxim>, const LabelRecord*> last;
    for (const LabelRecord& record : file.records) {
        last[{record.utteranceId, record.maxim}] = &record;
    }
    for (const auto& [key, record] : last) {
        const auto [held, isNew] = m_records[file.source].try_emplace(key, *record);
        if (!isNew && record->time >= held->second.time) {
            held->second = *record;
        }
    }
    for (const std::string& utterance : file.revealed) {
        m_revealed.emplace(file.source, utterance);
    }
}

void GameLabels::put(const LabelSource& source, const LabelRecord& record)
{
    m_records[source][{record.utteranceId, record.maxim}] = record;
}

const LabelRecord* GameLabels::record(const LabelSource& source, const std::string& utteranceId,
                                      Maxim maxim) const
{
    const auto records = m_records.find(source);
    if (records == m_records.end()) {
        return nullptr;
    }
    const auto found = records->second.find({utteranceId, maxim});
    return found == records->second.end() ? nullptr : &found->second;
}

const Label* GameLabels::find(const LabelSource& source, const std::string& utteranceId, Maxim maxim) const
{
    const LabelRecord* latest = record(source, utteranceId, maxim);
    return latest != nullptr && latest->label ? &*latest->label : nullptr;
}

std::optional<MaximLabels> GameLabels::whole(const LabelSource& source, const std::string& utteranceId) const
{
    MaximLabels labels;
    for (const Maxim maxim : allOf<Maxim>()) {
        const Label* label = find(source, utteranceId, maxim);
        if (label == nullptr) {
            return std::nullopt;
        }
        labels[maxim] = *label;
    }
    return labels;
}

std::optional<MaximLabels> GameLabels::byRules(const std::string& utteranceId) const
{
    std::vector<LabelSource> versions = sources("rules");
    std::ranges::sort(versions, std::greater{}, [](const LabelSource& source) {
        return std::pair(source.annotator.size(), source.annotator);
    });
    for (const LabelSource& source : versions) {
        if (auto labels = whole(source, utteranceId)) {
            return labels;
        }
    }
    return std::nullopt;
}

void GameLabels::forEach(const std::vector<std::string>& utteranceIds,
                         const std::function<void(const LabelSource&, const LabelRecord&)>& visit) const
{
    for (const std::string& id : utteranceIds) {
        for (const auto& [source, records] : m_records) {
            for (auto held = records.lower_bound({id, Maxim{}});
                 held != records.end() && held->first.first == id; ++held) {
                if (held->second.label) {
                    visit(source, held->second);
                }
            }
        }
    }
}

std::vector<LabelSource> GameLabels::sources() const
{
    std::vector<LabelSource> all;
    all.reserve(m_records.size());
    for (const auto& [source, records] : m_records) {
        all.push_back(source);
    }
    return all;
}

std::vector<LabelSource> GameLabels::sources(std::string_view kind) const
{
    std::vector<LabelSource> some = sources();
    std::erase_if(some, [kind](const LabelSource& source) { return source.source != kind; });
    return some;
}

bool GameLabels::isDisputed(const std::string& utteranceId, Maxim maxim) const
{
    std::set<Verdict> values;
    for (const LabelSource& source : sources(LabelSource::human)) {
        if (const Label* label = find(source, utteranceId, maxim)) {
            values.insert(label->value);
        }
    }
    return values.size() > 1;
}

bool GameLabels::isDisputed(const std::string& utteranceId) const
{
    return std::ranges::any_of(allOf<Maxim>(), [&](Maxim maxim) { return isDisputed(utteranceId, maxim); });
}

std::string GameLabels::basisOf(const std::string& utteranceId, Maxim maxim) const
{
    Json given = Json::array();
    for (const LabelSource& source : sources(LabelSource::human)) {
        if (const Label* label = find(source, utteranceId, maxim)) {
            given.push_back(Json::array({source.annotator, nameOf(label->value),
                                         std::set(label->kinds.begin(), label->kinds.end())}));
        }
    }
    return digestOf(dumpJson(given), 12);
}

bool GameLabels::isStale(const LabelRecord& ruling) const
{
    return !ruling.basis.empty() && ruling.basis != basisOf(ruling.utteranceId, ruling.maxim);
}

bool GameLabels::isSettled(const LabelSource& adjudicator, const std::string& utteranceId) const
{
    return std::ranges::all_of(allOf<Maxim>(), [&](Maxim maxim) {
        const LabelRecord* ruling = record(adjudicator, utteranceId, maxim);
        return ruling != nullptr && ruling->label && !isStale(*ruling);
    });
}

} // namespace tacit
