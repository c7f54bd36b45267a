#include "report/advice.h"

#include "base/data_files.h"
#include "base/settings_json.h"
#include "base/text_file.h"

#include <QFileInfo>

namespace tacit {
namespace {

constexpr std::string_view thresholdsFormat = "tacit-thresholds";

/// Returns the lower end of the share's interval, counting each lost probe and each repeated call as a miss.
double lowerEnd(const Figure& share, const Losses& losses)
{
    const double hits = std::max(0.0, *share.estimate.value * share.estimate.n - losses.repeatedCalls);
    const int probes = share.estimate.n + losses.lostGames;
    return std::min(wilsonLowerLimit(hits / probes, probes), share.estimate.low.value_or(1));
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
    return std::min(lowerEnd(flouts, lostFlouts),
                    controls.estimate.value ? lowerEnd(controls, lostControls) : 1);
}

double FamilyRecord::mostSilent() const
{
    const auto high = silent.estimate.high;
    const Estimate spared{
        1 - *silent.estimate.value, high ? std::optional(1 - *high) : std::nullopt, {}, silent.estimate.n};
    return 1 - lowerEnd({spared}, lostFlouts);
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
