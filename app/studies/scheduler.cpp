#include "studies/scheduler.h"

#include <numeric>

namespace tacit {
namespace {

constexpr std::size_t mostStudyCells = 500;

/// One level of each of some conditions.
using Combination = std::vector<std::pair<const StudyCondition*, const Treatment*>>;

/// A block under one level of each condition within participants.
struct BlockRun {
    std::size_t block = 0;
    Combination within;
};

void requireFewCells(std::size_t count)
{
    if (count > mostStudyCells) {
        throw InputError("the design is over the limit of 500 cells");
    }
}

std::vector<Combination> combinationsOf(const Study& study, bool within)
{
    std::vector<Combination> all(1);
    for (const StudyCondition& condition : study.conditions) {
        if (condition.isWithin != within) {
            continue;
        }
        requireFewCells(all.size() * condition.levels.size());
        for (const Combination& earlier : std::exchange(all, {})) {
            for (const Treatment& level : condition.levels) {
                all.emplace_back(earlier).emplace_back(&condition, &level);
            }
        }
    }
    return all;
}

bool hasSetting(const PlayableGame* game, const std::string& key)
{
    return std::ranges::count(settingsOf({.game = game}), key,
                              [](const auto& entry) { return entry.first.key; }) > 0;
}

/// The seats of a role that are not the participant's.
std::vector<Seat> partnerSeats(const StudyBlock& block, const std::string& role)
{
    std::vector<Seat> seats = seatsOfRole(role);
    std::erase_if(seats, [&](Seat seat) { return seat == block.role || !block.game->hasSeat(seat); });
    return seats;
}

/// Builds the schedule of each cell of a study, and collects the problems that it meets on the way.
class Scheduler {
public:
    Scheduler(const Study& study, QString path, StudyProblems& problems)
        : m_study(study), m_path(std::move(path)), m_problems(problems)
    {
    }

    std::vector<Schedule> schedules()
    {
        std::vector<Schedule> all;
        checkLevels();
        checkScenarios();
        m_problems.attempt(Json::json_pointer("/conditions"), [&] {
            std::vector<BlockRun> runs;
            for (std::size_t block = 0; block < m_study.blocks.size(); ++block) {
                for (const Combination& within : m_study.blocks[block].isPractice
                                                     ? std::vector<Combination>{}
                                                     : combinationsOf(m_study, true)) {
                    runs.push_back({block, within});
                }
            }
            requireFewCells(runs.size());
            std::vector<std::vector<int>> orders{std::vector<int>(runs.size())};
            std::iota(orders[0].begin(), orders[0].end(), 0);
            orders = m_study.counterbalancesOrder && runs.size() > 1
                         ? balancedOrders(static_cast<int>(runs.size()))
                         : orders;
            const std::vector<Combination> betweens = combinationsOf(m_study, false);
            requireFewCells(betweens.size() * orders.size() * m_study.lists);
            for (const Combination& between : betweens) {
                for (std::size_t order = 0; order < orders.size(); ++order) {
                    std::vector<BlockRun> ordered;
                    std::ranges::transform(orders[order], std::back_inserter(ordered),
                                           [&](int run) { return runs[run]; });
                    for (int list = 0; list < m_study.lists; ++list) {
                        all.push_back({cellName(between, orders.size() > 1 ? order + 1 : 0, list),
                                       levelsOf(between), stepsOf(between, ordered, list), order, list});
                    }
                }
            }
        });
        return all;
    }

    /// Returns the partners, keyed by the text that names them in the study file.
    const std::map<std::string, PlayerSpec>& partners() const { return m_partners; }

private:
    /// Checks that some block has each setting and seat that a level names. A level changes only such blocks,
    /// so a misspelt name would otherwise go unnoticed.
    void checkLevels()
    {
        for (const StudyCondition& condition : m_study.conditions) {
            for (const Treatment& level : condition.levels) {
                const auto require = [&](const Json::json_pointer& place, const std::string& what,
                                         const auto& has) {
                    if (std::ranges::none_of(m_study.blocks, has)) {
                        m_problems.add(place, "no block has " + what);
                    }
                };
                for (const auto& entry : level.settings) {
                    require(level.place / "settings" / entry.first,
                            fmt::format("a setting \"{}\"", entry.first),
                            [&](const StudyBlock& block) { return hasSetting(block.game, entry.first); });
                }
                for (const auto& entry : level.partners) {
                    require(
                        level.place / "partners" / entry.first, "a partner as " + entry.first,
                        [&](const StudyBlock& block) { return !partnerSeats(block, entry.first).empty(); });
                }
            }
        }
    }

    /// Checks the scenario files that no list plays, since they too are copied into the study's folder.
    void checkScenarios()
    {
        for (const StudyBlock& block : m_study.blocks) {
            for (const QString& file : block.scenarios.mid(m_study.lists)) {
                m_problems.attempt(block.treatment.place / "scenarios", [&] { contentsOfScenario(file); });
            }
        }
    }

    std::string cellName(const Combination& between, std::size_t order, int list) const
    {
        std::vector<std::string> parts;
        std::ranges::transform(between, std::back_inserter(parts), [](const auto& entry) {
            return entry.first->name + ": " + entry.second->name;
        });
        if (order > 0) {
            parts.push_back(fmt::format("order {}", order));
        }
        if (m_study.lists > 1) {
            parts.push_back(fmt::format("list {}", list + 1));
        }
        return parts.empty() ? "everyone" : fmt::format("{}", fmt::join(parts, ", "));
    }

    const PlayerSpec& partnerNamed(const std::string& player)
    {
        if (!m_partners.contains(player)) {
            PlayerSpec spec = player == experimenterPartner
                                  ? PlayerSpec::person()
                                  : PlayerSpec::namedInFile(player == unchosenPartner ? "rule" : player);
            spec.promptFolder = frozenPromptsBeside(m_path);
            spec.language = m_study.isEnglish() ? "" : m_study.languageName();
            m_partners[player] = std::move(spec);
        }
        return m_partners[player];
    }

    void seatPartners(StudyGame& game, const StudyBlock& block, const Treatment& treatment)
    {
        // The roles are taken backwards, so that a Director named on its own overrides "directors".
        for (auto entry = treatment.partners.rbegin(); entry != treatment.partners.rend(); ++entry) {
            m_problems.attempt(treatment.place / "partners" / entry->first, [&] {
                const bool isParticipant = entry->second == participantPartner;
                const PlayerSpec spec = isParticipant ? PlayerSpec::person() : partnerNamed(entry->second);
                const std::vector<Seat> seats = partnerSeats(block, entry->first);
                if (seats.empty() && &treatment == &block.treatment) {
                    throw InputError(fmt::format("{} is not a partner's seat in this block", entry->first));
                }
                for (const Seat seat : seats) {
                    game.request.seats[seat] = spec;
                    std::erase(game.groupSeats, seat);
                    game.groupSeats.insert(game.groupSeats.end(), isParticipant ? 1 : 0, seat);
                }
            });
        }
    }

    /// Puts the participant at the head of a game's group, and names who replaces a member.
    void completeGroup(StudyGame& game)
    {
        game.groupSeats.insert(game.groupSeats.begin(), game.role);
        if (m_study.groupRules.onLeaving != OnLeaving::StandIn) {
            return;
        }
        m_problems.attempt(Json::json_pointer("/groups/stand_in"), [&] {
            game.replacement = partnerNamed(m_study.groupRules.standIn);
            if (game.replacement->kind == PlayerKind::Person ||
                game.replacement->kind == PlayerKind::Script) {
                throw InputError("a stand-in is a rule player or a model");
            }
            std::ranges::for_each(game.groupSeats, [&](Seat seat) {
                game.replacement->requireFitFor(*game.request.game, seat);
            });
        });
    }

    StudyGame gameOf(const StudyBlock& block, const Combination& levels, int list)
    {
        StudyGame game{
            {.game = block.game, .preset = block.preset, .seats = {{block.role, PlayerSpec::person()}}},
            0,
            block.role,
            block.turnSeconds,
            block.gameMinutes,
            block.isPractice};
        GameRequest& request = game.request;
        if (!block.scenarios.isEmpty()) {
            request.scenarios = {block.scenarios[list % block.scenarios.size()]};
        }
        std::vector treatments{&block.treatment};
        std::ranges::transform(levels, std::back_inserter(treatments),
                               [](const auto& entry) { return entry.second; });
        for (const Treatment* treatment : treatments) {
            for (const auto& setting : treatment->settings) {
                if (treatment == &block.treatment || hasSetting(block.game, setting.first)) {
                    m_problems.attempt(treatment->place / "settings" / setting.first, [&] {
                        settingsOf({.game = block.game, .settings = {setting}});
                        request.settings.emplace_back(setting);
                    });
                }
            }
            seatPartners(game, block, *treatment);
        }
        request = m_study.hasFirstReleaseDefaults ? asInFirstRelease(request) : request;
        if (!game.groupSeats.empty()) {
            completeGroup(game);
        }
        return game;
    }

    /// Returns what each member reads before a block: the block's instructions and its levels', with those
    /// for their seat.
    static StudyStep::Text instructionsOf(const StudyBlock& block, const Combination& levels,
                                          const StudyGame& game)
    {
        std::vector treatments{&block.treatment};
        std::ranges::transform(levels, std::back_inserter(treatments),
                               [](const auto& entry) { return entry.second; });
        StudyStep::Text page;
        for (std::size_t place = 0; place < std::max<std::size_t>(1, game.groupSeats.size()); ++place) {
            std::vector<std::string> parts;
            for (const Treatment* treatment : treatments) {
                const auto own = treatment->instructionsFor.find(game.seatAt(place));
                parts.insert(parts.end(), {treatment->instructions,
                                           own == treatment->instructionsFor.end() ? "" : own->second});
            }
            std::erase(parts, "");
            page.texts.emplace_back(trimmed(fmt::format("{}", fmt::join(parts, "\n\n"))));
        }
        return page;
    }

    void addQuestionnaires(std::vector<StudyStep>& steps, QuestionnaireTime when, const std::string& block,
                           const Factors& levels) const
    {
        for (const Questionnaire& questionnaire : m_study.questionnaires) {
            if (questionnaire.when == when) {
                steps.push_back({questionnaire.title, questionnaire, block, levels});
            }
        }
    }

    static Factors levelsOf(const Combination& combination)
    {
        Factors levels;
        std::ranges::for_each(combination,
                              [&](const auto& entry) { levels[entry.first->name] = entry.second->name; });
        return levels;
    }

    /// Adds the steps of one block. Its items depend on how often the block has occurred before and not on
    /// its condition, so the orders rotate the items through the conditions.
    void addBlock(std::vector<StudyStep>& steps, const std::string& title, const BlockRun& run, int list,
                  int occurrence)
    {
        const StudyBlock& block = m_study.blocks[run.block];
        const std::string& name = block.treatment.name;
        const Factors levels = levelsOf(run.within);
        StudyGame own = gameOf(block, run.within, list);
        if (StudyStep::Text page = instructionsOf(block, run.within, own);
            !std::ranges::all_of(page.texts, &std::string::empty)) {
            steps.push_back({title, std::move(page), name, levels});
        }
        for (int game = 0; game < block.games; ++game) {
            own.item = occurrence * block.games + game;
            Dice dice(Seed{static_cast<std::uint64_t>(m_study.seed) * 100 + list}, Purpose::Assignment,
                      static_cast<int>(run.block) * 100'000 + own.item + 1);
            own.request.seed = Seed{static_cast<std::uint64_t>(dice.between(0, 999'999'999))};
            steps.push_back({title, own, name, levels});
            if (m_tried.emplace(run.block, levels, list).second) {
                m_problems.attempt(block.treatment.place, [&] { requirePlayable(own, block); });
            }
        }
        if (!block.isPractice) {
            addQuestionnaires(steps, QuestionnaireTime::AfterEachBlock, name, levels);
        }
    }

    void requirePlayable(const StudyGame& game, const StudyBlock& block) const
    {
        const GamePlan plan(game.request);
        const auto needed = block.games * (block.isPractice ? 1 : std::ssize(combinationsOf(m_study, true)));
        if (block.game->play().playsOneItem && !block.scenarios.isEmpty() && plan.size() < needed) {
            throw InputError(
                fmt::format("a participant plays {} here, but the file has {}, so they would meet one twice",
                            counted(needed, "game"), counted(plan.size(), "structure")));
        }
        for (const Seat seat : game.groupSeats) {
            if (!plan.seating().contains(seat)) {
                throw InputError(fmt::format(
                    "a participant sits as {}, but these settings leave that seat out", nameOf(seat)));
            }
        }
        // A missing script, model file or prompt shows only when the player is made.
        for (const auto& [seat, spec] : plan.seating()) {
            spec.makePlayer({*block.game, seat}, std::make_shared<ModelRun>());
        }
    }

    std::vector<StudyStep> stepsOf(const Combination& between, std::vector<BlockRun> runs, int list)
    {
        const Phrases& phrases = m_study.phrases();
        std::vector<StudyStep> steps;
        addQuestionnaires(steps, QuestionnaireTime::Start, "",
                          m_study.hasGroups() ? Factors{} : levelsOf(between));
        if (!trimmed(m_study.instructions).empty()) {
            steps.push_back({phrases.text("page.instructions"), StudyStep::Text{{m_study.instructions}}});
        }
        if (m_study.hasTutorial) {
            steps.push_back({phrases.text("page.tutorial"), StudyStep::Tutorial{}});
        }
        if (m_study.hasGroups()) {
            steps.push_back({phrases.text("page.lobby"), StudyStep::Lobby{}});
        }
        for (std::size_t block = 0; block < m_study.blocks.size(); ++block) {
            if (m_study.blocks[block].isPractice) {
                addBlock(steps, phrases.text("page.practice"), {block}, list, 0);
            }
        }
        std::map<std::size_t, int> occurrences;
        int part = 0;
        for (BlockRun& run : runs) {
            run.within.insert(run.within.begin(), between.begin(), between.end());
            addBlock(steps,
                     runs.size() > 1 ? phrases.text("page.part", {{"number", ++part}, {"count", runs.size()}})
                                     : phrases.text("page.game"),
                     run, list, occurrences[run.block]++);
        }
        addQuestionnaires(steps, QuestionnaireTime::End, "", levelsOf(between));
        checkGroupSizes(steps);
        return steps;
    }

    void checkGroupSizes(const std::vector<StudyStep>& steps)
    {
        std::set<std::size_t> sizes;
        for (const StudyStep& step : steps) {
            if (const auto* game = std::get_if<StudyGame>(&step.content);
                game != nullptr && !game->groupSeats.empty()) {
                sizes.insert(game->groupSeats.size());
            }
        }
        if (sizes.size() > 1) {
            m_problems.add(Json::json_pointer("/blocks"),
                           fmt::format("one game seats {} participants and another {}. A game seats the "
                                       "whole group, or each member on their own",
                                       *sizes.begin(), *sizes.rbegin()));
        }
    }

    const Study& m_study;
    QString m_path;
    StudyProblems& m_problems;
    std::map<std::string, PlayerSpec> m_partners;
    std::set<std::tuple<std::size_t, Factors, int>> m_tried;
};

} // namespace

Timetable timetableOf(const Study& study, const QString& path, StudyProblems& problems)
{
    Scheduler scheduler(study, path, problems);
    Timetable timetable{scheduler.schedules()};
    for (const auto& [text, spec] : scheduler.partners()) {
        timetable.partners.push_back(spec);
        timetable.lacksModel = timetable.lacksModel || text == unchosenPartner;
    }
    return timetable;
}

std::vector<std::vector<int>> balancedOrders(int n)
{
    // Williams's square, which for an odd number needs its mirror image too.
    std::vector<std::vector<int>> orders(n);
    for (int row = 0; row < n; ++row) {
        for (int place = 0; place < n; ++place) {
            orders[row].push_back((row + (place % 2 == 1 ? (place + 1) / 2 : n - place / 2)) % n);
        }
    }
    for (int row = 0; row < n && n % 2 == 1; ++row) {
        std::vector<int> mirrored(orders[row].rbegin(), orders[row].rend());
        orders.push_back(std::move(mirrored));
    }
    return orders;
}

} // namespace tacit
