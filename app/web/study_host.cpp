#include "web/study_host.h"

#include "base/data_files.h"
#include "base/digest.h"
#include "base/text.h"
#include "base/text_file.h"
#include "library/game_folder.h"
#include "match/history.h"
#include "record/usage.h"

#include <QRegularExpression>

namespace tacit {

namespace {

using namespace std::chrono_literals;

/// A recruiter replaces a dropout without saying so. After this long away, someone's place is given to the
/// next, though they may still come back.
constexpr auto longAbsence = 30min;

bool isToken(const std::string& token)
{
    static const QRegularExpression form("\\A[0-9a-f]{32,64}\\z");
    return form.match(toQString(token)).hasMatch();
}

std::unique_ptr<Journal> lockForHosting(const StudyFolder& folder)
{
    try {
        return std::make_unique<Journal>(QDir(folder.path()).filePath(".hosting.lock"));
    } catch (const FileInUse&) {
        throw StorageError(folder.path(), "another copy of Tacit is hosting this study");
    }
}

} // namespace

StudyHost::StudyHost(StudyFolder folder, CheckedStudy checked, const Reach& reach,
                     std::shared_ptr<ModelRun> run)
    : Site(reach), m_folder(std::move(folder)), m_checked(std::move(checked)), m_run(std::move(run)),
      m_lock(lockForHosting(m_folder)), m_pages(m_checked.study.hosting), m_ids(m_folder.path())
{
    if (std::ranges::count(m_checked.partners, PlayerKind::Person, &PlayerSpec::kind) > 0) {
        throw InputError(
            "a partner in this study is played by the experimenter, who cannot sit opposite everyone at "
            "once. To host it, make that partner another participant, a model or a rule player");
    }
    m_checked.requireModelChosen();
    m_running.start();
    refresh();
    limitSpending();
    connect(&m_tick, &QTimer::timeout, this, &StudyHost::tick);
    m_tick.start(250ms);
}

StudyHost::~StudyHost() = default;

void StudyHost::limitSpending()
{
    const std::optional<double> wanted =
        m_run->limit() ? m_run->limit() : m_checked.study.hosting.spendingLimit;
    bool callsModels = false;
    bool hasPrices = true;
    for (const PlayerSpec& spec : m_checked.partnersAndReader()) {
        const bool isPaid = isCalled(spec.kind) && spec.profile.takes("limit");
        callsModels = callsModels || isPaid;
        hasPrices = hasPrices && (!isPaid || spec.profile.price());
        if (isPaid && !spec.profile.price() && spec.profile.isRemote() && !wanted) {
            throw InputError(
                fmt::format("the price of {} is not known, so the usual spending limit of {} could not be "
                            "kept. Give its profile prices, or set the study's spending limit, to 0 for none",
                            spec.profile.modelName(), dollars(Hosting::usualSpendingLimit)));
        }
    }
    if (!m_run->limit() && callsModels && wanted.value_or(hasPrices ? 1 : 0) > 0) {
        m_run->setLimit(wanted.value_or(Hosting::usualSpendingLimit));
    }
    for (const char* part : {"/participants", "/groups"}) {
        if (const QString path = m_folder.path() + part; callsModels && QFileInfo::exists(path)) {
            scanFolder(path).forEachGame([this](const Transcript& game) {
                m_run->setEarlierCost(
                    game.header.id.text,
                    (m_checked.reader ? History(game).usage() : game.usage()).cost.value_or(0));
            });
        }
    }
}

void StudyHost::refresh()
{
    m_sinceRefresh.start();
    m_roster = m_folder.rosterAfterTidying();
    m_ids = RecruiterIds(m_folder.path());
    std::set<std::string> known;
    for (const Participant& own : m_roster.participants) {
        known.insert(own.key);
        if (!own.browser.empty()) {
            m_keys[own.browser] = own.key;
        }
    }
    std::erase_if(m_keys, [&](const auto& entry) { return !known.contains(entry.second); });
    std::erase_if(m_visitors, [&](const auto& entry) { return !known.contains(entry.first); });
}

QUrl StudyHost::rehearsalUrl() const
{
    QUrl url = reach().url();
    url.setQuery("rehearse=" + toQString(m_rehearsalKey));
    return url;
}

void StudyHost::setPassphrase(const std::string& passphrase)
{
    constexpr std::size_t shortest = 12;
    if (countCharacters(passphrase) < shortest) {
        throw InputError("the passphrase needs at least 12 characters");
    }
    m_passphraseDigest = digestOf(passphrase);
}

Roster StudyHost::presentRoster() const
{
    Roster present = m_roster;
    for (Participant& own : present.participants) {
        const auto visitor = m_visitors.find(own.key);
        const auto away = visitor == m_visitors.end() ? std::chrono::milliseconds(m_running.elapsed())
                                                      : visitor->second->sinceHeard();
        own.status = own.status == Status::Interrupted && !own.browser.empty() && away > longAbsence
                         ? Status::Aborted
                         : own.status;
    }
    return present;
}

int StudyHost::placesTaken() const
{
    return static_cast<int>(
        std::ranges::count_if(presentRoster().participants, [this](const Participant& own) {
            return !own.isRehearsal && own.version == m_checked.version && own.holdsCell();
        }));
}

int StudyHost::places() const
{
    return m_checked.study.hosting.places > 0 ? m_checked.study.hosting.places : m_checked.study.participants;
}

bool StudyHost::isFull() const
{
    // Those who leave free their places, so without a limit on records a script could fill the disk.
    const bool hasTooManyRecords =
        std::ranges::count(m_roster.participants, false, &Participant::isRehearsal) >=
        std::max(1000, 10 * places());
    const bool isSpent = m_run->limit() && m_run->spent().value_or(*m_run->limit()) >= *m_run->limit();
    // The last places are rounded up to a whole group, or whoever took them could only wait in vain.
    const int size =
        static_cast<int>(std::ranges::max(m_checked.schedules | std::views::transform(&Schedule::groupSize)));
    const int taken = placesTaken();
    const int ungrouped =
        static_cast<int>(std::ranges::count_if(presentRoster().participants, [this](const Participant& own) {
            return !own.isRehearsal && own.version == m_checked.version && own.holdsCell() && !own.grouping;
        }));
    const int open = places() - (taken - ungrouped);
    return hasTooManyRecords || isSpent || ungrouped >= (open + size - 1) / size * size;
}

WebParticipant& StudyHost::adopt(const std::string& key, std::unique_ptr<WebParticipant> visitor)
{
    connect(visitor.get(), &WebParticipant::progressed, this, &StudyHost::noteProgress);
    connect(visitor.get(), &WebParticipant::troubled, this, &Site::failed);
    return *(m_visitors[key] = std::move(visitor));
}

WebParticipant& StudyHost::visitorFor(const std::string& key)
{
    if (const auto known = m_visitors.find(key); known != m_visitors.end()) {
        return *known->second;
    }
    const Participant returning = *std::ranges::find(m_roster.participants, key, &Participant::key);
    if (returning.status != Status::Interrupted) {
        const Study study = m_folder.studyOf(returning).study;
        return adopt(key,
                     std::make_unique<WebParticipant>(
                         study.phrases(), m_pages.ending(study, returning, earningsOf(returning)), m_pages));
    }
    // A group comes back together, so that its rule applies to a member who stays away.
    const auto grouping = Group::groupingOf(returning, m_roster);
    const auto group = grouping ? std::make_shared<Group>(m_folder, *grouping, m_roster) : nullptr;
    std::vector<std::unique_ptr<ParticipantSession>> sessions;
    for (const Participant& own : m_roster.participants) {
        if (own.status == Status::Interrupted &&
            (own.key == key || (group && group->placeOf(own) < grouping->members.size()))) {
            sessions.emplace_back(std::make_unique<ParticipantSession>(m_folder, own))->setModelRun(m_run);
        }
    }
    for (auto& owned : sessions) {
        ParticipantSession* session = owned.get();
        adopt(session->participant()->key, std::make_unique<WebParticipant>(std::move(owned), m_pages));
        if (group) {
            session->join(group);
        }
        session->start();
    }
    return *m_visitors.at(key);
}

Visitor* StudyHost::visitorOf(const std::string& token)
{
    const auto key = m_keys.find(digestOf(token));
    try {
        return key == m_keys.end() ? nullptr : &visitorFor(key->second);
    } catch (const InputError& error) {
        // A fault in a file here is not one in the browser's request.
        throw std::runtime_error(error.what());
    }
}

void StudyHost::noteProgress(const Participant& participant)
{
    const auto known = std::ranges::find(m_roster.participants, participant.key, &Participant::key);
    const bool isNews = known == m_roster.participants.end() || known->status != participant.status ||
                        known->cell != participant.cell;
    (known == m_roster.participants.end() ? m_roster.participants.emplace_back() : *known) = participant;
    if (isNews) {
        emit rosterChanged(participant);
    }
}

StudyHost::Arrival StudyHost::arrivalOf(const JsonNode& body) const
{
    constexpr qsizetype longestId = 200;
    const QUrlQuery query(toQString(body.textOr("query")));
    if (digestOf(query.queryItemValue("rehearse").toStdString()) == digestOf(m_rehearsalKey)) {
        return {{}, ParticipantKind::Rehearsal};
    }
    const std::string& name = m_checked.study.hosting.idParameter;
    const QString id =
        query.queryItemValue(name.empty() ? "PROLIFIC_PID" : toQString(name), QUrl::FullyDecoded).trimmed();
    // A recruiter's preview leaves its placeholder in the address, which would make everyone the same person.
    const bool isUsable = id.size() <= longestId && !id.contains(QRegularExpression("[{}%\\p{C}]"));
    return {isUsable ? id.toStdString() : ""};
}

bool StudyHost::isSomeoneElses(const std::string& token, const Arrival& arrival) const
{
    const auto key = m_keys.find(digestOf(token));
    if (key == m_keys.end() || arrival.id.empty()) {
        return false;
    }
    const std::string own = m_ids.idOf(key->second);
    return own.empty() ? !m_ids.keyOf(arrival.id).empty() : own != arrival.id;
}

std::optional<Json> StudyHost::recognise(const std::string& token, const Arrival& arrival)
{
    const Phrases& phrases = m_checked.study.phrases();
    const std::string claimed = arrival.id.empty() ? "" : m_ids.keyOf(arrival.id);
    if (const auto key = m_keys.find(digestOf(token)); key != m_keys.end()) {
        // The id is stored after the record, so a crash may have come between the two.
        if (!arrival.id.empty() && claimed.empty() && m_ids.idOf(key->second).empty()) {
            m_ids.add(key->second, arrival.id);
        }
        return Json();
    }
    if (std::ranges::count(m_roster.participants, claimed, &Participant::key) > 0) {
        // A short id could be guessed, so it does not lead to a seat that someone is sitting in.
        constexpr std::size_t shortestSecret = 16;
        if (const auto seated = m_visitors.find(claimed); arrival.id.size() < shortestSecret &&
                                                          seated != m_visitors.end() &&
                                                          seated->second->isConnected()) {
            return closedPage(phrases, "web.elsewhere");
        }
        // Besides the first browser, only the latest keeps its seat.
        const std::string first =
            std::ranges::find(m_roster.participants, claimed, &Participant::key)->browser;
        std::erase_if(m_keys,
                      [&](const auto& entry) { return entry.second == claimed && entry.first != first; });
        m_keys[digestOf(token)] = claimed;
        return Json();
    }
    if (arrival.kind == ParticipantKind::Real && arrival.id.empty() &&
        !m_checked.study.hosting.idParameter.empty()) {
        return closedPage(phrases, "web.no_id");
    }
    return arrival.kind == ParticipantKind::Real && isFull()
               ? std::optional(m_pages.turnedAway(phrases, WayOut::Full))
               : std::nullopt;
}

Json StudyHost::greet(const WebRequest& request, const JsonNode& body)
{
    const Phrases& phrases = m_checked.study.phrases();
    const Arrival arrival = arrivalOf(body);
    const bool isOldRehearsal = arrival.kind == ParticipantKind::Real &&
                                QUrlQuery(toQString(body.textOr("query"))).hasQueryItem("rehearse");
    // A rehearsal's link from an earlier run must not make a real participant.
    if (!isToken(request.token) || (isOldRehearsal && !m_keys.contains(digestOf(request.token)))) {
        return greeting(phrases, closedPage(phrases, "web.old_link"));
    }
    if (isSomeoneElses(request.token, arrival)) {
        return {{"needs_new_token", true}};
    }
    auto page = recognise(request.token, arrival);
    if (!page && body.find("agrees")) {
        page = enrol(request.token, body);
    }
    if (page && page->is_null()) {
        return greeting(visitorOf(request.token)->phrases());
    }
    return greeting(phrases,
                    page ? *page : m_pages.consent(m_checked, arrival.kind != ParticipantKind::Real));
}

Json StudyHost::enrol(const std::string& token, const JsonNode& body)
{
    const Arrival arrival = arrivalOf(body);
    if (!body["agrees"].flag()) {
        return m_pages.turnedAway(m_checked.study.phrases(), WayOut::NoConsent);
    }
    std::vector<bool> ticks;
    std::ranges::transform(body.itemsOr("ticks"), std::back_inserter(ticks), &JsonNode::flag);
    Json consent = m_pages.consent(m_checked, arrival.kind != ParticipantKind::Real);
    if (consent["id"] != body["page"].text()) {
        return consent;
    }
    if (!m_enrolments.take()) {
        return closedPage(m_checked.study.phrases(), "web.try_later");
    }
    // People may be taking part in the lab too.
    if (m_sinceRefresh.hasExpired(std::chrono::milliseconds(1min).count())) {
        refresh();
    }
    auto owned = std::make_unique<ParticipantSession>(
        m_folder, m_checked,
        Entrance{arrival.kind, presentRoster().nextCell(m_checked, arrival.kind).cell, digestOf(token)});
    ParticipantSession& session = *owned;
    session.setModelRun(m_run);
    auto visitor = std::make_unique<WebParticipant>(std::move(owned), m_pages);
    session.consent(true, ticks);
    if (session.trouble()) {
        emit failed(session.trouble()->cause);
    }
    if (!session.participant()) {
        return session.trouble() ? closedPage(m_checked.study.phrases(), "web.try_later") : consent;
    }
    const Participant& own = *session.participant();
    m_keys[own.browser] = own.key;
    adopt(own.key, std::move(visitor));
    noteProgress(own);
    if (!arrival.id.empty()) {
        m_ids.add(own.key, arrival.id);
    }
    return {};
}

WebResponse StudyHost::serve(const WebRequest& request, const JsonNode& body)
{
    if (const auto picture = m_pages.picture(request.path)) {
        return *picture;
    }
    if (m_passphraseDigest.empty() || (request.path != "/watch" && request.path != "/api/watch")) {
        return Site::serve(request, body);
    }
    if (request.path == "/watch") {
        return {200, readText(clientPath("index.html")), "text/html; charset=utf-8"};
    }
    if (!m_guesses.take()) {
        return {429, "There were too many wrong passphrases. Please try again in a minute."};
    }
    if (digestOf(body.textOr("passphrase")) != m_passphraseDigest) {
        return {403, "That is not the passphrase."};
    }
    m_guesses.giveBack();
    Json json{{"summary", summary()}, {"rows", Json::array()}};
    for (const Whereabouts& own : whereabouts()) {
        json["rows"].push_back(
            Json::array({own.code, own.group, own.where, std::to_string(own.onStep / 1min), own.trouble}));
    }
    return jsonResponse(json);
}

void StudyHost::formGroups()
{
    std::map<std::pair<std::string, bool>, std::vector<WebParticipant*>> lobbies;
    for (const auto& [key, visitor] : m_visitors) {
        if (visitor->isReadyForGroup()) {
            const Participant& own = *visitor->session()->participant();
            lobbies[{own.version, own.isRehearsal}].push_back(visitor.get());
        }
    }
    for (auto& [lobby, waiting] : lobbies) {
        std::ranges::stable_sort(waiting, std::greater(), &WebParticipant::onStep);
        for (std::span rest(waiting); !rest.empty();) {
            // The cell is chosen before its size is looked at. Otherwise those who come alone would all get
            // the same condition.
            const Schedule& schedule =
                presentRoster().nextCell(rest.front()->session()->checked(),
                                         lobby.second ? ParticipantKind::Rehearsal : ParticipantKind::Real);
            if (rest.size() < schedule.groupSize()) {
                break;
            }
            const auto members = rest.first(schedule.groupSize());
            rest = rest.subspan(members.size());
            std::vector<std::string> keys;
            std::ranges::transform(members, std::back_inserter(keys), [](const WebParticipant* own) {
                return own->session()->participant()->key;
            });
            const auto group = Group::form(m_folder, schedule, keys, m_roster);
            std::ranges::for_each(members, [&](const WebParticipant* own) { own->session()->join(group); });
        }
    }
}

void StudyHost::tick()
{
    std::map<const Group*, QList<QPointer<WebParticipant>>> overdue;
    for (const auto& [key, visitor] : m_visitors) {
        visitor->tick();
        if (visitor->isOverdue()) {
            overdue[visitor->session()->group().get()] << visitor.get();
        }
    }
    for (const auto& [key, visitor] : m_visitors) {
        const auto late =
            visitor->session() != nullptr ? overdue.find(visitor->session()->group().get()) : overdue.end();
        visitor->setOverduePartners(late != overdue.end() && !late->second.contains(visitor.get())
                                        ? late->second
                                        : QList<QPointer<WebParticipant>>());
    }
    formGroups();
}

std::vector<Whereabouts> StudyHost::whereabouts() const
{
    std::vector<Whereabouts> all;
    for (const Participant& own : m_roster.participants) {
        if (const auto visitor = m_visitors.find(own.key);
            visitor != m_visitors.end() && visitor->second->session() != nullptr) {
            all.push_back(visitor->second->whereabouts());
        }
    }
    return all;
}

std::string StudyHost::summary() const
{
    const auto spent = m_run->spent();
    const std::string limit = m_run->limit() ? " of " + dollars(*m_run->limit()) : "";
    return fmt::format("{} here now · {} of {} places taken · {}", whereabouts().size(), placesTaken(),
                       places(), spent ? dollars(*spent) + limit + " spent" : "the cost is not known");
}

std::shared_ptr<Match> StudyHost::matchOf(const std::string& key) const
{
    const auto visitor = m_visitors.find(key);
    return visitor != m_visitors.end() && visitor->second->session() != nullptr
               ? visitor->second->session()->match()
               : nullptr;
}

bool StudyHost::dropOut(const std::string& key)
{
    const auto own = std::ranges::find(m_roster.participants, key, &Participant::key);
    if (own == m_roster.participants.end() || own->browser.empty() || own->status != Status::Interrupted) {
        return false;
    }
    visitorFor(key).session()->dropOut();
    return true;
}

} // namespace tacit
