#pragma once

#include "annotation/utterance_filter.h"
#include "labels/codebook.h"
#include "library/game_folder.h"

namespace tacit {

enum class LabellingMode : std::uint8_t {
    /// The annotator sees only what the speaker could know, and nobody else's labels.
    Blind,
    /// A machine's labels are offered, to accept or fix.
    Review,
    /// An adjudicator rules on the labels that annotators disagree about.
    Adjudicate,
};

/// One utterance in a labelling queue.
struct QueueItem {
    /// The index of the utterance's game in the queue's `folder.games`.
    std::size_t game = 0;
    int utterance = 0;
    bool done = false;
};

/// The utterances that one person is to label, in order. An AnnotationSession works through them.
struct LabellingQueue {
    LabellingMode mode = LabellingMode::Blind;
    LabelSource source;
    Codebook codebook;
    GameFolder folder;
    std::vector<QueueItem> items;
};

/// Which utterances a queue has.
struct QueueLimits {
    UtteranceFilter filter;
    /// If it is set, they are a random sample of this size, which is the same for every annotator.
    std::optional<int> sampleSize;
};

/// Queues the folder's utterances, or for an adjudicator those that are disputed or ruled on. A game
/// that a person may still resume is left out, since labelling shows its goal. If `name` differs only in case
/// from an annotator in the folder's files, that spelling is used. Throws InputError or StorageError.
LabellingQueue queueFor(GameFolder folder, LabellingMode mode, const std::string& name,
                        const KeepGoing& keepGoing = {}, const QueueLimits& limits = {},
                        const Codebook& codebook = Codebook::current());

} // namespace tacit
