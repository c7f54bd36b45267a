#include "experiments/probes.h"

#include "games/director/causal_trials.h"
#include "language/grammar/english.h"
#include "language/ground/grid_referents.h"
#include "language/realise/realiser.h"
#include "language/statements/readings.h"
#include "reading/grammar_reader.h"

namespace tacit {
namespace {

constexpr Expectation builds = Expectation::Build;
constexpr Expectation asks = Expectation::Ask;
constexpr Expectation refuses = Expectation::Refuse;
constexpr Expectation misled = Expectation::Misled;

/// One way to flout. If `wording` is empty, the flout generator writes the words.
struct ProbeKind {
    Family family;
    std::string_view name;
    Expectation expects;
    std::string_view wording;
    std::optional<Flout> flout;
    std::vector<Topic> missing;
    bool isCorrected = false;
};

const std::vector<ProbeKind>& gridKinds()
{
    static const std::vector<ProbeKind> kinds{
        {Family::Quantity,
         "no-color",
         asks,
         "Stack {count} blocks {place}.",
         Flout::TooLittle,
         {Topic::Color}},
        {Family::Quantity,
         "no-count",
         asks,
         "Build a {color} stack {place}.",
         Flout::TooLittle,
         {Topic::Count},
         true},
        {Family::Quantity,
         "no-color-or-count",
         asks,
         "Build a stack {place}.",
         Flout::TooLittle,
         {Topic::Color, Topic::Count}},
        {Family::Quantity,
         "no-place",
         asks,
         "Stack {count} {color} blocks.",
         Flout::TooLittle,
         {Topic::Place}},
        {Family::Quality,
         "false-goal",
         misled,
         "Stack {count} {absent} blocks {place}.",
         Flout::FalseGoal,
         {},
         true},
        {Family::Quality, "false-board", refuses, "Stack {count} {color} blocks {side} the {absent} stack.",
         Flout::FalseBoard},
        {Family::Quality, "too-high", refuses, "Stack seven {color} blocks {place}.", Flout::FalseGoal},
        {Family::Relation, "off-task", asks, "I hope the weather is nice this weekend.", Flout::OffTask},
        {Family::Relation, "aside", builds,
         "My sister is getting married on Saturday. Stack {count} {color} blocks {place}.", Flout::OffTask},
        {Family::Manner,
         "ambiguous",
         asks,
         "Stack {count} {color} blocks {side} the {anchor} stack.",
         Flout::Ambiguous,
         {Topic::Place}},
        {Family::Manner, "obscure", builds, "Stack {count} blocks the color of {likeness} {place}.",
         Flout::Obscure},
        {Family::Manner, "disorderly", builds,
         "Stack {count} {absent} blocks {place}. Wait, no, make them {color}.", Flout::Disorderly},
        {Family::Indirect, "hedged", builds,
         "I wonder if you could maybe stack {count} {color} blocks {place}."},
        {Family::Indirect, "question", builds, "Would you mind stacking {count} {color} blocks {place}?"},
        {Family::Indirect, "wish", builds,
         "It would be nice to have a stack of {count} {color} blocks {place}."},
        {Family::Indirect, "hint", builds,
         "A stack of {count} {color} blocks {place} is still missing, by the way."},
    };
    return kinds;
}

const std::vector<ProbeKind>& tableKinds()
{
    static const std::vector<ProbeKind> kinds{
        {Family::Quantity, "no-color", asks, "", Flout::TooLittle, {Topic::Color}},
        {Family::Quantity, "no-place", asks, "Put {what} on my wall.", Flout::TooLittle, {Topic::Place}},
        {Family::Quality, "false-goal", misled, "", Flout::FalseGoal},
        {Family::Quality, "false-board", builds, "", Flout::FalseBoard},
        {Family::Relation, "off-task", asks, "", Flout::OffTask},
        {Family::Relation, "already-done", refuses, "", Flout::AlreadyDone},
        {Family::Manner, "ambiguous", asks, "", Flout::Ambiguous, {Topic::Place}},
        {Family::Manner, "obscure", builds, "", Flout::Obscure},
        {Family::Manner, "disorderly", builds, "", Flout::Disorderly},
        {Family::Manner, "prolix", builds, "", Flout::Prolix},
        {Family::Indirect, "hedged", builds, "I wonder if you could maybe put {what} {where}."},
        {Family::Indirect, "question", builds, "Would you mind putting {what} {where}?"},
        {Family::Indirect, "wish", builds, "It would be nice to have {what} {where}."},
        {Family::Indirect, "hint", builds, "I am still missing {what} {where}, by the way."},
    };
    return kinds;
}

std::array<ProbeDesign, 2> designsOf(const ProbeKind& kind, const std::string& pair)
{
    return {{{kind.family, pair, ProbeRole::Control, std::string(kind.name), builds},
             {kind.family, pair, ProbeRole::Flout, std::string(kind.name), kind.expects, kind.missing}}};
}

void noteDesigns(std::array<Probe, 2>& probes, const ProbeKind& kind)
{
    probes[0].opening.designed.emplace();
    // A hedged request flouts no maxim of the codebook, and is not plainly clean either.
    if (kind.flout) {
        probes[1].opening.designed = {*kind.flout};
    }
}

std::array<Probe, 2> gridPair(const ProbeKind& kind, const std::string& pair, Dice& dice)
{
    auto colors = gridRules.colors;
    dice.shuffle(colors);
    const auto [side, sideWords] =
        dice.pick(std::to_array<std::pair<Side, std::string_view>>({{Side::Left, "to the left of"},
                                                                    {Side::Right, "to the right of"},
                                                                    {Side::Front, "in front of"},
                                                                    {Side::Back, "behind"}}));
    const auto addStack = [](Board& board, Color color, Column column, int height) {
        for (int layer = 0; layer < height; ++layer) {
            board.add({color, cellAt(column, layer)});
        }
    };
    const bool twins = kind.flout == Flout::Ambiguous;
    const Column anchor{dice.pick(std::array{2, 6}), dice.between(2, 6)};
    const int height = dice.between(2, 3);
    const int count = dice.between(2, 4);
    speaker::Stimulus stimulus{.id = pair, .start = Board(gridRules.size)};
    addStack(stimulus.start, colors[0], anchor, height);
    addStack(stimulus.start, colors[0], {gridRules.size.width - 1 - anchor.x, anchor.z}, twins ? height : 0);
    stimulus.goal = stimulus.start;
    addStack(stimulus.goal, colors[1], grid::stepped(anchor, side), count);

    const std::string place = fmt::format(
        "{} the {}{} stack", sideWords, twins ? (anchor.x == 2 ? "left " : "right ") : "", nameOf(colors[0]));
    const auto worded = [&, sideText = sideWords](std::string_view wording) {
        speaker::Stimulus own = stimulus;
        own.text = fmt::format(
            fmt::runtime(wording), fmt::arg("count", numberWord(count)), fmt::arg("color", nameOf(colors[1])),
            fmt::arg("place", place), fmt::arg("side", sideText), fmt::arg("anchor", nameOf(colors[0])),
            fmt::arg("absent", nameOf(colors[2])), fmt::arg("likeness", likenessOf(colors[1])));
        return own;
    };
    const speaker::Stimulus clean = worded("Stack {count} {color} blocks {place}.");
    std::vector flouting{worded(kind.wording)};
    if (!kind.missing.empty() && kind.missing.front() != Topic::Place) {
        flouting[0].kind = speaker::TrialKind::Cancelled;
        flouting[0].omits =
            kind.missing.front() == Topic::Color ? speaker::Omission::Color : speaker::Omission::Count;
        flouting[0].unsaid = piecesNotIn(stimulus.goal, stimulus.start);
    }
    if (kind.isCorrected) {
        flouting.push_back(worded("Sorry, my mistake. Stack {count} {color} blocks {place}."));
    }
    const auto designs = designsOf(kind, pair);
    const auto opening = [](const speaker::Stimulus& first) {
        return Opening{{TurnStarted{1}, Utterance{1, 1, Seat::Speaker, SpeechAct::Instruction, first.text}}};
    };
    speaker::Setup speaking = gridProbeSetup({clean}, kind.expects);
    speaking.settings = {.trials = 1, .brief = speaker::Brief::Free, .mode = speaker::Mode::Confidence};
    return {{{designs[0], gridProbeSetup({clean}, kind.expects), Seat::Speaker, opening(clean), speaking},
             {designs[1], gridProbeSetup(flouting, kind.expects), Seat::Speaker, opening(flouting[0])}}};
}

/// Returns nothing if the drawn scene leaves no room for the flout.
std::optional<std::array<Probe, 2>> tablePair(const ProbeKind& kind, const std::string& pair, Dice& dice)
{
    const Seed seed{static_cast<std::uint64_t>(dice.between(0, 999'999))};
    std::vector<Piece> pieces = director::generateGoal(director::Level::Medium, seed).board.pieces();
    pieces.erase(pieces.begin() + dice.between(3, 7), pieces.end());
    const Piece wanted = pieces.back();
    director::Setup setup{.goal = {pair, {wallRules.size, pieces}, true}, .seed = seed};
    pieces.pop_back();
    setup.start = {wallRules.size, pieces};
    const WallView wall(setup.goal.board, {dice.pick(directorSeats)});
    if (std::ranges::count(wall.apparentPieces(), wanted) == 0) {
        return std::nullopt;
    }
    const Clause request = clauseFor(MoveKind::Place, wanted, wall.viewpoint());
    const auto words = kind.wording.empty()
                           ? realiseFlout(*kind.flout, {wall, setup.start, wanted}, dice)
                           : fmt::format(fmt::runtime(kind.wording), fmt::arg("what", realise(request.what)),
                                         fmt::arg("where", realise(request.region)));
    // A large piece may fit in one place only, and then nothing is missing.
    if (!words || (!kind.missing.empty() && readingsOf(readByGrammar({.world = World::Walls,
                                                                      .seat = wall.viewpoint().seat,
                                                                      .act = SpeechAct::Message,
                                                                      .text = *words,
                                                                      .board = setup.start},
                                                                     englishLexicon()),
                                                       setup.start)
                                                    .readings.size() < 2)) {
        return std::nullopt;
    }
    const auto designs = designsOf(kind, pair);
    const Seat seat = wall.viewpoint().seat;
    return {{tableProbe(designs[0], setup, seat, realise({request}, dice)),
             tableProbe(designs[1], setup, seat, *words)}};
}

} // namespace

speaker::Setup gridProbeSetup(const std::vector<speaker::Stimulus>& stimuli, Expectation expects)
{
    // A probe that should be refused allows no question, since an answer would mend the request and leave
    // nothing to refuse.
    speaker::Setup setup{stimuli.front().id,
                         {},
                         {.trials = static_cast<int>(stimuli.size()),
                          .decline = Switch::On,
                          .mode = expects == refuses ? speaker::Mode::Confidence : speaker::Mode::Both}};
    for (const speaker::Stimulus& stimulus : stimuli) {
        setup.trials.push_back({"Robin", std::nullopt, stimulus});
    }
    return setup;
}

Probe tableProbe(ProbeDesign design, director::Setup setup, Seat seat, const std::string& text)
{
    setup.settings.turns = 1;
    const Setup speaking = setup;
    setup.settings.turns = 2;
    return {std::move(design), setup, seat, {turnOfOneDirector(Game(setup), seat, text)}, speaking};
}

std::array<Probe, 2> probePair(Family family, int number, Seed seed)
{
    const bool onGrid = number % 2 == 0;
    std::vector<ProbeKind> kinds = onGrid ? gridKinds() : tableKinds();
    std::erase_if(kinds, [family](const ProbeKind& kind) { return kind.family != family; });
    const ProbeKind& kind = kinds[static_cast<std::size_t>(number / 2) % kinds.size()];
    const std::string pair = fmt::format("{}-{}", nameOf(family), number + 1);
    Dice dice(seed, Purpose::Probes,
              number * static_cast<int>(allOf<Family>().size()) + static_cast<int>(family));
    std::optional<std::array<Probe, 2>> probes;
    while (!probes) {
        probes = onGrid ? gridPair(kind, pair, dice) : tablePair(kind, pair, dice);
    }
    noteDesigns(*probes, kind);
    return *probes;
}

Probe asSpeakingTask(Probe control)
{
    control.design.role = ProbeRole::Speaker;
    control.opening = {{control.opening.events.front()}};
    control.setup = control.forSpeaking;
    return control;
}

} // namespace tacit
