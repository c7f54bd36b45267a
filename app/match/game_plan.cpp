#include "match/game_plan.h"

#include "base/text.h"

#include "language/grammar/english.h"
#include "record/seat_record.h"
#include <QRandomGenerator>

namespace tacit {

GameRequest quickRequest(const PlayableGame& game, std::optional<Seat> person, const PlayerSpec& partner)
{
    GameRequest request{.game = &game};
    for (const Seat seat : game.info().seats) {
        request.seats[seat] =
            std::ranges::count(game.play().scriptedSeats, seat) > 0 ? PlayerSpec{} : partner;
    }
    if (person) {
        request.seats[*person] = PlayerSpec::person();
    }
    return request;
}

GameRequest asInFirstRelease(GameRequest request)
{
    for (const auto& [info, value] : settingsOf({.game = request.game})) {
        if (!info.valueInFirstRelease.empty()) {
            request.settings.emplace(request.settings.begin(), info.key, info.valueInFirstRelease);
        }
    }
    for (auto& [seat, spec] : request.seats) {
        spec = spec.asInFirstRelease();
    }
    return request;
}

Json laterSettingsOf(const GameRequest& request)
{
    Json settings = Json::object();
    for (const auto& [info, value] : settingsOf(request)) {
        if (!info.valueInFirstRelease.empty() && value != info.valueInFirstRelease) {
            settings[info.key] = value;
        }
    }
    return settings;
}

SettingValues settingsOf(const GameRequest& request)
{
    return request.game->settingsOf(request);
}

std::map<std::string, std::string> promptHashes(const GameType& game, const Seating& seating)
{
    std::map<std::string, std::string> hashes;
    for (const auto& [seat, spec] : seating) {
        hashes.merge(spec.promptHashes(game, seat));
    }
    return hashes;
}

std::map<std::string, std::string> recordedHashes(const GameType& game, const Seating& seating)
{
    auto hashes = promptHashes(game, seating);
    if (isLexiconEdited() && std::ranges::any_of(seating, [](const auto& entry) {
            return entry.second.kind == PlayerKind::Rule;
        })) {
        hashes[lexiconFileName] = lexiconDigest();
    }
    return hashes;
}

GamePlan::GamePlan(GameRequest request) : m_request(std::move(request))
{
    // A drawn seed is short enough to read out and type again.
    constexpr std::uint32_t drawnSeeds = 1'000'000;
    m_request.seed = m_request.seed.value_or(Seed{QRandomGenerator::system()->bounded(drawnSeeds)});
    fillSeats();
    readScenarios();
    m_size = m_request.games.value_or(m_items.count);
    if (static_cast<std::uint64_t>(*m_request.seed) > static_cast<std::uint64_t>(maxSeed - (m_size - 1))) {
        throw InputError(fmt::format("no game's seed may be over {}", maxSeed));
    }
    headerFor(0);
}

void GamePlan::fillSeats()
{
    const PlayableGame& game = *m_request.game;
    m_request.seats = withoutAbsentDirectors(std::move(m_request.seats), game);
    const std::vector<Seat> seats = game.seatsOf(m_request);
    const auto isInPlay = [&](Seat seat) { return std::ranges::count(seats, seat) > 0; };
    std::erase_if(m_request.seats, [&](const auto& entry) {
        return game.hasSeat(entry.first) && !isInPlay(entry.first) && entry.second.kind != PlayerKind::Person;
    });
    for (const auto& [seat, spec] : m_request.seats) {
        if (!isInPlay(seat)) {
            throw InputError(
                game.hasSeat(seat)
                    ? fmt::format("in a solo game the Builder plays alone, so no person can sit as {}. Give "
                                  "that seat to a rule player, or change who sees the walls",
                                  nameOf(seat))
                    : fmt::format("the {} game has no seat {}", game.name(), nameOf(seat)));
        }
        spec.requireFitFor(game, seat);
    }
    for (const Seat seat : seats) {
        m_request.seats.try_emplace(seat);
    }
}

void GamePlan::readScenarios()
{
    const std::string& item = m_request.item;
    std::vector<ScenarioFile> files;
    std::vector<std::string> ids;
    for (const QString& path : m_request.scenarios) {
        const PlayableGame& owner = gameOfScenario(files.emplace_back(ScenarioFile::read(path)));
        if (&owner != m_request.game) {
            throw InputError(path, "", fmt::format("this scenario is for the {} game", owner.name()));
        }
        if (!item.empty()) {
            std::ranges::move(owner.contentsOf(files.back()).ids, std::back_inserter(ids));
        }
    }
    if (!item.empty() && files.empty()) {
        throw InputError(fmt::format("the item \"{}\" needs a scenario file to come from", item));
    }
    if (!item.empty() && std::ranges::count(ids, item) == 0) {
        throw InputError(m_request.scenarios.join(", "), "",
                         fmt::format(R"(there is no item "{}"; the first is "{}")", item, ids.front()));
    }
    m_items = m_request.game->itemsOf(m_request, files);
}

Header GamePlan::headerFor(int index) const
{
    return headerFor(index, Seed{static_cast<std::uint64_t>(*m_request.seed) + index});
}

Header GamePlan::headerFor(int index, Seed seed) const
{
    Header header = newHeader(m_items.setupOf(index, seed), m_request.seats);
    header.index = index;
    return header;
}

std::vector<Seat> seatsOfRole(std::string_view role)
{
    for (const Seat seat : allOf<Seat>()) {
        if (lowercased(nameOf(seat)) == lowercased(role)) {
            return {seat};
        }
    }
    if (lowercased(role) != "directors") {
        throw InputError(
            fmt::format("there is no seat \"{}\": use speaker, builder, D1, D2, D3 or directors", role));
    }
    return {directorSeats.begin(), directorSeats.end()};
}

Seating withoutAbsentDirectors(Seating seating, const GameType& game)
{
    if (rolesOf(game).contains("directors") &&
        std::ranges::all_of(directorSeats, [&](Seat seat) { return seating.contains(seat); })) {
        std::erase_if(seating, [&](const auto& entry) {
            return isDirector(entry.first) && !game.hasSeat(entry.first);
        });
    }
    return seating;
}

Header newHeader(Setup setup, const Seating& seating)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    Header header{.id = GameId::mint(now), .started = now, .setup = std::move(setup)};
    header.prompts = recordedHashes(header.game(), seating);
    for (const auto& [seat, spec] : seating) {
        header.seats[seat] = spec.occupant();
        if (spec.kind == PlayerKind::Model) {
            header.seats[seat].options["replies"] = nameOf(spec.repliesIn(header.game(), seat));
        }
    }
    playable(header.game()).adaptHeaderToPlayers(header);
    return header;
}

} // namespace tacit
