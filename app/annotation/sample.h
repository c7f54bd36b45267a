#pragma once

#include "annotation/utterance_filter.h"

namespace tacit {

/// Says how to draw a random sample of utterances and divide it among annotators.
struct SampleRequest {
    std::vector<std::string> annotators;
    /// The number of different utterances in the whole sample.
    int size = 100;
    /// The percentage of the sample that every annotator gets. The rest is dealt out evenly.
    int overlapPercent = 20;
    Seed seed{1};
    UtteranceFilter filter;
};

/// One annotator's part of a sample: the numbers of their utterances in each game.
using Workload = UtteranceSet;

/// Draws a sample, and returns each annotator's workload. The same games and the same request always give the
/// same sample, and a larger size adds to it. What was drawn is saved beside the games, for corrected rates.
/// Throws InputError or StorageError.
std::vector<Workload> drawSample(GameFolder folder, const SampleRequest& request);

} // namespace tacit
