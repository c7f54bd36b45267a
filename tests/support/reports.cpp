#include "support/reports.h"

#include "match/batch.h"

#include <QEventLoop>

namespace tacit::test {

void playRunPlan(const RunPlan& runPlan, const QString& folder, Shard shard)
{
    const auto run = std::make_shared<ModelRun>();
    PendingGames pending(runPlan, folder, shard);
    Batch batch(pending.size(), [&](int index) { return pending.open(index, run); });
    QEventLoop loop;
    QObject::connect(&batch, &Batch::finished, &loop, &QEventLoop::quit);
    batch.start(4);
    loop.exec();
    if (const auto judge = pending.makeJudge(run)) {
        QObject::connect(judge.get(), &ModelJudge::finished, &loop, &QEventLoop::quit);
        judge->start();
        loop.exec();
    }
}

Report reportOf(const QString& folder, const Thresholds& thresholds)
{
    GameFolder games = scanFolder(folder);
    return reportOn(games, thresholds);
}

double valueAt(const Json& json, const std::string& pointer)
{
    return json.at(Json::json_pointer(pointer + "/value")).get<double>();
}

std::vector<Chart> chartsIn(const Report& report, std::string_view title)
{
    std::vector<Chart> charts;
    for (const ReportSection& section : report.sections) {
        for (const ReportBlock& block : section.blocks) {
            if (section.title.starts_with(title) && std::holds_alternative<Chart>(block)) {
                charts.push_back(std::get<Chart>(block));
            }
        }
    }
    return charts;
}

} // namespace tacit::test
