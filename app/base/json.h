#pragma once

#include "base/errors.h"
#include "base/names.h"

#include <nlohmann/json.hpp>
#include <tl/expected.hpp>

#include <fmt/format.h>
#include <functional>
#include <limits>
#include <span>

namespace tacit {

using Json = nlohmann::json;

/// Says where and why a text could not be parsed as JSON.
struct JsonFault {
    /// Lines and columns are counted from 1.
    std::size_t line = 1;
    std::size_t column = 1;
    std::string cause;
    /// True if the text may be valid JSON, but is nested too deeply or does not fit in memory.
    bool isOverLimit = false;
};

/// Parses JSON text. Nesting deeper than 64 levels is refused.
tl::expected<Json, JsonFault> parseJson(std::string_view text);
/// Throws InputError with the line and column.
Json parseJsonFile(const QString& path, std::string_view text);
/// Returns the text with null in place of each bare NaN or Infinity, which Python writes but JSON forbids.
std::string withoutPythonNumbers(std::string_view text);
/// Writes JSON, by default on one line. Bytes that are not UTF-8 become U+FFFD instead of causing an error.
std::string dumpJson(const Json& value, int indent = -1);

template <class Value>
Json orNull(const std::optional<Value>& value)
{
    return value ? Json(*value) : Json();
}

/// An InputError about one value of a JSON file. It keeps the place and the cause apart, so that a form can
/// show the cause at the right box.
class JsonError : public InputError {
public:
    JsonError(const InputError& error, Json::json_pointer place, std::string cause)
        : InputError(error), m_parts(std::make_shared<const std::pair<Json::json_pointer, std::string>>(
                                 std::move(place), std::move(cause)))
    {
    }

    const Json::json_pointer& place() const { return m_parts->first; }
    const std::string& cause() const { return m_parts->second; }

private:
    /// The parts are shared, because copying an exception must not throw.
    std::shared_ptr<const std::pair<Json::json_pointer, std::string>> m_parts;
};

/// Reads a JSON value and tracks its place in the file. An accessor throws InputError, naming the file and
/// the place, if the value is missing or of the wrong type. The value must outlive the node.
class JsonNode {
public:
    JsonNode(const Json& value, QString file, std::string place = {});

    const Json& json() const { return *m_value; }
    Json::json_pointer pointer() const;
    /// Throws JsonError.
    [[noreturn]] void fail(const std::string& cause) const;

    JsonNode operator[](const std::string& key) const;
    /// Returns the field, or nothing if it is absent or null.
    std::optional<JsonNode> find(const std::string& key) const;
    std::vector<JsonNode> items() const;
    /// Returns the items of a list field. A field that is absent or null has no items.
    std::vector<JsonNode> itemsOr(const std::string& key) const;
    std::vector<std::pair<std::string, JsonNode>> members() const;

    const std::string& text() const;
    /// Like `text`, but also fails if the text is longer than an utterance may be.
    const std::string& utterance() const;
    std::string textOr(const std::string& key, const std::string& fallback = {}) const;
    bool flag() const;
    bool flagOr(const std::string& key, bool fallback = false) const;
    double number() const;
    std::int64_t wholeNumber(std::int64_t lowest, std::int64_t highest) const;
    int integer(int lowest = std::numeric_limits<int>::min(),
                int highest = std::numeric_limits<int>::max()) const
    {
        return static_cast<int>(wholeNumber(lowest, highest));
    }

    template <NamedEnum Enum>
    Enum as() const
    {
        return static_cast<Enum>(oneOf(namesOf(Enum{})));
    }
    /// Returns the index of the choice that this text names, ignoring case.
    std::size_t oneOf(std::span<const std::string_view> choices) const;

    /// Checks the "format" and "version" fields, and refuses a newer version by name.
    void requireFormat(std::string_view format, int newestVersion) const;

private:
    /// One step of the path from the root: a member's name or, if that is null, an index in a list. The path
    /// is turned into text only for an error message.
    struct Step {
        const std::string* name = nullptr;
        std::size_t index = 0;
    };

    [[noreturn]] void expected(const std::string& what) const;
    bool names(std::string_view name) const;
    JsonNode child(const Json& value, Step step) const;

    const Json* m_value;
    QString m_file;
    std::string m_place;
    /// No format nests this deeply. A longer path is reported by its first steps.
    std::array<Step, 12> m_steps{};
    std::size_t m_depth = 0;
};

/// Returns the members of an object field. A field that is absent or null has no members.
std::vector<std::pair<std::string, JsonNode>> membersOf(const JsonNode& parent, const std::string& key);
/// Runs `check`. If it throws InputError, the error is thrown again with the node's file and place added.
void checkAt(const JsonNode& node, const std::function<void()>& check);
/// Reads a JSON file in one of Tacit's own formats, checks its format and version, and owns the value that
/// `root` refers to. The constructor throws InputError.
class JsonFile {
public:
    JsonFile(const QString& path, std::string_view format, int newestVersion = 1);

    JsonNode root() const { return {m_json, m_path}; }

private:
    QString m_path;
    Json m_json;
};

/// Whether some object in the text has this field. The text is searched, not parsed, so it may be invalid
/// JSON.
bool mentionsField(std::string_view text, std::string_view name);
/// Returns the format that the text declares, such as "tacit-study", or an empty string. The top-level
/// "format" field wins over that of any embedded file.
std::string_view declaredFormat(std::string_view text);
/// Whether the file at `path` is a JSON file that declares this format.
bool declaresFormat(const QString& path, std::string_view format);

} // namespace tacit
