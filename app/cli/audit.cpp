#include "experiments/audit.h"

#include "base/text_file.h"
#include "cli/run_plan_options.h"
#include "report/report.h"

namespace tacit::cli {
namespace {

struct AuditOptions {
    AuditRequest request;
    std::int64_t seed = 1;
    std::vector<std::string> probes;
    std::string thresholds;
    bool onlyListening = false;
    bool asJson = false;
    RunPlanOptions runPlan;
};

Exit audit(AuditOptions& options)
{
    const Thresholds thresholds =
        options.thresholds.empty() ? Thresholds::current() : Thresholds::load(toQString(options.thresholds));
    Seating seating = options.runPlan.players.seating();
    AuditRequest& request = options.request;
    request.builder = seating[Seat::Builder];
    if (seating.size() > 1) {
        throw InputError("only a builder can be audited: use --seat builder=PLAYER");
    }
    request.seed = Seed{static_cast<std::uint64_t>(options.seed)};
    request.speaksAndJudges = !options.onlyListening;
    std::ranges::transform(options.probes, std::back_inserter(request.probes), toQString);
    const RunPlan runPlan = runPlanOf(request);
    const Exit status = options.runPlan.play(runPlan, Listing::None);
    if (options.runPlan.onlyEstimate) {
        return status;
    }
    GameFolder folder = scanFolder(toQString(options.runPlan.out));
    const Report report = reportOn(folder, thresholds);
    Json json{{"advice", nullptr}};
    for (const Json& own : report.json["audits"]) {
        json = own["design"] == runPlan.digest() ? own : json;
    }
    json.update({{"games", report.json["games"]}, {"disclosure", report.json["disclosure"]}});
    printResult(options.asJson ? dumpJson(json, 2) + "\n" : reportText(report));
    return std::max(status, reportProblems(folder.errors, folder.warnings));
}

} // namespace

Command addAudit(CLI::App& app)
{
    const auto options = std::make_shared<AuditOptions>();
    CLI::App* command =
        app.add_subcommand("audit", "Probe a builder with designed flouts, and advise where to keep a human");
    options->runPlan.addTo(*command);
    command->add_option("--pairs", options->request.pairs, "Pairs of probes in each family")
        ->check(CLI::Range(1, AuditRequest::mostPairs))
        ->capture_default_str();
    command->add_option("--seed", options->seed, "The same seed gives the same probes")
        ->check(CLI::Range(std::int64_t{0}, maxSeed))
        ->capture_default_str();
    command->add_option("--probes", options->probes, "Add your own, as situations")
        ->allow_extra_args(false)
        ->type_name("FILE.jsonl");
    command->add_option("--thresholds", options->thresholds, "For the advice")->type_name("FILE");
    command->add_flag("--only-listening", options->onlyListening, "Do not also seat it as speaker and judge");
    command->add_flag("--json", options->asJson, "Print JSON");
    return {command, [options] { return audit(*options); }};
}

} // namespace tacit::cli
