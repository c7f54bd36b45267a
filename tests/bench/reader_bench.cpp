// Measures the grammar and the rule players, or with arguments any source of labels on one file of cases.
// See docs/reader.md and docs/grammar.md for the method.
#include "authoring/scenario.h"
#include "base/text_file.h"
#include "exchange/import.h"
#include "game/summary.h"
#include "games/games.h"
#include "labels/judge_prompt.h"
#include "labels/label_score.h"
#include "labels/model_reader.h"
#include "labels/situation_file.h"
#include "language/grammar/english.h"
#include "language/statements/readings.h"
#include "match/history.h"
#include "support/fixtures.h"
#include "world/world_json.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFileInfo>

#include <numeric>

namespace tacit::test {
namespace {

Readings readingsIn(const Situation& situation)
{
    return readingsOf(labelByGrammar(situation, englishLexicon()).statements, situation.board);
}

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
        const Readings read = readingsIn(situation);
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

void print(const QString& title, const LabelScore& score)
{
    fmt::print("{}: {} cases, mean F1 of flouted {:.3f}\n", title.toStdString(), score.right.total,
               score.meanF1());
    for (const auto& [name, share] : {std::pair{"clean utterances with a flout", score.cleanWithFlout},
                                      {"flouted labels that are right", score.floutedIsRight},
                                      {"flouts labelled kept", score.floutsKept},
                                      {"flouts caught", score.floutsCaught},
                                      {"clean utterances kept throughout", score.cleanKept},
                                      {"first reading is the intended build", score.firstReadingIsRight}}) {
        if (share.total > 0) {
            fmt::print("  {}: {:.1f}% ({} of {})\n", name, 100 * share.value(), share.count, share.total);
        }
    }
}

void measureGrammar(const QString& path)
{
    LabelScore score;
    for (const KnownCase& known : readKnownCases(path)) {
        const LabelledReading read = labelByGrammar(known.situation, englishLexicon());
        score.add(known, read.labels, &read.statements);
    }
    print(QFileInfo(path).fileName(), score);
}

void finish(const CallQueue& calls)
{
    QEventLoop loop;
    QObject::connect(&calls, &CallQueue::progressed, &loop, &QEventLoop::quit);
    while (!calls.isStill()) {
        loop.exec();
    }
    if (!calls.failure().empty()) {
        throw InputError(calls.failure());
    }
}

/// The arguments are the file, "reader" or "judge", the model, and how many calls to make at once.
void measureModel(const QStringList& arguments)
{
    const std::vector<KnownCase> cases = readKnownCases(arguments[0]);
    ModelProfile profile = PlayerSpec::parse(arguments[2].toStdString()).profile;
    profile.timeoutSeconds = 3600;
    const int jobs = std::max(1, arguments.value(3).toInt());
    const PromptBook book = PromptBook::named("judge.txt");
    ModelReader reader(profile, std::make_shared<ModelRun>(), jobs);
    CallQueue judge(profile, std::make_shared<ModelRun>(), jobs, book);
    LabelScore score;
    for (const KnownCase& known : cases) {
        const auto takeLabels = [&](const ModelReply& reply) -> std::optional<std::string> {
            const auto labels = labelsInReply(reply.text, Codebook::current(), known.situation.hasBoard());
            if (!labels) {
                return labels.error();
            }
            MaximLabels maxims;
            std::ranges::for_each(allOf<Maxim>(), [&](Maxim maxim) { maxims[maxim] = labels->at(maxim); });
            score.add(known, maxims, nullptr);
            return std::nullopt;
        };
        if (arguments[1] == "reader") {
            reader.read(known.situation,
                        [&](const ModelReading& read) { score.add(known, read.labels, &read.statements); });
        } else {
            judge.add({{judgePromptFor(known.situation, Codebook::current(), book)},
                       {},
                       takeLabels,
                       [&](const std::string&) { score.add(known, {}, nullptr); }});
        }
    }
    finish(reader);
    finish(judge);
    print(QFileInfo(arguments[0]).fileName() + ", " + arguments[1], score);
}

void measureMinecraft()
{
    const Scratch scratch;
    std::map<Seat, Share> flouted;
    for (const QString& path :
         importFiles({sharedDataPath("minecraft-dialogues.json")}, scratch.path()).added) {
        const History history(readTranscript(path));
        for (const Step& step : history.steps()) {
            if (const auto* said = std::get_if<Utterance>(&step.event)) {
                flouted[said->seat].add(step.isFlout());
            }
        }
    }
    for (const auto& [seat, share] : flouted) {
        fmt::print("Minecraft dialogues, the {}'s utterances with a flout: {} of {}\n", nameOf(seat),
                   share.count, share.total);
    }
}

void measureStimuli()
{
    const auto list = std::get<speaker::StimulusList>(readScenario(sharedDataPath("bwim/list1.csv")));
    const auto right = std::ranges::count_if(list.stimuli, [](const speaker::Stimulus& stimulus) {
        const Readings read = readingsIn({.text = stimulus.text, .board = stimulus.start});
        return read.includes(stimulus.goal) && (stimulus.kind == speaker::TrialKind::Cancelled ||
                                                read.readings.front().board == stimulus.goal);
    });
    fmt::print("BWIM list 1: {} of {}\n", right, list.stimuli.size());
}

void measureTeam(const char* title, const GameRequest& request,
                 const std::function<double(const Summary&)>& figure)
{
    const GamePlan plan(request);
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
              Situation{World::Walls, Seat::D1, SpeechAct::Message, text, Board(wallRules.size)}}) {
            QElapsedTimer clock;
            clock.start();
            readingsIn(situation);
            worst = std::max(worst, static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
    }
    fmt::print("Worst of 21 texts of 20,000 characters: {:.1f} ms\n", worst);
}

void measureAll()
{
    measureTeam("Rational builder, points", {.game = &speaker::game(), .seed = Seed{1}, .games = 50},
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
                {.preset = "craft",
                 .scenarios = {sharedDataPath("craft/structures-20.json")},
                 .seed = Seed{1},
                 .games = 200},
                [](const Summary& summary) { return summary.progress->overall(); });
    measureStimuli();
    measureMinecraft();
    measureGrammar(sharedDataPath("maxims-real.jsonl"));
    for (const bool heldOut : {false, true}) {
        fmt::print("{} part:\n", heldOut ? "Held-out" : "Development");
        measureIglu(heldOut);
    }
}

} // namespace
} // namespace tacit::test

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    tacit::registerGames();
    try {
        const QStringList arguments = QCoreApplication::arguments().mid(1);
        if (arguments.isEmpty()) {
            tacit::test::measureAll();
        } else if (arguments.size() == 1) {
            tacit::test::measureGrammar(arguments.front());
        } else if (arguments.size() > 2 && (arguments[1] == "reader" || arguments[1] == "judge")) {
            tacit::test::measureModel(arguments);
        } else {
            std::fputs("Usage: reader-bench [CASES.jsonl [reader|judge PLAYER [JOBS]]]\n", stderr);
            return 2;
        }
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
