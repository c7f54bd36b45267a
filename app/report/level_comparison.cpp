#include "report/level_comparison.h"

#include "base/text.h"
#include "base/text_file.h"
#include "stats/significance.h"

#include <cmath>

namespace tacit {

namespace {

constexpr std::size_t mostTestsQuoted = 3;

template <class Key>
std::map<Key, std::pair<Observed, UnitSum>> sumsBy(const std::vector<Measured>& values,
                                                   const std::function<Key(const Measured&)>& keyOf)
{
    std::map<Key, std::pair<Observed, UnitSum>> sums;
    for (const Measured& own : values) {
        if (own.values.count > 0) {
            auto& [place, sum] = sums.try_emplace(keyOf(own), own.place, UnitSum()).first->second;
            sum = {sum.sum + own.values.sum, sum.count + own.values.count};
            place.value = sum.sum / sum.count;
        }
    }
    return sums;
}

/// Returns the mean of a level if each of its games in doubt had given this value, less its mean as measured.
double shiftIfDoubtfulWere(const Level& level, double value)
{
    UnitSum measured;
    UnitSum worst;
    for (const Measured& own : level.values) {
        const bool hasValue = own.values.count > 0;
        const double mean = hasValue ? own.values.sum / own.values.count : 0;
        measured = {measured.sum + mean, measured.count + (hasValue ? 1 : 0)};
        if (hasValue || own.isLost) {
            worst = {worst.sum + (own.isLost || own.isInDoubt ? value : mean), worst.count + 1};
        }
    }
    return worst.sum / worst.count - measured.sum / measured.count;
}

/// The difference between two levels, with its test.
struct Contrast {
    Estimate difference;
    std::optional<TTest> test;
    std::optional<double> corrected;
    /// Whether the interval would hold zero, had every game in doubt gone as far against the difference as
    /// any went.
    bool restsOnLosses = false;

    Contrast(const Level& first, const Level& second)
    {
        const auto one = sumsBy<std::string_view>(first.values, &Measured::pairing);
        const auto other = sumsBy<std::string_view>(second.values, &Measured::pairing);
        Cases ones;
        Cases others;
        Cases differences;
        const auto add = [](Cases& cases, double value, std::size_t offset) {
            cases.push_back({.unit = static_cast<int>(cases.size() + offset), .value = value});
        };
        for (const auto& [pairing, own] : one) {
            add(ones, own.first.value, 0);
            if (const auto twin = other.find(pairing); twin != other.end()) {
                add(differences, own.first.value - twin->second.first.value, 0);
            }
        }
        std::ranges::for_each(other,
                              [&](const auto& entry) { add(others, entry.second.first.value, ones.size()); });
        const bool isPaired = 2 * differences.size() > std::min(ones.size(), others.size());
        difference =
            (isPaired ? meanOf(differences, "") : differenceOfMeans(ones, others, "one level has no values"))
                .estimate;
        test =
            isPaired ? TTest::paired(valuesIn(differences)) : TTest::welch(valuesIn(ones), valuesIn(others));
        if (test && difference.low) {
            Range met{ones.front().value, ones.front().value};
            for (const Level* level : {&first, &second}) {
                for (const Measured& own : level->values) {
                    const double mean = own.values.count > 0 ? own.values.sum / own.values.count : met.low;
                    met = {std::min(met.low, mean), std::max(met.high, mean)};
                }
            }
            restsOnLosses = test->t > 0 ? *difference.low + shiftIfDoubtfulWere(first, met.low) -
                                                  shiftIfDoubtfulWere(second, met.high) <=
                                              0
                                        : *difference.high + shiftIfDoubtfulWere(first, met.high) -
                                                  shiftIfDoubtfulWere(second, met.low) >=
                                              0;
        }
    }

    bool isBelowLevel() const { return corrected && *corrected <= 0.05; }
    bool isSignificant() const { return isBelowLevel() && !restsOnLosses; }
};

std::string levelInWords(const Level& level, const Figure& figure, Scale scale)
{
    return fmt::format("“{}” (M = {}, n = {})", level.name, quotedText(figure.estimate, scale),
                       figure.estimate.n);
}

/// `first` and `second` are the levels in words.
std::string contrastInWords(const Contrast& contrast, const Measure& measure, const std::string& first,
                            const std::string& second, const std::string& unit)
{
    const std::string gap = quotedDifference(contrast.difference, measure.scale);
    if (!contrast.test) {
        return fmt::format("{} differed by {} between {} and {}. No test can be made, because {}.",
                           measure.subject, gap, first, second,
                           contrast.difference.whyUndefined.starts_with("every")
                               ? fmt::format("the {}s did not vary", unit)
                               : fmt::format("there are too few {}s", unit));
    }
    const std::string test = fmt::format(
        "{}; {}, {}{}, {}", gap, contrast.test->statistic(), pClause(*contrast.corrected),
        contrast.corrected > contrast.test->p ? " after Holm's correction" : "", contrast.test->effect());
    if (!contrast.isBelowLevel()) {
        return fmt::format("{} did not differ significantly between {} and {}: the difference was {}.",
                           measure.subject, first, second, test);
    }
    return fmt::format("{} was {} in {} than in {}: the difference was {}.{}", measure.subject,
                       contrast.test->t > 0 ? "higher" : "lower", first, second, test,
                       contrast.restsOnLosses ? " Lost games or repeated calls could explain it." : "");
}

Json contrastJson(const Contrast& contrast, const Level& first, const Level& second)
{
    Json json{{"first", first.name},
              {"second", second.name},
              {"difference", toJson(contrast.difference)},
              {"p_holm", orNull(contrast.corrected)},
              {"significant", contrast.isSignificant()}};
    if (const auto& test = contrast.test) {
        json.update({{"test", test->isPaired ? "paired-t" : "welch"},
                     {"t", test->t},
                     {"df", test->degrees},
                     {"p", test->p},
                     {"effect_size", test->effectSize}});
    }
    return json;
}

std::vector<std::string> contrastCells(const Contrast& contrast, const Level& first, const Level& second,
                                       Scale scale)
{
    const auto& test = contrast.test;
    return {first.name,
            second.name,
            figureText({contrast.difference}, scale),
            test ? test->statistic() : "undefined",
            test ? test->effect() : "undefined",
            test ? pText(*contrast.corrected) + (contrast.isBelowLevel() && contrast.restsOnLosses
                                                     ? ", but losses could explain it"
                                                     : "")
                 : "undefined"};
}

std::vector<Contrast> contrastsOf(const MeasuredFactor& factor)
{
    std::vector<Contrast> contrasts;
    std::vector<std::optional<double>> pValues;
    for (const auto& [first, second] : factor.pairs) {
        const auto& test = contrasts.emplace_back(factor.levels[first], factor.levels[second]).test;
        pValues.push_back(test ? std::optional(test->p) : std::nullopt);
    }
    pValues = holmCorrected(pValues);
    for (std::size_t index = 0; index < contrasts.size(); ++index) {
        contrasts[index].corrected = pValues[index];
    }
    return contrasts;
}

std::optional<Spread> spreadOfContrasts(const std::vector<Contrast>& contrasts, const Measure& measure,
                                        const MeasuredFactor& factor)
{
    const auto tested =
        std::ranges::find_if(contrasts, [](const Contrast& own) { return own.test.has_value(); });
    if (tested == contrasts.end()) {
        return std::nullopt;
    }
    UnitSum squares;
    std::set<int> units;
    for (const Contrast& own : contrasts) {
        if (own.test && own.test->isPaired == tested->test->isPaired) {
            squares = {squares.sum + std::pow(own.test->deviation, 2), squares.count + 1};
        }
    }
    for (const Level& level : factor.levels) {
        std::ranges::for_each(sumsBy<int>(level.values, [](const Measured& own) { return own.place.unit; }),
                              [&](const auto& entry) { units.insert(entry.first); });
    }
    return Spread{measure,
                  factor.name,
                  static_cast<int>(factor.levels.size()),
                  tested->test->isPaired,
                  std::sqrt(squares.sum / squares.count),
                  static_cast<int>(units.size())};
}

} // namespace

Chart Measure::emptyChart(const std::string& unit) const
{
    const bool isBounded = std::isfinite(range.low) && std::isfinite(range.high);
    return {.title = title,
            .scale = scale,
            .note = note,
            .axis = isBounded ? std::optional(range) : std::nullopt,
            .measure = axisTitle,
            .unit = unit};
}

MeasuredFactor GameFactor::measuredBy(const std::function<UnitSum(const GameFacts&)>& valuesOf) const
{
    MeasuredFactor factor{name, {}, pairs};
    for (const auto& [levelName, games] : levels) {
        Level& level = factor.levels.emplace_back(Level{levelName});
        for (const GameFacts* game : games) {
            const bool isLost = game->isUnused || !game->isFinished;
            level.values.push_back({caseOf(*game, 0, 0.0), game->pairing,
                                    isLost ? UnitSum() : valuesOf(*game), isLost, game->isInDoubt()});
            level.losses = {level.losses.lostGames + (isLost ? 1 : 0),
                            level.losses.repeatedCalls + game->repeatedCalls};
        }
    }
    return factor;
}

LevelPairs allPairsOf(std::size_t levels)
{
    constexpr std::size_t mostInAllPairs = 8;
    LevelPairs pairs;
    for (std::size_t first = 0; first < (levels > mostInAllPairs ? 1 : levels); ++first) {
        for (std::size_t second = first + 1; second < levels; ++second) {
            pairs.emplace_back(first, second);
        }
    }
    return pairs;
}

Figure figureOfUnits(const std::vector<Measured>& values, const Measure& measure, const std::string& unit)
{
    const auto sums = sumsBy<int>(values, [](const Measured& own) { return own.place.unit; });
    Figure figure;
    // A share's interval depends on how many cases a unit has. Each unit is given the usual number, and so
    // the same weight.
    double inverses = 0;
    for (const auto& [number, own] : sums) {
        figure.cases.push_back(own.first);
        inverses += 1 / own.second.count;
    }
    const bool isShare = measure.scale == Scale::Share && !sums.empty();
    const double weight =
        isShare ? std::max(1.0, std::round(static_cast<double>(sums.size()) / inverses)) : 1;
    UnitSums units;
    std::ranges::for_each(figure.cases, [&](const Observed& own) {
        units[own.unit] = {own.value * weight, weight};
    });
    figure.estimate = isShare ? shareEstimate(units, "")
                              : meanEstimate(units, "no " + unit + " has a value for it", measure.range);
    figure.estimate.n = static_cast<int>(sums.size());
    figure.estimate.whyUndefined =
        toQString(figure.estimate.whyUndefined).replace("game", toQString(unit)).toStdString();
    return figure;
}

Estimate differenceOfLevels(const Level& first, const Level& second)
{
    return Contrast(first, second).difference;
}

LevelComparison::LevelComparison(const Measure& measure, const MeasuredFactor& factor,
                                 const std::string& unit)
    : chart(measure.emptyChart(unit)),
      tests{"Tests: " + measure.title,
            {"First", "Less the second", "Difference", "Test", "Effect size", "p (Holm)"}},
      json{{"levels", Json::object()}, {"tests", Json::array()}}
{
    chart.across = capitalised(factor.name);
    for (const Level& level : factor.levels) {
        chart.data.push_back(
            {level.losses.beside(level.name), measure.axisTitle, figureOfUnits(level.values, measure, unit)});
        json["levels"][level.name] = toJson(chart.data.back().figure);
    }
    const auto inWords = [&](std::size_t level) {
        return levelInWords(factor.levels[level], chart.data[level].figure, measure.scale);
    };
    const std::vector<Contrast> contrasts = contrastsOf(factor);
    std::multimap<double, std::string> sentences;
    for (std::size_t index = 0; index < contrasts.size(); ++index) {
        const Contrast& contrast = contrasts[index];
        const auto [first, second] = factor.pairs[index];
        json["tests"].push_back(contrastJson(contrast, factor.levels[first], factor.levels[second]));
        if (contrast.difference.value) {
            tests.rows.push_back(
                contrastCells(contrast, factor.levels[first], factor.levels[second], measure.scale));
            sentences.emplace(contrast.test ? contrast.test->p : 2,
                              contrastInWords(contrast, measure, inWords(first), inWords(second), unit));
        }
    }
    if (sentences.size() > mostTestsQuoted) {
        chart.finding =
            fmt::format("{} of {} comparisons showed a significant difference. This is the clearest. {}",
                        std::ranges::count_if(contrasts, &Contrast::isSignificant), sentences.size(),
                        sentences.begin()->second);
    } else if (!sentences.empty()) {
        std::ranges::for_each(sentences, [&](const auto& entry) {
            chart.finding += (chart.finding.empty() ? "" : "\n") + entry.second;
        });
    } else if (const Estimate& only = chart.data.front().figure.estimate;
               chart.data.size() == 1 && only.value) {
        chart.finding = fmt::format("{} was on average {} (n = {}).", measure.subject,
                                    quotedText(only, measure.scale), counted(only.n, unit));
    } else {
        chart.finding = spreadOf(chart, measure.axisTitle, measure.subject);
    }
    spread = spreadOfContrasts(contrasts, measure, factor);
    if (spread) {
        spread->unit = unit;
    }
}

std::optional<double> LevelComparison::constant() const
{
    std::optional<double> first;
    for (const Datum& datum : chart.data) {
        for (const Observed& own : datum.figure.cases) {
            first = first.value_or(own.value);
            if (std::abs(own.value - *first) > 1e-12) {
                return std::nullopt;
            }
        }
    }
    return first;
}

void LevelComparison::addTo(std::vector<ReportBlock>& blocks) const
{
    if (std::ranges::any_of(chart.data, [](const Datum& datum) { return datum.figure.estimate.n > 0; })) {
        blocks.emplace_back(chart);
    }
    if (tests.rows.size() > mostTestsQuoted) {
        blocks.emplace_back(tests);
    }
}

} // namespace tacit
