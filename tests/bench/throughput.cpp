#include "base/text_file.h"
#include "bench/bench.h"
#include "bench/slow_service.h"
#include "library/game_folder.h"
#include "support/fixtures.h"

#include <sys/resource.h>

namespace tacit::bench {
namespace {

using namespace std::chrono_literals;

int turnsIn(const QString& folder)
{
    int turns = 0;
    unreadFolder(folder).forEachGame(
        [&](const Transcript& game) { turns += static_cast<int>(game.game.results().size()); });
    return turns;
}

/// Three annotators who mostly agree.
QByteArray labelTable(int labels)
{
    Dice dice(Seed{1}, Purpose::Sample);
    std::string table = "utterance_id,annotator,maxim,value\n";
    for (int row = 0; row < labels; ++row) {
        const int utterance = row / 12;
        const bool flouted = (utterance % 3 == 0) != dice.chance(15);
        table += fmt::format("game-{}:u{},A{},{},{}\n", utterance / 20, utterance % 20 + 1, row % 3,
                             nameOf(allOf<Maxim>().at(row / 3 % 4)), flouted ? "flouted" : "kept");
    }
    return QByteArray::fromStdString(table);
}

/// `timeOf` gets the size, and is tried three times with each.
void showGrowth(const std::string& work, int small, const std::function<double(int)>& timeOf)
{
    const auto medianAt = [&](int size) { return medianOf({timeOf(size), timeOf(size), timeOf(size)}); };
    const double before = medianAt(small);
    show(fmt::format("{}, {} against {}", work, 10 * small, small), medianAt(10 * small) / before, "x",
         Target{12});
}

} // namespace

void engine()
{
    constexpr int goals = 200;
    std::vector<Board> boards;
    boards.reserve(goals);
    for (std::uint64_t seed = 0; seed < goals; ++seed) {
        boards.push_back(director::generateGoal(director::Level::Published, Seed{seed}).board);
    }
    std::vector<Board> wrongStarts;
    std::ranges::transform(boards, std::back_inserter(wrongStarts), [](const Board& goal) {
        return director::startingBoard(goal, director::Start::Layer1, {});
    });
    Dice dice(Seed{1}, Purpose::Sample);
    double turns = 0;
    double progress = 0;
    const double seconds = secondsOf([&] {
        for (int game = 0; game < 500 * goals; ++game) {
            const Board& goal = boards[game % goals];
            // Every other game starts with another goal's bottom layer, most of which has to go.
            Board board = game / goals % 2 == 0 ? Board(wallRules.size) : wrongStarts[(game + 1) % goals];
            double score = 0;
            for (auto moves = correctMoves(board, goal, wallRules); !moves.empty();
                 moves = correctMoves(board, goal, wallRules)) {
                makeMove(board, dice.pick(moves), wallRules);
                score = measureProgress(board, goal).overall();
                ++turns;
            }
            progress += score / (500 * goals);
        }
    });
    if (progress < 0.999) {
        throw std::logic_error("correct moves did not build the goals");
    }
    show("Rules engine: list the correct moves, apply one, score", turns / seconds, "turns/s",
         Target{1'000'000, true});
}

void games()
{
    for (const auto& [game, count] : {std::pair{"director", "1500"}, {"speaker", "300"}}) {
        const test::Scratch scratch;
        const double seconds =
            runCli({"play", game, "--out", scratch.path(), "--seed", "1", "--games", count});
        show(fmt::format("Whole {} games between rule players", game), turnsIn(scratch.path()) / seconds,
             "turns/s", Target{3000, true});
    }
}

void concurrency()
{
    constexpr int calls = 20;
    const SlowService service("[BUILD];Red,0,50,0", 500ms);
    const test::Scratch scratch;
    const double seconds =
        runCli({"play", "speaker", "--out", scratch.path(), "--seed", "1", "--games", "32", "--jobs", "32",
                "--set", QString("trials=%1").arg(calls), "--seat", "builder=" + service.player()});
    show("32 games at once, against the server's own time", seconds / (calls * 0.5), "x", Target{1.1});
}

void report()
{
    const QString folder = gamesFolder(10'000);
    const test::Scratch scratch;
    const auto once = [&] {
        return runCli({"report", folder, "--json", "--html", scratch.path("report.html")});
    };
    show("Report over 10,000 games", medianOf({once(), once(), once()}), "s", Target{15});
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    show("  its peak memory", static_cast<double>(usage.ru_maxrss) * 1024 / 1e6, "MB", Target{1000});
}

void scaling()
{
    const test::Scratch scratch;
    int runs = 0;
    const auto fresh = [&] { return scratch.path(QString::number(++runs)); };
    showGrowth("Playing games", 200, [&](int games) {
        return runCli(
            {"play", "director", "--out", fresh(), "--seed", "1", "--games", QString::number(games)});
    });
    showGrowth("Reporting on games", 1000, [](int games) {
        return runCli({"report", gamesFolder(games), "--json"});
    });
    showGrowth("Exporting the labels of games", 1000, [](int games) {
        return runCli({"export", gamesFolder(games), "--table", "labels"});
    });
    // Directors who never tell the truth keep a game going to its last turn.
    std::map<int, QString> longGames;
    showGrowth("Playing one game's turns", 1000, [&](int turns) {
        const double seconds =
            runCli({"play", "director", "--out", longGames[turns] = fresh(), "--seed", "1", "--set",
                    QString("turns=%1").arg(turns), "--seat", "directors=rule:flout-quality"});
        if (turnsIn(longGames[turns]) != turns) {
            throw std::logic_error("the long game ended early");
        }
        return seconds;
    });
    showGrowth("Reporting on one game's turns", 1000, [&](int turns) {
        return runCli({"report", longGames[turns], "--json"});
    });
    showGrowth("Exporting one game's turns as a replay", 1000, [&](int turns) {
        return runCli({"export", longGames[turns], "--format", "html", "--out", fresh()});
    });
    showGrowth("A dry run's participants", 100, [&](int participants) {
        return runCli({"study", test::sourcePath("scenarios/studies/1-being-understood.json"), "--dry-run",
                       QString::number(participants), "--out", fresh()});
    });
    std::map<int, QString> designs;
    showGrowth("Reporting on cells", 20, [&](int cells) {
        if (!designs.contains(cells)) {
            Json design{{"format", "tacit-experiment"}, {"version", 1}, {"game", "speaker"}, {"seeds", 10}};
            design["conditions"] = {{"trials", 8}, {"mode", {"ask", "both"}}};
            for (int points = 1; points <= cells / 2; ++points) {
                design["conditions"]["points_right"].push_back(points);
            }
            runCli({"run", scratch.write("design.json", QByteArray::fromStdString(dumpJson(design))), "--out",
                    designs[cells] = fresh()});
        }
        return runCli({"report", designs[cells], "--json"});
    });
    showGrowth("Agreement over labels", 24'000, [&](int labels) {
        return runCli({"agree", scratch.write("labels.csv", labelTable(labels)), "--json"});
    });
}

} // namespace tacit::bench
