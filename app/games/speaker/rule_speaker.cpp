#include "games/speaker/rule_speaker.h"

#include "language/grammar/instruction.h"
#include "language/grammar/parser.h"
#include "language/ground/grid_reading.h"
#include "language/realise/realiser.h"
#include "reading/question_topics.h"

#include <set>

namespace tacit {
namespace {

/// The blocks that the instruction was silent about, worked out from the words where the list does not say.
std::vector<Piece> unsaidBlocks(const speaker::Stimulus& script, const Lexicon& lexicon)
{
    if (!script.unsaid.empty() || script.omits == speaker::Omission::Nothing) {
        return script.unsaid;
    }
    speaker::StimulusList twins{.stimuli = {script}};
    for (const Reading& reading : readOnGrid(parseInstruction(script.text, lexicon), script.start).readings) {
        twins.stimuli.push_back(script);
        twins.stimuli.back().goal = reading.board;
    }
    speaker::findUnsaidBlocks(twins);
    return twins.stimuli.front().unsaid;
}

std::vector<Color> colorsOf(const std::vector<Piece>& pieces)
{
    std::set<Color> colors;
    std::ranges::transform(pieces, std::inserter(colors, colors.end()), &Piece::color);
    return {colors.begin(), colors.end()};
}

std::string aboutColor(const std::vector<Piece>& subject)
{
    std::vector<std::string_view> names;
    std::ranges::transform(colorsOf(subject), std::back_inserter(names), nameOf<Color>);
    return fmt::format("{} {}.", subject.size() == 1 ? "It is" : "They are", listed(names, "and"));
}

std::string aboutCount(const std::vector<Piece>& subject)
{
    const auto colors = colorsOf(subject);
    std::vector<std::string> amounts;
    for (const Color color : colors) {
        const auto count = static_cast<int>(std::ranges::count(subject, color, &Piece::color));
        amounts.push_back(fmt::format("{} {}block{}", numberWord(count),
                                      colors.size() > 1 ? fmt::format("{} ", nameOf(color)) : "",
                                      count == 1 ? "" : "s"));
    }
    return capitalised(listed(amounts, "and")) + ".";
}

std::string aboutPlace(const std::vector<Piece>& subject)
{
    std::set<std::pair<Color, Column>> squares;
    for (const Piece& piece : subject) {
        squares.emplace(piece.color(), piece.first().column());
    }
    const bool oneColor = colorsOf(subject).size() == 1;
    std::string text;
    for (const auto& [color, column] : squares) {
        text += capitalised(fmt::format("{}{}. ", oneColor ? "" : fmt::format("{} goes ", nameOf(color)),
                                        describeSquare(column)));
    }
    return std::string(trimmed(text));
}

std::string answerTo(const std::string& question, const speaker::Stimulus& script, const Lexicon& lexicon)
{
    using speaker::Omission;
    const Meaning asked = meaningOfQuestion(question, script.omits == Omission::Color, lexicon);
    const Description values = valuesIn(question, lexicon);
    const auto added = piecesNotIn(script.goal, script.start);
    std::vector<Piece> subject = unsaidBlocks(script, lexicon);
    // A color in the question picks the blocks, unless color is what it asks for or it only names a
    // neighbour.
    const bool aboutUnsaid =
        (script.omits == Omission::Color && asked.asksAbout(Topic::Color)) ||
        (!subject.empty() && values.color.value_or(subject.front().color()) == subject.front().color());
    if (!aboutUnsaid || subject.empty()) {
        subject = added;
        if (values.color && !asked.asksAbout(Topic::Color) &&
            std::ranges::count(added, values.color, &Piece::color) > 0) {
            std::erase_if(subject, [&](const Piece& piece) { return piece.color() != values.color; });
        }
    }
    if (subject.empty() || asked.asksAbout(Topic::NextStep)) {
        return script.text;
    }
    std::string answer;
    for (const auto& [topic, tell] :
         {std::pair{Topic::Color, &aboutColor}, {Topic::Count, &aboutCount}, {Topic::Place, &aboutPlace}}) {
        if (asked.asksAbout(topic)) {
            answer += (answer.empty() ? "" : " ") + tell(subject);
        }
    }
    return answer.empty() ? "I can only answer questions about color, number or place." : answer;
}

} // namespace

Action speakByRules(const speaker::Observation& observation, const Lexicon& lexicon)
{
    const speaker::Stimulus& script = observation.script.value();
    if (const auto& list = observation.exchange.interpretations; !list.empty()) {
        const auto meant = std::ranges::find(list, observation.goal, &Interpretation::board);
        return meant == list.end() ? Pick{} : Pick{static_cast<int>(meant - list.begin()) + 1};
    }
    const auto& question = observation.exchange.question;
    return Say{question ? answerTo(*question, script, lexicon) : script.text};
}

} // namespace tacit
