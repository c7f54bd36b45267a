#include "studies/recruiter_ids.h"

#include "base/csv.h"
#include "base/journal.h"
#include "base/storage.h"
#include "base/text_file.h"

namespace tacit {

namespace {

constexpr std::string_view idsFormat = "tacit-recruits";

std::string idsHeading()
{
    return journalLine("format", {{"format", idsFormat}, {"version", 1}});
}

std::string lineOfId(const std::string& key, const std::string& id)
{
    return journalLine("key", {{"key", key}, {"id", id}});
}

} // namespace

RecruiterIds::RecruiterIds(const QString& studyFolder)
    : m_path(pathInside(studyFolder, "payment/recruiter-ids.txt"))
{
    if (QFileInfo(m_path).size() > 0) {
        m_ids = read(m_path);
    }
}

std::map<std::string, std::string> RecruiterIds::read(const QString& path)
{
    std::map<std::string, std::string> ids;
    std::vector<std::string> warnings;
    readJournal(path, warnings, [&](const JsonNode& line) {
        if (line.find("format")) {
            line.requireFormat(idsFormat, 1);
        } else {
            ids[line["key"].text()] = line["id"].text();
        }
    });
    return ids;
}

std::string RecruiterIds::idOf(const std::string& key) const
{
    const auto own = m_ids.find(key);
    return own == m_ids.end() ? "" : own->second;
}

std::string RecruiterIds::keyOf(const std::string& id) const
{
    const auto own = std::ranges::find(m_ids, id, [](const auto& entry) { return entry.second; });
    return own == m_ids.end() ? "" : own->first;
}

void RecruiterIds::add(const std::string& key, const std::string& id)
{
    appendForGood(m_path, (QFileInfo(m_path).size() == 0 ? idsHeading() : "") + lineOfId(key, id));
    QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner);
    m_ids[key] = id;
}

void RecruiterIds::forget(const std::string& key)
{
    if (m_ids.erase(key) > 0) {
        std::string lines = idsHeading();
        std::ranges::for_each(m_ids,
                              [&](const auto& entry) { lines += lineOfId(entry.first, entry.second); });
        saveText(m_path, lines);
        removePath(m_path + ".torn");
    }
}

std::string paymentList(const StudyFolder& folder, const Hosting& hosting)
{
    const Roster roster = folder.roster();
    if (!roster.errors.empty()) {
        throw InputError(roster.errors.front());
    }
    const RecruiterIds ids(folder.path());
    const auto amount = [](std::optional<double> own) { return own ? fmt::format("{:.2f}", *own) : ""; };
    std::string lines =
        "recruiter_id,participant_id,way_out,completion_code,minutes,payment,bonus,currency\n";
    for (const Participant& own : roster.participants) {
        if (own.isRehearsal) {
            continue;
        }
        const Earnings earnings = earningsOf(own);
        const auto way = own.wayOut();
        const bool earnsBonus = own.status == Status::Finished || way == WayOut::PartnerLeft;
        lines += csvLine(std::vector<std::string>{
            inertText(ids.idOf(own.key)), own.code(), std::string(way ? nameOf(*way) : "unfinished"),
            way ? inertText(hosting.handbackFor(*way).code) : "", fmt::format("{:.1f}", earnings.minutes),
            amount(way && own.pay ? earnings.payment.value_or(0) : std::optional<double>()),
            amount(way && own.pay ? (earnsBonus ? earnings.bonus.value_or(0) : 0) : std::optional<double>()),
            own.pay ? inertText(own.pay->currency) : ""});
    }
    return lines;
}

} // namespace tacit
