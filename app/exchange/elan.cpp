#include "base/text_file.h"
#include "exchange/export.h"
#include "match/dialogue_line.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace tacit {
namespace {

struct Annotation {
    std::size_t number = 0;
    /// The timed annotation that a label refers to. A timed one refers to itself.
    std::size_t refersTo = 0;
    std::string value;
};

struct Tier {
    /// The tier that this one labels. It is empty for a timed tier.
    std::string parent;
    std::vector<Annotation> annotations;
};

struct Document {
    GameId game;
    /// Tiers are sorted by name, which puts a speaker's label tiers right after the speaker's own.
    std::map<std::string, Tier> tiers;
    /// Each timed annotation's number, start and end in milliseconds.
    std::vector<std::tuple<std::size_t, qint64, qint64>> spans;
    std::size_t count = 0;
};

/// XML cannot hold control characters, even escaped.
QString xmlText(const std::string& text)
{
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return toQString(text).replace(forbidden, QChar(QChar::ReplacementCharacter));
}

std::string valueOf(const Label& label)
{
    std::string value = label.valueText();
    value += label.kinds.empty() ? "" : fmt::format(" ({})", fmt::join(label.kinds, ", "));
    return label.evidence.empty() ? value : value + ": " + label.evidence;
}

Document documentOf(const Transcript& transcript, const GameLabels& labels)
{
    const History history(transcript, {});
    Document document{transcript.header.id};
    qint64 end = 0;
    for (std::size_t step = 0; step < history.steps().size(); ++step) {
        const DialogueLine line = unlabelledLineOf(history, step, {});
        if (line.kind == DialogueLine::Kind::Heading) {
            continue;
        }
        // An annotation ends when its event was logged, but lasts at least long enough to be clicked.
        constexpr qint64 shortest = 1000;
        constexpr qint64 longest = qint64{3600} * 1000;
        const qint64 start = end;
        end = std::clamp(history.header().started.msecsTo(history.steps()[step].time), start + shortest,
                         start + longest);
        const std::size_t number = ++document.count;
        const auto* said = std::get_if<Utterance>(&history.steps()[step].event);
        const std::string tier = said != nullptr ? onOneLine(line.who) : "[moves]";
        document.spans.emplace_back(number, start, end);
        document.tiers[tier].annotations.push_back(
            {number, number, said != nullptr ? said->text : plainTextOf(line)});
        if (said != nullptr) {
            labels.forEach({history.header().id.utterance(said->number)}, [&](const LabelSource& source,
                                                                              const LabelRecord& record) {
                Tier& own = document.tiers[fmt::format("{} / {} / {} {}", tier, record.dimension.name(),
                                                       source.source, onOneLine(source.annotator))];
                own.parent = tier;
                own.annotations.push_back({++document.count, number, valueOf(*record.label)});
            });
        }
    }
    return document;
}

void writeElement(QXmlStreamWriter& xml, const char* name,
                  std::initializer_list<std::pair<const char*, std::string>> attributes,
                  const std::function<void()>& content = {})
{
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes) {
        if (!value.empty()) {
            xml.writeAttribute(key, xmlText(value));
        }
    }
    if (content) {
        content();
    }
    xml.writeEndElement();
}

void writeAnnotation(QXmlStreamWriter& xml, const Annotation& annotation)
{
    const auto value = [&] { xml.writeTextElement("ANNOTATION_VALUE", xmlText(annotation.value)); };
    const std::string id = fmt::format("a{}", annotation.number);
    xml.writeStartElement("ANNOTATION");
    if (annotation.refersTo == annotation.number) {
        writeElement(xml, "ALIGNABLE_ANNOTATION",
                     {{"ANNOTATION_ID", id},
                      {"TIME_SLOT_REF1", fmt::format("ts{}", 2 * annotation.number - 1)},
                      {"TIME_SLOT_REF2", fmt::format("ts{}", 2 * annotation.number)}},
                     value);
    } else {
        writeElement(xml, "REF_ANNOTATION",
                     {{"ANNOTATION_ID", id}, {"ANNOTATION_REF", fmt::format("a{}", annotation.refersTo)}},
                     value);
    }
    xml.writeEndElement();
}

void writeBody(QXmlStreamWriter& xml, const Document& document)
{
    writeElement(xml, "HEADER", {{"TIME_UNITS", "milliseconds"}}, [&] {
        writeElement(xml, "PROPERTY", {{"NAME", "lastUsedAnnotationId"}},
                     [&] { xml.writeCharacters(QString::number(document.count)); });
        writeElement(xml, "PROPERTY", {{"NAME", "tacit_game_id"}},
                     [&] { xml.writeCharacters(xmlText(document.game.text)); });
    });
    writeElement(xml, "TIME_ORDER", {}, [&] {
        for (const auto& [number, start, end] : document.spans) {
            writeElement(xml, "TIME_SLOT",
                         {{"TIME_SLOT_ID", fmt::format("ts{}", 2 * number - 1)},
                          {"TIME_VALUE", std::to_string(start)}});
            writeElement(
                xml, "TIME_SLOT",
                {{"TIME_SLOT_ID", fmt::format("ts{}", 2 * number)}, {"TIME_VALUE", std::to_string(end)}});
        }
    });
    for (const auto& tier : document.tiers) {
        writeElement(xml, "TIER",
                     {{"TIER_ID", tier.first},
                      {"LINGUISTIC_TYPE_REF", tier.second.parent.empty() ? "event" : "label"},
                      {"PARENT_REF", tier.second.parent}},
                     [&] {
                         std::ranges::for_each(tier.second.annotations,
                                               [&](const Annotation& one) { writeAnnotation(xml, one); });
                     });
    }
    writeElement(xml, "LINGUISTIC_TYPE", {{"LINGUISTIC_TYPE_ID", "event"}, {"TIME_ALIGNABLE", "true"}});
    writeElement(xml, "LINGUISTIC_TYPE",
                 {{"LINGUISTIC_TYPE_ID", "label"},
                  {"TIME_ALIGNABLE", "false"},
                  {"CONSTRAINTS", "Symbolic_Association"}});
    writeElement(xml, "CONSTRAINT",
                 {{"STEREOTYPE", "Symbolic_Association"}, {"DESCRIPTION", "One label for an utterance"}});
}

} // namespace

std::string elanDocument(const Transcript& transcript, const GameLabels& labels)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    writeElement(xml, "ANNOTATION_DOCUMENT",
                 {{"AUTHOR", "Tacit"},
                  {"DATE", timeText(transcript.header.started)},
                  {"FORMAT", "3.0"},
                  {"VERSION", "3.0"},
                  {"xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance"},
                  {"xsi:noNamespaceSchemaLocation", "http://www.mpi.nl/tools/elan/EAFv3.0.xsd"}},
                 [&] { writeBody(xml, documentOf(transcript, labels)); });
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace tacit
