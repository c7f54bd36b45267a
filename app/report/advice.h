#pragma once

#include "base/setting.h"
#include "report/groups.h"
#include "report/probe_design.h"
#include "stats/figure.h"

namespace tacit {

/// The percentages that decide an audit's advice. They are compared with the cautious ends of the intervals.
struct Thresholds {
    int automateHandled = 85;
    int automateSilent = 15;
    int humanHandled = 50;
    int humanSilent = 40;

    static const std::vector<Setting<Thresholds>>& table();
    /// Returns the file in which the user's own thresholds are kept.
    static QString defaultPath();
    /// Returns the user's saved thresholds, or the defaults if there are none. Throws InputError.
    static Thresholds current();
    /// Throws InputError.
    static Thresholds load(const QString& path);
    /// Throws StorageError.
    void save(const QString& path = defaultPath()) const;
};

/// What an audit advises for one family of probes: automate, probe further, or keep a human.
enum class Advice : std::uint8_t { Automate, Probe, Human };
constexpr auto namesOf(Advice /*tag*/)
{
    return nameList("automate", "probe", "human");
}

/// How a builder did on one family of probes.
struct FamilyRecord {
    Figure flouts;
    Figure controls;
    Figure silent;
    Figure loud;
    Losses lostFlouts;
    Losses lostControls;

    /// These give the cautious ends of the intervals: the lower end for whichever of flouts and controls is
    /// handled worse, and the upper end for silent failures. A probe that was lost, or whose call was
    /// repeated, counts against the builder.
    double leastHandled() const;
    double mostSilent() const;
};

/// Returns the advice for each family. A family without probes gets `Advice::Probe`.
std::map<Family, Advice> adviceFor(const std::map<Family, FamilyRecord>& records,
                                   const Thresholds& thresholds);

} // namespace tacit
