#include "report/methods.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "base/text_file.h"
#include "record/withdrawal_mark.h"
#include "report/groups.h"

#include <QLocale>

#include "players/plain_words.h"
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

/// Describes each player of one role in a game. The Directors can have several.
std::set<std::string> describeRolePlayers(const GameFacts& game, const std::string& role)
{
    const RolePlayer& player = game.players.at(role);
    const std::string answered =
        player.details.contains(answeredAsDetail) ? player.details.at(answeredAsDetail) : "";
    const QStringList names = toQString(player.name).split(" + ");
    std::set<std::string> described;
    qsizetype index = 0;
    for (const auto& [seat, kind] : game.conversation.kinds) {
        if (nameOf(seat) != role &&
            (role != "directors" || !isDirector(seat) || game.players.contains(std::string(nameOf(seat))))) {
            continue;
        }
        constexpr auto articles = nameList("", "the language model ", "a ", "the ", "the outside agent ");
        const std::string name = plainPlayers(names.value(index++, names.front()).toStdString());
        const bool isRenamed = kind == PlayerKind::Model && !answered.empty() && !name.starts_with(answered);
        described.insert(
            game.study && game.study->hasParticipantIn(seat) ? "another participant"
            : kind == PlayerKind::Person
                ? "the experimenter"
                : fmt::format("{}{}{}", articles.at(static_cast<std::size_t>(kind)), name,
                              isRenamed ? fmt::format(" (which answered as {})", answered) : ""));
    }
    return described;
}

/// Returns a clause for each role other than `own`, which says who played it.
std::map<std::string, std::string> clausesOnSeats(const GameSet& games, const std::string& own)
{
    std::map<std::string, std::set<std::string>> roles;
    for (const GameFacts* game : games) {
        for (const auto& entry : game->players) {
            if (entry.first != own) {
                roles[entry.first].insert(listed(describeRolePlayers(*game, entry.first), "and"));
            }
        }
    }
    std::map<std::string, std::string> clauses;
    for (const auto& [role, players] : roles) {
        const std::string directors = own.starts_with('D') ? "other Directors were" : "Directors were";
        clauses[role] = fmt::format("the {} played by {}", role == "directors" ? directors : role + " was",
                                    fmt::join(players, ", or by "));
    }
    return clauses;
}

std::string describeSeatsOf(const GameSet& games, const std::string& own)
{
    Sentences sentences;
    std::ranges::transform(clausesOnSeats(games, own), std::back_inserter(sentences),
                           [](const auto& entry) { return capitalised(entry.second) + "."; });
    const std::string text = paragraphOf(sentences);
    return text + (text.find("a rule player") == std::string::npos
                       ? ""
                       : " A rule player is a fixed program, not a language model.");
}

/// Says what one level of a study's condition changed. `games` are those that were played at it.
std::string describeLevel(const Json& level, const GameSet& games)
{
    Sentences changes;
    if (!fieldOf(level, "partners").empty() && !games.empty()) {
        std::ranges::transform(clausesOnSeats(games, std::string(nameOf(games.front()->study->role))),
                               std::back_inserter(changes), [](const auto& entry) { return entry.second; });
    }
    for (const auto& setting : fieldOf(level, "settings").items()) {
        changes.push_back(
            fmt::format("the setting “{}” was {}", setting.key(),
                        setting.value().is_string() ? textOf(setting.value()) : dumpJson(setting.value())));
    }
    if (const std::string added =
            onOneLine(toQString(textOf(level, "instructions")).remove("**").toStdString());
        !added.empty()) {
        changes.push_back(fmt::format("the instructions added “{}”", shortened(added, 240)));
    }
    return changes.empty()
               ? ""
               : fmt::format("At “{}”, {}.", trimmed(textOf(level, "name")), listed(changes, "and"));
}

Sentences describeLevels(const GameSet& games, const StudyDesign& design)
{
    Sentences sentences;
    for (const Json& condition : itemsOf(fieldOf(design.json(), "conditions"))) {
        const std::string name(trimmed(textOf(condition, "name")));
        for (const Json& level : itemsOf(fieldOf(condition, "levels"))) {
            GameSet own;
            std::ranges::copy_if(games, std::back_inserter(own), [&](const GameFacts* game) {
                return game->study->levels.contains(name) &&
                       game->study->levels.at(name) == trimmed(textOf(level, "name"));
            });
            sentences.push_back(own.empty()
                                    ? fmt::format("Nobody who was analysed had the level “{}” of “{}”.",
                                                  trimmed(textOf(level, "name")), name)
                                    : describeLevel(level, own));
        }
    }
    return sentences;
}

/// The grammar reads only English, so it is not named for talk in another language.
std::string describeLabels(const GameSet& games, bool isEnglish = true)
{
    Sentences names;
    for (const auto& [source, name] : plainNamesOf(sourcesAmong(games))) {
        if ((isEnglish || !source.isGrammar()) && source != LabelSource::settled()) {
            names.push_back(source.isGrammar() ? name + " built into Tacit" : name);
        }
    }
    return names.empty()
               ? ""
               : fmt::format("Utterances were labelled for the Gricean maxims by {}.", listed(names, "and"));
}

std::string describeDeletions(const QString& studyFolder)
{
    const int screened = countScreenedOutAndDeleted(studyFolder);
    const int withdrawn = countWithdrawn(studyFolder) - screened;
    Sentences parts{screened == 0 ? "" : fmt::format("{} more who had been screened out", screened),
                    withdrawn == 0 ? "" : fmt::format("{} more who withdrew", withdrawn)};
    std::erase(parts, "");
    return parts.empty() ? ""
                         : fmt::format("Over all versions of the study, the data of {} was deleted.",
                                       listed(parts, "and"));
}

std::string describeAttrition(const People& everyone, const People& completers, const GameSet& games)
{
    std::set<std::string> groupsCounted;
    for (const GameFacts* game : games) {
        groupsCounted.insert(game->isFinished && !game->isUnused ? game->study->group : "");
    }
    const auto hasNoGame = [&](const Participant* own) {
        return own->grouping && !groupsCounted.contains(own->group());
    };
    const std::size_t analysed = completers.size() - std::ranges::count_if(completers, hasNoGame);
    std::map<std::string, int> reasons;
    for (const Participant* own : everyone) {
        if (!own->screenedOutBy().empty()) {
            ++reasons[fmt::format("screened out by the question “{}”", own->screenedOutBy())];
        } else if (own->cause) {
            ++reasons[own->cause == WayOut::NoPartner ? "who waited in vain for a group"
                                                      : "whose partner left"];
        } else if (own->status != Status::Finished) {
            ++reasons[own->status == Status::Aborted ? "dropped out" : "not yet finished"];
        } else if (!own->isComplete()) {
            ++reasons[own->ruling.empty() ? "excluded for failing attention checks"
                                          : "excluded by the experimenter"];
        } else if (hasNoGame(own)) {
            ++reasons["whose games do not count because their group lost a member"];
        }
    }
    Sentences parts;
    std::ranges::transform(reasons, std::back_inserter(parts),
                           [](const auto& entry) { return fmt::format("{} {}", entry.second, entry.first); });
    return parts.empty() ? "All completed it, and were analysed."
                         : fmt::format("With {}, {} {} analysed.", listed(parts, "and"), analysed,
                                       analysed == 1 ? "was" : "were");
}

Sentences describeDesign(const People& analysed, const StudyDesign& design)
{
    std::map<std::string, std::map<std::pair<std::size_t, std::string>, std::set<std::string>>> conditions;
    std::set<std::string> cells;
    for (const Participant* own : analysed) {
        cells.insert(own->cell);
        for (const auto& [step, time] : own->done) {
            for (const auto& [condition, level] : step.levels) {
                conditions[condition][{design.placeOfLevel(condition, level), level}].insert(
                    own->grouping ? own->group() : own->key);
            }
        }
    }
    const std::string unit = analysed.front()->grouping ? "group" : "participant";
    Sentences sentences;
    for (const auto& [condition, levels] : conditions) {
        const bool isBetween = analysed.front()->levels.contains(condition);
        Sentences names;
        for (const auto& [level, keys] : levels) {
            names.push_back(
                fmt::format("“{}”{}", level.second, isBetween ? fmt::format(" (n = {})", keys.size()) : ""));
        }
        sentences.push_back(fmt::format("The factor “{}” varied {} {}s, with the levels {}.", condition,
                                        isBetween ? "between" : "within", unit, listed(names, "and")));
    }
    if (std::ranges::any_of(cells, [](const std::string& cell) {
            return toQString(cell).contains(QRegularExpression("(^|, )order \\d+(, list \\d+)?$"));
        })) {
        sentences.emplace_back("The orders of the parts came from a balanced Latin square.");
    } else if (conditions.size() > analysed.front()->levels.size()) {
        sentences.emplace_back("The levels within participants came in the same order for everyone.");
    }
    if (const int lists = countOf(design.json(), "lists").value_or(1); lists > 1) {
        sentences.push_back(fmt::format("There were {} lists of items.", lists));
    }
    if (cells.size() > 1) {
        sentences.emplace_back("Each " + unit +
                               " was assigned to the emptiest cell of the design, with ties "
                               "broken so as to keep the levels even, and otherwise at random.");
    }
    return sentences;
}

/// Says where the participants sat, how groups were formed, and what became of those that lost a member.
Sentences describeSetting(const People& analysed, const GameSet& games)
{
    Sentences sentences;
    if (const auto remote =
            std::ranges::count_if(analysed, [](const Participant* own) { return !own->browser.empty(); });
        remote > 0) {
        sentences.push_back(fmt::format("{} took part in a web browser, which measured their times.",
                                        remote == std::ssize(analysed) ? "All" : std::to_string(remote)));
    }
    std::set<std::string> sizes;
    for (const Participant* own : analysed) {
        if (own->grouping) {
            sizes.insert(std::to_string(own->grouping->members.size()));
        }
    }
    if (!sizes.empty()) {
        sentences.push_back(fmt::format(
            "They were put into groups of {} in the order of their arrival, and seats were drawn.",
            fmt::join(sizes, " or ")));
    }
    if (const auto replaced = std::ranges::count_if(
            games, [](const GameFacts* game) { return game->study->standIns() > 0 && game->isFinished; });
        replaced > 0) {
        sentences.push_back(fmt::format("In {}, a stand-in took the seat of someone who had left. Such "
                                        "games, and the answers after them, were not analysed.",
                                        counted(replaced, "game")));
    }
    return sentences;
}

std::string describeTimeLimits(const StudyDesign& design, const std::string& blockName)
{
    std::string limits;
    for (const Json& block : itemsOf(fieldOf(design.json(), "blocks"))) {
        for (const auto& [field, words] : {std::pair{"turn_seconds", "seconds for each action"},
                                           {"game_minutes", "minutes for each game"}}) {
            if (const int limit = countOf(block, field).value_or(0);
                limit > 0 && trimmed(textOf(block, "name")) == blockName) {
                limits += fmt::format("{} {} {}", limits.empty() ? ", with" : " and", limit, words);
            }
        }
    }
    return limits;
}

Sentences describeBlocks(const GameSet& games, const StudyDesign& design)
{
    std::map<std::pair<bool, std::string>, GameSet> blocks;
    std::ranges::for_each(games, [&](const GameFacts* game) {
        blocks[{!game->study->isPractice, game->study->block}].push_back(game);
    });
    Sentences sentences;
    for (const auto& [key, own] : blocks) {
        const GameFacts& first = *own.front();
        std::set<std::string> units;
        std::ranges::transform(own, std::inserter(units, units.end()),
                               [](const GameFacts* game) { return game->study->unit(); });
        const bool isGroup = !first.study->group.empty();
        const std::string role(nameOf(first.study->role));
        const std::string& turn = first.game->info().turnName;

        sentences.push_back(fmt::format(
            "{}, each{} played {} of {}{} {}s{} as {}{}{}.",
            key.first ? fmt::format("In the block “{}”", key.second) : "For practice",
            isGroup ? " group" : "",
            counted((own.size() + units.size() / 2) / units.size(), first.game->info().noun),
            first.summary.score ? "" : "up to ", eachOf<int>(own, &GameFacts::turnLimit), turn,
            isGroup ? ", with a participant" : "", isDirector(first.study->role) ? "the Director " : "the ",
            role, describeTimeLimits(design, key.second)));
        sentences.push_back(key.first ? describeSeatsOf(own, role) : "");
    }
    if (const int delay = countOf(design.json(), "reply_delay_seconds").value_or(0);
        delay > 0 && !sentences.empty()) {
        sentences.push_back(
            fmt::format("No partner{} replied in under {}.",
                        games.front()->study->group.empty() ? "" : " other than a participant",
                        counted(delay, "second")));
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
                          : fmt::format("Participants filled in the questionnaire{} {}.",
                                        titles.size() == 1 ? "" : "s", listed(titles, "and"));
}

std::string describeTimeAndPay(const People& analysed, const GameSet& games)
{
    std::map<std::string, std::vector<PlayedGame>> played;
    std::ranges::for_each(
        games, [&](const GameFacts* game) { played[game->study->unit()].push_back(*game->played); });
    std::vector<double> minutes;
    double bonuses = 0;
    for (const Participant* own : analysed) {
        const Earnings earnings = Earnings::of(*own, played[own->grouping ? own->group() : own->key]);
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
        isRehearsal ? fmt::format("This describes try-outs, not data: the study was rehearsed or given a dry "
                                  "run {} {}, and each of those is called a participant here.",
                                  counted(everyone.size(), "time"),
                                  daysBetween(earliest->consented, latest->consented))
                    : fmt::format("{} {} consented to take part {}.", everyone.size(),
                                  everyone.size() == 1 ? "person" : "people",
                                  daysBetween(earliest->consented, latest->consented)),
        describeAttrition(everyone, analysed, games), isRehearsal ? "" : describeDeletions(design.folder())};
    if (analysed.empty() || games.empty()) {
        return paragraphOf(sentences);
    }
    const std::string code = textOf(design.json(), "language");
    const QString language =
        QLocale::languageToString(QLocale(code.empty() ? "en" : toQString(code)).language());
    sentences.push_back(fmt::format("The study was run with {}{}.", programOf(games),
                                    design.json().is_null() ? "" : ", in " + language.toStdString()));
    GameSet asDesigned;
    std::ranges::copy_if(games, std::back_inserter(asDesigned), [](const GameFacts* game) {
        return game->isFinished && game->study->standIns() == 0;
    });
    for (Sentences part : {describeSetting(analysed, games), describeDesign(analysed, design),
                           describeBlocks(asDesigned, design), describeLevels(asDesigned, design)}) {
        std::ranges::move(part, std::back_inserter(sentences));
    }
    const std::string unit = games.front()->study->nameOfUnit();
    sentences.insert(sentences.end(),
                     {describeQuestionnaires(*analysed.front()), describeTimeAndPay(analysed, games),
                      describeLabels(games, language == "English"),
                      fmt::format("Each measure was averaged for each {0} and level, and intervals are 95% "
                                  "confidence intervals over {0}s.",
                                  unit)});
    if (std::ranges::any_of(games, [](const GameFacts* game) { return !game->study->levels.empty(); })) {
        sentences.emplace_back("Levels were compared with two-sided t tests, Welch's between " + unit +
                               "s and paired within "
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
