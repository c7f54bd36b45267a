#include "reading/question_topics.h"

#include "language/grammar/parser.h"

namespace tacit {

Description valuesIn(std::string_view question, const Lexicon& lexicon)
{
    Description values;
    for (const Word& word : lexicon.wordsOf(question)) {
        if (word.wordClass == WordClass::Color && !values.color) {
            values.color = word.as<Color>();
        } else if (word.wordClass == WordClass::Number && !values.count && word.value > 1) {
            values.count = word.value;
        }
    }
    return values;
}

Meaning meaningOfQuestion(std::string_view question, bool colorIsOpen, const Lexicon& lexicon)
{
    Meaning asked = parseUtterance(question, lexicon);
    const Description values = valuesIn(question, lexicon);
    if (asked.topics.empty() && colorIsOpen && values.color) {
        asked.topics = {Topic::Color};
    } else if (asked.topics.empty() && values.count) {
        asked.topics = {Topic::Count};
    }
    return asked;
}

} // namespace tacit
