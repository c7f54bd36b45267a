#pragma once

#include "base/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <functional>
#include <vector>

namespace tacit {

/// Describes one `--set` key, so that a form or a help text can present it.
struct SettingInfo {
    std::string key;
    std::string label;
    std::string help;
    /// The values to offer. Empty for a whole number.
    std::vector<std::string> choices;
    int lowest = 0;
    int highest = 0;
    /// The allowed values in words, for an error message.
    std::string allowed;
    /// True if the setting only affects generated items, and so has no effect when the items come from a
    /// file.
    bool isForGenerating = false;
    /// For a setting that the first release lacked, the value that its games were played with.
    std::string valueInFirstRelease;
    /// How screens word each of the `choices`, in their order. If it is empty, they show the values.
    std::vector<std::string> choiceWords;

    std::string wordsFor(const std::string& value) const
    {
        const auto place = static_cast<std::size_t>(std::ranges::find(choices, value) - choices.begin());
        return place < choiceWords.size() ? choiceWords[place] : value;
    }
};

/// Each setting of a game or a model, with its value as `--set` takes it.
using SettingValues = std::vector<std::pair<SettingInfo, std::string>>;

/// Ties a `--set` key to a field of a game's or a model's settings, which it reads and writes as text.
template <class Settings>
struct Setting {
    SettingInfo info;
    std::function<std::string(const Settings&)> read;
    /// Sets the field. Returns false if the value is not allowed.
    std::function<bool(Settings&, std::string_view)> write;
};

template <class Number>
std::optional<Number> parseNumber(std::string_view text)
{
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

template <class Settings, NamedEnum Enum>
Setting<Settings> choiceSetting(SettingInfo info, Enum Settings::*field, std::vector<std::string> words = {})
{
    constexpr auto names = namesOf(Enum{});
    info.choices.assign(names.begin(), names.end());
    info.allowed = listed(names);
    info.choiceWords = std::move(words);
    return {std::move(info),
            [field](const Settings& settings) { return std::string(nameOf(settings.*field)); },
            [field](Settings& settings, std::string_view text) {
                const auto value = fromName<Enum>(text);
                settings.*field = value.value_or(settings.*field);
                return value.has_value();
            }};
}

template <class Settings>
Setting<Settings> numberSetting(SettingInfo info, int Settings::*field)
{
    info.allowed = fmt::format("a whole number from {} to {}", info.lowest, info.highest);
    const auto write = [field, lowest = info.lowest, highest = info.highest](Settings& settings,
                                                                             std::string_view text) {
        const auto value = parseNumber<int>(text);
        const bool allowed = value && *value >= lowest && *value <= highest;
        settings.*field = allowed ? *value : settings.*field;
        return allowed;
    };
    return {std::move(info), [field](const Settings& settings) { return std::to_string(settings.*field); },
            write};
}

/// Applies each change, given as a key and a value. Stops at the first bad one and returns an error message,
/// in which `owner` names what the settings belong to.
template <class Settings>
std::optional<std::string> applyChanges(Settings& settings,
                                        const std::vector<std::pair<std::string, std::string>>& changes,
                                        std::string_view owner)
{
    const auto& table = Settings::table();
    std::vector<std::string> keys;
    std::ranges::transform(table, std::back_inserter(keys), [](const auto& entry) { return entry.info.key; });
    for (const auto& [key, value] : changes) {
        const auto setting = table.begin() + (std::ranges::find(keys, key) - keys.begin());
        if (setting == table.end()) {
            return fmt::format("{} has no setting \"{}\": use {}", owner, key, listed(keys));
        }
        if (!setting->write(settings, value)) {
            return fmt::format("{} cannot be \"{}\": use {}", key, value, setting->info.allowed);
        }
    }
    return std::nullopt;
}

template <class Settings>
SettingValues valuesOf(const Settings& settings)
{
    SettingValues values;
    for (const auto& setting : Settings::table()) {
        values.emplace_back(setting.info, setting.read(settings));
    }
    return values;
}

enum class Switch : std::uint8_t { Off, On };
constexpr auto namesOf(Switch /*tag*/)
{
    return nameList("off", "on");
}

} // namespace tacit
