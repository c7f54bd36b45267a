#include "report/talk_results.h"

#include "base/text.h"
#include "report/talk_measures.h"

#include <unordered_map>

namespace tacit {

namespace {

/// The players whose talk is measured together. A participant is never pooled with their partners, nor a
/// person with a model.
struct Talkers {
    bool isPartner = true;
    PlayerKind kind = PlayerKind::Person;
    std::string side;
    bool isInGroup = false;

    static Talkers at(const GameFacts& game, Seat seat)
    {
        const bool isParticipant = game.study && game.study->hasParticipantIn(seat);
        return {!isParticipant, isParticipant ? PlayerKind::Person : game.conversation.kinds.at(seat),
                sideOf(seat), isParticipant && !game.study->group.empty()};
    }

    std::string name() const
    {
        constexpr auto kinds = nameList("people", "models", "rule players", "scripts", "agents");
        return isPartner ? fmt::format("{} as {}", kinds.at(static_cast<std::size_t>(kind)), side)
                         : "participants" + (isInGroup ? " as " + side : "");
    }

    auto operator<=>(const Talkers&) const = default;
};

/// Reports on one set of `Talkers`.
class TalkReporter {
public:
    TalkReporter(const ComparedGames& compared, Talkers talkers)
        : m_compared(compared), m_talkers(std::move(talkers)),
          m_turn(compared.games.front()->game->info().turnName),
          m_name(m_talkers.name() + (compared.name.empty() ? "" : ", " + compared.name)),
          m_levels{"Talk: " + m_name}, m_course{fmt::format("Talk over {}s: {}", m_turn, m_name)}
    {
        m_part.json = {{"game", compared.games.front()->game->name()},
                       {"players", m_talkers.isPartner ? nameOf(m_talkers.kind) : "participant"},
                       {"seats", lowercased(m_talkers.side)}};
        for (const GameFacts* game : compared.games) {
            for (const auto& entry : game->conversation.kinds) {
                if (game->isCounted() && Talkers::at(*game, entry.first) == m_talkers) {
                    m_seats[game].insert(entry.first);
                }
            }
        }
    }

    ReportPart report(std::vector<Spread>& spreads)
    {
        for (const TalkMeasure& own : plainTalkMeasures(m_turn)) {
            m_part.json["measures"][own.key] = add(own, spreads);
        }
        for (const auto& [source, name] : plainNamesOf(sourcesAmong(finishedAmong(m_compared.games)))) {
            addFlouts(source, name, spreads);
        }
        if (!m_constants.empty()) {
            m_levels.blocks.emplace_back(Passage{"What did not vary", std::string(trimmed(m_constants))});
        }
        m_part.sections = {std::move(m_levels), std::move(m_course)};
        return std::move(m_part);
    }

private:
    /// A game that does not count has no cases.
    void visit(const TalkMeasure& own, const GameFacts& game, const TakeValue& take) const
    {
        if (const auto seats = m_seats.find(&game); seats != m_seats.end()) {
            own.visit(game, seats->second, take);
        }
    }

    void addFlouts(const LabelSource& source, const std::string& sourceName, std::vector<Spread>& spreads)
    {
        std::size_t utterances = 0;
        for (const auto& entry : m_seats) {
            utterances +=
                std::ranges::count_if(entry.first->conversation.utterances, [&](const Spoken& spoken) {
                    return entry.second.contains(spoken.seat);
                });
        }
        Json json{{"source", source.source}, {"annotator", source.annotator}};
        std::vector<std::string> withheld;
        for (const Maxim maxim : allOf<Maxim>()) {
            TalkMeasure own = floutMeasure(maxim, source, sourceName);
            std::size_t sure = 0;
            std::ranges::for_each(m_compared.games, [&](const GameFacts* game) {
                visit(own, *game, [&](int, double) { ++sure; });
            });
            // Flouts are more often unsure than clean words are, so a rate on a minority of the words would
            // mislead.
            if (2 * sure < utterances) {
                withheld.push_back(capitalised(nameOf(maxim)));
                continue;
            }
            if (sure < utterances) {
                own.caveat = fmt::format(" Left out for lack of a sure label: {} of {}.", utterances - sure,
                                         counted(utterances, "utterance"));
            }
            json[own.key] = add(own, spreads);
        }
        if (!withheld.empty()) {
            m_part.lacking.push_back(fmt::format("Flouts of {} by condition, for {}: {} gave a sure label to "
                                                 "fewer than half of the utterances.",
                                                 listed(withheld, "and"), m_name, sourceName));
        }
        m_part.json["flouts"].push_back(std::move(json));
    }

    Json add(const TalkMeasure& own, std::vector<Spread>& spreads)
    {
        Json json;
        bool varies = false;
        for (const GameFactor& factor : m_compared.factors) {
            LevelComparison compared(own.measure, factor.measuredBy([&](const GameFacts& game) {
                UnitSum values;
                visit(own, game, [&](int, double value) { values = {values.sum + value, values.count + 1}; });
                return values;
            }),
                                     m_compared.unit);
            if (std::ranges::all_of(compared.chart.data,
                                    [](const Datum& datum) { return datum.figure.cases.empty(); })) {
                return json;
            }
            json["by"][factor.name] = compared.json;
            compared.chart.finding += own.caveat;
            if (const auto value = compared.constant(); !value) {
                varies = true;
                compared.addTo(m_levels.blocks);
            } else if (&factor == &m_compared.factors.back()) {
                m_constants +=
                    fmt::format("{} was {} for every {}.{}\n", own.measure.subject,
                                numberText(*value, own.measure.scale), m_compared.unit, own.caveat);
            }
            if (compared.spread && !m_talkers.isPartner) {
                spreads.push_back(*compared.spread);
            }
        }
        if (varies) {
            json["course"] = addCourse(own);
        }
        return json;
    }

    /// Returns a sentence on each unit's own slope over the turns, or nothing if that cannot be tested.
    std::string trendOf(const std::vector<std::vector<Measured>>& byTurn, const Measure& measure,
                        const std::string& level) const
    {
        struct Sums {
            double n = 0;
            double x = 0;
            double y = 0;
            double xx = 0;
            double xy = 0;
        };
        std::map<int, Sums> units;
        for (std::size_t index = 0; index < byTurn.size(); ++index) {
            const auto x = static_cast<double>(index);
            for (const Measured& own : byTurn[index]) {
                Sums& sums = units[own.place.unit];
                sums = {sums.n + 1, sums.x + x, sums.y + own.values.sum, sums.xx + x * x,
                        sums.xy + x * own.values.sum};
            }
        }
        Cases slopes;
        for (const auto& [unit, sums] : units) {
            if (const double spread = sums.n * sums.xx - sums.x * sums.x; spread > 0) {
                slopes.push_back({.unit = unit, .value = (sums.n * sums.xy - sums.x * sums.y) / spread});
            }
        }
        const auto test = TTest::paired(valuesIn(slopes));
        if (!test) {
            return {};
        }
        const char* direction = test->t > 0 ? "rose" : "fell";
        const char* trend = test->p > 0.05 ? "did not change significantly" : direction;
        return fmt::format("{} {} over the {}s{}: the slope was {}; t({:.0f}) = {}, {}.\n", measure.subject,
                           trend, m_turn, level, quotedDifference(meanOf(slopes, "").estimate, measure.scale),
                           test->degrees, numberText(test->t, Scale::Number), pClause(test->p));
    }

    Json addCourse(const TalkMeasure& own)
    {
        constexpr int lastTurnDrawn = 60;
        constexpr std::size_t mostLines = 6;
        const GameFactor& cells = m_compared.factors.back();
        Chart chart = own.measure.emptyChart(m_compared.unit);
        chart.title += fmt::format(" over {}s", m_turn);
        chart.form = Chart::Form::Lines;
        chart.across = capitalised(m_turn);
        chart.note = fmt::format("A slope is the mean of each {}'s own, over the first {} {}s at "
                                 "most. Games that ended early have no later values.",
                                 m_compared.unit, lastTurnDrawn, m_turn);
        Json json;
        for (const auto& [level, games] :
             cells.levels.size() > mostLines ? decltype(cells.levels)() : cells.levels) {
            std::vector<std::vector<Measured>> byTurn(lastTurnDrawn);
            for (const GameFacts* game : games) {
                visit(own, *game, [&](int turn, double value) {
                    if (turn <= lastTurnDrawn) {
                        byTurn[turn - 1].push_back({caseOf(*game, turn, 0.0), {}, {value, 1}});
                    }
                });
            }
            for (int turn = 1; turn <= lastTurnDrawn; ++turn) {
                if (!byTurn[turn - 1].empty()) {
                    chart.data.push_back(
                        {std::to_string(turn),
                         level,
                         {figureOfUnits(byTurn[turn - 1], own.measure, m_compared.unit).estimate}});
                    json[level].push_back(toJson(chart.data.back().figure));
                    json[level].back()["turn"] = turn;
                }
            }
            chart.finding +=
                trendOf(byTurn, own.measure, cells.levels.size() > 1 ? fmt::format(" in “{}”", level) : "");
        }
        if (!chart.finding.empty()) {
            chart.finding = std::string(trimmed(chart.finding)) + own.caveat;
            m_course.blocks.emplace_back(std::move(chart));
        }
        return json;
    }

    const ComparedGames& m_compared;
    Talkers m_talkers;
    /// The seats that they had in each game that counts.
    std::unordered_map<const GameFacts*, Seats> m_seats;
    std::string m_turn;
    std::string m_name;
    ReportSection m_levels;
    ReportSection m_course;
    std::string m_constants;
    ReportPart m_part;
};

} // namespace

ReportPart talkResults(const ComparedGames& compared, std::vector<Spread>& spreads)
{
    std::set<Talkers> all;
    for (const GameFacts* game : compared.games) {
        for (const auto& entry : game->conversation.kinds) {
            if (game->isCounted()) {
                all.insert(Talkers::at(*game, entry.first));
            }
        }
    }
    ReportPart part{Json::array()};
    for (const Talkers& talkers : all) {
        part.json.push_back(part.absorb(TalkReporter(compared, talkers).report(spreads)));
    }
    return part;
}

ReportPart talkResultsByGroup(const GameSet& begun)
{
    std::map<std::string, GameSet> byType;
    for (const GameFacts* game : begun) {
        if (!game->study || game->study->key.empty()) {
            byType[game->game->info().noun].push_back(game);
        }
    }
    ReportPart part{Json::array()};
    for (const auto& [noun, games] : byType) {
        const std::vector<GameGroup> groups = groupsOf(games);
        GameFactor factor{.name = "condition", .pairs = comparablePairs(groups)};
        std::ranges::transform(groups, std::back_inserter(factor.levels), [](const GameGroup& group) {
            return std::pair(group.plainName, group.begun);
        });
        std::vector<Spread> none;
        std::ranges::move(
            part.absorb(talkResults({byType.size() > 1 ? noun : "", games, {factor}, "game"}, none)),
            std::back_inserter(part.json));
    }
    return part;
}

} // namespace tacit
