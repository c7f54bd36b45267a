#include "studies/study_problem.h"

#include "base/loose_json.h"
#include "base/setting.h"
#include "base/text.h"

namespace tacit {

std::string StudyProblem::describe(const Json& study) const
{
    std::vector<std::string> parts;
    for (Json::json_pointer rest = place; !rest.empty(); rest = rest.parent_pointer()) {
        const Json::json_pointer parent = rest.parent_pointer();
        std::string words = rest.back();
        if (!parent.empty() && study.contains(parent) && study.at(parent).is_array()) {
            // An item is named by its list, as "block 2" is by "blocks".
            const std::string& list = parent.back();
            const Json& item = study.at(rest);
            const std::string name = textOf(item, "name") + textOf(item, "title") + textOf(item, "id");
            words = fmt::format("{} {}", list.substr(0, list.size() - (list.ends_with("xes") ? 2 : 1)),
                                parseNumber<int>(words).value_or(0) + 1);
            std::ranges::replace(words, '_', ' ');
            words += name.empty() ? "" : fmt::format(" “{}”", shortened(onOneLine(name), 40));
            rest = parent;
        }
        parts.insert(parts.begin(), words);
    }
    return capitalised(parts.empty() ? cause : fmt::format("{}: {}", fmt::join(parts, ", "), cause));
}

void StudyProblems::add(const Json::json_pointer& place, const std::string& cause)
{
    if (StudyProblem problem{place, cause}; std::ranges::count(m_all, problem) == 0) {
        m_all.push_back(std::move(problem));
    }
}

void StudyProblems::attempt(const Json::json_pointer& place, const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        add(place, error.what());
    }
}

} // namespace tacit
