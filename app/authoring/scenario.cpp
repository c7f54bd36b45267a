#include "authoring/scenario.h"

#include "base/text_file.h"
#include "players/playable_game.h"

namespace tacit {

Scenario readScenario(const QString& path)
{
    return parseScenario(path, readText(path));
}

Scenario parseScenario(const QString& path, std::string_view text)
{
    const ScenarioFile file = ScenarioFile::parse(path, std::string(text));
    if (speaker::holdsStimuli(file)) {
        return speaker::stimuliIn(file);
    }
    if (director::holdsGoals(file)) {
        return director::goalsIn(file);
    }
    throw InputError(
        path, "",
        fmt::format("the editor cannot change scenarios of the {}", gameOfScenario(file).info().noun));
}

} // namespace tacit
