// Reads the questionnaires of a study's file.
#include "base/settings_json.h"
#include "studies/field_reader.h"
#include "studies/questionnaire.h"

#include <cmath>

namespace tacit {

namespace {

constexpr int mostScalePoints = 11;

void readScale(const JsonNode& node, FieldReader& fields, Question& question)
{
    // Only a matrix can name its points. A Likert scale may hold the options of the choice that it once was.
    question.options =
        question.kind == QuestionKind::Matrix ? fields.texts(node, "options") : std::vector<std::string>{};
    if (question.options.size() == 1 || question.options.size() > mostScalePoints) {
        fields.refuse(node, "options", "a scale needs from 2 to 11 points");
    }
    for (int point = question.options.empty()
                         ? fields.integer(node, "points", {usualScalePoints, 2, mostScalePoints})
                         : 0;
         point > 0; --point) {
        question.options.insert(question.options.begin(), std::to_string(point));
    }
    question.lowest = 1;
    question.highest = static_cast<double>(question.options.size());
    if (question.kind == QuestionKind::Matrix) {
        question.rows = fields.texts(node, "rows");
        if (question.rows.empty()) {
            fields.refuse(node, "rows", "a matrix needs a statement to rate");
        }
    }
}

void readRange(const JsonNode& node, FieldReader& fields, Question& question)
{
    const bool isSlider = question.kind == QuestionKind::Slider;
    const auto highest = fields.number(node, "max");
    question.lowest = fields.number(node, "min").value_or(0);
    question.highest = highest.value_or(100);
    question.takesDecimals = !isSlider && fields.flag(node, "decimals");
    if (!highest && !isSlider) {
        fields.refuse(node, "max", "give the highest number that may be typed");
    } else if (question.highest <= question.lowest) {
        fields.refuse(node, "max", "the highest number must be above the lowest");
    }
    for (const auto& [key, end] : {std::pair{"min", question.lowest}, {"max", question.highest}}) {
        if (!question.takesDecimals && std::trunc(end) != end) {
            fields.refuse(node, key, "this must be a whole number, because the answers are");
        }
    }
}

void readExpected(const JsonNode& node, Question& question)
{
    question.expected = settingText(node);
    if (question.expected.empty() || question.kind == QuestionKind::Text) {
        return;
    }
    if (!question.parts().empty()) {
        node.fail("only a question with a single answer can be an attention check");
    }
    const auto number = parseNumber<double>(question.expected);
    const bool isInRange = number >= question.lowest && number <= question.highest;
    if (question.isNumeric() && (!isInRange || (!question.takesDecimals && std::trunc(*number) != number))) {
        node.fail("the expected answer is not a number that may be given");
    }
    if (!question.isNumeric() && std::ranges::count(question.options, question.expected) == 0) {
        node.fail("the expected answer is not among the options");
    }
}

void checkLimits(const JsonNode& node, FieldReader& fields, const Question& question)
{
    const Screening& rule = question.screening;
    // A range that stops at the limit would make a 17-year-old type 18.
    if (rule.below && rule.below <= question.lowest) {
        fields.refuse(node, "below",
                      "nobody can give a lower answer than this, so nobody would be screened out. Lower the "
                      "lowest answer");
    }
    if (rule.above && rule.above >= question.highest) {
        fields.refuse(node, "above",
                      "nobody can give a higher answer than this, so nobody would be screened out. Raise the "
                      "highest answer");
    }
    const double low = rule.below.value_or(question.lowest);
    const double high = std::min(question.highest, rule.above.value_or(question.highest));
    if (std::max(question.lowest, question.takesDecimals ? low : std::ceil(low)) > high) {
        fields.refuse(node, rule.below ? "below" : "above", "every answer would be screened out");
    }
}

void readScreening(const JsonNode& node, FieldReader& fields, Question& question)
{
    Screening& rule = question.screening;
    if (question.isNumeric() || question.kind == QuestionKind::Likert) {
        fields.knownFields(node, nameList("below", "above"));
        rule = {fields.number(node, "below"), fields.number(node, "above")};
        checkLimits(node, fields, question);
    } else if (question.kind == QuestionKind::Choice || question.kind == QuestionKind::Multiple) {
        fields.knownFields(node, nameList("answers"));
        rule.answers = fields.texts(node, "answers");
        for (const std::string& answer : rule.answers) {
            if (std::ranges::count(question.options, answer) == 0) {
                fields.refuse(node, "answers", fmt::format("\"{}\" is not among the options", answer));
            }
        }
        if (rule.isSet() && rule.answers.size() >= question.options.size()) {
            fields.refuse(node, "answers", "every answer would be screened out");
        }
    } else if (!node.members().empty()) {
        node.fail("free text and a matrix cannot screen anyone out");
    }
}

Question questionFrom(const JsonNode& node, FieldReader& fields)
{
    fields.knownFields(node, nameList("id", "kind", "text", "options", "rows", "points", "low", "high", "min",
                                      "max", "decimals", "optional", "shuffle", "keep_last", "expected",
                                      "screen_out"));
    Question question{.id = fields.name(node, "id", "question"),
                      .text = fields.words(node, "text"),
                      .low = fields.text(node, "low"),
                      .high = fields.text(node, "high"),
                      .isOptional = fields.flag(node, "optional")};
    question.kind = node["kind"].as<QuestionKind>();
    if (question.isScale()) {
        readScale(node, fields, question);
    } else if (question.isNumeric()) {
        readRange(node, fields, question);
    } else if (question.kind != QuestionKind::Text) {
        question.options = fields.texts(node, "options");
        if (question.options.size() < 2) {
            fields.refuse(node, "options", "a choice needs two options or more");
        }
    }
    question.shuffles =
        fields.flag(node, "shuffle") && (question.kind == QuestionKind::Choice || !question.parts().empty());
    question.keepsLast = fields.flag(node, "keep_last");
    for (std::size_t part = 1; part <= question.parts().size(); ++part) {
        if (const std::string id = fmt::format("{}_{}", question.id, part); !fields.claim("question", id)) {
            fields.refuse(
                node, "id",
                fmt::format("the tables call one of its parts \"{}\", which is another question's name", id));
        }
    }
    if (const auto expected = node.find("expected")) {
        fields.attempt([&] { readExpected(*expected, question); });
    }
    if (const auto screening = node.find("screen_out")) {
        fields.attempt([&] { readScreening(*screening, fields, question); });
    }
    if (!question.expected.empty() &&
        question.screening.catches(
            {.value = question.expected, .number = parseNumber<double>(question.expected)})) {
        fields.refuse(node, "expected", "the expected answer would be screened out");
    }
    if (question.screening.isSet() && question.isOptional && question.kind != QuestionKind::Multiple) {
        fields.refuse(node, "optional", "a question that screens people out cannot be skipped");
    }
    return question;
}

} // namespace

Questionnaire Questionnaire::from(const JsonNode& node, FieldReader& fields)
{
    fields.knownFields(node, nameList("title", "when", "shuffle", "questions"));
    Questionnaire read{.title = fields.name(node, "title", "questionnaire"),
                       .shuffles = fields.flag(node, "shuffle")};
    fields.attempt([&] { read.when = node.find("when") ? node["when"].as<QuestionnaireTime>() : read.when; });
    fields.forEach(node, "questions",
                   [&](const JsonNode& own) { read.questions.push_back(questionFrom(own, fields)); });
    if (node.itemsOr("questions").empty()) {
        node.fail("a questionnaire needs a question");
    }
    return read;
}

} // namespace tacit
