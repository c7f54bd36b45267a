#include "experiments/audit.h"

#include "base/digest.h"
#include "base/text_file.h"
#include "experiments/probes.h"
#include "games/speaker/speaker_game.h"

namespace tacit {
namespace {

PlannedGame probeGame(const Probe& probe, const PlayerSpec& audited)
{
    Seating seating;
    for (const Seat seat : probe.setup.type().info().seats) {
        seating[seat] = {};
    }
    const bool speaks = probe.design.role == ProbeRole::Speaker;
    // A rule builder's policy is about asking, so as a speaker it is the plain rule player.
    seating[speaks ? probe.seat : Seat::Builder] =
        speaks && audited.kind == PlayerKind::Rule ? PlayerSpec{} : audited;
    PlannedGame game{newHeader(probe.setup, seating), seating, probe.opening};
    game.header.experiment = {.cell = probe.design.levels()};
    return game;
}

} // namespace

RunPlan runPlanOf(const AuditRequest& request)
{
    const PlayerSpec& audited = request.builder;
    audited.requireFitFor(speaker::game(), Seat::Builder);
    if (audited.kind == PlayerKind::Person) {
        throw InputError("a person cannot be audited");
    }
    const auto probes = std::make_shared<std::vector<Probe>>();
    std::vector<Probe> tasks;
    const bool speaks =
        request.speaksAndJudges && (audited.kind == PlayerKind::Model || audited.kind == PlayerKind::Rule);
    // An outside agent can play only on the grid, so it gets only the even-numbered pairs.
    const int stride = audited.kind == PlayerKind::Agent ? 2 : 1;
    for (const Family family : allOf<Family>()) {
        for (int number = 0; number < request.pairs; ++number) {
            const auto pair = probePair(family, number * stride, request.seed);
            probes->insert(probes->end(), pair.begin(), pair.end());
            if (speaks && family == Family::Quantity) {
                tasks.push_back(asSpeakingTask(pair.front()));
            }
        }
    }
    RunPlan runPlan{"Audit of " + describePlayer(audited.occupant()),
                    {{"player", identityOf(audited)},
                     {"pairs", request.pairs},
                     {"seed", static_cast<std::uint64_t>(request.seed)},
                     {"speaking and judging", speaks},
                     {"prompts", Json::object()}}};
    if (speaks && audited.kind == PlayerKind::Model) {
        runPlan.judge = audited.profile;
        runPlan.judgedJobs = 2 * request.pairs * static_cast<int>(allOf<Maxim>().size());
    }
    for (const QString& path : request.probes) {
        for (Probe& probe : readProbes(path)) {
            audited.requireFitFor(probe.setup.type(), Seat::Builder);
            probes->push_back(std::move(probe));
        }
        runPlan.design["own probes"].push_back(digestOf(readText(path)));
    }
    std::ranges::move(tasks, std::back_inserter(*probes));
    runPlan.players = {audited};
    runPlan.asInFirstRelease = [request] {
        AuditRequest begun = request;
        begun.builder = request.builder.asInFirstRelease();
        return runPlanOf(begun);
    };
    runPlan.size = static_cast<int>(probes->size());
    runPlan.game = [probes, audited](int job) { return probeGame(probes->at(job), audited); };
    for (int job = 0; job < runPlan.size; ++job) {
        runPlan.samples.emplace_back(job, 1);
        runPlan.design["prompts"].update(runPlan.game(job).header.prompts);
    }
    return runPlan;
}

} // namespace tacit
