#include "cli/commands.h"
#include "formats/text_file.h"
#include "games/summary.h"
#include "match/match.h"

#include <QEventLoop>

namespace tacit::cli {
namespace {

struct PlayOptions {
    std::string game;
    std::string out;
    std::vector<std::string> scenarios;
    std::string item;
    std::string seed;
    int games = 0;
    int jobs = 1;
    std::string preset = "tacit";
    std::vector<std::string> settings;
    std::vector<std::string> seats;
};

std::pair<std::string, std::string> keyAndValue(std::string_view option, std::string_view text)
{
    const auto equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(fmt::format("{} needs NAME=VALUE, not \"{}\"", option, text));
    }
    return {std::string(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1)))};
}

Seating seatingFrom(const std::vector<std::string>& options)
{
    Seating seating;
    for (const std::string& option : options) {
        const auto [role, player] = keyAndValue("--seat", option);
        const PlayerSpec spec = PlayerSpec::parse(player);
        if (spec.kind == PlayerKind::Person) {
            throw InputError("a person plays in the window: start tacit instead");
        }
        const auto seats = allOf<Seat>();
        const auto* const seat =
            std::ranges::find(seats, lowercased(role), [](Seat named) { return lowercased(nameOf(named)); });
        if (seat != seats.end()) {
            seating[*seat] = spec;
        } else if (role == "directors") {
            // A Director named on its own keeps its player, whichever option comes first.
            for (const Seat director : directorSeats) {
                seating.try_emplace(director, spec);
            }
        } else {
            throw InputError(
                fmt::format("there is no seat \"{}\": use speaker, builder, D1, D2, D3 or directors", role));
        }
    }
    return seating;
}

GameOrder orderFrom(const PlayOptions& options)
{
    GameOrder order{.game = *fromName<GameKind>(options.game),
                    .preset = *fromName<director::Preset>(options.preset),
                    .item = options.item,
                    .games = options.games > 0 ? std::optional(options.games) : std::nullopt,
                    .seats = seatingFrom(options.seats)};
    for (const std::string& setting : options.settings) {
        order.settings.push_back(keyAndValue("--set", setting));
    }
    std::ranges::transform(options.scenarios, std::back_inserter(order.scenarios), toQString);
    if (!options.seed.empty()) {
        const auto seed = parseNumber<std::uint64_t>(options.seed);
        if (!seed) {
            throw InputError(
                fmt::format("--seed needs a whole number from 0 to {}, not \"{}\"", maxSeed, options.seed));
        }
        order.seed = Seed{*seed};
    }
    return order;
}

std::string resultLine(const Match& match)
{
    const Summary summary = summarise(match.game());
    std::string line =
        fmt::format("{}\t{}\t{}\t{}", match.opened().path.toStdString(), onOneLine(match.game().item()),
                    nameOf(summary.status), headlineOf(summary));
    if (summary.viewsCeiling) {
        line += fmt::format(" (views ceiling {:.3f})", *summary.viewsCeiling);
    }
    for (const std::string& obstacle : summary.obstacles) {
        line += " " + obstacle;
    }
    return line + "\n";
}

/// Keeps up to `jobs` games going. After a failure it starts no more, since they would fail alike.
class Batch {
public:
    Batch(const GamePlan& plan, QString folder) : m_plan(plan), m_folder(std::move(folder)) {}

    Exit run(int jobs)
    {
        while (true) {
            while (!m_failed && m_started < m_plan.size() && std::ssize(m_running) < jobs) {
                startNext();
            }
            if (m_running.empty()) {
                break;
            }
            m_loop.exec();
            std::erase_if(m_running, [this](const auto& match) { return reportIfOver(*match); });
        }
        if (m_started < m_plan.size()) {
            printNotice("error", fmt::format("{} of {} games were not started", m_plan.size() - m_started,
                                             m_plan.size()));
        }
        return m_failed ? Exit::Failed : Exit::Done;
    }

private:
    static bool isOver(const Match& match)
    {
        return match.phase() == Match::Phase::Ended || match.phase() == Match::Phase::Interrupted;
    }

    void startNext()
    {
        try {
            m_running.push_back(Match::start(m_plan, m_started, m_folder));
        } catch (const StorageError& error) {
            // Games under way are left to finish.
            printNotice("error", error.what());
            m_failed = true;
            return;
        }
        ++m_started;
        Match* match = m_running.back().get();
        QObject::connect(match, &Match::phaseChanged, &m_loop, [this, match] {
            if (isOver(*match)) {
                m_loop.quit();
            }
        });
        match->proceed();
    }

    bool reportIfOver(const Match& match)
    {
        if (!isOver(match)) {
            return false;
        }
        if (match.phase() == Match::Phase::Interrupted) {
            printNotice("error", match.interruption());
            m_failed = true;
        }
        printResult(resultLine(match));
        return true;
    }

    const GamePlan& m_plan;
    QString m_folder;
    QEventLoop m_loop;
    std::vector<std::unique_ptr<Match>> m_running;
    int m_started = 0;
    bool m_failed = false;
};

std::string settingsHelp()
{
    std::string text;
    for (const GameKind game : allOf<GameKind>()) {
        text += fmt::format("Settings of the {} game:\n", nameOf(game));
        for (const auto& [info, value] : settingsOf({.game = game})) {
            text += fmt::format("  {:<14}{} (default {})\n", info.key, info.allowed, value);
        }
    }
    return text;
}

} // namespace

Command addPlay(CLI::App& app)
{
    const auto options = std::make_shared<PlayOptions>();
    constexpr int mostGames = 1'000'000;
    constexpr int mostJobs = 128;
    CLI::App* play = app.add_subcommand("play", "Play games between models, scripts and rule players");
    play->add_option("game", options->game, "Which game")
        ->required()
        ->check(CLI::IsMember({"speaker", "director"}));
    play->add_option("--out", options->out, "The folder for transcripts and labels")
        ->required()
        ->type_name("DIR");
    play->add_option("--scenario", options->scenarios, "Structures or a stimulus list; generated if absent")
        ->allow_extra_args(false)
        ->type_name("FILE");
    play->add_option("--item", options->item, "Play only this structure or trial")->type_name("ID");
    play->add_option("--seed", options->seed, "The first game's seed; drawn if absent")->type_name("N");
    play->add_option("--games", options->games, "How many games")->check(CLI::Range(1, mostGames));
    play->add_option("--jobs", options->jobs, "How many games at once")->check(CLI::Range(1, mostJobs));
    play->add_option("--preset", options->preset, "The Director game's conditions")
        ->check(CLI::IsMember({"tacit", "craft"}));
    play->add_option("--set", options->settings, "Change a setting")
        ->allow_extra_args(false)
        ->type_name("KEY=VALUE");
    play->add_option("--seat", options->seats,
                     "rule[:POLICY], script:FILE, openai:MODEL[@BASE_URL] or a profile's name")
        ->allow_extra_args(false)
        ->type_name("ROLE=PLAYER");
    play->footer(settingsHelp);
    return {play, [options] {
                if (options->out.empty()) {
                    throw InputError("--out needs a folder");
                }
                if (options->game == "speaker" && options->preset != "tacit") {
                    printNotice("warning", "--preset changes the Director game only");
                }
                const GamePlan plan(orderFrom(*options));
                return Batch(plan, toQString(options->out)).run(options->jobs);
            }};
}

} // namespace tacit::cli
