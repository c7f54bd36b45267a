#pragma once

#include "studies/participant_session.h"
#include "web/http.h"

namespace tacit {

/// Turns a study's pages into JSON for a browser. A page holds what the participant reads, and no name of a
/// block, condition, question or file. It keeps the pictures that its pages have shown.
class StudyPages {
public:
    /// `hosting` is the study's as it is now, whichever version a participant takes.
    explicit StudyPages(Hosting hosting) : m_hosting(std::move(hosting)) {}

    Json consent(const CheckedStudy& checked, bool isRehearsal);
    /// The session must be under way. A game's page lacks the seat's view.
    Json step(const ParticipantSession& session);
    Json ending(const Study& study, const Participant& participant, const Earnings& earnings);
    /// The last page of someone who is not stored, because they declined or found the study full.
    Json turnedAway(const Phrases& phrases, WayOut way) const;
    std::optional<WebResponse> picture(const QString& path) const;

private:
    Json text(const std::string& text, const Study& study);
    void addHandback(Json& page, WayOut way) const;

    Hosting m_hosting;
    std::map<QString, WebResponse> m_pictures;
    /// The address of each picture, by its file.
    std::map<QString, QString> m_addresses;
};

/// Returns what is wrong with each question's values, by the question's number on the page.
Json faultsIn(const Questionnaire& questionnaire, const PageOrder& order, std::span<const std::string> values,
              const Phrases& phrases);

} // namespace tacit
