#pragma once

#include "base/errors.h"
#include "base/names.h"

#include <nlohmann/json.hpp>
#include <tl/expected.hpp>

#include <functional>
#include <limits>
#include <span>

namespace tacit {

using Json = nlohmann::json;

struct JsonFault {
    /// Both from 1.
    std::size_t line = 1;
    std::size_t column = 1;
    std::string cause;
    /// It may be valid JSON, but is more than Tacit takes.
    bool isOverLimit = false;
};

/// Refuses nesting deeper than 64 before it parses.
tl::expected<Json, JsonFault> parseJson(std::string_view text);
/// Throws InputError with the line and column.
Json parseJsonFile(const QString& path, std::string_view text);
/// With null for the bare NaN and Infinity that Python writes.
std::string withoutPythonNumbers(std::string_view text);
/// One line. Bytes that are not UTF-8 become U+FFFD rather than lose the line.
std::string dumpJson(const Json& value, int indent = -1);

template <class Value>
Json orNull(const std::optional<Value>& value)
{
    return value ? Json(*value) : Json();
}

/// A JSON value that knows where it is, so that every complaint names the file and the place.
/// It refers to the value, which must outlive it.
class JsonNode {
public:
    JsonNode(const Json& value, QString file, std::string place = {});

    const Json& json() const { return *m_value; }
    /// Throws InputError.
    [[noreturn]] void fail(const std::string& cause) const;

    JsonNode operator[](const std::string& key) const;
    /// Nothing for a field that is absent or null.
    std::optional<JsonNode> find(const std::string& key) const;
    std::vector<JsonNode> items() const;
    /// None for a field that is absent or null.
    std::vector<JsonNode> itemsOr(const std::string& key) const;
    std::vector<std::pair<std::string, JsonNode>> members() const;

    const std::string& text() const;
    /// Text within the limit of an utterance.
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
    /// The place among these names of the one that the text gives, in any case.
    std::size_t oneOf(std::span<const std::string_view> choices) const;

    /// Checks the "format" and "version" fields, and refuses a newer version by name.
    void requireFormat(std::string_view format, int newestVersion) const;

private:
    /// A member's name, or without one a place in a list. Steps become text only in a complaint.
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
    /// More than any format needs. A longer way is named by its start.
    std::array<Step, 12> m_steps{};
    std::size_t m_depth = 0;
};

/// None for a field that is absent or null.
std::vector<std::pair<std::string, JsonNode>> membersOf(const JsonNode& parent, const std::string& key);
/// Runs a check that knows no place, and gives its InputError the node's.
void checkAt(const JsonNode& node, const std::function<void()>& check);
/// A file of one of Tacit's own formats, read whole. Throws InputError.
class JsonFile {
public:
    JsonFile(const QString& path, std::string_view format, int newestVersion = 1);

    JsonNode root() const { return {m_json, m_path}; }

private:
    QString m_path;
    Json m_json;
};

/// Whether some object in the text has this field. The text is only searched, so it may still be faulty.
bool mentionsField(std::string_view text, std::string_view name);
/// The format that the text says it has, such as "tacit-study", not that of a file inside. May be empty.
std::string_view declaredFormat(std::string_view text);
/// Whether it is a JSON file that says it has this format.
bool declaresFormat(const QString& path, std::string_view format);

} // namespace tacit
