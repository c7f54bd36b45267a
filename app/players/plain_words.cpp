#include "players/plain_words.h"

#include "base/text_file.h"
#include "players/playable_game.h"
#include <QRegularExpression>

namespace tacit {

namespace {

/// A key that two games label differently is left out.
std::map<std::string, std::string> settingLabels()
{
    std::map<std::string, std::string> labels;
    std::set<std::string> contested;
    for (const PlayableGame* game : playableGames()) {
        for (const auto& [info, value] : game->settingsOf({.game = game})) {
            if (labels.try_emplace(info.key, info.label).first->second != info.label) {
                contested.insert(info.key);
            }
        }
    }
    std::erase_if(labels, [&](const auto& entry) { return contested.contains(entry.first); });
    return labels;
}

std::string withSpaces(std::string text)
{
    std::ranges::replace(text, '_', ' ');
    return text;
}

} // namespace

std::string plainCondition(const std::string& key, const std::string& value)
{
    static const auto labels = settingLabels();
    const std::string shown = value == "true" ? "yes" : (value == "false" ? "no" : value);
    return labels.contains(key) ? fmt::format("{}: {}", labels.at(key), withSpaces(shown))
                                : fmt::format("{}: {}", capitalised(withSpaces(key)), shown);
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
    return words.toStdString();
}

} // namespace tacit
