#include "report/answer_results.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "report/flout_rates.h"

#include <fmt/ranges.h>

namespace tacit {

namespace {

/// One participant's answer, and the step in which they gave it.
struct GivenAnswer {
    int unit = 0;
    const Participant* participant = nullptr;
    const StepDone* step = nullptr;
    const Answer* answer = nullptr;

    Measured measured(double value) const
    {
        return {{-1, 0, unit}, isInGroup() ? participant->grouping->group : participant->key, {value, 1}};
    }
    bool isInGroup() const { return !participant->groupAt(*step).empty(); }
};

using GivenAnswers = std::vector<GivenAnswer>;

/// The answers to one question after one block. The options of a question with several choices go together.
struct AskedQuestion {
    std::string id;
    std::string block;
    /// In a study with groups, the answers from each side of the game are kept apart.
    std::string side;
    GivenAnswers answers;

    std::string unit() const { return side.empty() ? "participant" : "group"; }
};

std::vector<AskedQuestion> askedQuestions(const std::vector<const Participant*>& counted,
                                          const StudyDesign& design)
{
    std::vector<AskedQuestion> questions;
    std::map<std::array<std::string, 3>, std::size_t> places;
    std::map<std::string, int> units;
    for (const Participant* own : counted) {
        for (const auto& [step, time] : own->done) {
            const std::string group = own->groupAt(step);
            const std::string side = group.empty() ? "" : sideOf(own->grouping->role);
            const int unit = units.try_emplace(group.empty() ? own->key : group, units.size()).first->second;
            for (const Answer& answer :
                 own->hadStandInBefore(step) ? std::span<const Answer>() : step.answers) {
                const bool isTick = answer.kind == QuestionKind::Multiple;
                if (answer.kind == QuestionKind::Text || answer.passed || (answer.value.empty() && !isTick)) {
                    continue;
                }
                const std::string id = isTick ? answer.id.substr(0, answer.id.rfind('_')) : answer.id;
                const auto [place, isNew] = places.try_emplace({id, step.block, side}, questions.size());
                (isNew ? questions.emplace_back(AskedQuestion{id, step.block, side})
                       : questions[place->second])
                    .answers.push_back({unit, own, &step, &answer});
            }
        }
    }
    std::ranges::stable_sort(questions, {},
                             [&](const AskedQuestion& own) { return design.placeOfQuestion(own.id); });
    return questions;
}

auto factorsOfAnswers(const GivenAnswers& answers, const StudyDesign& design)
{
    std::vector<Factors> levels;
    std::ranges::transform(answers, std::back_inserter(levels),
                           [](const GivenAnswer& own) { return own.step->levels; });
    return sortIntoFactors(levels, levels, design);
}

/// Reports on one question.
class AnswerReporter {
public:
    AnswerReporter(const AskedQuestion& asked, bool namesBlock, const StudyDesign& design, Json& json)
        : m_asked(asked), m_first(*asked.answers.front().answer), m_block(namesBlock ? asked.block : ""),
          m_design(design), m_json(json)
    {
    }

    void addMeans(std::vector<ReportBlock>& blocks, std::vector<Spread>& spreads)
    {
        const Measure measure = measureOfAnswer();
        for (const auto& [name, levels] : factorsOfAnswers(m_asked.answers, m_design)) {
            MeasuredFactor factor{.name = name,
                                  .pairs = name == allConditions ? LevelPairs() : allPairsOf(levels.size())};
            for (const auto& [level, indices] : levels) {
                auto& values = factor.levels.emplace_back(Level{level}).values;
                std::ranges::transform(indices, std::back_inserter(values), [&](std::size_t index) {
                    return m_asked.answers[index].measured(m_asked.answers[index].answer->number.value_or(0));
                });
            }
            LevelComparison compared(measure, factor, m_asked.unit());
            m_json["by"][m_block.empty() ? name : name + ", block: " + m_block] = compared.json;
            if (m_first.kind == QuestionKind::Number) {

                compared.chart.finding = describeEveryone(measure) + compared.chart.finding;
            }
            compared.addTo(blocks);
            if (compared.spread && m_first.kind != QuestionKind::Number) {
                spreads.push_back(*compared.spread);
            }
        }
        for (const auto& [occasion, answers] : byOccasion()) {
            std::vector<Measured> values;
            std::ranges::transform(answers, std::back_inserter(values), [](const GivenAnswer& own) {
                return own.measured(own.answer->number.value_or(0));
            });
            m_json[occasion]["mean"] = toJson(figureOfUnits(values, measure, m_asked.unit()));
        }
    }

    Chart sharesChart()
    {
        Chart chart{.title = title(m_first.question),
                    .note = m_first.kind == QuestionKind::Multiple ? "Several options could be chosen." : "",
                    .across = "Answer",
                    .measure = "Participants who chose it",
                    .unit = m_asked.unit()};
        const SortedLevels cells = factorsOfAnswers(m_asked.answers, m_design).back().second;
        for (const std::string& option : options()) {
            for (const auto& [cell, indices] : cells) {
                GivenAnswers answers;
                std::ranges::transform(indices, std::back_inserter(answers),
                                       [this](std::size_t index) { return m_asked.answers[index]; });
                // Each participant either chose it or did not, so their points would tell nothing.
                chart.data.push_back({option, cell, {shareWhoChose(option, answers)}});
            }
            for (const auto& [occasion, answers] : byOccasion()) {
                m_json[occasion][option] = toJson(shareWhoChose(option, answers));
            }
        }
        for (const auto& cell : cells) {
            const Datum& commonest = *std::ranges::max_element(chart.data, {}, [&](const Datum& own) {
                return own.series == cell.first ? own.figure.estimate.value : std::nullopt;
            });
            chart.finding += fmt::format(
                "{}{} answer was more common than “{}” ({}, n = {}).", chart.finding.empty() ? "" : "\n",
                cells.size() > 1 ? fmt::format("In “{}”, no", cell.first) : "No", commonest.category,
                quotedText(commonest.figure.estimate, Scale::Share), commonest.figure.estimate.n);
        }
        return chart;
    }

private:
    static Estimate shareWhoChose(const std::string& option, const GivenAnswers& answers)
    {
        Cases cases;
        for (const GivenAnswer& own : answers) {
            if (own.answer->part.empty() || own.answer->part == option) {
                cases.push_back({-1, 0, own.unit, own.answer->value == option ? 1.0 : 0.0});
            }
        }
        return shareOf(cases, "").estimate;
    }

    std::string title(const std::string& words) const
    {
        return words + (m_block.empty() ? "" : fmt::format(" (after “{}”)", m_block)) +
               (m_asked.side.empty() ? "" : fmt::format(" (as {})", m_asked.side));
    }

    Measure measureOfAnswer() const
    {
        const Json& designed = m_design.question(m_first.id);
        const std::string words = m_first.part.empty() ? m_first.question : m_first.part;
        Measure measure{.title = title(words),
                        .axisTitle = "Rating",
                        .subject = fmt::format("The rating of “{}”", words),
                        .range = {.low = 1}};
        if (m_first.scale || !designed.is_null()) {
            const auto [low, high] =
                m_first.scale.value_or(std::pair(1, countOf(designed, "points").value_or(usualScalePoints)));
            measure.range = {low, high};
            measure.axisTitle = fmt::format("Rating ({} to {})", low, high);
            measure.note = fmt::format("The scale runs from {} to {}.", low, high);
        } else {
            measure.note = "The study's file is not here, so the top of the scale is not known.";
        }
        if (m_first.kind == QuestionKind::Number) {
            // The range of a typed number is only a guard, and is often far wider than the answers.
            measure = {measure.title, wordsOf(m_first.id), fmt::format("The answer to “{}”", words)};
        }
        return measure;
    }

    std::string describeEveryone(const Measure& measure) const
    {
        Cases cases;
        std::ranges::transform(m_asked.answers, std::back_inserter(cases), [](const GivenAnswer& own) {
            return Observed{.value = own.answer->number.value_or(0)};
        });
        const std::vector<double> values = valuesIn(cases);
        return values.size() < 2
                   ? ""
                   : fmt::format("{} ran from {} to {} (M = {}, SD = {}, n = {}).\n", measure.subject,
                                 std::ranges::min(values), std::ranges::max(values),
                                 numberText(*meanOf(cases, "").estimate.value, Scale::Number),
                                 numberText(standardDeviation(values), Scale::Number), values.size());
    }

    std::vector<std::string> options() const
    {
        std::vector<std::string> all;
        const auto add = [&](const std::string& option) {
            if (!option.empty() && std::ranges::count(all, option) == 0) {
                all.push_back(option);
            }
        };
        std::ranges::for_each(itemsOf(fieldOf(m_design.question(m_asked.id), "options")),
                              [&](const Json& own) { add(std::string(trimmed(textOf(own)))); });
        std::ranges::for_each(m_asked.answers, [&](const GivenAnswer& own) {
            add(own.answer->part.empty() ? own.answer->value : own.answer->part);
        });
        return all;
    }

    /// Sorts the answers by the block and the conditions under which they were given.
    std::map<std::string, GivenAnswers> byOccasion() const
    {
        std::map<std::string, GivenAnswers> occasions;
        for (const GivenAnswer& own : m_asked.answers) {
            std::vector<std::string> parts;
            if (!m_block.empty()) {
                parts.push_back("block: " + m_block);
            }
            std::ranges::transform(own.step->levels, std::back_inserter(parts),
                                   [](const auto& entry) { return entry.first + ": " + entry.second; });
            occasions[parts.empty() ? "everyone" : fmt::format("{}", fmt::join(parts, ", "))].push_back(own);
        }
        return occasions;
    }

    const AskedQuestion& m_asked;
    const Answer& m_first;
    std::string m_block;
    const StudyDesign& m_design;
    Json& m_json;
};

} // namespace

std::vector<ReportBlock> answerBlocks(const std::vector<const Participant*>& participants,
                                      const StudyDesign& design, Json& json, std::vector<Spread>& spreads)
{
    std::vector<ReportBlock> blocks;
    const std::vector<AskedQuestion> questions = askedQuestions(participants, design);
    for (const AskedQuestion& asked : questions) {
        const bool namesBlock = std::ranges::any_of(questions, [&](const AskedQuestion& own) {
            return own.id == asked.id && own.block != asked.block;
        });
        AnswerReporter reporter(asked, namesBlock, design,
                                asked.side.empty() ? json[asked.id] : json[asked.id][lowercased(asked.side)]);
        if (const QuestionKind kind = asked.answers.front().answer->kind;
            kind == QuestionKind::Choice || kind == QuestionKind::Multiple) {
            blocks.emplace_back(reporter.sharesChart());
        } else {
            reporter.addMeans(blocks, spreads);
        }
    }
    return blocks;
}

} // namespace tacit
