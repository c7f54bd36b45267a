#include "support/fixtures.h"

#include "base/text_file.h"
#include "language/grammar/english.h"
#include "players/rule_player.h"
#include "world/world_json.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QEventLoop>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif
#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

namespace tacit::test {
namespace {

constexpr std::chrono::seconds patience{120};

#ifdef Q_OS_LINUX
void confine(const Confinement& confinement)
{
    // A sanitizer reserves terabytes of addresses.
    const auto memoryBytes = TACIT_IS_SANITIZED ? std::nullopt : confinement.memoryBytes;
    for (const auto& [resource, bytes] :
         {std::pair{RLIMIT_AS, memoryBytes}, {RLIMIT_FSIZE, confinement.fileBytes}}) {
        if (bytes) {
            const rlimit limit{static_cast<rlim_t>(*bytes), static_cast<rlim_t>(*bytes)};
            setrlimit(resource, &limit);
        }
    }
    if (confinement.obeysPermissions) {
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    }
}
#endif

} // namespace

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    saveText(path(name), {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    return path(name);
}

QString Scratch::copyOf(const QString& relativePath) const
{
    const QDir source(sourcePath(relativePath));
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        write(source.dirName() + "/" + source.relativeFilePath(file), readBytes(file));
    }
    return path(source.dirName());
}

QStringList Scratch::transcripts() const
{
    QStringList paths;
    for (QDirIterator files(path(), {"*" + transcriptSuffix}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths.push_back(files.next());
    }
    paths.sort();
    return paths;
}

QString sourcePath(const QString& relativePath)
{
    return QString(TACIT_SOURCE_DIR "/") + relativePath;
}

QString sharedDataPath(const QString& relativePath)
{
    const QString path =
        qEnvironmentVariable("TACIT_SHARED_DATA", sourcePath("../shared/data")) + "/" + relativePath;
    return QFileInfo::exists(path) ? path : QString();
}

std::vector<Piece> piecesOf(std::string_view json)
{
    return piecesFrom(JsonNode(parseJsonFile("test", json), "test"));
}

Board wallBoard(std::string_view json)
{
    return {wallRules.size, piecesOf(json)};
}

Board gridBoard(std::string_view json)
{
    return {gridRules.size, piecesOf(json)};
}

director::Setup directorSetup(const Board& goal, const director::Settings& settings)
{
    return {.goal = {"test", goal}, .start = Board(wallRules.size), .settings = settings};
}

void runToNextSeat(Game& game)
{
    while (const auto event = game.automaticEvent()) {
        game.apply(*event);
    }
}

Event act(Game& game, const Action& action)
{
    runToNextSeat(game);
    const auto events = game.eventsFor(action).value();
    for (const Event& event : events) {
        game.apply(event);
    }
    return events.back();
}

Action randomAction(const Game& game, Dice& dice)
{
    const Seat seat = game.awaitedSeat().value();
    const std::string words(
        dice.pick(nameList("put a red block on the left", "what color?", "a \"quoted\",\nline ✓", "=1+1")));
    if (dice.chance(8)) {
        return Unreadable{};
    }
    if (seat != Seat::Builder) {
        return isDirector(seat) && dice.chance(20) ? Action(Pass{}) : Say{words};
    }
    if (dice.chance(20) && !game.observe(seat).objectionTo(Ask{words})) {
        return Ask{words};
    }
    if (game.world() == World::Grid) {
        std::vector<Piece> pieces = game.board().pieces();
        pieces.emplace_back(dice.pick(allOf<Color>()),
                            Cell{dice.between(-1, 9), dice.between(0, 1), dice.between(0, 8)});
        return Submit{pieces};
    }
    const Column column = dice.pick(game.board().columns());
    const int height = game.board().heightOf(column);
    const Column partner{column.x + dice.between(0, 1), column.z + dice.between(0, 1)};
    if (dice.chance(30)) {
        return MakeMove{{MoveKind::Remove, cellAt(column, height - 1), partner}};
    }
    return MakeMove{{MoveKind::Place, cellAt(column, dice.chance(90) ? height : 2), partner,
                     dice.pick(wallRules.colors), dice.pick(allOf<PieceSize>())},
                    dice.chance(50) ? words : ""};
}

Game playedByRules(const Setup& setup, AskPolicy policy)
{
    Game game(setup);
    RulePlayer player({policy}, englishLexicon());
    for (runToNextSeat(game); !game.ending(); runToNextSeat(game)) {
        act(game, player.decide(game.observe(*game.awaitedSeat())));
    }
    return game;
}

void runUntilStill(Match& match)
{
    QEventLoop loop;
    QObject::connect(&match, &Match::phaseChanged, &loop, [&] {
        if (match.phase() != Match::Phase::Running) {
            loop.quit();
        }
    });
    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    if (match.phase() == Match::Phase::Running) {
        loop.exec();
    }
}

std::optional<std::string> offer(Match& match, const Action& action)
{
    return match.offer(match.busySeat().value_or(Seat::Builder), RequestId{match.game().eventCount()},
                       action);
}

std::unique_ptr<Match> playOut(const GameRequest& request, const QString& folder)
{
    // A drawn seed would make each run of a test a different game.
    GameRequest seeded = request;
    seeded.seed = request.seed.value_or(Seed{1});
    auto match = Match::start(GamePlan(std::move(seeded)), 0, folder);
    match->proceed();
    runUntilStill(*match);
    return match;
}

QString inputErrorOf(const std::function<void()>& call)
{
    try {
        call();
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

bool withFilesLimitedTo([[maybe_unused]] qint64 bytes, [[maybe_unused]] const std::function<void()>& work)
{
#ifdef Q_OS_UNIX
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{static_cast<rlim_t>(bytes), usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
    work();
    return true;
#else
    return false;
#endif
}

Finished runProgram(const QString& name, const QStringList& arguments,
                    [[maybe_unused]] const Confinement& confinement)
{
    QProcess process;
#ifdef Q_OS_LINUX
    if (confinement.memoryBytes || confinement.fileBytes || confinement.obeysPermissions) {
        process.setChildProcessModifier([&] { confine(confinement); });
    }
#endif
    QEventLoop loop;
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(patience, &process, &QProcess::kill);
    process.start(QDir(QCoreApplication::applicationDirPath()).absoluteFilePath(name), arguments);
    if (process.waitForStarted()) {
        loop.exec();
    }
    return {process.exitStatus() == QProcess::NormalExit && process.error() == QProcess::UnknownError
                ? process.exitCode()
                : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace tacit::test
