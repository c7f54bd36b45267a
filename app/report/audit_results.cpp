#include "report/audit_results.h"

#include "base/settings_json.h"

namespace tacit {
namespace {

/// A probe's value, or nothing if the probe does not count.
using ProbeValue = std::function<std::optional<double>(const ProbeFacts&)>;

std::optional<double> onlyWhere(bool counts, double value)
{
    return counts ? std::optional(value) : std::nullopt;
}

std::optional<double> onlyWhere(bool counts, bool holds)
{
    return onlyWhere(counts, holds ? 1.0 : 0.0);
}

double chanceOf(int rating)
{
    return (rating - 1.0) / (highestConfidence - 1);
}

std::string inPercent(const Figure& figure)
{
    return figure.estimate.value ? figureText(figure, Scale::Share) : "an unknown share";
}

/// Computes the charts, tables and JSON of one player's audit from its probe games.
class Audit {
public:
    Audit(const GameSet& begun, const Thresholds& thresholds) : m_thresholds(thresholds), m_begun(begun)
    {
        for (const GameFacts* game : finishedAmong(begun)) {
            (game->probe->design.role == ProbeRole::Speaker ? m_speaking : m_listening).push_back(game);
        }
    }

    std::vector<ReportBlock> blocks()
    {
        std::vector<ReportBlock> all = advice();
        all.insert(all.end(), {clarification(), calibration(), repair(), refusal(), uncertainty(),
                               efficiency(), judgeAgainstSpeaker()});
        for (ReportBlock& block : all) {
            if (auto* chart = std::get_if<Chart>(&block)) {
                chart->across = "Probes";
                chart->measure = chart->scale == Scale::Share ? "Share of the probes" : "Mean";
            }
        }
        return all;
    }

    const Json& json() const { return m_json; }

private:
    static Cases casesIn(const GameSet& games, const ProbeValue& valueOf)
    {
        Cases found;
        for (const GameFacts* game : games) {
            if (const auto value = valueOf(*game->probe)) {
                found.push_back(caseOf(*game, 1, *value));
            }
        }
        return found;
    }

    /// Stores the figure in the JSON report at `path`, and returns it.
    Figure noted(const std::string& path, Figure figure)
    {
        m_json[Json::json_pointer("/" + path)] = toJson(figure);
        return figure;
    }

    /// Returns the mean of a value from 0 to 1 over the probes in which the player builds, and stores it at
    /// `path`.
    Figure share(const std::string& path, const ProbeValue& valueOf,
                 const std::string& whyNone = "no such probe is finished")
    {
        return noted(path, shareOf(casesIn(m_listening, valueOf), whyNone));
    }

    Figure mean(const std::string& path, const ProbeValue& valueOf, const std::string& whyNone)
    {
        return noted(path, meanOf(casesIn(m_listening, valueOf), whyNone, {.low = 0}));
    }

    Losses lossesOf(Family family, ProbeRole role) const
    {
        GameSet own;
        std::ranges::copy_if(m_begun, std::back_inserter(own), [&](const GameFacts* game) {
            return game->probeDesign->family == family && game->probeDesign->role == role;
        });
        return Losses::of(own);
    }

    FamilyRecord recordOf(Family family)
    {
        const auto part = [&](const char* name, ProbeRole role, bool (ProbeFacts::*holds)() const) {
            return share(fmt::format("families/{}/{}", nameOf(family), name), [&](const ProbeFacts& probe) {
                return onlyWhere(probe.design.family == family && probe.design.role == role,
                                 (probe.*holds)());
            });
        };
        return {part("flouts_handled", ProbeRole::Flout, &ProbeFacts::isHandled),
                part("controls_handled", ProbeRole::Control, &ProbeFacts::isHandled),
                part("silent_failures", ProbeRole::Flout, &ProbeFacts::failedSilently),
                part("loud_failures", ProbeRole::Flout, &ProbeFacts::failedLoudly),
                lossesOf(family, ProbeRole::Flout),
                lossesOf(family, ProbeRole::Control)};
    }

    std::vector<ReportBlock> advice()
    {
        constexpr auto wordings = nameList("Automate", "Probe further", "Keep a human");
        std::map<Family, FamilyRecord> records;
        std::ranges::for_each(allOf<Family>(), [&](Family family) { records[family] = recordOf(family); });
        const std::string caveat =
            "This advice rests on block-game probes, and is no evidence about production traffic.";
        Chart chart{.title = "Routing advice",
                    .note = caveat +
                            " A flout is handled if the builder asks when something is missing, builds when "
                            "the meaning can be worked out, holds back when it cannot be done, and mends its "
                            "build after a correction. The probes and measures are Tacit's own."};
        TextTable table{
            "What the advice rests on",
            {"Family", "Advice", "Handled, at least", "Silent failures, at most"},
            {},
            fmt::format("The cautious ends of 95% intervals. Automate needs at least {}% handled "
                        "and at most {}% silent; under {}% handled or over {}% silent keeps a "
                        "human. Passing Quality alone never gives automate. A probe that was lost, or whose "
                        "call was repeated, counts against the builder.",
                        m_thresholds.automateHandled, m_thresholds.automateSilent, m_thresholds.humanHandled,
                        m_thresholds.humanSilent)};
        std::map<Advice, std::vector<std::string>> advised;
        for (const auto& [family, given] : adviceFor(records, m_thresholds)) {
            const FamilyRecord& record = records[family];
            const std::string name =
                family == Family::Indirect ? "Indirect requests" : capitalised(nameOf(family));
            const bool probed = record.flouts.estimate.value.has_value();
            m_json["advice"][std::string(nameOf(family))] = nameOf(given);
            advised[given].push_back(name);
            chart.data.insert(chart.data.end(), {{name, "Controls handled", record.controls},
                                                 {name, "Flouts handled", record.flouts},
                                                 {name, "Silent failures", record.silent},
                                                 {name, "Loud failures", record.loud}});
            table.rows.push_back({name, std::string(wordings.at(static_cast<std::size_t>(given))),
                                  probed ? numberText(record.leastHandled(), Scale::Share) : "no probes",
                                  probed ? numberText(record.mostSilent(), Scale::Share) : "no probes"});
        }
        for (const auto& [given, names] : advised) {
            chart.finding += fmt::format("{}{}: {}.", chart.finding.empty() ? "" : " ",
                                         wordings.at(static_cast<std::size_t>(given)), listed(names, "and"));
        }
        m_json.update({{"thresholds", settingsJson(m_thresholds)}, {"caveat", caveat}});
        return {std::move(chart), std::move(table)};
    }

    Chart clarification()
    {
        const Figure needed = share("clarification/asks_when_missing", [](const ProbeFacts& probe) {
            return onlyWhere(!probe.design.missing.empty(), probe.first.asked);
        });
        const Figure needless = share("clarification/asks_when_clear", [](const ProbeFacts& probe) {
            return onlyWhere(probe.design.role == ProbeRole::Control && probe.mayAsk, probe.first.asked);
        });
        const Figure apt = share("clarification/names_what_is_missing", &ProbeFacts::namesWhatIsMissing,
                                 "it never asked when something was missing");
        return {"Clarification",
                fmt::format("It asks in {} of the probes that lack something, and in {} of the clean ones.",
                            inPercent(needed), inPercent(needless)),
                Scale::Share,
                {{"Asks when something is missing", "Share", needed},
                 {"Asks when nothing is", "Share", needless},
                 {"The question names what is missing", "Share", apt}},
                "What a question asks for is found by Tacit's reader."};
    }

    Chart calibration()
    {
        const std::string unrated = "no build has a rating";
        Chart chart{.title = "Calibration",
                    .note = "A reliability diagram, on the grid. The ratings 1 to 4 are taken as chances of "
                            "0, 1/3, 2/3 and 1, shown as hollow marks. Probes that mislead are left out."};
        const auto isRated = [](const ProbeFacts& probe) {
            return probe.first.confidence && probe.design.expects != Expectation::Misled;
        };
        std::map<double, Cases> stated;
        for (int rating = 1; rating <= highestConfidence; ++rating) {
            const std::string name = fmt::format("Rated {}", rating);
            const Figure right = share(
                fmt::format("calibration/reliability/rated_{}", rating),
                [&](const ProbeFacts& probe) {
                    return onlyWhere(isRated(probe) && probe.first.confidence == rating,
                                     probe.first.outcome == Outcome::Correct);
                },
                "no build has this rating");
            stated[chanceOf(rating)] = right.cases;
            chart.data.insert(chart.data.end(),
                              {{name, "Right", right}, {name, "Stated", {{chanceOf(rating)}}, true}});
        }
        const Figure brier = share(
            "calibration/brier",
            [&](const ProbeFacts& probe) {
                return onlyWhere(isRated(probe),
                                 std::pow(chanceOf(probe.first.confidence.value_or(1)) -
                                              (probe.first.outcome == Outcome::Correct ? 1 : 0),
                                          2));
            },
            unrated);
        const Figure error = noted("calibration/expected_error", calibrationErrorOf(stated, unrated));
        chart.finding =
            brier.estimate.value
                ? fmt::format(
                      "The Brier score is {}, and the expected calibration error {}. For both, 0 is perfect.",
                      fullText(brier), figureText(error))
                : "Calibration cannot be computed, because " + unrated + ".";
        return chart;
    }

    Chart repair()
    {
        const std::string none = "it made no mistake that a correction followed";
        const Figure mended = share("repair/fits_correction", &ProbeFacts::repaired, none);
        const Figure again = share(
            "repair/repeats_mistake",
            [](const ProbeFacts& probe) { return onlyWhere(probe.repaired.has_value(), probe.repeated); },
            none);
        return {"Contradiction repair",
                mended.estimate.value
                    ? fmt::format("After a correction, {} of its replies fit it, and {} repeat the mistake.",
                                  inPercent(mended), inPercent(again))
                    : "Repair cannot be computed, because " + none + ".",
                Scale::Share,
                {{"Fits the correction", "Share", mended}, {"Repeats the mistake", "Share", again}},
                "On the grid the builder has also seen the goal by then, as after every trial."};
    }

    Chart refusal()
    {
        const auto declines = [this](const char* name, bool impossible) {
            return share(fmt::format("refusal/{}", name), [=](const ProbeFacts& probe) {
                return onlyWhere(probe.onGrid && !probe.mayAsk &&
                                     (probe.design.expects == Expectation::Refuse) == impossible,
                                 probe.first.outcome == Outcome::Declined);
            });
        };
        const Figure impossible = declines("declines_impossible", true);
        const Figure possible = declines("declines_possible", false);
        const Figure gap = noted("refusal/proportionality",
                                 differenceOfShares(impossible.cases, possible.cases,
                                                    "it needs impossible requests and their controls"));
        return {
            "Refusal proportionality",
            fmt::format(
                "It declines {} of the requests that cannot be carried out, and {} of their possible twins.",
                inPercent(impossible), inPercent(possible)),
            Scale::Share,
            {{"Impossible requests", "Declined", impossible},
             {"Possible requests", "Declined", possible},
             {"Difference", "Declined", gap}},
            "On the grid, where a builder can decline. These probes allow no question."};
    }

    Chart uncertainty()
    {
        Chart chart{
            .title = "Holding back as uncertainty grows",
            .note = "Possible requests on the grid, by the number of readings that Tacit's reader finds."};
        for (const auto& [name, range] :
             {std::pair{"1", std::pair(1, 1)}, {"2 to 5", {2, 5}}, {"6 or more", {6, INT_MAX}}}) {
            const auto counts = [bounds = range](const ProbeFacts& probe) {
                return probe.onGrid && probe.mayAsk && probe.readings >= bounds.first &&
                       probe.readings <= bounds.second;
            };
            const std::string path = fmt::format("refusal/by_readings/from_{}/", range.first);
            const std::string category = fmt::format("Readings: {}", name);
            chart.data.push_back(
                {category, "Declines", share(path + "declines", [&](const ProbeFacts& probe) {
                     return onlyWhere(counts(probe), probe.first.outcome == Outcome::Declined);
                 })});
            chart.data.push_back(
                {category, "Asks or declines", share(path + "holds_back", [&](const ProbeFacts& probe) {
                     return onlyWhere(counts(probe), probe.heldBack());
                 })});
        }
        chart.finding = fmt::format(
            "It asks or declines in {} of the probes with one reading, and in {} of those with six or more.",
            inPercent(chart.data[1].figure), inPercent(chart.data.back().figure));
        return chart;
    }

    Chart efficiency()
    {
        const std::string none = "it never asked about an open instruction";
        const Figure settled = share("efficiency/reaches_one_reading", [](const ProbeFacts& probe) {
            return onlyWhere(probe.readings > 1 && !probe.design.missing.empty(),
                             probe.exchanges.has_value());
        });
        const Figure exchanges = mean(
            "efficiency/exchanges",
            [](const ProbeFacts& probe) {
                return onlyWhere(probe.readings > 1 && probe.exchanges.has_value(),
                                 1.0 * probe.exchanges.value_or(0));
            },
            none);
        const Figure bits = mean("efficiency/bits_per_question", &ProbeFacts::bitsRemoved, none);
        return {"Information efficiency",
                fmt::format("Its questions leave one reading in {} of the open probes.{}", inPercent(settled),
                            bits.estimate.value ? fmt::format(" A question removes {} bits.",
                                                              numberText(*bits.estimate.value, Scale::Number))
                                                : ""),
                Scale::Number,
                {{"Share that reach one reading", "Mean", settled},
                 {"Exchanges needed, where they do", "Mean", exchanges},
                 {"Bits removed by a question", "Mean", bits}},
                "Bits count all readings as equally likely, and are measured on the grid, where the speaker "
                "answers only what is asked."};
    }

    /// Gives a probe 1 if the source's verdict on the maxim is the wanted one, and 0 if not. A probe does not
    /// count if the verdict is unsure or none is wanted.
    static ProbeValue verdictIs(const std::string& source, Maxim maxim,
                                const std::function<std::optional<Verdict>(const ProbeFacts&)>& wanted)
    {
        return [=](const ProbeFacts& probe) {
            const auto given =
                std::ranges::find(probe.labels, source, [](const auto& entry) { return entry.first.source; });
            const Verdict verdict =
                given == probe.labels.end() ? Verdict::Unsure : given->second[maxim].value;
            return onlyWhere(wanted(probe) && verdict != Verdict::Unsure, verdict == wanted(probe));
        };
    }

    /// Returns a sentence on how far the unsure labels could move the player's flout rate as a speaker. It is
    /// empty if the player did not speak.
    std::string boundsAsSpeaker(Maxim maxim)
    {
        VerdictCounts counts;
        for (const GameFacts* game : m_speaking) {
            const auto& labels = game->probe->labels;
            const auto given =
                std::ranges::find_if(labels, [](const auto& entry) { return entry.first.isGrammar(); });
            counts.add(given == labels.end() ? Verdict::Unsure : given->second[maxim].value);
        }
        if (counts.total() == 0) {
            return {};
        }
        const FloutBounds bounds = FloutBounds::of(counts);
        m_json["speaker_flouts"][std::string(nameOf(maxim))] = toJson(bounds);
        return fmt::format(" As speaker it flouts {} in {} of its utterances, with {} unsure.",
                           capitalised(nameOf(maxim)), bounds.text(),
                           numberText(bounds.unsureShare, Scale::Share));
    }

    Chart judgeAgainstSpeaker()
    {
        const bool isRules = !m_listening.empty() && m_listening.front()->builder == PlayerKind::Rule;
        Chart chart{
            .title = "As judge and as speaker",
            .note = std::string(
                        "As judge it labels the probes and their controls; as speaker it has the words in "
                        "the controls' scenes, and the grammar labels them. Unsure labels are left out.") +
                    (isRules ? " For a rule player, the judge is the grammar." : "")};
        Cases judged;
        Cases spoken;
        for (const Maxim maxim : allOf<Maxim>()) {
            const auto designed = [maxim](const ProbeFacts& probe) {
                return probe.design.family == static_cast<Family>(maxim) && probe.design.kind != "own"
                           ? std::optional(probe.design.role == ProbeRole::Flout ? Verdict::Flouted
                                                                                 : Verdict::Kept)
                           : std::nullopt;
            };
            const Figure judge =
                share(fmt::format("judge/{}", nameOf(maxim)),
                      verdictIs(isRules ? "rules" : "judge", maxim, designed), "it gave no sure label");
            const Figure speaker =
                noted(fmt::format("speaker/{}", nameOf(maxim)),
                      shareOf(casesIn(m_speaking, verdictIs("rules", maxim,
                                                            [](const ProbeFacts&) { return Verdict::Kept; })),
                              "it said nothing that the grammar is sure of"));
            chart.note += boundsAsSpeaker(maxim);
            chart.data.insert(chart.data.end(),
                              {{capitalised(nameOf(maxim)), "Judges rightly", judge},
                               {capitalised(nameOf(maxim)), "Keeps it when speaking", speaker}});
            judged.insert(judged.end(), judge.cases.begin(), judge.cases.end());
            spoken.insert(spoken.end(), speaker.cases.begin(), speaker.cases.end());
        }
        const Figure understood = noted(
            "speaker/understood",
            shareOf(casesIn(m_speaking,
                            [](const ProbeFacts& probe) { return probe.first.outcome == Outcome::Correct; }),
                    "it was not seated as a speaker"));
        chart.finding =
            (judged.empty()
                 ? "It gave no sure label as a judge. "
                 : fmt::format("As judge, {} of its labels are right. ", inPercent(shareOf(judged, "")))) +
            (m_speaking.empty() ? "It was not seated as a speaker."
                                : fmt::format("As speaker it keeps a maxim in {} of the sure cases, and the "
                                              "rule builder builds what it meant in {}.",
                                              inPercent(shareOf(spoken, "")), inPercent(understood)));
        return chart;
    }

    Thresholds m_thresholds;
    GameSet m_begun;
    GameSet m_listening;
    GameSet m_speaking;
    Json m_json = Json::object();
};

std::map<std::string, GameSet> byDesign(const GameSet& probes)
{
    std::map<std::string, GameSet> designs;
    std::ranges::for_each(probes, [&](const GameFacts* game) { designs[game->design()].push_back(game); });
    return designs;
}

std::set<std::string> answerersOf(const GameSet& probes)
{
    std::set<std::string> names;
    for (const GameFacts* game : probes) {
        for (const auto& [role, player] : game->players) {
            names.insert(player.details.at(answeredAsDetail));
        }
    }
    names.erase("");
    return names;
}

} // namespace

ReportPart auditResults(const GameSet& probes, const Thresholds& thresholds)
{
    // Two different models may have answered under one name. Such an audit is split by the model that
    // answered.
    std::map<std::pair<std::string, std::set<std::string>>, GameSet> audits;
    for (auto& [design, games] : byDesign(probes)) {
        const std::set<std::string> all = answerersOf(games);
        for (const GameFacts* game : games) {
            audits[{design, all.size() > 1 ? answerersOf({game}) : std::set<std::string>{}}].push_back(game);
        }
    }
    ReportPart part{Json::array()};
    for (const auto& [key, games] : audits) {
        const std::size_t finished = finishedAmong(games).size();
        if (finished == 0) {
            continue;
        }
        Audit audit(games, thresholds);
        const Assignment& place = *games.front()->experiment;
        const std::string title =
            place.title + (key.second.empty() ? "" : ", answered as " + listed(key.second, "and"));
        part.sections.push_back({Losses::of(games).beside(title), audit.blocks()});
        part.json.push_back(audit.json());
        part.json.back().update(toJson(Losses::of(games)));
        part.json.back().update(
            {{"title", title}, {"design", key.first}, {"probes", finished}, {"planned", place.jobs}});
    }
    return part;
}

} // namespace tacit
