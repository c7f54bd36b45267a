#include "report/methods.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "base/text_file.h"
#include "record/withdrawal_mark.h"
#include "report/groups.h"

#include <QLocale>

#include <QRegularExpression>
#include <fmt/ranges.h>

namespace tacit {

namespace {

using People = std::vector<const Participant*>;
using Sentences = std::vector<std::string>;

std::string paragraphOf(Sentences sentences)
{
    std::erase(sentences, "");
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string daysBetween(const QDateTime& first, const QDateTime& last)
{
    const auto day = [](const QDateTime& time) {
        return QLocale::c().toString(time.toUTC().date(), "d MMMM yyyy").toStdString();
    };
    return day(first) == day(last) ? "on " + day(first)
                                   : fmt::format("between {} and {}", day(first), day(last));
}

template <class Value>
std::string eachOf(const GameSet& games, const std::function<Value(const GameFacts&)>& valueOf)
{
    std::set<Value> values;
    std::ranges::for_each(games, [&](const GameFacts* game) { values.insert(valueOf(*game)); });
    std::vector<std::string> words;
    std::ranges::transform(values, std::back_inserter(words),
                           [](const Value& value) { return fmt::format("{}", value); });
    return listed(words);
}

std::string programOf(const GameSet& games)
{
    return "Tacit " + eachOf<std::string>(games, &GameFacts::program);
}

std::string describeRolePlayer(const GameFacts& game, const std::string& role)
{
    const RolePlayer& player = game.players.at(role);
    const std::string answered =
        player.details.contains(answeredAsDetail) ? player.details.at(answeredAsDetail) : "";
    std::set<PlayerKind> kinds;
    for (const auto& [seat, kind] : game.conversation.kinds) {
        if (nameOf(seat) == role ||
            (role == "directors" && isDirector(seat) && !game.players.contains(std::string(nameOf(seat))))) {
            kinds.insert(kind);
        }
    }
    if (kinds == std::set{PlayerKind::Person}) {
        return game.study ? "the experimenter" : "a person";
    }
    constexpr auto articles = nameList("", "the language model ", "a ", "the ", "the outside agent ");
    return std::string(kinds.size() == 1 ? articles.at(static_cast<std::size_t>(*kinds.begin())) : "") +
           player.name +
           (answered.empty() || player.name.starts_with(answered)
                ? ""
                : fmt::format(" (which answered as {})", answered));
}

/// Describes who sat in each role other than `own`, and says which are no language models.
std::string describeSeatsOf(const GameSet& games, const std::string& own)
{
    std::map<std::string, std::set<std::string>> roles;
    bool hasRulePlayer = false;
    for (const GameFacts* game : games) {
        for (const auto& [role, player] : game->players) {
            if (role != own) {
                roles[role].insert(describeRolePlayer(*game, role));
                hasRulePlayer = hasRulePlayer || player.name.find("rule player") != std::string::npos;
            }
        }
    }
    Sentences sentences;
    for (const auto& [role, players] : roles) {
        sentences.push_back(fmt::format("The {} played by {}.",
                                        role == "directors" ? "Directors were each" : role + " was",
                                        listed(players)));
    }
    sentences.emplace_back(hasRulePlayer ? "A rule player is a fixed program, and no language model." : "");
    return paragraphOf(sentences);
}

std::string describeLabels(const GameSet& games)
{
    Sentences names;
    std::ranges::transform(
        plainNamesOf(sourcesAmong(games)), std::back_inserter(names), [](const auto& entry) {
            return entry.first.isGrammar() ? entry.second + " built into Tacit" : entry.second;
        });
    return names.empty()
               ? ""
               : fmt::format("Utterances were labelled for the Gricean maxims by {}.", listed(names, "and"));
}

std::string describeAttrition(const People& everyone, std::size_t analysed, int withdrawn)
{
    std::map<std::string, int> reasons;
    for (const Participant* own : everyone) {
        if (!own->screenedOutBy().empty()) {
            ++reasons[fmt::format("screened out by the question “{}”", own->screenedOutBy())];
        } else if (own->status != Status::Finished) {
            ++reasons[own->status == Status::Aborted ? "dropped out" : "not yet finished"];
        } else if (!own->isComplete()) {
            ++reasons[own->ruling.empty() ? "excluded for failing attention checks"
                                          : "excluded by the experimenter"];
        }
    }
    Sentences parts;
    std::ranges::transform(reasons, std::back_inserter(parts),
                           [](const auto& entry) { return fmt::format("{} {}", entry.second, entry.first); });
    return (parts.empty() ? "All completed it, and were analysed."
                          : fmt::format("With {}, {} {} analysed.", listed(parts, "and"), analysed,
                                        analysed == 1 ? "was" : "were")) +
           (withdrawn == 0
                ? ""
                : fmt::format(
                      " Over all versions of the study, {} more withdrew, and their data was deleted.",
                      withdrawn));
}

Sentences describeDesign(const People& analysed, const StudyDesign& design)
{
    std::map<std::string, std::map<std::pair<std::size_t, std::string>, std::set<std::string>>> conditions;
    std::set<std::string> cells;
    for (const Participant* own : analysed) {
        cells.insert(own->cell);
        for (const auto& [step, time] : own->done) {
            for (const auto& [condition, level] : step.levels) {
                conditions[condition][{design.placeOfLevel(condition, level), level}].insert(own->key);
            }
        }
    }
    Sentences sentences;
    for (const auto& [condition, levels] : conditions) {
        const bool isBetween = analysed.front()->levels.contains(condition);
        Sentences names;
        for (const auto& [level, keys] : levels) {
            names.push_back(
                fmt::format("“{}”{}", level.second, isBetween ? fmt::format(" (n = {})", keys.size()) : ""));
        }
        sentences.push_back(fmt::format("The factor “{}” varied {} participants, with the levels {}.",
                                        condition, isBetween ? "between" : "within", listed(names, "and")));
    }
    if (std::ranges::any_of(cells, [](const std::string& cell) {
            return toQString(cell).contains(QRegularExpression("(^|, )order \\d+(, list \\d+)?$"));
        })) {
        sentences.emplace_back("The orders of the parts came from a balanced Latin square.");
    }
    if (const int lists = countOf(design.json(), "lists").value_or(1); lists > 1) {
        sentences.push_back(fmt::format("There were {} lists of items.", lists));
    }
    if (cells.size() > 1) {
        sentences.emplace_back(
            "Each participant was assigned to the emptiest cell of the design, with ties broken at random.");
    }
    return sentences;
}

Sentences describeBlocks(const GameSet& games, std::size_t participants, const StudyDesign& design)
{
    std::map<std::pair<bool, std::string>, GameSet> blocks;
    std::ranges::for_each(games, [&](const GameFacts* game) {
        blocks[{!game->study->isPractice, game->study->block}].push_back(game);
    });
    Sentences sentences;
    for (const auto& [key, own] : blocks) {
        const GameFacts& first = *own.front();
        const std::string role(nameOf(first.study->role));
        const std::string& turn = first.game->info().turnName;
        std::string limits;
        for (const Json& block : itemsOf(fieldOf(design.json(), "blocks"))) {
            for (const auto& [field, words] : {std::pair{"turn_seconds", "seconds for each action"},
                                               {"game_minutes", "minutes for each game"}}) {
                if (const int limit = countOf(block, field).value_or(0);
                    limit > 0 && trimmed(textOf(block, "name")) == key.second) {
                    limits += fmt::format("{} {} {}", limits.empty() ? ", with" : " and", limit, words);
                }
            }
        }
        sentences.push_back(
            fmt::format("{}, each played {} of {}{} {}s as {}{}{}.",
                        key.first ? fmt::format("In the block “{}”", key.second) : "For practice",
                        counted((own.size() + participants / 2) / participants, first.game->info().noun),
                        first.summary.score ? "" : "up to ", eachOf<int>(own, &GameFacts::turnLimit), turn,
                        isDirector(first.study->role) ? "the Director " : "the ", role, limits));
        sentences.push_back(key.first ? describeSeatsOf(own, role) : "");
    }
    if (const int delay = countOf(design.json(), "reply_delay_seconds").value_or(0);
        delay > 0 && !sentences.empty()) {
        sentences.push_back(fmt::format("No partner replied in under {}.", counted(delay, "second")));
    }
    return sentences;
}

std::string describeQuestionnaires(const Participant& participant)
{
    Sentences titles;
    for (const auto& [step, time] : participant.done) {
        if (const std::string title = fmt::format("“{}”", step.title);
            !step.answers.empty() && std::ranges::count(titles, title) == 0) {
            titles.push_back(title);
        }
    }
    return titles.empty() ? ""
                          : fmt::format("They filled in the questionnaire{} {}.",
                                        titles.size() == 1 ? "" : "s", listed(titles, "and"));
}

std::string describeTimeAndPay(const People& analysed, const GameSet& games)
{
    std::map<std::string, std::vector<PlayedGame>> played;
    std::ranges::for_each(games,
                          [&](const GameFacts* game) { played[game->study->key].push_back(*game->played); });
    std::vector<double> minutes;
    double bonuses = 0;
    for (const Participant* own : analysed) {
        const Earnings earnings = Earnings::of(*own, played[own->key]);
        minutes.push_back(earnings.minutes);
        bonuses += earnings.bonus.value_or(0);
    }
    std::ranges::sort(minutes);
    std::string text = fmt::format("A session took a median of {:.1f} minutes.",
                                   (minutes[minutes.size() / 2] + minutes[(minutes.size() - 1) / 2]) / 2);
    if (const auto& pay = analysed.front()->pay) {
        text += fmt::format(" The pay was {:.2f} {}{}.", pay->base, pay->currency,
                            pay->perPoint > 0
                                ? fmt::format(", with a bonus from the score of {:.2f} {} on average",
                                              bonuses / static_cast<double>(analysed.size()), pay->currency)
                                : "");
    }
    return text;
}

std::string methodsOfExperiment(const GameSet& games)
{
    const GameSet finished = finishedAmong(games);
    const GameFacts& first = *games.front();
    std::map<std::string, std::set<std::string>> factors;
    std::set<std::string> items;
    for (const GameFacts* game : games) {
        items.insert(game->item);
        std::ranges::for_each(game->experiment->cell, [&](const auto& entry) {
            factors[entry.first].insert(fmt::format("“{}”", entry.second));
        });
    }
    Sentences varied;
    for (const auto& [factor, levels] : factors) {
        if (levels.size() > 1) {
            varied.push_back(fmt::format("{} ({})", factor, fmt::join(levels, ", ")));
        }
    }
    const auto [earliest, latest] = std::ranges::minmax(games, {}, &GameFacts::started);
    return paragraphOf(
        {fmt::format("The experiment was run with {} {}.", programOf(games),
                     daysBetween(earliest->started, latest->started)),
         fmt::format("Of {} that were planned, {} were begun and {} were finished and analysed.",
                     counted(first.experiment->jobs, first.game->info().noun), games.size(), finished.size()),
         first.fork ? ""
                    : fmt::format("A game had up to {} {}s, and there were {} of item and seed.",
                                  eachOf<int>(games, &GameFacts::turnLimit), first.game->info().turnName,
                                  counted(items.size(), "combination")),
         varied.empty() ? "" : fmt::format("The design varied {}.", listed(varied, "and")),
         describeSeatsOf(games, ""), describeLabels(finished),
         fmt::format("Intervals are 95% confidence intervals over {}.", first.fork ? "positions" : "games"),
         varied.empty()
             ? ""
             : "Conditions were compared on the same items and seeds with paired permutation tests, or for "
               "the measures of talk with paired t tests, under Holm's correction."});
}

} // namespace

std::string methodsOfStudy(const People& everyone, const People& analysed, const GameSet& games,
                           const StudyDesign& design)
{
    const auto [earliest, latest] = std::ranges::minmax(everyone, {}, &Participant::consented);
    const bool isRehearsal = everyone.front()->isRehearsal;
    Sentences sentences{
        isRehearsal ? fmt::format("The study was rehearsed {} {}. These are no participants.",
                                  counted(everyone.size(), "time"),
                                  daysBetween(earliest->consented, latest->consented))
                    : fmt::format("{} {} consented to take part {}.", everyone.size(),
                                  everyone.size() == 1 ? "person" : "people",
                                  daysBetween(earliest->consented, latest->consented)),
        describeAttrition(everyone, analysed.size(), isRehearsal ? 0 : countWithdrawn(design.folder()))};
    if (analysed.empty() || games.empty()) {
        return paragraphOf(sentences);
    }
    const std::string code = textOf(design.json(), "language");
    const QString language =
        QLocale::languageToString(QLocale(code.empty() ? "en" : toQString(code)).language());
    sentences.push_back(fmt::format("The study was run with {}{}.", programOf(games),
                                    design.json().is_null() ? "" : ", in " + language.toStdString()));
    std::ranges::move(describeDesign(analysed, design), std::back_inserter(sentences));
    std::ranges::move(describeBlocks(games, analysed.size(), design), std::back_inserter(sentences));
    sentences.insert(sentences.end(), {describeQuestionnaires(*analysed.front()),
                                       describeTimeAndPay(analysed, games), describeLabels(games),
                                       "Each measure was averaged for each participant and level, and "
                                       "intervals are 95% confidence intervals over participants."});
    if (std::ranges::any_of(games, [](const GameFacts* game) { return !game->study->levels.empty(); })) {
        sentences.emplace_back(
            "Levels were compared with two-sided t tests, Welch's between participants and paired within "
            "them, under Holm's correction for each measure and factor.");
    }
    return paragraphOf(sentences);
}

ReportPart methodsOfExperiments(const GameSet& games)
{
    std::map<std::string, GameSet> designs;
    for (const GameFacts* game : games) {
        if (game->experiment && !game->study && !game->probeDesign) {
            designs[game->design()].push_back(game);
        }
    }
    ReportPart part{Json::array(), {{"Methods"}}};
    for (const auto& [design, own] : designs) {
        const Passage passage{own.front()->experiment->title, methodsOfExperiment(own)};
        part.json.push_back({{"title", passage.title}, {"text", passage.text}});
        part.sections.front().blocks.emplace_back(passage);
    }
    return part;
}

} // namespace tacit
