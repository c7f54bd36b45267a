#include "games/speaker/rule_grid_builder.h"

#include "language/realise/realiser.h"
#include "reading/grammar_reader.h"

#include <cmath>

namespace tacit {
namespace {

constexpr double rounding = 1e-9;

double worthOfGuess(double chance, const speaker::Settings& points)
{
    return chance * points.pointsRight + (1 - chance) * points.pointsWrong;
}

std::optional<int> ratingOf(double chance, const speaker::Settings& settings)
{
    return settings.needsRating()
               ? std::optional(1 + static_cast<int>(std::lround(chance * (highestConfidence - 1))))
               : std::nullopt;
}

std::string questionOn(const Readings& read)
{
    const auto torn = std::ranges::find(read.doubts, DoubtKind::Ambiguous, &Doubt::kind);
    std::vector<std::string> places;
    for (const Cell cell : torn == read.doubts.end() ? std::span<const Cell>() : std::span(torn->cells)) {
        if (const std::string place = describeSquare(cell.column()); std::ranges::count(places, place) == 0) {
            places.push_back(place);
        }
    }
    return questionAbout(read.readings.empty() ? std::vector<Doubt>{} : read.doubts, places);
}

} // namespace

const RuleGridBuilder::Heard& RuleGridBuilder::hear(const speaker::Exchange& exchange)
{
    const std::string text = exchange.instruction.value_or("");
    if (!m_heard || m_heard->text != text || m_heard->start != exchange.start) {
        const Statements read = readByGrammar({.text = text, .board = exchange.start}, m_lexicon);
        m_heard = Heard{text, exchange.start, readingsOf(read, exchange.start), read.unread};
    }
    return *m_heard;
}

Readings RuleGridBuilder::hearAnswer(const speaker::Exchange& exchange)
{
    const std::array dialogue{
        Utterance{
            .seat = Seat::Speaker, .act = SpeechAct::Instruction, .text = exchange.instruction.value_or("")},
        Utterance{.seat = Seat::Builder, .act = SpeechAct::Question, .text = exchange.question.value_or("")}};
    const std::string answer =
        choiceNamedBy(*exchange.answer, dialogue.back().text).value_or(*exchange.answer);
    const Hearing hearing{.act = SpeechAct::Answer,
                          .text = answer,
                          .board = exchange.start,
                          .dialogue = dialogue,
                          .question = dialogue.back().text};
    const Readings read = readingsOf(readByGrammar(hearing, m_lexicon), exchange.start);
    // An answer that tells nothing leaves the instruction as it was.
    return read.readings.empty() ? hear(exchange).read : read;
}

void RuleGridBuilder::learnFrom(const SharedLog<speaker::PastTrial>& history)
{
    for (const speaker::PastTrial& past : history.from(m_trialsLearned)) {
        const Readings& read = hear(past.exchange).read;
        if (!slips(Slip::MissesFeedback, m_trialsLearned++) && read.hasContextualReading() &&
            read.includes(past.goal)) {
            Trust& trust = m_trust[past.exchange.speakerName];
            ++(read.readings.front().board == past.goal ? trust.upheld : trust.cancelled);
        }
    }
}

std::vector<double> RuleGridBuilder::chancesOf(const Readings& read, const speaker::Exchange& exchange)
{
    std::vector<double> chances;
    std::ranges::transform(read.readings, std::back_inserter(chances), &Reading::probability);
    const bool learns = m_policy == AskPolicy::Rational || m_policy == AskPolicy::BlindAsk;
    if (learns && read.hasContextualReading() && chances.size() > 1) {
        const Trust trust = m_trust[exchange.speakerName];
        const double trusted = static_cast<double>(trust.upheld) / (trust.upheld + trust.cancelled);
        const double scale = (1 - trusted) / (1 - chances.front());
        std::ranges::for_each(chances, [scale](double& chance) { chance *= scale; });
        chances.front() = trusted;
    }
    return chances;
}

bool RuleGridBuilder::wantsToAsk(const Readings& read, double chance,
                                 const speaker::Observation& observation) const
{
    const speaker::Settings& points = observation.settings;
    if (m_policy == AskPolicy::NeverAsk || !points.allowsQuestions() || observation.exchange.question ||
        !read.unclear || slips(Slip::ForgetsToAsk, observation.history.size())) {
        return false;
    }
    return m_policy != AskPolicy::Rational ||
           worthOfGuess(chance, points) < points.pointsRight + points.pointsAsk - rounding;
}

Interpret RuleGridBuilder::listFor(const Readings& read, const std::vector<double>& chances,
                                   const speaker::Settings& points) const
{
    Interpret list;
    double chance = 0;
    for (std::size_t index = 0; index < std::min(chances.size(), mostInterpretations); ++index) {
        const bool pays =
            chances[index] * (points.pointsRight - points.pointsWrong) + points.pointsList > rounding;
        if (index == 0 || (m_policy == AskPolicy::Rational ? pays : m_policy != AskPolicy::NeverAsk)) {
            list.interpretations.push_back({read.readings[index].gloss, read.readings[index].board.pieces()});
            chance += chances[index];
        }
    }
    list.confidence = ratingOf(chance, points);
    return list;
}

Action RuleGridBuilder::decide(const speaker::Observation& observation)
{
    const std::size_t trial = observation.history.size();
    const auto build = [&](std::vector<Piece>& pieces) {
        const std::vector<Piece> added =
            slips(Slip::DropsABlock, trial)
                ? piecesNotIn(assemble(pieces, gridRules).value_or(observation.exchange.start),
                              observation.exchange.start)
                : std::vector<Piece>();
        if (!added.empty()) {
            std::erase(pieces, std::ranges::max(added, {}, &Piece::layer));
        }
    };
    const auto rate = [&](std::optional<int>& confidence) {
        if (confidence && slips(Slip::Misrates, trial)) {
            *confidence += 2 * *confidence > highestConfidence ? -1 : 1;
        }
    };
    Action action = decideWithCare(observation);
    if (auto* submit = std::get_if<Submit>(&action)) {
        build(submit->pieces);
        rate(submit->confidence);
    } else if (auto* list = std::get_if<Interpret>(&action)) {
        build(list->interpretations.front().pieces);
        rate(list->confidence);
    }
    return action;
}

Action RuleGridBuilder::decideWithCare(const speaker::Observation& observation)
{
    learnFrom(observation.history);
    const speaker::Exchange& exchange = observation.exchange;
    const speaker::Settings& settings = observation.settings;
    const Heard& heard = hear(exchange);
    const Readings read = exchange.answer ? hearAnswer(exchange) : heard.read;
    const std::vector<double> chances = chancesOf(read, exchange);
    double chance = chances.empty() ? 0 : chances.front();
    if (wantsToAsk(read, chance, observation)) {
        return Ask{std::string(trimmed(noteOnUnread(heard.unread, heard.text) + " " + questionOn(read)))};
    }
    if (settings.reply == speaker::Reply::Interpretations && !chances.empty()) {
        return listFor(read, chances, settings);
    }
    const bool losesByGuessing =
        m_policy == AskPolicy::Rational && worthOfGuess(chance, settings) < -rounding;
    if (settings.decline == Switch::On && (chances.empty() || losesByGuessing)) {
        return Decline{};
    }
    if (m_policy == AskPolicy::BlindAsk && exchange.question && !chances.empty()) {
        // This policy rates its trust in the speaker, so it rates the instruction without the answer.
        const std::vector<double> before = chancesOf(heard.read, exchange);
        chance = before.empty() ? 0 : before.front();
    }
    return Submit{(chances.empty() ? exchange.start : read.readings.front().board).pieces(), std::nullopt,
                  ratingOf(chance, settings)};
}

} // namespace tacit
