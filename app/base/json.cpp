#include "base/json.h"

#include "base/quick_json.h"
#include "base/text.h"
#include "base/text_file.h"

#include <fmt/format.h>

#include <cmath>

namespace tacit {
namespace {

constexpr int maxDepth = 64;

JsonFault faultAt(std::string_view text, std::size_t offset, std::string cause, bool isOverLimit = false)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return {static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1, countCharacters(line) + 1,
            std::move(cause), isOverLimit};
}

/// Follows the brackets of a text that need not be valid.
struct Nesting {
    std::string_view text;
    std::size_t offset = 0;
    int depth = 0;
    bool inString = false;

    void step()
    {
        const char byte = text[offset++];
        if (inString) {
            offset += static_cast<std::size_t>(byte == '\\');
            inString = byte != '"';
        } else {
            inString = byte == '"';
            depth +=
                static_cast<int>(byte == '[' || byte == '{') - static_cast<int>(byte == ']' || byte == '}');
        }
    }
};

std::optional<std::size_t> offsetWhereTooDeep(std::string_view text)
{
    for (Nesting nesting{text}; nesting.offset < text.size();) {
        nesting.step();
        if (nesting.depth > maxDepth) {
            return nesting.offset - 1;
        }
    }
    return std::nullopt;
}

/// Returns the JSON library's error message without its error number and position.
std::string causeIn(std::string_view message)
{
    const auto dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return "not valid JSON (" + shortened(message, 120) + ")";
}

/// Calls `visit` with what follows the colon of each field of this name, until it returns true.
bool anyField(std::string_view text, std::string_view name,
              const std::function<bool(std::string_view)>& visit)
{
    const std::string quoted = fmt::format("\"{}\"", name);
    text = trimmed(text);
    for (auto found = text.find(quoted); found != std::string_view::npos; found = text.find(quoted)) {
        text = trimmed(text.substr(found + quoted.size()));
        if (text.starts_with(':') && visit(trimmed(text.substr(1)))) {
            return true;
        }
    }
    return false;
}

} // namespace

tl::expected<Json, JsonFault> parseJson(std::string_view text)
{
    if (auto json = quickJson(text)) {
        return std::move(*json);
    }
    if (const auto offset = offsetWhereTooDeep(text)) {
        return tl::make_unexpected(
            faultAt(text, *offset, fmt::format("nested deeper than the limit of {}", maxDepth), true));
    }
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        return tl::make_unexpected(
            faultAt(text, std::max<std::size_t>(error.byte, 1) - 1, causeIn(error.what())));
    } catch (const Json::exception& error) {
        return tl::make_unexpected(faultAt(text, 0, causeIn(error.what())));
    } catch (const std::bad_alloc&) {
        return tl::make_unexpected(faultAt(text, 0, "there is not enough memory to read it", true));
    }
}

Json parseJsonFile(const QString& path, std::string_view text)
{
    auto parsed = parseJson(text);
    if (!parsed) {
        throw InputError(path, fmt::format("line {}, column {}", parsed.error().line, parsed.error().column),
                         parsed.error().cause);
    }
    return std::move(*parsed);
}

std::string withoutPythonNumbers(std::string_view text)
{
    constexpr auto words = nameList("-Infinity", "Infinity", "NaN");
    std::string clean;
    bool inString = false;
    for (std::size_t index = 0; index < text.size();) {
        const std::string_view rest = text.substr(index);
        const auto* const word =
            inString ? words.end()
                     : std::ranges::find_if(words, [&](auto own) { return rest.starts_with(own); });
        const std::size_t plain = inString && rest.front() == '\\' ? 2 : 1;
        clean += word != words.end() ? "null" : rest.substr(0, plain);
        index += word != words.end() ? word->size() : plain;
        inString = inString != (rest.front() == '"');
    }
    return clean;
}

std::string dumpJson(const Json& value, int indent)
{
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

JsonNode::JsonNode(const Json& value, QString file, std::string place)
    : m_value(&value), m_file(std::move(file)), m_place(std::move(place))
{
}

Json::json_pointer JsonNode::pointer() const
{
    Json::json_pointer place;
    for (const Step& step : std::span(m_steps).first(m_depth)) {
        place /= step.name == nullptr ? std::to_string(step.index) : *step.name;
    }
    return place;
}

void JsonNode::fail(const std::string& cause) const
{
    std::string path = m_depth == 0 ? "" : "at ";
    for (const Step& step : std::span(m_steps).first(m_depth)) {
        path += step.name == nullptr ? fmt::format("[{}]", step.index)
                                     : (&step == m_steps.data() ? "" : ".") + *step.name;
    }
    throw JsonError({m_file, m_place.empty() || path.empty() ? m_place + path : m_place + ", " + path, cause},
                    pointer(), cause);
}

void JsonNode::expected(const std::string& what) const
{
    fail(fmt::format("expected {}, found {}", what, shortened(dumpJson(*m_value), 60)));
}

JsonNode JsonNode::child(const Json& value, Step step) const
{
    JsonNode node = *this;
    node.m_value = &value;
    if (m_depth < m_steps.size()) {
        node.m_steps.at(node.m_depth++) = step;
    }
    return node;
}

std::optional<JsonNode> JsonNode::find(const std::string& key) const
{
    if (!m_value->is_object()) {
        expected("an object");
    }
    const auto member = m_value->find(key);
    return member == m_value->end() || member->is_null() ? std::nullopt
                                                         : std::optional(child(*member, {&member.key()}));
}

JsonNode JsonNode::operator[](const std::string& key) const
{
    auto member = find(key);
    if (!member) {
        fail(fmt::format("the field \"{}\" is missing", key));
    }
    return std::move(*member);
}

std::vector<JsonNode> JsonNode::items() const
{
    if (!m_value->is_array()) {
        expected("a list");
    }
    std::vector<JsonNode> nodes;
    nodes.reserve(m_value->size());
    for (const Json& item : *m_value) {
        nodes.push_back(child(item, {.index = nodes.size()}));
    }
    return nodes;
}

std::vector<JsonNode> JsonNode::itemsOr(const std::string& key) const
{
    const auto list = find(key);
    return list ? list->items() : std::vector<JsonNode>{};
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const
{
    if (!m_value->is_object()) {
        expected("an object");
    }
    std::vector<std::pair<std::string, JsonNode>> nodes;
    for (const auto& [name, value] : m_value->get_ref<const Json::object_t&>()) {
        nodes.emplace_back(name, child(value, {&name}));
    }
    return nodes;
}

const std::string& JsonNode::text() const
{
    if (!m_value->is_string()) {
        expected("text in quotes");
    }
    return m_value->get_ref<const std::string&>();
}

const std::string& JsonNode::utterance() const
{
    if (const auto fault = faultInLength(text())) {
        fail(*fault);
    }
    return text();
}

std::string JsonNode::textOr(const std::string& key, const std::string& fallback) const
{
    const auto member = find(key);
    return member ? member->text() : fallback;
}

bool JsonNode::flag() const
{
    if (!m_value->is_boolean()) {
        expected("true or false");
    }
    return m_value->get<bool>();
}

bool JsonNode::flagOr(const std::string& key, bool fallback) const
{
    const auto member = find(key);
    return member ? member->flag() : fallback;
}

double JsonNode::number() const
{
    if (!m_value->is_number()) {
        expected("a number");
    }
    return m_value->get<double>();
}

std::int64_t JsonNode::wholeNumber(std::int64_t lowest, std::int64_t highest) const
{
    const double value = m_value->is_number() ? m_value->get<double>() : NAN;
    if (value != std::floor(value) || value < static_cast<double>(lowest) ||
        value > static_cast<double>(highest)) {
        expected(lowest == std::numeric_limits<int>::min()
                     ? "a whole number"
                     : fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return static_cast<std::int64_t>(value);
}

bool JsonNode::names(std::string_view name) const
{
    const auto folded = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte; };
    return m_value->is_string() && std::ranges::equal(trimmed(text()), name, {}, folded, folded);
}

std::size_t JsonNode::oneOf(std::span<const std::string_view> choices) const
{
    const auto choice = std::ranges::find_if(choices, [this](std::string_view name) { return names(name); });
    if (choice == choices.end()) {
        expected(listed(choices));
    }
    return static_cast<std::size_t>(choice - choices.begin());
}

void JsonNode::requireFormat(std::string_view format, int newestVersion) const
{
    if (!(*this)["format"].names(format)) {
        (*this)["format"].expected(fmt::format("\"{}\"", format));
    }
    const int version = (*this)["version"].integer(1);
    if (version > newestVersion) {
        fail(fmt::format("this is {} version {}, and this Tacit reads up to version {}. Use a newer Tacit",
                         format, version, newestVersion));
    }
}

std::vector<std::pair<std::string, JsonNode>> membersOf(const JsonNode& parent, const std::string& key)
{
    const auto node = parent.find(key);
    return node ? node->members() : std::vector<std::pair<std::string, JsonNode>>{};
}

void checkAt(const JsonNode& node, const std::function<void()>& check)
{
    try {
        check();
    } catch (const InputError& error) {
        node.fail(error.what());
    }
}

JsonFile::JsonFile(const QString& path, std::string_view format, int newestVersion)
    : m_path(path), m_json(parseJsonFile(path, readText(path)))
{
    root().requireFormat(format, newestVersion);
}

bool mentionsField(std::string_view text, std::string_view name)
{
    return anyField(text, name, [](std::string_view) { return true; });
}

std::string_view declaredFormat(std::string_view text)
{
    std::string_view format;
    // A packet or a study embeds other files, whose "format" fields may come before its own.
    Nesting nesting{text};
    anyField(text, "format", [&](std::string_view value) {
        if (!value.starts_with("\"tacit-")) {
            return false;
        }
        while (std::cmp_less(nesting.offset, value.data() - text.data())) {
            nesting.step();
        }
        if (format.empty() || nesting.depth == 1) {
            format = value.substr(1, value.find('"', 1) - 1);
        }
        return nesting.depth == 1;
    });
    return format;
}

bool declaresFormat(const QString& path, std::string_view format)
{
    try {
        return path.endsWith(".json", Qt::CaseInsensitive) && declaredFormat(readText(path)) == format;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace tacit
