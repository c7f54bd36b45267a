#include "players/plain_words.h"

#include "base/text_file.h"
#include "players/playable_game.h"
#include <QRegularExpression>

namespace tacit {

namespace {

/// A key that two games label differently is left out.
std::map<std::string, SettingInfo> settingsByKey()
{
    std::map<std::string, SettingInfo> settings;
    std::set<std::string> contested;
    for (const PlayableGame* game : playableGames()) {
        for (const auto& [info, value] : game->settingsOf({.game = game})) {
            if (settings.try_emplace(info.key, info).first->second.label != info.label) {
                contested.insert(info.key);
            }
        }
    }
    std::erase_if(settings, [&](const auto& entry) { return contested.contains(entry.first); });
    return settings;
}

} // namespace

std::string plainCondition(const std::string& key, const std::string& value)
{
    static const auto settings = settingsByKey();
    if (const auto setting = settings.find(key); setting != settings.end()) {
        return fmt::format("{}: {}", setting->second.label, setting->second.wordsFor(value));
    }
    return fmt::format("{}: {}", capitalised(toQString(key).replace(u'_', u' ').toStdString()),
                       value == "true" ? "yes" : (value == "false" ? "no" : value));
}

std::string plainPlayers(const std::string& text)
{
    static const QRegularExpression flouting(R"(rule player \(flout-([a-z]+):([0-9.]+)\))");
    QString words = toQString(text);
    for (auto match = flouting.match(words); match.hasMatch(); match = flouting.match(words)) {
        const double share = match.captured(2).toDouble();
        words.replace(match.capturedStart(), match.capturedLength(),
                      toQString(fmt::format(
                          "rule player that flouts {}{}", capitalised(match.captured(1).toStdString()),
                          share < 1 ? fmt::format(" {:g}% of the time", 100 * share) : "")));
    }
    return words.replace("rule player (always-ask", "rule player (always asks")
        .replace("rule player (never-ask", "rule player (never asks")
        .replace("rule player (blind-ask", "rule player (asks blindly")
        .toStdString();
}

} // namespace tacit
