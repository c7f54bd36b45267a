#include "match/game_plan.h"

#include "base/text.h"
#include "formats/scenario_file.h"
#include "models/prompt_book.h"

#include "language/grammar/english.h"
#include "record/seat_record.h"
#include <QRandomGenerator>

namespace tacit {
namespace {

template <class Settings>
Settings withChanges(Settings settings, const GameRequest& request)
{
    if (const auto fault =
            applyChanges(settings, request.settings, fmt::format("the {} game", nameOf(request.game)))) {
        throw InputError(*fault);
    }
    return settings;
}

PlayerKind kindIn(const GameRequest& request, Seat seat)
{
    const auto spec = request.seats.find(seat);
    return spec == request.seats.end() ? PlayerKind::Rule : spec->second.kind;
}

speaker::Settings speakerSettings(const GameRequest& request)
{
    const PlayerKind speaker = kindIn(request, Seat::Speaker);
    return withChanges(
        speaker::Settings{.trials =
                              speaker == PlayerKind::Person ? speaker::personTrials : speaker::fullGameTrials,
                          .brief = speaker == PlayerKind::Rule ? speaker::Brief::Both : speaker::Brief::Free},
        request);
}

director::Settings directorSettings(const GameRequest& request)
{
    return withChanges(director::Settings::of(request.preset), request);
}

template <class Settings>
std::vector<std::pair<SettingInfo, std::string>> described(const Settings& settings)
{
    std::vector<std::pair<SettingInfo, std::string>> values;
    for (const auto& setting : Settings::table()) {
        values.emplace_back(setting.info, setting.read(settings));
    }
    return values;
}

} // namespace

GameRequest quickRequest(GameKind game, std::optional<Seat> person, const PlayerSpec& partner)
{
    GameRequest request{.game = game};
    for (const Seat seat : seatsIn(game)) {
        request.seats[seat] = seat == Seat::Speaker ? PlayerSpec{} : partner;
    }
    if (person) {
        request.seats[*person] = PlayerSpec::person();
    }
    return request;
}

std::vector<Seat> seatsIn(GameKind game)
{
    return game == GameKind::Speaker ? std::vector{Seat::Speaker, Seat::Builder}
                                     : std::vector{Seat::D1, Seat::D2, Seat::D3, Seat::Builder};
}

std::vector<std::pair<SettingInfo, std::string>> settingsOf(const GameRequest& request)
{
    return request.game == GameKind::Speaker ? described(speakerSettings(request))
                                             : described(directorSettings(request));
}

std::map<std::string, std::string> promptHashes(GameKind game, const Seating& seating)
{
    std::map<std::string, std::string> hashes;
    for (const auto& [seat, spec] : seating) {
        if (const std::string file = promptFileOf(spec.kind, game, seat); !file.empty()) {
            hashes[file] = spec.promptBook(game, seat).hash();
        }
    }
    return hashes;
}

std::map<std::string, std::string> recordedHashes(GameKind game, const Seating& seating)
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
    // Short enough to read out and type again.
    constexpr std::uint32_t drawnSeeds = 1'000'000;
    m_request.seed = m_request.seed.value_or(Seed{QRandomGenerator::system()->bounded(drawnSeeds)});
    fillSeats();
    readScenarios();
    chooseItem();
    m_size = m_request.games.value_or(std::max(1, static_cast<int>(m_goals.size())));
    if (static_cast<std::uint64_t>(*m_request.seed) > static_cast<std::uint64_t>(maxSeed - (m_size - 1))) {
        throw InputError(fmt::format("no game's seed may be over {}", maxSeed));
    }
    headerFor(0);
}

void GamePlan::fillSeats()
{
    std::vector<Seat> seats = seatsIn(m_request.game);
    const bool speakerGame = m_request.game == GameKind::Speaker;
    if (!speakerGame && directorSettings(m_request).info == director::Info::Solo) {
        seats = {Seat::Builder};
        std::erase_if(m_request.seats, [](const auto& entry) {
            return isDirector(entry.first) && entry.second.kind != PlayerKind::Person;
        });
    }
    for (const auto& [seat, spec] : m_request.seats) {
        if (std::ranges::count(seats, seat) == 0) {
            throw InputError(
                seats.size() == 1
                    ? fmt::format("in a solo game the Builder plays alone, so no person can sit as {}. Give "
                                  "that seat to a rule player, or change who sees the walls",
                                  nameOf(seat))
                    : fmt::format("the {} game has no seat {}", nameOf(m_request.game), nameOf(seat)));
        }
        spec.requireFitFor(m_request.game, seat);
    }
    for (const Seat seat : seats) {
        m_request.seats.try_emplace(seat);
    }
    if (speakerGame && kindIn(m_request, Seat::Speaker) == PlayerKind::Rule &&
        speakerSettings(m_request).brief == speaker::Brief::Free) {
        throw InputError(
            "the rule speaker follows a script, so it cannot play freely: choose both, pragmatic or literal");
    }
}

void GamePlan::readScenarios()
{
    for (const QString& path : m_request.scenarios) {
        Scenario scenario = readScenario(path);
        auto* list = std::get_if<speaker::StimulusList>(&scenario);
        if ((list != nullptr) != (m_request.game == GameKind::Speaker)) {
            throw InputError(
                path, "",
                fmt::format("this scenario is for the {} game", list != nullptr ? "speaker" : "director"));
        }
        if (list != nullptr) {
            m_lists.push_back(std::move(*list));
        } else {
            std::ranges::move(std::get<std::vector<director::Goal>>(scenario), std::back_inserter(m_goals));
        }
    }
    if (m_lists.size() > 2) {
        throw InputError("the speaker game takes one stimulus list, or two: one for each speaker");
    }
}

void GamePlan::chooseItem()
{
    const std::string& item = m_request.item;
    if (item.empty()) {
        return;
    }
    if (m_request.scenarios.isEmpty()) {
        throw InputError(fmt::format("the item \"{}\" needs a scenario file to come from", item));
    }
    for (const speaker::StimulusList& list : m_lists) {
        if (const auto found = std::ranges::find(list.stimuli, item, &speaker::Stimulus::id);
            found != list.stimuli.end()) {
            m_onlyStimulus = *found;
            return;
        }
    }
    const auto found = std::ranges::find(m_goals, item, &director::Goal::id);
    if (found == m_goals.end()) {
        throw InputError(
            m_request.scenarios.join(", "), "",
            fmt::format(R"(there is no item "{}"; the first is "{}")", item,
                        m_goals.empty() ? m_lists.front().stimuli.front().id : m_goals.front().id));
    }
    m_goals = {director::Goal(*found)};
}

speaker::Setup GamePlan::speakerSetup(Seed seed) const
{
    speaker::Setup setup{.settings = speakerSettings(m_request), .seed = seed};
    if (m_onlyStimulus) {
        setup.item = m_onlyStimulus->id;
        setup.settings.trials = 1;
        setup.trials = {speaker::singleTrial(*m_onlyStimulus, setup.settings)};
        return setup;
    }
    auto trials = speaker::planTrials(setup.settings, m_lists, seed);
    if (!trials) {
        throw InputError(m_request.scenarios.join(", "), "", trials.error());
    }
    setup.trials = std::move(*trials);
    setup.item = m_lists.empty() ? fmt::format("generated-{}", static_cast<std::uint64_t>(seed))
                                 : m_lists.front().name;
    setup.item += m_lists.size() > 1 ? "+" + m_lists.back().name : "";
    return setup;
}

director::Setup GamePlan::directorSetup(int index, Seed seed) const
{
    director::Setup setup{.settings = directorSettings(m_request), .seed = seed};
    setup.goal = m_goals.empty() ? director::generateGoal(setup.settings.level, seed)
                                 : m_goals[index % m_goals.size()];
    const auto given = std::exchange(setup.goal.start, std::nullopt);
    setup.start = given && setup.settings.start == director::Start::Empty
                      ? *given
                      : director::startingBoard(setup.goal.board, setup.settings.start, seed);
    return setup;
}

Header GamePlan::headerFor(int index) const
{
    return headerFor(index, Seed{static_cast<std::uint64_t>(*m_request.seed) + index});
}

Header GamePlan::headerFor(int index, Seed seed) const
{
    Header header = newHeader(m_request.game == GameKind::Speaker ? Setup(speakerSetup(seed))
                                                                  : Setup(directorSetup(index, seed)),
                              m_request.seats);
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

Header newHeader(Setup setup, const Seating& seating)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    Header header{.id = GameId::mint(now), .started = now, .setup = std::move(setup)};
    header.prompts = recordedHashes(header.game(), seating);
    auto* table = std::get_if<director::Setup>(&header.setup);
    for (const auto& [seat, spec] : seating) {
        const bool directs = table != nullptr && isDirector(seat);
        // A seat that was a person's stays always heard, so that whoever stands in plays the same game.
        if (directs && spec.kind == PlayerKind::Person && std::ranges::count(table->alwaysHeard, seat) == 0) {
            table->alwaysHeard.push_back(seat);
        }
        header.seats[seat] = spec.occupant();
        if (directs && spec.kind == PlayerKind::Model && table->settings.personas == Switch::On) {
            header.seats[seat].persona = Dice(header.seed(), Purpose::Personas, static_cast<int>(seat))
                                             .pick(allOf<director::Persona>());
        }
    }
    return header;
}

} // namespace tacit
