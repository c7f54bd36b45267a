#include "base/text_file.h"
#include "labels/reader_reply_parts.h"
#include "models/reply_text.h"

#include <QRegularExpression>

namespace tacit {
namespace reply {

Json objectOf(const Json& fields)
{
    Json schema{{"type", "object"}, {"properties", fields}, {"additionalProperties", false}};
    for (const auto& field : fields.items()) {
        schema["required"].push_back(field.key());
    }
    return schema;
}

Json listOf(const Json& item)
{
    return {{"type", "array"}, {"items", item}};
}

Json typed(const char* type)
{
    return Json::object({{"type", type}});
}

Json colorOr(std::string_view none)
{
    Json schema = oneOf(namesOf(Color{}));
    schema["enum"].push_back(none);
    return schema;
}

std::optional<Color> colorIn(const JsonNode& parent, const std::string& key)
{
    const std::string name = lowercased(parent.textOr(key));
    return name.empty() || name == "unsaid" || name == "none" ? std::nullopt
                                                              : std::optional(parent[key].as<Color>());
}

std::optional<TextSpan> findQuotation(std::string_view quotation, std::string_view text)
{
    quotation = trimmed(quotation);
    if (quotation.empty() || quotation.size() > 2 * text.size()) {
        return std::nullopt;
    }
    if (const auto begin = text.find(quotation); begin != std::string_view::npos) {
        return TextSpan{begin, begin + quotation.size()};
    }
    static const QRegularExpression apostrophe("[’‘]");
    QStringList words = toQString(quotation).replace(apostrophe, "'").simplified().split(u' ');
    std::ranges::transform(words, words.begin(),
                           [](const QString& word) { return QRegularExpression::escape(word); });
    const QString whole = toQString(text);
    const auto match =
        QRegularExpression(words.join("\\s+"), QRegularExpression::CaseInsensitiveOption |
                                                   QRegularExpression::UseUnicodePropertiesOption)
            .match(QString(whole).replace(apostrophe, "'"));
    const auto bytesBefore = [&](qsizetype place) {
        return static_cast<std::size_t>(whole.left(place).toUtf8().size());
    };
    return match.hasMatch()
               ? std::optional(TextSpan{bytesBefore(match.capturedStart()), bytesBefore(match.capturedEnd())})
               : std::nullopt;
}

TextSpan quotationIn(const JsonNode& node, std::string_view text)
{
    const auto span = findQuotation(node.text(), text);
    if (!span) {
        node.fail("these words are not in the utterance");
    }
    return *span;
}

} // namespace reply

namespace {

Statements statementsIn(const JsonNode& root, const Hearing& hearing)
{
    Statements read{.wordCount = countWords(hearing.text)};
    if (root.flagOr("cannot_tell")) {
        read.reservation = "The model could not tell what it means.";
        return read;
    }
    for (const JsonNode& node : root["remarks"].items()) {
        const bool isOfWhole = trimmed(node.textOr("words")).empty();
        read.remarks.push_back({node["kind"].as<RemarkKind>(),
                                isOfWhole ? TextSpan{} : reply::quotationIn(node["words"], hearing.text)});
    }
    for (const JsonNode& node : root.itemsOr("unread")) {
        read.unread.push_back(reply::quotationIn(node, hearing.text));
    }
    if (hearing.world == World::Walls) {
        reply::readWall(root, hearing, read);
    } else if (hearing.hasBoard()) {
        reply::readGrid(root, hearing, read);
    }
    // Words that were not understood may change what the others mean.
    if (!read.unread.empty()) {
        const auto unsettle = [](auto& part) { part.certain = false; };
        read.buildsAreCertain = false;
        std::ranges::for_each(read.doubts, unsettle);
        for (WallStatement& statement : read.wall) {
            unsettle(statement);
            std::ranges::for_each(statement.doubts, unsettle);
        }
    }
    return read;
}

} // namespace

Json readerSchemaFor(const Hearing& hearing)
{
    using namespace reply;
    Json fields = hearing.world == World::Walls
                      ? wallFields()
                      : (hearing.hasBoard() ? gridFields(hearing.board) : Json::object());
    fields["remarks"] =
        listOf(objectOf({{"kind", oneOf(namesOf(RemarkKind{}))}, {"words", typed("string")}}));
    fields["unread"] = listOf(typed("string"));
    fields["cannot_tell"] = typed("boolean");
    return objectOf(fields);
}

tl::expected<Statements, std::string> statementsInReply(std::string_view reply, const Hearing& hearing)
{
    const auto json = jsonObjectIn(reply);
    if (!json) {
        return tl::make_unexpected(json.error());
    }
    try {
        return statementsIn(JsonNode(*json, "the reply"), hearing);
    } catch (const InputError& error) {
        return tl::make_unexpected(error.what());
    }
}

} // namespace tacit
