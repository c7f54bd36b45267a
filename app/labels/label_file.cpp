#include "labels/label_file.h"

#include "base/digest.h"
#include "base/text_file.h"
#include "labels/codebook.h"
#include "labels/statements_json.h"
#include "language/grammar/english.h"
#include "reading/grammar_reader.h"
#include "world/world_json.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

namespace tacit {
namespace {

constexpr std::string_view labelsFormat = "tacit-labels";

/// Tells machines apart without naming them.
const std::string& writerId()
{
    static const std::string id = digestOf(
        ("tacit" + QSysInfo::machineUniqueId() + QSysInfo::machineHostName().toUtf8()).toStdString(), 8);
    return id;
}

Label labelIn(const JsonNode& node)
{
    const auto choices = node.find("choices");
    Label label{.value = choices ? Verdict::Unsure : node["value"].as<Verdict>(),
                .evidence = node.textOr("evidence"),
                .context = node.textOr("context"),
                .intent = node.textOr("intent")};
    if (choices) {
        std::ranges::transform(choices->items(), std::back_inserter(label.choices.emplace()),
                               &JsonNode::text);
    }
    for (const JsonNode& kind : node.itemsOr("kinds")) {
        label.kinds.push_back(kind.text());
    }
    for (const JsonNode& span : node.itemsOr("words")) {
        const auto ends = span.items();
        if (ends.size() != 2) {
            span.fail("a span of words is [begin, end]");
        }
        label.words.push_back(
            {static_cast<std::size_t>(ends[0].integer(0)), static_cast<std::size_t>(ends[1].integer(0))});
    }
    std::ranges::transform(node.itemsOr("cells"), std::back_inserter(label.cells), cellFrom);
    return label;
}

LabelRecord recordFrom(const JsonNode& node, const Dimension& dimension)
{
    return {node["utterance"].text(),
            dimension,
            node.flagOr("withdrawn") ? std::nullopt : std::optional(labelIn(node)),
            timeFrom(node["time"]),
            node.textOr("codebook"),
            node.flagOr("blind", true),
            node.textOr("basis")};
}

SampledPart sampledPartFrom(const JsonNode& node)
{
    const auto numbersIn = [](const JsonNode& list) {
        std::set<int> numbers;
        std::ranges::for_each(list.items(),
                              [&](const JsonNode& number) { numbers.insert(number.integer(1)); });
        return numbers;
    };
    SampledPart part{node["frame"].text(), node["frame_words"].text(), numbersIn(node["among"])};
    for (const auto& [key, numbers] : node["shares"].members()) {
        part.shares[key] = numbersIn(numbers);
    }
    return part;
}

std::string linesOf(const std::vector<LabelRecord>& records)
{
    // An utterance's records share most of their fields, which are formatted only once. Formatting them for
    // each record would take a sixth of the running time of a batch of rule players.
    const auto sharedOf = [](const LabelRecord& record) {
        return std::tie(record.utteranceId, record.codebook, record.time, record.blind, record.basis);
    };
    std::string lines;
    std::string shared;
    const LabelRecord* previous = nullptr;
    for (const LabelRecord& record : records) {
        if (previous == nullptr || sharedOf(*previous) != sharedOf(record)) {
            shared = fmt::format(R"({{"utterance":{},"codebook":{},"time":"{}","blind":{},{})",
                                 dumpJson(record.utteranceId), dumpJson(record.codebook),
                                 timeText(record.time), record.blind,
                                 record.basis.empty() ? "" : R"("basis":)" + dumpJson(record.basis) + ",");
        }
        previous = &record;
        const std::string own = dumpJson(record.label ? toJson(*record.label) : Json{{"withdrawn", true}});
        lines.append(shared);
        if (record.dimension.maxim()) {
            lines.append(R"("maxim":")").append(record.dimension.name()).append("\",");
        } else {
            lines.append(R"("event":"label","dimension":)")
                .append(dumpJson(record.dimension.name()))
                .append(",");
        }
        lines.append(own, 1).append("\n");
    }
    return lines;
}

} // namespace

const LabelSource& LabelSource::rules()
{
    static const LabelSource source{"rules", fmt::format("rules-{}-{}", grammarVersion, lexiconDigest())};
    return source;
}

LabelSource LabelSource::ofModel(const char* source, const std::string& name, const std::string& decisive)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9.-]+");
    return {source,
            toQString(name).replace(unsafe, "_").left(80).toStdString() + "-" + digestOf(name + decisive, 6)};
}

std::string LabelSource::plainName() const
{
    if (isGrammar()) {
        return *this == rules() ? "the grammar" : "an earlier grammar";
    }
    if (*this == designed()) {
        return "the rule players' design";
    }
    if (*this == settled()) {
        return "the annotators together";
    }
    return isMachine() ? fmt::format("the {} {}", source, annotator.substr(0, annotator.rfind('-')))
                       : fmt::format("{} ({})", annotator, source);
}

Json toJson(const Label& label)
{
    Json json;
    json["value"] = label.valueText();
    if (label.choices) {
        json["choices"] = *label.choices;
    }
    json["kinds"] = label.kinds;
    json["evidence"] = label.evidence;
    for (const CharacterSpan span : label.words) {
        json["words"].push_back(Json::array({span.begin, span.end}));
    }
    for (const Cell cell : label.cells) {
        json["cells"].push_back(toJson(cell));
    }
    if (!label.context.empty()) {
        json["context"] = label.context;
    }
    if (!label.intent.empty()) {
        json["intent"] = label.intent;
    }
    return json;
}

LabelFile readLabelFile(const QString& path)
{
    return parseLabelFile(path, readText(path));
}

LabelFile parseLabelFile(const QString& path, std::string_view text)
{
    LabelFile file;
    bool hasHeader = false;
    parseJournal(path, text, file.warnings, [&](const JsonNode& line) {
        if (!std::exchange(hasHeader, true)) {
            line.requireFormat(labelsFormat, 1);
            file.game = {line["game_id"].text()};
            file.source = {line["source"].text(), line["annotator"].text()};
            file.writer = line.textOr("writer");
        } else if (!line.find("event")) {
            file.records.push_back(recordFrom(line, line["maxim"].as<Maxim>()));
        } else if (line.textOr("event") == "label") {
            file.records.push_back(recordFrom(line, Dimension::named(line["dimension"].text())));
        } else if (line.textOr("event") == "sample") {
            file.samples.push_back(sampledPartFrom(line));
        } else if (line.textOr("event") == "revealed") {
            file.revealed.insert(line["utterance"].text());
        } else if (line.textOr("event") == "reading") {
            file.statements[line["utterance"].text()] = {
                std::make_shared<const Statements>(statementsFrom(line["statements"])),
                timeFrom(line["time"])};
        } else if (line.textOr("event") == "call" && file.source.source == LabelSource::reader) {
            file.calls.push_back(std::get<ModelCall>(entryFrom(line).value().content));
            file.calls.back().messages = {};
            file.calls.back().parameters = {};
        }
    });
    return file;
}

QString labelFileName(const GameId& game, const LabelSource& source, const std::string& writer)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9._-]+");
    const auto safe = [](const std::string& text, int longest) {
        return toQString(text).replace(unsafe, "_").left(longest);
    };
    QString stem = safe(source.annotator, 100);
    // Two names may look alike once they are fit for a file, or on a disk that ignores case.
    if (!source.isMachine() || stem != toQString(source.annotator)) {
        stem = QString("%1-%2-%3")
                   .arg(safe(source.source, 20), stem.left(40),
                        toQString(digestOf(source.source + "\n" + source.annotator, 6)));
    }
    return QString("%1.%2.%3").arg(safe(game.text, 100), stem, safe(writer, 20)) + labelFileSuffix;
}

LabelWriter::LabelWriter(const QString& folder, GameId game, const LabelSource& source)
    : m_game(std::move(game)), m_journal(QDir(folder).filePath(labelFileName(m_game, source, writerId())))
{
    if (m_journal.isEmpty()) {
        m_journal.append(journalLine("format", {{"format", labelsFormat},
                                                {"version", 1},
                                                {"game_id", m_game.text},
                                                {"source", source.source},
                                                {"annotator", source.annotator},
                                                {"writer", writerId()}}),
                         Durability::Flushed);
    }
}

void LabelWriter::write(const std::vector<LabelRecord>& records, Durability durability)
{
    m_journal.append(linesOf(records), durability);
}

void LabelWriter::write(int utterance, const MaximLabels& labels, Durability durability,
                        const Statements* statements)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    std::vector<LabelRecord> records;
    for (const Maxim maxim : allOf<Maxim>()) {
        records.push_back(
            {m_game.utterance(utterance), maxim, labels[maxim], now, Codebook::current().version});
    }
    // The statements go first, so that a crash cannot leave whole labels without them.
    const std::string reading =
        statements == nullptr
            ? ""
            : fmt::format(R"({{"event":"reading","utterance":{},"time":"{}","statements":{}}})"
                          "\n",
                          dumpJson(m_game.utterance(utterance)), timeText(now),
                          dumpJson(toJson(*statements)));
    m_journal.append(reading + linesOf(records), durability);
}

void LabelWriter::note(const ModelCall& call)
{
    m_journal.append(journalLine("event", toJson(Entry{QDateTime::currentDateTimeUtc(), call}, m_game)),
                     Durability::Flushed);
}

void LabelWriter::note(const SampledPart& part)
{
    m_journal.append(journalLine("event", {{"event", "sample"},
                                           {"frame", part.frame},
                                           {"frame_words", part.frameWords},
                                           {"among", part.among},
                                           {"shares", part.shares}}),
                     Durability::Flushed);
}

void LabelWriter::noteRevealed(const std::string& utteranceId)
{
    m_journal.append(journalLine("event", {{"event", "revealed"},
                                           {"utterance", utteranceId},
                                           {"time", timeText(QDateTime::currentDateTimeUtc())}}),
                     Durability::Synced);
}

} // namespace tacit
