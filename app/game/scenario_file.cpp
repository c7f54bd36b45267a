#include "game/scenario_file.h"

#include "base/text.h"
#include "base/text_file.h"

namespace tacit {

ScenarioFile ScenarioFile::read(const QString& path)
{
    return parse(path, readText(path));
}

ScenarioFile ScenarioFile::parse(const QString& path, std::string text)
{
    ScenarioFile file{path, std::move(text)};
    const std::string_view content = trimmed(file.text);
    if (content.empty()) {
        throw InputError(path, "", "the file is empty");
    }
    if (content.starts_with('[') || content.starts_with('{') || path.endsWith(".json", Qt::CaseInsensitive)) {
        file.json = parseJsonFile(path, file.text);
    }
    return file;
}

} // namespace tacit
