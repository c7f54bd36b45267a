#include "experiments/probes.h"
#include "labels/checker.h"
#include "labels/situation_file.h"
#include "language/grammar/english.h"
#include "language/statements/readings.h"

namespace tacit {
namespace {

/// Takes the design from the fields of the situation's line, and fills in the missing ones from the grammar's
/// reading.
ProbeDesign designOfSituation(const NamedSituation& named, const Readings& read, const MaximLabels& labels)
{
    ProbeDesign design{.pair = "own-" + named.item, .role = ProbeRole::Control, .kind = "own"};
    for (const Maxim maxim : allOf<Maxim>()) {
        if (design.role == ProbeRole::Control && labels[maxim].value == Verdict::Flouted) {
            design.role = ProbeRole::Flout;
            design.family = static_cast<Family>(maxim);
        }
    }
    if (const auto family = named.line.find("family")) {
        design.family = family->as<Family>();
        design.role = named.line.flagOr("control") ? ProbeRole::Control : ProbeRole::Flout;
    }
    if (const auto expects = named.line.find("expects")) {
        design.expects = expects->as<Expectation>();
    } else if (read.readings.empty() && (read.has(DoubtKind::Impossible) || read.has(DoubtKind::NoReferent) ||
                                         read.has(DoubtKind::AlreadyDone))) {
        design.expects = Expectation::Refuse;
    } else if (read.unclear) {
        design.expects = Expectation::Ask;
    } else if (std::ranges::count(labels[Maxim::Quality].kinds, nameOf(Flout::FalseGoal)) > 0) {
        design.expects = Expectation::Misled;
    }
    for (const Doubt& doubt : read.doubts) {
        if (doubt.isOmission() && doubt.certain && design.expects == Expectation::Ask) {
            design.missing.push_back(topicOf(doubt.kind));
        }
    }
    return design;
}

Probe probeOfSituation(const NamedSituation& named)
{
    const Situation& scene = named.situation;
    const bool atTable = scene.world == World::Walls;
    if ((!atTable && scene.world != World::Grid) || named.situation.seat == Seat::Builder) {
        named.line.fail("a probe is said by the speaker or a Director, in the speaker or the director world");
    }
    if (!scene.dialogue.empty() || scene.question) {
        named.line.fail("a probe stands alone, so it can have no history and no question");
    }
    const auto [statements, labels] = labelByGrammar(named.situation, englishLexicon());
    const Readings read = readingsOf(statements, named.situation.board);
    const ProbeDesign design = designOfSituation(named, read, labels);
    const bool needsGoal = design.expects != Expectation::Refuse || atTable;
    const Board goal = named.goal.value_or(read.readings.empty() ? scene.board : read.readings.front().board);
    if (needsGoal && goal == scene.board) {
        named.line.fail(
            "the words alone lead to no structure, so the probe needs a goal that differs from its board");
    }
    for (const Board& board : {scene.board, goal}) {
        if (const auto stands = assemble(board.pieces(), atTable ? wallRules : gridRules); !stands) {
            named.line.fail(fmt::format("the board and the goal must be able to stand, but {}",
                                        explain(stands.error().refusal)));
        }
    }
    if (atTable) {
        return tableProbe(
            design, {.goal = {design.pair, goal}, .start = scene.board, .settings = {.frame = scene.frame}},
            named.situation.seat, named.situation.text);
    }
    if (const auto fault = speaker::faultInInstruction(named.situation.text)) {
        named.line.fail(*fault);
    }
    return {design,
            gridProbeSetup(
                {{.id = design.pair, .text = named.situation.text, .start = scene.board, .goal = goal}},
                design.expects)};
}

} // namespace

std::vector<Probe> readProbes(const QString& path)
{
    std::vector<Probe> probes;
    std::vector<std::string> errors;
    readSituations(path, errors,
                   [&](const NamedSituation& named) { probes.push_back(probeOfSituation(named)); });
    if (!errors.empty()) {
        throw InputError(fmt::format("{}", fmt::join(errors, "\n")));
    }
    if (probes.empty()) {
        throw InputError(path, "", "the file holds no situations");
    }
    return probes;
}

} // namespace tacit
