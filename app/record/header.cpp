#include "record/header.h"

#include "base/digest.h"
#include "base/journal.h"
#include "base/text.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace tacit {
namespace {

constexpr std::string_view formatName = "tacit-transcript";

Origin originFrom(const JsonNode& node)
{
    Origin origin{node["format"].text(), node["file"].text(), node.flagOr("has_times")};
    for (const auto& [name, value] : node["conditions"].members()) {
        origin.conditions[name] = value.json();
    }
    std::ranges::transform(node.itemsOr("notes"), std::back_inserter(origin.notes), &JsonNode::text);
    return origin;
}

Json forkJson(const Fork& fork)
{
    Json json{{"parent", fork.parent.text}, {"events", fork.events},       {"utterances", fork.utterances},
              {"turn", fork.turn},          {"rewritten", fork.rewritten}, {"change", fork.change}};
    if (!fork.participantKey.empty()) {
        json["participant_key"] = fork.participantKey;
    }
    for (const auto& [seat, replies] : fork.repliesUsed) {
        json["replies_used"][std::string(nameOf(seat))] = replies;
    }
    return json;
}

Fork forkFrom(const JsonNode& node)
{
    Fork fork{{node.textOr("parent")}, node["events"].integer(0), node["utterances"].integer(0),
              node["turn"].integer(1), node.flagOr("rewritten"),  node.textOr("change")};
    fork.participantKey = node.textOr("participant_key");
    const auto used = node.find("replies_used");
    for (const Seat seat : allOf<Seat>()) {
        if (const auto replies = used ? used->find(std::string(nameOf(seat))) : std::nullopt) {
            fork.repliesUsed[seat] = replies->integer(0);
        }
    }
    return fork;
}

Assignment assignmentFrom(const JsonNode& node)
{
    return {node["title"].text(), node["design"].text(), node["job"].integer(0), node["jobs"].integer(1),
            factorsFrom(node["cell"])};
}

StudyPlace studyPlaceFrom(const JsonNode& node)
{
    StudyPlace place{node["title"].text(),    node["study_version"].text(), node.textOr("participant"),
                     node.textOr("key"),      node["step"].integer(0),      node["block"].text(),
                     node["role"].as<Seat>(), node.flagOr("practice"),      factorsFrom(node["levels"]),
                     node.textOr("group")};
    for (const JsonNode& member : node.itemsOr("members")) {
        const auto replaced = member.find("replaced_after");
        place.members.push_back({member.textOr("participant"), member.textOr("key"),
                                 member["seat"].as<Seat>(),
                                 replaced ? std::optional(replaced->integer(0)) : std::nullopt});
    }
    return place;
}

Json studyPlaceJson(const StudyPlace& place)
{
    Json json{{"title", place.title},
              {"study_version", place.version},
              {"participant", place.participant},
              {"key", place.key},
              {"step", place.step},
              {"block", place.block},
              {"role", nameOf(place.role)},
              {"practice", place.isPractice},
              {"levels", place.levels}};
    if (!place.group.empty()) {
        json["group"] = place.group;
    }
    for (const SeatedParticipant& member : place.members) {
        json["members"].push_back({{"participant", member.participant},
                                   {"key", member.key},
                                   {"seat", nameOf(member.seat)},
                                   {"replaced_after", orNull(member.replacedAfter)}});
    }
    return json;
}

std::map<Seat, Occupant> seatsFrom(const JsonNode& node, const GameType& game)
{
    std::map<Seat, Occupant> seats;
    for (const Seat seat : allOf<Seat>()) {
        if (const auto entry = node.find(std::string(nameOf(seat)))) {
            const auto persona = entry->find("persona");
            const auto& personas = game.info().personas;
            seats[seat] = {
                (*entry)["kind"].as<PlayerKind>(),
                (*entry)["player"].text(),
                entry->textOr("name"),
                entry->textOr("profile"),
                std::string(persona && !personas.empty() ? personas.at(persona->oneOf(personas)) : ""),
                entry->find("options") ? (*entry)["options"].json() : Json()};
        }
    }
    return seats;
}

} // namespace

std::string_view programVersion()
{
    return TACIT_VERSION;
}

GameId GameId::mint(const QDateTime& time)
{
    return {fmt::format("{}-{:012x}", time.toUTC().toString("yyyyMMdd-HHmmss").toStdString(),
                        QRandomGenerator::system()->generate64() >> 16U)};
}

std::string describePlayer(const Occupant& occupant)
{
    switch (occupant.kind) {
    case PlayerKind::Person:
        return "person";
    case PlayerKind::Model:
        return occupant.name;
    case PlayerKind::Script:
        return "script " + occupant.name;
    case PlayerKind::Agent:
        return "outside agent " + occupant.name;
    case PlayerKind::Rule:
        break;
    }
    return occupant.name.empty() ? "rule player" : fmt::format("rule player ({})", occupant.name);
}

std::string describeSeating(const std::map<Seat, Occupant>& seats)
{
    std::vector<std::pair<std::string, std::vector<std::string_view>>> groups;
    for (const Seat seat : {Seat::Speaker, Seat::D1, Seat::D2, Seat::D3, Seat::Builder}) {
        if (!seats.contains(seat)) {
            continue;
        }
        const std::string player = describePlayer(seats.at(seat));
        auto group = std::ranges::find_if(groups, [&](const auto& held) { return held.first == player; });
        group = group != groups.end() ? group : groups.insert(group, {player, {}});
        group->second.push_back(nameOf(seat));
    }
    std::vector<std::string> parts;
    parts.reserve(groups.size());
    for (const auto& [player, names] : groups) {
        parts.push_back(
            fmt::format("{}: {}", capitalised(fmt::format("{}", fmt::join(names, ", "))), player));
    }
    return fmt::format("{}", fmt::join(parts, " · "));
}

std::string describePlayers(const Header& header)
{
    return header.seats.empty() && header.origin ? "From " + header.origin->file
                                                 : describeSeating(header.seats);
}

GameId GameId::ofOtherCopy(std::string_view content) const
{
    constexpr std::size_t longestStem = 90;
    return {original().text.substr(0, longestStem) + "--" + digestOf(content, 8)};
}

std::vector<std::string> GameId::utterances(int count) const
{
    std::vector<std::string> ids;
    for (int number = 1; number <= count; ++number) {
        ids.push_back(utterance(number));
    }
    return ids;
}

std::vector<std::pair<std::string, std::string>> Header::conditions() const
{
    Json all = game().conditionsJson(setup);
    if (origin) {
        all.update(origin->conditions);
        all["imported"] = origin->format;
    }
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const auto& condition : all.items()) {
        const Json& value = condition.value();
        pairs.emplace_back(condition.key(), value.is_string() ? value.get<std::string>() : dumpJson(value));
    }
    return pairs;
}

std::vector<Seat> Header::seatsOf(PlayerKind kind) const
{
    std::vector<Seat> found;
    for (const auto& [seat, occupant] : seats) {
        if (occupant.kind == kind) {
            found.push_back(seat);
        }
    }
    return found;
}

std::vector<Seat> Header::seatsHeardAsPeople() const
{
    std::vector<Seat> heard = game().seatsAlwaysHeard(setup);
    std::erase_if(heard, [this](Seat seat) {
        return !seats.contains(seat) || seats.at(seat).kind == PlayerKind::Person;
    });
    return heard;
}

std::vector<SeatedParticipant> StudyPlace::people() const
{
    return members.empty() && !key.empty() ? std::vector{SeatedParticipant{participant, key, role}} : members;
}

std::optional<SeatedParticipant> StudyPlace::speakerOf(const Utterance& utterance) const
{
    for (const SeatedParticipant& own : people()) {
        if (own.seat == utterance.seat && utterance.number <= own.replacedAfter.value_or(utterance.number)) {
            return own;
        }
    }
    return std::nullopt;
}

bool StudyPlace::hasParticipantIn(Seat seat) const
{
    return std::ranges::any_of(
        people(), [seat](const SeatedParticipant& own) { return own.seat == seat && !own.replacedAfter; });
}

int StudyPlace::standIns() const
{
    return static_cast<int>(std::ranges::count_if(
        members, [](const SeatedParticipant& own) { return own.replacedAfter.has_value(); }));
}

void StudyPlace::chooseLead()
{
    const SeatedParticipant& lead = *std::ranges::min_element(members, {}, [](const SeatedParticipant& own) {
        return std::pair(own.key.empty(), own.replacedAfter.has_value());
    });
    participant = lead.participant;
    key = lead.key;
    role = lead.seat;
}

Factors factorsFrom(const JsonNode& node)
{
    Factors factors;
    for (const auto& [factor, level] : node.members()) {
        factors[factor] = level.text();
    }
    return factors;
}

Json scenarioOf(const Header& header)
{
    return header.game().scenarioJson(header.setup);
}

Json toJson(const Header& header)
{
    Json json{{"format", formatName},         {"version", transcriptVersion},
              {"id", header.id.text},         {"time", timeText(header.started)},
              {"index", header.index},        {"program", header.program},
              {"game", header.game().name()}, {"prompts", header.prompts},
              {"seats", Json::object()}};
    if (const auto& origin = header.origin) {
        json["origin"] = {{"format", origin->format},
                          {"file", origin->file},
                          {"has_times", origin->hasTimes},
                          {"conditions", origin->conditions},
                          {"notes", origin->notes}};
    }
    if (header.fork) {
        json["fork"] = forkJson(*header.fork);
    }
    if (const auto& place = header.experiment) {
        json["experiment"] = {{"title", place->title},
                              {"design", place->design},
                              {"job", place->job},
                              {"jobs", place->jobs},
                              {"cell", place->cell}};
    }
    if (header.study) {
        json["study"] = studyPlaceJson(*header.study);
    }
    for (const Seat seat : header.seatsHeardAsPeople()) {
        json["always_heard"].push_back(nameOf(seat));
    }
    json["scenario"] = scenarioOf(header);
    json["settings"] = header.game().settingsJson(header.setup);
    json["seed"] = static_cast<std::uint64_t>(header.seed());
    for (const auto& [seat, occupant] : header.seats) {
        Json& entry = json["seats"][std::string(nameOf(seat))];
        entry = {{"kind", nameOf(occupant.kind)}, {"player", occupant.player}, {"name", occupant.name}};
        if (!occupant.profile.empty()) {
            entry["profile"] = occupant.profile;
        }
        if (!occupant.options.is_null()) {
            entry["options"] = occupant.options;
        }
        if (!occupant.persona.empty()) {
            entry["persona"] = occupant.persona;
        }
    }
    return json;
}

Header headerFrom(const JsonNode& node)
{
    node.requireFormat(formatName, transcriptVersion);
    const GameType& game = gameTypeFrom(node["game"]);
    Header header{.id = {node["id"].text()},
                  .started = timeFrom(node["time"]),
                  .index = node["index"].integer(0),
                  .program = node["program"].text(),
                  .seats = seatsFrom(node["seats"], game)};
    // Label files are named after the id, so it must not be able to name another folder.
    static const QRegularExpression plainName(
        QRegularExpression::anchoredPattern("[A-Za-z0-9][A-Za-z0-9_-]{0,99}"));
    if (!plainName.match(QString::fromStdString(header.id.text)).hasMatch()) {
        node["id"].fail("an id has up to 100 letters, digits, hyphens and underscores");
    }
    if (const auto origin = node.find("origin")) {
        header.origin = originFrom(*origin);
    }
    if (const auto study = node.find("study")) {
        header.study = studyPlaceFrom(*study);
    }
    if (const auto fork = node.find("fork")) {
        header.fork = forkFrom(*fork);
    }
    if (const auto experiment = node.find("experiment")) {
        header.experiment = assignmentFrom(*experiment);
    }
    std::vector<Seat> alwaysHeard = header.seatsOf(PlayerKind::Person);
    std::ranges::transform(node.itemsOr("always_heard"), std::back_inserter(alwaysHeard),
                           &JsonNode::as<Seat>);
    const Seed seed{static_cast<std::uint64_t>(node["seed"].wholeNumber(0, maxSeed))};
    header.setup = game.setupFrom(node, seed, alwaysHeard);
    if (const auto prompts = node.find("prompts")) {
        for (const auto& [name, hash] : prompts->members()) {
            header.prompts[name] = hash.text();
        }
    }
    return header;
}

} // namespace tacit
