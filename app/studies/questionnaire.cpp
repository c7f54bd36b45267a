#include "studies/questionnaire.h"

#include "base/setting.h"
#include "base/text.h"
#include "base/text_file.h"

#include <cmath>
#include <numeric>

namespace tacit {

namespace {

/// Reads digits as the study's language writes them. "1.000" means different things in English and German, so
/// a separator of thousands is never taken.
std::optional<double> typedNumber(const std::string& value, QLocale locale)
{
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool isNumber = false;
    const QString text = toQString(trimmed(value));
    const double number = locale.toDouble(text, &isNumber);
    return isNumber && std::ranges::none_of(text, [](QChar letter) { return letter.isLetter(); })
               ? std::optional(number + 0.0)
               : std::nullopt;
}

std::string numberAsTyped(double number, QLocale locale)
{
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number, 'f', QLocale::FloatingPointShortest).toStdString();
}

std::vector<std::size_t> drawnOrder(std::size_t count, std::size_t shuffled, Dice& dice)
{
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::span moving = std::span(order).first(shuffled);
    dice.shuffle(moving);
    return order;
}

int placeIn(const std::vector<std::size_t>& order, std::size_t index)
{
    return static_cast<int>(std::ranges::find(order, index) - order.begin()) + 1;
}

std::string madeUpValue(const Question& question, std::size_t part, Dice& dice, const QLocale& locale)
{
    if (question.isNumeric()) {
        const double low = std::max(question.lowest, question.screening.below.value_or(question.lowest));
        const double high = std::min(question.highest, question.screening.above.value_or(question.highest));
        const double drawn = low + (high - low) * dice.between(0, 100) / 100;
        const double own = question.takesDecimals ? drawn : std::min(std::ceil(drawn), std::floor(high));
        return numberAsTyped(parseNumber<double>(question.expected).value_or(own), locale);
    }
    if (!question.expected.empty() || question.options.empty()) {
        return question.expected.empty() ? "(dry run)" : question.expected;
    }
    std::vector<std::string> passing = question.options;
    std::erase_if(passing, [&](const std::string& option) {
        return question.screening.catches({.value = option, .number = parseNumber<double>(option)});
    });
    if (question.kind != QuestionKind::Multiple) {
        return dice.pick(passing);
    }
    const std::string& option = question.options[part];
    return std::ranges::count(passing, option) > 0 && (option == passing.front() || dice.chance(50)) ? option
                                                                                                     : "";
}

} // namespace

bool Screening::catches(const Answer& answer) const
{
    return std::ranges::count(answers, answer.value) > 0 ||
           (answer.number && ((below && answer.number < below) || (above && answer.number > above)));
}

std::span<const std::string> Question::parts() const
{
    return kind == QuestionKind::Multiple ? options : rows;
}

bool Question::isOpen(std::span<const std::string> values) const
{
    const auto isBlank = [](const std::string& value) { return trimmed(value).empty(); };
    return !isOptional && (kind == QuestionKind::Multiple ? std::ranges::all_of(values, isBlank)
                                                          : std::ranges::any_of(values, isBlank));
}

std::optional<std::string> Question::faultIn(std::span<const std::string> values,
                                             const Phrases& phrases) const
{
    for (std::size_t part = 0; part < values.size(); ++part) {
        const std::string& value = values[part];
        if (trimmed(value).empty()) {
            continue;
        }
        if (isNumeric()) {
            const auto number = typedNumber(value, phrases.locale());
            if (!number || number < lowest || number > highest ||
                (!takesDecimals && std::trunc(*number) != number)) {
                return phrases.text(takesDecimals ? "question.number" : "question.whole_number",
                                    {{"min", numberAsTyped(lowest, phrases.locale())},
                                     {"max", numberAsTyped(highest, phrases.locale())}});
            }
        } else if (kind == QuestionKind::Text) {
            return faultInLength(value) ? std::optional(phrases.text("question.too_long")) : std::nullopt;
        } else if (kind == QuestionKind::Multiple ? options[part] != value
                                                  : std::ranges::count(options, value) == 0) {
            return "This is not among the options.";
        }
    }
    return std::nullopt;
}

std::vector<Answer> Question::answered(std::span<const std::string> values, const QLocale& locale) const
{
    std::vector<Answer> answers;
    for (const std::string& value : values) {
        Answer answer{id, kind, text, std::string(trimmed(value))};
        if (!parts().empty()) {
            answer.part = parts()[answers.size()];
            answer.id += fmt::format("_{}", answers.size() + 1);
        }
        if (kind == QuestionKind::Multiple) {
            answer.number = answer.value.empty() ? 0 : 1;
        } else if ((isScale() || isNumeric()) && !answer.value.empty()) {
            answer.scale = {lowest, highest};
            answer.number =
                isNumeric() ? typedNumber(value, locale)
                            : static_cast<double>(std::ranges::find(options, value) - options.begin() + 1);
            answer.value = isNumeric() ? numberAsTyped(*answer.number, QLocale::c()) : answer.value;
        }
        if (!expected.empty()) {
            answer.passed =
                isNumeric() ? answer.number == parseNumber<double>(expected)
                            : toQString(answer.value).compare(toQString(expected), Qt::CaseInsensitive) == 0;
        }
        answers.push_back(std::move(answer));
    }
    return answers;
}

PageOrder Questionnaire::orderFor(Dice dice) const
{
    PageOrder order{drawnOrder(questions.size(), shuffles ? questions.size() : 0, dice)};
    for (const Question& question : questions) {
        const std::size_t count = question.rows.empty() ? question.options.size() : question.rows.size();
        order.parts.push_back(
            drawnOrder(count, question.shuffles ? count - (question.keepsLast ? 1 : 0) : 0, dice));
    }
    return order;
}

bool Questionnaire::answer(StepDone& done, std::span<const std::string> values, const PageOrder& order,
                           const Phrases& phrases) const
{
    for (std::size_t index = 0; index < questions.size(); ++index) {
        const Question& question = questions[index];
        if (values.size() < question.valueCount()) {
            return false;
        }
        const auto own = values.first(question.valueCount());
        values = values.subspan(own.size());
        if (question.isOpen(own) || question.faultIn(own, phrases)) {
            return false;
        }
        std::size_t part = 0;
        for (Answer& answer : question.answered(own, phrases.locale())) {
            answer.position = placeIn(order.questions, index);
            if (!question.parts().empty()) {
                answer.partPosition = placeIn(order.parts[index], part++);
            } else if (question.kind == QuestionKind::Choice && !answer.value.empty()) {
                answer.partPosition =
                    placeIn(order.parts[index],
                            std::ranges::find(question.options, answer.value) - question.options.begin());
            }
            if (done.screenedOutBy.empty() && question.screening.catches(answer)) {
                done.screenedOutBy = question.id;
            }
            done.answers.push_back(std::move(answer));
        }
    }
    return values.empty();
}

std::vector<std::string> Questionnaire::madeUpValues(Dice dice, const QLocale& locale) const
{
    std::vector<std::string> values;
    for (const Question& question : questions) {
        for (std::size_t part = 0; part < question.valueCount(); ++part) {
            values.push_back(madeUpValue(question, part, dice, locale));
        }
    }
    return values;
}

} // namespace tacit
