#include "web/visitor.h"

#include "base/digest.h"
#include "match/seat_json.h"

namespace tacit {

WebResponse jsonResponse(const Json& json)
{
    return {200, dumpJson(json), "application/json"};
}

Visitor::Visitor()
{
    m_sinceHeard.start();
    m_update.setSingleShot(true);
    m_update.setTimerType(Qt::PreciseTimer);
    connect(&m_update, &QTimer::timeout, this, &Visitor::answerPolls);
}

Visitor::~Visitor()
{
    for (const Poll& waiting : m_polls) {
        if (!waiting.reply.isNull()) {
            waiting.reply->send({401, "This token holds no seat."});
        }
    }
}

void Visitor::poll(const QUrlQuery& query, const Reply& reply)
{
    constexpr std::size_t mostPolls = 8;
    m_sinceHeard.start();
    std::erase_if(m_polls, [](const Poll& own) { return own.reply.isNull(); });
    // A proxy may hide that a tab has gone, so the oldest request makes room.
    if (m_polls.size() >= mostPolls) {
        m_polls.front().reply->send({429, "This is open in too many tabs."});
        m_polls.erase(m_polls.begin());
    }
    m_polls.push_back({reply, query.queryItemValue("revision").toStdString(),
                       query.queryItemValue("page").toStdString(), query.queryItemValue("lines").toUInt(),
                       QDeadlineTimer(holdingTime())});
    m_sinceAnswer.invalidate();
    emit heard();
    update();
}

bool Visitor::isWaking() const
{
    return !m_awake.hasExpired() && seat() != nullptr && !seat()->view().request;
}

bool Visitor::isConnected() const
{
    constexpr int msToAskAgain = 3000;
    return (m_sinceAnswer.isValid() && !m_sinceAnswer.hasExpired(msToAskAgain)) ||
           std::ranges::any_of(m_polls, [](const Poll& own) { return !own.reply.isNull(); });
}

void Visitor::answerPolls()
{
    std::erase_if(m_polls, [](const Poll& own) { return own.reply.isNull(); });
    if (m_polls.empty()) {
        return;
    }
    Json shown = page();
    const SeatSession* own = seat();
    if (own != nullptr) {
        shown.update(updateFor(*own, own->stepCount()));
    }
    // The revision follows from the page alone, so it means the same after the host has been started again.
    const std::string revision = digestOf(dumpJson(shown), 16);
    shown.update({{"revision", revision}, {"clocks", clocks()}});
    std::erase_if(m_polls, [&](const Poll& waiting) {
        if (waiting.revision == revision && !waiting.deadline.hasExpired()) {
            return false;
        }
        if (own != nullptr) {
            shown["lines"] = updateFor(*own, shown["id"] == waiting.page ? waiting.lines : 0)["lines"];
        }
        waiting.reply->send(jsonResponse(shown));
        m_sinceAnswer.start();
        return true;
    });
    if (!m_polls.empty()) {
        m_update.start(
            static_cast<int>(std::ranges::min(m_polls, {}, &Poll::deadline).deadline.remainingTime()));
    }
}

Json Visitor::act(const JsonNode& deed)
{
    m_sinceHeard.start();
    noteActivity();
    const std::string& name = deed["do"].text();
    if (name != "leave" && page()["id"] != deed["page"].text()) {
        return Json::object();
    }
    SeatSession* own = seat();
    if (own == nullptr || name == "continue" || name == "leave") {
        return perform(name, deed);
    }
    const SeatView view = own->view();
    const bool isOpen = deed.find("request") && view.request == RequestId{deed["request"].integer(0)};
    if (name == "act" && isOpen) {
        return {{"refused", actOn(*own, deed).has_value()}};
    }
    if (name == "draft" && isOpen) {
        own->noteInput();
        return {{"draft", draftFor(*own, deed)}};
    }
    if (name == "note" && isOpen && deed.find("text")) {
        own->noteDraft(deed["text"].utterance());
    } else if (name == "go_on" && std::cmp_equal(deed["steps"].integer(0), view.position)) {
        own->goOn();
    }
    return Json::object();
}

} // namespace tacit
