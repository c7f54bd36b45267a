#include "report/answer_results.h"

#include "base/loose_json.h"
#include "base/text_file.h"

#include <QDir>

namespace tacit {
namespace {

/// When a question was asked: after which block, if any, and under which conditions.
using Occasion = std::pair<std::string, Factors>;

/// The answers to one question, each with the number of the participant who gave it.
struct TalliedAnswers {
    const Answer* first = nullptr;
    std::map<Occasion, std::vector<std::pair<int, std::string>>> byOccasion;
    std::set<std::string> blocks;
    std::set<std::string> values;
};

std::map<std::string, TalliedAnswers> answersByQuestion(const std::vector<const Participant*>& counted)
{
    std::map<std::string, TalliedAnswers> questions;
    for (int unit = 0; unit < std::ssize(counted); ++unit) {
        for (const auto& [step, time] : counted[unit]->done) {
            for (const Answer& answer : step.answers) {
                if (answer.kind != QuestionKind::Text && !answer.passed && !answer.value.empty()) {
                    TalliedAnswers& own =
                        questions.try_emplace(answer.id, TalliedAnswers{&answer}).first->second;
                    own.byOccasion[{step.block, step.levels}].emplace_back(unit, answer.value);
                    own.blocks.insert(step.block);
                    own.values.insert(answer.value);
                }
            }
        }
    }
    return questions;
}

/// Returns the number of points of each rating scale, from the frozen copy of the study that the participant
/// took. It is empty if that copy cannot be found from the participant's folder.
std::map<std::string, int> scalesOfStudy(const Participant& participant)
{
    std::map<std::string, int> scales;
    const QString path =
        QFileInfo(participant.path).dir().filePath("../../" + frozenStudyPath(participant.version));
    const auto study = QFileInfo::exists(path) ? parseJson(readText(path)).value_or(Json()) : Json();
    for (const Json& questionnaire : itemsOf(fieldOf(study, "questionnaires"))) {
        for (const Json& question : itemsOf(fieldOf(questionnaire, "questions"))) {
            scales[std::string(trimmed(textOf(question, "id")))] =
                countOf(question, "points").value_or(usualScalePoints);
        }
    }
    return scales;
}

std::string describeOccasion(const Occasion& occasion, bool namesBlock)
{
    std::vector<std::string> parts;
    if (namesBlock) {
        parts.push_back("block: " + occasion.first);
    }
    std::ranges::transform(occasion.second, std::back_inserter(parts),
                           [](const auto& entry) { return entry.first + ": " + entry.second; });
    return parts.empty() ? "everyone" : fmt::format("{}", fmt::join(parts, ", "));
}

Chart answersChart(const TalliedAnswers& question, std::optional<int> points, Json& json)
{
    const bool isScale = question.first->kind == QuestionKind::Likert;
    const Range range = isScale ? Range{1, points ? *points : Range{}.high} : zeroToOne;
    Chart chart{.title = question.first->question,
                .scale = isScale ? Scale::Number : Scale::Share,
                .note = "Free text and attention checks are in the answers table.",
                .axis = isScale ? Range{1, 1.0 * points.value_or(usualScalePoints)} : zeroToOne};
    if (isScale) {
        chart.note += points ? fmt::format(" The scale runs from 1 to {}.", *points)
                             : " The study's file is not here, so the top of the scale is not known.";
    }
    for (const auto& [occasion, answers] : question.byOccasion) {
        const std::string name = describeOccasion(occasion, question.blocks.size() > 1);
        for (const std::string& series : isScale ? std::set<std::string>{"Mean"} : question.values) {
            Cases cases;
            for (const auto& [unit, value] : answers) {
                cases.push_back({0, 0, unit,
                                 isScale ? parseNumber<double>(value).value_or(0)
                                         : static_cast<double>(value == series)});
            }
            // The cases are dropped, because an answer has no game or turn that the user could open.
            chart.data.push_back(
                {name, series, {(isScale ? meanOf(cases, "", range) : shareOf(cases, "")).estimate}});
            json[name][isScale ? "mean" : series] = toJson(chart.data.back().figure);
        }
    }
    const std::string& series = chart.data.front().series;
    chart.finding = spreadOf(chart, series,
                             isScale ? "The mean rating" : fmt::format("The share who chose \"{}\"", series));
    return chart;
}

} // namespace

std::vector<Chart> answerCharts(const std::vector<const Participant*>& participants, Json& json)
{
    std::vector<Chart> charts;
    const auto scales =
        participants.empty() ? std::map<std::string, int>() : scalesOfStudy(*participants.front());
    for (const auto& [id, question] : answersByQuestion(participants)) {
        charts.push_back(answersChart(
            question, scales.contains(id) ? std::optional(scales.at(id)) : std::nullopt, json[id]));
    }
    return charts;
}

} // namespace tacit
