#include "report/talk_results.h"

#include "base/text.h"

namespace tacit {

namespace {

/// The players whose talk is measured together. A participant is never pooled with their partners, nor a
/// person with a model.
struct Talkers {
    bool isPartner = true;
    PlayerKind kind = PlayerKind::Person;
    std::string side;

    static Talkers at(const GameFacts& game, Seat seat)
    {
        const bool isParticipant = game.study && !game.study->key.empty() && game.study->role == seat;
        return {!isParticipant, isParticipant ? PlayerKind::Person : game.conversation.kinds.at(seat),
                sideOf(seat)};
    }

    std::string name() const
    {
        constexpr auto kinds = nameList("people", "models", "rule players", "scripts", "agents");
        return isPartner ? fmt::format("{} as {}", kinds.at(static_cast<std::size_t>(kind)), side)
                         : "participants";
    }

    auto operator<=>(const Talkers&) const = default;
};

/// Takes the turn and the value of one case.
using TakeValue = std::function<void(int turn, double value)>;
using Seats = std::set<Seat>;

struct TalkMeasure {
    std::string key;
    Measure measure;
    std::function<void(const GameFacts&, const Seats&, const TakeValue&)> visit;
    /// A sentence that must go with every finding.
    std::string caveat;
};

TalkMeasure ofUtterances(std::string key, Measure measure, std::optional<double> (*valueOf)(const Spoken&))
{
    return {std::move(key), std::move(measure),
            [valueOf](const GameFacts& game, const Seats& seats, const TakeValue& take) {
                for (const Spoken& spoken : game.conversation.utterances) {
                    if (const auto value = seats.contains(spoken.seat) && !spoken.isConfirmation
                                               ? valueOf(spoken)
                                               : std::nullopt) {
                        take(spoken.turn, *value);
                    }
                }
            }};
}

TalkMeasure ofTimes(const std::string& name, const std::string& turn, std::optional<double> TimeTaken::*field,
                    const std::string& note)
{
    return {name + "_seconds",
            {capitalised(name) + " time",
             fmt::format("{} time per {} (s)", capitalised(name), turn),
             fmt::format("The {} time per {}, in seconds,", name, turn),
             Scale::Number,
             {.low = 0},
             note},
            [field](const GameFacts& game, const Seats& seats, const TakeValue& take) {
                for (const auto& [key, taken] : game.conversation.times) {
                    if (seats.contains(key.second) && taken.*field) {
                        take(key.first, *(taken.*field));
                    }
                }
            }};
}

TalkMeasure ofCounts(const std::string& name, const std::string& turn, bool Spoken::*counts,
                     const std::string& note)
{
    return {name,
            {capitalised(name),
             fmt::format("{} per {}", capitalised(name), turn),
             fmt::format("The number of {} per {}", name, turn),
             Scale::Number,
             {.low = 0},
             note},
            [counts](const GameFacts& game, const Seats& seats, const TakeValue& take) {
                std::vector<int> inTurn(game.results.size());
                for (const Spoken& spoken : game.conversation.utterances) {
                    if (seats.contains(spoken.seat) && spoken.*counts &&
                        std::cmp_less_equal(spoken.turn, inTurn.size())) {
                        ++inTurn[spoken.turn - 1];
                    }
                }
                for (int index = 0; index < std::ssize(inTurn); ++index) {
                    take(index + 1, inTurn[index]);
                }
            }};
}

std::vector<TalkMeasure> plainTalkMeasures(const std::string& turn)
{
    return {
        ofUtterances("words",
                     {"Length of utterances",
                      "Words per utterance",
                      "The number of words per utterance",
                      Scale::Number,
                      {.low = 0}},
                     [](const Spoken& spoken) { return std::optional<double>(spoken.words); }),
        ofTimes("thinking", turn, &TimeTaken::thinking, "From getting the floor to the first key or click."),
        ofTimes("typing", turn, &TimeTaken::typing, "From the first key or click to sending."),
        ofTimes("reply", turn, &TimeTaken::replying, "The time that the calls to the service took."),
        ofCounts("questions", turn, &Spoken::isQuestion,
                 "A question is sent as one, or has a question mark."),
        ofCounts("repairs", turn, &Spoken::isRepair,
                 "A repair answers the Builder's question, or is a Director's message after a question or a "
                 "refused move. This is Tacit's own definition."),
        ofUtterances("alignment",
                     {"Lexical alignment",
                      "Alignment above chance",
                      "Lexical alignment",
                      Scale::Number,
                      {},
                      "The share of an utterance's content words that the partners had used, less that share "
                      "against the partners of other games. This is Tacit's own definition."},
                     [](const Spoken& spoken) { return spoken.alignment; })};
}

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
    void visit(const TalkMeasure& own, const GameFacts& game, const TakeValue& take) const
    {
        Seats seats;
        for (const auto& entry : game.conversation.kinds) {
            if (Talkers::at(game, entry.first) == m_talkers) {
                seats.insert(entry.first);
            }
        }
        if (!seats.empty()) {
            own.visit(game, seats, take);
        }
    }

    void addFlouts(const LabelSource& source, const std::string& sourceName, std::vector<Spread>& spreads)
    {
        Json json{{"source", source.source}, {"annotator", source.annotator}};
        std::vector<std::string> withheld;
        for (const Maxim maxim : allOf<Maxim>()) {
            const std::string name = capitalised(nameOf(maxim));
            UnitSum sure;
            TalkMeasure own{
                std::string(nameOf(maxim)),
                {fmt::format("Flouts of {}, by {}", name, sourceName), "Utterances that flout " + name,
                 fmt::format("The share of utterances that flouted {}, by {},", name, sourceName),
                 Scale::Share, zeroToOne, "Only sure labels count. The flout rates have the bounds."},
                [&](const GameFacts& game, const Seats& seats, const TakeValue& take) {
                    const auto given = game.verdicts.find(source);
                    for (std::size_t index = 0; index < game.conversation.utterances.size(); ++index) {
                        const Spoken& spoken = game.conversation.utterances[index];
                        const Verdict verdict = given == game.verdicts.end()
                                                    ? Verdict::Unsure
                                                    : given->second[index]
                                                          .at(static_cast<std::size_t>(maxim))
                                                          .value_or(Verdict::Unsure);
                        sure.count += seats.contains(spoken.seat) ? 1 : 0;
                        if (seats.contains(spoken.seat) && verdict != Verdict::Unsure) {
                            take(spoken.turn, verdict == Verdict::Flouted ? 1 : 0);
                        }
                    }
                }};
            for (const GameFacts* game : m_compared.games) {
                if (game->isCounted()) {
                    visit(own, *game, [&](int, double) { ++sure.sum; });
                }
            }
            // Flouts are more often unsure than clean words are, so a rate on a minority of the words would
            // mislead.
            if (2 * sure.sum < sure.count) {
                withheld.push_back(name);
            } else if (sure.count > 0) {
                own.caveat =
                    sure.sum == sure.count
                        ? ""
                        : fmt::format(" {} of {} had no sure label, and are left out.", sure.count - sure.sum,
                                      counted(static_cast<std::size_t>(sure.count), "utterance"));
                json[own.key] = add(own, spreads);
            }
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
            double n = 0, x = 0, y = 0, xx = 0, xy = 0;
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
        return !test ? ""
                     : fmt::format("{} changed from one {} to the next{} by {}; t({:.0f}) = {}, {}.\n",
                                   measure.subject, m_turn, level,
                                   quotedDifference(meanOf(slopes, "").estimate, measure.scale),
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
        chart.note = fmt::format("A change is the mean of each {}'s own slope, over the first {} {}s at "
                                 "most. Games that ended early have no later values.",
                                 m_compared.unit, lastTurnDrawn, m_turn);
        Json json;
        for (const auto& [level, games] :
             cells.levels.size() > mostLines ? decltype(cells.levels)() : cells.levels) {
            std::vector<std::vector<Measured>> byTurn(lastTurnDrawn);
            for (const GameFacts* game : games) {
                if (game->isCounted()) {
                    visit(own, *game, [&](int turn, double value) {
                        if (turn <= lastTurnDrawn) {
                            byTurn[turn - 1].push_back({caseOf(*game, turn, 0.0), {}, {value, 1}});
                        }
                    });
                }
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
        std::ranges::transform(groups, std::back_inserter(factor.levels),
                               [](const GameGroup& group) { return std::pair(group.name, group.begun); });
        std::vector<Spread> none;
        std::ranges::move(
            part.absorb(talkResults({byType.size() > 1 ? noun : "", games, {factor}, "game"}, none)),
            std::back_inserter(part.json));
    }
    return part;
}

} // namespace tacit
