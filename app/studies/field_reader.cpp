#include "studies/field_reader.h"

#include "base/settings_json.h"
#include "base/text.h"

namespace tacit {

void FieldReader::attempt(const std::function<void()>& read)
{
    try {
        read();
    } catch (const JsonError& error) {
        m_problems.add(error.place(), error.cause());
    }
}

void FieldReader::forEach(const JsonNode& parent, const std::string& key,
                          const std::function<void(const JsonNode&)>& read)
{
    attempt([&] {
        std::ranges::for_each(parent.itemsOr(key),
                              [&](const JsonNode& node) { attempt([&] { read(node); }); });
    });
}

void FieldReader::knownFields(const JsonNode& node, std::span<const std::string_view> fields)
{
    for (const auto& member : node.members()) {
        if (std::ranges::count(fields, member.first) == 0) {
            refuse(node, member.first, "this field is not known: use " + listed(fields));
        }
    }
}

std::string FieldReader::words(const JsonNode& parent, const std::string& key)
{
    std::string read;
    attempt([&] {
        read = trimmed(parent.textOr(key));
        if (read.empty()) {
            refuse(parent, key, "this cannot be empty");
        }
    });
    return read;
}

std::string FieldReader::text(const JsonNode& parent, const std::string& key)
{
    std::string read;
    attempt([&] { read = trimmed(parent.textOr(key)); });
    return read;
}

std::vector<std::string> FieldReader::texts(const JsonNode& parent, const std::string& key)
{
    constexpr std::size_t mostItems = 300;
    std::vector<std::string> all;
    forEach(parent, key, [&](const JsonNode& node) {
        const std::string own =
            node.json().is_number() ? settingText(node) : std::string(trimmed(node.text()));
        if (all.size() == mostItems) {
            parent[key].fail("a list is limited to 300 entries");
        }
        if (own.empty() || std::ranges::count(all, own) > 0) {
            node.fail(own.empty() ? "this cannot be empty" : fmt::format("\"{}\" is listed twice", own));
        }
        all.push_back(own);
    });
    return all;
}

std::string FieldReader::name(const JsonNode& parent, const std::string& key, const std::string& kind)
{
    std::string read = words(parent, key);
    if (!read.empty() && !claim(kind, read)) {
        refuse(parent, key, fmt::format("\"{}\" is used twice", read));
    }
    return read;
}

int FieldReader::integer(const JsonNode& parent, const std::string& key, Bounds bounds)
{
    attempt([&] {
        if (const auto node = parent.find(key)) {
            bounds.usual = node->integer(bounds.lowest, bounds.highest);
        }
    });
    return bounds.usual;
}

std::optional<double> FieldReader::number(const JsonNode& parent, const std::string& key)
{
    constexpr double largest = 1e9;
    std::optional<double> read;
    attempt([&] {
        if (const auto node = parent.find(key)) {
            if (std::abs(node->number()) > largest) {
                node->fail("a number is limited to 1,000,000,000");
            }
            read = node->number();
        }
    });
    return read;
}

bool FieldReader::flag(const JsonNode& parent, const std::string& key, bool usual)
{
    attempt([&] { usual = parent.flagOr(key, usual); });
    return usual;
}

} // namespace tacit
