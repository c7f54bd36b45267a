#include "exchange/elan_import.h"

#include "base/setting.h"
#include "base/text_file.h"
#include "exchange/recorded_dialogue.h"
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tacit {

namespace {

struct EafAnnotation {
    std::string id;
    /// A timed annotation has slots, and any other refers to an annotation.
    std::string refersTo;
    std::string start;
    std::string end;
    std::string value;
    std::size_t line = 0;
};

struct EafTier {
    std::string name;
    std::string parent;
    std::string participant;
    std::string annotator;
    std::string type;
    std::vector<EafAnnotation> annotations;
};

/// What Tacit needs of an ELAN file.
struct EafFile {
    bool isTacits = false;
    std::string game;
    std::map<std::string, qint64> slotTimes;
    std::set<std::string> typesWithVocabulary;
    std::vector<EafTier> tiers;

    explicit EafFile(const ImportJob& job)
    {
        QXmlStreamReader xml(toQString(trimmed(job.text)));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                take(xml);
            }
        }
        if (xml.hasError()) {
            throw InputError(job.path, atLine(xml.lineNumber()),
                             "the XML is broken: " + xml.errorString().toStdString());
        }
    }

private:
    void take(QXmlStreamReader& xml)
    {
        const auto attribute = [&](const char* name) {
            return xml.attributes().value(QLatin1String(name)).toString().toStdString();
        };
        const QStringView name = xml.name();
        if (name == u"ANNOTATION_DOCUMENT") {
            isTacits = attribute("AUTHOR") == "Tacit";
        } else if (name == u"PROPERTY" && attribute("NAME") == "tacit_game_id") {
            game = xml.readElementText().toStdString();
        } else if (name == u"TIME_SLOT") {
            // A slot that is not aligned lies after the one before it.
            m_lastTime = parseNumber<qint64>(attribute("TIME_VALUE")).value_or(m_lastTime);
            slotTimes[attribute("TIME_SLOT_ID")] = m_lastTime;
        } else if (name == u"LINGUISTIC_TYPE" && !attribute("CONTROLLED_VOCABULARY_REF").empty()) {
            typesWithVocabulary.insert(attribute("LINGUISTIC_TYPE_ID"));
        } else if (name == u"TIER") {
            tiers.push_back({attribute("TIER_ID"), attribute("PARENT_REF"), attribute("PARTICIPANT"),
                             attribute("ANNOTATOR"), attribute("LINGUISTIC_TYPE_REF")});
        } else if ((name == u"ALIGNABLE_ANNOTATION" || name == u"REF_ANNOTATION") && !tiers.empty()) {
            tiers.back().annotations.push_back({attribute("ANNOTATION_ID"),
                                                attribute("ANNOTATION_REF"),
                                                attribute("TIME_SLOT_REF1"),
                                                attribute("TIME_SLOT_REF2"),
                                                {},
                                                static_cast<std::size_t>(xml.lineNumber())});
        } else if (name == u"ANNOTATION_VALUE" && !tiers.empty() && !tiers.back().annotations.empty()) {
            tiers.back().annotations.back().value = xml.readElementText().toStdString();
        }
    }

    qint64 m_lastTime = 0;
};

/// Reads a label as Tacit's export writes it: "flouted (too-little): evidence".
LabelRow labelOfAnnotation(const LabelSource& source, const std::string& dimension,
                           const EafAnnotation& annotation, bool hasDetails)
{
    static const QRegularExpression parts(R"(^\s*([^(:]*?)\s*(?:\(([^)]*)\))?\s*(?::\s*(.*))?$)",
                                          QRegularExpression::DotMatchesEverythingOption);
    const auto match = parts.match(toQString(annotation.value));
    const bool isSplit = match.hasMatch() && (hasDetails || Dimension::named(dimension).maxim());
    LabelRow row =
        labelRowOf(source, dimension, isSplit ? match.captured(1).toStdString() : annotation.value);
    row.place = atLine(annotation.line);
    if (row.record.label && isSplit) {
        for (const QString& kind : match.captured(2).split(u',', Qt::SkipEmptyParts)) {
            row.record.label->kinds.insert(row.record.label->kinds.end(),
                                           row.record.label->value == Verdict::Flouted ? 1 : 0,
                                           kind.trimmed().toStdString());
        }
        row.record.label->evidence = match.captured(3).toStdString();
    }
    return row;
}

/// Turns the tiers into lines with their labels.
class EafDialogue {
public:
    EafDialogue(const ImportJob& job, const EafFile& file) : m_job(job), m_file(file)
    {
        addSpeech();
        for (const EafTier& tier : file.tiers) {
            if (!tier.parent.empty() && tier.parent != "[moves]") {
                addDependent(tier);
            }
        }
    }

    std::vector<RecordedLine> lines;

private:
    qint64 timeOf(const std::string& slot) const
    {
        return m_file.slotTimes.contains(slot) ? m_file.slotTimes.at(slot) : 0;
    }

    void addSpeech()
    {
        std::vector<std::pair<const EafTier*, const EafAnnotation*>> spoken;
        std::vector<std::string> speakers;

        for (const EafTier& tier : m_file.tiers) {
            if (tier.parent.empty() && tier.name != "[moves]" && !tier.annotations.empty()) {
                speakers.push_back(tier.name);
                for (const EafAnnotation& annotation : tier.annotations) {
                    spoken.insert(spoken.end(), trimmed(annotation.value).empty() ? 0 : 1,
                                  {&tier, &annotation});
                }
            }
        }
        std::ranges::stable_sort(spoken, {}, [&](const auto& said) { return timeOf(said.second->start); });
        for (const auto& [tier, annotation] : spoken) {
            m_places[annotation->id] = lines.size();
            RecordedLine& line =
                lines.emplace_back(RecordedLine{tier->participant.empty() ? tier->name : tier->participant,
                                                annotation->value, atLine(annotation->line)});
            if (!m_file.isTacits) {
                line.text = trimmed(line.text);
                line.columns = {{"start", fmt::format("{}", timeOf(annotation->start) / 1000.0)},
                                {"end", fmt::format("{}", timeOf(annotation->end) / 1000.0)},
                                {"tier", tier->name == line.speaker ? "" : tier->name}};
            }
        }
        if (!m_file.isTacits && !speakers.empty()) {
            m_job.warn("", fmt::format("each tier without a parent is taken as speech: {}",
                                       listed(speakers, "and")));
        }
    }

    /// Returns the tier's name without that of its speaker, as in "act@Ana" or "Ana-act".
    static std::string topicOf(const EafTier& tier)
    {
        QString name = toQString(tier.name).section(u'@', 0, 0);
        for (const std::string& speaker : {tier.parent, tier.participant}) {
            const QString own = QRegularExpression::escape(toQString(speaker));
            name.remove(
                QRegularExpression(QString(R"(^%1[\W_]+|[\W_]+%1\W*$)").arg(speaker.empty() ? "(?!)" : own)));
        }
        return name.isEmpty() ? tier.name : name.toStdString();
    }

    void addDependent(const EafTier& tier)
    {
        static const QRegularExpression exported(
            R"(^ / (.+?) / (rules|reader|judge|designed|human|review|adjudication) (.+)$)");
        const auto own = exported.match(
            toQString(tier.name).mid(tier.name.starts_with(tier.parent) ? toQString(tier.parent).size() : 0));
        const std::string topic = own.hasMatch() ? own.captured(1).toStdString() : topicOf(tier);
        const LabelSource source =
            own.hasMatch()
                ? LabelSource{own.captured(2).toStdString(), own.captured(3).toStdString()}
                : LabelSource{LabelSource::human,
                              trimmed(tier.annotator).empty() ? "ELAN" : onOneLine(tier.annotator)};
        const bool isOfLabels =
            m_file.isTacits || knownDimension(topic) || m_file.typesWithVocabulary.contains(tier.type);
        std::set<std::string> referred;
        const bool isOneToOne = std::ranges::all_of(tier.annotations, [&](const EafAnnotation& annotation) {
            return !annotation.refersTo.empty() && referred.insert(annotation.refersTo).second;
        });
        int leftOut = 0;
        for (const EafAnnotation& annotation : tier.annotations) {
            if (trimmed(annotation.value).empty()) {
                continue;
            }
            if (!isOneToOne || !m_places.contains(annotation.refersTo)) {
                ++leftOut;
            } else if (RecordedLine& line = lines[m_places.at(annotation.refersTo)]; isOfLabels) {
                line.labels.push_back(labelOfAnnotation(source, topic, annotation, own.hasMatch()));
            } else {
                line.columns[topic] = annotation.value;
            }
        }
        if (leftOut > 0) {
            m_job.warn("tier " + tier.name,
                       fmt::format("{} left out, since only one that stands for a whole utterance is read",
                                   counted(leftOut, "annotation")));
        }
    }

    const ImportJob& m_job;
    const EafFile& m_file;
    std::map<std::string, std::size_t> m_places;
};

std::vector<std::string> wordsOfGame(const GameListing& game)
{
    std::vector<std::string> texts;
    const Transcript transcript = game.read();
    for (const Entry& entry : transcript.entries) {
        if (const Utterance* said = entry.utterance()) {
            texts.push_back(onOneLine(said->text));
        }
    }
    return texts;
}

/// Finds the game by the id in the file or in its name, or else as the only one with the same words.
const GameListing* gameOfExport(const ImportJob& job, const EafFile& file,
                                const std::vector<RecordedLine>& lines, const GameFolder& folder)
{
    for (const std::string& id : {file.game, QFileInfo(job.path).completeBaseName().toStdString()}) {
        if (const auto named = std::ranges::find(folder.games, GameId{id}, &GameListing::id);
            named != folder.games.end()) {
            return &*named;
        }
    }
    std::vector<std::string> texts;
    std::ranges::transform(lines, std::back_inserter(texts),
                           [](const RecordedLine& line) { return onOneLine(line.text); });
    const GameListing* found = nullptr;
    for (const GameListing& game : folder.games) {
        if (game.utterances == std::ssize(lines) && wordsOfGame(game) == texts &&
            std::exchange(found, &game) != nullptr) {
            throw InputError(job.path, "",
                             "several games of the folder have these words. Name the file after its game's "
                             "id, as the export did");
        }
    }
    return found;
}

/// Whether a label of an export is to be kept. One that was changed in a machine's tier becomes a person's
/// review.
bool takeAsEdited(LabelRow& row, const LabelRecord* held)
{
    const std::optional<Label>& label = row.record.label;
    const bool isHeld = held != nullptr && held->label;
    const bool isSame = isHeld && label && !label->contradicts(*held->label);
    if (isSame &&
        (row.source.isMachine() || (label->kinds == held->label->kinds &&
                                    onOneLine(label->evidence) == onOneLine(held->label->evidence)))) {
        return false;
    }
    // A machine always gives the kind of a flout, so a bare one is a person's even if the machine's own is
    // not at hand.
    if (row.source.isMachine() &&
        (isHeld || !label || (label->value == Verdict::Flouted && label->kinds.empty()))) {
        row.source = {LabelSource::review, "ELAN"};
    }
    // A blind label cannot be given again, so it stays, and the change stands beside it.
    if (isHeld && held->blind && row.source.source == LabelSource::human) {
        row.source.source = LabelSource::review;
    }
    // ELAN shows what followed, and everyone's labels.
    row.record.blind = row.source.isMachine();
    return !row.source.isGrammar() && row.source != LabelSource::designed();
}

} // namespace

void importElan(const ImportJob& job, GameFolder& folder)
{
    const EafFile file(job);
    RecordedDialogue dialogue{.lines = EafDialogue(job, file).lines};
    std::vector<RecordedLine>& lines = dialogue.lines;
    const GameListing* game = file.isTacits ? gameOfExport(job, file, lines, folder) : nullptr;
    const GameLabels held = game != nullptr ? folder.labelsOf(game->id) : GameLabels();
    for (std::size_t index = 0; file.isTacits && index < lines.size(); ++index) {
        const std::string id = game != nullptr ? game->id.utterance(static_cast<int>(index) + 1) : "";
        for (LabelRow& row : std::exchange(lines[index].labels, {})) {
            if (takeAsEdited(row, held.record(row.source, id, row.record.dimension))) {
                lines[index].labels.push_back(std::move(row));
            }
        }
    }
    if (game == nullptr) {
        if (file.isTacits) {
            job.warn("", "its game is not in this folder, so it is taken as a new dialogue, and not every "
                         "change to a machine's label can be told");
        }
        keepDialogue(job, dialogue);
        return;
    }
    const std::vector<std::string> texts = wordsOfGame(*game);
    if (texts.size() != lines.size()) {
        throw InputError(job.path, "",
                         fmt::format("it has {}, and its game has {}, so its labels cannot be placed. Take "
                                     "out what was added in ELAN, or import it into another folder",
                                     counted(lines.size(), "utterance"), texts.size()));
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        // The export replaces control characters.
        if (onOneLine(lines[index].text) != texts[index] &&
            lines[index].text.find("\uFFFD") == std::string::npos) {
            job.errors.emplace_back(
                InputError(job.path, lines[index].place,
                           fmt::format("the game has other words here, \"{}\", so these labels are left out. "
                                       "A transcript is never changed",
                                       shortened(texts[index], 60)))
                    .what());
            lines[index].labels.clear();
        }
    }
    keepLabels(job, lines, game->id);
}

} // namespace tacit
