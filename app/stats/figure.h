#pragma once

#include "stats/estimate.h"

namespace tacit {

/// One observation, and where it was made.
struct Observed {
    /// The game's index in the report's list of games. It is negative for an answer to a questionnaire.
    int game = 0;
    /// Turns are counted from 1. Zero means that the observation is about the whole game.
    int turn = 0;
    /// The number of the game, pair of probes or participant that the observation belongs to. Intervals treat
    /// different units as independent.
    int unit = 0;
    double value = 0;
};

using Cases = std::vector<Observed>;

std::vector<double> valuesIn(const Cases& cases);

/// An estimate with the cases behind it.
struct Figure {
    Estimate estimate;
    Cases cases;

    /// These say whether the whole interval lies above zero, or below it.
    bool isSurelyPositive() const { return estimate.low > 0.0; }
    bool isSurelyNegative() const { return estimate.high && *estimate.high < 0; }
};

/// Returns the mean of the cases. If there are none, `whyNone` is given as the reason.
Figure meanOf(const Cases& cases, const std::string& whyNone, Range range = {});
/// Returns the mean of values from 0 to 1, such as whether something holds.
Figure shareOf(const Cases& cases, const std::string& whyNone);
/// Returns the first mean minus the second.
Figure differenceOfMeans(const Cases& first, const Cases& second, const std::string& whyNone);
Figure differenceOfShares(const Cases& first, const Cases& second, const std::string& whyNone);
/// Returns the expected calibration error. `stated` groups the cases by the chance that was stated for them,
/// and the error is the gap between that chance and the group's mean, weighted by the group's size.
Figure calibrationErrorOf(const std::map<double, Cases>& stated, const std::string& whyNone);

inline Json toJson(const Figure& figure)
{
    return toJson(figure.estimate);
}

/// How a value is written: with two decimals, as a whole percentage, as game points with one decimal, or as a
/// count.
enum class Scale : std::uint8_t { Number, Share, Points, Count };

std::string numberText(double value, Scale scale);
/// Returns text such as "0.028" or "< 0.001".
std::string pText(double p);
/// Returns text such as "p = 0.028" or "p < 0.001".
std::string pClause(double p);
/// Returns text for a sentence, such as "0.62, 95% CI 0.55 to 0.70". The figure must have a value.
std::string quotedText(const Estimate& estimate, Scale scale);
/// Works like `quotedText` for a difference, which between shares is in percentage points.
std::string quotedDifference(const Estimate& estimate, Scale scale);
/// Returns text such as "62% (55% to 70%)", or "undefined".
std::string figureText(const Figure& figure, Scale scale = Scale::Number);
/// Returns `figureText` with the n added, or for a difference the n of each side. For an undefined figure it
/// gives the reason.
std::string fullText(const Figure& figure, Scale scale = Scale::Number);

} // namespace tacit
