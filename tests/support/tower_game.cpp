#include "support/tower_game.h"

#include "base/data_files.h"
#include "base/settings_json.h"
#include "base/storage.h"
#include "games/speaker/bwim.h"
#include "world/world_json.h"

namespace tacit::test {

namespace {

constexpr Column towerColumn{4, 4};

struct TowerSettings {
    int rounds = 3;

    static const std::vector<Setting<TowerSettings>>& table()
    {
        static const std::vector table{
            numberSetting({"rounds", "Rounds", "One tower each.", {}, 1, 9}, &TowerSettings::rounds)};
        return table;
    }
};

struct TowerSetup {
    std::vector<Board> towers;
    Seed seed{};

    static const GameType& gameType();
    bool operator==(const TowerSetup&) const = default;
};

struct TowerObservation {
    Seat seat = Seat::Builder;
    Board board;
    /// Only the speaker has it.
    std::optional<Board> tower;
    std::string said;

    static const GameType& gameType() { return TowerSetup::gameType(); }

    std::optional<std::string> objectionTo(const Action& action) const
    {
        const bool fits = seat == Seat::Speaker ? std::holds_alternative<Say>(action)
                                                : std::holds_alternative<Submit>(action);
        return fits || std::holds_alternative<Unreadable>(action)
                   ? std::nullopt
                   : std::optional<std::string>("the speaker speaks, and the builder builds");
    }

    StageView view(const Phrases& /*phrases*/) const
    {
        return {.board = board, .goal = tower, .notes = {"A tower stands in the middle."}};
    }

    Controls controls(const Phrases& /*phrases*/) const
    {
        return seat == Seat::Speaker
                   ? Controls{"Describe the tower.", SpeechAct::Instruction}
                   : Controls{.prompt = "Build the tower.", .building = BuildControls{board}};
    }

    /// A game with more talk also gives what was said before, and any question that is waiting.
    Situation situation() const { return {.world = World::Grid, .board = board, .goal = tower}; }
    bool operator==(const TowerObservation&) const = default;
};

class TowerState final : public GameState {
public:
    explicit TowerState(TowerSetup setup) : m_setup(std::move(setup)) {}

    std::unique_ptr<GameState> clone() const override { return std::make_unique<TowerState>(*this); }

    void apply(const Event& event) override
    {
        if (const auto* started = std::get_if<TurnStarted>(&event)) {
            if (started->turn > turnLimit()) {
                throw std::invalid_argument("the game has no such round");
            }
            m_turn = started->turn;
            m_board = Board(gridRules.size);
            m_said.clear();
        } else if (const auto* utterance = std::get_if<Utterance>(&event)) {
            m_said = utterance->text;
            m_utterances = utterance->number;
        } else if (const auto* ended = std::get_if<TurnEnded>(&event)) {
            ended->change(m_board);
            m_results.append({.turn = m_turn,
                              .outcome = ended->outcome,
                              .points = static_cast<int>(ended->outcome == Outcome::Correct)});
        }
    }

    std::optional<Event> automaticEvent() const override
    {
        if (awaitedSeat()) {
            return std::nullopt;
        }
        return m_turn < turnLimit() ? Event(TurnStarted{m_turn + 1}) : GameEnded{Ending::TurnLimit};
    }

    std::optional<Seat> awaitedSeat() const override
    {
        return std::cmp_equal(m_results.size(), m_turn)
                   ? std::nullopt
                   : std::optional(m_said.empty() ? Seat::Speaker : Seat::Builder);
    }

    std::vector<Event> eventsFor(const Action& action) const override
    {
        if (const auto* say = std::get_if<Say>(&action)) {
            return {Utterance{m_turn, m_utterances + 1, Seat::Speaker, SpeechAct::Instruction, say->text}};
        }
        const auto* submit = std::get_if<Submit>(&action);
        if (submit == nullptr) {
            return {TurnEnded{m_turn, Outcome::Malformed}};
        }
        const Board built = assemble(submit->pieces, gridRules).value_or(m_board);
        return {TurnEnded{.turn = m_turn,
                          .outcome = built == goal() ? Outcome::Correct : Outcome::Incorrect,
                          .placed = built.pieces()}};
    }

    Observation observe(Seat seat) const override
    {
        return TowerObservation{seat, m_board, seat == Seat::Speaker ? std::optional(goal()) : std::nullopt,
                                m_said};
    }

    void addMeasures(Summary& summary, std::optional<Ending> /*ending*/) const override
    {
        summary.score =
            static_cast<int>(std::ranges::count(m_results, Outcome::Correct, &TurnResult::outcome));
        summary.accuracy = static_cast<double>(*summary.score) / std::max(1, summary.turns);
    }

    StageView spectatorView() const override { return seatView(Seat::Speaker, Phrases::standard()); }

    TurnReport reportOn(const TurnEnded& ended, const Board& /*before*/, Viewer viewer,
                        const std::string& excuse, const Phrases& /*phrases*/) const override
    {
        // The builder is not told whether it was right.
        return {excuse.empty() ? "The round is over." : excuse,
                viewer == Seat::Builder ? std::nullopt : std::optional(ended.outcome)};
    }

    World world() const override { return World::Grid; }
    std::vector<Seat> seats() const override { return {Seat::Speaker, Seat::Builder}; }
    const std::string& item() const override { return TowerSetup::gameType().name(); }
    const Board& board() const override { return m_board; }
    const Board& goal() const override { return m_setup.towers.at(std::max(1, m_turn) - 1); }
    int turn() const override { return m_turn; }
    int turnLimit() const override { return static_cast<int>(m_setup.towers.size()); }
    const SharedLog<TurnResult>& results() const override { return m_results; }

private:
    TowerSetup m_setup;
    Board m_board{gridRules.size};
    int m_turn = 0;
    int m_utterances = 0;
    std::string m_said;
    SharedLog<TurnResult> m_results;
};

Board towerOf(Color color, int height)
{
    Board tower(gridRules.size);
    for (int layer = 0; layer < height; ++layer) {
        tower.add({color, cellAt(towerColumn, layer)});
    }
    return tower;
}

std::string wordsFor(const Board& tower)
{
    return fmt::format("Stack {} {} blocks in the middle.", tower.pieces().size(),
                       nameOf(tower.pieces().at(0).color()));
}

Action playTowerByRules(const Observation& any)
{
    const auto& seen = any.as<TowerObservation>();
    if (seen.tower) {
        return Say{wordsFor(*seen.tower)};
    }
    for (const Color color : gridRules.colors) {
        for (const int height : {2, 3, 4}) {
            if (wordsFor(towerOf(color, height)) == seen.said) {
                return Submit{towerOf(color, height).pieces()};
            }
        }
    }
    return Submit{};
}

class TowerGame final : public PlayableGame {
public:
    TowerGame()
        : PlayableGame({.name = "tower",
                        .noun = "tower game",
                        .turnName = "round",
                        .seats = {Seat::Speaker, Seat::Builder}},
                       {.pitch = "one tower at a time"})
    {
    }

    std::unique_ptr<GameState> start(const Setup& setup) const override
    {
        return std::make_unique<TowerState>(setup.as<TowerSetup>());
    }

    Json scenarioJson(const Setup& setup) const override
    {
        Json rounds;
        for (const Board& tower : setup.as<TowerSetup>().towers) {
            rounds.push_back({{"goal", toJson(tower.pieces())}});
        }
        return {{"rounds", rounds}};
    }

    Json settingsJson(const Setup& setup) const override
    {
        return {{"rounds", setup.as<TowerSetup>().towers.size()}};
    }

    Setup setupFrom(const JsonNode& firstLine, Seed seed, const std::vector<Seat>& /*people*/) const override
    {
        TowerSetup setup{.seed = seed};
        for (const JsonNode& round : firstLine["scenario"]["rounds"].items()) {
            setup.towers.push_back(boardFrom(round["goal"], gridRules));
        }
        if (setup.towers.empty()) {
            firstLine["scenario"].fail("a game needs a round");
        }
        return setup;
    }

    SettingValues settingsOf(const GameRequest& request) const override
    {
        return valuesOf(withChanges(TowerSettings{}, request));
    }

    GameItems itemsOf(const GameRequest& request, const std::vector<ScenarioFile>& /*files*/) const override
    {
        return {1, [rounds = withChanges(TowerSettings{}, request).rounds](int /*index*/, Seed seed) {
                    Dice dice(seed, Purpose::Goal);
                    TowerSetup setup{.seed = seed};
                    std::generate_n(std::back_inserter(setup.towers), rounds, [&] {
                        const Color color = dice.pick(gridRules.colors);
                        return towerOf(color, dice.between(2, 4));
                    });
                    return setup;
                }};
    }

    PromptBook::Outlines promptOutlines() const override
    {
        const PromptBook::Outline outline{{"turn", {"seen"}}};
        return {{"tower.txt", outline}, {"tower-builder.txt", outline}};
    }

    ChatRequest promptFor(const Observation& any, const PromptBook& book,
                          const std::string& /*persona*/) const override
    {
        const auto& seen = any.as<TowerObservation>();
        return {{{"user",
                  book.fill("turn", {{"seen", seen.tower ? blocksText(seen.tower->pieces()) : seen.said}})}}};
    }

    tl::expected<Action, std::string> actionIn(const ModelReply& reply, const Observation& seen,
                                               Attempt attempt) const override
    {
        if (seen.seat() == Seat::Builder) {
            return bwim::parseBuilderReply(reply.text);
        }
        return messageIn(splitSpokenReply(reply.text), attempt).map([](const std::string& text) {
            return Action(Say{text});
        });
    }

    RuleStrategy rulesFor(const RulePolicy& /*policy*/, const Lexicon& /*lexicon*/) const override
    {
        return playTowerByRules;
    }
};

const GameType& TowerSetup::gameType()
{
    static const TowerGame game;
    return game;
}

} // namespace

const PlayableGame& towerGame()
{
    const PlayableGame& game = playable(TowerSetup::gameType());
    if (playableGameNamed(game.name()) == nullptr) {
        registerGame(game);
    }
    // A real game has these in resources/prompts.
    for (const auto& [file, task] : {std::pair{"tower.txt", "Describe this tower:"},
                                     {"tower-builder.txt", "Reply with [BUILD];blocks to this:"}}) {
        saveText(userDataFolder() + "/prompts/" + file,
                 fmt::format("=== turn ===\n{} {{{{seen}}}}\n=== reminder ===\n{{{{problem}}}}\n", task));
    }
    return game;
}

} // namespace tacit::test
