#include "labels/game_labels.h"

#include "base/digest.h"
#include "record/file_names.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tacit {

GameId gameOfLabelFile(const QString& path)
{
    // The name of a copied file may have extra words before the id, or between the id and the dot.
    static const QRegularExpression id(R"((?:^|/)(?:Copy of )?([\w-]*)[^/]*$)");
    return {id.match(path).captured(1).toStdString()};
}

GivenLabels GivenLabels::of(const LabelSource& source, const MaximLabels& labels,
                            std::shared_ptr<const Statements> statements)
{
    static const std::map<std::string, Standing> standings{
        {LabelSource::adjudication, Standing::Ruling}, {LabelSource::human, Standing::Annotator},
        {LabelSource::review, Standing::Reviewer},     {LabelSource::reader, Standing::Reader},
        {LabelSource::judge, Standing::Judge},         {LabelSource::designed().source, Standing::Design}};
    GivenLabels given{source, labels, std::move(statements)};
    if (source.isGrammar()) {
        given.standing = source == LabelSource::rules() ? Standing::Grammar : Standing::EarlierGrammar;
    } else if (standings.contains(source.source) &&
               (!source.isMachine() || labels.count(Verdict::Unsure) < std::ssize(allOf<Maxim>()))) {
        given.standing = standings.at(source.source);
    }
    return given;
}

GivenLabels GivenLabels::of(const LabelSource& source, const LabelledReading& reading)
{
    return of(source, reading.labels, std::make_shared<const Statements>(reading.statements));
}

const GivenLabels* firstReadingOf(const std::vector<GivenLabels>& labels)
{
    const auto found =
        std::ranges::find_if(labels, [](const GivenLabels& given) { return given.statements != nullptr; });
    return found == labels.end() ? nullptr : &*found;
}

QStringList LabelFinder::filesBeside(const QString& transcriptPath, const GameId& game)
{
    const auto [folder, isNew] = m_folders.try_emplace(QFileInfo(transcriptPath).path());
    if (isNew) {
        for (QDirIterator files(folder->first, QDir::Files); files.hasNext();) {
            if (const QString path = files.next(); recordKindOf(path) == RecordKind::Labels) {
                folder->second[gameOfLabelFile(path)].push_back(path);
            }
        }
    }
    QStringList paths = folder->second[game];
    paths.sort();
    return paths;
}

GameLabels GameLabels::from(const QStringList& paths, std::vector<std::string>& errors,
                            std::vector<std::string>& warnings)
{
    GameLabels labels;
    for (const QString& path : paths) {
        try {
            LabelFile file = readLabelFile(path);
            warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());
            labels.add(std::move(file));
        } catch (const InputError& error) {
            errors.emplace_back(error.what());
        }
    }
    return labels;
}

GameLabels GameLabels::beside(const QString& transcriptPath, const GameId& game,
                              std::vector<std::string>& warnings)
{
    return from(LabelFinder().filesBeside(transcriptPath, game), warnings, warnings);
}

void GameLabels::add(LabelFile file)
{
    // Within a file the last line wins whatever the clock did; between files, the later time.
    std::map<std::pair<std::string, Dimension>, LabelRecord> last;
    for (LabelRecord& record : file.records) {
        std::pair key(record.utteranceId, record.dimension);
        last.insert_or_assign(std::move(key), std::move(record));
    }
    if (!last.empty()) {
        auto& held = m_records[file.source];
        held.merge(last);
        for (auto& [key, record] : last) {
            if (record.time >= held[key].time) {
                held[key] = std::move(record);
            }
        }
    }
    for (auto& [utterance, stored] : file.statements) {
        if (StoredStatements& held = m_statements[file.source][utterance];
            !held.statements || stored.time >= held.time) {
            held = std::move(stored);
        }
    }
    for (ModelCall& call : file.calls) {
        m_readerCalls.emplace_back(file.source, std::move(call));
    }
    std::ranges::move(file.samples, std::back_inserter(m_samples));
    for (const std::string& utterance : file.revealed) {
        m_revealed.emplace(file.source, utterance);
    }
}

void GameLabels::put(const LabelSource& source, const LabelRecord& record)
{
    m_records[source][{record.utteranceId, record.dimension}] = record;
}

const LabelRecord* GameLabels::record(const LabelSource& source, const std::string& utteranceId,
                                      const Dimension& dimension) const
{
    const auto records = m_records.find(source);
    if (records == m_records.end()) {
        return nullptr;
    }
    const auto found = records->second.find({utteranceId, dimension});
    return found == records->second.end() ? nullptr : &found->second;
}

const Label* GameLabels::find(const LabelSource& source, const std::string& utteranceId,
                              const Dimension& dimension) const
{
    const LabelRecord* latest = record(source, utteranceId, dimension);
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

std::optional<LabelSource> GameLabels::grammarOf(const std::string& utteranceId) const
{
    std::optional<LabelSource> best;
    const auto orderOf = [&](const LabelSource& source) {
        return std::pair(source == LabelSource::rules(), record(source, utteranceId, Maxim{})->time);
    };
    for (const auto& entry : m_records) {
        const LabelSource& source = entry.first;
        const auto isLabelled = [&](Maxim maxim) { return find(source, utteranceId, maxim) != nullptr; };
        if (source.isGrammar() && std::ranges::all_of(allOf<Maxim>(), isLabelled) &&
            (!best || orderOf(source) >= orderOf(*best))) {
            best = source;
        }
    }
    return best;
}

bool GameLabels::grammarIsUnsure(const std::string& utteranceId) const
{
    const auto grammar = grammarOf(utteranceId);
    return !grammar || whole(*grammar, utteranceId)->count(Verdict::Unsure) > 0;
}

std::vector<GivenLabels> GameLabels::ranked(const std::string& utteranceId) const
{
    std::vector<GivenLabels> all;
    for (const auto& [source, records] : m_records) {
        const auto labels = isSuperseded(source, utteranceId) ? std::nullopt : whole(source, utteranceId);
        if (!labels) {
            continue;
        }
        GivenLabels& given =
            all.emplace_back(GivenLabels::of(source, *labels, statements(source, utteranceId)));
        if ((given.standing == Standing::Ruling && !isSettled(source, utteranceId)) ||
            (given.standing == Standing::Annotator && std::ranges::any_of(allOf<Maxim>(), [&](Maxim maxim) {
                 return isDisputed(utteranceId, maxim);
             }))) {
            given.standing = Standing::Unsettled;
        }
    }
    // Among equals the latest comes first.
    std::ranges::stable_sort(all, {}, [&](const GivenLabels& given) {
        return std::pair(given.standing,
                         -record(given.source, utteranceId, Maxim{})->time.toMSecsSinceEpoch());
    });
    return all;
}

std::shared_ptr<const Statements> GameLabels::statements(const LabelSource& source,
                                                         const std::string& utteranceId) const
{
    const auto own = m_statements.find(source);
    return own != m_statements.end() && own->second.contains(utteranceId)
               ? own->second.at(utteranceId).statements
               : nullptr;
}

std::shared_ptr<const Statements> GameLabels::statements(const std::string& utteranceId) const
{
    const std::vector<GivenLabels> all = ranked(utteranceId);
    const GivenLabels* read = firstReadingOf(all);
    return read != nullptr ? read->statements : nullptr;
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

bool GameLabels::isDisputed(const std::string& utteranceId, const Dimension& dimension) const
{
    std::vector<const Label*> given;
    for (const LabelSource& source : sources(LabelSource::human)) {
        if (const Label* label = find(source, utteranceId, dimension)) {
            if (std::ranges::any_of(given, [&](const Label* other) { return label->contradicts(*other); })) {
                return true;
            }
            given.push_back(label);
        }
    }
    return false;
}

bool GameLabels::isDisputed(const std::string& utteranceId) const
{
    bool isDisputedYet = false;
    forEach({utteranceId}, [&](const LabelSource& source, const LabelRecord& record) {
        isDisputedYet = isDisputedYet ||
                        (source.source == LabelSource::human && isDisputed(utteranceId, record.dimension));
    });
    return isDisputedYet;
}

std::string GameLabels::basisOf(const std::string& utteranceId, const Dimension& dimension) const
{
    Json given = Json::array();
    for (const LabelSource& source : sources(LabelSource::human)) {
        if (const Label* label = find(source, utteranceId, dimension)) {
            given.push_back(Json::array(
                {source.annotator, label->valueText(), std::set(label->kinds.begin(), label->kinds.end())}));
        }
    }
    return digestOf(dumpJson(given), 12);
}

bool GameLabels::isStale(const LabelRecord& ruling) const
{
    return !ruling.basis.empty() && ruling.basis != basisOf(ruling.utteranceId, ruling.dimension);
}

bool GameLabels::isSettled(const LabelSource& adjudicator, const std::string& utteranceId) const
{
    const auto maxims = allOf<Maxim>();
    return isDone(adjudicator, utteranceId, std::vector<Dimension>(maxims.begin(), maxims.end()));
}

bool GameLabels::isDone(const LabelSource& source, const std::string& utteranceId,
                        std::span<const Dimension> dimensions) const
{
    return std::ranges::all_of(dimensions, [&](const Dimension& dimension) {
        const LabelRecord* latest = record(source, utteranceId, dimension);
        return latest != nullptr && latest->label && !isStale(*latest);
    });
}

} // namespace tacit
