#include "studies/checked_study.h"

#include "studies/scheduler.h"
#include "studies/study_version.h"

namespace tacit {

std::optional<CheckedStudy> CheckedStudy::check(const Json& json, const QString& path,
                                                std::vector<std::string>& problems)
{
    CheckedStudy checked{Study::from(json, path, problems)};
    Timetable timetable = timetableOf(checked.study, path, problems);
    checked.schedules = std::move(timetable.schedules);
    checked.partners = std::move(timetable.partners);
    try {
        if (!checked.study.reader.empty()) {
            checkAt(JsonNode(json, path)["reader"], [&] {
                const PlayerSpec spec = PlayerSpec::namedInFile(checked.study.reader);
                if (spec.kind != PlayerKind::Model) {
                    throw InputError("a reader is a language model, or the name of a saved profile");
                }
                checked.reader = spec.profile;
            });
        }
        checked.version = problems.empty() ? designHashOf(checked) : "";
    } catch (const InputError& error) {
        if (problems.empty()) {
            problems.emplace_back(error.what());
        }
    }
    return problems.empty() ? std::optional(std::move(checked)) : std::nullopt;
}

CheckedStudy CheckedStudy::load(const QString& path)
{
    std::vector<std::string> problems;
    auto checked = check(readStudyJson(path), path, problems);
    if (!checked) {
        throw InputError(fmt::format("{}", fmt::join(problems, "\n")));
    }
    return std::move(*checked);
}

std::vector<PlayerSpec> CheckedStudy::partnersAndReader() const
{
    std::vector<PlayerSpec> all = partners;
    if (reader) {
        all.push_back(PlayerSpec::model(*reader));
    }
    return all;
}

std::string CheckedStudy::notice() const
{
    std::set<std::string> hosts;
    for (const PlayerSpec& spec : partners) {
        if (isCalled(spec.kind) && spec.profile.isRemote()) {
            hosts.insert(spec.profile.address().host().toStdString());
        }
    }
    std::string text;
    if (!hosts.empty()) {
        text = fmt::format(
            "What you type and build in the games may be sent over the network to an outside service ({}). ",
            listed(hosts, "and"));
    }
    if (reader && reader->isRemote()) {
        text +=
            fmt::format("To be analysed, what you type and build in the games is sent over the network to a "
                        "language model ({} at {}). ",
                        reader->modelName(), reader->address().host().toStdString());
    }
    return text.empty() ? "" : text + "Please type nothing that could identify you.";
}

bool CheckedStudy::callsTheSameAs(const CheckedStudy& other) const
{
    return std::ranges::all_of(partnersAndReader(), [&](const PlayerSpec& own) {
        return !isCalled(own.kind) ||
               std::ranges::any_of(other.partnersAndReader(), [&](const PlayerSpec& agreed) {
                   return agreed.kind == own.kind && agreed.profile.playerText() == own.profile.playerText();
               });
    });
}

RunPlan standInRunPlan(const CheckedStudy& checked, const PlayerSpec& standIn)
{
    const auto steps = std::make_shared<std::vector<StudyStep>>();
    std::set<std::tuple<std::string, Factors, Seed>> taken;
    for (const Schedule& schedule : checked.schedules) {
        for (const StudyStep& step : schedule.steps) {
            if (const auto* game = std::get_if<StudyGame>(&step.content);
                game != nullptr && !game->isPractice &&
                taken.emplace(step.block, step.levels, *game->request.seed).second) {
                steps->push_back(step);
            }
        }
    }
    const auto gameOf = [steps, standIn, title = checked.study.title, version = checked.version](int job) {
        const StudyStep& step = steps->at(job);
        const auto& own = std::get<StudyGame>(step.content);
        PlannedGame game = own.planned(standIn);
        game.header.study = {
            .title = title, .version = version, .block = step.block, .role = own.role, .levels = step.levels};
        game.header.experiment.emplace();
        return game;
    };
    RunPlan runPlan{fmt::format("{}, played by {}", checked.study.title, describePlayer(standIn.occupant())),
                    {{"study", checked.version}, {"player", identityOf(standIn)}},
                    static_cast<int>(steps->size()),
                    gameOf,
                    {},
                    checked.partners};
    runPlan.players.push_back(standIn);
    runPlan.asInFirstRelease = [checked, standIn] {
        return standInRunPlan(checked, standIn.asInFirstRelease());
    };
    for (int job = 0; job < runPlan.size; ++job) {
        if (!gameOf(job).header.seatsHeardAsPeople().empty()) {
            runPlan.design["always_heard"] = true;
        }
        runPlan.samples.emplace_back(job, 1);
    }
    return runPlan;
}

} // namespace tacit
