#include "report/talk_measures.h"

#include "base/text.h"

namespace tacit {

namespace {

TalkMeasure ofUtterances(std::string key, Measure measure, std::optional<double> (*valueOf)(const Spoken&))
{
    return {std::move(key), std::move(measure),
            [valueOf](const GameFacts& game, const Seats& seats, const TakeValue& take) {
                for (const Spoken& spoken : game.conversation.utterances) {
                    if (const auto value = seats.contains(spoken.seat) && !spoken.isConfirmation
                                               ? valueOf(spoken)
                                               : std::nullopt) {
                        take(spoken.turn, *value);
                    }
                }
            }};
}

TalkMeasure ofTimes(const std::string& name, const std::string& turn, std::optional<double> TimeTaken::*field,
                    const std::string& note)
{
    return {name + "_seconds",
            {capitalised(name) + " time",
             fmt::format("{} time per {} (s)", capitalised(name), turn),
             fmt::format("The {} time per {}, in seconds,", name, turn),
             Scale::Number,
             {.low = 0},
             note},
            [field](const GameFacts& game, const Seats& seats, const TakeValue& take) {
                for (const auto& [key, taken] : game.conversation.times) {
                    if (seats.contains(key.second) && taken.*field) {
                        take(key.first, *(taken.*field));
                    }
                }
            }};
}

TalkMeasure ofCounts(const std::string& name, const std::string& turn, bool Spoken::*counts,
                     const std::string& note)
{
    return {name,
            {capitalised(name),
             fmt::format("{} per {}", capitalised(name), turn),
             fmt::format("The number of {} per {}", name, turn),
             Scale::Number,
             {.low = 0},
             note},
            [counts](const GameFacts& game, const Seats& seats, const TakeValue& take) {
                std::vector<int> inTurn(game.results.size());
                for (const Spoken& spoken : game.conversation.utterances) {
                    if (seats.contains(spoken.seat) && spoken.*counts &&
                        std::cmp_less_equal(spoken.turn, inTurn.size())) {
                        ++inTurn[spoken.turn - 1];
                    }
                }
                for (int index = 0; index < std::ssize(inTurn); ++index) {
                    take(index + 1, inTurn[index]);
                }
            }};
}

} // namespace

std::vector<TalkMeasure> plainTalkMeasures(const std::string& turn)
{
    return {
        ofUtterances("words",
                     {"Length of utterances",
                      "Words per utterance",
                      "The number of words per utterance",
                      Scale::Number,
                      {.low = 0}},
                     [](const Spoken& spoken) { return std::optional<double>(spoken.words); }),
        ofTimes("thinking", turn, &TimeTaken::thinking, "From getting the floor to the first key or click."),
        ofTimes("typing", turn, &TimeTaken::typing, "From the first key or click to sending."),
        ofTimes("reply", turn, &TimeTaken::replying, "The time that the calls to the service took."),
        ofCounts("questions", turn, &Spoken::isQuestion,
                 "A question is sent as one, or has a question mark."),
        ofCounts("repairs", turn, &Spoken::isRepair,
                 "A repair answers the Builder's question, or is a Director's message after a question or a "
                 "refused move. This is Tacit's own definition."),
        ofUtterances("alignment",
                     {"Lexical alignment",
                      "Alignment above chance",
                      "Lexical alignment",
                      Scale::Number,
                      {},
                      "The share of an utterance's content words that the partners had used, less that share "
                      "against the partners of other games. This is Tacit's own definition."},
                     [](const Spoken& spoken) { return spoken.alignment; })};
}

TalkMeasure floutMeasure(Maxim maxim, const LabelSource& source, const std::string& sourceName)
{
    const std::string name = capitalised(nameOf(maxim));
    return {std::string(nameOf(maxim)),
            {fmt::format("Flouts of {}, by {}", name, sourceName), "Utterances that flout " + name,
             fmt::format("The share of utterances that flouted {}, by {},", name, sourceName), Scale::Share,
             zeroToOne, "Only sure labels count. The flout rates have the bounds."},
            [maxim, source](const GameFacts& game, const Seats& seats, const TakeValue& take) {
                const auto given = game.verdicts.find(source);
                for (std::size_t index = 0; given != game.verdicts.end() && index < given->second.size();
                     ++index) {
                    const Spoken& spoken = game.conversation.utterances[index];
                    if (const auto verdict = given->second[index].at(static_cast<std::size_t>(maxim));
                        verdict && verdict != Verdict::Unsure && seats.contains(spoken.seat)) {
                        take(spoken.turn, verdict == Verdict::Flouted ? 1 : 0);
                    }
                }
            }};
}

} // namespace tacit
