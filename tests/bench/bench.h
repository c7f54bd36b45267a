#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <string>

/// The benchmarks of docs/performance.md, and what they share.
namespace tacit::bench {

void startUp();
void orbit();
void stalls();
void idle();
void library();
void engine();
void games();
void concurrency();
void report();
void scaling();
void hosting();
void hostKills();

struct Target {
    double value = 0;
    bool isLeast = false;
};

/// Prints a row of the table.
void show(const std::string& work, double measured, const std::string& unit,
          std::optional<Target> target = {});
double secondsOf(const std::function<void()>& work);
double medianOf(std::vector<double> values);
/// Throws unless it succeeds. Returns the seconds that it took.
double runCli(const QStringList& arguments);
/// A folder of games between rule players, a tenth of them speaker games. It is made once and kept.
QString gamesFolder(int games);
/// A field of /proc/PID/status, such as "VmRSS".
double megabytesOf(qint64 process, const char* field);

} // namespace tacit::bench
