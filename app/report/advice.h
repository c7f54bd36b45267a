#pragma once

#include "base/setting.h"
#include "report/groups.h"
#include "report/probe_design.h"
#include "stats/figure.h"

namespace tacit {

/// Percentages, which are held against the cautious ends of intervals.
struct Thresholds {
    int automateHandled = 85;
    int automateSilent = 15;
    int humanHandled = 50;
    int humanSilent = 40;

    static const std::vector<Setting<Thresholds>>& table();
    /// Where the user's own are kept.
    static QString defaultPath();
    /// The user's own, or else those above. Throws InputError.
    static Thresholds current();
    /// Throws InputError.
    static Thresholds load(const QString& path);
    /// Throws StorageError.
    void save(const QString& path = defaultPath()) const;
};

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

    /// The lower end for whichever of flouts and controls is handled worse, and the upper end for silent
    /// failures. A probe that was lost, or whose call was repeated, counts against the builder.
    double leastHandled() const;
    double mostSilent() const;
};

/// A family without probes is to be probed further.
std::map<Family, Advice> adviceFor(const std::map<Family, FamilyRecord>& records,
                                   const Thresholds& thresholds);

} // namespace tacit
