#pragma once

#include "library/game_folder.h"
#include "report/report_parts.h"
#include "stats/corrected_share.h"

namespace tacit {

/// The width of an interval for which a report says how many more labels are needed.
inline constexpr double usualWantedWidth = 0.1;

/// One maxim's flout rate by a machine, by people's sample, and by both together.
struct CorrectedRate {
    /// It is empty for all speakers together.
    std::string speaker;
    Maxim maxim = Maxim::Quantity;
    int utterances = 0;
    /// The share of all those utterances that the machine called flouted.
    double byMachine = 0;
    Estimate bySample;
    CorrectedShare corrected;
};

/// A machine's flout rates over the utterances that a random sample was drawn from.
struct Correction {
    LabelSource machine;
    /// Those utterances in words.
    std::string frame;
    std::vector<CorrectedRate> rates;
    bool isOfOneGame = false;

    TextTable table(double wantedWidth) const;
};

/// Every correction that a folder's labels allow.
struct Corrections {
    std::vector<Correction> all;
    /// Says why a sample cannot be used yet, or that there is none.
    std::vector<std::string> notes;

    /// Uses each annotator's share of a sample once all of it is labelled, since a part need not be random.
    /// If people have labelled every utterance, no sample is needed.
    static Corrections of(GameFolder folder, const KeepGoing& keepGoing = {});
    ReportPart part(double wantedWidth = usualWantedWidth) const;
};

} // namespace tacit
