#pragma once

#include "stats/estimate.h"

namespace tacit {

/// One observation, and where it was made.
struct Observed {
    /// In the report's list of games.
    int game = 0;
    /// 0 for the whole game.
    int turn = 0;
    /// What an interval is over: a game, a pair of probes or a participant.
    int unit = 0;
    double value = 0;
};

using Cases = std::vector<Observed>;

/// An estimate with the cases behind it.
struct Figure {
    Estimate estimate;
    Cases cases;

    /// Whether its whole interval lies above zero, or below.
    bool isSurelyPositive() const { return estimate.low > 0.0; }
    bool isSurelyNegative() const { return estimate.high && *estimate.high < 0; }
};

/// `whyNone` is the reason that is given if there are no cases.
Figure meanOf(const Cases& cases, const std::string& whyNone, Range range = {});
/// For values from 0 to 1, such as whether something holds.
Figure shareOf(const Cases& cases, const std::string& whyNone);
/// The first mean less the second.
Figure differenceOfMeans(const Cases& first, const Cases& second, const std::string& whyNone);
Figure differenceOfShares(const Cases& first, const Cases& second, const std::string& whyNone);
/// The mean distance between the values and the `stated` chances, with cases of one chance taken together.
Figure calibrationErrorOf(const std::map<double, Cases>& stated, const std::string& whyNone);

inline Json toJson(const Figure& figure)
{
    return toJson(figure.estimate);
}

enum class Scale : std::uint8_t { Number, Share, Points };

std::string numberText(double value, Scale scale);
/// "62% (55% to 70%)", or "undefined".
std::string figureText(const Figure& figure, Scale scale = Scale::Number);
/// The same with its n, which for a difference is that of each side, or with why it is undefined.
std::string fullText(const Figure& figure, Scale scale = Scale::Number);

} // namespace tacit
