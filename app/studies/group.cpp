#include "studies/group.h"

#include "base/text_file.h"
#include "record/withdrawal_mark.h"

#include <QRandomGenerator>
#include <QUuid>

namespace tacit {

Group::Group(StudyFolder folder, Grouping grouping, const Roster& roster)
    : m_folder(std::move(folder)), m_grouping(std::move(grouping)), m_members(m_grouping.members.size())
{
    for (const Participant& own : roster.participants) {
        if (placeOf(own) < m_members.size()) {
            note(own);
        }
    }
}

std::shared_ptr<Group> Group::form(const StudyFolder& folder, const Schedule& schedule,
                                   std::vector<std::string> keys, const Roster& roster)
{
    int highest = 0;
    for (const Participant& own : roster.participants) {
        highest = std::max(highest, toQString(own.group()).mid(1).section(u'-', 0, 0).toInt());
    }
    // Whoever came first would otherwise always have the same seat.
    std::shuffle(keys.begin(), keys.end(), *QRandomGenerator::global());
    std::ranges::transform(keys, keys.begin(), markOf);
    const std::string name = fmt::format("G{:03}-{}", highest + 1,
                                         QUuid::createUuid().toString(QUuid::Id128).left(6).toStdString());
    return std::make_shared<Group>(folder, Grouping{name, schedule.cell, schedule.levels, std::move(keys)},
                                   roster);
}

std::optional<Grouping> Group::groupingOf(const Participant& participant, const Roster& roster)
{
    const auto named =
        std::ranges::find_if(roster.participants, [mark = markOf(participant.key)](const Participant& own) {
            return own.grouping && std::ranges::count(own.grouping->members, mark) > 0;
        });
    return named == roster.participants.end() ? std::nullopt : named->grouping;
}

std::size_t Group::placeOf(const Participant& member) const
{
    return static_cast<std::size_t>(std::ranges::find(m_grouping.members, markOf(member.key)) -
                                    m_grouping.members.begin());
}

bool Group::waitsFor(const Participant& member) const
{
    return std::ranges::any_of(
        m_members, [&](const Member& own) { return own.isWaiting && own.nextStep > member.nextStep(); });
}

int Group::membersUnderWay() const
{
    return static_cast<int>(std::ranges::count(m_members, Status::Interrupted, &Member::status));
}

int Group::membersGone() const
{
    return static_cast<int>(std::ranges::count(m_members, Status::Aborted, &Member::status));
}

void Group::note(const Participant& member)
{
    m_members.at(placeOf(member)) = {member.id, member.key, member.nextStep(), member.status};
    if (const auto match = m_match.lock(); match && membersUnderWay() == 0) {
        match->abort();
    }
    emit changed();
}

std::optional<Transcript> Group::lastGameOf(int step) const
{
    const QString path = m_folder.folderOfGroup(m_grouping.group);
    const GameFolder folder = QFileInfo::exists(path) ? scanFolder(path) : GameFolder{};
    if (!folder.errors.empty()) {
        throw InputError(folder.errors.front());
    }
    std::map<int, Transcript> byStandIns;
    for (const GameListing& listing : folder.games) {
        if (auto game = listing.index == step ? std::optional(listing.read()) : std::nullopt;
            game && game->header.isPlayedByParticipants()) {
            byStandIns.emplace(game->header.study->standIns(), std::move(*game));
        }
    }
    for (const auto& [standIns, game] : byStandIns) {
        if (standIns < byStandIns.rbegin()->first && !game.game.ending()) {
            abortTranscript(game);
        }
    }
    return byStandIns.empty() ? std::nullopt : std::optional(byStandIns.rbegin()->second);
}

PlannedGame Group::seated(const StudyGame& game, PlannedGame planned,
                          const std::optional<Transcript>& begun) const
{
    StudyPlace place = begun ? *begun->header.study : *planned.header.study;
    const int said = begun ? begun->game.utteranceCount() : 0;
    for (std::size_t index = 0; index < m_members.size(); ++index) {
        const Member& member = m_members[index];
        if (!begun) {
            const bool isWithdrawn =
                wasWithdrawn(m_folder.folderOfGroup(m_grouping.group) + "/game", member.key);
            place.members.push_back(
                {isWithdrawn ? "" : member.id, isWithdrawn ? "" : member.key, game.seatAt(index)});
        }
        if (member.status == Status::Aborted) {
            place.members.at(index).replacedAfter = place.members.at(index).replacedAfter.value_or(said);
            planned.seating[game.seatAt(index)] = *game.replacement;
        }
    }
    place.chooseLead();
    Header header = newHeader(planned.header.setup, planned.seating);
    // A stand-in is heard as often as the person whom it replaces.
    header.setup = planned.header.setup;
    header.index = place.step;
    header.study = std::move(place);
    if (!begun) {
        return {std::move(header), std::move(planned.seating)};
    }
    header.fork = {.parent = begun->header.id,
                   .events = begun->game.eventCount(),
                   .utterances = said,
                   .turn = static_cast<int>(begun->game.results().size()) + 1,
                   .change = "a stand-in took the seat of a participant who had left"};
    return {std::move(header), std::move(planned.seating), {begun->events()}};
}

Group::Meeting Group::meet(const Participant& member, const StudyGame& game, PlannedGame planned,
                           const std::shared_ptr<ModelRun>& run)
{
    using enum Meeting::State;
    const int step = member.nextStep();
    std::shared_ptr<Match> open = m_match.lock();
    open = open && open->opened().header.index == step && !open->game().ending() ? open : nullptr;
    m_members.at(placeOf(member)).isWaiting = false;
    if (open && open->opened().header.study->standIns() == membersGone()) {
        return {Playing, open, false, membersGone() > 0};
    }
    const bool breaksUp = membersGone() > 0 && !game.replacement;
    const auto begun = lastGameOf(step);
    if (begun && begun->game.ending()) {
        return {breaksUp && begun->game.ending() == Ending::Aborted ? BrokenUp : Played,
                {},
                false,
                begun->header.study->standIns() > 0};
    }
    const auto endBegun = [&] {
        if (open) {
            open->abort();
        } else if (begun) {
            abortTranscript(*begun);
        }
    };
    if (breaksUp) {
        endBegun();
        return {BrokenUp};
    }
    if (!begun && std::ranges::any_of(m_members, [&](const Member& own) {
            return own.status == Status::Interrupted && own.nextStep < step;
        })) {
        m_members.at(placeOf(member)).isWaiting = true;
        return {Waiting};
    }
    planned = seated(game, std::move(planned), begun);
    const bool goesOn = begun && begun->header.study->standIns() == membersGone();
    const std::shared_ptr<Match> match =
        goesOn ? Match::resume(begun->path, planned.seating, run)
               : Match::start(std::move(planned), m_folder.folderOfGroup(m_grouping.group), run);
    // The fork is on disk before its parent ends, so that a crash between the two cannot end the game.
    if (!goesOn) {
        endBegun();
    }
    m_match = match;
    emit changed();
    return {Playing, match, true, membersGone() > 0};
}

} // namespace tacit
