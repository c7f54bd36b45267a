#include "games/director/causal_trials.h"

#include "games/director/rule_director.h"
#include "games/director/state.h"
#include "language/grammar/english.h"
#include "players/rule_player.h"

namespace tacit {

std::vector<Event> turnOfOneDirector(const Game& game, Seat seat, const std::optional<std::string>& text)
{
    auto started = std::get<TurnStarted>(game.automaticEvent().value());
    started.speakers = {seat};
    std::vector<Event> events{started};
    if (text) {
        events.emplace_back(
            Utterance{started.turn, game.utteranceCount() + 1, seat, SpeechAct::Message, *text});
    }
    return events;
}

void CausalTrial::setOut(PlannedGame& game) const
{
    Game position(game.header.setup);
    game.opening.events.assign(events->begin(), events->begin() + static_cast<std::ptrdiff_t>(kept));
    std::ranges::for_each(game.opening.events, [&](const Event& event) { position.apply(event); });
    std::ranges::move(turnOfOneDirector(position, seat, text), std::back_inserter(game.opening.events));
    game.opening.designed = flouts ? std::vector{flout} : std::vector<Flout>{};
    game.header.fork = {
        .events = static_cast<int>(kept),
        .utterances = position.utteranceCount(),
        .turn = position.turn() + 1,
        .rewritten = true,
        .change = fmt::format("{} is given {} words", nameOf(seat), flouts ? nameOf(flout) : "clean")};
    auto setup = game.header.setup.as<director::Setup>();
    setup.settings.turns = position.turn() + 1;
    game.header.setup = std::move(setup);
}

std::vector<CausalTrial> causalTrialsIn(const Header& header, const std::vector<Flout>& flouts)
{
    if (!header.seats.contains(Seat::D1) || &header.game() != &director::Setup::gameType()) {
        throw InputError("swaps need a Director game with Directors in it");
    }
    const auto& setup = header.setup.as<director::Setup>();
    const auto events = std::make_shared<std::vector<Event>>();
    std::vector<std::pair<CausalTrial, FloutSetting>> positions;
    playedOnByRules(Game(setup), [&](const Game& before, const Event& event) {
        for (const Seat seat : std::holds_alternative<TurnStarted>(event) ? std::span(directorSeats)
                                                                          : std::span<const Seat>()) {
            const director::Observation seen = before.as<director::State>().observationOf(seat);
            // A corner that only looks small would make the clean words lead to an error too.
            if (const FloutSetting setting = floutSettingOf(seen, englishLexicon());
                setting.wanted && before.goal().holds(*setting.wanted)) {
                positions.emplace_back(CausalTrial{.events = events,
                                                   .kept = events->size(),
                                                   .seat = seat,
                                                   .text = std::get<Say>(directByRules(seen)).text},
                                       setting);
            }
        }
        events->push_back(event);
    });
    std::vector<CausalTrial> trials;
    for (const Flout flout : flouts) {
        Dice dice(setup.seed, Purpose::Positions, static_cast<int>(flout));
        dice.shuffle(positions);
        for (auto [clean, setting] : positions) {
            if (const auto words = realiseFlout(flout, setting, dice)) {
                clean.flout = flout;
                trials.insert(trials.end(), 2, clean);
                trials.back().flouts = true;
                trials.back().text = *words;
                break;
            }
        }
    }
    return trials;
}

} // namespace tacit
