#include "studies/checked_study.h"

#include "studies/scheduler.h"
#include "studies/study_version.h"

namespace tacit {

std::optional<CheckedStudy> CheckedStudy::check(const Json& json, const QString& path,
                                                StudyProblems& problems)
{
    CheckedStudy checked{Study::from(json, path, problems)};
    Timetable timetable = timetableOf(checked.study, path, problems);
    checked.schedules = std::move(timetable.schedules);
    checked.partners = std::move(timetable.partners);
    checked.lacksModel = timetable.lacksModel;
    if (!checked.study.reader.empty()) {
        problems.attempt(Json::json_pointer("/reader"), [&] {
            const PlayerSpec spec = PlayerSpec::namedInFile(checked.study.reader);
            if (spec.kind != PlayerKind::Model) {
                throw InputError("a reader is a language model, or the name of a saved profile");
            }
            checked.reader = spec.profile;
        });
    }
    if (problems.isEmpty()) {
        problems.attempt(Json::json_pointer(), [&] { checked.version = designHashOf(checked); });
    }
    return problems.isEmpty() ? std::optional(std::move(checked)) : std::nullopt;
}

CheckedStudy CheckedStudy::load(const QString& path)
{
    const Json json = readStudyJson(path);
    StudyProblems problems;
    auto checked = check(json, path, problems);
    if (!checked) {
        std::vector<std::string> lines;
        for (const StudyProblem& problem : problems.all()) {
            lines.emplace_back(InputError(path, "", problem.describe(json)).what());
        }
        throw InputError(fmt::format("{}", fmt::join(lines, "\n")));
    }
    return std::move(*checked);
}

void CheckedStudy::requireModelChosen() const
{
    if (lacksModel) {
        throw InputError(
            "a partner's model is yet to be chosen. Put a model in the place of \"choose-a-model\", under "
            "Conditions or Games. To try the study out, choose a rule player");
    }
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
    const Phrases& phrases = study.phrases();
    std::string text;
    if (!hosts.empty()) {
        text =
            phrases.text("consent.outside_partner", {{"hosts", fmt::format("{}", fmt::join(hosts, ", "))}}) +
            " ";
    }
    if (reader && reader->isRemote()) {
        text += phrases.text("consent.outside_reader",
                             {{"model", reader->modelName()}, {"host", reader->address().host()}}) +
                " ";
    }
    return text.empty() ? "" : text + phrases.text("consent.outside_advice");
}

std::vector<std::string> CheckedStudy::cautions() const
{
    std::vector<std::string> all;
    if (lacksModel) {
        all.emplace_back("A partner's model is yet to be chosen. Until then nobody can take part, and a dry "
                         "run has a rule player in that seat.");
    }
    if (study.isEnglish()) {
        return all;
    }
    const std::string language = study.languageName();
    const bool hasRulePartner = std::ranges::any_of(schedules, [](const Schedule& schedule) {
        return std::ranges::any_of(schedule.steps, [](const StudyStep& step) {
            const auto* game = std::get_if<StudyGame>(&step.content);
            return game != nullptr &&
                   std::ranges::any_of(game->request.game->seatsOf(game->request), [game](Seat seat) {
                       return game->request.kindIn(seat) == PlayerKind::Rule;
                   });
        });
    });
    if (hasRulePartner) {
        all.push_back(fmt::format("Rule players understand and speak only English. For talk in {}, choose a "
                                  "model or yourself as each partner.",
                                  language));
    }
    if (!reader) {
        all.push_back(fmt::format(
            "The grammar cannot label {}. For flout rates, choose a model as the reader.", language));
    }
    if (const std::size_t left = study.phrases().all().size() - study.ownPhrases.size();
        left > 0 && !Phrases::isShipped(study.language)) {
        all.push_back(fmt::format("Tacit has no {} of its own, so {} are still English.", language,
                                  counted(left, "phrase")));
    }
    return all;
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
