#include "authoring/tour.h"

#include "base/data_files.h"
#include "base/text_file.h"
#include "labels/checker.h"
#include "language/grammar/english.h"
#include "players/rule_player.h"

#include "report/report.h"
#include <QDir>

namespace tacit {
namespace {

void changeGamePaths(Json& tour, const std::function<QString(const QString&)>& change)
{
    for (Json& step : tour["steps"]) {
        if (step.is_object() && step.contains("game") && step["game"].is_string()) {
            step["game"] = change(toQString(step["game"].get<std::string>())).toStdString();
        }
    }
}

/// Whether the seat could be the first to speak in a turn that begins here.
bool canOpenTurn(const Game& game, Viewer seat)
{
    const auto next = game.automaticEvent();
    const bool fits = seat && seat != Seat::Builder && game.type().hasSeat(*seat);
    return fits && next && std::holds_alternative<TurnStarted>(*next);
}

Chart chartNamedBy(const JsonNode& title, const History& game)
{
    GameFolder folder = unreadFolder(game.path());
    const Report report = reportOn(folder, Thresholds::current());
    std::vector<std::string> titles;
    for (const ReportSection& section : report.sections) {
        for (const ReportBlock& block : section.blocks) {
            if (const auto* chart = std::get_if<Chart>(&block)) {
                if (chart->title == title.text()) {
                    return *chart;
                }
                titles.push_back(fmt::format("\"{}\"", chart->title));
            }
        }
    }
    title.fail(titles.empty() ? "the results of this game have no charts"
                              : "the results of this game have no such chart: use " + listed(titles));
}

TourStep tourStepFrom(const JsonNode& node, std::map<std::string, std::shared_ptr<const History>>& games)
{
    const auto seconds = node.find("seconds");
    const auto seat = node.find("seat");
    TourStep step{node.textOr("heading"),
                  node.textOr("caption"),
                  nullptr,
                  0,
                  seat ? Viewer(seat->as<Seat>()) : std::nullopt,
                  node.flagOr("readings"),
                  node.flagOr("try"),
                  seconds ? seconds->integer(0, 3600) : 0};
    if (const auto file = node.find("game")) {
        auto& game = games[file->text()];
        checkAt(*file, [&] {
            game = game ? game : std::make_shared<const History>(readTranscript(toQString(file->text())));
        });
        step.game = game;
        step.position = node["position"].integer(0, static_cast<int>(game->steps().size()));
        const auto from = node.find("from");
        step.from = from ? from->integer(0, static_cast<int>(step.position)) : step.position;
        if (const auto title = node.find("chart")) {
            step.chart = chartNamedBy(*title, *game);
        }
        const GameType& type = game->latest().type();
        if (step.seat && type.isPlayable() && !type.hasSeat(*step.seat)) {
            seat->fail("this game has no such seat");
        }
    }
    for (const JsonNode& offer : node.itemsOr("offers")) {
        step.offers.push_back(offer.as<Offer>());
    }
    if (step.invites && (!step.game || !canOpenTurn(step.game->gameAt(step.position), step.seat))) {
        node.fail("a step to try needs a game at the end of a turn that is not its last, and the seat of the "
                  "speaker or a Director");
    }
    return step;
}

} // namespace

Json readTourJson(const QString& path)
{
    Json json = parseJsonFile(path, readText(path));
    const JsonNode root(json, path);
    root.requireFormat(tourFormat, 1);
    root["steps"].items();
    changeGamePaths(json, [folder = QFileInfo(path).absoluteDir()](const QString& game) {
        return QDir::cleanPath(folder.absoluteFilePath(game));
    });
    return json;
}

void saveTourJson(Json tour, const QString& path)
{
    changeGamePaths(tour, [folder = QFileInfo(path).absoluteDir()](const QString& game) {
        return folder.relativeFilePath(game);
    });
    saveText(path, dumpJson(tour, 2) + "\n");
}

Tour Tour::load(const QString& path)
{
    const Json json = readTourJson(path);
    const JsonNode root(json, path);
    Tour tour{root.textOr("title")};
    std::map<std::string, std::shared_ptr<const History>> games;
    std::ranges::transform(root["steps"].items(), std::back_inserter(tour.steps),
                           [&](const JsonNode& node) { return tourStepFrom(node, games); });
    if (tour.steps.empty()) {
        root["steps"].fail("a tour needs a step");
    }
    return tour;
}

QString Tour::demoPath()
{
    return shippedDataFolder() + "/scenarios/tours/what-did-you-mean.json";
}

std::size_t bookmark(const QString& tourPath, const History& game, std::size_t position, Viewer seat)
{
    Json tour =
        QFileInfo::exists(tourPath)
            ? readTourJson(tourPath)
            : Json{{"format", tourFormat}, {"version", 1}, {"title", "My tour"}, {"steps", Json::array()}};
    Json step{{"game", QFileInfo(game.path()).absoluteFilePath().toStdString()},
              {"position", position},
              {"heading", fmt::format("{}, turn {}", game.latest().item(), game.gameAt(position).turn())}};
    if (seat) {
        step["seat"] = nameOf(*seat);
    }
    tour["steps"].push_back(std::move(step));
    saveTourJson(tour, tourPath);
    return tour["steps"].size();
}

History triedOut(const TourStep& step, const std::string& words)
{
    Header header = step.game->header();
    header.seats = {{*step.seat, PlayerSpec::person().occupant()},
                    {Seat::Builder, PlayerSpec{.policy = AskPolicy::NeverAsk}.occupant()}};
    header.origin.reset();
    History tried(Transcript{{}, header, {}, Game(header.setup)}, {});
    const auto add = [&](const Event& event) {
        SavedEntry saved{{{}, event}};
        if (const auto* said = std::get_if<Utterance>(&event)) {
            saved.labels = {GivenLabels::of(
                LabelSource::rules(), labelByGrammar(situationOf(*said, tried.latest()), englishLexicon()))};
        }
        tried.add(saved);
    };
    for (std::size_t index = 0; index < step.position; ++index) {
        add(step.game->steps()[index].event);
    }
    auto started = std::get<TurnStarted>(tried.latest().automaticEvent().value());
    if (isDirector(*step.seat)) {
        started.speakers = {*step.seat};
    }
    add(started);
    std::ranges::for_each(tried.latest().eventsFor(Say{words}).value(), add);
    RulePlayer builder({AskPolicy::NeverAsk}, englishLexicon());
    while (tried.latest().awaitedSeat() == Seat::Builder) {
        std::ranges::for_each(
            tried.latest().eventsFor(builder.decide(tried.latest().observe(Seat::Builder))).value(), add);
    }
    return tried;
}

} // namespace tacit
