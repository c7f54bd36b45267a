#pragma once

#include <string>

namespace tacit {

/// Words a condition for a screen, such as "Oracle moves: 5" for the setting `oracle_n`. A key that is no
/// game's setting keeps its own words.
std::string plainCondition(const std::string& key, const std::string& value);
/// Rewords the policies of any rule players that the text names, such as "flout-quality:0.4".
std::string plainPlayers(const std::string& text);

} // namespace tacit
