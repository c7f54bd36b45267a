#include "web/study_pages.h"

#include "base/digest.h"
#include "base/text_file.h"
#include "studies/study_text.h"
#include "studies/tutorial.h"
#include "world/world_json.h"

#include <QRegularExpression>

namespace tacit {

namespace {

/// Returns where each question's values start among the page's, and last how many there are.
std::vector<std::size_t> firstSlotsOf(const Questionnaire& questionnaire)
{
    std::vector<std::size_t> firsts{0};
    std::ranges::for_each(questionnaire.questions,
                          [&](const Question& own) { firsts.push_back(firsts.back() + own.valueCount()); });
    return firsts;
}

Json questionJson(const Question& question, const std::vector<std::size_t>& order, std::size_t slot)
{
    Json json{{"kind", nameOf(question.kind)},
              {"text", question.text},
              {"optional", question.isOptional},
              {"low", question.low},
              {"high", question.high},
              {"min", question.lowest},
              {"max", question.highest},
              {"decimals", question.takesDecimals},
              {"slot", slot},
              {"options", question.rows.empty() ? Json::array() : Json(question.options)},
              {"parts", Json::array()}};
    for (const std::size_t index : order) {
        if (question.parts().empty()) {
            json["options"].push_back(question.options[index]);
        } else {
            json["parts"].push_back({{"text", question.parts()[index]}, {"slot", slot + index}});
        }
    }
    return json;
}

Json questionsPage(const Questionnaire& questionnaire, const PageOrder& order)
{
    const std::vector<std::size_t> firsts = firstSlotsOf(questionnaire);
    Json page{{"kind", "questions"}, {"slots", firsts.back()}, {"questions", Json::array()}};
    for (const std::size_t index : order.questions) {
        page["questions"].push_back(
            questionJson(questionnaire.questions[index], order.parts[index], firsts[index]));
    }
    return page;
}

Json tutorialPage()
{
    const BoardSize size = tutorialBoard().size();
    Json page{{"kind", "tutorial"},
              {"size", {size.width, size.height, size.depth}},
              {"board", toJson(tutorialBoard().pieces())},
              {"hidden", nameOf(tutorialColor)}};
    std::ranges::for_each(tutorialChoices, [&](Color color) { page["choices"].push_back(nameOf(color)); });
    return page;
}

} // namespace

Json StudyPages::text(const std::string& text, const Study& study)
{
    if (!study.isMarkdown) {
        return {{"plain", text}};
    }
    static const QRegularExpression tag(R"(<img src="[^"]*")");
    const QStringList parts = toQString(htmlOfMarkdown(text)).split(tag);
    const QStringList names = picturesIn(text);
    QString html = parts.front();
    for (qsizetype index = 0; index < names.size(); ++index) {
        // A picture's own name might tell the condition, so it is known by its contents.
        QString& address = m_addresses[study.folder + "/" + names[index]];
        if (address.isEmpty()) {
            const std::string bytes = readPicture(study.folder, names[index]).toStdString();
            address = "picture/" + toQString(digestOf(bytes, 32));
            m_pictures["/" + address] = {
                200, bytes, names[index].endsWith(".png", Qt::CaseInsensitive) ? "image/png" : "image/jpeg"};
        }
        html += "<img src=\"" + address + "\"" + parts.at(index + 1);
    }
    return {{"html", html.toStdString()}};
}

std::optional<WebResponse> StudyPages::picture(const QString& path) const
{
    const auto found = m_pictures.find(path);
    return found == m_pictures.end() ? std::nullopt : std::optional(found->second);
}

Json StudyPages::consent(const CheckedStudy& checked, bool isRehearsal)
{
    const Study& study = checked.study;
    Json page{{"kind", "consent"},
              {"title", study.phrases().text(isRehearsal ? "page.welcome_rehearsal" : "page.welcome")},
              {"text", text(study.consent, study)},
              {"notice", checked.notice()},
              {"boxes", Json::array()}};
    for (const ConsentBox& box : study.consentBoxes) {
        page["boxes"].push_back(
            {{"text", wordsOfBox(box, study.phrases()).toStdString()}, {"optional", box.isOptional}});
    }
    // Consent counts only for the words that were read, which a host that was started again may have changed.
    page["id"] = digestOf(dumpJson(page), 16);
    return page;
}

Json StudyPages::step(const ParticipantSession& session)
{
    const Study& study = session.checked().study;
    const auto waiting = [&](const char* key) {
        return Json{{"kind", "wait"}, {"note", study.phrases().text(key)}};
    };
    Json page = std::visit(
        Overloaded{[&](const StudyStep::Text& own) {
                       return Json{{"kind", "text"}, {"text", text(own.at(session.place()), study)}};
                   },
                   [](const StudyStep::Tutorial&) { return tutorialPage(); },
                   [&](const StudyStep::Lobby&) { return waiting("web.lobby"); },
                   [&](const StudyGame&) {
                       return session.match() ? Json{{"kind", "game"}} : waiting("web.waiting");
                   },
                   [&](const Questionnaire& own) { return questionsPage(own, session.pageOrder()); }},
        session.step().content);
    const int step = session.participant()->nextStep();
    page.update({{"id", fmt::format("{}-{}", page["kind"].get<std::string>(), step)},
                 {"title", session.step().title},
                 {"progress", 100L * step / std::ssize(session.schedule().steps)}});
    return page;
}

void StudyPages::addHandback(Json& page, WayOut way) const
{
    const Handback handback = m_hosting.handbackFor(way);
    page.update({{"kind", "end"}, {"id", "end"}, {"code", handback.code}, {"redirect", handback.redirect}});
}

Json StudyPages::ending(const Study& study, const Participant& participant, const Earnings& earnings)
{
    const Phrases& phrases = study.phrases();
    const WayOut way = participant.wayOut().value_or(WayOut::DroppedOut);
    Json page{{"title", phrases.text("page.thanks")}, {"progress", 100}};
    if (participant.status != Status::Finished) {
        page["reason"] = phrases.text(way == WayOut::ScreenedOut ? "page.screened_out"
                                                                 : "web." + std::string(nameOf(way)));
    }
    // Those who never played have nothing to be debriefed on, and must not learn what the study is about.
    if (way != WayOut::ScreenedOut && !participant.cell.empty()) {
        page["text"] = text(study.debrief, study);
    }
    page["notes"] = Json::array({describePayment(participant, earnings, phrases),
                                 phrases.text("web.own_code", {{"code", participant.code()}})});
    addHandback(page, way);
    // A rehearsal must not be reported to a recruiter by itself.
    page["stays"] = participant.isRehearsal;
    return page;
}

Json StudyPages::turnedAway(const Phrases& phrases, WayOut way) const
{
    Json page{{"title", phrases.text(way == WayOut::Full ? "web.closed" : "page.thanks")},
              {"notes", Json::array({phrases.text(way == WayOut::Full ? "web.full" : "web.declined")})}};
    addHandback(page, way);
    return page;
}

Json faultsIn(const Questionnaire& questionnaire, const PageOrder& order, std::span<const std::string> values,
              const Phrases& phrases)
{
    const std::vector<std::size_t> firsts = firstSlotsOf(questionnaire);
    Json faults = Json::object();
    for (std::size_t place = 0; values.size() == firsts.back() && place < order.questions.size(); ++place) {
        const Question& question = questionnaire.questions[order.questions[place]];
        const auto own = values.subspan(firsts[order.questions[place]], question.valueCount());
        if (const auto fault = question.isOpen(own) ? phrases.text("question.open", {{"number", place + 1}})
                                                    : question.faultIn(own, phrases)) {
            faults[std::to_string(place + 1)] = *fault;
        }
    }
    return faults;
}

} // namespace tacit
