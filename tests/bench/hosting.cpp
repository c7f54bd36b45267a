#include "base/storage.h"
#include "bench/bench.h"
#include "support/web_crowd.h"

namespace tacit::bench {

namespace {

Json longPairStudy(int participants, int trials)
{
    Json study = test::pairStudy({{"participants", participants}});
    study["blocks"][0]["settings"]["trials"] = trials;
    return study;
}

} // namespace

void hosting()
{
    constexpr int participants = 200;
    raiseOpenFileLimit();
    const test::HostProcess host(longPairStudy(participants, 12));
    test::WebCrowd crowd(host.address(), participants, std::chrono::seconds(4));
    crowd.wait();
    std::vector<double> delays = crowd.delays();
    std::ranges::sort(delays);
    show("Participants in a game at once", crowd.mostAtPlay(), "", Target{participants, true});
    show(fmt::format("Of {} actions: shown to the partner, median", delays.size()), medianOf(delays), "ms");
    show("  95th percentile", delays.at(delays.size() * 95 / 100), "ms", Target{100});
    show("  slowest", delays.back(), "ms");
    show("  the host's peak memory", megabytesOf(host.id(), "VmHWM"), "MB", Target{500});
    show("  faults in the data", static_cast<double>(crowd.faultsIn(host.folder()).size()), "", Target{0});
}

void hostKills()
{
    constexpr int participants = 20;
    test::HostProcess host(longPairStudy(participants, 40));
    test::WebCrowd crowd(host.address(), participants, std::chrono::milliseconds(600));
    Dice dice(Seed{50}, Purpose::Sample);
    for (int kill = 0; kill < 50; ++kill) {
        QThread::msleep(dice.between(30, 900));
        host.kill();
        host.start();
    }
    crowd.hurry();
    crowd.wait();
    const std::vector<std::string> faults = crowd.faultsIn(host.folder());
    std::ranges::for_each(faults, [](const std::string& fault) { fmt::print(stderr, "{}\n", fault); });
    show(fmt::format("50 kills of the host: lost or doubled, of {} confirmed utterances", crowd.confirmed()),
         static_cast<double>(faults.size()), "", Target{0});
}

} // namespace tacit::bench
