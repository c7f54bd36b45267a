#include "labels/label_file.h"

#include "formats/text_file.h"
#include "formats/world_json.h"
#include "labels/codebook.h"
#include "labels/rule_labeller.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSysInfo>

namespace tacit {
namespace {

constexpr std::string_view formatName = "tacit-labels";

/// Tells machines apart without naming them.
const std::string& writerId()
{
    static const std::string id =
        QCryptographicHash::hash("tacit" + QSysInfo::machineUniqueId() + QSysInfo::machineHostName().toUtf8(),
                                 QCryptographicHash::Sha256)
            .toHex()
            .left(8)
            .toStdString();
    return id;
}

LabelRecord recordFrom(const JsonNode& node)
{
    LabelRecord record{node["utterance"].text(),
                       node["maxim"].as<Maxim>(),
                       {.value = node["value"].as<Verdict>(),
                        .evidence = node.textOr("evidence"),
                        .context = node.textOr("context")},
                       timeFrom(node["time"])};
    const auto itemsOf = [&](const char* key) {
        const auto list = node.find(key);
        return list ? list->items() : std::vector<JsonNode>{};
    };
    for (const JsonNode& kind : itemsOf("kinds")) {
        record.label.kinds.push_back(kind.text());
    }
    for (const JsonNode& span : itemsOf("words")) {
        const auto ends = span.items();
        if (ends.size() != 2) {
            span.fail("a span of words is [begin, end]");
        }
        record.label.words.push_back(
            {static_cast<std::size_t>(ends[0].integer(0)), static_cast<std::size_t>(ends[1].integer(0))});
    }
    std::ranges::transform(itemsOf("cells"), std::back_inserter(record.label.cells), cellFrom);
    return record;
}

} // namespace

LabelSource LabelSource::rules()
{
    return {"rules", fmt::format("rules-{}", ruleLabellerVersion)};
}

Json toJson(const Label& label)
{
    Json json{{"value", nameOf(label.value)}, {"kinds", label.kinds}, {"evidence", label.evidence}};
    for (const CharacterSpan span : label.words) {
        json["words"].push_back(Json::array({span.begin, span.end}));
    }
    for (const Cell cell : label.cells) {
        json["cells"].push_back(toJson(cell));
    }
    if (!label.context.empty()) {
        json["context"] = label.context;
    }
    return json;
}

LabelFile readLabelFile(const QString& path)
{
    LabelFile file;
    bool hasHeader = false;
    readJournal(path, file.warnings, [&](const JsonNode& line) {
        if (!std::exchange(hasHeader, true)) {
            line.requireFormat(formatName, 1);
            file.game = {line["game_id"].text()};
            file.source = {line["source"].text(), line["annotator"].text()};
        } else if (!line.find("event")) {
            file.records.push_back(recordFrom(line));
        }
    });
    return file;
}

LabelWriter::LabelWriter(const QString& folder, GameId game, const LabelSource& source)
    : m_game(std::move(game)),
      m_journal(QDir(folder).filePath(
          toQString(fmt::format("{}.{}.{}", m_game.text, source.annotator, writerId())) + labelFileSuffix))
{
    if (m_journal.isEmpty()) {
        m_journal.append(journalLine("format", {{"format", formatName},
                                                {"version", 1},
                                                {"game_id", m_game.text},
                                                {"source", source.source},
                                                {"annotator", source.annotator},
                                                {"writer", writerId()}}),
                         Durability::Flushed);
    }
}

void LabelWriter::write(int utterance, const MaximLabels& labels, Durability durability)
{
    const std::string time = timeText(QDateTime::currentDateTimeUtc());
    std::string lines;
    for (const Maxim maxim : allOf<Maxim>()) {
        Json json = toJson(labels[maxim]);
        json["utterance"] = m_game.utterance(utterance);
        json["maxim"] = nameOf(maxim);
        json["codebook"] = Codebook::current().version;
        json["time"] = time;
        json["blind"] = true;
        lines += journalLine("utterance", std::move(json));
    }
    m_journal.append(lines, durability);
}

void LabelWriter::note(const ModelCall& call)
{
    m_journal.append(journalLine("event", toJson(Entry{QDateTime::currentDateTimeUtc(), call}, m_game)),
                     Durability::Flushed);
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
}

const Label* GameLabels::find(const LabelSource& source, const std::string& utteranceId, Maxim maxim) const
{
    const auto records = m_records.find(source);
    if (records == m_records.end()) {
        return nullptr;
    }
    const auto record = records->second.find({utteranceId, maxim});
    return record == records->second.end() ? nullptr : &record->second.label;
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
    std::vector<LabelSource> versions = sources();
    std::erase_if(versions,
                  [](const LabelSource& source) { return source.source != LabelSource::rules().source; });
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

std::vector<LabelSource> GameLabels::sources() const
{
    std::vector<LabelSource> all;
    all.reserve(m_records.size());
    for (const auto& [source, records] : m_records) {
        all.push_back(source);
    }
    return all;
}

GameLabels GameLabels::beside(const QString& transcriptPath, const GameId& game,
                              std::vector<std::string>& warnings)
{
    GameLabels labels;
    const QDir folder = QFileInfo(transcriptPath).dir();
    for (const QString& name :
         folder.entryList({toQString(game.text) + ".*" + labelFileSuffix}, QDir::Files)) {
        try {
            const LabelFile file = readLabelFile(folder.filePath(name));
            warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());
            labels.add(file);
        } catch (const InputError& error) {
            warnings.emplace_back(error.what());
        }
    }
    return labels;
}

} // namespace tacit
