#include "match/history.h"

#include "formats/reply_text.h"

namespace tacit {
namespace {

bool isMalformed(const Event& event)
{
    const auto* ended = std::get_if<TurnEnded>(&event);
    const auto* passed = std::get_if<Passed>(&event);
    return (ended != nullptr && ended->outcome == Outcome::Malformed) ||
           (passed != nullptr && passed->malformed);
}

} // namespace

History::History(const Transcript& transcript)
    : m_path(transcript.path), m_header(transcript.header), m_initial(m_header.setup),
      m_warnings(transcript.warnings)
{
    const GameLabels labels = GameLabels::beside(m_path, m_header.id, m_warnings);
    for (const Entry& entry : transcript.entries) {
        const auto* utterance = std::get_if<Utterance>(std::get_if<Event>(&entry.content));
        SavedEntry saved{entry};
        if (utterance != nullptr) {
            const std::string id = m_header.id.utterance(utterance->number);
            saved.labels = labels.byRules(id);
            for (const LabelSource& source : labels.sources()) {
                if (const auto given = source.source != LabelSource::rules().source ? labels.whole(source, id)
                                                                                    : std::nullopt) {
                    saved.otherLabels[source] = *given;
                }
            }
        }
        add(saved);
    }
}

bool History::add(const SavedEntry& saved)
{
    if (const auto* call = std::get_if<ModelCall>(&saved.entry.content)) {
        m_usage.add(*call);
        m_dropped.insert(call->dropped.begin(), call->dropped.end());
        m_lastReply = call->error.empty() ? std::optional(call->reply) : std::nullopt;
    }
    const auto* event = std::get_if<Event>(&saved.entry.content);
    if (event == nullptr) {
        return false;
    }
    Step step{.event = *event, .after = latest(), .labels = saved.labels, .otherLabels = saved.otherLabels};
    step.after.apply(*event);
    if (const auto reply = std::exchange(m_lastReply, std::nullopt)) {
        step.reasoning = trimmed(reply->reasoning + "\n" + splitSpokenReply(reply->text).thoughts);
        step.unreadableReply = isMalformed(*event) ? reply->withToolCalls() : "";
    }
    m_steps.push_back(std::move(step));
    return true;
}

} // namespace tacit
