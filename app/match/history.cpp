#include "match/history.h"

#include "base/text_file.h"
#include "models/reply_text.h"

namespace tacit {
namespace {

bool isMalformed(const Event& event)
{
    const auto* ended = std::get_if<TurnEnded>(&event);
    const auto* passed = std::get_if<Passed>(&event);
    return (ended != nullptr && ended->outcome == Outcome::Malformed) ||
           (passed != nullptr && passed->malformed);
}

History withLabelsBeside(const Transcript& transcript)
{
    std::vector<std::string> warnings;
    const GameLabels labels = GameLabels::beside(transcript.path, transcript.header.id, warnings);
    return {transcript, labels, warnings};
}

} // namespace

bool Step::isFlout() const
{
    return !labels.empty() && labels.front().labels.count(Verdict::Flouted) > 0;
}

bool Step::isFailure() const
{
    const auto* ended = std::get_if<TurnEnded>(&event);
    return isMalformed(event) ||
           (ended != nullptr && (ended->outcome == Outcome::Incorrect || ended->outcome == Outcome::Failed));
}

bool Step::mentions(const QString& words) const
{
    const auto* said = std::get_if<Utterance>(&event);
    const QStringList terms =
        words.contains(u'"') ? QStringList{words.section(u'"', 1, 1)} : words.split(u' ', Qt::SkipEmptyParts);
    return said != nullptr && std::ranges::all_of(terms, [&](const QString& term) {
               return toQString(said->text).contains(term, Qt::CaseInsensitive);
           });
}

std::optional<std::size_t> History::positionOf(const std::function<bool(const Step&)>& fits, std::size_t from,
                                               bool forward) const
{
    for (std::size_t position = forward ? from + 1 : from - 1; position > 0 && position <= m_steps.size();
         forward ? ++position : --position) {
        if (fits(m_steps[position - 1])) {
            return position;
        }
    }
    return std::nullopt;
}

History::History(const Transcript& transcript) : History(withLabelsBeside(transcript)) {}

History::History(const Transcript& transcript, const GameLabels& labels, std::vector<std::string> warnings)
    : m_path(transcript.path), m_header(transcript.header), m_initial(m_header.setup),
      m_warnings(transcript.warnings)
{
    std::ranges::move(warnings, std::back_inserter(m_warnings));
    if (m_header.origin) {
        std::ranges::copy(m_header.origin->notes, std::back_inserter(m_warnings));
    }
    for (const Entry& entry : transcript.entries) {
        const auto* utterance = entry.utterance();
        add({entry, utterance != nullptr ? labels.ranked(m_header.id.utterance(utterance->number))
                                         : std::vector<GivenLabels>{}});
    }
    for (const auto& [source, call] : labels.readerCalls()) {
        addReaderCall(call);
    }
}

void History::addLabels(int utterance, const GivenLabels& labels)
{
    std::vector<GivenLabels>& held = m_steps[stepOfUtterance(utterance)].labels;
    std::erase_if(held, [&](const GivenLabels& given) { return given.source == labels.source; });
    held.insert(std::ranges::lower_bound(held, labels.standing, {}, &GivenLabels::standing), labels);
}

std::size_t History::stepOfUtterance(int number) const
{
    const auto step = std::ranges::lower_bound(m_steps, number, {},
                                               [](const Step& own) { return own.after.utteranceCount(); });
    if (step == m_steps.end()) {
        throw InputError(m_path, "", fmt::format("the game has no utterance {}", number));
    }
    return static_cast<std::size_t>(step - m_steps.begin());
}

std::size_t History::firstCallFor(std::size_t step) const
{
    // One reply can hold both words and a move.
    const auto* said = step > 0 ? std::get_if<Utterance>(&m_steps.at(step - 1).event) : nullptr;
    const bool sharesReply = said != nullptr && said->seat == Seat::Builder &&
                             std::holds_alternative<TurnEnded>(m_steps.at(step).event);
    const std::size_t first =
        step - static_cast<std::size_t>(sharesReply && m_steps[step - 1].calls == m_steps[step].calls);
    return first == 0 ? 0 : m_steps[first - 1].calls;
}

std::vector<WholeCall> History::callsFor(std::size_t step) const
{
    std::map<Seat, std::vector<ChatMessage>> messages;
    std::vector<WholeCall> calls;
    for (std::size_t index = 0; index < m_steps.at(step).calls; ++index) {
        const ModelCall& call = m_calls[index];
        messages[call.seat] = call.messages.appliedTo(std::move(messages[call.seat]));
        if (index >= firstCallFor(step)) {
            calls.push_back({call, messages[call.seat]});
        }
    }
    return calls;
}

bool History::add(const SavedEntry& saved)
{
    if (const auto* call = std::get_if<ModelCall>(&saved.entry.content)) {
        m_calls.push_back(*call);
        m_usage.add(*call);
        m_dropped.insert(call->dropped.begin(), call->dropped.end());
        m_hasUnusedReply = call->error.empty();
    }
    const auto* event = std::get_if<Event>(&saved.entry.content);
    if (event == nullptr) {
        return false;
    }
    Step step{.event = *event,
              .after = latest(),
              .labels = saved.labels,
              .time = saved.entry.time,
              .calls = m_calls.size(),
              .timedOut = saved.entry.timing && saved.entry.timing->timedOut};
    step.after.apply(*event);
    if (std::exchange(m_hasUnusedReply, false)) {
        const ModelReply& reply = m_calls.back().reply;
        step.reasoning = trimmed(reply.reasoning + "\n" + splitSpokenReply(reply.text).thoughts);
        step.unreadableReply = isMalformed(*event) ? reply.withToolCalls() : "";
    }
    m_steps.push_back(std::move(step));
    return true;
}

} // namespace tacit
