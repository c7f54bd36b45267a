#pragma once

#include "base/phrases.h"
#include "record/participant.h"
#include "world/dice.h"

#include <span>

namespace tacit {

class FieldReader;

/// The answers to a question that end the study for a participant.
struct Screening {
    std::optional<double> below;
    std::optional<double> above;
    std::vector<std::string> answers;

    bool isSet() const { return below || above || !answers.empty(); }
    bool catches(const Answer& answer) const;
};

/// One question of a questionnaire. It is answered with one value for each of its `parts`, or with a single
/// value if it has none. A value is an option's words, or what was typed, and is empty where nothing was
/// given.
struct Question {
    std::string id;
    QuestionKind kind = QuestionKind::Likert;
    std::string text;
    /// The answers to choose from. On a scale they are its numbers or the names of its points, and `low` and
    /// `high` are the words at its ends.
    std::vector<std::string> options;
    std::string low;
    std::string high;
    /// The statements of a matrix.
    std::vector<std::string> rows;
    /// The range of a number, a slider or a scale.
    double lowest = 0;
    double highest = 0;
    bool takesDecimals = false;
    bool isOptional = false;
    /// Whether the options or the rows come in a drawn order, and whether the last keeps its place even so.
    bool shuffles = false;
    bool keepsLast = false;
    /// The right answer of an attention check. Empty for any other question.
    std::string expected;
    Screening screening;

    /// Returns the rows of a matrix, or the options of which several may be chosen.
    std::span<const std::string> parts() const;
    std::size_t valueCount() const { return std::max<std::size_t>(1, parts().size()); }
    bool isNumeric() const { return kind == QuestionKind::Number || kind == QuestionKind::Slider; }
    bool isScale() const { return kind == QuestionKind::Likert || kind == QuestionKind::Matrix; }
    /// Whether an answer is needed, and is not yet whole.
    bool isOpen(std::span<const std::string> values) const;
    /// Tells the participant what is wrong with what they gave, if anything is.
    std::optional<std::string> faultIn(std::span<const std::string> values, const Phrases& phrases) const;
    std::vector<Answer> answered(std::span<const std::string> values, const QLocale& locale) const;
};

enum class QuestionnaireTime : std::uint8_t { Start, AfterEachBlock, End };
constexpr auto namesOf(QuestionnaireTime /*tag*/)
{
    return nameList("start", "after-each-block", "end");
}

/// The order in which one participant sees a questionnaire, as indices.
struct PageOrder {
    std::vector<std::size_t> questions;
    /// For each question, the order of its rows, or else of its options.
    std::vector<std::vector<std::size_t>> parts;
};

/// One page of questions. Its values are those of all its questions, in the order of the design.
struct Questionnaire {
    std::string title;
    QuestionnaireTime when = QuestionnaireTime::End;
    bool shuffles = false;
    std::vector<Question> questions;

    /// Reads as much as it can, and leaves every fault with `fields`.
    static Questionnaire from(const JsonNode& node, FieldReader& fields);

    PageOrder orderFor(Dice dice) const;
    /// Puts the answers into `done`, with the question that screens the participant out if there is one.
    /// Returns false while a value is missing or faulty.
    bool answer(StepDone& done, std::span<const std::string> values, const PageOrder& order,
                const Phrases& phrases) const;
    /// Draws values for a dry run, which pass every attention check and screening rule.
    std::vector<std::string> madeUpValues(Dice dice, const QLocale& locale) const;
};

} // namespace tacit
