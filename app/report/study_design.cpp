#include "report/study_design.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "base/text_file.h"

#include <QDir>

#include <fmt/ranges.h>

namespace tacit {

StudyDesign::StudyDesign(const Participant& participant)
    : m_folder(QFileInfo(participant.path).dir().filePath("../.."))
{
    if (const QString path = QDir(m_folder).filePath(frozenStudyPath(participant.version));
        QFileInfo::exists(path)) {
        m_json = parseJson(readText(path)).value_or(Json());
    }
    for (const Json& questionnaire : itemsOf(fieldOf(m_json, "questionnaires"))) {
        std::ranges::copy(itemsOf(fieldOf(questionnaire, "questions")), std::back_inserter(m_questions));
    }
}

std::size_t StudyDesign::placeOfQuestion(const std::string& id) const
{
    const auto placeOf = [this](const std::string& own) {
        return static_cast<std::size_t>(
            std::ranges::find(
                m_questions, own,
                [](const Json& question) { return std::string(trimmed(textOf(question, "id"))); }) -
            m_questions.begin());
    };
    return placeOf(id) < m_questions.size() ? placeOf(id) : placeOf(id.substr(0, id.rfind('_')));
}

const Json& StudyDesign::question(const std::string& id) const
{
    static const Json none;
    const std::size_t place = placeOfQuestion(id);
    return place < m_questions.size() ? m_questions[place] : none;
}

std::size_t StudyDesign::placeOfLevel(const std::string& condition, const std::string& level) const
{
    std::size_t place = 0;
    for (const Json& own : itemsOf(fieldOf(m_json, "conditions"))) {
        for (const Json& one : itemsOf(fieldOf(own, "levels"))) {
            if (trimmed(textOf(own, "name")) == condition && trimmed(textOf(one, "name")) == level) {
                return place;
            }
            ++place;
        }
    }
    return place;
}

std::vector<std::pair<std::string, SortedLevels>> sortIntoFactors(const std::vector<Factors>& levels,
                                                                  const std::vector<Factors>& names,
                                                                  const StudyDesign& design)
{
    using Ranked = std::map<std::pair<std::vector<std::size_t>, std::string>, std::vector<std::size_t>>;
    std::map<std::string, Ranked> conditions;
    Ranked cells;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        std::vector<std::size_t> places;
        std::vector<std::string> words;
        for (const auto& [condition, name] : names[index]) {
            places.push_back(design.placeOfLevel(
                condition, levels[index].contains(condition) ? levels[index].at(condition) : ""));
            words.push_back(fmt::format("{}: {}", condition, name));
            conditions[condition][{{places.back()}, name}].push_back(index);
        }
        cells[{places, words.empty() ? "everyone" : fmt::format("{}", fmt::join(words, ", "))}].push_back(
            index);
    }
    std::vector<std::pair<std::string, SortedLevels>> factors;
    const auto add = [&](const std::string& name, const Ranked& ranked) {
        SortedLevels& own = factors.emplace_back(name, SortedLevels()).second;
        std::ranges::transform(ranked, std::back_inserter(own),
                               [](const auto& entry) { return std::pair(entry.first.second, entry.second); });
    };
    std::ranges::for_each(conditions, [&](const auto& entry) { add(entry.first, entry.second); });
    if (conditions.size() != 1 && !cells.empty()) {
        add(allConditions, cells);
    }
    return factors;
}

} // namespace tacit
