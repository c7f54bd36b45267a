// Measures the reader, the rule labeller and the rule players. See docs/reader.md for the method.
#include "formats/data_files.h"
#include "formats/scenario_file.h"
#include "formats/text_file.h"
#include "formats/world_json.h"
#include "games/summary.h"
#include "labels/rule_labeller.h"
#include "labels/situation_file.h"
#include "support/fixtures.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QElapsedTimer>

#include <numeric>

namespace tacit::test {
namespace {

struct Confusion {
    int hits = 0;
    int falseAlarms = 0;
    int misses = 0;
    int rejections = 0;

    void add(bool truth, bool given)
    {
        ++(truth ? (given ? hits : misses) : (given ? falseAlarms : rejections));
    }
    double f1(int agreed) const { return 2.0 * agreed / (2 * agreed + falseAlarms + misses); }
};

/// A third of the cases: those whose id has a SHA-1 that three divides.
bool isHeldOut(const Json& id)
{
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(id.get<std::string>()), QCryptographicHash::Sha1);
    return std::accumulate(hash.begin(), hash.end(), 0,
                           [](int sum, char byte) { return sum + static_cast<unsigned char>(byte); }) %
               3 ==
           0;
}

void forEachCase(const QString& name, bool heldOut,
                 const std::function<void(const Situation&, const JsonNode&)>& visit)
{
    const QString path = sharedDataPath(name);
    std::map<Json, Json> lines;
    std::vector<std::string> errors;
    readJournal(path, errors, [&](const JsonNode& line) { lines[line["id"].json()] = line.json(); });
    readSituations(path, errors, [&](const NamedSituation& named) {
        if (isHeldOut(named.id) == heldOut) {
            visit(named.situation, JsonNode(lines.at(named.id), path));
        }
    });
    if (!errors.empty()) {
        throw InputError(errors.front());
    }
}

void measureIglu(bool heldOut)
{
    Confusion unclear;
    int exact = 0;
    int clear = 0;
    std::vector<double> times;
    forEachCase("iglu.jsonl", heldOut, [&](const Situation& situation, const JsonNode& line) {
        QElapsedTimer clock;
        clock.start();
        const Readings read = readingsIn(situation, englishLexicon());
        labelByRules(situation, englishLexicon());
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        unclear.add(line.flagOr("marked_unclear"), read.unclear);
        const auto built = line.find("built");
        if (const Board board = built ? Board(situation.board.size(), piecesFrom(*built)) : situation.board;
            board != situation.board && !line.flagOr("marked_unclear")) {
            ++clear;
            exact += static_cast<int>(!read.readings.empty() && read.readings.front().board == board);
        }
    });
    std::ranges::sort(times);
    fmt::print("  IGLU first reading exact: {:.3f} of {}\n  IGLU unclear, macro F1: {:.3f} of {}\n",
               1.0 * exact / clear, clear, (unclear.f1(unclear.hits) + unclear.f1(unclear.rejections)) / 2,
               times.size());
    fmt::print("  IGLU read and label: median {:.2f} ms, 95th percentile {:.2f} ms\n",
               times[times.size() / 2], times[times.size() * 95 / 100]);
}

void measureMaxims(const QString& name, bool heldOut)
{
    std::map<Maxim, Confusion> flouts;
    int cases = 0;
    forEachCase(name, heldOut, [&](const Situation& situation, const JsonNode& line) {
        ++cases;
        const MaximLabels labels = labelByRules(situation, englishLexicon());
        for (const auto& [maxim, value] : line["expect"].members()) {
            flouts[*fromName<Maxim>(maxim)].add(value.as<Verdict>() == Verdict::Flouted,
                                                labels[*fromName<Maxim>(maxim)].value == Verdict::Flouted);
        }
    });
    std::erase_if(flouts, [](const auto& entry) {
        return entry.second.hits + entry.second.falseAlarms + entry.second.misses == 0;
    });
    double sum = 0;
    std::string detail;
    for (const auto& [maxim, counts] : flouts) {
        sum += counts.f1(counts.hits);
        detail += fmt::format(" {} {:.2f}", nameOf(maxim), counts.f1(counts.hits));
    }
    fmt::print("  {} mean F1: {:.3f} of {};{}\n", name.toStdString(),
               sum / static_cast<double>(flouts.size()), cases, detail);
}

void measureStimuli()
{
    const auto list = std::get<speaker::StimulusList>(readScenario(sharedDataPath("bwim/list1.csv")));
    const auto right = std::ranges::count_if(list.stimuli, [](const speaker::Stimulus& stimulus) {
        const Readings read = readingsIn({.text = stimulus.text, .board = stimulus.start}, englishLexicon());
        return read.includes(stimulus.goal) && (stimulus.kind == speaker::TrialKind::Cancelled ||
                                                read.readings.front().board == stimulus.goal);
    });
    fmt::print("BWIM list 1: {} of {}\n", right, list.stimuli.size());
}

void measureTeam(const char* title, const GameOrder& order,
                 const std::function<double(const Summary&)>& figure)
{
    const GamePlan plan(order);
    double sum = 0;
    for (int index = 0; index < plan.size(); ++index) {
        sum += figure(summarise(playedByRules(plan.headerFor(index).setup)));
    }
    fmt::print("{}: {:.3f} over {} games\n", title, sum / plan.size(), plan.size());
}

void measureWorstTime()
{
    double worst = 0;
    for (const char* phrase :
         {"put blocks ", "stack some next to a block. ", "qzxv wrdk ", "the left of the ",
          "add a row beside each one, ", "remove a block then ", "aaaaaaaaaaaaaaaaaaaaaaa "}) {
        const std::string text = QString(phrase).repeated(20'000).left(20'000).toStdString();
        const Board grid = gridBoard(R"([["red",[4,0,4]], ["red",[2,0,2]]])");
        for (const Situation& situation :
             {Situation{.text = text, .board = grid, .goal = grid},
              Situation{.text = text, .board = Board({11, 9, 11}, grid.pieces())},
              Situation{GameKind::Director, Seat::D1, SpeechAct::Message, text, Board(directorWorld.size)}}) {
            QElapsedTimer clock;
            clock.start();
            readingsIn(situation, englishLexicon());
            labelByRules(situation, englishLexicon());
            worst = std::max(worst, static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
    }
    fmt::print("Worst of 21 texts of 20,000 characters: {:.1f} ms\n", worst);
}

void measureAll()
{
    measureTeam("Rational builder, points", {.game = GameKind::Speaker, .seed = Seed{1}, .games = 50},
                [](const Summary& summary) { return *summary.score; });
    for (const char* level : {"easy", "medium", "hard"}) {
        measureTeam(fmt::format("Rule team, {} goals solved", level).c_str(),
                    {.settings = {{"level", level}}, .seed = Seed{1}, .games = 200},
                    [](const Summary& summary) { return *summary.solved ? 1 : 0; });
    }
    measureWorstTime();
    if (sharedDataPath("iglu.jsonl").isEmpty()) {
        fmt::print("The published data is not here, so the rest was not measured. TACIT_SHARED_DATA names "
                   "its folder.\n");
        return;
    }
    measureTeam("Rule team, published goals, progress",
                {.preset = director::Preset::Craft,
                 .scenarios = {sharedDataPath("craft/structures-20.json")},
                 .seed = Seed{1},
                 .games = 200},
                [](const Summary& summary) { return summary.progress->overall(); });
    measureStimuli();
    for (const bool heldOut : {false, true}) {
        fmt::print("{} part:\n", heldOut ? "Held-out" : "Development");
        measureIglu(heldOut);
        measureMaxims("maxims-real.jsonl", heldOut);
        measureMaxims("maxims-made.jsonl", heldOut);
    }
}

} // namespace
} // namespace tacit::test

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        tacit::test::measureAll();
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
