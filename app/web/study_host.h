#pragma once

#include "studies/recruiter_ids.h"
#include "web/site.h"
#include "web/web_participant.h"

namespace tacit {

/// Hosts a study on the web. It lets people in, finds them again when they come back, and forms their groups.
/// All that it must remember is in the study's folder, so it can be killed and started again at any moment.
class StudyHost : public Site {
    Q_OBJECT
public:
    /// If `run` has no spending limit, it gets the study's. Throws InputError or StorageError.
    StudyHost(StudyFolder folder, CheckedStudy checked, const Reach& reach,
              std::shared_ptr<ModelRun> run = std::make_shared<ModelRun>());
    ~StudyHost() override;

    const StudyFolder& folder() const { return m_folder; }
    const CheckedStudy& checked() const { return m_checked; }
    const Roster& roster() const { return m_roster; }
    /// Returns an address at which each tab is a new rehearsal.
    QUrl rehearsalUrl() const;
    /// Lets whoever knows the passphrase read who is where at /watch. Without one, there is no such page.
    void setPassphrase(const std::string& passphrase);

    /// Lists everyone who is under way and has been here since the host began, in the order of their arrival.
    std::vector<Whereabouts> whereabouts() const;
    /// Returns one sentence on the places that are taken and the money that is spent.
    std::string summary() const;
    /// Returns null unless that participant is in a game.
    std::shared_ptr<Match> matchOf(const std::string& key) const;
    /// Ends the session of a participant who is under way here. Returns false if they are not.
    bool dropOut(const std::string& key);
    /// Reads the folder again, after an exclusion or a withdrawal.
    void refresh();

signals:
    /// A participant has come, has got a group or has gone.
    void rosterChanged(const tacit::Participant& participant);

protected:
    Visitor* visitorOf(const std::string& token) override;
    Json greet(const WebRequest& request, const JsonNode& body) override;
    WebResponse serve(const WebRequest& request, const JsonNode& body) override;

private:
    /// What a browser's address says of its visitor.
    struct Arrival {
        std::string id;
        ParticipantKind kind = ParticipantKind::Real;
    };

    void limitSpending();
    Arrival arrivalOf(const JsonNode& body) const;
    /// Whether the token is that of another person, who used the same browser before.
    bool isSomeoneElses(const std::string& token, const Arrival& arrival) const;
    /// Returns the page for someone who is not let in, or null if they hold a seat now, or nothing if they
    /// are new and may consent.
    std::optional<Json> recognise(const std::string& token, const Arrival& arrival);
    Json enrol(const std::string& token, const JsonNode& body);

    /// Returns the roster in which those who have been away for long hold no place.
    Roster presentRoster() const;
    int placesTaken() const;
    int places() const;
    bool isFull() const;
    WebParticipant& visitorFor(const std::string& key);
    WebParticipant& adopt(const std::string& key, std::unique_ptr<WebParticipant> visitor);
    void noteProgress(const Participant& participant);
    void formGroups();
    void tick();

    StudyFolder m_folder;
    CheckedStudy m_checked;
    std::shared_ptr<ModelRun> m_run;
    /// Holding this keeps a second host away from the folder.
    std::unique_ptr<Journal> m_lock;
    StudyPages m_pages;
    Roster m_roster;
    RecruiterIds m_ids;
    QElapsedTimer m_running;
    QElapsedTimer m_sinceRefresh;
    std::string m_rehearsalKey = newToken();
    std::string m_passphraseDigest;
    RateLimit m_guesses{0.2, 5};
    RateLimit m_enrolments{5, 300};
    /// Participants' keys, by the hashes of their tokens.
    std::map<std::string, std::string> m_keys;
    std::map<std::string, std::unique_ptr<WebParticipant>> m_visitors;
    QTimer m_tick;
};

} // namespace tacit
