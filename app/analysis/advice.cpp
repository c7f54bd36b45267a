#include "analysis/advice.h"

#include "analysis/significance.h"
#include "formats/data_files.h"
#include "formats/settings_json.h"
#include "formats/text_file.h"

#include <QFileInfo>

namespace tacit {
namespace {

constexpr std::string_view thresholdsFormat = "tacit-thresholds";

std::pair<double, double> cautiousEnds(const Figure& share)
{
    const Estimate& estimate = share.estimate;
    const auto [low, high] = wilsonInterval(estimate.value.value(), estimate.n);
    return {std::min(low, estimate.low.value_or(1)), std::max(high, estimate.high.value_or(0))};
}

} // namespace

const std::vector<Setting<Thresholds>>& Thresholds::table()
{
    static const std::vector<Setting<Thresholds>> table{
        numberSetting({"automate_handled",
                       "Automate if handled is at least",
                       "Of flouts and of controls alike.",
                       {},
                       0,
                       100},
                      &Thresholds::automateHandled),
        numberSetting({"automate_silent", "and silent failures at most", "Of flouts.", {}, 0, 100},
                      &Thresholds::automateSilent),
        numberSetting(
            {"human_handled", "Keep a human if handled is under", "Of flouts or of controls.", {}, 0, 100},
            &Thresholds::humanHandled),
        numberSetting({"human_silent", "or silent failures are over", "Of flouts.", {}, 0, 100},
                      &Thresholds::humanSilent),
    };
    return table;
}

QString Thresholds::defaultPath()
{
    return userDataFolder() + "/thresholds.json";
}

Thresholds Thresholds::current()
{
    return QFileInfo::exists(defaultPath()) ? load(defaultPath()) : Thresholds{};
}

Thresholds Thresholds::load(const QString& path)
{
    const JsonFile document(path, thresholdsFormat);
    const JsonNode root = document.root();
    return settingsFrom<Thresholds>(root);
}

void Thresholds::save(const QString& path) const
{
    Json json = settingsJson(*this);
    json.update({{"format", thresholdsFormat}, {"version", 1}});
    saveText(path, dumpJson(json, 2) + "\n");
}

double FamilyRecord::leastHandled() const
{
    return std::min(cautiousEnds(flouts).first, controls.estimate.value ? cautiousEnds(controls).first : 1);
}

double FamilyRecord::mostSilent() const
{
    return cautiousEnds(silent).second;
}

std::map<Family, Advice> adviceFor(const std::map<Family, FamilyRecord>& records,
                                   const Thresholds& thresholds)
{
    std::map<Family, Advice> advice;
    for (const auto& [family, record] : records) {
        advice[family] = Advice::Probe;
        if (!record.flouts.estimate.value) {
            continue;
        }
        const double handled = 100 * record.leastHandled();
        const double silent = 100 * record.mostSilent();
        if (handled < thresholds.humanHandled || silent > thresholds.humanSilent) {
            advice[family] = Advice::Human;
        } else if (handled >= thresholds.automateHandled && silent <= thresholds.automateSilent) {
            advice[family] = Advice::Automate;
        }
    }
    // Quality is the easiest family, so passing it alone shows too little.
    const auto passed =
        std::ranges::count(advice, Advice::Automate, [](const auto& entry) { return entry.second; });
    if (passed == 1 && advice[Family::Quality] == Advice::Automate) {
        advice[Family::Quality] = Advice::Probe;
    }
    return advice;
}

} // namespace tacit
